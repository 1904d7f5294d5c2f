#include "batch/solver.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/general/general_oracle.h"
#include "oracle/sat/sat_count.h"
#include "oracle/sat/sat_oracle.h"
#include "support/error.h"
#include "support/options.h"

enum { SOLITARY_FACTOR = 3 }; /* times as long, for a board that has one lane only */

Solver solver_start(const minclue_options *options) {
  return (Solver){.options = options_or_defaults(options), .lane_steps = SOLVER_LANE_STEPS};
}

void solver_free(Solver *solver) {
  free(solver->lanes);
  minclue_searcher_free(solver->searcher);
  grader_free(solver->grader);
  oracle_free(solver->native);
  oracle_free(solver->sat);
}

LaneSolver *solver_lanes(Solver *solver) {
  if (!solver->lanes)
    solver->lanes = lane_solver_new(solver->options->simd);
  return solver->lanes;
}

LanePlan solver_plan(const Solver *solver, minclue_task task) {
  return (LanePlan){.limit = task == MINCLUE_TASK_COUNT ? solver->options->limit : 2,
                    .solitary = task == MINCLUE_TASK_SOLVE};
}

/* ---- The oracles ---- */

Oracle *solver_oracle(Solver *solver, bool native, const Rules *rules, const Deadline *deadline) {
  Oracle **oracle = native ? &solver->native : &solver->sat;
  if (!*oracle || !rules_equal((*oracle)->rules, rules)) {
    oracle_free(*oracle);
    *oracle = native ? oracle_new(rules, solver->options) : sat_oracle_new(rules);
  }
  if (*oracle)
    (*oracle)->deadline = deadline;
  return *oracle;
}

/* Loads the board into the general oracle or PicoSAT's. NULL when memory runs out. */
static Oracle *load_oracle(Solver *solver, bool general, const Rules *rules, const uint8_t *givens,
                           const Deadline *deadline) {
  Oracle *oracle = solver_oracle(solver, general, rules, deadline);
  if (oracle)
    oracle_load(oracle, givens);
  return oracle;
}

static Probe ask(Oracle *oracle, Question question) {
  return deadline_passed(oracle->deadline) ? PROBE_STOPPED : oracle_probe(oracle, &question);
}

/* Like all below, false when memory has run out. */
static bool probe_inquiry(Oracle *oracle, Inquiry *inquiry, Question question) {
  const Probe probe = ask(oracle, question);
  inquiry->finished =
      probe == PROBE_NONE || probe == PROBE_TWO || (probe == PROBE_ONE && !question.one_is_enough);
  if (probe != PROBE_ONE && probe != PROBE_TWO)
    return probe != PROBE_NO_MEMORY;
  if (inquiry->solution && !inquiry->count)
    memcpy(inquiry->solution, oracle->solutions[0], (size_t)inquiry->rules->cell_count);
  inquiry->count = probe == PROBE_TWO ? 2 : 1;
  return true;
}

static bool check_by_oracle(Solver *solver, bool general, minclue_task task, Inquiry *inquiry,
                            const Deadline *deadline) {
  Oracle *oracle = load_oracle(solver, general, inquiry->rules, inquiry->givens, deadline);
  if (!oracle)
    return false;
  /* In two questions, so that a solution is not lost when time runs out on the verdict. */
  if (task == MINCLUE_TASK_SOLVE && !inquiry->count) {
    if (!probe_inquiry(oracle, inquiry, (Question){.one_is_enough = true}))
      return false;
    if (!inquiry->count)
      return true;
  }
  const Question question = {.known = inquiry->count ? inquiry->solution : NULL};
  return probe_inquiry(oracle, inquiry, question);
}

static bool count_by_oracle(Solver *solver, bool general, Inquiry *inquiry,
                            const Deadline *deadline) {
  const uint64_t limit = solver->options->limit;
  minclue_status status = MINCLUE_NO_MEMORY;
  if (!general)
    status = sat_count(inquiry->rules, inquiry->givens, limit, deadline, inquiry->visit,
                       inquiry->context, &inquiry->count);
  else if (load_oracle(solver, true, inquiry->rules, inquiry->givens, deadline))
    status = general_oracle_count(solver->native, limit, inquiry->visit, inquiry->context,
                                  &inquiry->count);
  inquiry->finished = status == MINCLUE_OK || (limit && inquiry->count == limit);
  inquiry->solution = NULL; /* none was kept */
  return status != MINCLUE_NO_MEMORY;
}

static bool run_oracle(Solver *solver, bool general, minclue_task task, Inquiry *inquiry,
                       const Deadline *deadline) {
  inquiry->finished = rules_contradicted(inquiry->rules, inquiry->givens);
  if (inquiry->finished)
    return true;
  return task == MINCLUE_TASK_COUNT ? count_by_oracle(solver, general, inquiry, deadline)
                                    : check_by_oracle(solver, general, task, inquiry, deadline);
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
  Oracle *sat =
      load_oracle(refutation->solver, false, refutation->rules, digits, refutation->deadline);
  const Probe probe = sat ? ask(sat, (Question){.one_is_enough = true}) : PROBE_NO_MEMORY;
  refutation->out_of_memory = probe == PROBE_NO_MEMORY;
  return probe == PROBE_NONE;
}

