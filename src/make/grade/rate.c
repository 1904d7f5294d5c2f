/* The library's calls for grades. */
#include <limits.h>
#include <string.h>

#include "make/grade/grader.h"
#include "rules/board.h"
#include "support/error.h"
#include "support/options.h"
#include "text/vocabulary.h"

void minclue_grade_name(int grade, char name[MINCLUE_GRADE_NAME_BYTES]) {
  if (grade > MINCLUE_GRADE_BASICS)
    snprintf(name, MINCLUE_GRADE_NAME_BYTES, "trial-%d", grade - MINCLUE_GRADE_BASICS);
  else
    snprintf(name, MINCLUE_GRADE_NAME_BYTES, "%s",
             grade == MINCLUE_GRADE_SINGLES  ? "singles"
             : grade == MINCLUE_GRADE_BASICS ? "basics"
                                             : "");
}

/* The options take no higher grade, and no puzzle comes near it. */
int minclue_grade_from_name(const char *name) {
  for (int grade = MINCLUE_GRADE_SINGLES; name && grade <= MAX_CELLS; grade++) {
    char known[MINCLUE_GRADE_NAME_BYTES];
    minclue_grade_name(grade, known);
    for (size_t i = 0; letter_lower(name[i]) == known[i]; i++)
      if (!known[i])
        return grade;
  }
  return MINCLUE_GRADE_NONE;
}

typedef struct {
  size_t length;
  uint8_t cells[MAX_CELLS];
} Solution;

static bool keep_solution(void *context, const uint8_t *cells) {
  Solution *solution = context;
  memcpy(solution->cells, cells, solution->length);
  return true;
}

static minclue_status find_verdict(const minclue_board *board, const minclue_options *options,
                                   Solution *solution, minclue_verdict *verdict,
                                   minclue_error *error) {
  minclue_options up_to_two = *options_or_defaults(options);
  up_to_two.limit = 2;
  uint64_t count = 0;
  const minclue_status status =
      minclue_count(board, &up_to_two, keep_solution, solution, &count, error);
  *verdict = count > 1                                        ? MINCLUE_MULTIPLE
             : status                                         ? MINCLUE_UNKNOWN
             : count                                          ? MINCLUE_UNIQUE
             : rules_contradicted(board->rules, board->cells) ? MINCLUE_CONTRADICTORY
                                                              : MINCLUE_UNSOLVABLE;
  return status == MINCLUE_STOPPED ? MINCLUE_OK : status;
}

minclue_status minclue_rate(const minclue_board *board, const minclue_options *options,
                            minclue_verdict *verdict, int *grade, minclue_error *error) {
  const Deadline deadline = deadline_start(options);
  Solution solution = {.length = (size_t)board->rules->cell_count};
  *grade = MINCLUE_GRADE_NONE;
  minclue_status status = find_verdict(board, options, &solution, verdict, error);
  if (status || *verdict != MINCLUE_UNIQUE)
    return status;
  Grader *grader = grader_new(board->rules);
  status = grader ? grader_rate(grader, board->cells, solution.cells, INT_MAX, &deadline, grade)
                  : MINCLUE_NO_MEMORY;
  grader_free(grader);
  if (status == MINCLUE_INTERNAL_ERROR)
    return FAIL(error, status, "the grader and the solver disagree on this board");
  return status == MINCLUE_NO_MEMORY ? FAIL_MEMORY(error) : MINCLUE_OK;
}
