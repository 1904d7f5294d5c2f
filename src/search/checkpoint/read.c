#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "rules/stored.h"
#include "search/checkpoint/checkpoint.h"
#include "support/error.h"

/* After the first fault, reading does nothing and yields the least value allowed. */
typedef struct {
  FILE *stream;
  int next; /* the byte in view, not yet in the checksum */
  uint64_t checksum, line;
  const char *fault;
  int version;
  const Deadline *deadline;
  bool peeks;
} Reader;

enum { SETS_BETWEEN_POLLS = 4096 };

static const char INVALID_RULES[] = "the rules are invalid";
static const char UNSUITED_ORDER[] = "the order of work does not suit the board";

static void advance(Reader *reader) {
  reader->checksum = checksum_add(reader->checksum, (unsigned char)reader->next);
  reader->line += reader->next == '\n';
  reader->next = getc(reader->stream);
}

static bool require(Reader *reader, bool holds, const char *fault) {
  if (!holds && !reader->fault)
    reader->fault = reader->next == EOF ? "it is cut short" : fault;
  return !reader->fault;
}

static void expect(Reader *reader, const char *text) {
  while (*text && require(reader, reader->next == *text++, "unexpected text"))
    advance(reader);
}

static bool at_digit(const Reader *reader) { return reader->next >= '0' && reader->next <= '9'; }

static int bare_number(Reader *reader, int least, int most) {
  int64_t value = 0;
  require(reader, at_digit(reader), "a number is missing");
  for (; !reader->fault && at_digit(reader) && value <= most; advance(reader))
    value = value * 10 + reader->next - '0';
  return require(reader, value >= least && value <= most, "a number is out of range") ? (int)value
                                                                                      : least;
}

static int number(Reader *reader, int least, int most) {
  expect(reader, " ");
  return bare_number(reader, least, most);
}

#define READ_LINE(reader, keyword, items, type, count, most)                                       \
  do {                                                                                             \
    expect(reader, keyword);                                                                       \
    for (int item = 0; item < (count); item++)                                                     \
      (items)[item] = (type)number(reader, 0, most);                                               \
  } while (0)

static void read_statements(Reader *reader, StoredRules *stored) {
  expect(reader, "\nlisted");
  for (int left = number(reader, 1, MAX_RULES + MAX_SIDE); left && !reader->fault; left--) {
    expect(reader, "\n");
    for (; reader->next >= ' ' && !stored->status; advance(reader))
      stored_add(stored, &(char){(char)reader->next}, 1, false);
    stored_add(stored, "", 0, true);
    if (stored->status)
      return;
  }
}

/* Leaves the rules NULL at a fault. False when memory runs out. */
static bool read_rules(Reader *reader, const Rules **rules) {
  int numbers[3];
  READ_LINE(reader, "\nrules", numbers, int, 3, MAX_SIDE);
  const int last_variant = reader->version > 2 ? STORED_LISTED : STORED_X;
  StoredRules stored = {numbers[0], numbers[1], .variant = (StoredVariant)numbers[2]};
  if (require(reader, box_is_valid(numbers[0], numbers[1]) && numbers[2] <= last_variant,
              INVALID_RULES) &&
      stored.variant == STORED_LISTED)
    read_statements(reader, &stored);
  const minclue_status status = reader->fault ? MINCLUE_OK : rules_restore(&stored, rules, NULL);
  stored_release(&stored);
  require(reader, !status, INVALID_RULES);
  return status != MINCLUE_NO_MEMORY;
}

static void read_problem(Reader *reader, Problem *problem) {
  minclue_board *board = &problem->board;
  board_init(board, problem->rules);
  const int side = problem->rules->side;
  expect(reader, "\nsymbols");
  for (int digit = 0; digit < side; digit++)
    for (int byte = 0; byte < SYMBOL_BYTES; byte++)
      board->symbols[digit][byte] = (char)number(reader, 0, byte + 1 < SYMBOL_BYTES ? 255 : 0);
  READ_LINE(reader, "\nboard", board->cells, uint8_t, side * side, side);
  expect(reader, "\nflags");
  problem->symmetry = (minclue_symmetry)number(reader, 0, MINCLUE_SYMMETRY_DIAGONAL);
  problem->fixed = number(reader, 0, 1);
  problem->all = number(reader, 0, 1);
  problem->exhaustive = number(reader, 0, 1);
  READ_LINE(reader, "\nforbidden", problem->forbidden, bool, side *side, 1);
  READ_LINE(reader, "\nsolution", problem->solution, uint8_t, side * side, side);
  problem_derive(problem);
  require(reader,
          !problem->fixed || rules_solved_by(problem->rules, board->cells, problem->solution),
          "the solution does not solve the board");
}

