/* The unavoidable sets that can be read off a grid: cells in which two digits can be swapped, or
 * two rows of a band, or two columns of a stack. Units must be all the rules. */
#ifndef MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_CYCLES_H
#define MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_CYCLES_H

#include "prove/by_solutions/refute/state.h"

/* Adds those that hold a `changed` place. The others are inherited. */
typedef void CyclesList(Refuter *refuter);
SIMD_DECLARE(CyclesList, cycles_list);

#endif
