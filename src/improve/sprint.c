/* A second way to walk, for sparse classic boards. It tries all of a puzzle's swaps at once, by
 * propagation alone, with the miner's vector code. That covers ground several times as fast, but
 * misses puzzles that need a guess, so it runs beside the thorough walk and not instead of it. It
 * also starts afresh now and then, since some regions hold it for long and yield nothing. */
#include "improve/moves.h"
#include "support/options.h"

/* The scores and the restart were found by trial on boards with 7 to 13 givens. */
enum {
  MOST_GIVENS = 14,
  HINT_SCORE = 75,
  LOOSEST = 9 * 54,
  NOISE = 15,
  STEPS_A_RESTART = 2000,
  STEP_MICROSECONDS = 40
};

bool walker_can_sprint(const Problem *problem, const minclue_options *options) {
  return problem->rules->traits.classic && !problem_is_narrowed(problem) &&
         problem->given_count <= MOST_GIVENS && options->engine == MINCLUE_ENGINE_AUTO;
}

void walker_make_sprint(Walker *walker, minclue_simd simd) {
  const SimdLevel level = processor_simd_level(simd);
  walker->neighbours = SIMD_CHOOSE(level, neighbours_visit);
  walker->profile = SIMD_CHOOSE(level, neighbours_profile);
}

static Clues givens_first(const Problem *problem, const uint8_t *puzzle) {
  Clues clues = clues_from_grid(problem->board.cells);
  for (int cell = 0; cell < 81; cell++)
    if (puzzle[cell] && !problem->board.cells[cell])
      clues.items[clues.count++] = clue_make(cell, puzzle[cell] - 1);
  return clues;
}

static void file_clues(Walker *walker, const Clues *clues, const uint8_t *puzzle) {
  const int size = clues->count - walker->problem->given_count;
  if (size < 2)
    return;
  const Profile profile = walker->profile(clues, walker->problem->given_count);
  /* Best is a puzzle that stays tight without an old hint, but badly needs its newest, which then
   * was a real change. */
  const int mean = (profile.mean * (size - 1) + profile.last) / size;
  const int score = size * HINT_SCORE + mean +
                    (2 * profile.least + 3 * (LOOSEST - profile.last)) / 8 +
                    random_below(&walker->random, NOISE);
  walker_push(walker, puzzle, 0, (uint32_t)score);
  walker->work += 2;
}

void sprint_file(Walker *walker, const uint8_t *puzzle) {
  if (grid_clue_count(puzzle, 81) > MOST_CLUES)
    return;
  const Clues clues = givens_first(walker->problem, puzzle);
  file_clues(walker, &clues, puzzle);
}

typedef struct {
  Walker *walker;
  Neighbourhood around;
} Sprint;

static void visit(void *context, const Clues *clues) {
  const Sprint *sprint = context;
  Walker *walker = sprint->walker;
  uint8_t puzzle[81];
  clues_to_grid(clues, puzzle);
  const bool solved = clues->count > sprint->around.goal;
  if (!walker_meet_class(walker, clues) ||
      (!solved && walker_ask_about(walker, puzzle, NULL) != PROBE_ONE))
    return;
  walker_report(walker, puzzle);
  file_clues(walker, clues, puzzle);
}

void sprint_step(Walker *walker) {
  const Problem *problem = walker->problem;
  Sprint sprint = {walker,
                   {givens_first(problem, walker->current.puzzle), (1U << problem->given_count) - 1,
                    problem->given_count + walker->best_size - 1}};
  const Clues *puzzle = &sprint.around.puzzle;
  /* A hint stays if the board without it has been tried before. */
  for (int i = problem->given_count; i < puzzle->count; i++) {
    Clues base = *puzzle;
    base.items[i] = base.items[--base.count];
    sprint.around.kept |= (uint32_t)!walker_meet_base(walker, &base) << i;
  }
  walker->neighbours(&sprint.around, visit, &sprint);
  walker->work += STEP_MICROSECONDS;

  const int size = puzzle->count - problem->given_count;
  if (size <= walker->best_size && random_below(&walker->random, 2)) {
    const Clue hint = puzzle->items[problem->given_count + random_below(&walker->random, size)];
    walker_kick(walker, problem->group_of[clue_place(hint)], 0);
  }
  if (++walker->sprint_steps % STEPS_A_RESTART == 0)
    walker->lead_count = 0;
}
