/* What the growers of one search share, above all their twins, and how they divide its memory. */
#ifndef MINCLUE_PROVE_BY_HINTS_SHARED_H
#define MINCLUE_PROVE_BY_HINTS_SHARED_H

#include <pthread.h>

#include "prove/by_hints/nogoods.h"
#include "prove/by_hints/twin_table.h"
#include "prove/prover.h"
#include "symmetry/automorphism.h"

typedef struct {
  const Problem *problem;
  const Order *order;
  int words; /* in a set of ranks */
  SimdLevel simd;
  size_t twin_memory, grower_memory;
  size_t spare_memory; /* for the automorphisms, and twice as much for the nogoods */

  pthread_mutex_t lock; /* for what follows */
  TwinTable twins;
  bool sought_automorphisms;
  Automorphisms automorphisms;
  NogoodStore *nogoods; /* or NULL */
} GrowerShared;

/* For the Prover table. Each `void *` is a GrowerShared. */
void *grower_shared_new(const ProverSetup *setup);
void grower_shared_free(void *state);
bool grower_shared_fits(const void *state, int size);

/* For the twins of one grower's node at this depth. */
size_t grower_shared_table_memory(const GrowerShared *shared, int size, int depth);
/* Each grower calls this as it comes to a size, and gets the store of nogoods if there is one by
 * then. False when memory runs out. */
bool grower_shared_start_size(GrowerShared *shared, int size, NogoodStore **nogoods);

#endif
