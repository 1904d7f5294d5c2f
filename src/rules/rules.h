/* The rules as data: cells, digits, and the units in which no digit may repeat. */
#ifndef MINCLUE_RULES_RULES_H
#define MINCLUE_RULES_RULES_H

#include "minclue.h"

enum {
  MAX_SIDE = MINCLUE_MAX_SIDE,
  MAX_CELLS = MINCLUE_MAX_CELLS,
  MAX_UNITS = 3 * MAX_SIDE + 2,
  MAX_UNITS_OF_CELL = 5
};

/* All that tells one set of rules from another. */
typedef struct {
  uint8_t box_rows, box_columns;
  bool diagonals;
} Shape;

/* Cells count from 0, row by row. Units are the rows, columns, boxes, then any diagonals. */
typedef struct {
  Shape shape;
  int side, cell_count, unit_count;
  uint16_t units[MAX_UNITS][MAX_SIDE];
  uint8_t units_of_cell[MAX_CELLS][MAX_UNITS_OF_CELL];
  uint8_t unit_count_of_cell[MAX_CELLS];
} Rules;

/* A digit in a cell: cell * side + digit - 1. Its CNF variable is one more. */
typedef uint16_t Literal;

static inline Literal literal_of(int side, int cell, int digit) {
  return (Literal)(cell * side + digit - 1);
}
static inline int literal_cell(int side, Literal literal) { return literal / side; }
static inline int literal_digit(int side, Literal literal) { return literal % side + 1; }

static inline int shape_side(Shape shape) { return shape.box_rows * shape.box_columns; }
static inline int shape_cell_count(Shape shape) { return shape_side(shape) * shape_side(shape); }
static inline bool shape_equal(Shape a, Shape b) {
  return a.box_rows == b.box_rows && a.box_columns == b.box_columns && a.diagonals == b.diagonals;
}
static inline Shape shape_classic(void) { return (Shape){3, 3, false}; }
static inline bool shape_is_classic(Shape shape) { return shape_equal(shape, shape_classic()); }
bool shape_is_valid(int box_rows, int box_columns);
/* Boxes as square as possible and wider than tall. False unless the side is a usual one. */
bool shape_for_side(int side, Shape *shape);

void rules_init(Rules *rules, Shape shape);
bool rules_share_unit(const Rules *rules, int cell, int other);
/* Whether some unit holds a digit twice. If so and `clash` is not NULL, it gets the two cells. */
bool rules_find_clash(const Rules *rules, const uint8_t *grid, int clash[2]);
/* Whether `grid` is complete, obeys the rules and keeps the givens. */
bool rules_solved_by(const Rules *rules, const uint8_t *givens, const uint8_t *grid);

#endif
