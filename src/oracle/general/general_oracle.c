#include "oracle/general/general_oracle.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/general/backtracker.h"
#include "oracle/sat/handover.h"
#include "support/array.h"

/* In failed guesses. The patience is a few milliseconds, about what PicoSAT needs for a large board
 * that it finds easy. */
enum { PATIENCE = 2000, FIRST_RESTART = 20, LONGEST_RUN = 1 << 28, FAILURES_BETWEEN_POLLS = 200 };

/* Relations make a formula large, and failures dear. PicoSAT is then the slower on most boards, but
 * far the faster on some. So the two take turns, each turn longer than the one before. */
enum { RELATED_PATIENCE = 20000, RELATED_FAILURES_BETWEEN_POLLS = 16 };

typedef struct {
  Oracle oracle;
  Propagator propagator;
  Backtracker backtracker;
  Handover handover;

  uint32_t *positions; /* by depth */
  size_t capacity;
  bool alive[MAX_CELLS + 1]; /* by depth: propagation has met no contradiction */
  int run, run_left;         /* the failures between two restarts, and until the next */
  uint8_t guide[MAX_CELLS];  /* a solution that PicoSAT has found, in a listing */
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

static int least(int a, int b) { return a < b ? a : b; }

/* The next solution. Times to find one have a heavy tail, so the part of the search that has had
 * none is begun again at growing intervals, with what the weights have learnt (Gomes and others,
 * 1998). BACKTRACK_STUBBORN also stands for a deadline that has passed, which the handover sees. */
static Backtrack search(GeneralOracle *self, int patience, uint8_t *solution) {
  Backtracker *backtracker = &self->backtracker;
  const bool related = self->propagator.related;
  const int slice = related ? RELATED_FAILURES_BETWEEN_POLLS : FAILURES_BETWEEN_POLLS;
  assert(patience > 0);
  for (int spent = 0; spent < patience;) {
    if (!self->run_left) {
      backtracker_restart_barren(backtracker);
      if (self->run < LONGEST_RUN)
        self->run += related ? 3 * self->run : self->run / 2;
      self->run_left = self->run;
    }
    const int failures = least(least(self->run_left, slice), patience - spent);
    const Backtrack result = backtracker_next(backtracker, failures);
    self->oracle.guesses = backtracker->guesses;
    if (result == BACKTRACK_SOLUTION)
      backtracker_read(backtracker, solution);
    if (result != BACKTRACK_STUBBORN)
      return result;
    self->run_left -= failures;
    if ((spent += failures) >= slice && deadline_passed(self->oracle.deadline))
      break;
  }
  return BACKTRACK_STUBBORN;
}

/* Searches for the next solution, and leaves the question to PicoSAT if that is stubborn. Without a
 * question, PicoSAT gets the barren subtree. BACKTRACK_STUBBORN says that `verdict` is PicoSAT's.
 */
static Backtrack take_turns(GeneralOracle *self, const Question *question, uint8_t *solution,
                            Probe *verdict) {
  Oracle *oracle = &self->oracle;
  self->run = self->run_left = FIRST_RESTART;
  for (int patience = oracle->patience;; patience += patience < LONGEST_RUN ? patience : 0) {
    const Backtrack result = search(self, patience, solution);
    if (result != BACKTRACK_STUBBORN)
      return result;
    Literal guesses[MAX_CELLS];
    Question handed =
        question ? *question
                 : (Question){.extra = guesses,
                              .extra_count = backtracker_list_barren(&self->backtracker, guesses)};
    handed.most_guesses = self->propagator.related ? patience : 0;
    *verdict = handover_probe(&self->handover, oracle, &handed);
    if (*verdict != PROBE_STOPPED || !handed.most_guesses || deadline_passed(oracle->deadline))
      return result;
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
    Probe verdict;
    switch (take_turns(self, question, oracle->solutions[found], &verdict)) {
    case BACKTRACK_SOLUTION: backtracker->guide = oracle->solutions[0]; break;
    case BACKTRACK_EXHAUSTED: return found ? PROBE_ONE : PROBE_NONE;
    case BACKTRACK_STUBBORN: return verdict;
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

void general_oracle_begin_listing(Oracle *oracle) {
  GeneralOracle *self = (GeneralOracle *)oracle;
  backtracker_start(&self->backtracker, self->positions, NULL, 0);
}

/* PicoSAT settles a stubborn subtree, unless that has several solutions. It then shows the way to
 * one, and the far quicker backtracker takes the subtree back. */
Probe general_oracle_next(Oracle *oracle) {
  GeneralOracle *self = (GeneralOracle *)oracle;
  Backtracker *backtracker = &self->backtracker;
  if (!self->alive[0])
    return PROBE_NONE;
  for (;;) {
    Probe result;
    switch (take_turns(self, NULL, oracle->solutions[0], &result)) {
    case BACKTRACK_SOLUTION: return PROBE_ONE;
    case BACKTRACK_EXHAUSTED: return PROBE_NONE;
    case BACKTRACK_NO_MEMORY: return PROBE_NO_MEMORY;
    case BACKTRACK_STUBBORN: break;
    }
    if (result == PROBE_TWO) {
      backtracker->guide =
          memcpy(self->guide, oracle->solutions[0], (size_t)oracle->rules->cell_count);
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
  *count = 0;
  general_oracle_begin_listing(oracle);
  /* The caller's function may be slow, so the clock is then read more often. */
  const uint64_t between_polls = callback ? 8 : 64;
  Probe result;
  while ((result = general_oracle_next(oracle)) == PROBE_ONE) {
    assert(rules_solved_by(oracle->rules, ((GeneralOracle *)oracle)->handover.givens,
                           oracle->solutions[0]));
    ++*count;
    if ((callback && !callback(context, oracle->solutions[0])) || *count == limit ||
        (*count % between_polls == 0 && deadline_passed(oracle->deadline)))
      break;
  }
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
  self->oracle.cost =
      (2 + rules->cell_count * rules->cell_count / 2000) * (rules_have_relations(rules) ? 8 : 1);
  self->oracle.patience = rules_have_relations(rules) ? RELATED_PATIENCE : PATIENCE;
  if (propagator_init(&self->propagator, rules) &&
      backtracker_init(&self->backtracker, &self->propagator, simd) &&
      ARRAY_RESERVE(self->positions, self->capacity, position_masks(self)))
    return &self->oracle;
  oracle_free(&self->oracle);
  return NULL;
}
