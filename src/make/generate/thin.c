/* One pass is enough, because a clue that is needed stays so when others go. */
#include "make/generate/thin.h"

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

/* Keeps those of the groups that are spare, up to `most`, and returns their number. With `drops`,
 * each goes before the next is tried. */
static int keep_spare(Walker *walker, Puzzle *puzzle, int *groups, int count, int most,
                      bool drops) {
  const Problem *problem = walker->setup.problem;
  Literal solution[MAX_CELLS];
  for (int cell = 0; cell < problem->rules->cell_count; cell++)
    solution[cell] = literal_of(problem->rules->side, cell, puzzle->solution[cell]);
  int kept = 0;
  for (int i = 0; i < count && kept < most && !walker->result; i++) {
    group_set(problem, puzzle->clues, groups[i], NULL);
    const bool spare = is_spare(walker, puzzle, groups[i], solution);
    if (!spare || !drops)
      group_set(problem, puzzle->clues, groups[i], puzzle->solution);
    groups[kept] = groups[i];
    kept += spare;
  }
  return kept;
}

int thin_find_spare(Walker *walker, Puzzle *puzzle) {
  int groups[MAX_CELLS];
  const int count = groups_list(walker, puzzle->clues, true, groups);
  return keep_spare(walker, puzzle, groups, count, 1, false) ? groups[0] : NO_GROUP;
}

void thin_out(Walker *walker, Puzzle *puzzle) {
  int groups[MAX_CELLS];
  const int count = groups_list(walker, puzzle->clues, true, groups);
  keep_spare(walker, puzzle, groups, count, count, true);
}

/* Each clue that goes without propagation finding it again makes all later probes harder. So those
 * go last, once the clues that are needed anyway have been told from them. */
void thin_out_large(Walker *walker, Puzzle *puzzle) {
  const Problem *problem = walker->setup.problem;
  int groups[MAX_CELLS], count = 0;
  const int all = groups_list(walker, puzzle->clues, true, groups);
  for (int i = 0; i < all && walker_goes_on(walker); i++) {
    group_set(problem, puzzle->clues, groups[i], NULL);
    oracle_load(walker->setup.oracle, puzzle->clues);
    if (looseness_at(walker->setup.oracle, 0))
      group_set(problem, puzzle->clues, groups[count++] = groups[i], puzzle->solution);
  }
  count = keep_spare(walker, puzzle, groups, count, count, false);
  keep_spare(walker, puzzle, groups, count, count, true);
}
