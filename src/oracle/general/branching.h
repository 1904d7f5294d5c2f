/* Where to guess: in a constraint that has few literals left and has often been the cause of a
 * failure (dom/wdeg; Boussemart and others, 2004). As in a SAT solver, recent failures count most.
 */
#ifndef MINCLUE_ORACLE_GENERAL_BRANCHING_H
#define MINCLUE_ORACLE_GENERAL_BRANCHING_H

#include "oracle/general/propagator.h"
#include "support/processor.h"

enum { NO_CONSTRAINT = -1 };

/* The best constraint that is not satisfied, or NO_CONSTRAINT. Weights are from 1 up, and `noise`
 * breaks ties. Every vector width makes the same choice. */
typedef int BranchingScan(const uint32_t *position, const float *weights, int mask_count,
                          uint32_t noise);
SIMD_DECLARE(BranchingScan, branching_scan);

typedef struct {
  BranchingScan *scan;
  int mask_count;
  float *weights; /* by constraint */
  float bump;     /* what the next failure adds */
} Branching;

/* False when memory runs out; release it either way. */
bool branching_init(Branching *branching, int mask_count, minclue_simd simd);
void branching_release(Branching *branching);
void branching_forget(Branching *branching);
void branching_note_failure(Branching *branching, int constraint);

static inline int branching_choose(const Branching *branching, const uint32_t *position,
                                   uint32_t noise) {
  return branching->scan(position, branching->weights, branching->mask_count, noise);
}

#endif
