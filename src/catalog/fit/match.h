/* Laying a board's givens, or all but a few of them, on the clues of a puzzle. */
#ifndef MINCLUE_CATALOG_FIT_MATCH_H
#define MINCLUE_CATALOG_FIT_MATCH_H

#include "catalog/fit/givens.h"
#include "support/processor.h"

typedef struct {
  uint8_t clue_of[MATCH_MAX_GIVENS]; /* by given; meaningless for those left off */
  unsigned left_off;                 /* a bit for each given */
  bool transposed;
} Match;

/* False stops the search. It is also called with NULL now and then, for that answer alone. */
typedef bool MatchVisitor(void *context, const Match *match);

/* Visits each match that leaves at most `slack` givens off. False if it was stopped. */
typedef bool MatchFunction(const GivenPairs *pairs, const SparseBoard *puzzle, int slack,
                           MatchVisitor *visit, void *context);

SIMD_DECLARE(MatchFunction, match_givens);

#endif
