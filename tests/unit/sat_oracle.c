/* What is particular to the PicoSAT oracle. oracles.c holds it against the others. */
#include <string.h>

#include "oracle/sat/confirmer.h"
#include "oracle/sat/sat_oracle.h"
#include "tests/support/plain.h"
#include "tests/support/testing.h"

static void recovers_from_a_passed_deadline(void **state) {
  (void)state;
  const uint8_t empty[MAX_CELLS] = {0};
  Oracle *oracle = sat_oracle_new(rules_of((Kind){4, 4, CLASSIC}));
  oracle_load(oracle, empty);
  oracle->deadline = &(Deadline){.end = 0};
  assert_int_equal(oracle_probe(oracle, &(Question){0}), PROBE_STOPPED);
  oracle->deadline = NULL;
  assert_int_equal(oracle_probe(oracle, &(Question){0}), PROBE_TWO);
  oracle_free(oracle);
}

static void the_largest_empty_board_has_two_close_solutions(void **state) {
  (void)state;
  const uint8_t empty[MAX_CELLS] = {0};
  const Rules *rules = rules_of((Kind){5, 5, DIAGONALS});
  Oracle *oracle = sat_oracle_new(rules);
  oracle_load(oracle, empty);
  assert_int_equal(oracle_probe(oracle, &(Question){0}), PROBE_TWO);
  assert_true(rules_solved_by(rules, empty, oracle->solutions[0]));
  assert_true(rules_solved_by(rules, empty, oracle->solutions[1]));
  int differences = 0;
  for (int cell = 0; cell < MAX_CELLS; cell++)
    differences += oracle->solutions[0][cell] != oracle->solutions[1][cell];
  assert_in_range(differences, 4, MAX_CELLS / 2);
  oracle_free(oracle);
}

/* The suggestion is complete, lacks some solutions, or has a grid that is none. */
static void confirms_only_unique_puzzles_whatever_it_is_told(void **state) {
  (void)state;
  enum { CELLS = 16, GRIDS = 288, ROUNDS = 600 };
  const Rules *rules = rules_of((Kind){2, 2, CLASSIC});
  const uint8_t empty[MAX_CELLS] = {0};
  uint8_t grids[GRIDS * CELLS], told[GRIDS * CELLS];
  assert_int_equal(plain_solve(rules, empty, GRIDS, grids), GRIDS);
  Random random = {1};
  for (int flaw = 0; flaw < 3; flaw++) {
    memcpy(told, grids, sizeof told);
    if (flaw == 2)
      told[100 * CELLS] = told[100 * CELLS + 1];
    Confirmer *confirmer = confirmer_new(rules, empty);
    int unique = 0;
    for (int round = 0; round < ROUNDS; round++) {
      uint8_t solution[MAX_CELLS], puzzle[MAX_CELLS] = {0};
      memcpy(solution, grids + CELLS * random_below(&random, GRIDS), CELLS);
      for (int cell = 0; cell < CELLS; cell++)
        puzzle[cell] = random_below(&random, 5) < 2 ? solution[cell] : 0;
      const bool is_unique = plain_solve(rules, puzzle, 2, NULL) == 1;
      confirmer_suggest_all(confirmer, told, flaw == 1 ? GRIDS / 2 : GRIDS, NULL);
      assert_int_equal(confirmer_check(confirmer, puzzle, solution, NULL),
                       is_unique ? PROBE_ONE : PROBE_TWO);
      unique += is_unique;
    }
    assert_in_range(unique, ROUNDS / 10, ROUNDS - ROUNDS / 10);
    confirmer_free(confirmer);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {

      cmocka_unit_test(recovers_from_a_passed_deadline),
      cmocka_unit_test(the_largest_empty_board_has_two_close_solutions),
      cmocka_unit_test(confirms_only_unique_puzzles_whatever_it_is_told),

  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
