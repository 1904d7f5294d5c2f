#include "oracle/classic/classic_oracle.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/classic/layers.h"
#include "oracle/classic/probe.h"
#include "oracle/sat/handover.h"
#include "support/array.h"

/* This many failed guesses take about as long as PicoSAT needs to start. */
enum { PATIENCE = 5000 };

typedef struct {
  Oracle oracle;
  BandsAssume *assume;
  BandsCandidates *candidates;
  BandsProbe *probe;
  LayersSolve *solve_by_layers;
  Random random;
  Handover handover;
  bool has_tables; /* most oracles never need them */
  Bands positions[82];
  LayerTables tables;
} ClassicOracle;

/* A position without a solution is kept as one without candidates. */
static bool derive_position(ClassicOracle *self, int to, int from, const Literal *literals,
                            int count) {
  if (self->assume(&self->positions[to], &self->positions[from], literals, count))
    return true;
  self->positions[to] = (Bands){0};
  return false;
}

static void load(Oracle *oracle, const uint8_t *givens) {
  ClassicOracle *self = (ClassicOracle *)oracle;
  memcpy(self->handover.givens, givens, 81);
  self->random = (Random){0}; /* so that answers owe nothing to earlier boards */
  bands_fill(&self->positions[0]);
  for (int cell = 0; cell < 81; cell++)
    if (givens[cell])
      bands_place(&self->positions[0], literal_of(9, cell, givens[cell]));
  derive_position(self, 0, 0, NULL, 0);
}

static bool assume(Oracle *oracle, int depth, Literal literal) {
  ClassicOracle *self = (ClassicOracle *)oracle;
  assert(depth >= 0 && depth < 81);
  self->handover.picks[depth] = literal;
  return derive_position(self, depth + 1, depth, &literal, 1);
}

static void candidates(Oracle *oracle, int depth, uint32_t *digits) {
  const ClassicOracle *self = (const ClassicOracle *)oracle;
  self->candidates(&self->positions[depth], digits);
}

/* PROBE_STOPPED when it has run out of patience. */
static Probe search(ClassicOracle *self, const Question *question) {
  uint8_t *first = self->oracle.solutions[0], *second = self->oracle.solutions[1];
  const Bands *position = &self->positions[question->depth];
  if (!question->expects_many || question->known || question->one_is_enough)
    return self->probe(position, question, self->oracle.patience, first, second);
  Bands extended;
  if (!self->assume(&extended, position, question->extra, question->extra_count))
    return PROBE_NONE;
  if (!self->has_tables)
    layer_tables_init(&self->tables);
  self->has_tables = true;
  const Probe result =
      self->solve_by_layers(&self->tables, &extended, question, &self->random, first, second);
  return result == PROBE_STOPPED
             ? self->probe(&extended, question, self->oracle.patience, first, second)
             : result;
}

static Probe probe(Oracle *oracle, const Question *question) {
  ClassicOracle *self = (ClassicOracle *)oracle;
  const Probe result = search(self, question);
  assert(handover_result_fits(&self->handover, oracle, question, result));
  return result == PROBE_STOPPED ? handover_probe(&self->handover, oracle, question) : result;
}

static void release(Oracle *oracle) {
  handover_release(&((ClassicOracle *)oracle)->handover);
  free(oracle);
}

Oracle *classic_oracle_new(const Rules *rules, minclue_simd simd) {
  assert(rules->traits.classic);
  static const OracleMethods METHODS = {load, assume, candidates, probe, release};
  ClassicOracle *self = array_aligned(sizeof *self);
  if (!self)
    return NULL;
  const SimdLevel level = processor_simd_level(simd);
  self->oracle.methods = &METHODS;
  self->oracle.rules = rules_retain(rules);
  self->oracle.cost = 1;
  self->oracle.finds_locked_candidates = true;
  self->oracle.patience = PATIENCE;
  self->assume = SIMD_CHOOSE(level, bands_assume);
  self->candidates = SIMD_CHOOSE(level, bands_candidates);
  self->probe = SIMD_CHOOSE(level, bands_probe);
  self->solve_by_layers = SIMD_CHOOSE(level, layers_solve);
  return &self->oracle;
}
