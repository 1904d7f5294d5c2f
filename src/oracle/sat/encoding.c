/* The two encodings of Lynce and Ouaknine (2006). The minimal one says that each cell has a digit
 * and that no unit repeats one; by counting, each cell then has exactly one. The extended one also
 * states those consequences, so that unit propagation finds naked and hidden singles. */
#include "oracle/sat/encoding.h"

#include <string.h>

#include "oracle/sat/relations.h"

/* Measured: a formula and the PicoSAT that has loaded it, together. */
enum { BYTES_A_LITERAL = 20 };

static void fold(Encoding *encoding, int cell, int digit) {
  const Rules *rules = encoding->rules;
  const uint32_t bit = 1U << (digit - 1);
  encoding->folded[cell] = (uint8_t)digit;
  for (int i = 0; i < rules->unit_count_of_cell[cell]; i++) {
    uint32_t *placed = &encoding->placed[rules->units_of_cell[cell][i]];
    encoding->clash |= (*placed & bit) != 0;
    *placed |= bit;
  }
}

/* Rules out, in the set's cells, the digits that are folded into it. */
static void fold_set(Encoding *encoding, const AllDifferent *set, uint32_t *barred) {
  uint32_t placed = 0;
  for (int i = 0; i < set->size; i++) {
    const uint32_t bit = 1U << encoding->folded[set->cells[i]] >> 1; /* none for a blank */
    encoding->clash |= (placed & bit) != 0;
    placed |= bit;
  }
  for (int i = 0; i < set->size; i++)
    barred[set->cells[i]] |= placed;
}

static void number_cell(Encoding *encoding, int cell, uint32_t barred) {
  const Rules *rules = encoding->rules;
  uint32_t settled = encoding->folded[cell] ? UINT32_MAX : barred;
  for (int i = 0; i < rules->unit_count_of_cell[cell]; i++)
    settled |= encoding->placed[rules->units_of_cell[cell][i]];
  for (int digit = 1; digit <= rules->side; digit++)
    encoding->variables[literal_of(rules->side, cell, digit)] =
        (uint16_t)((settled >> (digit - 1) & 1) ? 0 : ++encoding->variable_count);
}

void encoding_init(Encoding *encoding, const Rules *rules, const uint8_t *folded) {
  memset(encoding, 0, offsetof(Encoding, variables));
  encoding->rules = rules;
  for (int cell = 0; folded && cell < rules->cell_count; cell++)
    if (folded[cell])
      fold(encoding, cell, folded[cell]);
  uint32_t barred[MAX_CELLS] = {0};
  for (size_t i = 0; i < rules->set_count; i++)
    fold_set(encoding, &rules->sets[i], barred);
  for (int cell = 0; cell < rules->cell_count; cell++)
    number_cell(encoding, cell, barred[cell] | (folded ? ~rules->allowed[cell] : 0));
}

static void encode_cell(Cnf *cnf, const Encoding *encoding, minclue_encoding style, int cell) {
  int variables[MAX_SIDE], count = 0;
  for (int digit = 1; digit <= encoding->rules->side; digit++)
    if ((variables[count] = encoding_variable(encoding, cell, digit)))
      count++;
  cnf_add_clause(cnf, variables, count);
  for (int i = 0; style == MINCLUE_ENCODING_EXTENDED && i < count; i++)
    for (int j = i + 1; j < count; j++)
      CNF_CLAUSE(cnf, -variables[i], -variables[j]);
}

/* Whether an earlier unit has already kept these two cells apart. Rows, columns and boxes have the
 * same place in each cell's list, and missing any other costs only a repeated clause. */
static bool met_before(const Rules *rules, int unit, int cell, int other) {
  for (int i = 0; i < rules->unit_count_of_cell[other] && rules->units_of_cell[cell][i] < unit; i++)
    if (rules->units_of_cell[cell][i] == rules->units_of_cell[other][i])
      return true;
  return false;
}

