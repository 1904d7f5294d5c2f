#include "prove/by_hints/by_hints.h"

#include "prove/by_hints/node.h"

static bool plan(const ProverSetup *setup, Oracle *oracle) {
  (void)oracle;
  order_init(setup->order, setup->problem);
  return true;
}

static void *shared_new(const ProverSetup *setup) {
  return nursery_new(setup->problem, setup->order, setup->memory, setup->thread_count, setup->simd);
}

static void shared_free(void *shared) { nursery_free(shared); }

static bool fits_in_memory(const void *shared, int size) { return nursery_can_grow(shared, size); }

static void *thread_new(void *shared, Oracle *oracle, ProverCallbacks callbacks) {
  return grower_new(shared, oracle, callbacks);
}

static void thread_free(void *thread) { grower_free(thread); }

static CubeResult run(void *thread, const Cube *cube) { return grower_run(thread, cube); }

static uint64_t node_count(const void *thread) { return ((const Grower *)thread)->node_count; }

static double first_cube_share(const Ledger *ledger) {
  const double share = (double)ledger->size / (ledger->rank_count + 1);
  return ledger->size >= FIRST_PAIRED_SIZE ? share * share : share;
}

/* The growth in the number of sets, less what clashes take away. With the solution fixed, twins
 * cover nearly all of them. */
static double growth(const Problem *problem, const Ledger *ledger, int size) {
  return problem->fixed ? 5 : 0.9 * ledger->rank_count / size;
}

static bool finds_answers_early(const Problem *problem) {
  (void)problem;
  return false;
}

const Prover PROVER_BY_HINTS = {.plan = plan,
                                .shared_new = shared_new,
                                .shared_free = shared_free,
                                .fits_in_memory = fits_in_memory,
                                .thread_new = thread_new,
                                .thread_free = thread_free,
                                .run = run,
                                .restore = order_restore,
                                .node_count = node_count,
                                .share_done = ledger_share_done,
                                .first_cube_share = first_cube_share,
                                .growth = growth,
                                .patience = 10000000,
                                .reach = 1,
                                .finds_answers_early = finds_answers_early,
                                .gives_pairs = true};
