/* Sparse boards fill the tables, the samples and the store of nogoods as no board does that brute
 * force could check. Here some clues are taken from a puzzle with 17, which has none to spare, and
 * the prover by hints must find them again. A whole size would take minutes, so of each it gets
 * only the cubes that start with those clues, which are also the ones whose nogoods could hide
 * them. */
#include <stdlib.h>
#include <string.h>

#include "prove/by_hints/by_hints.h"
#include "support/options.h"
#include "tests/support/cases.h"
#include "tests/support/testing.h"

static const char *const PUZZLES[] = {
    "9...............864..7......5.............47..6..2........62..1.8..5....7.....3..",
    "1.89......2......6...7............1.4.....97..6..2........6........5...37......4.",
    ".8......5........61..7........8...1........7.96..4......3.65.......8....7......2.",
    ".4...8..5........61..7........8...1........7..6..3......3.65............7.....82."};

typedef struct {
  minclue_board puzzle;
  Problem problem;
  Order order;
  int ranks[17], count; /* of the clues that were taken out, in increasing order */
  int found;
  int ticks_left; /* before the cube is stopped, unless negative */
} Planting;

static bool note_puzzle(void *context, const uint8_t *puzzle) {
  Planting *planting = context;
  planting->found += !memcmp(puzzle, planting->puzzle.cells, 81);
  return true;
}

static bool count_down(void *context, int microseconds, double share_done) {
  (void)microseconds, (void)share_done;
  return ((Planting *)context)->ticks_left-- != 0;
}

static void plant(Planting *planting, Random *random, int count) {
  planting->puzzle = plain_board(PUZZLES[random_below(random, COUNT_OF(PUZZLES))]);
  minclue_board board = planting->puzzle;
  for (int left = count; left;) {
    const int cell = random_below(random, 81);
    left -= board.cells[cell] != 0;
    board.cells[cell] = 0;
  }
  assert_int_equal(problem_init(&planting->problem, &board, options_or_defaults(NULL), NULL),
                   MINCLUE_OK);
  planting->problem.all = true;
  order_init(&planting->order, &planting->problem);
  const Order *order = &planting->order;
  for (int rank = 0; rank < order->count; rank++)
    if (planting->puzzle.cells[order->cell_of[rank]] == order->digit_of[rank])
      planting->ranks[planting->count++] = rank;
  assert_int_equal(planting->count, count);
}

static void finish(void *thread, Cube cube) {
  const CubeResult result = PROVER_BY_HINTS.run(thread, &cube);
  assert_true(result == CUBE_DONE || result == CUBE_SIBLINGS_DONE);
}

static void run_smaller_sizes(const Planting *planting, void *thread) {
  const int *ranks = planting->ranks;
  for (int size = 3; size < planting->count; size++)
    for (int first = 0; first < planting->count; first++) {
      if (size < FIRST_PAIRED_SIZE)
        finish(thread, (Cube){size, ranks[first], NO_RANK});
      for (int second = first + 1; size >= FIRST_PAIRED_SIZE && second < planting->count; second++)
        finish(thread, (Cube){size, ranks[first], ranks[second]});
    }
}

/* A resumed run has seen no smaller size. It is also stopped once, and must not trust what that
 * leaves half done. */
static void expect_found(Random *random, int size, minclue_simd simd, size_t memory, bool resumed) {
  Planting *planting = calloc(1, sizeof *planting);
  assert_non_null(planting);
  plant(planting, random, size);
  const Prover *prover = &PROVER_BY_HINTS;
  const ProverSetup setup = {.problem = &planting->problem,
                             .order = &planting->order,
                             .memory = memory,
                             .thread_count = 1,
                             .simd = simd};
  Oracle *oracle = oracle_new(planting->problem.rules, NULL);
  void *shared = prover->shared_new(&setup);
  assert_true(oracle && shared);
  void *thread = prover->thread_new(
      shared, oracle,
      (ProverCallbacks){.found = note_puzzle, .tick = count_down, .context = planting});
  assert_non_null(thread);

  const Cube cube = {size, planting->ranks[0], planting->ranks[1]};
  planting->ticks_left = resumed ? random_below(random, 8) : -1;
  if (resumed)
    prover->run(thread, &cube);
  else
    run_smaller_sizes(planting, thread);
  planting->ticks_left = -1;
  planting->found = 0;
  finish(thread, cube);
  assert_int_equal(planting->found, 1);

  prover->thread_free(thread);
  prover->shared_free(shared);
  oracle_free(oracle);
  problem_release(&planting->problem);
  free(planting);
}

static void expect_all_found(int size, int rounds) {
  Random random = {(uint64_t)size};
  for (int round = 0; round < scaled_rounds(rounds); round++) {
    /* With little memory, the tables forget twins while suspects are being settled. */
    const size_t memory = round % 4 == 3 ? 1 << 20 : 256 << 20;
    expect_found(&random, size, (minclue_simd)(round % 3), memory, round % 5 == 2);
  }
}

static void finds_four_clues(void **state) {
  (void)state;
  expect_all_found(4, 15);
}

static void finds_five_clues(void **state) {
  (void)state;
  expect_all_found(5, 15);
}

static void finds_six_clues(void **state) {
  (void)state;
  expect_all_found(6, 3);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(finds_four_clues),
                                     cmocka_unit_test(finds_five_clues),
                                     cmocka_unit_test(finds_six_clues)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
