/* A board: its shape, its digits, and the symbols that its author wrote them with. */
#ifndef MINCLUE_RULES_BOARD_H
#define MINCLUE_RULES_BOARD_H

#include "rules/rules.h"

enum { SYMBOL_BYTES = 5 }; /* one UTF-8 character or a decimal number, and a NUL */

/* A plain value, safe to copy. */
struct minclue_board {
  Shape shape;
  uint8_t cells[MAX_CELLS];
  char symbols[MAX_SIDE][SYMBOL_BYTES]; /* by digit - 1 */
};

/* An empty board with the symbols 1-9, A-P. */
void board_init(minclue_board *board, Shape shape);

int grid_clue_count(const uint8_t *grid, int cell_count);
/* The reverse of minclue_grid_line. False unless `line` starts with side * side such cells. */
bool grid_from_line(const char *line, int side, uint8_t *grid);

static inline minclue_clue clue_at(int side, int cell, int digit) {
  return (minclue_clue){cell % side + 1, cell / side + 1, digit};
}
static inline int clue_cell(int side, minclue_clue clue) {
  return (clue.y - 1) * side + clue.x - 1;
}

#endif
