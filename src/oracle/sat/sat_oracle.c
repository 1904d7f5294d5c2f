/* The stack of positions is kept outside PicoSAT, and serves `assume` and `candidates` alone. A
 * probe passes on only the givens and the picks, so its verdict owes nothing to our propagation. */
#include "oracle/sat/sat_oracle.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/sat/prober.h"
#include "oracle/sat/singles.h"

typedef struct {
  Oracle oracle;
  Prober prober;
  uint8_t givens[MAX_CELLS];
  Literal picks[MAX_CELLS]; /* by depth: what the next position adds */
  bool started;             /* position 0 is that of the givens */
  uint32_t positions[];     /* depth * cell_count + cell */
} SatOracle;

static uint32_t *position_at(SatOracle *self, int depth) {
  if (!self->started)
    sat_singles_start(self->oracle.rules, self->givens, self->positions);
  self->started = true;
  return self->positions + depth * self->oracle.rules->cell_count;
}

static void load(Oracle *oracle, const uint8_t *givens) {
  SatOracle *self = (SatOracle *)oracle;
  memcpy(self->givens, givens, (size_t)self->oracle.rules->cell_count);
  self->started = false;
}

static void candidates(Oracle *oracle, int depth, uint32_t *digits) {
  SatOracle *self = (SatOracle *)oracle;
  memcpy(digits, position_at(self, depth), (size_t)self->oracle.rules->cell_count * sizeof *digits);
}

static bool assume(Oracle *oracle, int depth, Literal literal) {
  SatOracle *self = (SatOracle *)oracle;
  uint32_t *next = position_at(self, depth + 1);
  candidates(oracle, depth, next);
  self->picks[depth] = literal;
  return sat_singles_place(self->oracle.rules, literal, next);
}

/* False if a cell would need two digits. */
static bool fill_in(uint8_t *grid, int side, const Literal *literals, int count) {
  for (int i = 0; i < count; i++) {
    const int cell = literal_cell(side, literals[i]), digit = literal_digit(side, literals[i]);
    if (grid[cell] && grid[cell] != digit)
      return false;
    grid[cell] = (uint8_t)digit;
  }
  return true;
}

static Probe probe(Oracle *oracle, const Question *question) {
  SatOracle *self = (SatOracle *)oracle;
  uint8_t clues[MAX_CELLS];
  memcpy(clues, self->givens, (size_t)self->oracle.rules->cell_count);
  if (!fill_in(clues, self->oracle.rules->side, self->picks, question->depth) ||
      !fill_in(clues, self->oracle.rules->side, question->extra, question->extra_count))
    return PROBE_NONE;
  return prober_probe(&self->prober, clues, question, oracle);
}

static void destroy(Oracle *oracle) {
  SatOracle *self = (SatOracle *)oracle;
  prober_free(&self->prober);
  free(self);
}

Oracle *sat_oracle_new(const Rules *rules) {
  static const OracleMethods METHODS = {load, assume, candidates, probe, destroy};
  const size_t cells = (size_t)rules->cell_count;
  SatOracle *self = calloc(1, sizeof *self + (cells + 1) * cells * sizeof *self->positions);
  if (!self)
    return NULL;
  self->oracle.methods = &METHODS;
  self->oracle.rules = rules_retain(rules);
  self->oracle.cost = 10 + (int)(cells * cells / 48);
  self->prober.rules = self->oracle.rules;
  return &self->oracle;
}
