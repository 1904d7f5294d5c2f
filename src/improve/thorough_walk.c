/* Each hint of each puzzle found is a move on the frontier. Those from small puzzles that stay
 * tight without the hint go first, since such a base has many more completions. */
#include "improve/thorough_walk.h"

#include <string.h>

#include "improve/groups.h"
#include "improve/looseness.h"
#include "improve/moves.h"

/* Found by trial on boards with 8 to 13 givens. Always taking the tightest base circles among
 * variants of one puzzle, hence the floor and the noise. */
enum { HINT_SCORE = 400, TIGHT = 150, NOISE = 200, LOOSEST_UNIQUE = 160, SWAPS_A_KICK = 3 };

typedef struct {
  Walker walker;
  uint8_t current[MAX_CELLS]; /* the puzzle of the move in hand */
  Literal untried[MAX_LITERALS];
  bool in_twin[MAX_LITERALS]; /* by literal: two solutions of the base in hand both hold it */
} ThoroughWalk;

/* ---- What becomes of a puzzle ---- */

/* Weighs the puzzle without each of its groups. Returns a group that is spare, or else NO_MOVE
 * after pushing them all. */
static int push_moves(Walker *walker, Puzzle *puzzle) {
  const Problem *problem = walker->setup.problem;
  Oracle *oracle = walker->setup.oracle;
  int groups[MAX_CELLS], loose[MAX_CELLS];
  int count = groups_list(walker, puzzle->clues, true, groups);
  for (int group = 0; group < problem->mate_count; group++)
    groups[count++] = group;
  /* A classic board that locked candidates leave loose is seldom unique, and not worth a probe. */
  const bool tells = problem->rules->traits.classic && oracle->finds_locked_candidates;
  for (int i = 0; i < count; i++) {
    group_set(problem, puzzle->clues, groups[i], NULL);
    oracle_load(oracle, puzzle->clues);
    group_set(problem, puzzle->clues, groups[i], puzzle->solution);
    loose[i] = looseness_at(oracle, 0) * 81 / problem->rules->cell_count; /* as if 9x9 */
    if (groups[i] >= problem->mate_count && (!tells || loose[i] < LOOSEST_UNIQUE) &&
        walker_probe(walker, &(Question){.known = puzzle->solution}) == PROBE_ONE)
      return groups[i];
  }
  walker->work += count / 4;
  const int size = walker_hint_count(walker, puzzle->clues);
  for (int i = 0; i < count; i++) {
    const int kept = size - problem_group_size(problem, groups[i]);
    const int score = kept * HINT_SCORE + (loose[i] > TIGHT ? loose[i] : TIGHT) +
                      random_below(&walker->random, NOISE);
    frontier_push(&walker->frontier, &walker->random, puzzle->clues, groups[i], (uint32_t)score);
  }
  return NO_MOVE;
}

static void keep(Walker *walker, Puzzle *puzzle) {
  walker_report(walker, puzzle->clues);
  for (int spare; (spare = push_moves(walker, puzzle)) != NO_MOVE;) {
    group_set(walker->setup.problem, puzzle->clues, spare, NULL);
    if (!visited_add(&walker->visited, puzzle->clues, AS_PUZZLE))
      return;
    walker_report(walker, puzzle->clues);
  }
}

/* For clues that the oracle has just found to have one solution. */
static void keep_if_new(Walker *walker, const uint8_t *clues) {
  if (!visited_add(&walker->visited, clues, AS_PUZZLE))
    return;
  Puzzle puzzle;
  memcpy(puzzle.clues, clues, (size_t)walker->setup.problem->rules->cell_count);
  walker_take_solution(walker, &puzzle);
  keep(walker, &puzzle);
}

/* ---- Swaps ---- */

/* The possible literals of the single cells that could replace this group in the loaded base. */
static int list_literals(ThoroughWalk *walk, const uint8_t *base, int removed) {
  const Problem *problem = walk->walker.setup.problem;
  const bool compulsory = removed < problem->mate_count;
  uint32_t candidates[MAX_CELLS];
  oracle_candidates(walk->walker.setup.oracle, 0, candidates);
  int count = 0;
  for (int group = 0; group < problem->group_count; group++) {
    const int cell = problem->cells[problem->start[group]];
    if (base[cell] || problem_group_size(problem, group) > 1 || (compulsory && group != removed))
      continue;
    uint32_t digits = candidates[cell] & (candidates[cell] - 1) ? candidates[cell] : 0;
    if (problem->fixed)
      digits &= 1U << (problem->solution[cell] - 1);
    for (; digits; digits &= digits - 1)
      walk->untried[count++] = literal_of(problem->rules->side, cell, __builtin_ctz(digits) + 1);
  }
  return count;
}

