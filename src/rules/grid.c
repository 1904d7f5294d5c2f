#include "rules/grid.h"

#include <string.h>

bool box_is_valid(int rows, int columns) {
  return rows >= 1 && rows <= MAX_SIDE && columns >= 1 && columns <= MAX_SIDE &&
         rows * columns >= 4 && rows * columns <= MAX_SIDE;
}

int side_for_cells(size_t count) {
  for (size_t side = 4; side <= MAX_SIDE; side++)
    if (side * side == count)
      return (int)side;
  return 0;
}

Box box_squarest(int side) {
  int rows = 1;
  for (int divisor = 2; divisor * divisor <= side; divisor++)
    rows = side % divisor ? rows : divisor;
  return (Box){(uint8_t)rows, (uint8_t)(side / rows)};
}

bool box_for_side(int side, Box *box) {
  static const Box USUAL[] = {{2, 2}, {2, 3}, {2, 4}, {3, 3}, {3, 4}, {4, 4}, {5, 5}};
  for (size_t i = 0; i < sizeof USUAL / sizeof *USUAL; i++)
    if (box_side(USUAL[i]) == side) {
      *box = USUAL[i];
      return true;
    }
  return false;
}

int grid_clue_count(const uint8_t *grid, int cell_count) {
  int count = 0;
  for (int cell = 0; cell < cell_count; cell++)
    count += grid[cell] != 0;
  return count;
}

bool grid_from_line(const char *line, int side, uint8_t *grid) {
  static const char SYMBOLS[] = ".123456789ABCDEFGHIJKLMNOP";
  for (int cell = 0; cell < side * side; cell++) {
    const char *symbol = memchr(SYMBOLS, line[cell], (size_t)side + 1);
    if (!symbol)
      return false;
    grid[cell] = (uint8_t)(symbol - SYMBOLS);
  }
  return true;
}

void minclue_grid_line(const uint8_t *grid, int side, char *line) {
  const int cell_count = side * side;
  for (int cell = 0; cell < cell_count; cell++)
    line[cell] = (char)(grid[cell] ? grid[cell] + (grid[cell] > 9 ? 'A' - 10 : '0') : '.');
  line[cell_count] = '\0';
}
