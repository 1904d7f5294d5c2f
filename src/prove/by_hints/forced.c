/* Two digits that no clue shows can be swapped in any solution. So can two empty rows of a band, or
 * two empty columns of a stack, unless the diagonals count. Each kind therefore needs a number of
 * further picks, and when that is all the picks left, every one of them must go towards it. */
#include "prove/by_hints/node.h"

enum { DIGITS, ROWS, COLUMNS, KINDS };

typedef struct {
  uint32_t lacking[KINDS]; /* a bit for each digit or line that could be swapped with another */
  int needed[KINDS];
} Gaps;

static void coordinates_of(int side, int cell, int digit, int *coordinates) {
  coordinates[DIGITS] = digit - 1;
  coordinates[ROWS] = cell / side;
  coordinates[COLUMNS] = cell % side;
}

static void mark(uint32_t *present, int side, int cell, int digit) {
  int coordinates[KINDS];
  coordinates_of(side, cell, digit, coordinates);
  for (int kind = 0; kind < KINDS; kind++)
    present[kind] |= 1U << coordinates[kind];
}

static Gaps find_gaps(const Problem *problem, const Order *order, const int *picks, int count) {
  const Shape shape = problem->rules.shape;
  const int side = problem->rules.side;
  uint32_t present[KINDS] = {0};
  for (int cell = 0; cell < problem->rules.cell_count; cell++)
    if (problem->board.cells[cell])
      mark(present, side, cell, problem->board.cells[cell]);
  for (int i = 0; i < count; i++)
    mark(present, side, order->cell_of[picks[i]], order->digit_of[picks[i]]);

  const int widths[KINDS] = {side, shape.box_rows, shape.box_columns};
  Gaps gaps = {0};
  for (int kind = 0; kind < (shape.diagonals ? ROWS : KINDS); kind++)
    for (int start = 0; start < side; start += widths[kind]) {
      const uint32_t absent = ~present[kind] & ((1U << widths[kind]) - 1) << start;
      if (absent & (absent - 1)) {
        gaps.lacking[kind] |= absent;
        gaps.needed[kind] += __builtin_popcount(absent) - 1;
      }
    }
  return gaps;
}

int forced_hint_count(const Problem *problem) {
  const Gaps gaps = find_gaps(problem, NULL, NULL, 0);
  int most = 0;
  for (int kind = 0; kind < KINDS; kind++)
    most = gaps.needed[kind] > most ? gaps.needed[kind] : most;
  return most;
}

bool forced_restrict(Grower *grower, int depth) {
  const Order *order = grower->order;
  const Gaps gaps = find_gaps(grower->problem, order, grower->picks, depth);
  const int left = grower->size - depth;
  uint64_t *allowed = grower->nodes[depth]->allowed;
  for (int kind = 0; kind < KINDS; kind++) {
    if (gaps.needed[kind] > left)
      return false;
    if (gaps.needed[kind] < left)
      continue;
    EACH_RANK (rank, allowed, grower->words) {
      int coordinates[KINDS];
      coordinates_of(grower->problem->rules.side, order->cell_of[rank], order->digit_of[rank],
                     coordinates);
      if (!(gaps.lacking[kind] >> coordinates[kind] & 1))
        ranks_remove(allowed, rank);
    }
  }
  return true;
}
