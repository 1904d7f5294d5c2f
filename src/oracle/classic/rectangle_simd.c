/* One side of such a rectangle joins a cell to its neighbour: the next cell down in its box, or the
 * next to the right, wrapping around. Each cell gets a byte with its own digit and its neighbour's,
 * and another with the two reversed. A rectangle is then a byte of the first kind that equals one
 * of the second, further along the same row or column. */
#include "oracle/classic/rectangle.h"

#include "support/vector.h"

/* Arrays by cell have a margin on both sides, so that a vector may start at any neighbour. */
enum {
  CELL_VECTORS = (81 + VECTOR8_LANES - 1) / VECTOR8_LANES,
  MARGIN = 64,
  PADDED_CELLS = MARGIN + 128 + MARGIN,
  FIXED = 0xFF
};

#define NINE_TIMES(...)                                                                            \
  __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__,       \
      __VA_ARGS__, __VA_ARGS__
static const uint8_t COLUMN_OF[128] = {NINE_TIMES(0, 1, 2, 3, 4, 5, 6, 7, 8)};
/* By cell: all ones where the step to the neighbour wraps around. */
static const uint8_t ENDS_ROW_OF_BOX[128] = {NINE_TIMES(0, 0, 255, 0, 0, 255, 0, 0, 255)};
#define BAND_OF_ROWS NINE_TIMES(0, 0), NINE_TIMES(255)
static const uint8_t ENDS_COLUMN_OF_BOX[128] = {BAND_OF_ROWS, BAND_OF_ROWS, BAND_OF_ROWS};

/* Writes the digits, and then the same with FIXED in the fixed cells. Both run past cell 80. */
VECTOR_INLINE void write_cells(const uint32_t *solved, const uint32_t *fixed, uint8_t *digits,
                               uint8_t *movable) {
  for (int band = 0; band < 3; band++) {
    /* For each bit of a digit, the cells whose digit has it. */
    uint32_t planes[4] = {0};
#pragma GCC unroll 9
    for (int digit = 1; digit <= 9; digit++)
#pragma GCC unroll 4
      for (int bit = 0; bit < 4; bit++)
        planes[bit] |= digit >> bit & 1 ? solved[4 * (digit - 1) + band] : 0;
    for (int start = 0; start < 27; start += VECTOR8_LANES) {
      Vector8 cells = {0};
#pragma GCC unroll 4
      for (int bit = 0; bit < 4; bit++)
        cells |= vector8_from_bits(planes[bit] >> start) & (uint8_t)(1 << bit);
      vector8_store(digits + 27 * band + start, cells);
      vector8_store(movable + 27 * band + start, cells | vector8_from_bits(fixed[band] >> start));
    }
  }
}

/* Multiplies by 16. A fixed cell gives 0xF0. */
VECTOR_INLINE Vector8 high_half(Vector8 digits) { return (Vector8)((Vector64)digits << 4) & 0xF0; }

/* Returns the cell of one side of a rectangle whose sides lie apart this way, and sets that of the
 * other; or returns -1. A side with a fixed cell has 0xF in
 * half of its byte and 0 for its reverse, so it matches nothing. */
VECTOR_INLINE int find_corner(const uint8_t *movable, bool along_rows, int *opposite) {
  const int step = along_rows ? 9 : 1, stride = along_rows ? 1 : 9;
  const uint8_t *wraps = along_rows ? ENDS_COLUMN_OF_BOX : ENDS_ROW_OF_BOX;
  _Alignas(64) uint8_t sides[CELL_VECTORS * VECTOR8_LANES], reverses[256] = {0};
  for (int at = 0; at < 81; at += VECTOR8_LANES) {
    const Vector8 own = vector8_load(movable + at), wrap = vector8_load(wraps + at);
    const Vector8 next = (vector8_load(movable + at + step) & ~wrap) |
                         (vector8_load(movable + at - 2 * step) & wrap);
    vector8_store(sides + at, high_half(own) | next);
    vector8_store(reverses + at, (high_half(next) | own) & ~(Vector8)((own | next) == FIXED));
  }
#pragma GCC unroll 6
  for (int at = 0; at < 81; at += VECTOR8_LANES) {
    const Vector8 own = vector8_load(sides + at), column = vector8_load(COLUMN_OF + at);
    Vector8 matched = {0};
#pragma GCC unroll 8
    for (int apart = 1; apart < 9; apart++) {
      if (at + apart * stride >= 81)
        break;
      const Vector8 equal = (Vector8)(own == vector8_load(reverses + at + apart * stride));
      matched |= equal & (Vector8)(column <= (uint8_t)(along_rows ? 8 - apart : 255));
    }
    const uint64_t corners = vector8_with_bit(matched, 7);
    if (!corners)
      continue;
    const int corner = at + __builtin_ctzll(corners);
    for (*opposite = corner + stride; reverses[*opposite] != sides[corner];)
      *opposite += stride;
    return corner;
  }
  return -1;
}

VECTOR_INLINE void swap_with_neighbour(uint8_t *grid, int cell, bool along_rows) {
  const int step = along_rows ? 9 : 1;
  const bool wraps = (along_rows ? ENDS_COLUMN_OF_BOX : ENDS_ROW_OF_BOX)[cell];
  const int neighbour = wraps ? cell - 2 * step : cell + step;
  const uint8_t digit = grid[cell];
  grid[cell] = grid[neighbour];
  grid[neighbour] = digit;
}

bool SIMD_NAME(rectangle_swap)(const uint32_t *solved, const uint32_t *fixed, uint8_t *first,
                               uint8_t *second) {
  _Alignas(64) uint8_t digits[128], padded[PADDED_CELLS];
  uint8_t *movable = padded + MARGIN;
  write_cells(solved, fixed, digits, movable);
  memset(padded, FIXED, MARGIN);
  memset(movable + 81, FIXED, MARGIN);
  int opposite = 0;
  int corner = find_corner(movable, true, &opposite);
  const bool along_rows = corner >= 0;
  if (!along_rows)
    corner = find_corner(movable, false, &opposite);
  if (corner < 0)
    return false;
  memcpy(first, digits, 81);
  memcpy(second, digits, 81);
  swap_with_neighbour(second, corner, along_rows);
  swap_with_neighbour(second, opposite, along_rows);
  return true;
}
