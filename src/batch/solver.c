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
static bool probe_query(Oracle *oracle, BoardQuery *query, Question question) {
  const Probe probe = ask(oracle, question);
  query->finished =
      probe == PROBE_NONE || probe == PROBE_TWO || (probe == PROBE_ONE && !question.one_is_enough);
  if (probe != PROBE_ONE && probe != PROBE_TWO)
    return probe != PROBE_NO_MEMORY;
  if (query->solution && !query->count)
    memcpy(query->solution, oracle->solutions[0], (size_t)query->rules->cell_count);
  query->count = probe == PROBE_TWO ? 2 : 1;
  return true;
}

static bool check_by_oracle(Solver *solver, bool general, minclue_task task, BoardQuery *query,
                            const Deadline *deadline) {
  Oracle *oracle = load_oracle(solver, general, query->rules, query->givens, deadline);
  if (!oracle)
    return false;
  /* In two questions, so that a solution is not lost when time runs out on the verdict. */
  if (task == MINCLUE_TASK_SOLVE && !query->count) {
    if (!probe_query(oracle, query, (Question){.one_is_enough = true}))
      return false;
    if (!query->count)
      return true;
  }
  const Question question = {.known = query->count ? query->solution : NULL};
  return probe_query(oracle, query, question);
}

static bool count_by_oracle(Solver *solver, bool general, BoardQuery *query,
                            const Deadline *deadline) {
  const uint64_t limit = solver->options->limit;
  minclue_status status = MINCLUE_NO_MEMORY;
  if (!general)
    status = sat_count(query->rules, query->givens, limit, deadline, query->visit, query->context,
                       &query->count);
  else if (load_oracle(solver, true, query->rules, query->givens, deadline))
    status =
        general_oracle_count(solver->native, limit, query->visit, query->context, &query->count);
  query->finished = status == MINCLUE_OK || (limit && query->count == limit);
  query->solution = NULL; /* none was kept */
  return status != MINCLUE_NO_MEMORY;
}

static bool run_oracle(Solver *solver, bool general, minclue_task task, BoardQuery *query,
                       const Deadline *deadline) {
  query->finished = rules_contradicted(query->rules, query->givens);
  if (query->finished)
    return true;
  return task == MINCLUE_TASK_COUNT ? count_by_oracle(solver, general, query, deadline)
                                    : check_by_oracle(solver, general, task, query, deadline);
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
  const BoardQuery *query;
  const Deadline *deadline;
  unsigned visits;
} Visitor;

/* The caller's function may be slow, so the clock cannot wait for the end of a run of steps. */
static bool visit_in_time(void *context, const uint8_t *solution) {
  Visitor *visitor = context;
  return visitor->query->visit(visitor->query->context, solution) &&
         (++visitor->visits % 8 || !deadline_passed(visitor->deadline));
}

static bool run_lanes(Solver *solver, minclue_task task, BoardQuery *query,
                      const Deadline *deadline) {
  if (!solver_lanes(solver))
    return false;
  Visitor visitor = {query, deadline, 0};
  LaneJob job = {.givens = query->givens, .solution = query->solution};
  LanePlan plan = solver_plan(solver, task);
  plan.jobs = &job;
  plan.job_count = 1;
  plan.visit = query->visit ? visit_in_time : NULL;
  plan.context = &visitor;
  lane_solver_start(solver->lanes, &plan);

  bool enough_memory = true;
  if (task == MINCLUE_TASK_COUNT)
    enough_memory = count_by_lanes(solver, query->rules, &job, deadline);
  else
    lane_solver_run(solver->lanes, solver->lane_steps * (plan.solitary ? SOLITARY_FACTOR : 1));
  query->count = job.count;
  query->finished = job.finished;
  if (job.finished || task == MINCLUE_TASK_COUNT)
    return enough_memory;
  return check_by_oracle(solver, false, task, query, deadline);
}

/* ---- Both ---- */

static minclue_status cross_check(Solver *solver, minclue_task task, BoardQuery *query,
                                  const Deadline *deadline, minclue_error *error) {
  uint8_t solution[MAX_CELLS];
  BoardQuery second = {.rules = query->rules, .givens = query->givens, .solution = solution};
  if (!run_oracle(solver, false, task, &second, deadline))
    return FAIL_MEMORY(error);
  if (!second.finished) {
    /* An answer that could not be compared is not passed off as one that was. */
    query->finished = false;
    if (second.count < query->count)
      query->count = second.count;
    return MINCLUE_OK;
  }
  const bool one_grid = second.count == 1 && second.solution && query->solution;
  if (second.count != query->count ||
      (one_grid && memcmp(solution, query->solution, (size_t)query->rules->cell_count) != 0))
    return FAIL(error, MINCLUE_INTERNAL_ERROR, "the two engines disagree on this board");
  return MINCLUE_OK;
}

minclue_status solver_run(Solver *solver, minclue_task task, BoardQuery *query,
                          const Deadline *deadline, minclue_error *error) {
  const minclue_engine engine = solver->options->engine;
  const bool native = engine != MINCLUE_ENGINE_SAT;
  if (!(native && query->rules->traits.classic ? run_lanes(solver, task, query, deadline)
                                               : run_oracle(solver, native, task, query, deadline)))
    return FAIL_MEMORY(error);
  if (engine == MINCLUE_ENGINE_BOTH && query->finished)
    return cross_check(solver, task, query, deadline, error);
  return MINCLUE_OK;
}

void solver_conclude(const Solver *solver, minclue_task task, const BoardQuery *query,
                     const uint8_t *stated, minclue_outcome *outcome) {
  const uint64_t count = query->count;
  outcome->count = count;
  outcome->complete = query->finished && (!count || count != solver_plan(solver, task).limit);
  outcome->verdict = count > 1            ? MINCLUE_MULTIPLE
                     : !outcome->complete ? MINCLUE_UNKNOWN
                     : count              ? MINCLUE_UNIQUE
                                          : MINCLUE_UNSOLVABLE;
  outcome->wrong_solution = false;
  if (stated && count && query->solution &&
      memcmp(stated, query->solution, (size_t)query->rules->cell_count) == 0)
    return;
  if (!stated && outcome->verdict != MINCLUE_UNSOLVABLE)
    return;

  const Rules *rules = query->rules;
  if (!count && rules_contradicted(rules, query->givens))
    outcome->verdict = MINCLUE_CONTRADICTORY;
  outcome->wrong_solution = stated && !rules_solved_by(rules, query->givens, stated);
}
