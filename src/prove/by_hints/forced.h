/* Picks that the gaps of the board force. */
#ifndef MINCLUE_PROVE_BY_HINTS_FORCED_H
#define MINCLUE_PROVE_BY_HINTS_FORCED_H

#include "prove/by_hints/grower.h"

/* Sets the node's gaps, and narrows its allowed ranks. False if the picks left are too few. */
bool forced_restrict(Grower *grower, int depth);
/* Removes the suspects, each of three ranks, that leave one of the node's gaps open. */
void forced_drop_suspects(Grower *grower, int depth);

#endif
