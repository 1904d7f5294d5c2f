/* Finds cores: givens that cannot all hold. It tries some of them at a time, as PicoSAT assumptions
 * over the rules of the empty board. */
#ifndef MINCLUE_EXPLAIN_CORE_FINDER_H
#define MINCLUE_EXPLAIN_CORE_FINDER_H

#include "oracle/sat/encoding.h"

enum { UNLIMITED_GUESSES = -1, FEW_GUESSES = 200 };

/* Literals for the solver to assume. A given is its variable. */
typedef struct {
  int items[2 * MAX_CELLS];
  int count;
} Assumptions;

typedef struct {
  const Deadline *deadline;
  SatSolver *solver;
  Assumptions givens;
  /* The fewest givens that any model so far has broken; none until there is a model. */
  Assumptions broken;
  Encoding encoding;
} CoreFinder;

/* NULL when memory runs out. */
CoreFinder *core_finder_new(const Rules *rules, const uint8_t *givens, const Deadline *deadline);
void core_finder_free(CoreFinder *finder);
/* On SAT_UNSATISFIABLE, `core` gets those of the assumptions, in order, that were needed. It may be
 * the same list. SAT_STOPPED may also mean that the guesses ran out. */
SatResult core_finder_run(CoreFinder *finder, const Assumptions *assumptions, int guesses,
                          Assumptions *core);
/* Takes spare members out of a core: all of them, if the guesses for each try are unlimited. */
minclue_status core_finder_shrink(CoreFinder *finder, Assumptions *core, int guesses);
/* Makes `broken`, which must not be empty, a smallest such set, and raises the bound on its size.
 */
minclue_status core_finder_fewest_removals(CoreFinder *finder, int *lower_bound);

static inline void assumptions_add(Assumptions *assumptions, int literal) {
  assumptions->items[assumptions->count++] = literal;
}
/* -1 when it is not there. */
int assumptions_find(const Assumptions *assumptions, int literal);
void assumptions_drop(Assumptions *assumptions, int index);

static inline minclue_status sat_status(SatResult result) {
  if (result == SAT_STOPPED)
    return MINCLUE_STOPPED;
  return result == SAT_NO_MEMORY ? MINCLUE_NO_MEMORY : MINCLUE_OK;
}

#endif
