/* The solver for whole classic 9x9 boards: sixteen depth-first searches in step, one in each lane
 * of a vector. A lane that finishes takes the next board or, when none is left, part of a
 * neighbour's work. Every instruction set takes the same steps, and so gives the same output. */
#ifndef MINCLUE_ORACLE_CLASSIC_LANE_SOLVER_H
#define MINCLUE_ORACLE_CLASSIC_LANE_SOLVER_H

#include "minclue.h"

typedef struct {
  const uint8_t *givens; /* they may clash */
  uint8_t *solution;     /* or NULL; receives the first solution */
  uint64_t count;        /* solutions so far; start it at those known and barred */
  bool finished;         /* the count is exact, or has reached the limit; start it at false */
  uint8_t barred_cell, barred_digit; /* only solutions without it count; a digit of 0 bars none */
} LaneJob;

typedef struct {
  LaneJob *jobs;
  size_t job_count;
  uint64_t limit; /* solutions after which a job is finished; 0 is no limit */
  /* Keep each job in one lane, so that its first solution does not depend on the other jobs. */
  bool solitary;
  minclue_solution_callback *visit; /* or NULL; false drops the job */
  void *context;
} LanePlan;

typedef struct LaneSolver LaneSolver;
/* Whether no solution keeps these digits. False promises nothing. */
typedef bool LaneSieve(void *context, const uint8_t *digits);

/* NULL when memory runs out. Release with free. */
LaneSolver *lane_solver_new(minclue_simd allowed);
/* Forgets any earlier plan. The jobs must last as long as this one runs. */
void lane_solver_start(LaneSolver *solver, const LanePlan *plan);
/* Takes at most this many steps, and says how many it took. */
int lane_solver_run(LaneSolver *solver, int steps);
bool lane_solver_idle(const LaneSolver *solver);
/* In the lanes that have found no solution since the last call, drops each waiting or running
 * subtree that `refutes` shows to be empty. */
void lane_solver_sift(LaneSolver *solver, LaneSieve *refutes, void *context);

#endif
