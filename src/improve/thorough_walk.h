/* The walk that finds every swap, by asking the oracle. It suits every problem. */
#ifndef MINCLUE_IMPROVE_THOROUGH_WALK_H
#define MINCLUE_IMPROVE_THOROUGH_WALK_H

#include "improve/walker.h"

/* NULL when memory runs out. */
Walker *thorough_walk_new(const WalkSetup *setup);

#endif
