/* One worker's efforts from above: fits into the catalogue, local search and, until there is an
 * answer, the search for a feasible solution. */
#ifndef MINCLUE_SEARCH_RUN_IMPROVER_H
#define MINCLUE_SEARCH_RUN_IMPROVER_H

#include "improve/walker.h"
#include "search/feasibility.h"
#include "search/run/state.h"

/* Starts as zeroes, but for the first three. */
typedef struct {
  Search *search;
  int worker;
  Stopwatch *stopwatch;
  Walker *walkers[2]; /* the thorough walk and, where it suits, the propagation walk */
  int walker_count, turn;
  Walker *refill_walk;                        /* until there is an answer */
  Proposer *proposer;                         /* the first worker's, until there is an answer */
  int64_t walk_work, fit_work, proposer_work; /* rough microseconds, by count */
  int64_t work_at_best; /* all together, when the best answer last got smaller */
  int best_size;        /* of the search, when last seen */
} Improver;

/* The first step that has an answer to start from thins it out. False when the run is ending; any
 * failure has then been reported. */
bool improver_step(Improver *improver);
void improver_finish(Improver *improver);
/* Whether a step may be taken. An exhaustive search has only the first worker's, which find an
 * answer and thin it out. No lock is needed. */
bool improver_has_work(const Improver *improver);

static inline int64_t improver_work(const Improver *improver) {
  return improver->walk_work + improver->fit_work + improver->proposer_work;
}

#endif
