#include "catalog/fit/same_grid.h"

#include "support/random.h"

void grid_transpose(const uint8_t grid[81], uint8_t transposed[81]) {
  for (int cell = 0; cell < 81; cell++)
    transposed[cell % 9 * 9 + cell / 9] = grid[cell];
}

/* Two rows make a permutation of the digits. No symmetry changes the lengths of its cycles, and the
 * digits that two, three or four steps bring home tell those lengths. */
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

uint64_t grid_band_signature(const uint8_t grid[81]) {
  uint64_t signature = 0;
  for (const uint8_t *band = grid; band < grid + 81; band += 27)
    signature += hash_mix(cycle_signature(band, band + 9) + cycle_signature(band, band + 18) +
                          cycle_signature(band + 9, band + 18));
  return signature;
}

/* With the columns placed, the image of the top row settles the digits, and they settle the rest.
 */
static bool place_rows(const uint8_t *from, const uint8_t *to, int top, Placement *placement) {
  const Mapping *columns = &placement->columns;
  for (int column = 0; column < 9; column++)
    mapping_set(&placement->digits, from[column] - 1,
                to[top * 9 + mapping_get(columns, column)] - 1);
  for (int row = 0; row < 9; row++) {
    const int first = mapping_get(&placement->digits, from[row * 9] - 1) + 1;
    int image = 0;
    while (to[image * 9 + mapping_get(columns, 0)] != first)
      image++;
    if (!(mapping_line_choices(&placement->rows, row) >> image & 1))
      return false;
    for (int column = 1; column < 9; column++)
      if (mapping_get(&placement->digits, from[row * 9 + column] - 1) + 1 !=
          to[image * 9 + mapping_get(columns, column)])
        return false;
    mapping_set(&placement->rows, row, image);
  }
  return true;
}

bool grid_each_placement(const uint8_t from[81], const uint8_t to[81], PlacementVisitor *visit,
                         void *context) {
  for (int choice = 0; choice < 6 * 6 * 6 * 6; choice++) {
    const int within[3] = {choice % 6, choice / 6 % 6, choice / 36 % 6};
    Mapping columns = {{0}, 0};
    for (int column = 0; column < 9; column++)
      mapping_set(&columns, column,
                  3 * ORDERS_OF_THREE[choice / 216][column / 3] +
                      ORDERS_OF_THREE[within[column / 3]][column % 3]);
    for (int top = 0; top < 9; top++) {
      Placement placement = {.columns = columns};
      if (place_rows(from, to, top, &placement) && !visit(context, &placement))
        return false;
    }
  }
  return true;
}
