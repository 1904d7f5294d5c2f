/* One thread of a search. */
#ifndef MINCLUE_SEARCH_RUN_WORKER_H
#define MINCLUE_SEARCH_RUN_WORKER_H

#include "prove/hitting/hitter.h"
#include "search/run/improver.h"

typedef struct {
  Search *search;
  int index;
  pthread_t thread;
  Improver improver;
  Grower *grower; /* one of these two */
  Hitter *hitter;
  Pace pace;
  double lent;    /* seconds that the improver had at the last tick */
  int64_t credit; /* work that the improver may do before the proof goes on */
} Worker;

/* The thread's function, for a worker that is zeroed but for `search` and `index`. */
void *worker_main(void *argument);

#endif
