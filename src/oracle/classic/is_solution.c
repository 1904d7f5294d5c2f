#include "oracle/classic/is_solution.h"

bool classic_is_solution(const uint8_t givens[81], const uint8_t grid[81]) {
  unsigned columns[9] = {0}, boxes[9] = {0};
  for (int row = 0; row < 9; row++) {
    unsigned in_row = 0;
    for (int column = 0; column < 9; column++) {
      const int given = givens[9 * row + column], digit = grid[9 * row + column];
      unsigned *box = &boxes[row / 3 * 3 + column / 3];
      if (digit < 1 || digit > 9 || (given && given != digit) ||
          (in_row | columns[column] | *box) >> digit & 1)
        return false;
      in_row |= 1U << digit;
      columns[column] |= 1U << digit;
      *box |= 1U << digit;
    }
  }
  return true;
}
