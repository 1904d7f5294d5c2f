#include "rules/sparse.h"

#include <assert.h>
#include <string.h>

#include "rules/grid.h"

SparseBoard sparse_from_grid(const uint8_t grid[81]) {
  assert(grid_clue_count(grid, 81) <= SPARSE_MAX_CLUES);
  SparseBoard clues = {0};
  for (int cell = 0; cell < 81; cell++)
    if (grid[cell])
      clues.items[clues.count++] = packed_clue(cell, grid[cell] - 1);
  return clues;
}

void sparse_to_grid(const SparseBoard *clues, uint8_t grid[81]) {
  memset(grid, 0, 81);
  for (int i = 0; i < clues->count; i++)
    grid[packed_cell(clues->items[i])] = (uint8_t)(packed_digit_index(clues->items[i]) + 1);
}
