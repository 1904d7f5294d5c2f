/* Laying a board's givens, or all but a few of them, on the clues of a puzzle. */
#ifndef MINCLUE_CATALOG_FIT_MATCH_H
#define MINCLUE_CATALOG_FIT_MATCH_H

#include "rules/sparse.h"
#include "support/processor.h"

/* Only so many givens take part in a match. */
enum { MATCH_MAX_GIVENS = 16 };

/* The coordinates of a clue. */
enum { ROW, BAND, COLUMN, STACK, DIGIT, COORDINATE_COUNT };

static inline void clue_coordinates(PackedClue clue, int coordinates[COORDINATE_COUNT]) {
  coordinates[ROW] = packed_cell(clue) / 9;
  coordinates[BAND] = coordinates[ROW] / 3;
  coordinates[COLUMN] = packed_cell(clue) % 9;
  coordinates[STACK] = coordinates[COLUMN] / 3;
  coordinates[DIGIT] = packed_digit_index(clue);
}

/* All that a transform must keep: what each pair of givens has in common. */
typedef struct {
  /* [given][coordinate][other given]: 0 if the two have this coordinate in common, else all ones.
   */
  _Alignas(64) uint32_t differs[MATCH_MAX_GIVENS][COORDINATE_COUNT][MATCH_MAX_GIVENS];
  int count;
} GivenPairs;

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
