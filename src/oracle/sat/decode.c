/* From an external solver's result back to a board. */
#include <stdlib.h>

#include "cnf/dimacs.h"
#include "cnf/result.h"
#include "oracle/sat/preamble.h"
#include "rules/board.h"
#include "support/error.h"

struct minclue_formula {
  Cnf cnf;
  Preamble preamble;
  minclue_board board; /* the formula holds the reference to its rules */
};

static minclue_status read_formula(FILE *stream, minclue_formula *formula, minclue_error *error) {
  minclue_status status =
      dimacs_read(stream, &formula->cnf, preamble_visit, &formula->preamble, NULL, error);
  if (status == MINCLUE_OK)
    status = preamble_board(&formula->preamble, &formula->board, error);
  if (status != MINCLUE_OK)
    return status;
  const int side = formula->board.rules->side;
  if (formula->cnf.variable_count < side * side * side)
    return FAIL(error, MINCLUE_BAD_INPUT, "the formula has %d variables, but its board needs %d",
                formula->cnf.variable_count, side * side * side);
  return MINCLUE_OK;
}

minclue_status minclue_formula_read(FILE *stream, minclue_formula **formula, minclue_error *error) {
  *formula = calloc(1, sizeof **formula);
  if (!*formula)
    return FAIL_MEMORY(error);
  const minclue_status status = read_formula(stream, *formula, error);
  if (status != MINCLUE_OK) {
    minclue_formula_free(*formula);
    *formula = NULL;
  }
  return status;
}

size_t minclue_formula_blocked_count(const minclue_formula *formula) {
  return formula->preamble.blocked_count;
}

void minclue_formula_free(minclue_formula *formula) {
  if (!formula)
    return;
  cnf_free(&formula->cnf);
  stored_release(&formula->preamble.rules);
  rules_release(formula->board.rules);
  free(formula);
}

/* The formula may have been edited, so the grid is held to the rules as well. */
static minclue_status solution_of(const minclue_board *board, const int8_t *model,
                                  minclue_board **solution, minclue_error *error) {
  const Rules *rules = board->rules;
  minclue_board grid;
  board_init(&grid, board->rules);
  for (int cell = 0; cell < rules->cell_count; cell++)
    for (int digit = 1; digit <= rules->side; digit++)
      if (model[literal_of(rules->side, cell, digit) + 1] > 0)
        grid.cells[cell] = (uint8_t)(grid.cells[cell] ? UINT8_MAX : digit);
  if (!rules_solved_by(rules, board->cells, grid.cells))
    return FAIL(error, MINCLUE_BAD_INPUT,
                "the model satisfies the formula, but does not solve the board in its comments");
  return minclue_board_copy(&grid, solution) == MINCLUE_OK ? MINCLUE_OK : FAIL_MEMORY(error);
}

minclue_status minclue_decode(const minclue_formula *formula, FILE *stream,
                              minclue_solver_result *result, minclue_board **solution,
                              minclue_error *error) {
  *solution = NULL;
  *result = MINCLUE_GAVE_UP;
  int8_t *model = calloc((size_t)formula->cnf.variable_count + 1, sizeof *model);
  if (!model)
    return FAIL_MEMORY(error);
  minclue_status status = result_read(stream, &formula->cnf, result, model, error);
  if (status == MINCLUE_OK && *result == MINCLUE_SATISFIABLE)
    status = solution_of(&formula->board, model, solution, error);
  free(model);
  return status;
}
