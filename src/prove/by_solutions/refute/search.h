/* The search for the hitting sets of the solution in hand. */
#ifndef MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_SEARCH_H
#define MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_SEARCH_H

#include "prove/by_solutions/refute/state.h"

/* As refuter_search. */
typedef bool SearchPicks(Refuter *refuter, int budget);
SIMD_DECLARE(SearchPicks, search_picks);

#endif
