/* Where the clues of a least pattern are, and which swaps keep it.
 *
 * Two rows of a band are `alike` if their clues are in the same places, and so are two columns of a
 * stack, two bands or two stacks. In a least pattern all these are sorted, and so are neighbours.
 */
#ifndef MINCLUE_SYMMETRY_CANONICAL_LAYOUT_H
#define MINCLUE_SYMMETRY_CANONICAL_LAYOUT_H

#include <stdbool.h>
#include <stdint.h>

#include "symmetry/canonical/size.h"

typedef struct {
  int side, band_size, stack_size;
} Shape;

/* The image's cell at (row, column) is the grid's cell rows[row] + columns[column]. */
typedef struct {
  uint8_t rows[CANONICAL_MAX_SIDE], columns[CANONICAL_MAX_SIDE];
} Arrangement;

typedef struct {
  Shape shape;
  int clue_count;
  uint8_t clues[CANONICAL_MAX_CELLS + 3];     /* in reading order: 16 * row + column */
  uint8_t row_starts[CANONICAL_MAX_SIDE + 1]; /* by row, the index of its first clue */
  /* A bit for each line that is alike with the one before, or that starts a band or a stack which
   * is. Empty ones are left out, since swapping them changes nothing. */
  unsigned alike_rows, alike_bands, alike_columns, alike_stacks;
} Layout;

/* Each row is a number of `side` bits, with the first column in the highest. */
void layout_init(Layout *layout, Shape shape, const unsigned *rows);

static inline int layout_row(const Layout *layout, int clue) { return layout->clues[clue] >> 4; }
static inline int layout_column(const Layout *layout, int clue) { return layout->clues[clue] & 15; }

#endif
