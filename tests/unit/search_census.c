/* When scans of the catalogue add up to the census bound. The built-in puzzles stand in for the
 * whole list, which tests/shared/census.sh uses. */
#include <string.h>

#include "catalog/catalog.h"
#include "search/run/fitting.h"
#include "tests/support/cases.h"
#include "tests/support/testing.h"

static bool note_fit(void *context, const uint8_t *puzzle) {
  (void)puzzle;
  *(bool *)context = true;
  return false;
}

/* Takes the exact slices as a worker would, but drops the one with this number. */
static bool bound_holds(const Case *problem, bool is_census, int dropped) {
  minclue_catalog *catalog;
  assert_int_equal(minclue_catalog_new(true, &catalog), MINCLUE_OK);
  minclue_options *options = case_options(problem);
  Proof *proof = proof_new();
  assert_int_equal(problem_init(&proof->problem, &problem->board, options, NULL), MINCLUE_OK);
  Fitting fitting;
  fitting_init(&fitting, catalog);
  assert_false(fitting.is_census);
  fitting.is_census = is_census;
  FitSlice slice;
  for (int number = 0; fitting_claim(&fitting, proof, 0, &slice); number++) {
    assert_false(proof->outside_census);
    bool found = false;
    catalog_fit(catalog, &slice.request, NULL, note_fit, &found);
    if (!found && number != dropped)
      fitting_record_miss(&fitting, proof, &slice);
  }
  /* Misses among near fits do not make up for anything. */
  slice.request = (FitRequest){.slack = 1, .end = fitting.size - fitting.misses};
  fitting_record_miss(&fitting, proof, &slice);
  const bool holds = proof->outside_census;
  proof_free(proof);
  minclue_options_free(options);
  minclue_catalog_free(catalog);
  return holds;
}

static Case empty_board(minclue_symmetry symmetry) {
  Case problem = {.symmetry = symmetry};
  board_init(&problem.board, classic_rules());
  return problem;
}

static void needs_every_puzzle_of_a_census_to_miss(void **state) {
  (void)state;
  const Case half_turn = empty_board(MINCLUE_SYMMETRY_ROT180);
  assert_true(bound_holds(&half_turn, true, -1));
  assert_false(bound_holds(&half_turn, false, -1));
  assert_false(bound_holds(&half_turn, true, 7));
  const Case diagonal = empty_board(MINCLUE_SYMMETRY_DIAGONAL);
  assert_false(bound_holds(&diagonal, true, -1));
}

/* Fourteen clues of this puzzle fit it in one way only. */
static void each_flag_can_bring_the_bound(void **state) {
  (void)state;
  minclue_catalog *catalog;
  assert_int_equal(minclue_catalog_new(true, &catalog), MINCLUE_OK);
  const SparseBoard puzzle = catalog_puzzle(catalog, 12345);
  minclue_catalog_free(catalog);
  Case problem = empty_board(MINCLUE_SYMMETRY_NONE);
  board_init(&problem.solution, classic_rules());
  sparse_to_grid(&puzzle, problem.board.cells);
  plain_solve(classic_rules(), problem.board.cells, 1, problem.solution.cells);
  for (int i = 0; i < 3; i++)
    problem.board.cells[packed_cell(puzzle.items[5 * i])] = 0;

  for (int cell = 0; cell < 81; cell++)
    problem.forbidden[cell] = true;
  for (int i = 0; i < 3; i++)
    problem.forbidden[packed_cell(puzzle.items[5 * i])] = false;
  for (int fixed = 0; fixed < 2; fixed++) {
    problem.fixed = fixed;
    assert_false(bound_holds(&problem, true, -1));
    Case barred = problem;
    barred.forbidden[packed_cell(puzzle.items[0])] = true;
    assert_true(bound_holds(&barred, true, -1));
  }

  uint8_t solutions[2][81];
  assert_int_equal(plain_solve(classic_rules(), problem.board.cells, 2, solutions[0]), 2);
  memcpy(problem.solution.cells, solutions[!memcmp(solutions[0], problem.solution.cells, 81)], 81);
  memset(problem.forbidden, false, sizeof problem.forbidden);
  assert_true(bound_holds(&problem, true, -1));
}

static void stop_at_progress(void *context, const minclue_progress *progress) {
  (void)progress;
  *(bool *)context = true;
}

static bool is_set(void *context) { return *(bool *)context; }

static bool would_help(const Case *problem, bool exhaustive) {
  minclue_options *options = case_options(problem);
  bool stop = false;
  minclue_options_set(options, MINCLUE_OPTION_THREADS, 1);
  minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, exhaustive);
  minclue_options_on_progress(options, stop_at_progress, &stop);
  minclue_options_on_cancel(options, is_set, &stop);
  minclue_answer *answer;
  assert_int_equal(minclue_hints(&problem->board, options, &answer, NULL), MINCLUE_OK);
  const bool helps = answer->census_would_help;
  minclue_answer_free(answer);
  minclue_options_free(options);
  return helps;
}

static void says_when_the_list_would_help(void **state) {
  (void)state;
  Case problem = empty_board(MINCLUE_SYMMETRY_ROT180);
  assert_true(would_help(&problem, false));
  assert_false(would_help(&problem, true));
  /* The givens and their mates are 18 clues already. */
  for (int cell = 0; cell < 9; cell++)
    problem.board.cells[cell] = (uint8_t)(cell + 1);
  assert_false(would_help(&problem, false));

  /* Seventeen cells get no answer so soon, and sixteen can have none. */
  problem = empty_board(MINCLUE_SYMMETRY_NONE);
  for (int cell = 0; cell < 81; cell++)
    problem.forbidden[cell] = cell % 5;
  assert_true(would_help(&problem, false));
  problem.forbidden[80] = true;
  assert_false(would_help(&problem, false));
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(needs_every_puzzle_of_a_census_to_miss),
                                     cmocka_unit_test(each_flag_can_bring_the_bound),
                                     cmocka_unit_test(says_when_the_list_would_help)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
