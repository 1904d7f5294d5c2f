/* One run on one board. Workers raise the lower bound and lower the upper one, while the calling
 * thread keeps the clock, the progress reports and the checkpoint. */
#ifndef MINCLUE_SEARCH_RUN_SEARCH_H
#define MINCLUE_SEARCH_RUN_SEARCH_H

#include <pthread.h>

#include "prove/by_hints/grower.h"
#include "search/proof.h"
#include "search/run/fitting.h"
#include "search/run/forecast.h"

/* A worker's two oracles, which outlast the run. */
typedef struct {
  Oracle *prover, *improver;
} Oracles;

typedef struct {
  const minclue_options *options;
  Proof *proof; /* its problem and order are constant; the rest is under `lock` */
  size_t memory;
  int worker_count;
  Oracles *oracles; /* by worker */
  Nursery *nursery; /* NULL when hitting sets do the proving */
  double start;
  Deadline deadline; /* it passes on `halt` too */
  atomic_bool halt;

  pthread_mutex_t judge_lock; /* taken before `lock`, if both are */
  Oracle *judge;

  pthread_mutex_t lock;   /* for what follows */
  pthread_cond_t changed; /* the size, or `halt` */
  minclue_status status;
  minclue_error error;
  minclue_ending ending;
  Fitting fitting;
  Forecast forecast;
  bool hopeless; /* the proof cannot finish in time, so the workers mostly improve */
  double improved_at, seconds_to_prove;
} Search;

/* Works until the proof is done or something stops it; `ending` says which. The search must be
 * zeroed but for the options, proof, memory, workers, oracles, start, deadline and judge. */
minclue_status search_run(Search *search, const minclue_catalog *catalog, minclue_error *error);

/* ---- For workers ---- */

/* Ends the run for all. The first failure is the one reported. The lock must not be held. */
void search_fail(Search *search, minclue_status status, const minclue_error *error);
/* With the lock held: halts the run if nothing is left to do. */
void search_review(Search *search);
/* Has the judge confirm the puzzle's hints, if they are news. False when the run is ending. */
bool search_offer(Search *search, const uint8_t *puzzle);

#endif
