#include "catalog/fit/givens.h"

/* A bit for each. */
static int shared_coordinates(PackedClue one, PackedClue other) {
  int these[COORDINATE_COUNT], those[COORDINATE_COUNT], shared = 0;
  clue_coordinates(one, these);
  clue_coordinates(other, those);
  for (int coordinate = 0; coordinate < COORDINATE_COUNT; coordinate++)
    shared |= (these[coordinate] == those[coordinate]) << coordinate;
  return shared;
}

/* The more coordinates two givens share, the fewer pairs of clues can stand for them. */
static int constraint_of(const PackedClue *givens, int count, int given) {
  int sum = 0;
  for (int other = 0; other < count; other++)
    sum += 1 << __builtin_popcount((unsigned)shared_coordinates(givens[given], givens[other]));
  return sum;
}

int givens_order(const uint8_t grid[81], PackedClue ordered[81]) {
  PackedClue givens[81];
  int count = 0, constraints[81];
  for (int cell = 0; cell < 81; cell++)
    if (grid[cell])
      givens[count++] = packed_clue(cell, grid[cell] - 1);
  /* The given's own number breaks ties, so that counting the greater ones gives each a place. */
  for (int given = 0; given < count; given++)
    constraints[given] = constraint_of(givens, count, given) * 81 + given;
  for (int given = 0; given < count; given++) {
    int greater = 0;
    for (int other = 0; other < count; other++)
      greater += constraints[other] > constraints[given];
    ordered[greater] = givens[given];
  }
  return count;
}

void givens_compare(const PackedClue *givens, int count, GivenPairs *pairs) {
  pairs->count = count < MATCH_MAX_GIVENS ? count : MATCH_MAX_GIVENS;
  for (int given = 0; given < pairs->count; given++)
    for (int other = 0; other < pairs->count; other++) {
      const int shared = shared_coordinates(givens[given], givens[other]);
      for (int coordinate = 0; coordinate < COORDINATE_COUNT; coordinate++)
        pairs->differs[given][coordinate][other] = shared >> coordinate & 1 ? 0 : UINT32_MAX;
    }
}
