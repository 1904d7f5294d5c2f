/* Stored nogoods and gaps strike sets without a probe, and only from size 5 up do all kinds of them
 * take part. On a board with thousands of minimum sets, a grower that uses them must find the same
 * sets as one that has seen no smaller size and must show a pair for everything. */
#include <stdlib.h>

#include "prove/by_hints/by_hints.h"
#include "support/options.h"
#include "tests/support/plain.h"
#include "tests/support/testing.h"

/* It needs five hints, and has two empty rows in one band and three in another. */
static const char BOARD[] = "812473596"
                            "974865312"
                            "563291487"
                            "48952763."
                            "........."
                            "........."
                            "........."
                            "........."
                            ".........";

enum { MINIMUM = 5, FIRST_RANK_STRIDE = 12 };

/* A family of puzzles, whatever their order. */
typedef struct {
  uint64_t count, sum;
} Digest;

static bool note_puzzle(void *context, const uint8_t *puzzle) {
  Digest *digest = context;
  uint64_t hash = 0;
  for (int cell = 0; cell < 81; cell++)
    hash = hash_mix(hash + puzzle[cell] + 1);
  digest->count++;
  digest->sum += hash;
  return true;
}

static bool go_on(void *context, int microseconds, double share_done) {
  (void)context, (void)microseconds, (void)share_done;
  return true;
}

static bool ignore_pair(void *context, const uint8_t *first, const uint8_t *second) {
  (void)context, (void)first, (void)second;
  return true;
}

static void run_size(void *thread, int rank_count, int size) {
  Ledger ledger = {.rank_count = rank_count, .shard_count = 1};
  ledger_start_size(&ledger, size);
  for (Cube cube = {0}; ledger_claim(&ledger, 0, &cube);) {
    const bool skipped = size == MINIMUM && cube.first % FIRST_RANK_STRIDE;
    const CubeResult result = skipped ? CUBE_SIBLINGS_DONE : PROVER_BY_HINTS.run(thread, &cube);
    assert_true(result == CUBE_DONE || result == CUBE_SIBLINGS_DONE);
    ledger_finish(&ledger, 0, result == CUBE_SIBLINGS_DONE);
  }
}

static Digest find_sets(const ProverSetup *setup, bool with_shortcuts) {
  const Prover *prover = &PROVER_BY_HINTS;
  Digest digest = {0};
  Oracle *oracle = oracle_new(setup->problem->rules, NULL);
  void *shared = prover->shared_new(setup);
  assert_true(oracle && shared);
  const ProverCallbacks callbacks = {note_puzzle, go_on, with_shortcuts ? NULL : ignore_pair,
                                     &digest};
  void *thread = prover->thread_new(shared, oracle, callbacks);
  assert_non_null(thread);
  for (int size = with_shortcuts ? 1 : MINIMUM; size <= MINIMUM; size++)
    run_size(thread, setup->order->count, size);
  prover->thread_free(thread);
  prover->shared_free(shared);
  oracle_free(oracle);
  return digest;
}

static void shortcuts_lose_no_set(void **state) {
  (void)state;
  const minclue_board board = plain_board(BOARD);
  Problem *problem = calloc(1, sizeof *problem);
  Order *order = calloc(1, sizeof *order);
  assert_true(problem && order);
  assert_int_equal(problem_init(problem, &board, options_or_defaults(NULL), NULL), MINCLUE_OK);
  problem->all = true;
  order_init(order, problem);
  const ProverSetup setup = {
      .problem = problem, .order = order, .memory = 256 << 20, .thread_count = 1};
  const Digest expected = find_sets(&setup, false), found = find_sets(&setup, true);
  assert_true(expected.count > 1000);
  assert_int_equal(found.count, expected.count);
  assert_int_equal(found.sum, expected.sum);
  problem_release(problem);
  free(problem);
  free(order);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(shortcuts_lose_no_set)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
