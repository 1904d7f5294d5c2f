#include "prove/by_hints/shared.h"

#include <stdlib.h>

#include "prove/by_hints/sample.h"
#include "support/array.h"

void *grower_shared_new(const ProverSetup *setup) {
  GrowerShared *shared = calloc(1, sizeof *shared);
  if (!shared || pthread_mutex_init(&shared->lock, NULL)) {
    free(shared);
    return NULL;
  }
  shared->problem = setup->problem;
  shared->order = setup->order;
  shared->words = BITSET_PADDED_WORDS(setup->order->count);
  shared->simd = processor_simd_level(setup->simd);
  shared->spare_memory = setup->memory / 16;
  shared->twin_memory = setup->memory / 2;
  shared->grower_memory = setup->memory / 16 * 5 / (size_t)setup->thread_count;
  twin_table_init(&shared->twins, setup->order->count);
  return shared;
}

void grower_shared_free(void *state) {
  GrowerShared *shared = state;
  if (!shared)
    return;
  pthread_mutex_destroy(&shared->lock);
  twin_table_free(&shared->twins);
  free(shared->automorphisms.items);
  free(shared->triples);
  free(shared->quadruples);
  free(shared);
}

bool grower_shared_fits(const void *state, int size) {
  const GrowerShared *shared = state;
  const size_t row_bytes = (size_t)shared->words * sizeof(uint64_t);
  const size_t matrices = (2 * (size_t)shared->order->count + SAMPLE_TWINS) * row_bytes;
  const size_t smallest_tables = (size_t)size * (2 * CACHE_LINE_BITS + STRETCH_BITS) * row_bytes;
  /* What a 9x9 board needs is small change, and is allowed whatever the setting. */
  const size_t small_change = (size_t)4 << 20;
  return size < 3 || matrices + smallest_tables <= shared->grower_memory / 2 + small_change;
}

static bool worth_learning(const GrowerShared *shared, size_t bytes) {
  enum { MOST_BYTES = 32 << 20 };
  return !shared->problem->symmetry && bytes <= shared->spare_memory && bytes <= MOST_BYTES;
}

bool grower_shared_start_size(GrowerShared *shared, int size, uint64_t **triples,
                              NogoodQuadruples **quadruples) {
  /* Most boards end by size 4, and should not need much memory. */
  enum { SMALL_SIZE = 4, SMALL_TWIN_BYTES = 20 << 20 };
  const bool small = size <= SMALL_SIZE && shared->twin_memory > SMALL_TWIN_BYTES;
  const size_t bytes = nogood_triples_bytes(shared->order->count);
  const bool learn_triples = size == 3 && worth_learning(shared, bytes);
  const bool learn_quadruples =
      size == 4 && worth_learning(shared, nogood_quadruples_bytes(shared->order->count));
  pthread_mutex_lock(&shared->lock);
  twin_table_set_memory(&shared->twins, small ? SMALL_TWIN_BYTES : shared->twin_memory);
  if (learn_triples && !shared->triples)
    shared->triples = array_aligned(bytes);
  if (learn_quadruples && !shared->quadruples)
    shared->quadruples = nogood_quadruples_new(shared->order->count);
  *triples = shared->triples;
  *quadruples = shared->quadruples;
  pthread_mutex_unlock(&shared->lock);
  return (*triples || !learn_triples) && (*quadruples || !learn_quadruples);
}
