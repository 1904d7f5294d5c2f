/* Each puzzle found is one move on the frontier. The frontier is emptied now and then, since some
 * regions hold the walk for long and yield nothing. */
#include "improve/propagation_walk.h"

#include "improve/moves.h"
#include "oracle/classic/neighbours/neighbours.h"
#include "support/options.h"
#include "symmetry/sparse_class.h"

/* The scores and the restart were found by trial on boards with 7 to 13 givens. */
enum {
  MOST_GIVENS = 14,
  HINT_SCORE = 75,
  LOOSEST = 9 * 54,
  NOISE = 15,
  STEPS_A_RESTART = 2000,
  STEP_MICROSECONDS = 40
};

typedef struct {
  Walker walker;
  NeighboursFunction *neighbours;
  LoosenessFunction *looseness;
  Neighbourhood around; /* of the move in hand */
  uint64_t step_count;
} PropagationWalk;

static SparseBoard givens_first(const Problem *problem, const uint8_t *puzzle) {
  SparseBoard clues = sparse_from_grid(problem->board.cells);
  for (int cell = 0; cell < 81; cell++)
    if (puzzle[cell] && !problem->board.cells[cell])
      clues.items[clues.count++] = packed_clue(cell, puzzle[cell] - 1);
  return clues;
}

static void push_move(PropagationWalk *walk, const SparseBoard *clues, const uint8_t *puzzle) {
  Walker *walker = &walk->walker;
  const int given_count = walker->setup.problem->given_count;
  const int size = clues->count - given_count;
  if (size < 2)
    return;
  const Looseness looseness = walk->looseness(clues, given_count);
  /* Best is a puzzle that stays tight without an old hint, but badly needs its newest, which then
   * was a real change. */
  const int mean = (looseness.mean * (size - 1) + looseness.last) / size;
  const int score = size * HINT_SCORE + mean +
                    (2 * looseness.least + 3 * (LOOSEST - looseness.last)) / 8 +
                    random_below(&walker->random, NOISE);
  frontier_push(&walker->frontier, &walker->random, puzzle, 0, (uint32_t)score);
  walker->work += 2;
}

static void keep(PropagationWalk *walk, Puzzle *puzzle) {
  Walker *walker = &walk->walker;
  if (grid_clue_count(puzzle->clues, 81) > SPARSE_MAX_CLUES)
    move_thin_out(walker, puzzle);
  walker_report(walker, puzzle->clues);
  if (grid_clue_count(puzzle->clues, 81) > SPARSE_MAX_CLUES)
    return;
  const SparseBoard clues = givens_first(walker->setup.problem, puzzle->clues);
  push_move(walk, &clues, puzzle->clues);
}

static void adopt(Walker *walker, const uint8_t *clues) {
  Puzzle puzzle;
  if (move_take_in(walker, clues, &puzzle))
    keep((PropagationWalk *)walker, &puzzle);
}

static void kick(PropagationWalk *walk, const uint8_t *clues, int group, int others) {
  Puzzle puzzle;
  if (move_kick(&walk->walker, clues, group, others, &puzzle))
    keep(walk, &puzzle);
}

static void visit_neighbour(void *context, const SparseBoard *clues) {
  PropagationWalk *walk = context;
  Walker *walker = &walk->walker;
  uint8_t puzzle[81];
  sparse_to_grid(clues, puzzle);
  const bool solved = clues->count > walk->around.goal;
  if (!visited_add_class(&walker->visited, sparse_class(clues), AS_PUZZLE) ||
      (!solved && walker_probe_clues(walker, puzzle, NULL) != PROBE_ONE))
    return;
  walker_report(walker, puzzle);
  push_move(walk, clues, puzzle);
}

static void try_swaps(PropagationWalk *walk, const uint8_t *current) {
  Walker *walker = &walk->walker;
  const Problem *problem = walker->setup.problem;
  walk->around = (Neighbourhood){givens_first(problem, current), (1U << problem->given_count) - 1,
                                 problem->given_count + walker->best_size - 1};
  const SparseBoard *puzzle = &walk->around.puzzle;
  /* A hint stays if the board without it has been tried before. */
  for (int i = problem->given_count; i < puzzle->count; i++) {
    SparseBoard base = *puzzle;
    base.items[i] = base.items[--base.count];
    walk->around.kept |=
        (uint32_t)!visited_add_class(&walker->visited, sparse_class(&base), AS_BASE) << i;
  }
  walk->neighbours(&walk->around, visit_neighbour, walk);
  walker->work += STEP_MICROSECONDS;
}

static void step(Walker *walker) {
  PropagationWalk *walk = (PropagationWalk *)walker;
  const Problem *problem = walker->setup.problem;
  uint8_t current[81];
  if (frontier_pop(&walker->frontier, current) == NO_MOVE) {
    kick(walk, walker->best, random_below(&walker->random, problem->group_count),
         walker->best_size);
    return;
  }
  try_swaps(walk, current);
  const int size = walk->around.puzzle.count - problem->given_count;
  if (size <= walker->best_size && random_below(&walker->random, 2)) {
    const int hint = problem->given_count + random_below(&walker->random, size);
    kick(walk, current, problem->group_of[packed_cell(walk->around.puzzle.items[hint])], 0);
  }
  if (++walk->step_count % STEPS_A_RESTART == 0)
    frontier_clear(&walker->frontier);
}

bool propagation_walk_suits(const Problem *problem, const minclue_options *options) {
  return problem->rules->traits.classic && !problem_is_narrowed(problem) &&
         problem->given_count <= MOST_GIVENS && options->engine == MINCLUE_ENGINE_AUTO;
}

Walker *propagation_walk_new(const WalkSetup *setup, minclue_simd simd) {
  static const WalkMethods METHODS = {adopt, step};
  PropagationWalk *walk = (PropagationWalk *)walker_new(sizeof *walk, &METHODS, setup);
  if (!walk)
    return NULL;
  const SimdLevel level = processor_simd_level(simd);
  walk->neighbours = SIMD_CHOOSE(level, neighbours_visit);
  walk->looseness = SIMD_CHOOSE(level, neighbours_looseness);
  return &walk->walker;
}
