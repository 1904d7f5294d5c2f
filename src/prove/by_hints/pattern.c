/* Under a symmetry the order follows the problem's cells, so a set in rank order fills the mates
 * and then one whole group after another. The last pick alone says what may come next. */
#include "prove/by_hints/pattern.h"

/* The cell that the next pick must fill, or -1 if it may open any later group. */
static int pending_cell(const Problem *problem, int last_cell) {
  if (last_cell < 0)
    return problem->mate_count ? problem->cells[0] : -1;
  const int group = problem->group_of[last_cell];
  int position = problem->start[group];
  while (problem->cells[position++] != last_cell) {
  }
  const bool pending = position < problem->start[group + 1] || position < problem->mate_count;
  return pending ? problem->cells[position] : -1;
}

void pattern_restrict(const Grower *grower, int last, int left, uint64_t *ranks) {
  const Problem *problem = grower->problem;
  if (!problem->symmetry)
    return;
  const int last_cell = last == NO_RANK ? -1 : grower->order->cell_of[last];
  const int last_group = last == NO_RANK ? -1 : problem->group_of[last_cell];
  const int pending = pending_cell(problem, last_cell);
  EACH_BIT (rank, ranks, grower->words) {
    const int cell = grower->order->cell_of[rank];
    const int group = problem->group_of[cell];
    const bool opens_group = group > last_group && cell == problem->cells[problem->start[group]] &&
                             problem_group_size(problem, group) <= left;
    if (pending >= 0 ? cell != pending : !opens_group)
      bitset_remove(ranks, rank);
  }
}
