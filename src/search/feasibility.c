/* PicoSAT proposes solutions until one has no rival once all the allowed cells are filled from it,
 * or none is left. Each failure adds a clause that excludes every grid that would fail the same
 * way. */
#include "search/feasibility.h"

#include <assert.h>
#include <stdlib.h>

#include "oracle/sat/encoding.h"
#include "prove/gaps.h"
#include "rules/census.h"

/* A slice has this many guesses beyond those that it takes to give each variable a value. */
enum { SPARE_GUESSES = 256, GUESS_MICROSECONDS = 8 };

struct Proposer {
  const Problem *problem;
  SatSolver *solver;
  Encoding encoding;
  int variable_count;
  int64_t exclusion_count;
  int same[MAX_CELLS][MAX_CELLS]; /* by two cells: true if their digits are equal; 0 until used */
};

static int same_variable(Proposer *proposer, int cell, int other) {
  int *same = &proposer->same[cell][other];
  if (*same)
    return *same;
  *same = ++proposer->variable_count;
  for (int digit = 1; digit <= proposer->problem->rules->side; digit++) {
    const int clause[] = {-encoding_variable(&proposer->encoding, cell, digit),
                          -encoding_variable(&proposer->encoding, other, digit), *same};
    if (clause[0] && clause[1])
      sat_solver_add(proposer->solver, clause, 3);
  }
  return *same;
}

/* The rival rearranges the digits of some barred cells within each unit. Where units are all the
 * rules, that works in any grid that has equal digits wherever this one has. */
static void exclude_pattern(Proposer *proposer, const uint8_t *solution, const uint8_t *rival) {
  int clause[MAX_CELLS];
  int count = 0;
  int last_cell[MAX_SIDE + 1] = {0}; /* by digit, plus one */
  for (int cell = 0; cell < proposer->problem->rules->cell_count; cell++) {
    if (solution[cell] == rival[cell])
      continue;
    if (last_cell[solution[cell]])
      clause[count++] = -same_variable(proposer, last_cell[solution[cell]] - 1, cell);
    last_cell[solution[cell]] = cell + 1;
  }
  sat_solver_add(proposer->solver, clause, count);
}

/* Under any rules, no grid that fills the allowed cells as this one does can be the only one. */
static void exclude_filling(Proposer *proposer, const uint8_t *solution) {
  uint8_t puzzle[MAX_CELLS];
  int clause[MAX_CELLS];
  problem_fill(proposer->problem, solution, puzzle);
  sat_solver_add(proposer->solver, clause,
                 encoding_blocking_clause(&proposer->encoding, puzzle, NULL, clause));
}

static Probe find_rival(const Problem *problem, Oracle *oracle, const uint8_t *solution) {
  uint8_t puzzle[MAX_CELLS];
  problem_fill(problem, solution, puzzle);
  oracle_load(oracle, puzzle);
  return oracle_probe(oracle, &(Question){.known = solution});
}

Proposer *proposer_new(const Problem *problem, const Deadline *deadline) {
  assert(!problem->fixed);
  Proposer *proposer = calloc(1, sizeof *proposer);
  if (!proposer)
    return NULL;
  proposer->problem = problem;
  encoding_init(&proposer->encoding, problem->rules, problem->board.cells);
  proposer->solver = encoding_new_solver(&proposer->encoding, deadline);
  proposer->variable_count = proposer->encoding.last_variable;
  if (proposer->solver)
    return proposer;
  free(proposer);
  return NULL;
}

void proposer_free(Proposer *proposer) {
  if (proposer)
    sat_solver_free(proposer->solver);
  free(proposer);
}

Probe proposer_step(Proposer *proposer, Oracle *oracle, uint8_t *solution, int64_t *work) {
  const int guesses = proposer->variable_count + SPARE_GUESSES;
  /* Propagation slows down as the clauses pile up. */
  *work += proposer->variable_count / 4 + proposer->exclusion_count / 8 + oracle->cost;
  switch (sat_solver_try(proposer->solver, NULL, 0, guesses, oracle->deadline)) {
  case SAT_UNSATISFIABLE: return PROBE_NONE;
  case SAT_NO_MEMORY: return PROBE_NO_MEMORY;
  case SAT_STOPPED:
    *work += (int64_t)guesses * GUESS_MICROSECONDS;
    return sat_solver_is_broken(proposer->solver) || deadline_passed(oracle->deadline)
               ? PROBE_STOPPED
               : PROBE_TWO;
  case SAT_SATISFIABLE: break;
  }
  encoding_read_model(&proposer->encoding, proposer->solver, solution);
  if (deadline_passed(oracle->deadline))
    return PROBE_STOPPED;
  const Probe result = find_rival(proposer->problem, oracle, solution);
  assert(result != PROBE_NONE);
  if (result != PROBE_TWO)
    return result;
  proposer->exclusion_count++;
  if (proposer->problem->rules->traits.units_only)
    exclude_pattern(proposer, solution, oracle->solutions[1]);
  else
    exclude_filling(proposer, solution);
  return PROBE_TWO;
}

/* These faults show in every solution, in so many patterns that excluding them would never end. */
static bool too_few_places(const Problem *problem, const uint8_t *solution) {
  const Rules *rules = problem->rules;
  uint8_t puzzle[MAX_CELLS];
  problem_fill(problem, solution, puzzle);
  /* Which lines stay empty does not depend on the solution, but which digits are shown does. */
  const Gaps filled = gaps_find(rules, puzzle);
  return filled.needed[GAP_ROWS] || filled.needed[GAP_COLUMNS] ||
         gaps_find(rules, problem->board.cells).needed[GAP_DIGITS] > problem->allowed_count ||
         (rules->traits.classic && !problem->exhaustive &&
          problem->given_count + problem->allowed_count < CLASSIC_MIN_CLUES);
}

Probe feasibility_check(const Problem *problem, Oracle *oracle, const uint8_t *solution) {
  if (problem->mate_forbidden)
    return PROBE_NONE;
  if (!problem_bars_cells(problem))
    return PROBE_ONE;
  const Probe result = find_rival(problem, oracle, solution);
  if (result != PROBE_TWO)
    return result;
  return problem->fixed || !problem->allowed_count || too_few_places(problem, solution) ? PROBE_NONE
                                                                                        : PROBE_TWO;
}
