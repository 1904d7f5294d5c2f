/* The library's calls for a single board. */
#include "batch/study.h"
#include "rules/board.h"
#include "support/error.h"

static minclue_status run_alone(minclue_task task, BoardQuery *query,
                                const minclue_options *options, minclue_outcome *outcome,
                                minclue_error *error) {
  Solver solver = solver_start(options);
  const Deadline deadline = deadline_start(options);
  minclue_status status = solver_run(&solver, task, query, &deadline, error);
  if (status == MINCLUE_OK)
    solver_conclude(&solver, task, query, NULL, outcome);
  if (status == MINCLUE_OK && task_studies(task)) {
    Study study = {0};
    status = study_run(&solver, task, query, outcome->verdict, &deadline, &study, error);
    status = status == MINCLUE_STOPPED ? MINCLUE_OK : status;
    outcome->grade = study.grade;
  }
  solver_free(&solver);
  return status;
}

minclue_status minclue_check(const minclue_board *board, const minclue_options *options,
                             minclue_verdict *verdict, minclue_error *error) {
  uint8_t solution[MAX_CELLS];
  BoardQuery query = {.rules = board->rules, .givens = board->cells, .solution = solution};
  minclue_outcome outcome;
  const minclue_status status = run_alone(MINCLUE_TASK_CHECK, &query, options, &outcome, error);
  *verdict = status == MINCLUE_OK ? outcome.verdict : MINCLUE_UNKNOWN;
  return status;
}

minclue_status minclue_rate(const minclue_board *board, const minclue_options *options,
                            minclue_verdict *verdict, int *grade, minclue_error *error) {
  uint8_t solution[MAX_CELLS];
  BoardQuery query = {.rules = board->rules, .givens = board->cells, .solution = solution};
  minclue_outcome outcome = {.verdict = MINCLUE_UNKNOWN};
  const minclue_status status = run_alone(MINCLUE_TASK_RATE, &query, options, &outcome, error);
  *verdict = outcome.verdict;
  *grade = outcome.grade;
  return status;
}

minclue_status minclue_count(const minclue_board *board, const minclue_options *options,
                             minclue_solution_callback *callback, void *context, uint64_t *count,
                             minclue_error *error) {
  BoardQuery query = {
      .rules = board->rules, .givens = board->cells, .visit = callback, .context = context};
  minclue_outcome outcome;
  const minclue_status status = run_alone(MINCLUE_TASK_COUNT, &query, options, &outcome, error);
  *count = query.count;
  if (status == MINCLUE_OK && !outcome.complete)
    return FAIL(error, MINCLUE_STOPPED, "the count was cut short");
  return status;
}
