#include "prove/by_hints/by_hints.h"

#include <math.h>

#include "prove/by_hints/descent.h"
#include "prove/by_hints/grower.h"

static bool plan(const ProverSetup *setup, Oracle *oracle) {
  (void)oracle;
  order_init(setup->order, setup->problem);
  return true;
}

/* The first sets hold the rarest literals, and start with no twins. On sparse 9x9 boards the first
 * tenth of them takes about a sixth of the time, and the first half three fifths. */
static double share_done(const Ledger *ledger) {
  const double sets = ledger_share_done(ledger);
  return ledger->size >= FIRST_PAIRED_SIZE ? pow(sets, 0.75) : sets;
}

static double first_cube_share(const Ledger *ledger) {
  const double share = (double)ledger->size / (ledger->rank_count + 1);
  return ledger->size >= FIRST_PAIRED_SIZE ? pow(share * share, 0.75) : share;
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
                                .shared_new = grower_shared_new,
                                .shared_free = grower_shared_free,
                                .fits_in_memory = grower_shared_fits,
                                .thread_new = grower_new,
                                .thread_free = grower_free,
                                .run = descent_run,
                                .restore = order_restore,
                                .node_count = grower_node_count,
                                .share_done = share_done,
                                .first_cube_share = first_cube_share,
                                .growth = growth,
                                .equal_share_microseconds = 10000000,
                                .in_reach_microseconds = 250000,
                                .reach = 1,
                                .finds_answers_early = finds_answers_early};
