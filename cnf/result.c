/*   competition output    MiniSat's file    Glucose's file    z3               older z3
 *   c any comments        SAT               1 -2 3 0          s SATISFIABLE    sat
 *   s SATISFIABLE         1 -2 3 0                            v 1 -2 3         1 -2 3
 *   v 1 -2
 *   v 3 0
 *
 * A model that ends in 0 may leave variables out, as long as the rest satisfy every clause. One of
 * z3's is known to be whole only by having them all. A cut inside its last number cannot pass,
 * since what is left of that names another variable. */
#include "cnf/result.h"

#include <stdlib.h>
#include <string.h>

#include "cnf/words.h"
#include "support/error.h"

typedef struct {
  char text[16];
  minclue_solver_result result;
  bool bare;       /* the model's lines have no `v` */
  bool open_ended; /* the model may lack its 0 */
} Status;

static const Status STATUSES[] = {{"SAT", MINCLUE_SATISFIABLE, .bare = true},
                                  {"s SATISFIABLE", MINCLUE_SATISFIABLE, .open_ended = true},
                                  {"sat", MINCLUE_SATISFIABLE, .bare = true, .open_ended = true},
                                  {"UNSAT", .result = MINCLUE_UNSATISFIABLE},
                                  {"s UNSATISFIABLE", .result = MINCLUE_UNSATISFIABLE},
                                  {"unsat", .result = MINCLUE_UNSATISFIABLE},
                                  {"INDET", .result = MINCLUE_GAVE_UP},
                                  {"INDETERMINATE", .result = MINCLUE_GAVE_UP},
                                  {"s INDETERMINATE", .result = MINCLUE_GAVE_UP},
                                  {"s UNKNOWN", .result = MINCLUE_GAVE_UP},
                                  {"unknown", .result = MINCLUE_GAVE_UP}};

/* How the lines start that say nothing of the result. An error such as "cadical: error" also starts
 * with a c. */
static const char REMARKS[][24] = {
    "c ",
    /* Glucose */
    "Solved by ", "Memory used ", "WARNING", "Reading from standard ",
    "subsumption left:", "elimination left:", "| Garbage collection:",
    /* z3's statistics */
    "(:", ":"};

typedef struct {
  Words words;
  const Cnf *cnf;
  int8_t *model;
  const Status *status; /* NULL until there is one */
  bool gave_up;         /* there was a remark in place of the status */
  bool model_closed;    /* by its 0 */
  int assigned;         /* variables */
  minclue_error *error;
} Reader;

static bool is_remark(const Words *words) {
  for (size_t i = 0; i < sizeof REMARKS / sizeof *REMARKS; i++)
    if (strncmp(words->text, REMARKS[i], strlen(REMARKS[i])) == 0)
      return true;
  return words_are(words, "c");
}

static bool has_result(const Reader *reader, minclue_solver_result result) {
  return reader->status && reader->status->result == result;
}

static minclue_status read_status(Reader *reader) {
  const Words *words = &reader->words;
  /* Glucose says so twice when the model goes to a file. */
  if (words_are(words, "SAT") && has_result(reader, MINCLUE_SATISFIABLE) && !reader->status->bare &&
      !reader->assigned)
    return FAIL_HERE(reader, "there is no model here; Glucose wrote it to the result file");
  for (size_t i = 0; i < sizeof STATUSES / sizeof *STATUSES; i++) {
    if (!words_are(words, STATUSES[i].text))
      continue;
    if (reader->status)
      return FAIL_HERE(reader, "a second result; only one can be decoded");
    reader->status = &STATUSES[i];
    return MINCLUE_OK;
  }
  /* MiniSat's standard output has a rule or a plain verdict, and holds no model. */
  const bool minisat =
      words->text[0] == '=' || words_are(words, "SATISFIABLE") || words_are(words, "UNSATISFIABLE");
  return FAIL_HERE(reader, "not a solver's result: '%.100s'%s", words->text,
                   minisat ? "; MiniSat writes it to a second file" : "");
}

