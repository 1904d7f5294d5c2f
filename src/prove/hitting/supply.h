/* Where unavoidable sets come from: small ones are listed in step with the work that the search has
 * done, and others are learnt from the candidates that fail. The work is metered here too. */
#ifndef MINCLUE_PROVE_HITTING_SUPPLY_H
#define MINCLUE_PROVE_HITTING_SUPPLY_H

#include "prove/hitting/hitter.h"
#include "prove/hitting/pool.h"
#include "prove/hitting/trades.h"

typedef struct {
  Oracle *oracle;
  bool oracle_loaded; /* in this task: between tasks the oracle is its owner's */
  Grid grid;
  uint8_t givens[MAX_CELLS], solution[MAX_CELLS];
  Cells open; /* the cells without a given */
  Pool pool;
  int starter_count; /* the pool's first sets depend on the board alone; -1 until they are listed */
  int listed_size;   /* every minimal set up to this size has been listed */
  int listed_count;
  int64_t listing_cost, listing_credit; /* in rough nanoseconds: of the next size, and in hand */

  const HittingCallbacks *callbacks; /* NULL outside a task */
  HittingResult result;              /* HITTING_EXHAUSTED while the task may go on */
  int64_t unreported;                /* rough nanoseconds since the last tick */
  double share_done;
} Supply;

void supply_init(Supply *supply, Oracle *oracle, const uint8_t *givens, const uint8_t *solution,
                 size_t memory);
/* Lists the starters, unless that is done. It takes a few milliseconds at most. */
void supply_start(Supply *supply);

static inline bool supply_stopped(const Supply *supply) {
  return supply->result != HITTING_EXHAUSTED;
}

/* Accounts for the search's work, which may tick, and may add to the pool. */
void supply_spend(Supply *supply, int64_t nanoseconds);

/* True if it has found an unavoidable set without any of `cells`. Otherwise they leave one solution
 * and have been reported, or the task has stopped. */
bool supply_refute(Supply *supply, const uint16_t *cells, int count, Cells *missed);

#endif
