/* The solver for whole boards, on every instruction set, against the plain backtracker. */
#include "oracle/classic/lane_solver.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/plain.h"
#include "tests/support/testing.h"

enum { BOARD_COUNT = 600, MOST = 60 };

static const minclue_simd LEVELS[] = {MINCLUE_SIMD_BEST, MINCLUE_SIMD_AVX2, MINCLUE_SIMD_PORTABLE};

typedef struct {
  uint8_t boards[BOARD_COUNT][81];
  int counts[BOARD_COUNT]; /* up to MOST */
} Samples;

/* From sparse to complete; a third have a random digit in a random cell, which may clash. */
static int make_samples(void **state) {
  Samples *samples = *state = malloc(sizeof *samples);
  if (!samples)
    return 1;

  Random random = {1};
  for (int i = 0; i < BOARD_COUNT; i++) {
    const int clues = i % 10 ? 25 + random_below(&random, 16) : 81 - i / 10 % 20;
    minclue_board board = plain_random_board(classic_rules(), &random, clues, NULL);
    if (i % 3 == 0)
      board.cells[random_below(&random, 81)] = (uint8_t)(1 + random_below(&random, 9));
    memcpy(samples->boards[i], board.cells, 81);
    samples->counts[i] = plain_solve(classic_rules(), board.cells, MOST, NULL);
  }
  return 0;
}

static int free_samples(void **state) {
  free(*state);
  return 0;
}

static LaneSolver *start(minclue_simd level, LanePlan plan) {
  LaneSolver *lanes = lane_solver_new(level);
  assert_non_null(lanes);
  lane_solver_start(lanes, &plan);
  return lanes;
}

/* All the samples, `group` at a time, each run interrupted every few steps. */
static void solve_samples(const Samples *samples, minclue_simd level, LanePlan plan, int group,
                          uint8_t (*solutions)[81]) {
  LaneJob jobs[BOARD_COUNT];
  for (int i = 0; i < BOARD_COUNT; i++)
    jobs[i] = (LaneJob){.givens = samples->boards[i], .solution = i % 4 ? solutions[i] : NULL};
  LaneSolver *lanes = start(level, plan);
  for (int first = 0; first < BOARD_COUNT; first += group) {
    plan.jobs = jobs + first;
    plan.job_count = (size_t)group;
    lane_solver_start(lanes, &plan);
    while (!lane_solver_idle(lanes))
      assert_in_range(lane_solver_run(lanes, 7), 1, 7);
  }
  free(lanes);
  for (int i = 0; i < BOARD_COUNT; i++) {
    const uint64_t count = (uint64_t)samples->counts[i];
    assert_true(jobs[i].finished);
    assert_int_equal(jobs[i].count, count < plan.limit ? count : plan.limit);
    assert_true(!count || !jobs[i].solution ||
                rules_solved_by(classic_rules(), samples->boards[i], solutions[i]));
  }
}

static void counts_agree_and_all_levels_find_the_same_solutions(void **state) {
  static const int GROUPS[] = {1, 5, 20, BOARD_COUNT};
  static const uint64_t LIMITS[] = {1, 2, 3, MOST};
  for (size_t group = 0; group < COUNT_OF(GROUPS); group++)
    for (size_t limit = 0; limit < COUNT_OF(LIMITS); limit++) {
      uint8_t solutions[COUNT_OF(LEVELS)][BOARD_COUNT][81] = {0};
      for (size_t level = 0; level < COUNT_OF(LEVELS); level++) {
        solve_samples(*state, LEVELS[level], (LanePlan){.limit = LIMITS[limit]}, GROUPS[group],
                      solutions[level]);
        assert_memory_equal(solutions[level], solutions[0], sizeof solutions[0]);
      }
    }
}

static void a_solitary_job_ignores_its_neighbours(void **state) {
  const LanePlan plan = {.limit = 2, .solitary = true};
  uint8_t alone[BOARD_COUNT][81] = {0}, together[BOARD_COUNT][81] = {0};
  solve_samples(*state, MINCLUE_SIMD_BEST, plan, 1, alone);
  solve_samples(*state, MINCLUE_SIMD_BEST, plan, 30, together);
  assert_memory_equal(alone, together, sizeof alone);
  /* On these boards it does matter. */
  solve_samples(*state, MINCLUE_SIMD_BEST, (LanePlan){.limit = 2}, 1, together);
  assert_memory_not_equal(alone, together, sizeof alone);
}