static minclue_status read_value(Reader *reader) {
  int literal;
  if (!has_result(reader, MINCLUE_SATISFIABLE))
    return FAIL_HERE(reader, "a model with no 's SATISFIABLE' before it");
  if (!words_number(&reader->words, &literal))
    return FAIL_HERE(reader, "the model is cut off or damaged at '%.40s'", reader->words.text);
  if (reader->model_closed)
    return FAIL_HERE(reader, "the model goes on after its closing 0");
  if (abs(literal) > reader->cnf->variable_count)
    return FAIL_HERE(reader, "the model has variable %d, but the formula has only %d", abs(literal),
                     reader->cnf->variable_count);
  const int8_t value = literal > 0 ? 1 : -1;
  const bool clashes = reader->model[abs(literal)] == -value;
  if (clashes && characters_peek(&reader->words.characters, 0) == CHARACTERS_END)
    return FAIL_HERE(reader, "the model is cut off or damaged at '%d'", literal);
  if (clashes)
    return FAIL_HERE(reader, "the model makes variable %d both true and false", abs(literal));
  reader->assigned += literal && !reader->model[abs(literal)];
  reader->model[abs(literal)] = value;
  reader->model_closed = literal == 0;
  return MINCLUE_OK;
}

static minclue_status read_line(Reader *reader) {
  Words *words = &reader->words;
  /* Glucose's file is MiniSat's without its first line. */
  if (!reader->status && (words_are(words, "1") || words_are(words, "-1")))
    reader->status = &STATUSES[0];
  const bool bare = reader->status && reader->status->bare && strchr("-0123456789", words->text[0]);
  if (bare || words_are(words, "v")) {
    minclue_status status = bare ? read_value(reader) : MINCLUE_OK;
    while (status == MINCLUE_OK && words_next_in_line(words))
      status = read_value(reader);
    return status;
  }
  words_take_line(words);
  /* From CaDiCaL, Glucose and z3. */
  const bool gives_up = words_are(words, "c UNKNOWN") || words_are(words, "*** INTERRUPTED ***") ||
                        words_are(words, "timeout");
  reader->gave_up |= gives_up;
  return gives_up || is_remark(words) ? MINCLUE_OK : read_status(reader);
}

static minclue_status check_model(const Reader *reader) {
  size_t clause = 1;
  bool satisfied = false;
  for (size_t i = 0; i < reader->cnf->length; i++) {
    const int literal = reader->cnf->literals[i];
    if (literal) {
      satisfied |= reader->model[abs(literal)] * literal > 0;
      continue;
    }
    if (!satisfied)
      return FAIL(reader->error, MINCLUE_BAD_INPUT, "the model violates clause %zu of the formula",
                  clause);
    satisfied = false;
    clause++;
  }
  return MINCLUE_OK;
}

static minclue_status read_lines(Reader *reader) {
  while (words_next(&reader->words)) {
    const minclue_status status = read_line(reader);
    if (status != MINCLUE_OK)
      return status;
  }
  if (!reader->status && !reader->gave_up)
    return FAIL(reader->error, MINCLUE_BAD_INPUT,
                "no result: the solver's output is empty, or cut off before its 's' line");
  if (!has_result(reader, MINCLUE_SATISFIABLE))
    return MINCLUE_OK;
  if (!reader->model_closed && !reader->assigned)
    return FAIL_HERE(reader, "the model is missing or cut off; Glucose prints it only with -model");
  if (!reader->model_closed &&
      !(reader->status->open_ended && reader->assigned == reader->cnf->variable_count))
    return FAIL_HERE(reader, "the model is cut off: it has %d of %d variables, and no closing 0",
                     reader->assigned, reader->cnf->variable_count);
  return check_model(reader);
}

minclue_status result_read(FILE *stream, const Cnf *cnf, minclue_solver_result *result,
                           int8_t *model, minclue_error *error) {
  Reader reader = {.cnf = cnf, .error = error};
  reader.model = model;
  words_init(&reader.words, stream);
  const minclue_status status = words_finish(&reader.words, read_lines(&reader), error);
  *result = status == MINCLUE_OK && reader.status ? reader.status->result : MINCLUE_GAVE_UP;
  return status;
}
