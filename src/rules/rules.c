#include "rules/rules.h"

#include <string.h>

bool shape_is_valid(int box_rows, int box_columns) {
  return box_rows >= 1 && box_rows <= MAX_SIDE && box_columns >= 1 && box_columns <= MAX_SIDE &&
         box_rows * box_columns >= 4 && box_rows * box_columns <= MAX_SIDE;
}

bool shape_for_side(int side, Shape *shape) {
  static const Shape USUAL[] = {{2, 2, false}, {2, 3, false}, {2, 4, false}, {3, 3, false},
                                {3, 4, false}, {4, 4, false}, {5, 5, false}};
  for (size_t i = 0; i < sizeof USUAL / sizeof *USUAL; i++)
    if (shape_side(USUAL[i]) == side) {
      *shape = USUAL[i];
      return true;
    }
  return false;
}

static void put(Rules *rules, int unit, int position, int cell) {
  rules->units[unit][position] = (uint16_t)cell;
  rules->units_of_cell[cell][rules->unit_count_of_cell[cell]++] = (uint8_t)unit;
}

void rules_init(Rules *rules, Shape shape) {
  const int side = shape_side(shape);
  memset(rules, 0, sizeof *rules);
  rules->shape = shape;
  rules->side = side;
  rules->cell_count = side * side;
  rules->unit_count = 3 * side + (shape.diagonals ? 2 : 0);
  for (int row = 0; row < side; row++)
    for (int column = 0; column < side; column++) {
      const int cell = row * side + column;
      const int box = row / shape.box_rows * shape.box_rows + column / shape.box_columns;
      put(rules, row, column, cell);
      put(rules, side + column, row, cell);
      put(rules, 2 * side + box,
          row % shape.box_rows * shape.box_columns + column % shape.box_columns, cell);
      if (shape.diagonals && row == column)
        put(rules, 3 * side, row, cell);
      if (shape.diagonals && row + column == side - 1)
        put(rules, 3 * side + 1, row, cell);
    }
}

bool rules_share_unit(const Rules *rules, int cell, int other) {
  for (int i = 0; i < rules->unit_count_of_cell[cell]; i++)
    if (memchr(rules->units_of_cell[other], rules->units_of_cell[cell][i],
               rules->unit_count_of_cell[other]))
      return true;
  return false;
}

bool rules_find_clash(const Rules *rules, const uint8_t *grid, int clash[2]) {
  for (int unit = 0; unit < rules->unit_count; unit++) {
    int holder[MAX_SIDE + 1] = {0}; /* by digit: its cell, plus one */
    for (int position = 0; position < rules->side; position++) {
      const int cell = rules->units[unit][position];
      if (grid[cell] && holder[grid[cell]]) {
        if (clash) {
          clash[0] = holder[grid[cell]] - 1;
          clash[1] = cell;
        }
        return true;
      }
      holder[grid[cell]] = cell + 1;
    }
  }
  return false;
}

bool rules_solved_by(const Rules *rules, const uint8_t *givens, const uint8_t *grid) {
  for (int cell = 0; cell < rules->cell_count; cell++)
    if (!grid[cell] || grid[cell] > rules->side || (givens[cell] && givens[cell] != grid[cell]))
      return false;
  return !rules_find_clash(rules, grid, NULL);
}
