/* Whether any answer exists when some cells may take no clue. That depends on the solution. */
#ifndef MINCLUE_SEARCH_FEASIBILITY_H
#define MINCLUE_SEARCH_FEASIBILITY_H

#include "oracle/oracle.h"
#include "rules/problem.h"

/* Both checks below speak of the grid in `solution`, and their results mean:
 *   PROBE_ONE   it is the only one once all the allowed cells are filled from it;
 *   PROBE_NONE  no solution is, so there is no answer;
 *   PROBE_TWO   the question is still open. */

/* The checks that are quick. `solution` is some solution on entry, the fixed one if there is one,
 * and then the question is never left open. */
Probe feasibility_check(const Problem *problem, Oracle *oracle, const uint8_t *solution);

/* Settles an open question in the end, a little at a time. */
typedef struct Proposer Proposer;

/* The problem is borrowed, and its solution must not be fixed. NULL when memory runs out. */
Proposer *proposer_new(const Problem *problem, const Deadline *deadline);
void proposer_free(Proposer *proposer);
/* Tries at most one more solution, within the oracle's deadline, and adds the rough microseconds
 * that this took to `work`. */
Probe proposer_step(Proposer *proposer, Oracle *oracle, uint8_t *solution, int64_t *work);

#endif
