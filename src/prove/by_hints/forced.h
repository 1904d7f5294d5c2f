/* Picks that the gaps of the board force. */
#ifndef MINCLUE_PROVE_BY_HINTS_FORCED_H
#define MINCLUE_PROVE_BY_HINTS_FORCED_H

#include "prove/by_hints/grower.h"

/* Narrows the node's allowed ranks. False if the picks left are too few. */
bool forced_restrict(Grower *grower, int depth);

#endif
