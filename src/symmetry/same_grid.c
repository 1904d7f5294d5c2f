#include "symmetry/same_grid.h"

#include "support/random.h"
#include "symmetry/partial.h"

/* Either `grid` itself, or `room` with its transpose. */
static const uint8_t *oriented(const uint8_t *grid, bool transposes, uint8_t room[81]) {
  if (!transposes)
    return grid;
  Transform transposition = transform_identity();
  transposition.transposes = true;
  transform_grid(&transposition, 9, grid, room);
  return room;
}

/* Two rows make a permutation of the digits. No transform changes the lengths of its cycles, and
 * the digits that two, three or four steps bring home tell those lengths. Each kind is counted in
 * four bits of its own. */
static uint64_t cycle_signature(const uint8_t *row, const uint8_t *other) {
  uint8_t next[10] = {0};
  for (int column = 0; column < 9; column++)
    next[row[column]] = other[column];
  uint64_t signature = 1;
  for (int digit = 1; digit <= 9; digit++) {
    const int two = next[next[digit]], three = next[two], four = next[three];
    signature += (uint64_t)((two == digit) << 4 | (three == digit) << 8 | (four == digit) << 12);
  }
  return hash_mix(signature);
}

/* Sums ignore the order of rows and of bands. */
uint64_t same_grid_signature(const uint8_t grid[81], bool transposed) {
  uint8_t room[81];
  grid = oriented(grid, transposed, room);
  uint64_t signature = 0;
  for (const uint8_t *band = grid; band < grid + 81; band += 27)
    signature += hash_mix(cycle_signature(band, band + 9) + cycle_signature(band, band + 18) +
                          cycle_signature(band + 9, band + 18));
  return signature;
}

/* With the columns placed, the image of the top row decides the digits, and they decide the rest.
 */
static bool place_rows(const uint8_t *from, const uint8_t *to, int top, Transform *transform) {
  const uint8_t *columns = transform->columns;
  for (int column = 0; column < 9; column++)
    transform->digits[from[column]] = to[top * 9 + columns[column]];
  for (int row = 0; row < 9; row++) {
    int image = 0;
    while (to[image * 9 + columns[0]] != transform->digits[from[row * 9]])
      image++;
    if (!(partial_line_choices(transform->rows, row) >> image & 1))
      return false;
    for (int column = 1; column < 9; column++)
      if (transform->digits[from[row * 9 + column]] != to[image * 9 + columns[column]])
        return false;
    transform->rows[row] = (uint8_t)image;
  }
  return true;
}

bool same_grid_visit(const uint8_t from[81], bool transposes, const uint8_t to[81],
                     TransformVisitor *visit, void *context) {
  uint8_t room[81];
  from = oriented(from, transposes, room);
  Transform start = partial_start(transposes);
  /* Four digits in base six: the order within each stack, and that of the stacks. */
  for (int choice = 0; choice < 6 * 6 * 6 * 6; choice++) {
    const int within[3] = {choice % 6, choice / 6 % 6, choice / 36 % 6};
    for (int column = 0; column < 9; column++)
      start.columns[column] = (uint8_t)(3 * ORDERS_OF_THREE[choice / 216][column / 3] +
                                        ORDERS_OF_THREE[within[column / 3]][column % 3]);
    for (int top = 0; top < 9; top++) {
      Transform transform = start;
      if (place_rows(from, to, top, &transform) && !visit(context, &transform))
        return false;
    }
  }
  return true;
}
