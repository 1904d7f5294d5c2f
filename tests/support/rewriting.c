#include "tests/support/rewriting.h"

#include <stdlib.h>
#include <string.h>

#include "format/read/reader.h"
#include "rules/board.h"
#include "tests/support/streams.h"

typedef enum { COPY, ADD, TRIM, DROP, COUNT, SOLUTION, CANONICAL, EDIT_COUNT } Edit;

static const char *const NAMES[] = {"copy",  "add",      "trim",     "drop",
                                    "count", "solution", "canonical"};

typedef struct {
  int side; /* 0 for an unreadable record */
  size_t rule_count;
  bool stated;
  uint8_t cells[MAX_CELLS], solution[MAX_CELLS];
} Seen;

typedef struct {
  Seen *records;
  size_t count, faults, length;
  char *text;
  bool ended;
} Pass;

static Seen see(const minclue_record *record) {
  Seen seen = {0};
  if (!record->board)
    return seen;
  const Rules *rules = record->board->rules;
  seen = (Seen){rules->side, rules->book.count, .stated = record->solution};
  memcpy(seen.cells, record->board->cells, (size_t)rules->cell_count);
  if (record->solution)
    memcpy(seen.solution, record->solution, (size_t)rules->cell_count);
  return seen;
}

/* As a repair does, it adds no digit that a row or a column has. */
static void add_givens(Random *random, int side, uint8_t *cells) {
  for (int cell = 0; cell < side * side; cell++) {
    const int digit = 1 + random_below(random, side);
    bool fits = !cells[cell] && random_below(random, 2);
    for (int i = 0; i < side; i++)
      fits &= cells[cell - cell % side + i] != digit && cells[cell % side + i * side] != digit;
    cells[cell] = fits ? (uint8_t)digit : cells[cell];
  }
}

/* For a canonical form, the board turned round with its digits renamed will do. */
static void make_value(Edit edit, const Seen *seen, char *line) {
  const int side = seen->side, count = side * side;
  uint8_t grid[MAX_CELLS], names[MAX_SIDE + 1] = {0}, named = 0;
  for (int cell = 0; cell < count; cell++) {
    const int digit = seen->cells[count - 1 - cell];
    names[digit] = digit && !names[digit] ? ++named : names[digit];
    grid[cell] = edit == CANONICAL ? names[digit] : (uint8_t)((cell + cell / side) % side + 1);
  }
  minclue_grid_line(grid, side, line);
  if (edit == COUNT || (edit == CANONICAL && side > 9))
    memcpy(line, edit == COUNT ? "12" : "\0\0", 3);
}

static void put_record(Rewriting *rewriting, Edit edit, minclue_writer *writer,
                       const minclue_record *record, Seen *seen) {
  char value[MAX_CELLS + 1] = "";
  const Seen old = *seen = see(record);
  if (edit == DROP && record->board && rewriting->drops && random_below(&rewriting->random, 2)) {
    *seen = minclue_writer_drop(writer, record, NULL) ? old : (Seen){0};
    return;
  }
  if (edit == ADD)
    add_givens(&rewriting->random, seen->side, seen->cells);
  for (int cell = 0; edit == TRIM && cell < seen->side * seen->side; cell++)
    seen->cells[cell] = random_below(&rewriting->random, 4) ? seen->cells[cell] : 0;
  if (seen->side && edit >= COUNT)
    make_value(edit, seen, value);
  const minclue_status status =
      minclue_writer_put(writer, record, seen->side ? seen->cells : NULL, value, NULL);
  if (status && status != MINCLUE_BAD_INPUT)
    abort();
  rewriting->refusals += status != MINCLUE_OK;
  rewriting->boards += !status && seen->side && edit != COPY && edit != DROP;
  *seen = status ? old : *seen;
}

