/* The search and what it writes, with each request for memory or a thread refused. */
#include <stdatomic.h>
#include <unistd.h>

#include "tests/faults/faults.h"
#include "tests/faults/sweep.h"
#include "tests/support/plain.h"

#define TWO_CLUES_SHORT                                                                            \
  ".1..27943.78.94.....96.5.7.9..4.2...4.51892.712...64..89.7435616349..72.75..6.394"

static minclue_status search(Scene *scene, const char *text, int minimum) {
  TRY(scene_parse(scene, text));
  TRY(minclue_hints(scene->board, scene->options, &scene->answer, &scene->error));
  assert_true(scene->answer->proven);
  assert_int_equal(scene->answer->hint_count, minimum);
  minclue_board puzzle = *scene->board;
  for (int i = 0; i < minimum; i++)
    minclue_board_set(&puzzle, scene->answer->hints[i]);
  assert_int_equal(plain_solve(puzzle.rules, puzzle.cells, 2, NULL), 1);
  return MINCLUE_OK;
}

static void drop_answer(Scene *scene) {
  minclue_answer_free(scene->answer);
  scene->answer = NULL;
}

static minclue_status hints_on_threads(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_THREADS, 3);
  return search(scene, TWO_CLUES_SHORT, 2);
}

static int rescued_answers;

/* Whatever comes with a failure must be a unique puzzle, with true bounds. */
static minclue_status check_rescue(const Scene *scene, minclue_status status, int minimum) {
  const minclue_answer *answer = scene->answer;
  if (!answer)
    return status;
  rescued_answers += status != MINCLUE_OK;
  assert_in_range(minimum, answer->lower_bound, answer->hint_count);
  assert_int_equal(plain_solve(scene->board->rules, answer->puzzle, 2, NULL), 1);
  assert_int_equal(answer->ending, answer->proven ? MINCLUE_FINISHED : MINCLUE_FAILED);
  return status;
}

static minclue_status rescued_hints(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_RESCUE, 1);
  scene_set(scene, MINCLUE_OPTION_THREADS, 2);
  TRY(scene_parse(scene, SMALL_SPARSE));
  return check_rescue(
      scene, minclue_hints(scene->board, scene->options, &scene->answer, &scene->error), 2);
}

static minclue_status rescued_trim(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_RESCUE, 1);
  TRY(scene_parse(scene, "1234341221434321"));
  return check_rescue(scene,
                      minclue_trim(scene->board, scene->options, &scene->answer, &scene->error), 4);
}

static void a_failed_search_can_give_its_answer(void **state) {
  (void)state;
  for (int trims = 0; trims < 2; trims++) {
    void *sweep = &(Sweep){trims ? rescued_trim : rescued_hints, 1};
    rescued_answers = 0;
    sweep_test(&sweep);
    assert_true(rescued_answers > 0);
  }
}

static minclue_status hints_with_diagonals(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_DIAGONALS, 1);
  return search(scene, X_6X6_OPEN, 2);
}

static minclue_status all_sets_on_6x6(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_EXHAUSTIVE, 1);
  scene_set(scene, MINCLUE_OPTION_ALL, 1);
  TRY(search(scene, X_6X6_UNIQUE, 2));
  assert_true(scene->answer->complete);
  assert_int_equal(scene->answer->set_count, 92);
  return MINCLUE_OK;
}

static minclue_status all_sets_from_one_searcher(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_ALL, 1);
  TRY(scene_parse(scene, FOUR_CELLS_OPEN));
  TRY(without_message(scene, minclue_searcher_new(scene->options, &scene->searcher)));
  /* A searcher that failed once must still be right afterwards. */
  minclue_searcher_run(scene->searcher, scene->board, &scene->answer, NULL);
  drop_answer(scene);
  TRY(minclue_searcher_run(scene->searcher, scene->board, &scene->answer, &scene->error));
  assert_true(scene->answer->complete);
  assert_int_equal(scene->answer->set_count, 8);
  return MINCLUE_OK;
}

static minclue_status hints_with_symmetry(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_SYMMETRY, MINCLUE_SYMMETRY_ROT180);
  minclue_options_forbid(scene->options, 3, 1);
  return search(scene, "1..............1", 2);
}

static minclue_status hints_for_a_solution(Scene *scene) {
  TRY(minclue_board_parse("1234341221434321", NULL, &scene->other_board, &scene->error));
  minclue_options_set_solution(scene->options, scene->other_board);
  return search(scene, "................", 4);
}

/* Two parts, of which the main one has symmetries. */
static minclue_status all_sets_by_solutions(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_METHOD, MINCLUE_METHOD_SOLUTIONS);
  scene_set(scene, MINCLUE_OPTION_ALL, 1);
  TRY(search(scene, "12343412........", 2));
  assert_int_equal(scene->answer->set_count, 64);
  return MINCLUE_OK;
}

/* The search starts with no answer, so a proposer and a refill walk are made. */
static minclue_status hints_in_few_cells(Scene *scene) {
  for (int cell = 0; cell < 81; cell++)
    if (cell != 37 && cell != 75 && cell != 78)
      minclue_options_forbid(scene->options, cell % 9 + 1, cell / 9 + 1);
  return search(scene,
                "....2......9........35...9....9.1...2.......4..................7.13......8......6",
                3);
}

