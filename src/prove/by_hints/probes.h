/* A grower's questions to its oracle, and what becomes of the answers. */
#ifndef MINCLUE_PROVE_BY_HINTS_PROBES_H
#define MINCLUE_PROVE_BY_HINTS_PROBES_H

#include "prove/by_hints/grower.h"

/* Probes the picks above `depth` with one rank more, steering towards the `wanted` ranks. A twin
 * goes to `grower->twin` and the tables of the nodes down to `node_depth`; a unique set that is
 * complete goes to the callback, which may turn the result into PROBE_STOPPED. */
Probe probe_rank(Grower *grower, int node_depth, int depth, int rank, const uint64_t *wanted);
/* Removes the ranks that propagation at this depth shows to be impossible or implied. */
void drop_nogood_ranks(Grower *grower, int depth, uint64_t *ranks);

/* CUBE_DONE unless the probe ends the cube. */
static inline CubeResult cube_result_of(Probe probe) {
  return probe == PROBE_STOPPED     ? CUBE_STOPPED
         : probe == PROBE_NO_MEMORY ? CUBE_NO_MEMORY
                                    : CUBE_DONE;
}

#endif
