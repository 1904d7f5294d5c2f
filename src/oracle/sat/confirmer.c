#include "oracle/sat/confirmer.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/sat/encoding.h"
#include "support/array.h"

/* Each check reads all the blocked grids, so past this many it starts afresh. */
enum { MOST_BLOCKED = 8192 };
/* Refuting all solutions at once costs about as much as a check for one in sixteen. */
enum { GRIDS_A_CHECK = 16, GUESSES_A_GRID = 32 };

struct Confirmer {
  SatSolver *solver; /* or NULL */
  uint8_t *blocked;  /* end to end */
  size_t count, capacity;
  size_t checks; /* that this solver has made */
  bool has_all;  /* it has been given what are said to be all the solutions */
  Encoding encoding;
};

Confirmer *confirmer_new(const Rules *rules, const uint8_t *givens) {
  Confirmer *self = calloc(1, sizeof *self);
  if (self)
    encoding_init(&self->encoding, rules, givens);
  return self;
}

void confirmer_free(Confirmer *confirmer) {
  if (!confirmer)
    return;
  sat_solver_free(confirmer->solver);
  free(confirmer->blocked);
  free(confirmer);
}

/* PROBE_ONE if the solution is the only blocked grid with the puzzle's hints. */
static Probe search_blocked(const Confirmer *self, const uint8_t *puzzle, const uint8_t *solution) {
  const int cell_count = self->encoding.rules->cell_count;
  int hinted[MAX_CELLS], hint_count = 0;
  for (int cell = 0; cell < cell_count; cell++)
    if (puzzle[cell] && !self->encoding.folded[cell])
      hinted[hint_count++] = cell;
  Probe result = PROBE_NONE;
  for (size_t index = 0; index < self->count; index++) {
    const uint8_t *grid = self->blocked + index * (size_t)cell_count;
    int i = 0;
    while (i < hint_count && grid[hinted[i]] == puzzle[hinted[i]])
      i++;
    if (i == hint_count && memcmp(grid, solution, (size_t)cell_count) != 0)
      return PROBE_TWO;
    result = i == hint_count ? PROBE_ONE : result;
  }
  return result;
}

static bool block(Confirmer *self, const uint8_t *solution) {
  const size_t bytes = (size_t)self->encoding.rules->cell_count;
  if (!ARRAY_RESERVE(self->blocked, self->capacity, (self->count + 1) * bytes))
    return false;
  memcpy(self->blocked + self->count++ * bytes, solution, bytes);
  int clause[MAX_CELLS];
  sat_solver_add(self->solver, clause,
                 encoding_blocking_clause(&self->encoding, solution, NULL, clause));
  return true;
}

/* What has been refuted is added as a clause, which PicoSAT will not forget. */
static Probe refute(Confirmer *self, const uint8_t *puzzle, const Deadline *deadline) {
  int hints[MAX_CELLS], clause[MAX_CELLS], length = 0;
  const int count = encoding_grid_variables(&self->encoding, puzzle, NULL, hints);
  const SatResult result = sat_solver_solve(self->solver, hints, count, deadline);
  if (result != SAT_UNSATISFIABLE)
    return result == SAT_SATISFIABLE ? PROBE_TWO
           : result == SAT_STOPPED   ? PROBE_STOPPED
                                     : PROBE_NO_MEMORY;
  for (int i = 0; i < count; i++)
    if (sat_solver_failed(self->solver, hints[i]))
      clause[length++] = -hints[i];
  sat_solver_add(self->solver, clause, length);
  return PROBE_ONE;
}

static bool solves_board(const Confirmer *self, const uint8_t *grid) {
  return rules_solved_by(self->encoding.rules, self->encoding.folded, grid);
}

void confirmer_suggest_all(Confirmer *self, const uint8_t *grids, size_t count,
                           const Deadline *deadline) {
  if (self->has_all || !self->solver || self->checks * GRIDS_A_CHECK < count ||
      self->count + count >= MOST_BLOCKED)
    return;
  self->has_all = true;
  for (size_t i = 0; i < count; i++, grids += self->encoding.rules->cell_count)
    if (!solves_board(self, grids) || !block(self, grids))
      return;
  /* Whatever the result, PicoSAT keeps what it has learnt. At best that is the empty clause. */
  sat_solver_try(self->solver, NULL, 0, (int)count * GUESSES_A_GRID, deadline);
}

Probe confirmer_check(Confirmer *self, const uint8_t *puzzle, const uint8_t *solution,
                      const Deadline *deadline) {
  if (!rules_solved_by(self->encoding.rules, puzzle, solution) || !solves_board(self, solution))
    return PROBE_NONE;
  if (!self->solver || sat_solver_is_broken(self->solver) || self->count == MOST_BLOCKED) {
    sat_solver_free(self->solver);
    self->count = self->checks = 0;
    self->has_all = false;
    if (!(self->solver = encoding_new_solver(&self->encoding, deadline)))
      return PROBE_NO_MEMORY;
  }
  self->checks++;
  const Probe blocked = search_blocked(self, puzzle, solution);
  if (blocked == PROBE_TWO)
    return PROBE_TWO;
  return blocked == PROBE_ONE || block(self, solution) ? refute(self, puzzle, deadline)
                                                       : PROBE_NO_MEMORY;
}