static void encode_digit(Cnf *cnf, const Encoding *encoding, minclue_encoding style, int unit,
                         int digit) {
  const Rules *rules = encoding->rules;
  int variables[MAX_SIDE], cells[MAX_SIDE], count = 0;
  for (int position = 0; position < rules->side; position++) {
    cells[count] = rules->units[unit][position];
    if ((variables[count] = encoding_variable(encoding, cells[count], digit)))
      count++;
  }
  if (style == MINCLUE_ENCODING_EXTENDED)
    cnf_add_clause(cnf, variables, count);
  for (int i = 0; i < count; i++)
    for (int j = i + 1; j < count; j++)
      if (!met_before(rules, unit, cells[i], cells[j]))
        CNF_CLAUSE(cnf, -variables[i], -variables[j]);
}

static void encode_set(Cnf *cnf, const Encoding *encoding, const AllDifferent *set) {
  for (int digit = 1; digit <= encoding->rules->side; digit++)
    for (int i = 0; i < set->size; i++)
      for (int j = i + 1; j < set->size; j++) {
        const int first = encoding_variable(encoding, set->cells[i], digit);
        const int second = encoding_variable(encoding, set->cells[j], digit);
        if (first && second)
          CNF_CLAUSE(cnf, -first, -second);
      }
}

static void encode_differences(Cnf *cnf, const Encoding *encoding, minclue_encoding style) {
  const Rules *rules = encoding->rules;
  cnf_new_variables(cnf, encoding->variable_count);
  if (encoding->clash)
    cnf_add(cnf, 0);
  for (int cell = 0; cell < rules->cell_count; cell++)
    if (!encoding->folded[cell])
      encode_cell(cnf, encoding, style, cell);
  for (int unit = 0; unit < rules->unit_count; unit++)
    for (int digit = 1; digit <= rules->side; digit++)
      if (!(encoding->placed[unit] >> (digit - 1) & 1))
        encode_digit(cnf, encoding, style, unit, digit);
  for (size_t i = 0; i < rules->set_count; i++)
    encode_set(cnf, encoding, &rules->sets[i]);
}

void encode_rules(Cnf *cnf, const Encoding *encoding, minclue_encoding style) {
  encode_differences(cnf, encoding, style);
  encode_relations(cnf, encoding, style, NULL);
}

SatSolver *encoding_new_solver(Encoding *encoding, const Deadline *deadline) {
  SatSolver *solver = sat_solver_new();
  if (!solver)
    return NULL;
  Cnf cnf = {0};
  encode_differences(&cnf, encoding, MINCLUE_ENCODING_EXTENDED);
  const bool complete = encode_relations(&cnf, encoding, MINCLUE_ENCODING_EXTENDED, deadline);
  encoding->last_variable = cnf.variable_count;
  encoding->solver_bytes = cnf.length * BYTES_A_LITERAL;
  /* Part of a formula must never be solved. A deadline in the past breaks the solver for good. */
  sat_solver_load(solver, &cnf, complete ? deadline : &(Deadline){0});
  cnf_free(&cnf);
  if (complete || sat_solver_is_broken(solver))
    return solver;
  sat_solver_free(solver);
  return NULL;
}

int encoding_grid_variables(const Encoding *encoding, const uint8_t *grid, const uint8_t *skipped,
                            int *variables) {
  int count = 0;
  for (int cell = 0; cell < encoding->rules->cell_count; cell++) {
    if (!grid[cell] || grid[cell] == encoding->folded[cell] || (skipped && skipped[cell]))
      continue;
    if (!(variables[count++] = encoding_variable(encoding, cell, grid[cell])))
      return -1;
  }
  return count;
}

int encoding_blocking_clause(const Encoding *encoding, const uint8_t *grid, const uint8_t *skipped,
                             int *clause) {
  const int count = encoding_grid_variables(encoding, grid, skipped, clause);
  for (int i = 0; i < count; i++)
    clause[i] = -clause[i];
  return count;
}

void encoding_read_model(const Encoding *encoding, const SatSolver *solver, uint8_t *grid) {
  for (int cell = 0; cell < encoding->rules->cell_count; cell++) {
    grid[cell] = encoding->folded[cell];
    for (int digit = 1; !grid[cell] && digit <= encoding->rules->side; digit++) {
      const int variable = encoding_variable(encoding, cell, digit);
      if (variable && sat_solver_value(solver, variable))
        grid[cell] = (uint8_t)digit;
    }
  }
}
