#include "oracle/classic/lane_solver.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/classic/lane_state.h"

LaneSolver *lane_solver_new(minclue_simd allowed) {
  LaneSolver *solver = aligned_alloc(_Alignof(LaneSolver), sizeof *solver);
  if (!solver)
    return NULL;
  /* Most of the stacks' pages are never touched. */
  memset(solver, 0, offsetof(LaneSolver, stacks));
  solver->run = SIMD_CHOOSE(processor_simd_level(allowed), lane_solver_run);
  return solver;
}

void lane_solver_start(LaneSolver *solver, const LanePlan *plan) {
  solver->plan = *plan;
  solver->next_job = 0;
  solver->busy = solver->fruitful = 0;
  solver->shared = false;
}

int lane_solver_run(LaneSolver *solver, int steps) { return solver->run(solver, steps); }

bool lane_solver_idle(const LaneSolver *solver) {
  return !solver->busy && solver->next_job == solver->plan.job_count;
}

static bool is_refuted(const LanePosition *position, LaneSieve *refutes, void *context) {
  uint8_t digits[81];
  for (int cell = 0; cell < 81; cell++) {
    const uint32_t field =
        position->words[cell % LANE_WORDS] >> cell / LANE_WORDS * FIELD_BITS & FIELD;
    digits[cell] = field & (field - 1) ? 0 : (uint8_t)__builtin_ffs((int)field);
  }
  return refutes(context, digits);
}

void lane_solver_sift(LaneSolver *solver, LaneSieve *refutes, void *context) {
  const unsigned barren = solver->busy & ~solver->fruitful;
  solver->fruitful = 0;
  for (unsigned lane = 0; lane < LANE_COUNT; lane++) {
    if (!(barren >> lane & 1))
      continue;
    int kept = solver->bottoms[lane];
    for (int depth = kept; depth < solver->tops[lane]; depth++)
      if (!is_refuted(&solver->stacks[depth][lane], refutes, context))
        solver->stacks[kept++][lane] = solver->stacks[depth][lane];
    solver->tops[lane] = kept;

    LanePosition running;
    lane_save(solver, lane, &running);
    if (is_refuted(&running, refutes, context))
      solver->words[0][lane] = 0; /* the next step finds it dead */
  }
}
