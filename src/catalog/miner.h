/* One thread's search for 17-clue puzzles. */
#ifndef MINCLUE_CATALOG_MINER_H
#define MINCLUE_CATALOG_MINER_H

#include "catalog/mining.h"
#include "oracle/oracle.h"

enum { GENERATION_SIZE = 96 };

typedef struct {
  SparseBoard members[GENERATION_SIZE]; /* all with the same number of clues */
  int count;
  int offered; /* the members are a fair sample of this many */
} Generation;

typedef struct {
  Mining *mining;
  pthread_t thread;
  Oracle *oracle;
  Random random;
  Generation next;
} Miner;

/* Walks until the run halts or its deadline passes. The context is a Miner. */
void *miner_run(void *context);

#endif
