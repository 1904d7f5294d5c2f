/* All the allowed cells stay filled, and the board always has a solution. A move empties two of
 * them, tries every way to fill them again, and takes the one that propagation leaves tightest,
 * with some noise. A tight board has few solutions, and looseness costs far less than a count. Most
 * fillings are loose, so few need a probe. */
#include "improve/refill_walk.h"

#include <assert.h>
#include <string.h>

#include "improve/looseness.h"
#include "improve/moves.h"

/* Found by trial on the patterns of 9x9 puzzles with 17 to 25 clues. */
enum {
  MOST_REFILLED = 2,
  HALVING = 7, /* a filling that is looser by this much is about half as likely to be taken */
  TIGHT = 60,
  PATIENCE_A_CELL = 16 /* steps without a tighter board, before a restart */
};

typedef struct {
  Walker walker;
  uint8_t clues[MAX_CELLS];
  int looseness, least_looseness; /* now, and since the restart */
  int floor;                      /* no board counts as tighter than this */
  int patience;                   /* what is left of it */
} RefillWalk;

/* One move. The digits are by place in `cells`. */
typedef struct {
  int count, cells[MOST_REFILLED];
  uint8_t before[MOST_REFILLED], trial[MOST_REFILLED], best[MOST_REFILLED];
  int best_score, best_looseness;
  int trial_count;
  bool unique; /* the best leaves one solution */
} Refill;

/* The lowest wins. The noise is exponential, and in integers so that a seed means the same
 * everywhere. */
static int score_of(RefillWalk *walk, int looseness) {
  Random *random = &walk->walker.random;
  const int halvings = __builtin_ctzll(random_next(random) | 1ULL << 63);
  const int noise = HALVING * halvings + random_below(random, HALVING);
  return (looseness > walk->floor ? looseness : walk->floor) - noise;
}

static void weigh_trial(RefillWalk *walk, Refill *refill) {
  if (!memcmp(refill->trial, refill->before, sizeof refill->trial))
    return;
  refill->trial_count++;
  const int looseness = looseness_at(walk->walker.setup.oracle, refill->count);
  const int score = score_of(walk, looseness);
  if (looseness && score >= refill->best_score)
    return;
  const Probe result = walker_probe(&walk->walker, &(Question){.depth = refill->count});
  if (result != PROBE_ONE && result != PROBE_TWO)
    return;
  memcpy(refill->best, refill->trial, sizeof refill->best);
  refill->best_score = score;
  refill->best_looseness = looseness;
  refill->unique = result == PROBE_ONE;
}

static void try_digits(RefillWalk *walk, Refill *refill, int depth) {
  if (depth == MOST_REFILLED || depth == refill->count) {
    weigh_trial(walk, refill);
    return;
  }
  Oracle *oracle = walk->walker.setup.oracle;
  const int cell = refill->cells[depth];
  uint32_t candidates[MAX_CELLS];
  oracle_candidates(oracle, depth, candidates);
  for (uint32_t digits = candidates[cell]; digits && !refill->unique && !walk->walker.result;
       digits &= digits - 1) {
    refill->trial[depth] = (uint8_t)(__builtin_ctz(digits) + 1);
    if (oracle_assume(oracle, depth, literal_of(oracle->rules->side, cell, refill->trial[depth])))
      try_digits(walk, refill, depth + 1);
  }
}

static void empty_cells(RefillWalk *walk, Refill *refill) {
  const Problem *problem = walk->walker.setup.problem;
  while (refill->count < MOST_REFILLED && refill->count < problem->allowed_count) {
    const int cell = problem->cells[random_below(&walk->walker.random, problem->allowed_count)];
    if (!walk->clues[cell])
      continue;
    refill->cells[refill->count] = cell;
    refill->before[refill->count] = refill->best[refill->count] = walk->clues[cell];
    refill->count++;
    walk->clues[cell] = 0;
  }
}

static void finish(RefillWalk *walk) {
  walker_report(&walk->walker, walk->clues);
  walk->patience = 0;
}

static void move(RefillWalk *walk) {
  Walker *walker = &walk->walker;
  Oracle *oracle = walker->setup.oracle;
  Refill refill = {.best_score = score_of(walk, walk->looseness),
                   .best_looseness = walk->looseness};
  empty_cells(walk, &refill);
  oracle_load(oracle, walk->clues);
  try_digits(walk, &refill, 0);
  /* Propagation alone costs about a quarter of a probe. */
  walker->work += (refill.trial_count + 4) * (oracle->cost + 1) / 4;
  for (int i = 0; i < refill.count; i++)
    walk->clues[refill.cells[i]] = refill.best[i];
  walk->looseness = refill.best_looseness;
  walk->patience--;
  if (walk->looseness < walk->least_looseness) {
    walk->least_looseness = walk->looseness;
    walk->patience = PATIENCE_A_CELL * walker->setup.problem->allowed_count;
  }
  if (refill.unique)
    finish(walk);
}

static void start_from(Walker *walker, const uint8_t *solution) {
  RefillWalk *walk = (RefillWalk *)walker;
  const Problem *problem = walker->setup.problem;
  problem_fill(problem, solution, walk->clues);
  oracle_load(walker->setup.oracle, walk->clues);
  walk->looseness = walk->least_looseness = looseness_at(walker->setup.oracle, 0);
  walk->patience = PATIENCE_A_CELL * problem->allowed_count;
  /* A board with just a few solutions can be a trap, which the floor fills in. But a board with
   * many small ambiguities needs leading all the way down. */
  walk->floor = random_below(&walker->random, 2) ? TIGHT : 0;
  if (walker_probe(walker, &(Question){.known = solution}) == PROBE_ONE)
    finish(walk);
}

static void adopt(Walker *walker, const uint8_t *clues) {
  Puzzle puzzle;
  memcpy(puzzle.clues, clues, (size_t)walker->setup.problem->rules->cell_count);
  if (walker_solve(walker, &puzzle))
    start_from(walker, puzzle.solution);
}

static void restart(Walker *walker) {
  Puzzle puzzle;
  memcpy(puzzle.clues, walker->setup.problem->board.cells, sizeof puzzle.clues);
  if (move_to_random_solution(walker, &puzzle))
    start_from(walker, puzzle.solution);
}

static void step(Walker *walker) {
  RefillWalk *walk = (RefillWalk *)walker;
  if (walk->patience > 0)
    move(walk);
  else
    restart(walker);
}

Walker *refill_walk_new(const WalkSetup *setup) {
  static const WalkMethods METHODS = {adopt, step};
  assert(!setup->problem->fixed && setup->problem->allowed_count);
  WalkSetup lean = *setup;
  lean.memory = 0;
  return walker_new(sizeof(RefillWalk), &METHODS, &lean);
}
