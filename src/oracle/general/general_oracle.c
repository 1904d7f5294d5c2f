#include "oracle/general/general_oracle.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/general/backtracker.h"
#include "oracle/sat/handover.h"
#include "support/array.h"

/* In failed guesses. The patience is a few milliseconds, about what PicoSAT needs for a large board
 * that it finds easy. */
enum { PATIENCE = 2000, FIRST_RESTART = 20, FAILURES_BETWEEN_POLLS = 200 };

typedef struct {
  Oracle oracle;
  Propagator propagator;
  Backtracker backtracker;
  Handover handover;

  uint32_t *positions; /* by depth */
  size_t capacity;
  bool alive[MAX_CELLS + 1]; /* by depth: propagation has met no contradiction */
  bool out_of_memory;        /* since the last load; only position 0 is then kept */
} GeneralOracle;

static size_t position_masks(const GeneralOracle *self) {
  return (size_t)self->propagator.mask_count;
}

static uint32_t *position_at(const GeneralOracle *self, int depth) {
  return self->positions + (size_t)depth * position_masks(self);
}

static void load(Oracle *oracle, const uint8_t *givens) {
  GeneralOracle *self = (GeneralOracle *)oracle;
  memcpy(self->handover.givens, givens, (size_t)oracle->rules->cell_count);
  self->alive[0] = propagator_start(&self->propagator, self->positions, givens);
  self->out_of_memory = false;
  backtracker_forget(&self->backtracker);
}

static bool assume(Oracle *oracle, int depth, Literal literal) {
  GeneralOracle *self = (GeneralOracle *)oracle;
  self->out_of_memory |=
      !ARRAY_RESERVE(self->positions, self->capacity, ((size_t)depth + 2) * position_masks(self));
  if (self->out_of_memory)
    return true; /* the next probe reports it */
  self->handover.picks[depth] = literal;
  uint32_t *next = position_at(self, depth + 1);
  memcpy(next, position_at(self, depth), position_masks(self) * sizeof *next);
  const Candidate candidate = candidate_of(oracle->rules->side, literal);
  self->alive[depth + 1] =
      self->alive[depth] && propagator_place(&self->propagator, next, candidate);
  return self->alive[depth + 1];
}

static void candidates(Oracle *oracle, int depth, uint32_t *digits) {
  const GeneralOracle *self = (const GeneralOracle *)oracle;
  depth = self->out_of_memory ? 0 : depth;
  const uint32_t *position = position_at(self, depth);
  const uint32_t kept = self->alive[depth] ? ~SATISFIED : 0;
  for (int cell = 0, count = oracle->rules->cell_count; cell < count; cell++)
    digits[cell] = position[cell] & kept;
}

/* The next solution. Times to find one have a heavy tail, so the part of the search that has had
 * none is begun again at growing intervals, with what the weights have learnt (Gomes and others,
 * 1998). BACKTRACK_STUBBORN also stands for a deadline that has passed, which the handover sees. */
static Backtrack search(GeneralOracle *self, uint8_t *solution) {
  Backtracker *backtracker = &self->backtracker;
  assert(self->oracle.patience > 0);
  for (int spent = 0, run = FIRST_RESTART;; run += run / 2) {
    const int failures = run < self->oracle.patience - spent ? run : self->oracle.patience - spent;
    const Backtrack result = backtracker_next(backtracker, failures);
    if (result == BACKTRACK_SOLUTION)
      backtracker_read(backtracker, solution);
    spent += failures;
    if (result != BACKTRACK_STUBBORN || spent == self->oracle.patience ||
        (spent > FAILURES_BETWEEN_POLLS && deadline_passed(self->oracle.deadline)))
      return result;
    backtracker_restart_barren(backtracker);
  }
}

static Probe find_solutions(GeneralOracle *self, const Question *question) {
  Oracle *oracle = &self->oracle;
  Backtracker *backtracker = &self->backtracker;
  uint32_t *root = backtracker_start(backtracker, position_at(self, question->depth),
                                     question->wanted, question->wanted_count);
  for (int i = 0; i < question->extra_count; i++)
    if (!propagator_place(&self->propagator, root,
                          candidate_of(oracle->rules->side, question->extra[i])))
      return PROBE_NONE;
  /* The second solution comes from undoing the last guess that can be undone, and keeping to the
   * first where it can, so the two differ in few cells. */
  backtracker->guide = question->known;
  for (int found = 0; found < 2 - question->one_is_enough; found++) {

    switch (search(self, oracle->solutions[found])) {
    case BACKTRACK_SOLUTION: backtracker->guide = oracle->solutions[0]; break;
    case BACKTRACK_EXHAUSTED: return found ? PROBE_ONE : PROBE_NONE;
    case BACKTRACK_STUBBORN: return handover_probe(&self->handover, oracle, question);
    case BACKTRACK_NO_MEMORY: return PROBE_NO_MEMORY;
    }
  }
  return question->one_is_enough ? PROBE_ONE : PROBE_TWO;
}

