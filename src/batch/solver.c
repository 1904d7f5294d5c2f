#include "batch/solver.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/sat/sat_count.h"
#include "oracle/sat/sat_oracle.h"
#include "support/error.h"
#include "support/options.h"

enum { SOLITARY_PATIENCE = 3 }; /* times as long, for a board that has one lane only */

Solver solver_start(const minclue_options *options) {
  return (Solver){.options = options_or_defaults(options), .patience = SOLVER_PATIENCE};
}

void solver_free(Solver *solver) {
  free(solver->lanes);
  oracle_free(solver->sat);
}

Lanes *solver_lanes(Solver *solver) {
  if (!solver->lanes)
    solver->lanes = lanes_new(solver->options->simd);
  return solver->lanes;
}

LanePlan solver_plan(const Solver *solver, minclue_task task) {
  return (LanePlan){.limit = task == MINCLUE_TASK_COUNT ? solver->options->limit : 2,
                    .solitary = task == MINCLUE_TASK_SOLVE};
}

/* ---- PicoSAT ---- */

static Probe ask_sat(Solver *solver, const Rules *rules, const uint8_t *givens, Question question,
                     const Deadline *deadline) {
  if (deadline_passed(deadline))
    return PROBE_STOPPED;
  if (!solver->sat || !rules_equal(solver->sat->rules, rules)) {
    oracle_free(solver->sat);
    solver->sat = sat_oracle_new(rules);
  }
  if (!solver->sat)
    return PROBE_NO_MEMORY;
  solver->sat->deadline = deadline;
  oracle_load(solver->sat, givens);
  return oracle_probe(solver->sat, &question);
}

/* False when memory has run out. */
static bool probe_by_sat(Solver *solver, Problem *problem, Question question,
                         const Deadline *deadline) {
  const Probe probe = ask_sat(solver, problem->rules, problem->givens, question, deadline);
  problem->finished =
      probe == PROBE_NONE || probe == PROBE_TWO || (probe == PROBE_ONE && !question.one_is_enough);
  if (probe != PROBE_ONE && probe != PROBE_TWO)
    return probe != PROBE_NO_MEMORY;
  if (problem->solution && !problem->count)
    memcpy(problem->solution, solver->sat->solutions[0], (size_t)problem->rules->cell_count);
  problem->count = probe == PROBE_TWO ? 2 : 1;
  return true;
}

static bool check_by_sat(Solver *solver, minclue_task task, Problem *problem,
                         const Deadline *deadline) {
  /* In two questions, so that a solution is not lost when time runs out on the verdict. */
  if (task == MINCLUE_TASK_SOLVE && !problem->count) {
    if (!probe_by_sat(solver, problem, (Question){.one_is_enough = true}, deadline))
      return false;
    if (!problem->count)
      return true;
  }
  const Question question = {.known = problem->count ? problem->solution : NULL};
  return probe_by_sat(solver, problem, question, deadline);
}

static bool count_by_sat(const Solver *solver, Problem *problem, const Deadline *deadline) {
  const uint64_t limit = solver->options->limit;
  const minclue_status status = sat_count(problem->rules, problem->givens, limit, deadline,
                                          problem->visit, problem->context, &problem->count);
  problem->finished = status == MINCLUE_OK || (limit && problem->count == limit);
  problem->solution = NULL; /* none was kept */
  return status != MINCLUE_NO_MEMORY;
}

static bool run_sat(Solver *solver, minclue_task task, Problem *problem, const Deadline *deadline) {
  const Rules *rules = problem->rules;
  problem->finished = rules_find_clash(rules, problem->givens, NULL);
  if (problem->finished)
    return true;
  return task == MINCLUE_TASK_COUNT ? count_by_sat(solver, problem, deadline)
                                    : check_by_sat(solver, task, problem, deadline);
}

/* ---- The lanes ---- */

typedef struct {
  Solver *solver;
  const Rules *rules;
  const Deadline *deadline;
  bool out_of_memory;
} Refutation;

static bool refute(void *context, const uint8_t *digits) {
  Refutation *refutation = context;
  if (refutation->out_of_memory)
    return false;
  const Probe probe = ask_sat(refutation->solver, refutation->rules, digits,
                              (Question){.one_is_enough = true}, refutation->deadline);
  refutation->out_of_memory = probe == PROBE_NO_MEMORY;
  return probe == PROBE_NONE;
}

/* Sparse boards have subtrees without a solution that backtracking takes hours to leave. PicoSAT
 * refutes them at once, so it is shown the subtrees of any lane whose solutions dry up. */
