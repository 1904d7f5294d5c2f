/* The unavoidable sets of the solution in hand, and how more are had. */
#ifndef MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_SETS_H
#define MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_SETS_H

#include "prove/by_solutions/refute/state.h"

/* Keeps a set, unless a mate hits it. When there is no room, it takes that of an earlier one.
 * Returns its items, which last until the next set is added; or NULL. */
const uint64_t *sets_add(Refuter *refuter, const uint64_t *places);

typedef enum { PICKS_MISS_A_SET, PICKS_ARE_REPORTED, PICKS_STOPPED } PicksVerdict;

/* Tests the first `count` picks. If they miss an unavoidable set, `items` gets its items. */
PicksVerdict sets_test_picks(Refuter *refuter, int count, uint64_t *items);

#endif
