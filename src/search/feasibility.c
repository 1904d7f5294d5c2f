/* When a filled-in solution still has a rival, the two differ only in cells that can take no clue,
 * and the rival rearranges those cells' digits within each unit. The same rearrangement works in
 * any grid that has equal digits wherever this one has, so one clause excludes all such grids.
 * PicoSAT proposes solutions until one has no rival, or none is left. */
#include "search/feasibility.h"

#include <stdlib.h>

#include "oracle/sat/encoding.h"

typedef struct {
  const Problem *problem;
  SatSolver *solver;
  Encoding encoding;
  int variable_count;
  int same[MAX_CELLS][MAX_CELLS]; /* by two cells: true if their digits are equal; 0 until used */
} Proposer;

static int same_variable(Proposer *proposer, int cell, int other) {
  int *same = &proposer->same[cell][other];
  if (*same)
    return *same;
  *same = ++proposer->variable_count;
  for (int digit = 1; digit <= proposer->problem->rules.side; digit++) {
    const int clause[] = {-encoding_variable(&proposer->encoding, cell, digit),
                          -encoding_variable(&proposer->encoding, other, digit), *same};
    if (clause[0] && clause[1])
      sat_solver_add(proposer->solver, clause, 3);
  }
  return *same;
}

static void exclude_pattern(Proposer *proposer, const uint8_t *solution, const uint8_t *rival) {
  int clause[MAX_CELLS];
  int count = 0;
  int last_cell[MAX_SIDE + 1] = {0}; /* by digit, plus one */
  for (int cell = 0; cell < proposer->problem->rules.cell_count; cell++) {
    if (solution[cell] == rival[cell])
      continue;
    if (last_cell[solution[cell]])
      clause[count++] = -same_variable(proposer, last_cell[solution[cell]] - 1, cell);
    last_cell[solution[cell]] = cell + 1;
  }
  sat_solver_add(proposer->solver, clause, count);
}

static Probe find_rival(const Problem *problem, Oracle *judge, const uint8_t *solution) {
  uint8_t puzzle[MAX_CELLS];
  problem_fill(problem, solution, puzzle);
  oracle_load(judge, puzzle);
  return oracle_probe(judge, &(Question){.known = solution});
}

static Probe propose_until_pinned(Proposer *proposer, Oracle *judge, uint8_t *solution) {
  Probe result = PROBE_TWO;
  while (result == PROBE_TWO) {
    exclude_pattern(proposer, solution, judge->solutions[1]);
    switch (sat_solver_solve(proposer->solver, NULL, 0, judge->deadline)) {
    case SAT_UNSATISFIABLE: return PROBE_NONE;
    case SAT_STOPPED: return PROBE_STOPPED;
    case SAT_NO_MEMORY: return PROBE_NO_MEMORY;
    case SAT_SATISFIABLE: break;
    }
    encoding_read_model(&proposer->encoding, proposer->solver, solution);
    result = deadline_passed(judge->deadline) ? PROBE_STOPPED
                                              : find_rival(proposer->problem, judge, solution);
  }
  return result;
}

static bool has_two_bare_lines(const bool *may_have_clue, int side, int band_size) {
  for (int start = 0; start < side; start += band_size) {
    int bare = 0;
    for (int line = start; line < start + band_size; line++)
      bare += !may_have_clue[line];
    if (bare >= 2)
      return true;
  }
  return false;
}

/* These faults show in every solution, in so many patterns that excluding them would never end. */
static bool too_few_places(const Problem *problem) {
  const Shape shape = problem->rules.shape;
  const int side = problem->rules.side;
  bool rows[MAX_SIDE] = {0};
  bool columns[MAX_SIDE] = {0};
  uint32_t digits = 0;
  for (int cell = 0; cell < side * side; cell++) {
    digits |= 1U << problem->board.cells[cell];
    if (problem->board.cells[cell] || problem->group_of[cell] >= 0)
      rows[cell / side] = columns[cell % side] = true;
  }
  return __builtin_popcount(digits >> 1) + problem->cell_count < side - 1 ||
         (shape_is_classic(shape) && !problem->exhaustive &&
          problem->given_count + problem->cell_count < 17) ||
         (!shape.diagonals && (has_two_bare_lines(rows, side, shape.box_rows) ||
                               has_two_bare_lines(columns, side, shape.box_columns)));
}

Probe pin_solution(const Problem *problem, Oracle *judge, uint8_t *solution) {
  if (problem->mate_forbidden)
    return PROBE_NONE;
  if (problem->given_count + problem->cell_count == problem->rules.cell_count)
    return PROBE_ONE;
  Probe result = find_rival(problem, judge, solution);
  if (result != PROBE_TWO)
    return result;
  if (problem->fixed || !problem->cell_count || too_few_places(problem))
    return PROBE_NONE;

  Proposer *proposer = calloc(1, sizeof *proposer);
  if (!proposer)
    return PROBE_NO_MEMORY;
  proposer->problem = problem;
  encoding_init(&proposer->encoding, &problem->rules, problem->board.cells);
  proposer->variable_count = proposer->encoding.variable_count;
  proposer->solver = encoding_new_solver(&proposer->encoding, judge->deadline);
  result = proposer->solver ? propose_until_pinned(proposer, judge, solution) : PROBE_NO_MEMORY;
  sat_solver_free(proposer->solver);
  free(proposer);
  return result;
}
