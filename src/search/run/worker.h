/* One thread's share of a run. */
#ifndef MINCLUE_SEARCH_RUN_WORKER_H
#define MINCLUE_SEARCH_RUN_WORKER_H

#include "search/run/improver.h"

typedef struct {
  Search *search;
  int index;
  pthread_t thread;
  Improver improver;
  const Prover *prover; /* of its last cube, or NULL */
  void *proving;        /* that prover's state for this thread */
  Pace pace;
  Stopwatch stopwatch;
  double lent;    /* seconds that the improver had at the last tick */
  int64_t credit; /* work that the improver may do before the proof goes on */
} Worker;

/* Works until the run is ending. The worker must be zeroed but for `search` and `index`. */
void *worker_main(void *argument);

#endif
