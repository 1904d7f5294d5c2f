/* The classic oracle, at every vector width, against the plain backtracker. */
#include <string.h>

#include "oracle/classic/classic_oracle.h"

#include "tests/support/plain.h"
#include "tests/support/testing.h"

static const minclue_simd LEVELS[] = {MINCLUE_SIMD_BEST, MINCLUE_SIMD_AVX2, MINCLUE_SIMD_PORTABLE};

static void expect_answer(Oracle *oracle, const Question *question, const uint8_t *board) {
  const Probe result = oracle_probe(oracle, question);
  assert_int_equal(result,
                   plain_solve(classic_rules(), board, question->one_is_enough ? 1 : 2, NULL));
  uint32_t digits[81];
  oracle_candidates(oracle, question->depth, digits);
  for (int i = 0; i < (int)result; i++) {
    assert_int_equal(plain_solve(classic_rules(), oracle->solutions[i], 2, NULL), 1);
    for (int cell = 0; cell < 81; cell++) {
      const int digit = oracle->solutions[i][cell];
      assert_true(digit && (!board[cell] || board[cell] == digit));
      assert_true(digits[cell] >> (digit - 1) & 1);
    }
  }
  if (result == PROBE_TWO)
    assert_memory_not_equal(oracle->solutions[0], oracle->solutions[1], 81);
}

/* Propagation may rule out more, but no less than the digits of a cell's row and column. */
static void expect_few_candidates(Oracle *oracle, const uint8_t *board) {
  uint32_t digits[81];
  oracle_candidates(oracle, 0, digits);
  for (int cell = 0; cell < 81; cell++)
    for (int other = 0; board[cell] && other < 81; other++)
      if (other == cell)
        assert_int_equal(digits[cell], 1U << (board[cell] - 1));
      else if (other / 9 == cell / 9 || other % 9 == cell % 9)
        assert_false(digits[other] >> (board[cell] - 1) & 1);
}

static Literal add_random_clue(Random *random, uint8_t *board) {
  int cell;
  do
    cell = random_below(random, 81);
  while (board[cell]);
  board[cell] = (uint8_t)(1 + random_below(random, 9));
  return literal_of(9, cell, board[cell]);
}

static void ask_about_random_boards(Oracle *oracle, uint64_t seed, int rounds, int most_clues) {
  Random random = {seed};
  int refuted = 0;
  for (int round = 0; round < rounds; round++) {
    uint8_t grid[81];
    minclue_board board =
        plain_random_board(classic_rules(), &random, 26 + round % (most_clues - 25), grid);
    const Literal wanted[] = {(Literal)random_below(&random, 729), (Literal)round};
    oracle_load(oracle, board.cells);
    expect_answer(oracle, &(Question){.known = grid, .wanted = wanted, .wanted_count = 2},
                  board.cells);
    expect_few_candidates(oracle, board.cells);
    assert_memory_equal(oracle->solutions[0], grid, 81);

    const bool alive = oracle_assume(oracle, 0, add_random_clue(&random, board.cells));
    refuted += !alive;
    assert_true(alive || !plain_solve(classic_rules(), board.cells, 1, NULL));
    expect_answer(oracle, &(Question){.depth = 1, .wanted = wanted, .wanted_count = 2},
                  board.cells);
    const Literal extra = add_random_clue(&random, board.cells);
    expect_answer(
        oracle,
        &(Question){.depth = 1, .extra = &extra, .extra_count = 1, .one_is_enough = round & 1},
        board.cells);
  }
  assert_true(refuted > rounds / 4);
}

static void agrees_on_random_boards(void **state) {
  (void)state;
  for (size_t level = 0; level < COUNT_OF(LEVELS); level++) {
    Oracle *oracle = classic_oracle_new(classic_rules(), LEVELS[level]);
    ask_about_random_boards(oracle, level, 400, 45);
    oracle_free(oracle);
  }
}

static void agrees_after_a_handover(void **state) {
  (void)state;
  Oracle *oracle = classic_oracle_new(classic_rules(), MINCLUE_SIMD_BEST);
  oracle->patience = 0;
  ask_about_random_boards(oracle, 3, 150, 28);
  assert_true(oracle->statistics.handovers > 100);
  oracle_free(oracle);
}

/* Three digits are shut out of all but two cells of a box, which no propagation rule here sees.
 * Returning to the cells that failed finds it within its patience. */
static const char TRAP[] = "......1.."
                           "......2.."
                           "......3.."
                           "........."
                           "........."
                           "........."
                           "123......"
                           "........4"
                           ".......5.";

static void escapes_a_sparse_trap(void **state) {
  (void)state;
  const minclue_board board = plain_board(TRAP);
  Oracle *oracle = classic_oracle_new(classic_rules(), MINCLUE_SIMD_BEST);
  oracle_load(oracle, board.cells);
  assert_int_equal(oracle_probe(oracle, &(Question){0}), PROBE_NONE);
  assert_int_equal(oracle->statistics.handovers, 0);
  oracle_free(oracle);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(agrees_on_random_boards),
                                     cmocka_unit_test(escapes_a_sparse_trap),
                                     cmocka_unit_test(agrees_after_a_handover)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
