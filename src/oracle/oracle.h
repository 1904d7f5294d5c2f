/* The question that provers and walks ask: does this board have no solution, one, or these two?
 *
 * An oracle holds a stack of positions. Depth 0 is the loaded board, and each deeper position adds
 * one literal to the one above it. An oracle belongs to one thread at a time. */
#ifndef MINCLUE_ORACLE_ORACLE_H
#define MINCLUE_ORACLE_ORACLE_H

#include "rules/rules.h"
#include "support/deadline.h"

typedef enum {
  PROBE_NONE,
  PROBE_ONE,
  PROBE_TWO,
  PROBE_STOPPED,  /* the deadline passed; this says nothing about the board */
  PROBE_NO_MEMORY /* likewise; the oracle can now only be freed */
} Probe;

typedef struct {
  int depth;
  const Literal *extra; /* assumed as well, for this question only */
  int extra_count;
  /* Advice, never binding: solutions should hold, and share, as many of these as they can. */
  const Literal *wanted;
  int wanted_count;
  bool one_is_enough; /* PROBE_ONE then means "at least one" */
  /* Or NULL. The caller's promise that this grid is a solution. It is returned as the first, and
   * the second differs from it in few cells. */
  const uint8_t *known;
  /* Advice too: if there is a solution there are probably many, and any two will do. */
  bool expects_many;
  /* For PicoSAT's oracle, unless it is 0: PROBE_STOPPED after about so many for either solution. */
  int most_guesses;
} Question;

typedef struct Oracle Oracle;

typedef struct {
  /* Starts over from these givens, which may clash. */
  void (*load)(Oracle *oracle, const uint8_t *givens);
  /* Makes position depth + 1 from position `depth`, which is below the number of cells, and
   * forgets deeper ones. False only if it has no solution; true promises nothing. */
  bool (*assume)(Oracle *oracle, int depth, Literal literal);
  /* By cell, a bit (digit - 1) for each digit not seen to be impossible at this depth. What earlier
   * probes have refuted may count as seen. */
  void (*candidates)(Oracle *oracle, int depth, uint32_t *digits);
  /* Fills `solutions` as far as the result says. */
  Probe (*probe)(Oracle *oracle, const Question *question);
  void (*free)(Oracle *oracle);
} OracleMethods;

struct Oracle {
  const OracleMethods *methods;
  const Rules *rules;       /* a reference */
  const Deadline *deadline; /* set by the user, or NULL; polled only by probes that run long */
  int cost;                 /* of a typical probe, in rough microseconds, for scheduling by count */
  int patience; /* the failed guesses after which a backtracker hands a probe over to PicoSAT */
  bool finds_locked_candidates; /* in `candidates`, beside singles */
  uint64_t guesses;             /* that the general oracle has made, as a measure of its work */
  size_t solver_bytes; /* roughly the most that PicoSAT's oracle has needed for one formula */
  minclue_statistics statistics;        /* its probes, twins and handovers */
  uint8_t solutions[2][MAX_CELLS + 15]; /* each padded to a multiple of 64 bytes */
};

/* The fastest oracle that the options allow for these rules; NULL when memory runs out. */
Oracle *oracle_new(const Rules *rules, const minclue_options *options);

static inline void oracle_load(Oracle *oracle, const uint8_t *givens) {
  oracle->methods->load(oracle, givens);
}
static inline bool oracle_assume(Oracle *oracle, int depth, Literal literal) {
  return oracle->methods->assume(oracle, depth, literal);
}
static inline void oracle_candidates(Oracle *oracle, int depth, uint32_t *digits) {
  oracle->methods->candidates(oracle, depth, digits);
}
static inline Probe oracle_probe(Oracle *oracle, const Question *question) {
  const Probe result = oracle->methods->probe(oracle, question);
  oracle->statistics.probes++;
  oracle->statistics.twins += result == PROBE_TWO;
  return result;
}
static inline void oracle_free(Oracle *oracle) {
  if (!oracle)
    return;
  const Rules *rules = oracle->rules;
  oracle->methods->free(oracle);
  rules_release(rules);
}

#endif
