/* PicoSAT aborts when an allocation fails. So it allocates from an arena, and a failure jumps out
 * of it instead of returning. Its state is then in pieces and is never touched again; freeing the
 * arena releases all of it. Each function that may allocate sets the jump first. */
#include "cnf/solver.h"

#include <picosat.h>
#include <setjmp.h>
#include <stdlib.h>

#include "support/arena.h"

enum { LITERALS_BETWEEN_POLLS = 1 << 15, PROPAGATIONS_BETWEEN_POLLS = 100000 };

struct SatSolver {
  PicoSAT *picosat; /* NULL once broken */
  SatResult breakage;
  jmp_buf escape;
  Arena arena;
};

static void break_down(SatSolver *solver, SatResult cause) {
  solver->picosat = NULL;
  solver->breakage = cause;
}

static void *or_escape(SatSolver *solver, void *block) {
  if (block)
    return block;
  break_down(solver, SAT_NO_MEMORY);
  longjmp(solver->escape, 1);
}

static void *allocate(void *context, size_t bytes) {
  SatSolver *solver = context;
  return or_escape(solver, arena_allocate(&solver->arena, bytes));
}

static void release(void *context, void *block, size_t bytes) {
  SatSolver *solver = context;
  arena_release(&solver->arena, block, bytes);
}

static void *resize(void *context, void *block, size_t old_bytes, size_t new_bytes) {
  SatSolver *solver = context;
  if (new_bytes)
    return or_escape(solver, arena_resize(&solver->arena, block, old_bytes, new_bytes));
  release(solver, block, old_bytes);
  return NULL;
}

static void start(SatSolver *solver) {
  if (setjmp(solver->escape))
    return;
  solver->picosat = picosat_minit(solver, allocate, resize, release);
  /* Probing for failed literals cannot be interrupted, and seldom pays on our formulas. */
  picosat_set_plain(solver->picosat, 1);
}

SatSolver *sat_solver_new(void) {
  SatSolver *solver = calloc(1, sizeof *solver);
  if (!solver)
    return NULL;
  start(solver);
  if (solver->picosat)
    return solver;
  sat_solver_free(solver);
  return NULL;
}

void sat_solver_free(SatSolver *solver) {
  if (solver)
    arena_free(&solver->arena);
  free(solver);
}

bool sat_solver_is_broken(const SatSolver *solver) { return !solver->picosat; }

void sat_solver_load(SatSolver *solver, const Cnf *cnf, const Deadline *deadline) {
  if (cnf->out_of_memory)
    break_down(solver, SAT_NO_MEMORY);
  if (!solver->picosat)
    return;
  if (setjmp(solver->escape))
    return;
  if (cnf->variable_count > picosat_variables(solver->picosat))
    picosat_adjust(solver->picosat, cnf->variable_count);
  for (size_t i = 0; i < cnf->length; i++) {
    if (deadline_passed_at(deadline, i, LITERALS_BETWEEN_POLLS)) {
      break_down(solver, SAT_STOPPED);
      return;
    }
    picosat_add(solver->picosat, cnf->literals[i]);
  }
}

void sat_solver_add(SatSolver *solver, const int *literals, int count) {
  if (!solver->picosat)
    return;
  if (setjmp(solver->escape))
    return;
  for (int i = 0; i < count; i++)
    picosat_add(solver->picosat, literals[i]);
  picosat_add(solver->picosat, 0);
}

void sat_solver_prefer(SatSolver *solver, const int *literals, int count) {
  if (!solver->picosat)
    return;
  if (setjmp(solver->escape))
    return;
  for (int i = 0; i < count; i++)
    picosat_set_default_phase_lit(solver->picosat, literals[i], 1);
}

void sat_solver_forget_preferences(SatSolver *solver, int count) {
  if (!solver->picosat)
    return;
  if (setjmp(solver->escape))
    return;
  for (int variable = 1; variable <= count; variable++)
    picosat_set_default_phase_lit(solver->picosat, variable, 0);
}

void sat_solver_guess_first(SatSolver *solver, int first, int count) {
  if (!solver->picosat)
    return;
  if (setjmp(solver->escape))
    return;
  for (int i = 0; i < count; i++) {
    picosat_set_more_important_lit(solver->picosat, first + i);
    picosat_set_default_phase_lit(solver->picosat, first + i, 1);
  }
}

/* PicoSAT's own interrupt is polled by guesses, which on a large formula lie seconds apart. So it
 * works in slices instead, each long enough to fill in a model several times over. */
static SatResult solve_in_slices(PicoSAT *picosat, const int *assumptions, int count, int guesses,
                                 const Deadline *deadline) {
  const uint64_t slice = PROPAGATIONS_BETWEEN_POLLS + 4 * (uint64_t)picosat_variables(picosat);
  const uint64_t before = picosat_decisions(picosat);
  uint64_t made = 0;
  do {
    picosat_set_propagation_limit(picosat, picosat_propagations(picosat) + slice);
    for (int i = 0; i < count; i++)
      picosat_assume(picosat, assumptions[i]);
    /* Its limit counts assumptions as guesses. */
    const int result = picosat_sat(picosat, guesses < 0 ? -1 : guesses - (int)made + count);
    if (result != PICOSAT_UNKNOWN)
      return result == PICOSAT_SATISFIABLE ? SAT_SATISFIABLE : SAT_UNSATISFIABLE;
    made = picosat_decisions(picosat) - before;
  } while ((guesses < 0 || made < (uint64_t)guesses) && !deadline_passed(deadline));
  return SAT_STOPPED;
}

SatResult sat_solver_try(SatSolver *solver, const int *assumptions, int count, int guesses,
                         const Deadline *deadline) {
  if (!solver->picosat)
    return solver->breakage;
  if (setjmp(solver->escape))
    return SAT_NO_MEMORY;
  return solve_in_slices(solver->picosat, assumptions, count, guesses, deadline);
}

SatResult sat_solver_solve(SatSolver *solver, const int *assumptions, int count,
                           const Deadline *deadline) {
  return sat_solver_try(solver, assumptions, count, -1, deadline);
}

bool sat_solver_value(const SatSolver *solver, int literal) {
  return picosat_deref(solver->picosat, literal) > 0;
}

bool sat_solver_failed(SatSolver *solver, int assumption) {
  /* Without memory to look, "needed" is the safe answer. */
  if (!solver->picosat)
    return true;
  if (setjmp(solver->escape))
    return true;
  return picosat_failed_assumption(solver->picosat, assumption);
}
