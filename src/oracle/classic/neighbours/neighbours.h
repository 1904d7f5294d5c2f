/* The puzzles next to a puzzle: one clue swapped, or two swapped for one. */
#ifndef MINCLUE_ORACLE_CLASSIC_NEIGHBOURS_NEIGHBOURS_H
#define MINCLUE_ORACLE_CLASSIC_NEIGHBOURS_NEIGHBOURS_H

#include "rules/sparse.h"
#include "support/processor.h"

typedef struct {
  SparseBoard puzzle;
  uint32_t kept; /* a bit for each clue that must stay */
  int goal;      /* the number of clues that the caller is after */
} Neighbourhood;

/* Gets a board that propagation solves or, if it has no more clues than the goal, nearly solves.
 * The clues keep their order, and a new one comes last. */
typedef void NeighbourVisitor(void *context, const SparseBoard *clues);

typedef void NeighboursFunction(const Neighbourhood *around, NeighbourVisitor *visit,
                                void *context);

/* How much propagation leaves open when one clue is taken away: the candidate digits of all 54
 * triads, counted. */
typedef struct {
  int mean, least; /* over the clues from `first` on, but for the last */
  int last;
} Looseness;

typedef Looseness LoosenessFunction(const SparseBoard *puzzle, int first);

SIMD_DECLARE(NeighboursFunction, neighbours_visit);
SIMD_DECLARE(LoosenessFunction, neighbours_looseness);

#endif
