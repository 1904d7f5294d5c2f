/* Sudoku as CNF: a variable for each digit in each cell.
 *
 * Givens may be folded in: their cells, and the digits that they rule out in other cells, then
 * get no variables, and the rest are numbered without gaps. With nothing folded in, the variable of
 * a Literal is one more than it. */
#ifndef MINCLUE_ORACLE_SAT_ENCODING_H
#define MINCLUE_ORACLE_SAT_ENCODING_H

#include "cnf/solver.h"
#include "rules/rules.h"

typedef struct {
  const Rules *rules;
  uint8_t folded[MAX_CELLS];
  uint32_t placed[MAX_UNITS]; /* by unit: a bit (digit - 1) for each folded digit */
  bool clash;                 /* among the folded givens; the formula is then unsatisfiable */
  int variable_count;         /* of digits in cells. Those of automata follow */
  int last_variable;          /* of all, once there is a solver */
  size_t solver_bytes;        /* roughly, before that has learnt anything */
  uint16_t variables[MAX_CELLS * MAX_SIDE]; /* by Literal; 0 for none */
} Encoding;

/* `folded` is a grid or NULL. The rules must outlive the encoding. */
void encoding_init(Encoding *encoding, const Rules *rules, const uint8_t *folded);

/* 0 when the folded givens settle the matter. */
static inline int encoding_variable(const Encoding *encoding, int cell, int digit) {
  return encoding->variables[literal_of(encoding->rules->side, cell, digit)];
}

/* Declares the variables in `cnf`, which must have none yet, and adds the rules. */
void encode_rules(Cnf *cnf, const Encoding *encoding, minclue_encoding style);
/* A new solver that holds the extended rules, or NULL when memory runs out. */
SatSolver *encoding_new_solver(Encoding *encoding, const Deadline *deadline);

/* Stores the variables of the grid's digits, for the cells that are blank in `skipped` (or all, for
 * NULL) and not folded, and returns how many. It returns -1 if a digit has been ruled out. */
int encoding_grid_variables(const Encoding *encoding, const uint8_t *grid, const uint8_t *skipped,
                            int *variables);
/* The same, negated: the clause that some such cell differs from the grid. */
int encoding_blocking_clause(const Encoding *encoding, const uint8_t *grid, const uint8_t *skipped,
                             int *clause);
/* The grid in the model that the solver has just found. */
void encoding_read_model(const Encoding *encoding, const SatSolver *solver, uint8_t *grid);

#endif
