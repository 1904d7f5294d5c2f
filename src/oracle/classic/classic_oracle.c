#include "oracle/classic/classic_oracle.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/classic/is_solution.h"
#include "oracle/classic/probe.h"
#include "oracle/sat/sat_oracle.h"
#include "support/array.h"

/* A backtracker can spend minutes on a sparse board with no solution, which PicoSAT refutes at
 * once. This many failed guesses take about as long as PicoSAT needs to start. */
enum { FAILURE_BUDGET = 5000 };

typedef struct {
  Oracle oracle;
  BandsAssume *assume;
  BandsCandidates *candidates;
  BandsProbe *probe;
  Oracle *sat; /* for handovers; made when first needed */
  int failure_budget;
  Literal assumed[81];
  uint8_t givens[81];
  Bands positions[82];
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
  memcpy(self->givens, givens, sizeof self->givens);
  bands_fill(&self->positions[0]);
  for (int cell = 0; cell < 81; cell++)
    if (givens[cell])
      bands_place(&self->positions[0], literal_of(9, cell, givens[cell]));
  derive_position(self, 0, 0, NULL, 0);
}

static bool assume(Oracle *oracle, int depth, Literal literal) {
  ClassicOracle *self = (ClassicOracle *)oracle;
  assert(depth >= 0 && depth < 81);
  self->assumed[depth] = literal;
  return derive_position(self, depth + 1, depth, &literal, 1);
}

static void candidates(Oracle *oracle, int depth, uint32_t *digits) {
  const ClassicOracle *self = (const ClassicOracle *)oracle;
  self->candidates(&self->positions[depth], digits);
}

static Probe hand_over(ClassicOracle *self, const Question *question) {
  if (!self->sat)
    self->sat = sat_oracle_new(self->oracle.rules);
  if (!self->sat)
    return PROBE_NO_MEMORY;
  self->oracle.statistics.handovers++;
  self->sat->deadline = self->oracle.deadline;
  oracle_load(self->sat, self->givens);
  for (int depth = 0; depth < question->depth; depth++)
    if (!oracle_assume(self->sat, depth, self->assumed[depth]))
      return PROBE_NONE;
  const Probe result = oracle_probe(self->sat, question);
  memcpy(self->oracle.solutions, self->sat->solutions, sizeof self->oracle.solutions);
  return result;
}

#ifndef NDEBUG
static bool holds_all(const uint8_t *grid, const Literal *literals, int count) {
  for (int i = 0; i < count; i++)
    if (grid[literal_cell(9, literals[i])] != literal_digit(9, literals[i]))
      return false;
  return true;
}

static bool answers(const ClassicOracle *self, const Question *question, const uint8_t *grid) {
  return classic_is_solution(self->givens, grid) &&
         holds_all(grid, self->assumed, question->depth) &&
         holds_all(grid, question->extra, question->extra_count);
}
#endif

static Probe probe(Oracle *oracle, const Question *question) {
  ClassicOracle *self = (ClassicOracle *)oracle;
  const Probe result =
      self->probe(&self->positions[question->depth], question, self->failure_budget,
                  oracle->solutions[0], oracle->solutions[1]);
  assert(result != PROBE_ONE || answers(self, question, oracle->solutions[0]));
  assert(result != PROBE_TWO || (answers(self, question, oracle->solutions[0]) &&
                                 answers(self, question, oracle->solutions[1]) &&
                                 memcmp(oracle->solutions[0], oracle->solutions[1], 81) != 0));
  assert(result != PROBE_NONE || !question->known);
  return result == PROBE_STOPPED ? hand_over(self, question) : result;
}

static void release(Oracle *oracle) {
  oracle_free(((ClassicOracle *)oracle)->sat);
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
  self->failure_budget = FAILURE_BUDGET;
  self->assume = SIMD_CHOOSE(level, bands_assume);
  self->candidates = SIMD_CHOOSE(level, bands_candidates);
  self->probe = SIMD_CHOOSE(level, bands_probe);
  return &self->oracle;
}

void classic_oracle_set_budget(Oracle *oracle, int failures) {
  ((ClassicOracle *)oracle)->failure_budget = failures;
}
