/* Swapping one hint for another that keeps uniqueness links the puzzles of one size into clusters,
 * and now and then lands on a puzzle with a spare hint, which leads a size down. The walker keeps
 * the swaps that it has yet to try as leads, and favours those from small puzzles that stay tight
 * without the hint. Small clusters close quickly, so it also kicks its best puzzles to larger sizes
 * nearby, where there is room to travel. */
#include <stdlib.h>
#include <string.h>

#include "improve/moves.h"

enum { SWAPS_A_KICK = 3 };

Walker *walker_new(const Problem *problem, Oracle *oracle, uint64_t seed, size_t memory,
                   WalkerFound *found, void *context) {
  Walker *walker = calloc(1, sizeof *walker);
  if (!walker)
    return NULL;
  walker->problem = problem;
  walker->oracle = oracle;
  walker->found = found;
  walker->context = context;
  walker->random.state = hash_mix(seed);
  walker->best_size = MAX_CELLS;
  walker->by_class = problem->rules->traits.classic && !problem_is_narrowed(problem);
  walker->lead_bytes = (sizeof(Lead) + (size_t)problem->rules->cell_count + 3) / 4 * 4;
  walker->lead_limit = memory / 2 / walker->lead_bytes + 1;
  walker->leads = malloc(walker->lead_limit * walker->lead_bytes);
  walker->seen_count = memory / 2 / sizeof *walker->seen + 1;
  walker->seen = calloc(walker->seen_count, sizeof *walker->seen);
  if (walker->leads && walker->seen)
    return walker;
  walker_free(walker);
  return NULL;
}

void walker_free(Walker *walker) {
  if (!walker)
    return;
  free(walker->leads);
  free(walker->seen);
  free(walker);
}

WalkResult walker_adopt(Walker *walker, const uint8_t *puzzle) {
  const int cell_count = walker->problem->rules->cell_count;
  Position position;
  memcpy(position.puzzle, puzzle, (size_t)cell_count);
  if (walker_meet(walker, puzzle) && walker_solve(walker, &position) == PROBE_ONE)
    walker_settle(walker, &position, grid_clue_count(puzzle, cell_count) > cell_count / 2);
  return walker->result;
}

WalkResult walker_step(Walker *walker) {
  const Problem *problem = walker->problem;
  const int group = walker_pop(walker);
  if (group < 0) {
    memcpy(walker->current.puzzle, walker->best, sizeof walker->best);
    if (problem->group_count)
      walker_kick(walker, random_below(&walker->random, problem->group_count),
                  walker->neighbours ? walker->best_size
                                     : 1 + random_below(&walker->random, walker->best_size + 1));
    return walker->result;
  }
  if (walker->neighbours) {
    sprint_step(walker);
    return walker->result;
  }
  walker_swap(walker, group);
  if (walker_size_of(walker, walker->current.puzzle) <= walker->best_size &&
      !random_below(&walker->random, SWAPS_A_KICK))
    walker_kick(walker, group, 0);
  return walker->result;
}

int64_t walker_take_work(Walker *walker) {
  const int64_t work = walker->work;
  walker->work = 0;
  return work;
}
