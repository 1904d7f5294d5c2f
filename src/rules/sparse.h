/* A sparse classic board as a list of its clues. */
#ifndef MINCLUE_RULES_SPARSE_H
#define MINCLUE_RULES_SPARSE_H

#include "minclue.h"

/* With the count, these fill a cache line. */
enum { SPARSE_MAX_CLUES = 31 };

/* cell * 16 + digit - 1, so that sorting clues sorts their cells. */
typedef uint16_t PackedClue;

typedef struct {
  uint16_t count;
  PackedClue items[SPARSE_MAX_CLUES];
} SparseBoard;

static inline PackedClue packed_clue(int cell, int digit_index) {
  return (PackedClue)(cell << 4 | digit_index);
}
static inline int packed_cell(PackedClue clue) { return clue >> 4; }
static inline int packed_digit_index(PackedClue clue) { return clue & 15; }

/* The grid must have at most SPARSE_MAX_CLUES clues. */
SparseBoard sparse_from_grid(const uint8_t grid[81]);
void sparse_to_grid(const SparseBoard *clues, uint8_t grid[81]);

#endif
