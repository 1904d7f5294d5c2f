/* Whether any answer exists when some cells may take no clue. That depends on the solution. */
#ifndef MINCLUE_SEARCH_FEASIBILITY_H
#define MINCLUE_SEARCH_FEASIBILITY_H

#include "oracle/oracle.h"
#include "rules/problem.h"

/* `solution` is some solution on entry, the fixed one if there is one. PROBE_ONE says that it is
 * now one that is unique once all the allowed cells are filled; PROBE_NONE, that there is none. */
Probe feasible_solution(const Problem *problem, Oracle *judge, uint8_t *solution);

#endif
