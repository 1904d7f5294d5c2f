/* The tasks of a batch beyond a verdict give what the calls for one board, or plain code, give; in
 * input order, on one thread and on several. Callbacks may run on any thread, so they keep notes.
 */
#include <stdlib.h>
#include <string.h>

#include "support/options.h"
#include "tests/support/cases.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"

enum { COUNT = 150 };

typedef struct {
  minclue_board board;
  uint8_t stated[MAX_CELLS], solution[MAX_CELLS];
  int solutions; /* up to two */
  bool unreadable, wrong;
} Row;

typedef struct {
  minclue_outcome outcome; /* its pointers only say whether there was one */
  uint8_t grid[MAX_CELLS]; /* the canonical form, or the answer's puzzle */
  int hint_count;
  bool proven;
} Note;

typedef struct {
  char *text;
  Row rows[COUNT];
  Note notes[COUNT];
  int seen, disorders, catalogs_asked;
} Sample;

static void drop_spare_givens(minclue_board *board) {
  for (int cell = 0; cell < board->rules->cell_count; cell++) {
    const uint8_t digit = board->cells[cell];
    board->cells[cell] = 0;
    if (digit && plain_solve(board->rules, board->cells, 2, NULL) > 1)
      board->cells[cell] = digit;
  }
}

static void make_row(Row *row, int index, Random *random, FILE *stream) {
  static const int SIDES[] = {9, 6, 9, 4, 6};
  const Rules *rules = rules_for_side(SIDES[index % 5]);
  const int clues = rules->cell_count * (rules->side == 9 ? 42 + index % 8 : 35 + index % 20) / 100;
  row->board = plain_random_board(rules, random, clues, row->stated);
  row->solutions = plain_solve(rules, row->board.cells, 2, NULL);
  memcpy(row->solution, row->stated, sizeof row->solution);
  if (row->solutions == 1 && index % 3 == 0)
    drop_spare_givens(&row->board);
  row->wrong = index % 13 == 7;
  row->stated[0] = row->wrong ? row->stated[1] : row->stated[0];
  row->unreadable = index == 50;
  char line[82], solution[82];
  minclue_grid_line(row->board.cells, rules->side, line);
  minclue_grid_line(row->stated, rules->side, solution);
  fprintf(stream, "%s,%s\n", line + row->unreadable, solution);
}

static int make_sample(void **state) {
  Sample *sample = *state = calloc(1, sizeof *sample);
  if (!sample)
    return 1;
  Random random = {15};
  Capture capture;
  FILE *stream = capture_begin(&capture);
  fputs("puzzle,solution\n", stream);
  for (int index = 0; index < COUNT; index++)
    make_row(&sample->rows[index], index, &random, stream);
  sample->text = capture_end(&capture);
  return 0;
}

static int free_sample(void **state) {
  free(((Sample *)*state)->text);
  free(*state);
  return 0;
}

static bool take_note(void *context, const minclue_outcome *outcome) {
  Sample *sample = context;
  const minclue_answer *answer = outcome->answer;
  sample->disorders += outcome->record->line != (uint64_t)sample->seen + 2;
  Note *note = &sample->notes[sample->seen++];
  *note = (Note){*outcome, .hint_count = answer ? answer->hint_count : 0,
                 .proven = answer && answer->proven};
  const uint8_t *grid = answer ? answer->puzzle : outcome->canonical;
  if (grid)
    memcpy(note->grid, grid, (size_t)outcome->record->board->rules->cell_count);
  return true;
}

static void run(Sample *sample, const char *text, minclue_task task,
                const minclue_options *options) {
  minclue_reader *reader;
  sample->seen = 0;
  assert_int_equal(minclue_reader_from_text(text, strlen(text), options, &reader, NULL),
                   MINCLUE_OK);
  assert_int_equal(minclue_batch(reader, task, options, take_note, sample, NULL), MINCLUE_OK);
  minclue_reader_free(reader);
  assert_int_equal(sample->disorders, 0);
}

/* Says whether the row is of the kind that the test is about. */
typedef bool Expectation(const Row *row, const Note *note);

