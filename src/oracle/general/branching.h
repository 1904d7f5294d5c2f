/* Where to guess: in a constraint that has few literals left and has often been the cause of a
 * failure (dom/wdeg; Boussemart and others, 2004). As in a SAT solver, recent failures count most.
 */
#ifndef MINCLUE_ORACLE_GENERAL_BRANCHING_H
#define MINCLUE_ORACLE_GENERAL_BRANCHING_H

#include "oracle/general/propagator.h"
#include "support/processor.h"

enum { NO_CONSTRAINT = -1 };
/* What halves a float, if it is taken off its bits. */
enum { HALVING = 1 << 23 };

typedef struct {
  /* Each failure counts this much more than the one before, which spares ageing all the others. */
  float growth;
  /* What a weight loses for the third literal, the fourth, and so on. */
  int penalty_count;
  uint32_t penalties[6];
} Temper;

/* The best constraint that is not satisfied, or NO_CONSTRAINT. Weights are from 1 up, and `noise`
 * breaks ties. Every vector width makes the same choice. */
typedef int BranchingScan(const uint32_t *position, const float *weights, int mask_count,
                          const Temper *temper, uint32_t noise);
SIMD_DECLARE(BranchingScan, branching_scan);

typedef struct {
  BranchingScan *scan;
  const Propagator *propagator;
  const Temper *temper;
  int mask_count;
  float *weights; /* by constraint */
  float bump;     /* what the next failure adds */
} Branching;

/* False when memory runs out; release it either way. */
bool branching_init(Branching *branching, const Propagator *propagator, minclue_simd simd);
void branching_release(Branching *branching);
void branching_forget(Branching *branching);
/* The propagator has just refuted a guess in this constraint. */
void branching_note_failure(Branching *branching, int guessed);

static inline int branching_choose(const Branching *branching, const uint32_t *position,
                                   uint32_t noise) {
  return branching->scan(position, branching->weights, branching->mask_count, branching->temper,
                         noise);
}

#endif
