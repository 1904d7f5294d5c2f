/* The pipeline: order, outcomes and ways of stopping, on one thread and on several. Callbacks may
 * run on any thread, where cmocka cannot fail a test, so they only keep notes. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "support/options.h"
#include "tests/support/plain.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"

enum { LINE_COUNT = 3000, MOST = 12, UNREADABLE = -1 };

#define STUBBORN ".....761.......2..............9..16......2..........2......5.....5......72.1.6..3"
#define EMPTY "................................................................................."

static const int THREAD_COUNTS[] = {1, 2, 7};

typedef struct {

  char *text;
  size_t starts[LINE_COUNT + 1];
  uint8_t boards[LINE_COUNT][81];
  int counts[LINE_COUNT]; /* up to MOST, or UNREADABLE */
  bool wrong[LINE_COUNT];
} Sample;

/* A board and a stated solution. A few boards are stubborn or a cell short, and some solutions are
 * another board's. */
static void write_line(Sample *sample, int index, Random *random, FILE *stream) {
  uint8_t grid[81];
  minclue_board board = plain_random_board(classic_rules(), random, 34 + index % 9, grid);
  sample->counts[index] = plain_solve(board.rules, board.cells, MOST, NULL);
  if (index % 700 == 350) {
    board = plain_board(STUBBORN);
    sample->counts[index] = 0;
    sample->wrong[index] = true;
  } else if (index % 50 == 25) {
    plain_random_grid(board.rules, random, grid);
    sample->wrong[index] = true;
  }
  memcpy(sample->boards[index], board.cells, 81);
  char line[82], solution[82];
  minclue_grid_line(board.cells, 9, line);
  minclue_grid_line(grid, 9, solution);
  const bool cut = index % 400 == 399;
  if (cut)
    sample->counts[index] = UNREADABLE;
  const int length =
      cut ? fprintf(stream, "%.80s\n", line) : fprintf(stream, "%s,%s\n", line, solution);
  sample->starts[index + 1] = sample->starts[index] + (size_t)length;
}

static int make_sample(void **state) {
  Sample *sample = *state = calloc(1, sizeof *sample);
  if (!sample)
    return 1;

  Random random = {4};
  Capture capture;
  FILE *stream = capture_begin(&capture);
  for (int index = 0; index < LINE_COUNT; index++)
    write_line(sample, index, &random, stream);
  sample->text = capture_end(&capture);
  return 0;
}

static int free_sample(void **state) {
  Sample *sample = *state;
  free(sample->text);
  free(sample);
  return 0;
}

typedef struct {
  const Sample *sample;
  minclue_task task;
  int stop_at;            /* after this many outcomes; 0 is never */
  int cancel_at;          /* after this many ticks; 0 is never */
  atomic_int seen, ticks; /* of progress, from the first outcome on */
  int faults, cut_short;
} Notes;

static bool is_right(const Notes *notes, int index, const minclue_outcome *outcome) {
  const Sample *sample = notes->sample;
  const minclue_record *record = outcome->record;
  const int count = sample->counts[index];
  if (record->line != (uint64_t)index + 1 ||
      record->text_length != sample->starts[index + 1] - sample->starts[index] ||
      memcmp(record->text, sample->text + sample->starts[index], record->text_length) != 0)
    return false;
  if (count == UNREADABLE)
    return outcome->verdict == MINCLUE_UNREADABLE && record->fault->line == record->line;
  const minclue_verdict verdict = count > 1 ? MINCLUE_MULTIPLE
                                  : count   ? MINCLUE_UNIQUE
                                            : MINCLUE_UNSOLVABLE;
  if (outcome->verdict != verdict || outcome->wrong_solution != sample->wrong[index] ||
      memcmp(record->board->cells, sample->boards[index], 81) != 0 ||
      strcmp(minclue_board_symbol(record->board, 9), "9") != 0)
    return false;
  if (notes->task == MINCLUE_TASK_COUNT)
    return outcome->count == (uint64_t)count && outcome->complete == (count < MOST);
  if (notes->task == MINCLUE_TASK_SOLVE && count)
    return rules_solved_by(classic_rules(), sample->boards[index], outcome->solution);
  return !outcome->solution;
}

static bool note_outcome(void *context, const minclue_outcome *outcome) {
  Notes *notes = context;
  if (outcome->verdict == MINCLUE_UNKNOWN || !notes->sample)
    notes->cut_short += !outcome->complete;
  else
    notes->faults += !is_right(notes, notes->seen, outcome);
  return ++notes->seen != notes->stop_at;
}

