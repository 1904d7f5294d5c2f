/* What is asked: the board, and which cells may or must take a clue. */
#ifndef MINCLUE_RULES_PROBLEM_H
#define MINCLUE_RULES_PROBLEM_H

#include "rules/board.h"

typedef struct {
  const Rules *rules; /* a reference, which the board borrows */
  minclue_board board;
  bool forbidden[MAX_CELLS];
  minclue_symmetry symmetry;
  bool fixed; /* `solution` is to be kept */
  uint8_t solution[MAX_CELLS];
  bool all, exhaustive;

  /* The rest follows from the above, by problem_derive. */
  int given_count;
  bool mate_forbidden; /* the symmetry needs a clue where none may go */
  /* The cells that may take a clue, in groups that take theirs together: group g is cells[start[g]]
   * up to cells[start[g + 1]]. The first `mate_count` are single cells that must take one, because
   * the symmetry pairs them with givens. */
  int allowed_count, group_count, mate_count;
  uint16_t cells[MAX_CELLS], start[MAX_CELLS + 1];
  int16_t group_of[MAX_CELLS]; /* by cell; -1 where no clue may be added */
} Problem;

/* Release the problem afterwards, even if this fails. One that is all zeroes may be released too.
 */
minclue_status problem_init(Problem *problem, const minclue_board *board,
                            const minclue_options *options, minclue_error *error);
void problem_copy(Problem *copy, const Problem *problem);
void problem_release(Problem *problem);
void problem_derive(Problem *problem);
bool problem_equal(const Problem *a, const Problem *b);

static inline int problem_group_size(const Problem *problem, int group) {
  return problem->start[group + 1] - problem->start[group];
}
static inline const uint8_t *problem_known_solution(const Problem *problem) {
  return problem->fixed ? problem->solution : NULL;
}
static inline bool problem_bars_cells(const Problem *problem) {
  return problem->given_count + problem->allowed_count < problem->rules->cell_count;
}
/* Whether any option rules out some hint sets. */
bool problem_is_narrowed(const Problem *problem);
/* Whether the grid is the givens plus clues that the options allow. */
bool problem_allows(const Problem *problem, const uint8_t *puzzle);
/* The givens, and the solution's digit in every cell that may take a clue. */
void problem_fill(const Problem *problem, const uint8_t *solution, uint8_t *puzzle);

#endif
