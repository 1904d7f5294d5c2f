#include "symmetry/transform.h"

Transform transform_identity(void) {
  Transform transform = {0};
  for (int i = 0; i < MAX_SIDE; i++) {
    transform.rows[i] = transform.columns[i] = (uint8_t)i;
    transform.digits[i + 1] = (uint8_t)(i + 1);
  }
  return transform;
}

/* The inverse also transposes first, so what were rows are columns by the time that it moves them.
 */
Transform transform_inverse(const Transform *transform, int side) {
  Transform inverse = {.transposes = transform->transposes};
  uint8_t *rows = inverse.transposes ? inverse.columns : inverse.rows;
  uint8_t *columns = inverse.transposes ? inverse.rows : inverse.columns;
  for (int i = 0; i < side; i++) {
    rows[transform->rows[i]] = (uint8_t)i;
    columns[transform->columns[i]] = (uint8_t)i;
    inverse.digits[transform->digits[i + 1]] = (uint8_t)(i + 1);
  }
  return inverse;
}

/* Whether these are the numbers below `count`, with each run of `run` of them kept together. */
static bool is_order(const uint8_t *items, int count, int run) {
  uint32_t seen = 0;
  for (int i = 0; i < count; i++) {
    if (items[i] >= count || seen >> items[i] & 1 || items[i] / run != items[i - i % run] / run)
      return false;
    seen |= 1U << items[i];
  }
  return true;
}

bool transform_is_valid(const Transform *transform, Box box) {
  const int side = box_side(box);
  return (!transform->transposes || box.rows == box.columns) &&
         is_order(transform->rows, side, box.rows) &&
         is_order(transform->columns, side, box.columns) && !transform->digits[0] &&
         is_order(transform->digits, side + 1, 1);
}

void transform_grid(const Transform *transform, int side, const uint8_t *grid, uint8_t *image) {
  for (int cell = 0; cell < side * side; cell++)
    image[transform_cell(transform, side, cell)] = transform->digits[grid[cell]];
}
