/* A short cut for certificates whose pairs come solution by solution, as those of many hints do.
 *
 * Once its solution is fixed, minimal.cnf asks for a few cells that hold a difference of every
 * pair. That is a pigeonhole problem, slow for a SAT solver and quick for plain search. So the
 * formula is refuted if search finds no such cells for any first grid, and PicoSAT no other
 * solution. */
#ifndef MINCLUE_CERTIFICATE_CASES_H
#define MINCLUE_CERTIFICATE_CASES_H

#include "certificate/evidence.h"
#include "cnf/solver.h"

/* A case is a run of pairs with one first grid. SAT_SATISFIABLE says only that the short cut fails.
 */
SatResult cases_refute(const Evidence *evidence, const Deadline *deadline);

#endif