static void read_division(Reader *reader, const Problem *problem, Division *division) {
  const int cell_count = problem->rules->cell_count;
  expect(reader, "\ndivision");
  division->cube_count = number(reader, 1, MOST_NUMBERED_CUBES);
  division->hashed_count = number(reader, 0, cell_count);
  division->cell_count = number(reader, division->hashed_count, cell_count);
  READ_LINE(reader, "\ncells", division->cells, uint16_t, division->cell_count, cell_count - 1);
  bool seen[MAX_CELLS] = {0};
  for (int i = 0; i < division->cell_count; i++) {
    const int cell = division->cells[i];
    require(reader, !seen[cell] && !problem->board.cells[cell], UNSUITED_ORDER);
    seen[cell] = true;
  }
}

static void read_method(Reader *reader, Proof *proof) {
  const Problem *problem = &proof->problem;
  expect(reader, "\nmethod");
  proof_set_method(proof, (minclue_method)number(reader, 0, MINCLUE_METHOD_SOLUTIONS));
  proof->first_by_solutions = number(reader, 0, problem->allowed_count + 1);
  if (proof->first_by_solutions)
    read_division(reader, problem, &proof->division);
}

/* Version 1 had no choice of method, so its shards must all go on as they began. */
static void assume_method(Proof *proof) {
  const Problem *problem = &proof->problem;
  const bool by_hints = prover_for_first_sizes(problem, MINCLUE_METHOD_AUTO) ==
                        prover_for_first_sizes(problem, MINCLUE_METHOD_HINTS);
  proof_set_method(proof, by_hints && proof->ledger.shard_count > 1 ? MINCLUE_METHOD_HINTS
                                                                    : MINCLUE_METHOD_AUTO);
}

static void read_ledger(Reader *reader, Proof *proof) {
  const Problem *problem = &proof->problem;
  const int literal_count = problem->rules->cell_count * problem->rules->side;
  Ledger *ledger = &proof->ledger;
  expect(reader, "\nshard");
  ledger->shard_index = number(reader, 1, MAX_SHARDS) - 1;
  ledger->shard_count = number(reader, ledger->shard_index + 1, MAX_SHARDS);
  if (reader->version > 1)
    read_method(reader, proof);
  else
    assume_method(proof);
  const Prover *first = proof->prover;
  ledger->numbered = proof->first_by_solutions;
  if (ledger->numbered)
    proof->prover = prover_for_solutions();

  expect(reader, "\nprogress");
  proof->outside_census = number(reader, 0, 1);
  proof->finished_size = number(reader, 0, problem->allowed_count);
  ledger->size = number(reader, 0, problem->allowed_count + 1);
  require(reader, ledger->size ? ledger->size > proof->finished_size : !ledger->numbered,
          "the sizes are out of order");
  require(reader,
          (ledger->size <= proof->finished_size + 1 || proof->prover->skips_sizes) &&
              proof->first_by_solutions <= proof->finished_size + 1,
          "a size is skipped");
  const int count = number(reader, 0, ledger->size ? literal_count : 0);

  Literal literals[MAX_LITERALS];
  READ_LINE(reader, "\norder", literals, Literal, count, literal_count - 1);
  if (ledger->size && !reader->fault)
    require(reader, first->restore(&proof->order, problem, literals, count), UNSUITED_ORDER);
  ledger->rank_count = ledger->numbered ? proof->division.cube_count : count;
  READ_LINE(reader, "\nfinished", ledger->next, uint16_t, ledger->rank_count, ledger->rank_count);
  if (reader->version > 1)
    READ_LINE(reader, "\ninfeasible", &proof->impossible, bool, 1, 1);
}