typedef struct {
  uint8_t grids[MOST][81];
  size_t count, wanted;
} Listing;

static bool list(void *context, const uint8_t *solution) {
  Listing *listing = context;
  assert_true(listing->count < listing->wanted);
  memcpy(listing->grids[listing->count++], solution, 81);
  return listing->count < listing->wanted;
}

static int compare_grids(const void *a, const void *b) { return memcmp(a, b, 81); }

static void every_solution_is_visited_once(void **state) {
  const Samples *samples = *state;
  for (size_t i = 0; i < BOARD_COUNT; i++) {
    Listing listing = {.wanted = MOST};
    LaneJob job = {.givens = samples->boards[i]};
    LaneSolver *lanes =
        start(LEVELS[i / 3 % COUNT_OF(LEVELS)],
              (LanePlan){.jobs = &job, .job_count = 1, .visit = list, .context = &listing});
    lane_solver_run(lanes, INT_MAX);
    free(lanes);
    assert_int_equal(listing.count, samples->counts[i]);
    assert_int_equal(job.finished, listing.count < MOST);
    qsort(listing.grids, listing.count, 81, compare_grids);
    for (size_t k = 0; k < listing.count; k++) {
      assert_true(rules_solved_by(classic_rules(), job.givens, listing.grids[k]));
      assert_true(!k || compare_grids(listing.grids[k - 1], listing.grids[k]));
    }
  }
}

static bool refute_plainly(void *context, const uint8_t *digits) {
  const bool empty = !plain_solve(classic_rules(), digits, 1, NULL);
  *(int *)context += empty;
  return empty;
}

static void sifting_loses_no_solution(void **state) {
  const Samples *samples = *state;
  int refuted = 0;
  for (int i = 0; i < BOARD_COUNT; i++) {
    if (samples->counts[i] == MOST)
      continue;
    LaneJob job = {.givens = samples->boards[i]};
    LaneSolver *lanes = start(MINCLUE_SIMD_BEST, (LanePlan){.jobs = &job, .job_count = 1});
    while (lane_solver_run(lanes, 3))
      lane_solver_sift(lanes, refute_plainly, &refuted);
    free(lanes);
    assert_true(job.finished);
    assert_int_equal(job.count, samples->counts[i]);
  }
  assert_true(refuted > 10);
}

static bool refute_all(void *context, const uint8_t *digits) {
  (void)context;
  (void)digits;
  return true;
}

/* A refuter that lies shows that its word is acted on, for waiting and running subtrees alike. */
static void sifting_drops_what_is_refuted(void **state) {
  (void)state;
  const uint8_t empty[81] = {0};
  LaneJob job = {.givens = empty};
  LaneSolver *lanes =
      start(MINCLUE_SIMD_BEST, (LanePlan){.jobs = &job, .job_count = 1, .solitary = true});
  lane_solver_run(lanes, 20);
  lane_solver_sift(lanes, refute_all, NULL);
  lane_solver_run(lanes, 1);
  assert_true(lane_solver_idle(lanes) && job.finished);
  assert_int_equal(job.count, 0);
  free(lanes);
}

/* The deepest stacks come from the empty board. */
static void the_empty_board_has_many_solutions(void **state) {
  (void)state;
  for (size_t level = 0; level < COUNT_OF(LEVELS); level++) {
    uint8_t empty[81] = {0}, solution[81];
    LaneJob job = {.givens = empty, .solution = solution};
    LaneSolver *lanes =
        start(LEVELS[level], (LanePlan){.jobs = &job, .job_count = 1, .limit = 20000});
    lane_solver_run(lanes, INT_MAX);
    free(lanes);
    assert_int_equal(job.count, 20000);
    assert_true(rules_solved_by(classic_rules(), empty, solution));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(counts_agree_and_all_levels_find_the_same_solutions),
      cmocka_unit_test(a_solitary_job_ignores_its_neighbours),
      cmocka_unit_test(every_solution_is_visited_once),
      cmocka_unit_test(sifting_loses_no_solution),
      cmocka_unit_test(sifting_drops_what_is_refuted),
      cmocka_unit_test(the_empty_board_has_many_solutions),
  };
  return cmocka_run_group_tests(tests, make_samples, free_samples);
}
