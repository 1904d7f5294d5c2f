#include "improve/groups.h"

void group_set(const Problem *problem, uint8_t *clues, int group, const uint8_t *grid) {
  for (int i = problem->start[group]; i < problem->start[group + 1]; i++)
    clues[problem->cells[i]] = grid ? grid[problem->cells[i]] : 0;
}

int groups_list(Walker *walker, const uint8_t *clues, bool filled, int *groups) {
  const Problem *problem = walker->setup.problem;
  int count = 0;
  for (int group = problem->mate_count; group < problem->group_count; group++)
    if ((clues[problem->cells[problem->start[group]]] != 0) == filled) {
      const int place = random_below(&walker->random, count + 1);
      groups[count] = group;
      groups[count++] = groups[place];
      groups[place] = group;
    }
  return count;
}

int groups_keep_differing(const Walker *walker, int *groups, int count) {
  const Problem *problem = walker->setup.problem;
  const Oracle *oracle = walker->setup.oracle;
  int kept = 0;
  for (int i = 0; i < count; i++) {
    bool differs = false;
    for (int at = problem->start[groups[i]]; at < problem->start[groups[i] + 1]; at++)
      differs |=
          oracle->solutions[0][problem->cells[at]] != oracle->solutions[1][problem->cells[at]];
    groups[kept] = groups[i];
    kept += differs;
  }
  return kept;
}
