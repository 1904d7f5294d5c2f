/* An easy puzzle with no clue to spare for its grade's inference mostly still has some that a
 * search could do without. A move takes one of those out, makes the puzzle easy again with other
 * clues, and thins it as far as it stays easy. It is kept unless it has grown. */
#include "make/generate/ease.h"

#include "improve/groups.h"
#include "make/generate/hardness.h"
#include "make/generate/thin.h"

typedef struct {
  Walker *walker;
  Grader *grader;
  int grade;
} Easing;

static bool is_easy(const Easing *easing, const Puzzle *puzzle) {
  return grade_of(easing->walker, easing->grader, puzzle, easing->grade) <= easing->grade;
}

/* Adds random groups other than the `shunned` one. */
static void make_easy(const Easing *easing, Puzzle *puzzle, int shunned) {
  const Problem *problem = easing->walker->setup.problem;
  int groups[MAX_CELLS];
  int count = groups_list(easing->walker, puzzle->clues, false, groups);
  while (count-- && !is_easy(easing, puzzle))
    if (groups[count] != shunned)
      group_set(problem, puzzle->clues, groups[count], puzzle->solution);
}

static void thin_while_easy(const Easing *easing, Puzzle *puzzle) {
  const Problem *problem = easing->walker->setup.problem;
  int groups[MAX_CELLS];
  for (int count = groups_list(easing->walker, puzzle->clues, true, groups); count--;) {
    group_set(problem, puzzle->clues, groups[count], NULL);
    if (!is_easy(easing, puzzle))
      group_set(problem, puzzle->clues, groups[count], puzzle->solution);
  }
}

bool ease(Walker *walker, Grader *grader, const PuzzleRequest *request, Puzzle *puzzle,
          int64_t work) {
  const Easing easing = {walker, grader, request->grade};
  const int cell_count = request->problem.rules->cell_count;
  int spare = NO_GROUP, size = cell_count;
  for (walker->work = 0; walker->work < work && !walker->result;) {
    Puzzle next = *puzzle;
    if (spare != NO_GROUP)
      group_set(&request->problem, next.clues, spare, NULL);
    make_easy(&easing, &next, spare);
    thin_while_easy(&easing, &next);
    if (grid_clue_count(next.clues, cell_count) > size)
      continue;
    *puzzle = next;
    size = grid_clue_count(next.clues, cell_count);
    spare = thin_find_spare(walker, puzzle);
    if (spare == NO_GROUP)
      return size <= request->most_clues &&
             grade_of(walker, grader, puzzle, request->grade) == request->grade;
  }
  return false;
}