static minclue_status certificate(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_EVIDENCE, 1);
  TRY(search(scene, SMALL_SPARSE, 2));
  const minclue_status written = minclue_certificate_write("proof", scene->answer, &scene->error);
  assert_int_equal(access("proof", F_OK) == 0, written == MINCLUE_OK);
  TRY(written);
  minclue_verification verification;
  TRY(minclue_certificate_verify("proof", scene->options, &verification, &scene->error));
  assert_int_equal(verification, MINCLUE_VERIFIED_MINIMUM);
  return MINCLUE_OK;
}

static minclue_status shards_resumed_and_merged(Scene *scene) {
  static const char *const paths[] = {"1.checkpoint", "2.checkpoint"};
  TRY(scene_parse(scene, SMALL_SPARSE));
  for (int run = 0; run < 3; run++) {
    minclue_options_set_checkpoint(scene->options, paths[run % 2]);
    minclue_options_set_shard(scene->options, run % 2 + 1, 2);
    TRY(minclue_hints(scene->board, scene->options, &scene->answer, &scene->error));
    drop_answer(scene);
  }
  TRY(minclue_merge(paths, 2, &scene->answer, &scene->error));
  assert_true(scene->answer->proven);
  assert_int_equal(scene->answer->hint_count, 2);
  return MINCLUE_OK;
}

static minclue_status empty_board_from_the_catalog(Scene *scene) {
  TRY(minclue_board_new(3, 3, false, &scene->board, &scene->error));
  TRY(minclue_hints(scene->board, scene->options, &scene->answer, &scene->error));
  assert_true(scene->answer->proven);
  assert_int_equal(scene->answer->hint_count, 17);
  return MINCLUE_OK;
}

static bool stop_at_once(void *context, const uint8_t *puzzle) {
  (void)context;
  (void)puzzle;
  return false;
}

static minclue_status grow_a_catalog(Scene *scene) {
  uint8_t puzzle[81];
  char line[82];
  TRY(without_message(scene, minclue_catalog_new(true, &scene->catalog)));
  TRY(without_message(scene, minclue_catalog_get(scene->catalog, 0, puzzle)));
  minclue_catalog_free(scene->catalog);
  scene->catalog = NULL;

  minclue_grid_line(puzzle, 9, line);
  TRY(scene_open_text(scene, line));
  TRY(without_message(scene, minclue_catalog_new(false, &scene->catalog)));
  TRY(minclue_catalog_add(scene->catalog, scene->reader, scene->options, &scene->error));
  assert_int_equal(minclue_catalog_size(scene->catalog), 1);

  scene_set(scene, MINCLUE_OPTION_THREADS, 2);
  minclue_options_set_time_limit(scene->options, 0);
  const minclue_status mined =
      minclue_catalog_mine(scene->catalog, scene->options, stop_at_once, NULL, &scene->error);
  assert_int_not_equal(mined, MINCLUE_OK);
  if (mined != MINCLUE_STOPPED)
    return mined;
  assert_true(minclue_catalog_size(scene->catalog) > 1);
  return MINCLUE_OK;
}

static void note_progress(void *context, const minclue_progress *progress) {
  (void)progress;
  atomic_store((atomic_bool *)context, true);
}

static bool has_progressed(void *context) { return atomic_load((atomic_bool *)context); }

/* The proof cannot finish, and is cancelled once it has reported its progress. */
static size_t threads_started_by_search(int threads) {
  minclue_options *options;
  minclue_board *board;
  minclue_answer *answer;
  atomic_bool progressed = false;
  assert_int_equal(minclue_options_new(&options), MINCLUE_OK);
  assert_int_equal(minclue_board_new(3, 3, false, &board, NULL), MINCLUE_OK);
  minclue_options_set(options, MINCLUE_OPTION_THREADS, (uint64_t)threads);
  minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, 1);
  minclue_options_set_time_limit(options, 60); /* only against a hang */
  minclue_options_on_progress(options, note_progress, &progressed);
  minclue_options_on_cancel(options, has_progressed, &progressed);
  faults_begin(SIZE_MAX, false);
  const minclue_status status = minclue_hints(board, options, &answer, NULL);
  const FaultReport report = faults_end();
  assert_int_equal(status, MINCLUE_OK);
  assert_int_equal(answer->ending, MINCLUE_CANCELLED);
  minclue_answer_free(answer);
  minclue_board_free(board);
  minclue_options_free(options);
  return report.thread_starts;
}

static void a_search_on_one_thread_starts_no_other(void **state) {
  (void)state;
  assert_int_equal(threads_started_by_search(1), 0);
  assert_int_equal(threads_started_by_search(2), 2);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(a_search_on_one_thread_starts_no_other),
                                     cmocka_unit_test(a_failed_search_can_give_its_answer),
                                     SWEEP(hints_on_threads),
                                     SWEEP(hints_with_diagonals),
                                     SWEEP(all_sets_on_6x6),
                                     SWEEP(all_sets_from_one_searcher),
                                     SWEEP(hints_with_symmetry),
                                     SWEEP(hints_for_a_solution),
                                     SWEEP(all_sets_by_solutions),
                                     SWEEP_SAMPLED(hints_in_few_cells, 7),
                                     SWEEP(certificate),
                                     SWEEP_SAMPLED(shards_resumed_and_merged, 3),
                                     SWEEP_SAMPLED(empty_board_from_the_catalog, 29),
                                     SWEEP(grow_a_catalog)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