static void for_all_rows(Sample *sample, minclue_task task, minclue_options options,
                         Expectation *expect) {
  for (options.threads = 1; options.threads <= 3; options.threads += 2) {
    run(sample, sample->text, task, &options);
    assert_int_equal(sample->seen, COUNT);
    int telling = 0;
    for (int i = 0; i < COUNT; i++) {
      const Note *note = &sample->notes[i];
      assert_int_equal(sample->rows[i].unreadable, note->outcome.verdict == MINCLUE_UNREADABLE);
      assert_null(note->outcome.refusal);
      telling += !sample->rows[i].unreadable && expect(&sample->rows[i], note);
    }
    assert_in_range(telling, 5, COUNT - 5);
  }
}

static bool expect_minimality(const Row *row, const Note *note) {
  minclue_board rest = row->board;
  if (row->solutions == 1)
    drop_spare_givens(&rest);
  const bool same = !memcmp(rest.cells, row->board.cells, sizeof rest.cells);
  assert_int_equal(note->outcome.minimal, row->solutions == 1 && same);
  assert_int_equal(note->outcome.redundant, !same);
  assert_int_equal(note->outcome.wrong_solution, row->wrong);
  return note->outcome.minimal;
}

static void minimal_puzzles_are_told_from_redundant_ones(void **state) {
  minclue_options options = *options_or_defaults(NULL);
  for_all_rows(*state, MINCLUE_TASK_MINIMAL, options, expect_minimality);
  options.engine = MINCLUE_ENGINE_BOTH;
  for_all_rows(*state, MINCLUE_TASK_MINIMAL, options, expect_minimality);
}

static bool expect_grade(const Row *row, const Note *note) {
  minclue_verdict verdict;
  int grade;
  assert_int_equal(minclue_rate(&row->board, NULL, &verdict, &grade, NULL), MINCLUE_OK);
  assert_int_equal(note->outcome.verdict, verdict);
  assert_int_equal(note->outcome.grade, grade);
  return grade;
}

static bool expect_form_of(const minclue_board *board, const Note *note) {
  uint8_t form[MAX_CELLS];
  assert_int_equal(minclue_canon(board, form, NULL), MINCLUE_OK);
  assert_memory_equal(note->grid, form, (size_t)board->rules->cell_count);
  return form[0];
}

static bool expect_form(const Row *row, const Note *note) {
  return expect_form_of(&row->board, note) || row->solutions == 1;
}

static bool expect_form_of_solution(const Row *row, const Note *note) {
  minclue_board board = row->board;
  if (row->solutions == 1)
    memcpy(board.cells, row->solution, sizeof board.cells);
  return expect_form_of(&board, note);
}

static void grades_and_forms_are_those_of_single_boards(void **state) {
  for_all_rows(*state, MINCLUE_TASK_RATE, *options_or_defaults(NULL), expect_grade);
  for_all_rows(*state, MINCLUE_TASK_CANON, *options_or_defaults(NULL), expect_form);
  for_all_rows(*state, MINCLUE_TASK_CANON_SOLUTION, *options_or_defaults(NULL),
               expect_form_of_solution);
}

static bool expect_repair(const Row *row, const Note *note) {
  assert_int_equal(note->outcome.wrong_solution, row->wrong);
  assert_int_equal(!note->outcome.answer, row->wrong);
  assert_int_equal(note->outcome.verdict, row->solutions == 1 ? MINCLUE_UNIQUE : MINCLUE_MULTIPLE);
  if (row->wrong)
    return false;
  Case problem = {.board = row->board, .fixed = true, .solution = row->board};
  memcpy(problem.solution.cells, row->stated, sizeof row->stated);
  assert_true(note->proven && rules_solved_by(row->board.rules, note->grid, row->stated));
  assert_int_equal(plain_solve(row->board.rules, note->grid, 2, NULL), 1);
  Truth truth;
  if (brute_force(&problem, 60, &truth))
    assert_int_equal(note->hint_count, truth.minimum);
  return note->hint_count > 1;
}

static void repairs_keep_the_stated_solutions(void **state) {
  minclue_options options = *options_or_defaults(NULL);
  options.keep_solution = true;
  for_all_rows(*state, MINCLUE_TASK_HINTS, options, expect_repair);
}

