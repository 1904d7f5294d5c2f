#include "make/generate/hardness.h"

/* Found by trial. It keeps a puzzle that is nearly solved from scoring high. */
enum { HANDICAP = 60 };
enum { RATING_WORK = 10 };

int grade_of(Walker *walker, Grader *grader, const Puzzle *puzzle, int hardest) {
  if (!walker_goes_on(walker))
    return MINCLUE_GRADE_NONE;
  walker->work += RATING_WORK * walker->setup.oracle->cost;
  int grade;
  const minclue_status status = grader_rate(grader, puzzle->clues, puzzle->solution, hardest,
                                            walker->setup.oracle->deadline, &grade);
  if (!status)
    return grade;
  walker->result = status == MINCLUE_NO_MEMORY ? WALK_NO_MEMORY : WALK_STOPPED;
  return MINCLUE_GRADE_NONE;
}

int hardness_of(Walker *walker, const Puzzle *puzzle, int floor) {
  Oracle *oracle = walker->setup.oracle;
  const Rules *rules = oracle->rules;
  uint32_t wrong[MAX_CELLS];
  oracle_load(oracle, puzzle->clues);
  oracle_candidates(oracle, 0, wrong);
  walker->work += oracle->cost;
  int left = 0;
  for (int cell = 0; cell < rules->cell_count; cell++)
    left += __builtin_popcount(wrong[cell] &= ~(1U << (puzzle->solution[cell] - 1)));
  const int all = left + HANDICAP;
  for (int cell = 0; cell < rules->cell_count && left * HARDEST / all >= floor; cell++)
    for (uint32_t digits = wrong[cell]; digits; digits &= digits - 1) {
      walker->work += oracle->cost;
      left -= !oracle_assume(oracle, 0, literal_of(rules->side, cell, __builtin_ctz(digits) + 1));
    }
  return left * HARDEST / all;
}
