#include "tests/support/proving.h"

#include "tests/support/testing.h"

static bool go_on(void *context, int microseconds, double share_done) {
  (void)context;
  assert_true(microseconds > 0);
  assert_true(share_done >= 0 && share_done < 1.001);
  return true;
}

static bool ignore_pair(void *context, const uint8_t *first, const uint8_t *second) {
  (void)context, (void)first, (void)second;
  return true;
}

uint64_t prove_sizes(const Proving *proving, const Problem *problem, Order *order, int last_size) {
  const Prover *prover = proving->prover;
  const ProverSetup setup = {problem, order, 256 << 20, 1, proving->simd, NULL};
  Oracle *oracle = oracle_new(problem->rules, NULL);
  assert_true(oracle && prover->plan(&setup, oracle));
  void *shared = prover_shared_new(prover, &setup);
  assert_non_null(shared);
  const ProverCallbacks callbacks = {proving->found, go_on,
                                     proving->wants_pairs ? ignore_pair : NULL, proving->context};
  void *thread = prover->thread_new(shared, oracle, callbacks);
  assert_non_null(thread);

  Ledger ledger = {.rank_count = order->count, .shard_count = 1};
  for (int size = 1; size <= last_size; size++) {
    ledger_start_size(&ledger, size);
    for (Cube cube = {0}; ledger_claim(&ledger, 0, &cube);) {
      const CubeResult result = prover->run(thread, &cube);
      assert_true(result == CUBE_DONE || result == CUBE_SIBLINGS_DONE);
      ledger_finish(&ledger, 0, result == CUBE_SIBLINGS_DONE);
    }
    assert_true(ledger_size_is_done(&ledger));
  }
  const uint64_t nodes = prover->node_count(thread);
  prover->thread_free(thread);
  prover_shared_free(prover, shared);
  oracle_free(oracle);
  return nodes;
}
