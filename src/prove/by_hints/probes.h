/* A grower's questions to its oracle, and what becomes of the answers. */
#ifndef MINCLUE_PROVE_BY_HINTS_PROBES_H
#define MINCLUE_PROVE_BY_HINTS_PROBES_H

#include "prove/by_hints/grower.h"

/* A question about the picks above `depth`, with one rank more. */
typedef struct {
  int node_depth; /* of the deepest node that is to get a twin */
  int assumed;    /* how many picks the oracle holds; at most two more may follow */
  int depth, rank;
  const uint16_t *wanted; /* ranks to steer towards */
  int wanted_count;
} Inquiry;

/* A twin goes to `grower->twin` and to the nodes' tables; a unique set that is complete goes to the
 * callback, which may turn the result into PROBE_STOPPED. */
Probe probe_rank(Grower *grower, const Inquiry *inquiry);
/* Removes the ranks that propagation at this depth shows to be impossible or implied. */
void drop_nogood_ranks(Grower *grower, int depth, uint64_t *ranks);

/* The same test for one rank, given the oracle's candidates. */
static inline bool makes_nogood(const Grower *grower, const uint32_t *candidates, int rank) {
  const uint32_t digits = candidates[grower->order->cell_of[rank]];
  const uint32_t digit = 1U << (grower->order->digit_of[rank] - 1);
  const bool impossible = !(digits & digit);
  /* A symmetric pattern may need a clue that adds nothing. */
  const bool needless = (digits == digit) & !grower->problem->symmetry;
  /* With | and &, not || and &&, there is no branch to mispredict. */
  return impossible | needless;
}

/* CUBE_DONE unless the probe ends the cube. */
static inline CubeResult cube_result_of(Probe probe) {
  return probe == PROBE_STOPPED     ? CUBE_STOPPED
         : probe == PROBE_NO_MEMORY ? CUBE_NO_MEMORY
                                    : CUBE_DONE;
}

#endif