/* Sparse boards have subtrees without a solution that backtracking takes hours to leave. PicoSAT
 * refutes them at once, so it is shown the subtrees of any lane whose solutions dry up. */
static bool count_by_lanes(Solver *solver, const Rules *rules, LaneJob *job,
                           const Deadline *deadline) {
  Refutation refutation = {solver, rules, deadline, false};
  do {
    lane_solver_run(solver->lanes, solver->lane_steps);
    if (lane_solver_idle(solver->lanes))
      return true;
    if (!job->count && refute(&refutation, job->givens))
      job->finished = true;
    else
      lane_solver_sift(solver->lanes, refute, &refutation);
  } while (!job->finished && !refutation.out_of_memory && !deadline_passed(deadline));
  return !refutation.out_of_memory;
}

typedef struct {
  const Inquiry *inquiry;
  const Deadline *deadline;
  unsigned visits;
} Visitor;

/* The caller's function may be slow, so the clock cannot wait for the end of a run of steps. */
static bool visit_in_time(void *context, const uint8_t *solution) {
  Visitor *visitor = context;
  return visitor->inquiry->visit(visitor->inquiry->context, solution) &&
         (++visitor->visits % 8 || !deadline_passed(visitor->deadline));
}

static bool run_lanes(Solver *solver, minclue_task task, Inquiry *inquiry,
                      const Deadline *deadline) {
  if (!solver_lanes(solver))
    return false;
  Visitor visitor = {inquiry, deadline, 0};
  LaneJob job = {.givens = inquiry->givens, .solution = inquiry->solution};
  LanePlan plan = solver_plan(solver, task);
  plan.jobs = &job;
  plan.job_count = 1;
  plan.visit = inquiry->visit ? visit_in_time : NULL;
  plan.context = &visitor;
  lane_solver_start(solver->lanes, &plan);

  bool enough_memory = true;
  if (task == MINCLUE_TASK_COUNT)
    enough_memory = count_by_lanes(solver, inquiry->rules, &job, deadline);
  else
    lane_solver_run(solver->lanes, solver->lane_steps * (plan.solitary ? SOLITARY_FACTOR : 1));
  inquiry->count = job.count;
  inquiry->finished = job.finished;
  if (job.finished || task == MINCLUE_TASK_COUNT)
    return enough_memory;
  return check_by_oracle(solver, false, task, inquiry, deadline);
}

/* ---- Both ---- */

static minclue_status cross_check(Solver *solver, minclue_task task, Inquiry *inquiry,
                                  const Deadline *deadline, minclue_error *error) {
  uint8_t solution[MAX_CELLS];
  Inquiry second = {.rules = inquiry->rules, .givens = inquiry->givens, .solution = solution};
  if (!run_oracle(solver, false, task, &second, deadline))
    return FAIL_MEMORY(error);
  if (!second.finished) {
    /* An answer that could not be compared is not passed off as one that was. */
    inquiry->finished = false;
    if (second.count < inquiry->count)
      inquiry->count = second.count;
    return MINCLUE_OK;
  }
  const bool one_grid = second.count == 1 && second.solution && inquiry->solution;
  if (second.count != inquiry->count ||
      (one_grid && memcmp(solution, inquiry->solution, (size_t)inquiry->rules->cell_count) != 0))
    return FAIL(error, MINCLUE_INTERNAL_ERROR, "the two engines disagree on this board");
  return MINCLUE_OK;
}

minclue_status solver_run(Solver *solver, minclue_task task, Inquiry *inquiry,
                          const Deadline *deadline, minclue_error *error) {
  const minclue_engine engine = solver->options->engine;
  const bool native = engine != MINCLUE_ENGINE_SAT;
  if (!(native && inquiry->rules->traits.classic
            ? run_lanes(solver, task, inquiry, deadline)
            : run_oracle(solver, native, task, inquiry, deadline)))
    return FAIL_MEMORY(error);
  if (engine == MINCLUE_ENGINE_BOTH && inquiry->finished)
    return cross_check(solver, task, inquiry, deadline, error);
  return MINCLUE_OK;
}

void solver_conclude(const Solver *solver, minclue_task task, const Inquiry *inquiry,
                     const uint8_t *stated, minclue_outcome *outcome) {
  const uint64_t count = inquiry->count;
  outcome->count = count;
  outcome->complete = inquiry->finished && (!count || count != solver_plan(solver, task).limit);
  outcome->verdict = count > 1            ? MINCLUE_MULTIPLE
                     : !outcome->complete ? MINCLUE_UNKNOWN
                     : count              ? MINCLUE_UNIQUE
                                          : MINCLUE_UNSOLVABLE;
  outcome->wrong_solution = false;
  if (stated && count && inquiry->solution &&
      memcmp(stated, inquiry->solution, (size_t)inquiry->rules->cell_count) == 0)
    return;
  if (!stated && outcome->verdict != MINCLUE_UNSOLVABLE)
    return;

  const Rules *rules = inquiry->rules;
  if (!count && rules_contradicted(rules, inquiry->givens))
    outcome->verdict = MINCLUE_CONTRADICTORY;
  outcome->wrong_solution = stated && !rules_solved_by(rules, inquiry->givens, stated);
}
