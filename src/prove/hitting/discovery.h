/* Where unavoidable sets come from: small ones are listed in step with the work that the search has
 * done, and others are learnt from the candidates that fail. */
#ifndef MINCLUE_PROVE_HITTING_DISCOVERY_H
#define MINCLUE_PROVE_HITTING_DISCOVERY_H

#include "prove/hitting/pool.h"
#include "prove/hitting/trades.h"
#include "prove/meter.h"

typedef struct {
  Meter *meter; /* borrowed, like the oracle */
  Oracle *oracle;
  bool oracle_loaded; /* in this cube: between cubes the oracle is its owner's */
  TradeGrid grid;
  uint8_t givens[MAX_CELLS], solution[MAX_CELLS];
  CellSet open; /* the cells without a given */
  SetPool pool;
  /* The initial sets lead the pool, and depend on the board alone. -1 until they are listed. */
  int initial_count;
  int listed_size; /* every minimal set up to this size has been listed */
  int listed_count;
  int64_t listing_cost, listing_credit; /* in rough nanoseconds: of the next size, and in hand */
} Discovery;

void discovery_init(Discovery *discovery, Meter *meter, Oracle *oracle, const uint8_t *givens,
                    const uint8_t *solution, size_t memory);
/* Lists the initial sets, unless that is done. It takes a few milliseconds at most. */
void discovery_start(Discovery *discovery);

/* Accounts for the search's work, which may tick, and may add to the pool. */
void discovery_spend(Discovery *discovery, int64_t nanoseconds);

/* True if it has found an unavoidable set without any of `cells`. Otherwise they leave one solution
 * and have been reported, or the cube has stopped. */
bool discovery_refute(Discovery *discovery, const uint16_t *cells, int count, CellSet *missed);

#endif
