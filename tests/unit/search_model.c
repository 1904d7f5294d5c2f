/* The search against brute force, whatever the rules, options, method, engine, threads and
 * orientation. */
#include <stdatomic.h>

#include "tests/support/cases.h"
#include "tests/support/dense.h"
#include "tests/support/testing.h"

static minclue_options *random_options(const Case *problem, Random *random, bool all) {
  minclue_options *options = case_options(problem);
  minclue_options_set(options, MINCLUE_OPTION_ALL, all);
  minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, (uint64_t)random_below(random, 2));
  minclue_options_set(options, MINCLUE_OPTION_ENGINE, !random_below(random, 4));
  minclue_options_set(options, MINCLUE_OPTION_SIMD, (uint64_t)random_below(random, 3));
  minclue_options_set(options, MINCLUE_OPTION_THREADS, 1 + (uint64_t)random_below(random, 3));
  minclue_options_set(options, MINCLUE_OPTION_METHOD, (uint64_t)random_below(random, 3));
  /* The mates of a symmetry make for large sizes, whose tables need room. */
  const uint64_t memory = random_below(random, 3) ? 64 : 2;
  minclue_options_set(options, MINCLUE_OPTION_MEMORY,
                      problem->symmetry || problem->board.rules->side > 9 ? 4096 : memory);
  return options;
}

static void solve_exactly(const Case *problem, const Truth *truth, minclue_options *options) {
  minclue_answer *answer;
  assert_int_equal(minclue_hints(&problem->board, options, &answer, NULL), MINCLUE_OK);
  expect_exact(problem, truth, answer);
  minclue_answer_free(answer);
  minclue_options_free(options);
}

static void matches_brute_force(void **state) {
  (void)state;
  Random random = {1};
  for (int round = 0; round < scaled_rounds(70); round++) {
    Truth truth;
    const Case problem = random_case(&random, &truth);
    solve_exactly(&problem, &truth, random_options(&problem, &random, true));
    const Case scrambled = scrambled_case(&problem, &random);
    solve_exactly(&scrambled, &truth, random_options(&scrambled, &random, false));
  }
}

/* `flags` has a bit each for a fixed solution, forbidden cells and a symmetry. */
static Case dense_case(const Rules *rules, Random *random, int flags, Truth *truth) {
  for (;;) {
    Case problem = {.fixed = flags & 1};
    board_init(&problem.solution, rules);
    dense_grid(rules, random, problem.solution.cells);
    problem.board = dense_board(rules, problem.solution.cells, random, 32);
    for (int cell = 0; flags & 2 && cell < rules->cell_count; cell++)
      problem.forbidden[cell] = !random_below(random, flags & 4 ? rules->cell_count : 3);
    if (flags & 4)
      problem.symmetry = (minclue_symmetry)(1 + random_below(random, 4));
    if (brute_force(&problem, 32, truth) && truth->sets < 600)
      return problem;
  }
}

/* With --exhaustive and --all, no local search can hide a set that the prover has lost. */
static void matches_brute_force_on_every_kind(void **state) {
  (void)state;
  Random random = {4};
  int answered = 0, impossible = 0;
  for (size_t kind = 0; kind < EVERY_KIND_COUNT; kind++)
    for (int round = 0; round < scaled_rounds(8); round++) {
      Truth truth;
      const Case problem = dense_case(rules_of(EVERY_KIND[kind]), &random, round % 8, &truth);
      answered += truth.minimum > 0;
      impossible += truth.minimum < 0;
      for (int run = 0; run < 5; run++) {
        minclue_options *options = random_options(&problem, &random, run < 4);
        if (run < 4) {
          minclue_options_set(options, MINCLUE_OPTION_ENGINE,
                              run & 1 ? MINCLUE_ENGINE_SAT : MINCLUE_ENGINE_AUTO);
          minclue_options_set(options, MINCLUE_OPTION_METHOD,
                              run & 2 ? MINCLUE_METHOD_SOLUTIONS : MINCLUE_METHOD_HINTS);
          minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, 1);
        }
        solve_exactly(&problem, &truth, options);
      }
    }
  assert_true(answered > 100 && impossible > 5);
}