static bool count_by_lanes(Solver *solver, const Rules *rules, LaneJob *job,
                           const Deadline *deadline) {
  Refutation refutation = {solver, rules, deadline, false};
  do {
    lanes_run(solver->lanes, solver->patience);
    if (lanes_idle(solver->lanes))
      return true;
    if (!job->count && refute(&refutation, job->givens))
      job->finished = true;
    else
      lanes_sift(solver->lanes, refute, &refutation);
  } while (!job->finished && !refutation.out_of_memory && !deadline_passed(deadline));
  return !refutation.out_of_memory;
}

typedef struct {
  const Problem *problem;
  const Deadline *deadline;
  unsigned visits;
} Visitor;

/* The caller's function may be slow, so the clock cannot wait for the end of a run of steps. */
static bool visit_in_time(void *context, const uint8_t *solution) {
  Visitor *visitor = context;
  return visitor->problem->visit(visitor->problem->context, solution) &&
         (++visitor->visits % 8 || !deadline_passed(visitor->deadline));
}

static bool run_lanes(Solver *solver, minclue_task task, Problem *problem,
                      const Deadline *deadline) {
  if (!solver_lanes(solver))
    return false;
  Visitor visitor = {problem, deadline, 0};
  LaneJob job = {.givens = problem->givens, .solution = problem->solution};
  LanePlan plan = solver_plan(solver, task);
  plan.jobs = &job;
  plan.job_count = 1;
  plan.visit = problem->visit ? visit_in_time : NULL;
  plan.context = &visitor;
  lanes_start(solver->lanes, &plan);

  bool enough_memory = true;
  if (task == MINCLUE_TASK_COUNT)
    enough_memory = count_by_lanes(solver, problem->rules, &job, deadline);
  else
    lanes_run(solver->lanes, solver->patience * (plan.solitary ? SOLITARY_PATIENCE : 1));
  problem->count = job.count;
  problem->finished = job.finished;
  if (job.finished || task == MINCLUE_TASK_COUNT)
    return enough_memory;
  return check_by_sat(solver, task, problem, deadline);
}

/* ---- Both ---- */

static minclue_status cross_check(Solver *solver, minclue_task task, Problem *problem,
                                  const Deadline *deadline, minclue_error *error) {
  uint8_t solution[81];
  Problem second = {.rules = problem->rules, .givens = problem->givens, .solution = solution};
  if (!run_sat(solver, task, &second, deadline))
    return FAIL_MEMORY(error);
  if (!second.finished) {
    /* An answer that could not be compared is not passed off as one that was. */
    problem->finished = false;
    if (second.count < problem->count)
      problem->count = second.count;
    return MINCLUE_OK;
  }
  const bool one_grid = second.count == 1 && second.solution && problem->solution;
  if (second.count != problem->count ||
      (one_grid && memcmp(solution, problem->solution, sizeof solution) != 0))
    return FAIL(error, MINCLUE_INTERNAL_ERROR, "the two engines disagree on this board");
  return MINCLUE_OK;
}

minclue_status solver_run(Solver *solver, minclue_task task, Problem *problem,
                          const Deadline *deadline, minclue_error *error) {
  const minclue_engine engine = solver->options->engine;
  const bool by_lanes = engine != MINCLUE_ENGINE_SAT && problem->rules->traits.classic;
  if (!(by_lanes ? run_lanes : run_sat)(solver, task, problem, deadline))
    return FAIL_MEMORY(error);
  if (by_lanes && engine == MINCLUE_ENGINE_BOTH && problem->finished)
    return cross_check(solver, task, problem, deadline, error);
  return MINCLUE_OK;
}

bool solver_conclude(Solver *solver, minclue_task task, const Problem *problem,
                     const uint8_t *stated, minclue_outcome *outcome) {
  const uint64_t count = problem->count;
  outcome->count = count;
  outcome->complete = problem->finished && (!count || count != solver_plan(solver, task).limit);
  outcome->verdict = count > 1            ? MINCLUE_MULTIPLE
                     : !outcome->complete ? MINCLUE_UNKNOWN
                     : count              ? MINCLUE_UNIQUE
                                          : MINCLUE_UNSOLVABLE;
  outcome->wrong_solution = false;
  if (stated && count && problem->solution &&
      memcmp(stated, problem->solution, (size_t)problem->rules->cell_count) == 0)
    return true;
  if (!stated && outcome->verdict != MINCLUE_UNSOLVABLE)
    return true;

  const Rules *rules = problem->rules;
  if (!count && rules_find_clash(rules, problem->givens, NULL))
    outcome->verdict = MINCLUE_CONTRADICTORY;
  outcome->wrong_solution = stated && !rules_solved_by(rules, problem->givens, stated);
  return true;
}