/* What two solutions share cannot tell them apart, so each twin strikes many literals. */
static int strike_twin(ThoroughWalk *walk, int count) {
  const Oracle *oracle = walk->walker.setup.oracle;
  const int side = oracle->rules->side;
  for (int cell = 0; cell < side * side; cell++)
    walk->in_twin[literal_of(side, cell, oracle->solutions[0][cell])] |=
        oracle->solutions[0][cell] == oracle->solutions[1][cell];
  int kept = 0;
  for (int i = 0; i < count; i++) {
    walk->untried[kept] = walk->untried[i];
    kept += !walk->in_twin[walk->untried[i]];
  }
  return kept;
}

static void complete_with_cells(ThoroughWalk *walk, uint8_t *base, int removed) {
  Walker *walker = &walk->walker;
  const Problem *problem = walker->setup.problem;
  const int side = problem->rules->side;
  oracle_load(walker->setup.oracle, base);
  memset(walk->in_twin, 0, (size_t)side * (size_t)side * (size_t)side);
  for (int count = list_literals(walk, base, removed); count && !walker->result;) {
    const Literal literal = walk->untried[--count];
    const int cell = literal_cell(side, literal);
    if (walk->current[cell] == literal_digit(side, literal))
      continue;
    const Probe result =
        walker_probe(walker, &(Question){.extra = &literal,
                                         .extra_count = 1,
                                         .wanted = walk->untried,
                                         .wanted_count = count,
                                         .known = problem_known_solution(problem)});
    if (result == PROBE_TWO)
      count = strike_twin(walk, count);
    if (result == PROBE_ONE) {
      base[cell] = (uint8_t)literal_digit(side, literal);
      keep_if_new(walker, base);
      base[cell] = 0;
      oracle_load(walker->setup.oracle, base);
    }
  }
}

/* Groups of several cells have too many fillings to try, so they take theirs from one solution. */
static void complete_with_groups(Walker *walker, Puzzle *base) {
  int groups[MAX_CELLS];
  for (int count = groups_list(walker, base->clues, false, groups); count && !walker->result;) {
    const int group = groups[--count];
    group_set(walker->setup.problem, base->clues, group, base->solution);
    const Probe result = walker_probe_clues(walker, base->clues, base->solution);
    if (result == PROBE_TWO)
      count = groups_keep_differing(walker, groups, count);
    if (result == PROBE_ONE)
      keep_if_new(walker, base->clues);
    group_set(walker->setup.problem, base->clues, group, NULL);
  }
}

/* Replaces this group of the current puzzle by any one other that leaves a single solution. */
static void swap(ThoroughWalk *walk, int group) {
  Walker *walker = &walk->walker;
  const Problem *problem = walker->setup.problem;
  Puzzle base;
  memcpy(base.clues, walk->current, (size_t)problem->rules->cell_count);
  group_set(problem, base.clues, group, NULL);
  if (!visited_add(&walker->visited, base.clues, AS_BASE))
    return;
  complete_with_cells(walk, base.clues, group);
  if (problem->symmetry && group >= problem->mate_count && walker_solve(walker, &base)) {
    complete_with_groups(walker, &base);
    if (move_to_random_solution(walker, &base))
      complete_with_groups(walker, &base);
  }
}

/* ---- The walk ---- */

static void adopt(Walker *walker, const uint8_t *clues) {
  const int cell_count = walker->setup.problem->rules->cell_count;
  Puzzle puzzle;
  if (!move_take_in(walker, clues, &puzzle))
    return;
  if (grid_clue_count(clues, cell_count) > cell_count / 2)
    move_thin_out(walker, &puzzle);
  keep(walker, &puzzle);
}

static void kick(Walker *walker, const uint8_t *clues, int group, int others) {
  Puzzle puzzle;
  if (move_kick(walker, clues, group, others, &puzzle))
    keep(walker, &puzzle);
}

static void step(Walker *walker) {
  ThoroughWalk *walk = (ThoroughWalk *)walker;
  const int group_count = walker->setup.problem->group_count;
  const int group = frontier_pop(&walker->frontier, walk->current);
  if (group != NO_MOVE) {
    swap(walk, group);
    if (walker_hint_count(walker, walk->current) <= walker->best_size &&
        !random_below(&walker->random, SWAPS_A_KICK))
      kick(walker, walk->current, group, 0);
  } else if (group_count) {
    const int others = 1 + random_below(&walker->random, walker->best_size + 1);
    kick(walker, walker->best, random_below(&walker->random, group_count), others);
  }
}

Walker *thorough_walk_new(const WalkSetup *setup) {
  static const WalkMethods METHODS = {adopt, step};
  return walker_new(sizeof(ThoroughWalk), &METHODS, setup);
}
