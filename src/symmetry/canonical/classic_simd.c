/* The least pattern of a 9x9 board, a band at a time.
 *
 * Once the rows are in order, the best order of the columns needs no search: sort those of each
 * stack, and then the stacks. A column is held as a number with one octal digit for each row, 0 or
 * 1, so that three of them shifted together are their stack, read row by row:
 *
 *     . . x
 *     . x .      columns 001, 011 and 100 make the stack 001 * 4 + 011 * 2 + 100 = 126
 *     x x .
 *
 * Sorting three numbers takes no branch, so the six orders of a band's rows are the lanes of a
 * vector. The paths that tie for the least band go on to the next. */
#include "symmetry/canonical/classic.h"

#include <string.h>

#include "support/vector.h"
#include "symmetry/canonical/digits.h"

/* Two spare lanes repeat the first. */
enum { ORDERS = 6, LANES = 8, MAX_PATHS = 2 * ORDERS * ORDERS * ORDERS * ORDERS };

static const uint8_t ROW_ORDERS[ORDERS][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                              {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

/* By a triad's clues, with the first in bit 0, and by order: its three digits of a column. */
#define IN_ORDERS(a, b, c)                                                                         \
  { 0##a##b##c, 0##a##c##b, 0##b##a##c, 0##b##c##a, 0##c##a##b, 0##c##b##a, 0##a##b##c, 0##a##b##c }
static const _Alignas(32) int32_t TRIADS[8][LANES] = {
    IN_ORDERS(0, 0, 0), IN_ORDERS(1, 0, 0), IN_ORDERS(0, 1, 0), IN_ORDERS(1, 1, 0),
    IN_ORDERS(0, 0, 1), IN_ORDERS(1, 0, 1), IN_ORDERS(0, 1, 1), IN_ORDERS(1, 1, 1)};

/* Bands 0 to 2 are the grid's, and 3 to 5 those of its transpose. */
typedef struct {
  uint8_t triads[6][16]; /* by band and column */
} Pattern;

typedef struct {
  uint8_t bands[4], orders[4]; /* three of each; the fourth makes a path one word */
} BandPath;

typedef struct {
  int count;
  int32_t least; /* their last band, row by row */
  BandPath items[MAX_PATHS];
} BandPaths;

/* The triad that starts at each cell, for as many as there are with this step between its cells. */
VECTOR_INLINE void scan_triads(const uint8_t *restrict grid, int step, uint8_t *restrict triads) {
  const int last = 81 - 2 * step - SEGMENT_BYTES;
  for (int next = 0; next < last + SEGMENT_BYTES; next += SEGMENT_BYTES) {
    const int first = next < last ? next : last;
#pragma GCC unroll 1
    for (int i = 0; i < SEGMENT_BYTES; i++) {
      const uint8_t *cells = &grid[first + i];
      triads[first + i] =
          (uint8_t)((cells[0] ? 1 : 0) | (cells[step] ? 2 : 0) | (cells[2 * step] ? 4 : 0));
    }
  }
}

static void find_triads(const uint8_t *grid, Pattern *pattern) {
  uint8_t down[81], across[81];
  scan_triads(grid, 9, down);
  scan_triads(grid, 1, across);
  for (int band = 0; band < 3; band++)
    for (int line = 0; line < 9; line++) {
      pattern->triads[band][line] = down[27 * band + line];
      pattern->triads[3 + band][line] = across[9 * line + 3 * band];
    }
}

VECTOR_INLINE void sort_two(int32_t *a, int32_t *b) {
  const int32_t low = *a < *b ? *a : *b, high = *a > *b ? *a : *b;
  *a = low;
  *b = high;
}

VECTOR_INLINE void sort_three(int32_t *items) {
  sort_two(&items[0], &items[1]);
  sort_two(&items[1], &items[2]);
  sort_two(&items[0], &items[1]);
}

VECTOR_INLINE int32_t stack_of(int32_t a, int32_t b, int32_t c) {
  int32_t columns[3] = {a, b, c};
  sort_three(columns);
  return columns[0] << 2 | columns[1] << 1 | columns[2];
}

/* A stack's last three rows, nine bits apart. */
VECTOR_INLINE int32_t spread(int32_t stack) {
  stack &= 0777;
  return (stack | stack << 6 | stack << 12) & 07007007;
}

/* The columns in the first `length` bands of a path. */
VECTOR_INLINE void read_columns(const Pattern *pattern, const BandPath *path, int length,
                                int32_t *columns) {
#pragma GCC unroll 9
  for (int column = 0; column < 9; column++) {
    columns[column] = 0;
    for (int i = 0; i < length; i++)
      columns[column] =
          columns[column] << 9 | TRIADS[pattern->triads[path->bands[i]][column]][path->orders[i]];
  }
}

/* For each order of a band's rows, how it reads below the columns `above`. */
VECTOR_INLINE void read_band(const uint8_t *triads, const int32_t *above,
                             int32_t *restrict images) {
  const int32_t *below[9];
  for (int column = 0; column < 9; column++)
    below[column] = TRIADS[triads[column]];
#pragma GCC unroll 1
  for (int lane = 0; lane < LANES; lane++) {
    int32_t stacks[3];
#pragma GCC unroll 3
    for (int i = 0; i < 9; i += 3)
      stacks[i / 3] =
          stack_of(above[i] << 9 | below[i][lane], above[i + 1] << 9 | below[i + 1][lane],
                   above[i + 2] << 9 | below[i + 2][lane]);
    sort_three(stacks);
    images[lane] = spread(stacks[0]) << 6 | spread(stacks[1]) << 3 | spread(stacks[2]);
  }
}

/* The clues of a band's rows in some order, with the columns as they are. */
static uint32_t rows_of(const Pattern *pattern, int band, int order) {
  const int across = 3 * (band < 3), first = 3 * (band + across - 3);
  uint32_t rows = 0;
  for (int i = 0; i < 3; i++)
    for (int stack = 0; stack < 3; stack++)
      rows = rows << 3 | pattern->triads[across + stack][first + ROW_ORDERS[order][i]];
  return rows;
}

/* Lowers `least` to the least of the bands' images, and returns a bit for each that equals it. */
VECTOR_INLINE uint32_t find_ties(int32_t images[3][LANES], int first, int32_t *least) {
  static const uint32_t BITS[LANES] = {1, 2, 4, 8, 16, 32, 0, 0};
  int32_t low = *least;
#pragma GCC unroll 1
  for (int lane = 0; lane < LANES; lane++)
#pragma GCC unroll 3
    for (int i = first; i < 3; i++)
      low = images[i][lane] < low ? images[i][lane] : low;
  uint32_t ties = 0;
#pragma GCC unroll 1
  for (int lane = 0; lane < LANES; lane++)
#pragma GCC unroll 3
    for (int i = first; i < 3; i++)
      ties |= -(uint32_t)(images[i][lane] == low) & BITS[lane] << LANES * i;
  *least = low;
  return ties;
}

/* Adds those ways to lengthen a path that are no worse than any so far. Of those that differ only
 * by rows or bands that are alike, one is enough. */
VECTOR_INLINE void lengthen(const Pattern *pattern, const BandPath *path, int length,
                            BandPaths *longer) {
  int32_t above[9], images[3][LANES], least = longer->least;
  read_columns(pattern, path, length, above);
  for (int i = length; i < 3; i++)
    read_band(pattern->triads[path->bands[i]], above, images[i]);
  uint32_t ties = find_ties(images, length, &least);
  longer->count &= -(least == longer->least);
  longer->least = least;

  const bool several = ties & (ties - 1);
  uint32_t seen[3 * ORDERS];
  for (int seen_count = 0; ties; ties &= ties - 1) {
    const int i = __builtin_ctz(ties) / LANES, order = __builtin_ctz(ties) % LANES;
    bool is_new = true;
    if (several) {
      seen[seen_count] = rows_of(pattern, path->bands[i], order);
      for (int other = 0; other < seen_count; other++)
        is_new &= seen[other] != seen[seen_count];
      seen_count += is_new;
    }
    BandPath *next = &longer->items[longer->count];
    *next = *path;
    next->bands[i] = path->bands[length];
    next->bands[length] = path->bands[i];
    next->orders[length] = (uint8_t)order;
    longer->count += is_new;
  }
}

VECTOR_INLINE void lengthen_all(const Pattern *pattern, const BandPaths *paths, int length,
                                BandPaths *longer, unsigned *rows) {
  longer->count = 0;
  longer->least = INT32_MAX;
  for (int i = 0; i < paths->count; i++)
    lengthen(pattern, &paths->items[i], length, longer);
  for (int i = 0; i < 3; i++)
    rows[3 * length + i] = (unsigned)longer->least >> (18 - 9 * i) & 0777;
}

/* The place of each of three numbers in increasing order. */
VECTOR_INLINE void rank_three(const int32_t *items, int *ranks) {
  ranks[0] = (items[0] > items[1]) + (items[0] > items[2]);
  ranks[1] = (items[1] >= items[0]) + (items[1] > items[2]);
  ranks[2] = 3 - ranks[0] - ranks[1];
}

static void arrange(const Pattern *pattern, const BandPath *path, Arrangement *arrangement) {
  const int transposed = path->bands[0] >= 3, row_step = 9 - 8 * transposed;
  int32_t columns[9], stacks[3] = {0};
  int column_ranks[9], stack_ranks[3];
  read_columns(pattern, path, 3, columns);
  for (int stack = 0; stack < 3; stack++) {
    rank_three(&columns[3 * stack], &column_ranks[3 * stack]);
    for (int column = 3 * stack; column < 3 * stack + 3; column++)
      stacks[stack] |= columns[column] << 2 >> column_ranks[column];
  }
  rank_three(stacks, stack_ranks);
#pragma GCC unroll 9
  for (int line = 0; line < 9; line++) {
    const int band = path->bands[line / 3] - 3 * transposed;
    const int row = 3 * band + ROW_ORDERS[path->orders[line / 3]][line % 3];
    const int place = 3 * stack_ranks[line / 3] + column_ranks[line];
    arrangement->rows[line] = (uint8_t)(row * row_step);
    arrangement->columns[place] = (uint8_t)(line * (10 - row_step));
  }
}

void SIMD_NAME(canonical_of_classic)(const uint8_t *grid, uint8_t *form) {
  Pattern pattern;
  find_triads(grid, &pattern);
  BandPaths even, odd;
  even.count = 2;
  even.items[0] = (BandPath){.bands = {0, 1, 2}};
  even.items[1] = (BandPath){.bands = {3, 4, 5}};
  unsigned rows[9];
  lengthen_all(&pattern, &even, 0, &odd, rows);
  lengthen_all(&pattern, &odd, 1, &even, rows);
  lengthen_all(&pattern, &even, 2, &odd, rows);

  DigitSearch digits;
  digits_begin(&digits, (Shape){9, 3, 3}, rows, grid);
  for (int i = 0; i < odd.count; i++) {
    Arrangement arrangement;
    arrange(&pattern, &odd.items[i], &arrangement);
    digits_offer(&digits, &arrangement);
  }
  digits_finish(&digits, form);
}
