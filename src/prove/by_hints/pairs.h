/* The pair kernel, which tries the last two picks together. */
#ifndef MINCLUE_PROVE_BY_HINTS_PAIRS_H
#define MINCLUE_PROVE_BY_HINTS_PAIRS_H

#include "prove/by_hints/grower.h"

/* Tries the pairs of allowed ranks at a node. Those that make a nogood with the picks go to the
 * grower's `new_nogoods`, and to the matrix `learnt` unless that is NULL. */
typedef CubeResult PairsTry(Grower *grower, int depth, uint64_t *learnt);
SIMD_DECLARE(PairsTry, pairs_try);

#endif
