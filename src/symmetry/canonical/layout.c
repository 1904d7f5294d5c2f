#include "symmetry/canonical/layout.h"

#include <string.h>

/* By three bits of a row: the columns of their clues, a byte each; their number; and the bits in
 * reverse. Taking three at a time spares a branch for each clue. */
static const uint32_t COLUMNS[8] = {0, 0x02, 0x01, 0x0201, 0x00, 0x0200, 0x0100, 0x020100};
static const uint8_t COUNTS[8] = {0, 1, 1, 2, 1, 2, 2, 3}, REVERSED[8] = {0, 4, 2, 6, 1, 5, 3, 7};

static void list_clues(Layout *layout, const unsigned *rows) {
  const int side = layout->shape.side;
  size_t count = 0;
  for (int row = 0; row < side; row++) {
    layout->row_starts[row] = (uint8_t)count;
    const unsigned nine = rows[row] << (CANONICAL_MAX_SIDE - side);
    for (int column = 0; column < CANONICAL_MAX_SIDE; column += 3) {
      const unsigned three = nine >> (6 - column) & 7;
      const uint32_t clues = COLUMNS[three] + 0x010101 * (uint32_t)(16 * row + column);
      memcpy(&layout->clues[count], &clues, sizeof clues);
      count += COUNTS[three];
    }
  }
  layout->row_starts[side] = (uint8_t)count;
  layout->clue_count = (int)count;
}

/* From a row's order of bits to one in which the first column is the lowest. */
static unsigned by_column(unsigned bits, int side) {
  const unsigned nine = bits << (CANONICAL_MAX_SIDE - side);
  return (unsigned)(REVERSED[nine >> 6 & 7] | REVERSED[nine >> 3 & 7] << 3 |
                    REVERSED[nine & 7] << 6);
}

/* The first lines of the chutes (bands or stacks) that have some line `filled` and none `changed`.
 */
static unsigned alike_chutes(unsigned filled, unsigned changed, int side, int size) {
  unsigned alike = 0;
  for (int first = size; first < side; first += size) {
    const unsigned lines = ((1U << size) - 1) << first;
    alike |= (unsigned)((filled & lines) != 0 && !(changed & lines)) << first;
  }
  return alike;
}

static unsigned first_lines(int side, int size) {
  unsigned lines = 0;
  for (int first = 0; first < side; first += size)
    lines |= 1U << first;
  return lines;
}

static void find_alike_rows(Layout *layout, const unsigned *rows) {
  const int side = layout->shape.side, size = layout->shape.band_size;
  unsigned filled = 0, changed = first_lines(side, size), bands_changed = 0;
  for (int row = 1; row < side; row++) {
    filled |= (unsigned)(rows[row] != 0) << row;
    changed |= (unsigned)(rows[row] != rows[row - 1]) << row;
  }
  for (int row = size; row < side; row++)
    bands_changed |= (unsigned)(rows[row] != rows[row - size]) << row;
  layout->alike_rows = filled & ~changed;
  layout->alike_bands = alike_chutes(filled, bands_changed, side, size);
}

static void find_alike_columns(Layout *layout, const unsigned *rows) {
  const int side = layout->shape.side, size = layout->shape.stack_size;
  unsigned filled = 0, changed = 0, stacks_changed = 0;
  for (int row = 0; row < side; row++) {
    filled |= rows[row];
    changed |= rows[row] ^ rows[row] >> 1;
    stacks_changed |= rows[row] ^ rows[row] >> size;
  }
  layout->alike_columns = by_column(filled & ~changed, side) & ~first_lines(side, size);
  layout->alike_stacks =
      alike_chutes(by_column(filled, side), by_column(stacks_changed, side), side, size);
}

void layout_init(Layout *layout, Shape shape, const unsigned *rows) {
  layout->shape = shape;
  list_clues(layout, rows);
  find_alike_rows(layout, rows);
  find_alike_columns(layout, rows);
}
