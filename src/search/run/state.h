/* What the workers of one run share, and how they hand in hint sets and failures. */
#ifndef MINCLUE_SEARCH_RUN_STATE_H
#define MINCLUE_SEARCH_RUN_STATE_H

#include <dirent.h>
#include <pthread.h>

#include "search/judge.h"
#include "search/run/fitting.h"
#include "search/run/forecast.h"
#include "support/owned_file.h"
#include "support/statistics.h"

/* How often the run's clock, progress and checkpoint are seen to. */
#define POLL_SECONDS 0.05

/* A worker's two oracles, which outlast the run. */
typedef struct {
  Oracle *proving, *improving;
} Oracles;

/* Of the method for the ledger's size. No cube is handed out until it is made. */
typedef enum { CHOICE_MADE, CHOICE_DUE, CHOICE_UNDER_WAY } ChoiceState;

/* A shard's reading of its folder, which one worker at a time does. */
typedef struct {
  double due;  /* when to look next; infinite while a worker is at it */
  DIR *folder; /* that worker's; NULL between two passes */
} Siblings;

typedef struct {
  const minclue_options *options;
  Proof *proof; /* workers never change its problem, method or order; the rest is under `lock` */
  OwnedFile *checkpoint; /* or NULL */
  size_t memory;
  int worker_count;
  Oracles *oracles; /* by worker */
  ProverSetup setup;
  double start;
  Deadline deadline; /* it passes on `halt` too */
  atomic_bool halt;

  pthread_mutex_t judge_lock; /* taken before `lock`, if both are */
  Oracle *judge;
  Deputy *deputies; /* by worker, in its place; or NULL */

  pthread_mutex_t lock;   /* for what follows; no deadline may be polled while it is held */
  pthread_cond_t changed; /* the size, the choice, or `halt` */
  minclue_status status;
  minclue_error error;
  minclue_ending ending;
  ChoiceState choice;
  void *shared; /* the prover's */
  Fitting fitting;
  Forecast forecast;
  Siblings siblings;
  bool hopeless;        /* the proof cannot finish in time, so the workers mostly improve */
  bool short_of_memory; /* the prover cannot start on the ledger's size */
  double improved_at, seconds_to_prove;
  minclue_statistics statistics; /* of the workers that have ended */
} Search;

/* With the lock held: ends the run for all. The first reason stands. */
void search_halt(Search *search, minclue_ending ending);
/* With the lock held: halts the run if nothing is left to do. */
void search_review(Search *search);
/* With the lock held: the ledger has just begun a size, or resumed one. */
void search_start_size(Search *search);
/* The choice of method for the ledger's size. */
Choice search_choice(const Search *search);
/* With the lock held: whether the prover has the memory for the ledger's size. */
bool search_can_prove(const Search *search);
/* Ends the run for all. The first failure is the one reported. The lock must not be held. */
void search_fail(Search *search, minclue_status status, const minclue_error *error);
/* Ends the run, because no solution is feasible. The lock must not be held. */
void search_report_impossible(Search *search);
/* Keeps a set that PicoSAT has confirmed, if it is news. False if that fails the run. The lock must
 * not be held. */
bool search_keep(Search *search, const Literal *set, int size, const uint8_t *solution);
/* Has the judge confirm the puzzle's hints, if they are news. False when the run is ending. It
 * polls the deadline, since millions of sets can come between two ticks. */
bool search_offer(Search *search, int worker, Stopwatch *stopwatch, const uint8_t *puzzle);

#endif
