/* One worker's efforts from above: fits into the catalogue, and local search. */
#ifndef MINCLUE_SEARCH_RUN_IMPROVER_H
#define MINCLUE_SEARCH_RUN_IMPROVER_H

#include "improve/walker.h"
#include "search/run/state.h"

/* Starts as zeroes, but for the first three. */
typedef struct {
  Search *search;
  int worker;
  Stopwatch *stopwatch;
  Walker *walkers[2]; /* the thorough walk and, where it suits, the propagation walk */
  int walker_count, turn;
  int64_t walk_work, fit_work; /* rough microseconds, by count */
  int64_t work_at_best;        /* both together, when the best answer last got smaller */
  int best_size;               /* of the search, when last seen */
} Improver;

/* The first step thins out the best answer. False when the run is ending; any failure has then been
 * reported. */
bool improver_step(Improver *improver);
void improver_finish(Improver *improver);

static inline int64_t improver_work(const Improver *improver) {
  return improver->walk_work + improver->fit_work;
}

#endif
