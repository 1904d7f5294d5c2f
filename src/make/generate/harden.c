/* A move takes out a group, or two cells of a pattern, and puts in clues that leave one solution
 * again. The search is best first by hardness, since grades are too coarse to steer by. */
#include "make/generate/harden.h"

#include <string.h>

#include "improve/groups.h"
#include "make/generate/completions.h"
#include "make/generate/hardness.h"
#include "make/generate/thin.h"
#include "support/options.h"

/* Found by trial on classic puzzles of grade trial-2. */
enum {
  SETBACK = 60, /* the most hardness that one move may give up */
  NOISE = 30,
  PADDING = 4,     /* spare clues to start with, since such puzzles have more neighbours */
  FIRST_LIMIT = 64 /* bases with more solutions are seldom worth their listing */
};
enum { TABLE_BYTES = 1 << 19, LISTING_WORK = 40 };

typedef struct {
  Walker *walker;
  Grader *grader;
  const PuzzleRequest *request;
  Puzzle *result;
  bool arrived;
  Completions *completions;
  Frontier frontier;
  Visited visited;
  int limit; /* of a base's solutions */
  int bar;   /* neighbours of less hardness are passed over */
} Climb;

static bool is_over(const Climb *climb) { return climb->arrived || climb->walker->result; }

/* Keeps a unique puzzle for later, or as the result. One that is past the grade is dropped. */
static void weigh(Climb *climb, Puzzle *puzzle) {
  Walker *walker = climb->walker;
  const int wanted = climb->request->grade;
  if (!walker_goes_on(walker) || !visited_add(&climb->visited, puzzle->clues, AS_PUZZLE))
    return;
  const int hardness = hardness_of(walker, puzzle, climb->bar);
  if (hardness < climb->bar)
    return;
  int grade = grade_of(walker, climb->grader, puzzle, wanted);
  if (grade < wanted) {
    const int score = HARDEST - hardness + random_below(&walker->random, NOISE);
    frontier_push(&climb->frontier, &walker->random, puzzle->clues, 0, (uint32_t)score);
    return;
  }
  if (grade == wanted && !climb->request->patterned) {
    thin_out(walker, puzzle);
    grade = grade_of(walker, climb->grader, puzzle, wanted);
  }
  climb->arrived = grade == wanted;
  if (climb->arrived)
    *climb->result = *puzzle;
}

/* ---- Moves ---- */

static void try_cells(Climb *climb, const Puzzle *base, const uint16_t *cells, int cell_count) {
  const Completions *completions = climb->completions;
  uint16_t indices[MOST_COMPLETIONS];
  const int count = completions_singled_out(completions, cells, cell_count, indices);
  for (int i = 0; i < count && !is_over(climb); i++) {
    Puzzle next = *base;
    memcpy(next.solution, completions_at(completions, indices[i]), (size_t)completions->cell_count);
    for (int at = 0; at < cell_count; at++)
      next.clues[cells[at]] = next.solution[cells[at]];
    weigh(climb, &next);
  }
}

static void try_groups(Climb *climb, const Puzzle *base) {
  const Problem *problem = &climb->request->problem;
  const int room =
      climb->request->most_clues - grid_clue_count(base->clues, problem->rules->cell_count);
  int groups[MAX_CELLS];
  for (int count = groups_list(climb->walker, base->clues, false, groups); count--;) {
    const int size = problem_group_size(problem, groups[count]);
    if (size <= room)
      try_cells(climb, base, problem->cells + problem->start[groups[count]], size);
  }
}

/* The `other` group is for a pattern alone. */
static void replace(Climb *climb, const Puzzle *puzzle, int group, int other) {
  Walker *walker = climb->walker;
  const Problem *problem = &climb->request->problem;
  Puzzle base = *puzzle;
  group_set(problem, base.clues, group, NULL);
  if (climb->request->patterned)
    group_set(problem, base.clues, other, NULL);
  if (!visited_add(&climb->visited, base.clues, AS_BASE))
    return;
  const minclue_status status = completions_list(climb->completions, base.clues, climb->limit);
  walker->work += (LISTING_WORK + climb->completions->count) * walker->setup.oracle->cost;
  if (status == MINCLUE_NO_MEMORY)
    walker->result = WALK_NO_MEMORY;
  if (!walker_goes_on(walker) || status || climb->completions->count == 1)
    return;
  if (climb->request->patterned)
    try_cells(climb, &base, (uint16_t[]){problem->cells[group], problem->cells[other]}, 2);
  else
    try_groups(climb, &base);
}

static void expand(Climb *climb, Puzzle *puzzle) {
  Walker *walker = climb->walker;
  if (!walker_solve(walker, puzzle))
    return;
  climb->bar = hardness_of(walker, puzzle, 0) - SETBACK;
  int groups[MAX_CELLS];
  const int count = groups_list(walker, puzzle->clues, true, groups);
  for (int i = 0; i < count && !is_over(climb); i++)
    replace(climb, puzzle, groups[i], groups[(i + 1) % count]);
}

/* ---- The search ---- */

static void pad(Climb *climb, Puzzle *puzzle) {
  const Problem *problem = &climb->request->problem;
  int room =
      climb->request->most_clues - grid_clue_count(puzzle->clues, problem->rules->cell_count);
  room = room < PADDING ? room : PADDING;
  int groups[MAX_CELLS];
  for (int count = groups_list(climb->walker, puzzle->clues, false, groups); count--;)
    if ((room -= problem_group_size(problem, groups[count])) >= 0)
      group_set(problem, puzzle->clues, groups[count], puzzle->solution);
}

/* Ends early if no puzzle is left to expand. */
static void search(Climb *climb, Puzzle puzzle, int64_t work) {
  Walker *walker = climb->walker;
  if (!visited_init(&climb->visited, &climb->request->problem, TABLE_BYTES))
    walker->result = WALK_NO_MEMORY;
  pad(climb, &puzzle);
  for (bool more = true; more && walker->work < work && !is_over(climb);) {
    expand(climb, &puzzle);
    more = frontier_pop(&climb->frontier, puzzle.clues) != NO_MOVE;
  }
  visited_release(&climb->visited);
}

bool harden(Walker *walker, Grader *grader, const PuzzleRequest *request, Puzzle *puzzle,
            int64_t work) {
  const Rules *rules = request->problem.rules;
  Climb climb = {walker, grader, request, .result = puzzle};
  climb.completions =
      completions_new(rules, request->options->simd, walker->setup.oracle->deadline);
  if (!climb.completions || !frontier_init(&climb.frontier, rules->cell_count, TABLE_BYTES))
    walker->result = WALK_NO_MEMORY;
  walker->work = 0;
  for (climb.limit = FIRST_LIMIT;
       climb.limit <= MOST_COMPLETIONS && walker->work < work && !is_over(&climb); climb.limit *= 8)
    search(&climb, *puzzle, work);
  completions_free(climb.completions);
  frontier_release(&climb.frontier);
  return climb.arrived;
}
