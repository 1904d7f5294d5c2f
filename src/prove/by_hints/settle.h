/* Putting suspects to the oracle. */
#ifndef MINCLUE_PROVE_BY_HINTS_SETTLE_H
#define MINCLUE_PROVE_BY_HINTS_SETTLE_H

#include "prove/by_hints/grower.h"

/* Finds a twin for each of the grower's suspects, or notes it as a nogood, or reports it as an
 * answer. The list is used up, and the picks from `depth` on are overwritten. */
CubeResult settle_suspects(Grower *grower, int depth);

#endif