/* With nearly all cells forbidden, many solutions fail before one is found, or none is left. */
static void finds_a_feasible_solution_under_any_rules(void **state) {
  (void)state;
  Random random = {5};
  int outcomes[2] = {0};
  for (int round = 0; round < scaled_rounds(60); round++) {
    Case problem = {.board = plain_random_board(rules_of((Kind){2, 3, KNIGHTS}), &random, 5, NULL)};
    for (int cell = 0; cell < 36; cell++)
      problem.forbidden[cell] = random_below(&random, 10) != 0;
    Truth truth;
    assert_true(brute_force(&problem, 2000, &truth));
    outcomes[truth.minimum < 0]++;
    solve_exactly(&problem, &truth, random_options(&problem, &random, true));
  }
  assert_true(outcomes[0] > 5 && outcomes[1] > 5);
}

/* Sizes 4 and up use the twin tables, triples and paired cubes that smaller ones do not. */
static void counts_sets_of_larger_sizes(void **state) {
  (void)state;
  Random random = {2};
  for (int round = 0; round < scaled_rounds(3); round++) {
    Truth truth;
    const Case problem = deep_case(&random, 4 + round % 2, &truth);
    for (int run = 0; run < 4; run++) {
      minclue_options *options = random_options(&problem, &random, run & 1);
      minclue_options_set(options, MINCLUE_OPTION_METHOD,
                          run & 2 ? MINCLUE_METHOD_SOLUTIONS : MINCLUE_METHOD_HINTS);
      minclue_options_set(options, MINCLUE_OPTION_ENGINE, MINCLUE_ENGINE_AUTO);
      minclue_options_set(options, MINCLUE_OPTION_MEMORY, 64);
      minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, 1);
      solve_exactly(&problem, &truth, options);
    }
  }
}

static bool count_down(void *context) { return atomic_fetch_sub((atomic_int *)context, 1) <= 0; }

static void is_sound_when_stopped(void **state) {
  (void)state;
  Random random = {3};
  int unproven = 0;
  for (int round = 0; round < scaled_rounds(80); round++) {
    Truth truth;
    const Case problem = random_case(&random, &truth);
    minclue_options *options = random_options(&problem, &random, round & 1);
    atomic_int polls = random_below(&random, 1 << random_below(&random, 9));
    minclue_options_on_cancel(options, count_down, &polls);
    minclue_answer *answer;
    assert_int_equal(minclue_hints(&problem.board, options, &answer, NULL), MINCLUE_OK);
    expect_sound(&problem, &truth, answer);
    unproven += answer->found && !answer->proven;
    minclue_answer_free(answer);
    minclue_options_free(options);
  }
  assert_true(unproven > 0);
}

/* With this rectangle forbidden, 96 of the 288 grids cannot be made the only one; with a band, none
 * can.
 */
static void chooses_a_feasible_solution(void **state) {
  (void)state;
  Case problem = {.board = plain_board("................")};
  Truth truth;
  problem.forbidden[0] = problem.forbidden[1] = problem.forbidden[8] = problem.forbidden[9] = true;
  assert_true(brute_force(&problem, 288, &truth));
  assert_int_equal(truth.minimum, 4);
  solve_exactly(&problem, &truth, case_options(&problem));
  for (int cell = 0; cell < 16; cell++)
    problem.forbidden[cell] = cell < 8;
  assert_true(brute_force(&problem, 288, &truth));
  assert_int_equal(truth.minimum, -1);
  solve_exactly(&problem, &truth, case_options(&problem));
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(matches_brute_force),
                                     cmocka_unit_test(matches_brute_force_on_every_kind),
                                     cmocka_unit_test(finds_a_feasible_solution_under_any_rules),
                                     cmocka_unit_test(counts_sets_of_larger_sizes),
                                     cmocka_unit_test(is_sound_when_stopped),
                                     cmocka_unit_test(chooses_a_feasible_solution)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
