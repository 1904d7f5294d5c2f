/* What is particular to the PicoSAT oracle. oracles.c holds it against the others. */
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

int main(void) {
  const struct CMUnitTest tests[] = {

      cmocka_unit_test(recovers_from_a_passed_deadline),
      cmocka_unit_test(the_largest_empty_board_has_two_close_solutions),

  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
