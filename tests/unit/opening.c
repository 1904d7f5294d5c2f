/* The opening's bound and answer, by themselves: no local search is there to make up for them. */
#include "search/opening.h"
#include "support/options.h"
#include "tests/support/cases.h"
#include "tests/support/testing.h"

static Case draw_case(Random *random, Truth *truth) {
  for (;;) {
    Case problem = {.fixed = true};
    board_init(&problem.solution, classic_rules());
    problem.board = plain_random_board(classic_rules(), random, 29 + random_below(random, 12),
                                       problem.solution.cells);
    for (int marks = random_below(random, 2) ? random_below(random, 90) : 0; marks; marks--)
      problem.forbidden[random_below(random, 81)] = true;
    if (brute_force(&problem, 300, truth))
      return problem;
  }
}

static void it_rules_out_just_the_sizes_that_brute_force_does(void **state) {
  (void)state;
  Random random = {15};
  Oracle *oracle = oracle_new(classic_rules(), NULL);
  int answered[7] = {0}, impossible = 0;
  for (int round = 0; round < scaled_rounds(200); round++) {
    Truth truth;
    const Case problem = draw_case(&random, &truth);
    minclue_options *options = case_options(&problem);
    Proof *proof = proof_new();
    assert_int_equal(problem_init(&proof->problem, &problem.board, options, NULL), MINCLUE_OK);
    assert_true(opening_applies(proof, options));
    uint8_t puzzle[MAX_CELLS];
    uint64_t nodes = 0;
    const Probe probe = opening_search(proof, oracle, puzzle, &nodes);
    assert_true(truth.minimum <= 0 || proof->finished_size < truth.minimum);
    if (truth.minimum == 0)
      assert_int_equal(proof->finished_size, 0);
    if (probe == PROBE_ONE) {
      assert_int_equal(proof->finished_size + 1, truth.minimum);
      assert_int_equal(grid_clue_count(puzzle, 81), proof->problem.given_count + truth.minimum);
      assert_true(problem_allows(&proof->problem, puzzle));
      assert_int_equal(plain_solve(classic_rules(), puzzle, 2, NULL), 1);
      answered[truth.minimum]++;
    }
    impossible += truth.minimum < 0;
    proof_free(proof);
    minclue_options_free(options);
  }
  oracle_free(oracle);
  assert_true(answered[1] && answered[2] && answered[3] && answered[4] && impossible);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_rules_out_just_the_sizes_that_brute_force_does)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
