/* In each round every puzzle drops groups until one needs a probe, and the probes run together.
 * Most of the first clues to go are singles, which a few masks show without a solver. */
#include "make/generate/lane_draw.h"

#include <string.h>

#include "improve/groups.h"
#include "make/generate/stir.h"
#include "symmetry/random_transform.h"

enum { STEPS_BETWEEN_POLLS = 4096 };

/* The clues of a board. All but the last have a bit for each digit - 1. */
typedef struct {
  uint16_t rows[9], columns[9], boxes[9];
  uint16_t blanks[9]; /* by box, a bit for each of its cells */
} Seen;

typedef struct {
  Puzzle *puzzle;
  Seen seen;
  int groups[81], left; /* groups[left] is on trial, and those before it are still to come */
} Thinning;

/* Notes that the cell has lost its digit, or has got it back. */
static void toggle(Seen *seen, int cell, int digit) {
  const int row = cell / 9, column = cell % 9, box = row / 3 * 3 + column / 3;
  const uint16_t bit = (uint16_t)(1 << (digit - 1));
  seen->rows[row] ^= bit;
  seen->columns[column] ^= bit;
  seen->boxes[box] ^= bit;
  seen->blanks[box] ^= (uint16_t)(1 << (row % 3 * 3 + column % 3));
}

/* Whether the digit is a naked single in this blank cell, or a hidden one in its box. */
static bool is_single(const Seen *seen, int cell, int digit) {
  const int row = cell / 9, column = cell % 9, top = row / 3 * 3, left = column / 3 * 3;
  const int box = top + column / 3, index = digit - 1;
  const unsigned excluded = seen->rows[row] | seen->columns[column] | seen->boxes[box];
  unsigned places = seen->blanks[box];
  for (int i = 0; i < 3; i++)
    places &= ~((seen->rows[top + i] >> index & 1U) * (07U << 3 * i) |
                (seen->columns[left + i] >> index & 1U) * (0111U << i));
  return ((excluded | 1U << index) == 0777) | !(places & (places - 1));
}

/* Takes out the group on trial, or puts it back. True if singles would then fill its cells. */
static bool toggle_group(Thinning *thinning, const Problem *problem) {
  const int group = thinning->groups[thinning->left];
  bool singles = true;
  for (int i = problem->start[group]; i < problem->start[group + 1]; i++) {
    const int cell = problem->cells[i];
    const uint8_t digit = thinning->puzzle->solution[cell];
    thinning->puzzle->clues[cell] ^= digit;
    toggle(&thinning->seen, cell, digit);
    singles &= is_single(&thinning->seen, cell, digit);
  }
  return singles;
}

/* The job's count ends at 1 if the group is spare. False when no group is left. */
static bool next_job(Thinning *thinning, const Problem *problem, LaneJob *job) {
  do {
    if (!thinning->left--)
      return false;
  } while (toggle_group(thinning, problem));
  const int group = thinning->groups[thinning->left];
  *job = (LaneJob){.givens = thinning->puzzle->clues};
  /* Any other solution differs in a lone cell, so the known one need not be found again. */
  if (problem_group_size(problem, group) == 1) {
    job->barred_cell = (uint8_t)problem->cells[problem->start[group]];
    job->barred_digit = thinning->puzzle->solution[job->barred_cell];
    job->count = 1;
  }
  return true;
}

static void begin(Thinning *thinning, Walker *walker, Puzzle *puzzle) {
  thinning->puzzle = puzzle;
  memcpy(puzzle->clues, puzzle->solution, 81);
  for (int i = 0; i < 9; i++) {
    thinning->seen.rows[i] = thinning->seen.columns[i] = thinning->seen.boxes[i] = 0777;
    thinning->seen.blanks[i] = 0;
  }
  thinning->left = groups_list(walker, puzzle->clues, true, thinning->groups);
}

static bool run(Walker *walker, LaneSolver *solver, const LanePlan *plan) {
  lane_solver_start(solver, plan);
  while (walker_goes_on(walker))
    if (lane_solver_run(solver, STEPS_BETWEEN_POLLS) < STEPS_BETWEEN_POLLS)
      return true;
  return false;
}

/* The boxes on a diagonal share no line, and any digits in them can be completed. Each starts
 * three rows and three columns, or 30 cells, after the one before. */
static bool draw_grids(Walker *walker, LaneSolver *solver, Puzzle *puzzles) {
  LaneJob jobs[LANE_DRAW_PUZZLES];
  for (int i = 0; i < LANE_DRAW_PUZZLES; i++) {
    memset(puzzles[i].clues, 0, 81);
    for (int box = 0; box < 3; box++) {
      const Transform order =
          box ? random_transform((Box){3, 3}, &walker->random) : transform_identity();
      for (int at = 0; at < 9; at++)
        puzzles[i].clues[30 * box + at / 3 * 9 + at % 3] = order.digits[at + 1];
    }
    jobs[i] = (LaneJob){.givens = puzzles[i].clues, .solution = puzzles[i].solution};
  }
  if (!run(walker, solver, &(LanePlan){jobs, LANE_DRAW_PUZZLES, .limit = 1, .solitary = true}))
    return false;
  for (int i = 0; i < LANE_DRAW_PUZZLES; i++)
    stir(walker->setup.problem->rules, &walker->random, puzzles[i].solution);
  return true;
}

void lane_draw(Walker *walker, LaneSolver *solver, Puzzle *puzzles) {
  if (!draw_grids(walker, solver, puzzles))
    return;
  const Problem *problem = walker->setup.problem;
  Thinning all[LANE_DRAW_PUZZLES], *active[LANE_DRAW_PUZZLES];
  LaneJob jobs[LANE_DRAW_PUZZLES];
  for (int i = 0; i < LANE_DRAW_PUZZLES; i++)
    begin(active[i] = &all[i], walker, &puzzles[i]);
  for (size_t count = LANE_DRAW_PUZZLES; count;) {
    LanePlan plan = {.jobs = jobs, .limit = 2};
    for (size_t i = 0; i < count; i++)
      if (next_job(active[i], problem, &jobs[plan.job_count]))
        active[plan.job_count++] = active[i];
    count = plan.job_count;
    if (!run(walker, solver, &plan))
      return;
    for (size_t i = 0; i < count; i++)
      if (jobs[i].count > 1)
        toggle_group(active[i], problem);
  }
}
