/* A walker's dealings with its oracle. */
#include <string.h>

#include "improve/moves.h"

Probe walker_ask(Walker *walker, const Question *question) {
  Oracle *oracle = walker->oracle;
  /* A slow oracle makes one move last long enough to overrun the deadline. */
  if (!walker->result && oracle->cost > 1 && deadline_passed(oracle->deadline))
    walker->result = WALK_STOPPED;
  if (walker->result)
    return PROBE_STOPPED;
  walker->work += oracle->cost;
  const Probe result = oracle_probe(oracle, question);
  if (result != PROBE_STOPPED && result != PROBE_NO_MEMORY)
    return result;
  walker->result = result == PROBE_STOPPED ? WALK_STOPPED : WALK_NO_MEMORY;
  return PROBE_STOPPED;
}

Probe walker_ask_about(Walker *walker, const uint8_t *puzzle, const uint8_t *known) {
  oracle_load(walker->oracle, puzzle);
  return walker_ask(walker, &(Question){.known = known});
}

void set_group(const Problem *problem, uint8_t *puzzle, int group, const uint8_t *grid) {
  for (int i = problem->start[group]; i < problem->start[group + 1]; i++)
    puzzle[problem->cells[i]] = grid ? grid[problem->cells[i]] : 0;
}

void walker_take_solution(const Walker *walker, Position *position) {
  memcpy(position->solution, walker->oracle->solutions[0],
         (size_t)walker->problem->rules->cell_count);
}

Probe walker_solve(Walker *walker, Position *position) {
  oracle_load(walker->oracle, position->puzzle);
  const Probe result = walker_ask(
      walker, &(Question){.one_is_enough = true, .known = problem_known_solution(walker->problem)});
  if (result == PROBE_ONE)
    walker_take_solution(walker, position);
  return result;
}

int walker_list_groups(Walker *walker, const uint8_t *puzzle, bool filled, int *groups) {
  const Problem *problem = walker->problem;
  int count = 0;
  for (int group = problem->mate_count; group < problem->group_count; group++)
    if (group_is_filled(problem, puzzle, group) == filled) {
      const int place = random_below(&walker->random, count + 1);
      groups[count] = group;
      groups[count++] = groups[place];
      groups[place] = group;
    }
  return count;
}

int walker_keep_differing(const Walker *walker, int *groups, int count) {
  const Problem *problem = walker->problem;
  int kept = 0;
  for (int i = 0; i < count; i++) {
    bool differs = false;
    for (int at = problem->start[groups[i]]; at < problem->start[groups[i] + 1]; at++)
      differs |= walker->oracle->solutions[0][problem->cells[at]] !=
                 walker->oracle->solutions[1][problem->cells[at]];
    groups[kept] = groups[i];
    kept += differs;
  }
  return kept;
}
