/* One pass is enough, because a clue that is needed stays so when others go. */
#include "make/thin.h"

#include "improve/groups.h"
#include "improve/looseness.h"

/* The puzzle was unique with the group, so any other solution has another digit there. Asking for
 * just those spares the proof that the wanted digits lead to one solution. */
static bool is_spare(Walker *walker, const Puzzle *puzzle, int group, const Literal *solution) {
  const Problem *problem = walker->setup.problem;
  const Rules *rules = problem->rules;
  Oracle *oracle = walker->setup.oracle;
  oracle_load(oracle, puzzle->clues);
  for (int depth = 0; depth < problem_group_size(problem, group); depth++) {
    const int cell = problem->cells[problem->start[group] + depth];
    uint32_t candidates[MAX_CELLS];
    oracle_candidates(oracle, depth, candidates);
    for (uint32_t others = candidates[cell] & ~(1U << (puzzle->solution[cell] - 1)); others;
         others &= others - 1) {
      const Literal other = literal_of(rules->side, cell, __builtin_ctz(others) + 1);
      const Question question = {.depth = depth,
                                 .extra = &other,
                                 .extra_count = 1,
                                 .wanted = solution,
                                 .wanted_count = rules->cell_count,
                                 .one_is_enough = true};
      if (walker_probe(walker, &question) != PROBE_NONE)
        return false;
    }
    if (depth + 1 < problem_group_size(problem, group))
      oracle_assume(oracle, depth, solution[cell]);
  }
  return true;
}

/* Returns the last group that it dropped, or NO_GROUP. */
static int drop_spare(Walker *walker, Puzzle *puzzle, int most) {
  const Problem *problem = walker->setup.problem;
  Literal solution[MAX_CELLS];
  for (int cell = 0; cell < problem->rules->cell_count; cell++)
    solution[cell] = literal_of(problem->rules->side, cell, puzzle->solution[cell]);
  int groups[MAX_CELLS], dropped = NO_GROUP;
  for (int count = groups_list(walker, puzzle->clues, true, groups);
       count-- && most && !walker->result;) {
    group_set(problem, puzzle->clues, groups[count], NULL);
    if (is_spare(walker, puzzle, groups[count], solution)) {
      dropped = groups[count];
      most--;
    } else {
      group_set(problem, puzzle->clues, groups[count], puzzle->solution);
    }
  }
  return dropped;
}

int thin_find_spare(Walker *walker, const Puzzle *puzzle) {
  Puzzle copy = *puzzle;
  return drop_spare(walker, &copy, 1);
}

void thin_out(Walker *walker, Puzzle *puzzle) { drop_spare(walker, puzzle, MAX_CELLS); }

void thin_out_gently(Walker *walker, Puzzle *puzzle) {
  const Problem *problem = walker->setup.problem;
  int groups[MAX_CELLS];
  for (int count = groups_list(walker, puzzle->clues, true, groups); count--;) {
    group_set(problem, puzzle->clues, groups[count], NULL);
    oracle_load(walker->setup.oracle, puzzle->clues);
    if (looseness_at(walker->setup.oracle, 0))
      group_set(problem, puzzle->clues, groups[count], puzzle->solution);
  }
}
