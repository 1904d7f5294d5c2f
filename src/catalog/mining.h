/* What the miners of one run share: the catalogue that grows, and the classes met so far. */
#ifndef MINCLUE_CATALOG_MINING_H
#define MINCLUE_CATALOG_MINING_H

#include "oracle/classic/neighbours/neighbours.h"
#include "rules/rules.h"
#include "support/deadline.h"
#include "support/random.h"
#include "support/thread.h"

typedef struct {
  const minclue_options *options;
  const Rules *rules;
  Deadline deadline;
  NeighboursFunction *neighbours;
  LoosenessFunction *looseness;
  /* Parts of the classes met so far. A newer one may displace an older, which only costs time. */
  _Atomic uint32_t *seen;
  size_t seen_count;
  atomic_bool halt;

  pthread_mutex_t lock; /* for all below */
  minclue_catalog *catalog;
  size_t next_new; /* no walk has started from this puzzle or any later one */
  uint64_t found;
  minclue_solution_callback *callback;
  void *context;
  minclue_status status;
  minclue_error *error;
} Mining;

/* A walk starts from a puzzle that none has started from, else from any, else from nothing. */
typedef enum { START_NEW, START_OLD, START_EMPTY } WalkStart;

/* Any thread may call these. */
WalkStart mining_choose_start(Mining *mining, Random *random, SparseBoard *puzzle);
/* Notes the class as seen. It may be wrong either way, though seldom. */
bool mining_seen_before(Mining *mining, uint64_t class);
/* Takes in a 17-clue puzzle with one solution, unless its class is in the catalogue. */
void mining_record(Mining *mining, uint64_t class, const uint8_t *grid);
void mining_halt(Mining *mining, minclue_status status);

#endif
