/* A backtracker favours some kinds of grid, and some cells. Swapping two lines of a band along one
 * cycle of their digits leads to another kind, and the same swap is just as likely to lead back. So
 * a run of them tends to a uniform choice. A random transform then evens out the cells. */
#include "make/generate/stir.h"

#include <string.h>

#include "symmetry/random_transform.h"

/* After so many, classic grids have as many swappable rectangles as after any more. */
enum { SWAPS_A_LINE = 6 };

/* The cells of a line are `stride` apart. */
static void swap_cycle(uint8_t *one, uint8_t *other, int side, int stride, int start) {
  int place[MAX_SIDE + 1] = {0}; /* by digit, in the first line */
  for (int at = 0; at < side * stride; at += stride)
    place[one[at]] = at;
  int at = start * stride;
  do {
    const uint8_t digit = other[at];
    other[at] = one[at];
    one[at] = digit;
    at = place[digit];
  } while (at != start * stride);
}

/* Lines start `spacing` apart, and a box spans `width` of them. */
static void swap_some_cycle(Random *random, uint8_t *grid, int side, int width, int spacing) {
  const int reach = width > 1 ? width : side; /* boxes of one line bind no lines together */
  const int first = random_below(random, side / reach) * reach, one = random_below(random, reach);
  int other = random_below(random, reach - 1);
  other += other >= one;
  swap_cycle(grid + (first + one) * spacing, grid + (first + other) * spacing, side,
             spacing == 1 ? side : 1, random_below(random, side));
}

void stir(const Rules *rules, Random *random, uint8_t *grid) {
  const int side = rules->side;
  for (int i = 0; rules->traits.lines_permutable && i < SWAPS_A_LINE * side; i++) {
    swap_some_cycle(random, grid, side, rules->box.rows, side);
    swap_some_cycle(random, grid, side, rules->box.columns, 1);
  }
  const Transform any = random_transform(rules->box, random);
  Transform allowed = rules->traits.lines_permutable ? any : transform_identity();
  if (rules->traits.digits_interchangeable)
    memcpy(allowed.digits, any.digits, sizeof allowed.digits);
  uint8_t before[MAX_CELLS];
  transform_grid(&allowed, side, memcpy(before, grid, (size_t)rules->cell_count), grid);
}
