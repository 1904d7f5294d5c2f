/* Exhaustion: trying every hint set of one size, a cube of work at a time. */
#ifndef MINCLUE_PROVE_BY_HINTS_GROWER_H
#define MINCLUE_PROVE_BY_HINTS_GROWER_H

#include "prove/prover.h"

/* What the growers of one search share: above all, their twins. */
typedef struct Nursery Nursery;
/* One thread's descent. */
typedef struct Grower Grower;

/* The problem and the order are borrowed. `memory` covers the nursery and all its growers. */
Nursery *nursery_new(const Problem *problem, const Order *order, size_t memory, int grower_count,
                     minclue_simd simd);
void nursery_free(Nursery *nursery);
/* Whether the tables that this size cannot do without fit in the memory. */
bool nursery_can_grow(const Nursery *nursery, int size);

/* The oracle is borrowed. */
Grower *grower_new(Nursery *nursery, Oracle *oracle, ProverCallbacks callbacks);
void grower_free(Grower *grower);
CubeResult grower_run(Grower *grower, const Cube *cube);

#endif
