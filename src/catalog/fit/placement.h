/* Symmetries of the grid that carry a board into a puzzle, built up cell by cell. Transposing is
 * left to the caller, who tries the board both ways. */
#ifndef MINCLUE_CATALOG_FIT_PLACEMENT_H
#define MINCLUE_CATALOG_FIT_PLACEMENT_H

#include "rules/sparse.h"

/* A one-to-one map of nine rows, columns or digits, perhaps in part. */
typedef struct {
  uint16_t images[9]; /* one bit, or 0 while undecided */
  uint16_t used;      /* their union */
} Mapping;

/* From the board to the puzzle. */
typedef struct {
  Mapping rows, columns, digits;
} Placement;

static inline void mapping_set(Mapping *mapping, int from, int to) {
  mapping->images[from] = (uint16_t)(1 << to);
  mapping->used |= mapping->images[from];
}

static inline int mapping_get(const Mapping *mapping, int from) {
  return __builtin_ctz(mapping->images[from]);
}

static inline void placement_set(Placement *placement, PackedClue from, PackedClue to) {
  mapping_set(&placement->rows, packed_cell(from) / 9, packed_cell(to) / 9);
  mapping_set(&placement->columns, packed_cell(from) % 9, packed_cell(to) % 9);
  mapping_set(&placement->digits, packed_digit_index(from), packed_digit_index(to));
}

/* A bit for each image that a digit, or a row or column within its band, can still take. */
unsigned mapping_digit_choices(const Mapping *digits, int digit);
unsigned mapping_line_choices(const Mapping *lines, int line);

/* Decides all that is undecided, so that no clue of the puzzle falls on a forbidden cell of the
 * board (by row, a bit for each column). False if that cannot be done. */
bool placement_complete(Placement *placement, const SparseBoard *puzzle,
                        const uint16_t forbidden[9]);
/* Carries the puzzle's clues back through a complete placement, and writes them into `grid`. */
void placement_pull_back(const Placement *placement, const SparseBoard *puzzle, uint8_t grid[81]);

/* The six orders of three things. */
extern const uint8_t ORDERS_OF_THREE[6][3];

#endif
