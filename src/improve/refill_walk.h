/* The walk that heads for a first answer, when so many cells are barred that few solutions are
 * feasible. Each puzzle that it reports has a clue in every allowed cell. */
#ifndef MINCLUE_IMPROVE_REFILL_WALK_H
#define MINCLUE_IMPROVE_REFILL_WALK_H

#include "improve/walker.h"

/* The board must have a solution, which must not be fixed, and some cell must be allowed. The walk
 * may step without a puzzle to start from, and starts afresh after each that it reports. It takes
 * none of the setup's memory. NULL when memory runs out. */
Walker *refill_walk_new(const WalkSetup *setup);

#endif