static Pass write_pass(Rewriting *rewriting, Edit edit) {
  Pass pass = {0};
  Capture capture;
  minclue_reader *reader;
  minclue_writer *writer;
  const minclue_record *record;
  minclue_status status;
  bool any_left = false;
  if (minclue_reader_from_text(rewriting->text, rewriting->length, rewriting->options, &reader,
                               NULL))
    return pass;
  if (minclue_writer_new(capture_begin(&capture), edit >= COUNT ? NAMES[edit] : NULL, &writer))
    abort();
  (edit == DROP ? minclue_reader_keep_separable : minclue_reader_keep_all)(reader);
  reader_take_pieces(reader, edit == COPY ? 4 + rewriting->length % 61 : 0);
  while (!(status = minclue_reader_next(reader, &record, NULL))) {
    if ((!pass.count && minclue_writer_begin(writer, reader, NULL)) ||
        !(pass.records = realloc(pass.records, (pass.count + 1) * sizeof(Seen))))
      abort();
    put_record(rewriting, edit, writer, record, &pass.records[pass.count++]);
    pass.faults += !record->board;
    any_left |= pass.records[pass.count - 1].side;
  }
  pass.faults += edit == DROP && !any_left; /* an empty list is a fault */
  pass.ended = status == MINCLUE_END && !minclue_writer_end(writer, reader, NULL);
  minclue_writer_free(writer);
  minclue_reader_free(reader);
  pass.text = capture_end(&capture);
  pass.length = capture.length;
  return pass;
}

/* A new grid may be the stated solution if it is named so, or is the complete board again. */
static bool is_same(const Seen *wanted, const Seen *seen, Edit edit) {
  char value[MAX_CELLS + 1], stated[MAX_CELLS + 1];
  if (wanted->side != seen->side || wanted->rule_count != seen->rule_count ||
      memcmp(wanted->cells, seen->cells, MAX_CELLS) != 0)
    return false;
  make_value(edit, wanted, value);
  minclue_grid_line(seen->solution, seen->side, stated);
  return (wanted->stated == seen->stated && !memcmp(wanted->solution, seen->solution, MAX_CELLS)) ||
         (!strcmp(value, stated) &&
          (edit == SOLUTION || !memcmp(seen->cells, seen->solution, MAX_CELLS)));
}

/* Damage may be counted differently, but no board may come or go. */
static bool reads_back(const Rewriting *rewriting, const Pass *pass, Edit edit) {
  minclue_reader *reader;
  const minclue_record *record;
  if (minclue_reader_from_text(pass->text, pass->length, rewriting->options, &reader, NULL))
    abort();
  size_t at = 0;
  bool same = true;
  for (bool more = true; same && more;) {
    more = !minclue_reader_next(reader, &record, NULL);
    while (at < pass->count && !pass->records[at].side)
      at++;
    const Seen seen = more ? see(record) : (Seen){0};
    same = !more       ? at == pass->count
           : seen.side ? at < pass->count && is_same(&pass->records[at++], &seen, edit)
                       : pass->faults > 0;
  }
  minclue_reader_free(reader);
  return same;
}

/* Packed and wide text come out as plain UTF-8. */
static bool is_copy(const Rewriting *rewriting, const Pass *pass) {
  const bool converted = memchr(rewriting->text, 0, rewriting->length) ||
                         (rewriting->length && strchr("\x1F\xFE\xFF", *rewriting->text));
  return converted ||
         (pass->length == rewriting->length && !memcmp(pass->text, rewriting->text, pass->length));
}

bool rewriting_holds(Rewriting *rewriting) {
  bool holds = true;
  for (Edit edit = COPY; holds && edit < EDIT_COUNT; edit++) {
    Pass pass = write_pass(rewriting, edit);
    if (pass.ended && edit == COPY)
      holds = is_copy(rewriting, &pass);
    else if (pass.ended &&
             (!rewriting->lenient || (pass.count == 1 && !pass.faults && edit < DROP)))
      holds = reads_back(rewriting, &pass, edit);
    if (!holds)
      snprintf(rewriting->complaint, sizeof rewriting->complaint, "with %s, became\n%.1900s",
               NAMES[edit], pass.text);
    free(pass.records);
    free(pass.text);
  }
  return holds;
}
