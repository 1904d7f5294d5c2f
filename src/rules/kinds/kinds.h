/* The families of rules. Each list ends with a NULL name; a new kind is one more entry in it. */
#ifndef MINCLUE_RULES_KINDS_KINDS_H
#define MINCLUE_RULES_KINDS_KINDS_H

#include <stdlib.h>

#include "rules/builder.h"

extern const RuleKind GRID_KINDS[], CELL_KINDS[], EDGE_KINDS[], AREA_KINDS[], LINE_KINDS[],
    SUM_KINDS[], OUTSIDE_KINDS[];

/* The digit in the rule's cell with this index. */
static inline int digit_at(const Rule *rule, const uint8_t *grid, int index) {
  return grid[rule->cells[index]];
}

/* The sum of the digits from one index up to another. */
static inline int sum_of(const Rule *rule, const uint8_t *grid, int first, int end) {
  int sum = 0;
  for (int i = first; i < end; i++)
    sum += digit_at(rule, grid, i);
  return sum;
}

/* Whether each two of the rule's cells have digits that are at least this far apart. */
static inline bool all_apart(const Rule *rule, const uint8_t *grid, int gap) {
  for (int i = 0; i < rule->count; i++)
    for (int j = 0; j < i; j++)
      if (rule->cells[i] != rule->cells[j] &&
          abs(digit_at(rule, grid, i) - digit_at(rule, grid, j)) < gap)
        return false;
  return true;
}

/* The cell that lies this far across and down, or -1. */
static inline int cell_beside(int side, int cell, int across, int down) {
  return is_on_grid(side, cell % side + across, cell / side + down) ? cell + down * side + across
                                                                    : -1;
}

/* Tests of pairs that several families use. */
static inline bool pair_equal(int first, int second, int value) {
  return (void)value, first == second;
}
static inline bool pair_rises(int first, int second, int least) { return second - first >= least; }

#endif