static bool cancelled(void *context) {
  const Notes *notes = context;
  return notes->cancel_at && notes->ticks >= notes->cancel_at;
}

static void note_progress(void *context, const minclue_progress *progress) {
  Notes *notes = context;
  notes->faults += !(progress->seconds >= 0);
  notes->ticks += notes->seen > 0;
}

static minclue_status run(const char *text, int threads, minclue_options options, Notes *notes) {
  options.threads = threads;
  minclue_options_on_cancel(&options, cancelled, notes);
  minclue_options_on_progress(&options, note_progress, notes);
  minclue_reader *reader;
  assert_int_equal(minclue_reader_from_text(text, strlen(text), &options, &reader, NULL),
                   MINCLUE_OK);
  const minclue_status status =
      minclue_batch(reader, notes->task, &options, note_outcome, notes, NULL);
  minclue_reader_free(reader);
  assert_int_equal(notes->faults, 0);
  return status;
}

static void outcomes_come_in_input_order(void **state) {
  const Sample *sample = *state;
  minclue_options options = *options_or_defaults(NULL);
  options.limit = MOST;
  for (minclue_task task = 0; task <= MINCLUE_TASK_COUNT; task++)
    for (size_t i = 0; i < COUNT_OF(THREAD_COUNTS); i++) {
      Notes notes = {.sample = sample, .task = task};
      assert_int_equal(run(sample->text, THREAD_COUNTS[i], options, &notes), MINCLUE_OK);
      assert_int_equal(notes.seen, LINE_COUNT);
      assert_int_equal(notes.cut_short, 0);
    }
}

static void the_callback_stops_any_engine(void **state) {
  const Sample *sample = *state;
  minclue_options options = *options_or_defaults(NULL);
  for (options.engine = 0; options.engine <= MINCLUE_ENGINE_BOTH; options.engine++)
    for (size_t i = 0; i < COUNT_OF(THREAD_COUNTS); i++) {
      Notes notes = {.sample = sample, .task = (minclue_task)(i % 2), .stop_at = 90};
      assert_int_equal(run(sample->text, THREAD_COUNTS[i], options, &notes), MINCLUE_STOPPED);
      assert_int_equal(notes.seen, 90);
      assert_int_equal(notes.cut_short, 0);
    }
}

/* Counting the empty board never ends by itself. One tick follows the first board's outcome, so the
 * next comes from an empty board that is in hand. */
static void cancelling_reports_the_boards_in_hand(void **state) {
  (void)state;
  Capture capture;
  FILE *stream = capture_begin(&capture);
  for (int line = 0; line < 20; line++)
    fputs(line ? EMPTY "\n" : STUBBORN "\n", stream);
  char *text = capture_end(&capture);
  for (size_t i = 0; i < COUNT_OF(THREAD_COUNTS); i++) {
    Notes notes = {.task = MINCLUE_TASK_COUNT, .cancel_at = 2};
    assert_int_equal(run(text, THREAD_COUNTS[i], *options_or_defaults(NULL), &notes),
                     MINCLUE_STOPPED);
    assert_in_range(notes.seen, 2, THREAD_COUNTS[i] + 1);
    assert_int_equal(notes.cut_short, notes.seen - 1);
  }
  free(text);
}

static void each_slow_board_has_its_own_time_limit(void **state) {
  (void)state;
  minclue_options options = *options_or_defaults(NULL);
  options.time_limit = 0.05;
  for (size_t i = 0; i < COUNT_OF(THREAD_COUNTS); i++) {
    Notes notes = {.task = MINCLUE_TASK_COUNT};
    assert_int_equal(run(EMPTY "\n" EMPTY "\n" EMPTY "\n", THREAD_COUNTS[i], options, &notes),
                     MINCLUE_OK);
    assert_int_equal(notes.cut_short, 3);
    assert_true(notes.ticks > 0);
  }
}

static void input_without_a_board_is_an_error(void **state) {
  (void)state;
  Notes notes = {0};
  assert_int_equal(run("", 2, *options_or_defaults(NULL), &notes), MINCLUE_BAD_INPUT);
  assert_int_equal(notes.seen, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(outcomes_come_in_input_order),
      cmocka_unit_test(the_callback_stops_any_engine),
      cmocka_unit_test(cancelling_reports_the_boards_in_hand),
      cmocka_unit_test(each_slow_board_has_its_own_time_limit),
      cmocka_unit_test(input_without_a_board_is_an_error),
  };
  return cmocka_run_group_tests(tests, make_sample, free_sample);
}