/* MINCLUE_END if a peek leaves some unread. */
static minclue_status read_sets(Reader *reader, Proof *proof) {
  const Problem *problem = &proof->problem;
  const int side = problem->rules->side;
  expect(reader, "\nsets");
  const int count = number(reader, 0, proof->impossible ? 0 : problem->all ? INT32_MAX : 1);
  const int size = number(reader, 0, problem->allowed_count);
  for (int i = 0; i < count && !reader->fault; i++) {
    if (i && reader->peeks)
      return MINCLUE_END;
    if (deadline_passed_at(reader->deadline, (size_t)i, SETS_BETWEEN_POLLS))
      return MINCLUE_STOPPED;
    Literal set[MAX_CELLS];
    READ_LINE(reader, "\nset", set, Literal, size, side * side * side - 1);
    for (int j = 0; j < size; j++)
      require(reader,
              (!j || literal_cell(side, set[j - 1]) < literal_cell(side, set[j])) &&
                  !problem->board.cells[literal_cell(side, set[j])],
              "a hint set is invalid");
    if (require(reader, findings_want(&proof->findings, set, size, true), "a set is repeated") &&
        !findings_add(&proof->findings, set, size, problem->solution))
      return MINCLUE_NO_MEMORY;
  }
  return MINCLUE_OK;
}

static minclue_status read_proof(Reader *reader, Proof *proof, minclue_error *error) {
  expect(reader, CHECKPOINT_MAGIC);
  reader->version = bare_number(reader, 1, INT32_MAX);
  if (reader->fault)
    return FAIL(error, MINCLUE_BAD_INPUT, "not a minclue checkpoint");
  if (reader->version > CHECKPOINT_VERSION)
    return FAIL(error, MINCLUE_BAD_INPUT, "checkpoint version %d needs a newer minclue",
                reader->version);
  if (!read_rules(reader, &proof->problem.rules))
    return FAIL_MEMORY(error);
  if (!reader->fault)
    read_problem(reader, &proof->problem);
  if (!reader->fault)
    read_ledger(reader, proof);
  const minclue_status status = reader->fault ? MINCLUE_OK : read_sets(reader, proof);
  if (status)
    return status == MINCLUE_NO_MEMORY ? FAIL_MEMORY(error)
                                       : FAIL(error, status, "stopped before all of it was read");
  expect(reader, "\n");
  char last_line[32];
  snprintf(last_line, sizeof last_line, "checksum %016" PRIx64 "\n", reader->checksum);
  for (const char *at = last_line;
       *at && require(reader, reader->next == *at, "its checksum is wrong"); at++)
    advance(reader);
  if (!require(reader, reader->next == EOF, "text follows its end"))
    return FAIL(error, MINCLUE_BAD_INPUT, "damaged checkpoint at line %" PRIu64 ": %s",
                reader->line, reader->fault);
  return MINCLUE_OK;
}

static Reader reader_of(FILE *stream, const Deadline *deadline, bool peeks) {
  return (Reader){.stream = stream,
                  .next = getc(stream),
                  .checksum = CHECKSUM_START,
                  .line = 1,
                  .deadline = deadline,
                  .peeks = peeks};
}

minclue_status checkpoint_read(FILE *stream, Proof *proof, const Deadline *deadline,
                               minclue_error *error) {
  Reader reader = reader_of(stream, deadline, false);
  return read_proof(&reader, proof, error);
}

minclue_status checkpoint_peek(FILE *stream, Proof *proof) {
  Reader reader = reader_of(stream, NULL, true);
  const minclue_status status = read_proof(&reader, proof, NULL);
  if (status != MINCLUE_END)
    return status;
  proof->outside_census = false;
  return MINCLUE_OK;
}

minclue_status checkpoint_load(const char *path, Proof *proof, const Deadline *deadline,
                               minclue_error *error) {
  FILE *stream = fopen(path, "r");
  if (!stream)
    return FAIL_SYSTEM(error, errno, "read", path);
  minclue_error cause;
  const minclue_status status = checkpoint_read(stream, proof, deadline, &cause);
  const int code = ferror(stream) ? errno : 0;
  fclose(stream);
  if (code)
    return FAIL_SYSTEM(error, code, "read", path);
  return status ? FAIL(error, status, "%.130s: %.120s", path, cause.message) : MINCLUE_OK;
}
