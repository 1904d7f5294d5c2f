/* Random complete grids under any rules. Each owes nothing to the ones before it. */
#ifndef MINCLUE_MAKE_GENERATE_FILLER_H
#define MINCLUE_MAKE_GENERATE_FILLER_H

#include "oracle/general/backtracker.h"
#include "oracle/oracle.h"

typedef struct {
  Propagator propagator;
  Backtracker backtracker;
  uint8_t givens[MAX_CELLS]; /* what every grid may be taken to have, but for its digits' names */
  uint32_t *start;           /* their position */
  bool alive;                /* propagation has met no contradiction there */
} Filler;

/* The filler must be all zeroes, and borrows the rules. False when memory runs out; release it
 * either way. */
bool filler_init(Filler *filler, const Rules *rules, minclue_simd simd);
void filler_release(Filler *filler);
/* PROBE_ONE with a grid, PROBE_NONE if the rules allow none, or a failure. */
Probe filler_fill(Filler *filler, Random *random, const Deadline *deadline, uint8_t *grid);

#endif