static Probe probe(Oracle *oracle, const Question *question) {
  GeneralOracle *self = (GeneralOracle *)oracle;
  const int depth = question->depth;
  if (self->out_of_memory)
    return PROBE_NO_MEMORY;
  if (!self->alive[depth])
    return PROBE_NONE;
  const Probe result = find_solutions(self, question);
  assert(handover_result_fits(&self->handover, oracle, question, result));
  /* No solution of this position has that literal, so later probes need not refute it again. */
  if (result == PROBE_NONE && question->extra_count == 1)
    self->alive[depth] = propagator_strike(&self->propagator, position_at(self, depth),
                                           candidate_of(oracle->rules->side, question->extra[0]));
  return result;
}

/* PROBE_ONE with the next solution first among the oracle's, or PROBE_NONE when none is left.
 * PicoSAT settles a stubborn subtree, unless that has several solutions. It then shows the way to
 * one, and the far quicker backtracker takes the subtree back. */
static Probe next_to_count(GeneralOracle *self, uint8_t *guide) {
  Oracle *oracle = &self->oracle;
  Backtracker *backtracker = &self->backtracker;
  for (;;) {
    switch (search(self, oracle->solutions[0])) {
    case BACKTRACK_SOLUTION: return PROBE_ONE;
    case BACKTRACK_EXHAUSTED: return PROBE_NONE;
    case BACKTRACK_NO_MEMORY: return PROBE_NO_MEMORY;
    case BACKTRACK_STUBBORN: break;
    }
    Literal guesses[MAX_CELLS];
    const Question question = {.extra = guesses,
                               .extra_count = backtracker_list_barren(backtracker, guesses)};
    const Probe result = handover_probe(&self->handover, oracle, &question);
    if (result == PROBE_TWO) {
      backtracker->guide = memcpy(guide, oracle->solutions[0], (size_t)oracle->rules->cell_count);
      backtracker_restart_barren(backtracker);
      continue;
    }
    backtracker_leave_barren(backtracker);
    if (result != PROBE_NONE)
      return result;
  }
}

minclue_status general_oracle_count(Oracle *oracle, uint64_t limit,
                                    minclue_solution_callback *callback, void *context,
                                    uint64_t *count) {
  GeneralOracle *self = (GeneralOracle *)oracle;
  *count = 0;
  if (!self->alive[0])
    return MINCLUE_OK;
  backtracker_start(&self->backtracker, self->positions, NULL, 0);
  /* The caller's function may be slow, so the clock is then read more often. */
  const uint64_t between_polls = callback ? 8 : 64;
  uint8_t guide[MAX_CELLS];
  Probe result;
  while ((result = next_to_count(self, guide)) == PROBE_ONE) {
    assert(rules_solved_by(oracle->rules, self->handover.givens, oracle->solutions[0]));
    ++*count;
    if ((callback && !callback(context, oracle->solutions[0])) || *count == limit ||
        (*count % between_polls == 0 && deadline_passed(oracle->deadline)))
      break;
  }
  self->backtracker.guide = NULL;
  return result == PROBE_NONE        ? MINCLUE_OK
         : result == PROBE_NO_MEMORY ? MINCLUE_NO_MEMORY
                                     : MINCLUE_STOPPED;
}

static void release(Oracle *oracle) {
  GeneralOracle *self = (GeneralOracle *)oracle;
  handover_release(&self->handover);
  backtracker_release(&self->backtracker);
  propagator_release(&self->propagator);
  free(self->positions);
  free(self);
}

Oracle *general_oracle_new(const Rules *rules, minclue_simd simd) {
  static const OracleMethods METHODS = {load, assume, candidates, probe, release};
  GeneralOracle *self = calloc(1, sizeof *self);
  if (!self)
    return NULL;
  self->oracle.methods = &METHODS;
  self->oracle.rules = rules_retain(rules);
  self->oracle.cost = 2 + rules->cell_count * rules->cell_count / 2000;
  self->oracle.patience = PATIENCE;
  if (propagator_init(&self->propagator, rules) &&
      backtracker_init(&self->backtracker, &self->propagator, simd) &&
      ARRAY_RESERVE(self->positions, self->capacity, position_masks(self)))
    return &self->oracle;
  oracle_free(&self->oracle);
  return NULL;
}
