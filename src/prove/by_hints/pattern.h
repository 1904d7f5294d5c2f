/* Picking whole groups of cells, under a symmetry of the clue pattern. */
#ifndef MINCLUE_PROVE_BY_HINTS_PATTERN_H
#define MINCLUE_PROVE_BY_HINTS_PATTERN_H

#include "prove/by_hints/grower.h"

/* Keeps the ranks that may follow `last` (NO_RANK at the root) when `left` picks remain. */
void pattern_restrict(const Grower *grower, int last, int left, uint64_t *ranks);

#endif
