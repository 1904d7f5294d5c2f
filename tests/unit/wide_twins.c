/* With over 512 literals a twin takes two cache lines, and the pair kernel runs its general loops.
 * These boards have that many, and yet few solutions, so plain code can list their minimum sets. */
#include <stdlib.h>
#include <string.h>

#include "prove/by_hints/by_hints.h"
#include "support/options.h"
#include "tests/support/plain.h"
#include "tests/support/proving.h"
#include "tests/support/testing.h"

enum { SIDE = 16, CELLS = SIDE * SIDE, GIVENS = 112, MOST_SOLUTIONS = 16, NARROW_RANKS = 512 };

/* A family of puzzles, whatever their order. */
typedef struct {
  uint64_t count, sum;
} Digest;

static void digest_add(Digest *digest, const uint8_t *puzzle) {
  uint64_t hash = 0;
  for (int cell = 0; cell < CELLS; cell++)
    hash = hash_mix(hash + puzzle[cell] + 1);
  digest->count++;
  digest->sum += hash;
}

/* A grid of shifted rows, less random cells that leave it few solutions. */
static minclue_board planted_board(uint64_t seed) {
  Random random = {seed};
  minclue_board board;
  board_init(&board, rules_for_side(SIDE));
  for (int cell = 0; cell < CELLS; cell++)
    board.cells[cell] = (uint8_t)((cell + cell / SIDE % 4 * 4 + cell / SIDE / 4) % SIDE + 1);
  for (int givens = CELLS; givens > GIVENS;) {
    const int cell = random_below(&random, CELLS);
    const uint8_t digit = board.cells[cell];
    board.cells[cell] = 0;
    if (digit && plain_solve(board.rules, board.cells, MOST_SOLUTIONS + 1, NULL) <= MOST_SOLUTIONS)
      givens--;
    else
      board.cells[cell] = digit;
  }
  return board;
}

typedef struct {
  uint8_t puzzle[CELLS];
  uint64_t holders[CELLS][SIDE + 1]; /* a bit for each solution with this digit in this cell */
  Digest digest;
} Listing;

/* Adds hints from this cell on. One that excludes no solution is in no minimum set. */
static void list_plainly(Listing *listing, int first_cell, uint64_t solutions, int left) {
  if (!left && __builtin_popcountll(solutions) == 1)
    digest_add(&listing->digest, listing->puzzle);
  for (int cell = first_cell; left && cell < CELLS; cell++)
    for (int digit = 1; digit <= SIDE; digit++) {
      const uint64_t kept = solutions & listing->holders[cell][digit];
      if (!kept || kept == solutions)
        continue;
      listing->puzzle[cell] = (uint8_t)digit;
      list_plainly(listing, cell + 1, kept, left - 1);
      listing->puzzle[cell] = 0;
    }
}

/* The puzzles that add at most `size` hints, none of them needless when it is added. */
static Digest plain_digest(const minclue_board *board, int size) {
  uint8_t solutions[MOST_SOLUTIONS * CELLS];
  const int count = plain_solve(board->rules, board->cells, MOST_SOLUTIONS, solutions);
  Listing listing = {0};
  memcpy(listing.puzzle, board->cells, CELLS);
  for (int i = 0; i < count; i++)
    for (int cell = 0; cell < CELLS; cell++)
      listing.holders[cell][solutions[i * CELLS + cell]] |= 1ULL << i;
  for (int left = 1; left <= size; left++) {
    assert_int_equal(listing.digest.count, 0); /* or the minimum is smaller */
    list_plainly(&listing, 0, (1ULL << count) - 1, left);
  }
  return listing.digest;
}

typedef struct {
  Problem problem;
  Order order;
  Digest digest;
  int by_wide_count[3]; /* the answers with none, one and more of their ranks past the first line */
} Found;

static bool note_puzzle(void *context, const uint8_t *puzzle) {
  Found *found = context;
  digest_add(&found->digest, puzzle);
  int wide = 0;
  for (int rank = NARROW_RANKS; rank < found->order.count; rank++)
    wide += puzzle[found->order.cell_of[rank]] == found->order.digit_of[rank];
  found->by_wide_count[wide < 2 ? wide : 2]++;
  return true;
}

static void expect_all_sets(uint64_t seed, int minimum) {
  const minclue_board board = planted_board(seed);
  const Digest expected = plain_digest(&board, minimum);
  for (int simd = 0; simd < 3; simd++) {
    Found *found = calloc(1, sizeof *found);
    assert_non_null(found);
    assert_int_equal(problem_init(&found->problem, &board, options_or_defaults(NULL), NULL),
                     MINCLUE_OK);
    const Proving proving = {&PROVER_BY_HINTS, (minclue_simd)simd, true, note_puzzle, found};
    prove_sizes(&proving, &found->problem, &found->order, minimum);
    assert_int_equal(found->digest.count, expected.count);
    assert_int_equal(found->digest.sum, expected.sum);
    /* The kernel's pairs lay in the first cache line, in the second, and across both. */
    for (size_t i = 0; i < COUNT_OF(found->by_wide_count); i++)
      assert_true(found->by_wide_count[i] > 0);
    problem_release(&found->problem);
    free(found);
  }
}

static void finds_every_set_of_three(void **state) {
  (void)state;
  expect_all_sets(7, 3);
}

static void finds_every_set_of_four(void **state) {
  (void)state;
  expect_all_sets(1, 4);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(finds_every_set_of_three),
                                     cmocka_unit_test(finds_every_set_of_four)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
