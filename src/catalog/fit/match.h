/* Laying a board's givens, or all but a few of them, on the clues of a puzzle. */
#ifndef MINCLUE_CATALOG_FIT_MATCH_H
#define MINCLUE_CATALOG_FIT_MATCH_H

#include "rules/clues.h"
#include "support/processor.h"

enum { PATTERN_SIZE = 16 };
enum { ROW, BAND, COLUMN, STACK, DIGIT, TRAIT_COUNT };

static inline void clue_traits(Clue clue, int traits[TRAIT_COUNT]) {
  traits[ROW] = clue_place(clue) / 9;
  traits[BAND] = traits[ROW] / 3;
  traits[COLUMN] = clue_place(clue) % 9;
  traits[STACK] = traits[COLUMN] / 3;
  traits[DIGIT] = clue_digit_index(clue);
}

typedef struct {
  /* [given][trait][other given]: 0 if the two have this trait in common, else all ones. */
  _Alignas(64) uint32_t differs[PATTERN_SIZE][TRAIT_COUNT][PATTERN_SIZE];
  int count;
} Pattern;

typedef struct {
  uint8_t clue_of[PATTERN_SIZE]; /* by given; meaningless for those left off */
  unsigned left_off;             /* a bit for each given */
  bool transposed;
} Match;

/* False stops the search. It is also called with NULL now and then, for that answer alone. */
typedef bool MatchVisitor(void *context, const Match *match);

/* Visits each match that leaves at most `slack` givens off. False if it was stopped. */
typedef bool MatchFunction(const Pattern *pattern, const Clues *puzzle, int slack,
                           MatchVisitor *visit, void *context);

SIMD_DECLARE(MatchFunction, match_pattern);

#endif
