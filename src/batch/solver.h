/* Checks, solves or counts one board at a time, keeping its engines warm for the next. Classic
 * boards go to the lanes, and all others to the general oracle; PicoSAT takes over where those get
 * nowhere. */
#ifndef MINCLUE_BATCH_SOLVER_H
#define MINCLUE_BATCH_SOLVER_H

#include "make/grade/grader.h"
#include "oracle/classic/lane_solver.h"
#include "oracle/oracle.h"

/* The steps that the lanes may go without results: a millisecond or two, and several times what the
 * hardest known puzzles need. */
enum { SOLVER_LANE_STEPS = 8192 };

/* The engines are made when they are first needed. */
typedef struct {
  const minclue_options *options;
  int lane_steps;
  LaneSolver *lanes;
  Oracle *native, *sat;
  Grader *grader;
  minclue_searcher *searcher; /* for brief searches */
} Solver;

/* One board, and what is known of its solutions. */
typedef struct {
  const Rules *rules;
  const uint8_t *givens;
  uint8_t
      *solution; /* or NULL; receives a solution, or is set to NULL by a count that keeps none */
  minclue_solution_callback *visit; /* or NULL; sees each solution that is counted */
  void *context;
  uint64_t count;
  bool finished; /* the count is exact, or has reached the task's limit */
} BoardQuery;

Solver solver_start(const minclue_options *options);
void solver_free(Solver *solver);
/* NULL when memory runs out. */
LaneSolver *solver_lanes(Solver *solver);

/* The fastest oracle for these rules, or else PicoSAT's. NULL when memory runs out. */
Oracle *solver_oracle(Solver *solver, bool native, const Rules *rules, const Deadline *deadline);

/* How the lanes carry out this task, but for the jobs. */
LanePlan solver_plan(const Solver *solver, minclue_task task);
/* A passed deadline is no error: it leaves the query unfinished. */
minclue_status solver_run(Solver *solver, minclue_task task, BoardQuery *query,
                          const Deadline *deadline, minclue_error *error);
/* Fills in the verdict, the count and what follows from them, but not the outcome's pointers.
 * `stated` is a claimed solution, or NULL. */
void solver_conclude(const Solver *solver, minclue_task task, const BoardQuery *query,
                     const uint8_t *stated, minclue_outcome *outcome);

#endif
