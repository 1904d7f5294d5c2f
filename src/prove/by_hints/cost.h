/* What ruling out a size by hints would cost, in rough probes. It depends on the problem and
 * the kind of oracle alone. */
#ifndef MINCLUE_PROVE_BY_HINTS_COST_H
#define MINCLUE_PROVE_BY_HINTS_COST_H

#include "oracle/oracle.h"
#include "rules/problem.h"

/* More than by_hints_cost gives, without any work. */
double by_hints_most_cost(const Problem *problem, int size);
/* From a sample of hint sets. The board has `symmetry_count` symmetries that may prune them. */
double by_hints_cost(const Problem *problem, Oracle *oracle, int size, double symmetry_count);

#endif
