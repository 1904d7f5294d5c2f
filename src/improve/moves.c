#include "improve/moves.h"

#include <string.h>

/* The possible literals of the single cells that could replace this group. */
static int list_literals(Walker *walker, const uint8_t *base, int removed) {
  const Problem *problem = walker->problem;
  const bool compulsory = removed < problem->mate_count;
  uint32_t candidates[MAX_CELLS];
  oracle_candidates(walker->oracle, 0, candidates);
  int count = 0;
  for (int group = 0; group < problem->group_count; group++) {
    const int cell = problem->cells[problem->start[group]];
    if (base[cell] || problem_group_size(problem, group) > 1 || (compulsory && group != removed))
      continue;
    uint32_t digits = candidates[cell] & (candidates[cell] - 1) ? candidates[cell] : 0;
    if (problem->fixed)
      digits &= 1U << (problem->solution[cell] - 1);
    for (; digits; digits &= digits - 1)
      walker->todo[count++] = literal_of(problem->rules->side, cell, __builtin_ctz(digits) + 1);
  }
  return count;
}

/* What two solutions share cannot tell them apart, so each such pair strikes many literals. */
static int strike_shared(Walker *walker, int count) {
  const int side = walker->problem->rules->side;
  const Oracle *oracle = walker->oracle;
  for (int cell = 0; cell < side * side; cell++)
    walker->shared[literal_of(side, cell, oracle->solutions[0][cell])] |=
        oracle->solutions[0][cell] == oracle->solutions[1][cell];
  int kept = 0;
  for (int i = 0; i < count; i++) {
    walker->todo[kept] = walker->todo[i];
    kept += !walker->shared[walker->todo[i]];
  }
  return kept;
}

static void finish_with_cells(Walker *walker, uint8_t *base, int removed) {
  const int side = walker->problem->rules->side;
  oracle_load(walker->oracle, base);
  memset(walker->shared, 0, (size_t)side * (size_t)side * (size_t)side);
  for (int count = list_literals(walker, base, removed); count && !walker->result;) {
    const Literal literal = walker->todo[--count];
    const int cell = literal_cell(side, literal);
    if (walker->current.puzzle[cell] == literal_digit(side, literal))
      continue;
    const Probe result =
        walker_ask(walker, &(Question){.extra = &literal,
                                       .extra_count = 1,
                                       .wanted = walker->todo,
                                       .wanted_count = count,
                                       .known = problem_known_solution(walker->problem)});
    if (result == PROBE_TWO)
      count = strike_shared(walker, count);
    if (result == PROBE_ONE) {
      base[cell] = (uint8_t)literal_digit(side, literal);
      walker_settle_if_new(walker, base);
      base[cell] = 0;
      oracle_load(walker->oracle, base);
    }
  }
}

/* Groups of several cells have too many fillings to try, so they take theirs from one solution. */
static void finish_with_groups(Walker *walker, Position *base) {
  int groups[MAX_CELLS];
  for (int count = walker_list_groups(walker, base->puzzle, false, groups);
       count && !walker->result;) {
    const int group = groups[--count];
    set_group(walker->problem, base->puzzle, group, base->solution);
    const Probe result = walker_ask_about(walker, base->puzzle, base->solution);
    if (result == PROBE_TWO)
      count = walker_keep_differing(walker, groups, count);
    if (result == PROBE_ONE)
      walker_settle_if_new(walker, base->puzzle);
    set_group(walker->problem, base->puzzle, group, NULL);
  }
}

/* Moves to a random solution of the puzzle, unless the solution is fixed. */
static bool drift(Walker *walker, Position *position) {
  const int side = walker->problem->rules->side;
  if (walker->problem->fixed)
    return walker_solve(walker, position) == PROBE_ONE;
  for (int i = 0; i < 4 * side; i++)
    walker->todo[i] = (Literal)random_below(&walker->random, side * side * side);
  oracle_load(walker->oracle, position->puzzle);
  const Question question = {
      .wanted = walker->todo, .wanted_count = 4 * side, .one_is_enough = true};
  if (walker_ask(walker, &question) != PROBE_ONE)
    return false;
  walker_take_solution(walker, position);
  return true;
}

void walker_swap(Walker *walker, int group) {
  const Problem *problem = walker->problem;
  Position base;
  memcpy(base.puzzle, walker->current.puzzle, (size_t)problem->rules->cell_count);
  set_group(problem, base.puzzle, group, NULL);
  if (!walker_meet(walker, base.puzzle))
    return;
  finish_with_cells(walker, base.puzzle, group);
  if (problem->symmetry && group >= problem->mate_count &&
      walker_solve(walker, &base) == PROBE_ONE) {
    finish_with_groups(walker, &base);
    if (drift(walker, &base))
      finish_with_groups(walker, &base);
  }
}

void walker_kick(Walker *walker, int group, int others) {
  const Problem *problem = walker->problem;
  Position position;
  memcpy(position.puzzle, walker->current.puzzle, (size_t)problem->rules->cell_count);
  set_group(problem, position.puzzle, group, NULL);
  int groups[MAX_CELLS];
  for (int count = others ? walker_list_groups(walker, position.puzzle, true, groups) : 0;
       count && others; others--)
    set_group(problem, position.puzzle, groups[--count], NULL);
  if (!drift(walker, &position))
    return;
  for (int mate = 0; mate < problem->mate_count; mate++)
    set_group(problem, position.puzzle, mate, position.solution);

  Probe result;
  while ((result = walker_ask_about(walker, position.puzzle, position.solution)) == PROBE_TWO) {
    if (!walker_keep_differing(walker, groups,
                               walker_list_groups(walker, position.puzzle, false, groups)))
      return; /* the allowed cells cannot pin this solution down */
    set_group(problem, position.puzzle, groups[0], position.solution);
  }
  if (result == PROBE_ONE)
    walker_settle_if_new(walker, position.puzzle);
}
