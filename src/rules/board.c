#include "rules/board.h"

#include <stdlib.h>
#include <string.h>

#include "support/error.h"

static const char LINE_SYMBOLS[] = ".123456789ABCDEFGHIJKLMNOP";

void board_init(minclue_board *board, Shape shape) {
  memset(board, 0, sizeof *board);
  board->shape = shape;
  for (int digit = 1; digit <= shape_side(shape); digit++)
    board->symbols[digit - 1][0] = LINE_SYMBOLS[digit];
}

int grid_clue_count(const uint8_t *grid, int cell_count) {
  int count = 0;
  for (int cell = 0; cell < cell_count; cell++)
    count += grid[cell] != 0;
  return count;
}

bool grid_from_line(const char *line, int side, uint8_t *grid) {
  for (int cell = 0; cell < side * side; cell++) {
    const char *symbol = memchr(LINE_SYMBOLS, line[cell], (size_t)side + 1);
    if (!symbol)
      return false;
    grid[cell] = (uint8_t)(symbol - LINE_SYMBOLS);
  }
  return true;
}

void minclue_grid_line(const uint8_t *grid, int side, char *line) {
  const int cell_count = side * side;
  for (int cell = 0; cell < cell_count; cell++)
    line[cell] = (char)(grid[cell] ? grid[cell] + (grid[cell] > 9 ? 'A' - 10 : '0') : '.');
  line[cell_count] = '\0';
}

minclue_status minclue_board_new(int box_rows, int box_columns, bool diagonals,
                                 minclue_board **board, minclue_error *error) {
  *board = NULL;
  if (!shape_is_valid(box_rows, box_columns))
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "a box must have 4 to %d cells", MAX_SIDE);
  *board = malloc(sizeof **board);
  if (!*board)
    return FAIL_MEMORY(error);
  board_init(*board, (Shape){(uint8_t)box_rows, (uint8_t)box_columns, diagonals});
  return MINCLUE_OK;
}

minclue_status minclue_board_copy(const minclue_board *board, minclue_board **copy) {
  *copy = malloc(sizeof **copy);
  if (!*copy)
    return MINCLUE_NO_MEMORY;
  **copy = *board;
  return MINCLUE_OK;
}

void minclue_board_free(minclue_board *board) { free(board); }

int minclue_board_side(const minclue_board *board) { return shape_side(board->shape); }

const uint8_t *minclue_board_cells(const minclue_board *board) { return board->cells; }

minclue_status minclue_board_set(minclue_board *board, minclue_clue clue) {
  const int side = shape_side(board->shape);
  if (clue.x < 1 || clue.x > side || clue.y < 1 || clue.y > side || clue.digit < 0 ||
      clue.digit > side)
    return MINCLUE_BAD_ARGUMENT;
  board->cells[clue_cell(side, clue)] = (uint8_t)clue.digit;
  return MINCLUE_OK;
}

const char *minclue_board_symbol(const minclue_board *board, int digit) {
  return digit >= 1 && digit <= shape_side(board->shape) ? board->symbols[digit - 1] : "";
}
