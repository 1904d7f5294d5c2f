/* The solution of a classic puzzle, for callers that have no use for an oracle of their own. */
#ifndef MINCLUE_ORACLE_CLASSIC_SOLVE_H
#define MINCLUE_ORACLE_CLASSIC_SOLVE_H

#include "rules/sparse.h"
#include "support/processor.h"

/* The puzzle must have a solution, which then no backtracker takes long to find. Allocates nothing.
 */
void classic_solve(const SparseBoard *puzzle, SimdLevel level, uint8_t solution[81]);

#endif
