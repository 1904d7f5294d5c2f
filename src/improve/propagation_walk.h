/* A walk for sparse classic boards. It tries all of a puzzle's swaps at once, by propagation alone.
 * That covers ground several times as fast as the thorough walk, but misses puzzles that need a
 * guess, so it runs beside that walk and not instead of it. */
#ifndef MINCLUE_IMPROVE_PROPAGATION_WALK_H
#define MINCLUE_IMPROVE_PROPAGATION_WALK_H

#include "improve/walker.h"

bool propagation_walk_suits(const Problem *problem, const minclue_options *options);
/* NULL when memory runs out. */
Walker *propagation_walk_new(const WalkSetup *setup, minclue_simd simd);

#endif
