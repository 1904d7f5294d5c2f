/* Cells, digits and literals. Cells count from 0, row by row; digits from 1, and 0 is a blank. */
#ifndef MINCLUE_RULES_GRID_H
#define MINCLUE_RULES_GRID_H

#include "minclue.h"

enum {
  MAX_SIDE = MINCLUE_MAX_SIDE,
  MAX_CELLS = MINCLUE_MAX_CELLS,
  MAX_LITERALS = MAX_CELLS * MAX_SIDE
};

/* The size of a grid's boxes, which settles its side. */
typedef struct {
  uint8_t rows, columns;
} Box;

static inline int box_side(Box box) { return box.rows * box.columns; }
static inline bool box_equal(Box a, Box b) { return a.rows == b.rows && a.columns == b.columns; }
/* Boxes count from 0, across and then down. */
static inline int box_of_cell(Box box, int cell) {
  const int side = box_side(box);
  return cell / side / box.rows * box.rows + cell % side / box.columns;
}
/* For a column and a row from 0. */
static inline bool is_on_grid(int side, int x, int y) {
  return x >= 0 && x < side && y >= 0 && y < side;
}
/* The side of a board with so many cells, or 0. */
int side_for_cells(size_t count);
bool box_is_valid(int rows, int columns);
/* The boxes of f-puzzles, for any side: as square as possible, and wider than tall. */
Box box_squarest(int side);
/* As square as possible and wider than tall. False unless the side is a usual one. */
bool box_for_side(int side, Box *box);

/* A digit in a cell: cell * side + digit - 1. Its CNF variable is one more. */
typedef uint16_t Literal;

static inline Literal literal_of(int side, int cell, int digit) {
  return (Literal)(cell * side + digit - 1);
}
static inline int literal_cell(int side, Literal literal) { return literal / side; }
static inline int literal_digit(int side, Literal literal) { return literal % side + 1; }

static inline minclue_clue clue_at(int side, int cell, int digit) {
  return (minclue_clue){cell % side + 1, cell / side + 1, digit};
}
static inline int clue_cell(int side, minclue_clue clue) {
  return (clue.y - 1) * side + clue.x - 1;
}

int grid_clue_count(const uint8_t *grid, int cell_count);
/* The reverse of minclue_grid_line. False unless `line` starts with side * side such cells. */
bool grid_from_line(const char *line, int side, uint8_t *grid);

#endif
