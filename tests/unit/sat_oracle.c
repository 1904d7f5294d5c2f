/* The PicoSAT oracle and counter, against the plain backtracker. */
#include <stdlib.h>
#include <string.h>

#include "oracle/sat/sat_count.h"
#include "oracle/sat/sat_oracle.h"
#include "tests/support/plain.h"
#include "tests/support/testing.h"

static const Kind KINDS[] = {{2, 2, CLASSIC},   {2, 2, DIAGONALS}, {1, 5, CLASSIC},
                             {2, 3, CLASSIC},   {3, 2, DIAGONALS}, {3, 3, CLASSIC},
                             {3, 3, DIAGONALS}, {3, 4, CLASSIC}};

static void check_probe(Oracle *oracle, const Question *question, const uint8_t *clues) {
  const Rules *rules = oracle->rules;
  const int expected = plain_solve(oracle->rules, clues, question->one_is_enough ? 1 : 2, NULL);
  assert_int_equal(oracle_probe(oracle, question), expected);
  for (int i = 0; i < expected; i++)
    assert_true(rules_solved_by(rules, clues, oracle->solutions[i]));
  if (expected == 2)
    assert_memory_not_equal(oracle->solutions[0], oracle->solutions[1], (size_t)rules->cell_count);
  if (question->known)
    assert_memory_equal(oracle->solutions[0], question->known, (size_t)rules->cell_count);
}

static void check_candidates(Oracle *oracle, int depth, const uint8_t *clues, bool alive) {
  uint8_t solution[MAX_CELLS];
  uint32_t digits[MAX_CELLS];
  if (!plain_solve(oracle->rules, clues, 1, solution))
    return;
  assert_true(alive);
  oracle_candidates(oracle, depth, digits);
  for (int cell = 0; cell < oracle->rules->cell_count; cell++) {
    assert_true(digits[cell] >> (solution[cell] - 1) & 1);
    assert_true(!clues[cell] || digits[cell] == 1U << (clues[cell] - 1));
  }
}

/* Adds clues one by one, most of them from the grid, and asks every kind of question on the way. */
static void walk_down(Oracle *oracle, Random *random, uint8_t *clues, const uint8_t *grid) {
  const int side = oracle->rules->side;
  bool on_grid = true;
  for (int depth = 0, step = 0; step < 8; step++) {
    const int cell = random_below(random, side * side);
    if (clues[cell])
      continue;
    clues[cell] = (uint8_t)(random_below(random, 4) ? grid[cell] : 1 + random_below(random, side));
    on_grid &= clues[cell] == grid[cell];
    const Literal literal = literal_of(side, cell, clues[cell]);
    const Literal wanted = (Literal)random_below(random, side * side * side);
    check_probe(oracle, &(Question){depth, &literal, 1, &wanted, 1, step % 3 == 0, NULL}, clues);
    const bool alive = oracle_assume(oracle, depth++, literal);
    check_candidates(oracle, depth, clues, alive);
    check_probe(oracle, &(Question){.depth = depth, .known = on_grid ? grid : NULL}, clues);
  }
}

static void agrees_with_backtracking(void **state) {
  (void)state;
  Random random = {1};
  for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
    Oracle *oracle = sat_oracle_new(rules_of(KINDS[i]));
    const int cells = oracle->rules->cell_count;
    for (int round = 0; round < (cells > 81 ? 10 : 80); round++) {
      uint8_t grid[MAX_CELLS];
      const int count = cells * (cells > 81 ? 5 : 3) / 10 + random_below(&random, cells / 4);
      minclue_board board = plain_random_board(rules_of(KINDS[i]), &random, count, grid);
      oracle_load(oracle, board.cells);
      check_probe(oracle, &(Question){0}, board.cells);
      walk_down(oracle, &random, board.cells, grid);
    }
    oracle_free(oracle);
  }
}

static void two_digits_in_a_cell_have_no_solution(void **state) {
  (void)state;
  const minclue_board board = plain_board("1...............");
  const Literal other = literal_of(4, 0, 2);
  Oracle *oracle = sat_oracle_new(board.rules);
  oracle_load(oracle, board.cells);
  assert_int_equal(oracle_probe(oracle, &(Question){.extra = &other, .extra_count = 1}),
                   PROBE_NONE);
  assert_false(oracle_assume(oracle, 0, other));
  assert_int_equal(oracle_probe(oracle, &(Question){.depth = 1}), PROBE_NONE);
  assert_int_equal(oracle_probe(oracle, &(Question){0}), PROBE_TWO);
  oracle_free(oracle);
}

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

static bool add_hash(void *context, const uint8_t *grid) {
  uint64_t hash = 0;
  for (int cell = 0; cell < 36; cell++)
    hash = hash_mix(hash + grid[cell]);
  *(uint64_t *)context += hash;
  return true;
}

static void lists_each_solution_once(void **state) {
  (void)state;
  enum { MOST = 50000 };
  uint8_t *solutions = malloc((size_t)MOST * 36);
  Random random = {2};
  for (int clues = 5; clues <= 36; clues += 1 + clues / 12) {
    const minclue_board board =
        plain_random_board(rules_of((Kind){2, 3, CLASSIC}), &random, clues, NULL);
    const int expected = plain_solve(board.rules, board.cells, MOST, solutions);
    uint64_t count, hashes = 0, expected_hashes = 0;
    for (int i = 0; i < expected; i++)
      add_hash(&expected_hashes, solutions + i * 36);
    assert_int_equal(sat_count(board.rules, board.cells, 0, NULL, add_hash, &hashes, &count),
                     MINCLUE_OK);
    assert_int_equal(count, expected);
    assert_int_equal(hashes, expected_hashes);
  }
  free(solutions);
}

static bool refuse(void *context, const uint8_t *grid) { return context == grid; }

static void counting_stops_when_told(void **state) {
  (void)state;
  const Rules *rules = rules_for_side(4);
  const uint8_t empty[16] = {0}, clash[16] = {1, 1};
  uint64_t count;
  assert_int_equal(sat_count(rules, empty, 0, NULL, NULL, NULL, &count), MINCLUE_OK);
  assert_int_equal(count, 288);
  assert_int_equal(sat_count(rules, clash, 0, NULL, NULL, NULL, &count), MINCLUE_OK);
  assert_int_equal(count, 0);
  assert_int_equal(sat_count(rules, empty, 200, NULL, NULL, NULL, &count), MINCLUE_STOPPED);
  assert_int_equal(count, 200);
  assert_int_equal(sat_count(rules, empty, 0, NULL, refuse, NULL, &count), MINCLUE_STOPPED);
  assert_int_equal(count, 1);
  assert_int_equal(sat_count(rules, empty, 0, &(Deadline){.end = 0}, NULL, NULL, &count),
                   MINCLUE_STOPPED);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(agrees_with_backtracking),
      cmocka_unit_test(two_digits_in_a_cell_have_no_solution),
      cmocka_unit_test(recovers_from_a_passed_deadline),
      cmocka_unit_test(the_largest_empty_board_has_two_close_solutions),
      cmocka_unit_test(lists_each_solution_once),
      cmocka_unit_test(counting_stops_when_told),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
