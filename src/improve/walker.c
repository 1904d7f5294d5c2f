#include "improve/walker.h"

#include <stdlib.h>
#include <string.h>

Walker *walker_new(size_t bytes, const WalkMethods *methods, const WalkSetup *setup) {
  Walker *walker = calloc(1, bytes);
  if (!walker)
    return NULL;
  walker->methods = methods;
  walker->setup = *setup;
  walker->random.state = hash_mix(setup->seed);
  walker->best_size = MAX_CELLS;
  if (frontier_init(&walker->frontier, setup->problem->rules->cell_count, setup->memory / 2) &&
      visited_init(&walker->visited, setup->problem, setup->memory / 2))
    return walker;
  walker_free(walker);
  return NULL;
}

void walker_free(Walker *walker) {
  if (!walker)
    return;
  frontier_release(&walker->frontier);
  visited_release(&walker->visited);
  free(walker);
}

bool walker_goes_on(Walker *walker) {
  if (!walker->result && deadline_passed(walker->setup.oracle->deadline))
    walker->result = WALK_STOPPED;
  return !walker->result;
}

Probe walker_probe(Walker *walker, const Question *question) {
  /* From this cost up, one move can overrun the deadline, and reading the clock is no burden. */
  enum { SLOW_MICROSECONDS = 5 };
  Oracle *oracle = walker->setup.oracle;
  if (walker->result || (oracle->cost >= SLOW_MICROSECONDS && !walker_goes_on(walker)))
    return PROBE_STOPPED;
  walker->work += oracle->cost;
  const Probe result = oracle_probe(oracle, question);
  if (result != PROBE_STOPPED && result != PROBE_NO_MEMORY)
    return result;
  walker->result = result == PROBE_STOPPED ? WALK_STOPPED : WALK_NO_MEMORY;
  return PROBE_STOPPED;
}

Probe walker_probe_clues(Walker *walker, const uint8_t *clues, const uint8_t *known) {
  oracle_load(walker->setup.oracle, clues);
  return walker_probe(walker, &(Question){.known = known});
}

void walker_take_solution(const Walker *walker, Puzzle *puzzle) {
  const Oracle *oracle = walker->setup.oracle;
  memcpy(puzzle->solution, oracle->solutions[0], (size_t)oracle->rules->cell_count);
}

bool walker_solve(Walker *walker, Puzzle *puzzle) {
  const Question question = {.one_is_enough = true,
                             .known = problem_known_solution(walker->setup.problem)};
  oracle_load(walker->setup.oracle, puzzle->clues);
  if (walker_probe(walker, &question) != PROBE_ONE)
    return false;
  walker_take_solution(walker, puzzle);
  return true;
}

void walker_report(Walker *walker, const uint8_t *puzzle) {
  const int size = walker_hint_count(walker, puzzle);
  if (size > walker->best_size || walker->result)
    return;
  walker->best_size = size;
  memcpy(walker->best, puzzle, (size_t)walker->setup.problem->rules->cell_count);
  if (!walker->setup.found(walker->setup.context, puzzle))
    walker->result = WALK_STOPPED;
}