static bool expect_trimmed(const Row *row, const Note *note) {
  minclue_options options = *options_or_defaults(NULL);
  options.quick = true;
  minclue_answer *answer;
  assert_int_equal(minclue_trim(&row->board, &options, &answer, NULL), MINCLUE_OK);
  assert_int_equal(note->outcome.verdict, answer->verdict);
  if (answer->found)
    assert_memory_equal(note->grid, answer->puzzle, (size_t)row->board.rules->cell_count);
  minclue_answer_free(answer);
  return note->hint_count;
}

static void trimmed_puzzles_are_those_of_single_boards(void **state) {
  minclue_options options = *options_or_defaults(NULL);
  options.quick = true;
  for_all_rows(*state, MINCLUE_TASK_TRIM, options, expect_trimmed);
}

#define HEADER "puzzle\n"
#define SMALL "12..3...........\n"
#define SPARSE "1................................................................................\n"

static const minclue_catalog *give_no_catalog(void *context) {
  ((Sample *)context)->catalogs_asked++;
  return NULL;
}

static void the_catalogue_is_asked_for_once_and_only_if_of_use(void **state) {
  Sample *sample = *state;
  minclue_options options = *options_or_defaults(NULL);
  options.threads = 3;
  minclue_options_on_catalog(&options, give_no_catalog, sample);
  run(sample, HEADER SMALL SMALL, MINCLUE_TASK_HINTS, &options);
  assert_int_equal(sample->catalogs_asked, 0);
  run(sample, HEADER SMALL SPARSE SMALL SPARSE SPARSE SMALL, MINCLUE_TASK_HINTS, &options);
  assert_int_equal(sample->catalogs_asked, 1);
  assert_true(sample->notes[4].proven && sample->notes[4].hint_count == 16);
}

/* Exhaustion never reaches 16 hints, so the brief searches of the sparse boards all fail. */
static void a_board_that_needs_longer_keeps_its_turn(void **state) {
  Sample *sample = *state;
  minclue_options options = *options_or_defaults(NULL);
  options.threads = 3;
  options.exhaustive = true;
  minclue_options_set_time_limit(&options, 0.02);
  run(sample, HEADER SPARSE SMALL SPARSE SPARSE SMALL, MINCLUE_TASK_HINTS, &options);
  assert_int_equal(sample->seen, 5);
  for (int i = 0; i < 5; i++)
    assert_true(sample->notes[i].outcome.answer && (i % 3 == 1 || !sample->notes[i].proven));
}

static void a_lone_record_is_known_by_looking_ahead(void **state) {
  Sample *sample = *state;
  minclue_options options = *options_or_defaults(NULL);
  options.look_ahead = true;
  run(sample, HEADER SMALL, MINCLUE_TASK_HINTS, &options);
  assert_true(sample->notes[0].outcome.alone);
  run(sample, HEADER SMALL SMALL, MINCLUE_TASK_HINTS, &options);
  assert_false(sample->notes[0].outcome.alone || sample->notes[1].outcome.alone);
}

static void a_refusal_does_not_end_the_batch(void **state) {
  Sample *sample = *state;
  minclue_options options = *options_or_defaults(NULL);
  options.threads = 3;
  minclue_options_forbid(&options, 9, 9);
  run(sample, HEADER SMALL SPARSE SMALL, MINCLUE_TASK_HINTS, &options);
  assert_true(sample->notes[0].outcome.refusal && sample->notes[1].outcome.answer);
  options.diagonals = true;
  run(sample, HEADER SMALL SPARSE, MINCLUE_TASK_CANON, &options);
  assert_true(sample->notes[1].outcome.refusal && !sample->notes[1].outcome.canonical);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(minimal_puzzles_are_told_from_redundant_ones),
      cmocka_unit_test(grades_and_forms_are_those_of_single_boards),
      cmocka_unit_test(repairs_keep_the_stated_solutions),
      cmocka_unit_test(trimmed_puzzles_are_those_of_single_boards),
      cmocka_unit_test(the_catalogue_is_asked_for_once_and_only_if_of_use),
      cmocka_unit_test(a_board_that_needs_longer_keeps_its_turn),
      cmocka_unit_test(a_lone_record_is_known_by_looking_ahead),
      cmocka_unit_test(a_refusal_does_not_end_the_batch)};
  return cmocka_run_group_tests(tests, make_sample, free_sample);
}
