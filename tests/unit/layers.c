/* The quick way to two solutions, at every vector width, against plain code and the general oracle.
 */
#include <stdlib.h>
#include <string.h>

#include "oracle/classic/classic_oracle.h"
#include "oracle/classic/layers.h"
#include "oracle/classic/probe.h"
#include "oracle/classic/rectangle.h"
#include "oracle/general/general_oracle.h"
#include "support/array.h"
#include "tests/support/plain.h"
#include "tests/support/testing.h"

enum { LEVELS = 3 };

static void expect_twins(const uint8_t *givens, const uint8_t *first, const uint8_t *second) {
  assert_true(rules_solved_by(classic_rules(), givens, first));
  assert_true(rules_solved_by(classic_rules(), givens, second));
  int differences = 0;
  for (int cell = 0; cell < 81; cell++)
    differences += first[cell] != second[cell];
  assert_int_equal(differences, 4);
}

static bool has_free_rectangle(const uint8_t *grid, const uint8_t *givens) {
  for (int one = 0; one < 81; one++)
    for (int other = 0; other < one; other++) {
      const int across = one / 9 * 9 + other % 9, down = other / 9 * 9 + one % 9;
      const bool two_boxes = one / 27 == other / 27 || one % 9 / 3 == other % 9 / 3;
      if (two_boxes && grid[one] == grid[other] && grid[across] == grid[down] &&
          !(givens[one] || givens[other] || givens[across] || givens[down]))
        return true;
    }
  return false;
}

static void finds_a_rectangle_just_when_there_is_one(void **state) {
  (void)state;
  enum { ROUNDS = 1000 };
  Random random = {1};
  int found = 0;
  for (int round = 0; round < ROUNDS; round++) {
    uint8_t grid[81], first[81], second[81];
    const minclue_board board = plain_random_board(classic_rules(), &random, 20 + round % 30, grid);
    Bands solved = {0};
    uint32_t fixed[3] = {0};
    for (int cell = 0; cell < 81; cell++) {
      bands_add(&solved, literal_of(9, cell, grid[cell]));
      fixed[cell / 27] |= (uint32_t)(board.cells[cell] != 0) << cell % 27;
    }
    const bool expected = has_free_rectangle(grid, board.cells);
    found += expected;
    for (int simd = 0; simd < LEVELS; simd++) {
      RectangleSwap *const swap =
          SIMD_CHOOSE(processor_simd_level((minclue_simd)simd), rectangle_swap);
      assert_int_equal(swap((const uint32_t *)&solved, fixed, first, second), expected);
      if (!expected)
        continue;
      assert_memory_equal(first, grid, 81);
      expect_twins(board.cells, first, second);
    }
  }
  assert_in_range(found, ROUNDS / 4, ROUNDS * 3 / 4);
}

/* Random clues that propagation accepts. Unlike those of a grid, they often have no solution. */
static Bands random_position(Random *random, int clues, uint8_t *givens) {
  Bands position;
  bands_fill(&position);
  memset(givens, 0, 81);
  for (int tries = 0; clues && tries < 1000; tries++) {
    const int cell = random_below(random, 81), digit = 1 + random_below(random, 9);
    const Literal literal = literal_of(9, cell, digit);
    Bands next;
    if (givens[cell] || !bands_assume_portable(&next, &position, &literal, 1))
      continue;
    position = next;
    givens[cell] = (uint8_t)digit;
    clues--;
  }
  return position;
}

static void agrees_with_the_general_oracle(void **state) {
  (void)state;
  enum { ROUNDS = 3000 };
  LayerTables *tables = array_aligned(sizeof *tables);
  Oracle *judge = general_oracle_new(classic_rules(), MINCLUE_SIMD_BEST);
  Oracle *classic = classic_oracle_new(classic_rules(), MINCLUE_SIMD_BEST);
  assert_true(tables && judge && classic);
  layer_tables_init(tables);
  Random random = {2};
  int by_result[PROBE_STOPPED + 1] = {0};
  for (int round = 0; round < ROUNDS; round++) {
    uint8_t givens[81], first[81], second[81];
    const Bands position = random_position(&random, 14 + round % 12, givens);
    Literal wanted[8];
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
      wanted[i] = (Literal)random_below(&random, 729);
    const Question question = {.wanted = wanted, .wanted_count = round % 9, .expects_many = true};
    oracle_load(judge, givens);
    oracle_load(classic, givens);
    const Probe truth = oracle_probe(judge, &question);
    assert_int_equal(oracle_probe(classic, &question), truth);

    LayersSolve *const solve =
        SIMD_CHOOSE(processor_simd_level((minclue_simd)(round / 12 % LEVELS)), layers_solve);
    const Probe result = solve(tables, &position, &question, &random, first, second);
    assert_true(result == truth || result == PROBE_STOPPED);
    if (result == PROBE_TWO)
      expect_twins(givens, first, second);
    by_result[result]++;
  }
  /* To give up is always right, so it must be seen not to. */
  assert_true(by_result[PROBE_TWO] > ROUNDS / 2);
  assert_true(by_result[PROBE_NONE] > 10);
  assert_true(by_result[PROBE_STOPPED] > 10);
  oracle_free(judge);
  oracle_free(classic);
  free(tables);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(finds_a_rectangle_just_when_there_is_one),
                                     cmocka_unit_test(agrees_with_the_general_oracle)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
