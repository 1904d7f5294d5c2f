/* A board's givens, made ready to be matched with one puzzle after another. */
#ifndef MINCLUE_CATALOG_FIT_GIVENS_H
#define MINCLUE_CATALOG_FIT_GIVENS_H

#include "rules/sparse.h"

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

/* Lists the givens, the most constraining first, and returns their number. */
int givens_order(const uint8_t grid[81], PackedClue ordered[81]);
void givens_compare(const PackedClue *givens, int count, GivenPairs *pairs);

#endif
