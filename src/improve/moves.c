#include "improve/moves.h"

#include <string.h>

#include "improve/groups.h"

bool move_take_in(Walker *walker, const uint8_t *clues, Puzzle *puzzle) {
  memcpy(puzzle->clues, clues, (size_t)walker->setup.problem->rules->cell_count);
  return visited_add(&walker->visited, clues, AS_PUZZLE) && walker_solve(walker, puzzle);
}

/* In batches that grow while they succeed. */
void move_thin_out(Walker *walker, Puzzle *puzzle) {
  const Problem *problem = walker->setup.problem;
  int groups[MAX_CELLS];
  const int count = groups_list(walker, puzzle->clues, true, groups);
  for (int done = 0, batch = count / 4 + 1; done < count && !walker->result;) {
    batch = batch < count - done ? batch : count - done;
    for (int i = done; i < done + batch; i++)
      group_set(problem, puzzle->clues, groups[i], NULL);
    if (walker_probe_clues(walker, puzzle->clues, puzzle->solution) == PROBE_ONE) {
      done += batch++;
      /* On a large board the next probe may outlast the time limit. */
      if (problem->rules->side > 9)
        walker_report(walker, puzzle->clues);
      continue;
    }
    for (int i = done; i < done + batch; i++)
      group_set(problem, puzzle->clues, groups[i], puzzle->solution);
    done += batch == 1;
    batch = (batch + 1) / 2;
  }
}

bool move_to_random_solution(Walker *walker, Puzzle *puzzle) {
  const int side = walker->setup.problem->rules->side;
  if (walker->setup.problem->fixed)
    return walker_solve(walker, puzzle);
  Literal wanted[4 * MAX_SIDE];
  const Question question = {.wanted = wanted, .wanted_count = 4 * side, .one_is_enough = true};
  for (int i = 0; i < question.wanted_count; i++)
    wanted[i] = (Literal)random_below(&walker->random, side * side * side);
  oracle_load(walker->setup.oracle, puzzle->clues);
  if (walker_probe(walker, &question) != PROBE_ONE)
    return false;
  walker_take_solution(walker, puzzle);
  return true;
}

bool move_kick(Walker *walker, const uint8_t *clues, int group, int others, Puzzle *puzzle) {
  const Problem *problem = walker->setup.problem;
  memcpy(puzzle->clues, clues, (size_t)problem->rules->cell_count);
  group_set(problem, puzzle->clues, group, NULL);
  int groups[MAX_CELLS];
  for (int count = others ? groups_list(walker, puzzle->clues, true, groups) : 0; count && others;
       others--)
    group_set(problem, puzzle->clues, groups[--count], NULL);
  if (!move_to_random_solution(walker, puzzle))
    return false;
  for (int mate = 0; mate < problem->mate_count; mate++)
    group_set(problem, puzzle->clues, mate, puzzle->solution);

  Probe result;
  while ((result = walker_probe_clues(walker, puzzle->clues, puzzle->solution)) == PROBE_TWO) {
    if (!groups_keep_differing(walker, groups, groups_list(walker, puzzle->clues, false, groups)))
      return false; /* the allowed cells cannot single this solution out */
    group_set(problem, puzzle->clues, groups[0], puzzle->solution);
  }
  return result == PROBE_ONE && visited_add(&walker->visited, puzzle->clues, AS_PUZZLE);
}
