/* Finding a solution that the allowed cells can pin down, when some cells may take no clue. */
#ifndef MINCLUE_SEARCH_FEASIBILITY_H
#define MINCLUE_SEARCH_FEASIBILITY_H

#include "oracle/oracle.h"
#include "rules/problem.h"

/* `solution` is some solution on entry, the fixed one if there is one. PROBE_ONE says that it is
 * now one that is unique once all the allowed cells are filled; PROBE_NONE, that there is none. */
Probe pin_solution(const Problem *problem, Oracle *judge, uint8_t *solution);

#endif
