#include "batch/study.h"

#include <limits.h>

#include "oracle/spare.h"
#include "support/error.h"
#include "support/options.h"
#include "symmetry/canonical.h"

/* The study may be tried again, and its engines are of no further use. */
static minclue_status run_out_of_memory(Solver *solver, minclue_error *error) {
  solver_free(solver);
  *solver = solver_start(solver->options);
  return FAIL_MEMORY(error);
}

/* PROBE_ONE if some given is spare, and PROBE_TWO if none is. */
static Probe find_spare(Oracle *oracle, const BoardQuery *query) {
  Probe probe = oracle ? PROBE_TWO : PROBE_NO_MEMORY;
  for (int cell = 0; cell < query->rules->cell_count && probe == PROBE_TWO; cell++)
    if (query->givens[cell])
      probe = oracle_probe_without(oracle, query->givens, query->solution,
                                   &(uint16_t){(uint16_t)cell}, 1);
  return probe;
}

static minclue_status test_minimal(Solver *solver, const BoardQuery *query,
                                   const Deadline *deadline, Study *study, minclue_error *error) {
  const minclue_engine engine = solver->options->engine;
  const Probe probe = find_spare(
      solver_oracle(solver, engine != MINCLUE_ENGINE_SAT, query->rules, deadline), query);
  const Probe second = engine == MINCLUE_ENGINE_BOTH
                           ? find_spare(solver_oracle(solver, false, query->rules, deadline), query)
                           : probe;
  if (probe == PROBE_NO_MEMORY || second == PROBE_NO_MEMORY)
    return run_out_of_memory(solver, error);
  if (probe == PROBE_STOPPED || second == PROBE_STOPPED)
    return MINCLUE_STOPPED;
  if (probe != second)
    return FAIL(error, MINCLUE_INTERNAL_ERROR, "the two engines disagree on a spare given");
  study->minimal = probe == PROBE_TWO;
  study->redundant = probe == PROBE_ONE;
  return MINCLUE_OK;
}

static minclue_status rate(Solver *solver, const BoardQuery *query, const Deadline *deadline,
                           Study *study, minclue_error *error) {
  if (!solver->grader || !rules_equal(grader_rules(solver->grader), query->rules)) {
    grader_free(solver->grader);
    solver->grader = grader_new(query->rules);
  }
  int grade;
  const minclue_status status =
      solver->grader
          ? grader_rate(solver->grader, query->givens, query->solution, INT_MAX, deadline, &grade)
          : MINCLUE_NO_MEMORY;
  if (!status)
    study->grade = grade;
  if (status == MINCLUE_INTERNAL_ERROR)
    return FAIL(error, status, "the grader and the solver disagree on this board");
  return status == MINCLUE_NO_MEMORY ? run_out_of_memory(solver, error) : status;
}

minclue_status study_run(Solver *solver, minclue_task task, const BoardQuery *query,
                         minclue_verdict verdict, const Deadline *deadline, Study *study,
                         minclue_error *error) {
  const bool unique = verdict == MINCLUE_UNIQUE;
  if (task == MINCLUE_TASK_MINIMAL && unique)
    return test_minimal(solver, query, deadline, study, error);
  if (task == MINCLUE_TASK_RATE && unique)
    return rate(solver, query, deadline, study, error);
  study->has_canonical = task == MINCLUE_TASK_CANON ||
                         (task == MINCLUE_TASK_CANON_SOLUTION && verdict != MINCLUE_UNKNOWN);
  if (study->has_canonical)
    canonical_form(query->rules->box, unique ? query->solution : query->givens,
                   processor_simd_level(solver->options->simd), study->canonical);
  return MINCLUE_OK;
}
