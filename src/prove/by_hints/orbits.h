/* Pruning by the board's own symmetries. */
#ifndef MINCLUE_PROVE_BY_HINTS_ORBITS_H
#define MINCLUE_PROVE_BY_HINTS_ORBITS_H

#include "prove/by_hints/grower.h"

/* Sets the node's orbits. False when memory runs out. */
bool orbits_prepare(Grower *grower, int depth);
/* Removes the ranks that a symmetry of the node maps below `pick`. */
void orbits_restrict(const Grower *grower, const GrowerNode *node, int pick, uint64_t *ranks);

#endif
