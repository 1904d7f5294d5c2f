/* Trying two picks together. */
#ifndef MINCLUE_PROVE_BY_HINTS_PAIRS_H
#define MINCLUE_PROVE_BY_HINTS_PAIRS_H

#include "prove/by_hints/grower.h"

/* Finds out which pairs make a nogood with the picks of a node that has three or more left, unless
 * there is a symmetry. The calls below are about the node that was last prepared. */
CubeResult pairs_prepare(Grower *grower, int depth);
/* Takes on the last two picks of the child that has just been entered. */
CubeResult pairs_add_child(Grower *grower, int depth);
/* Only after this are all the pairs that were taken on tried. */
CubeResult pairs_finish(Grower *grower, int depth);

#endif
