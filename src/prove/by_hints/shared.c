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
  shared->twin_memory = setup->memory / 8 * 3;
  shared->grower_memory = setup->memory / 16 * 7 / (size_t)setup->thread_count;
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
  free(shared->nogoods);
  free(shared);
}

/* What a grower needs beside its tables of twins, from size 3 up. */
static size_t bytes_for_pairs(const GrowerShared *shared, int size) {
  const int count = shared->order->count;
  const size_t matrix = (size_t)count * (size_t)shared->words * sizeof(uint64_t);
  const size_t matrices = shared->problem->symmetry ? 1 : (size_t)size - 2;
  return matrices * matrix + tiles_bytes(count) + sample_scratch_bytes(count);
}

bool grower_shared_fits(const void *state, int size) {
  const GrowerShared *shared = state;
  const size_t row_bytes = (size_t)shared->words * sizeof(uint64_t);
  const size_t smallest_tables = (size_t)size * (2 * CACHE_LINE_BITS + STRETCH_BITS) * row_bytes;
  /* What a 9x9 board needs is small change, and is allowed whatever the setting. */
  const size_t small_change = (size_t)4 << 20;
  return size < 3 || bytes_for_pairs(shared, size) + smallest_tables <=
                         shared->grower_memory / 2 + small_change;
}

/* A pick keeps about a sixth of the twins, so the tables near the root have most use for memory.
 * The root's own is small from size 4 up. */
size_t grower_shared_table_memory(const GrowerShared *shared, int size, int depth) {
  const size_t for_pairs = size < 3 ? 0 : bytes_for_pairs(shared, size);
  const size_t half = shared->grower_memory / 2;
  const size_t memory = shared->grower_memory - (for_pairs < half ? for_pairs : half);
  const size_t even_share = memory / 8 / (size_t)size;
  if (!depth)
    return size < FIRST_PAIRED_SIZE ? memory / 2 : even_share;
  return even_share + (depth < 16 ? memory / 8 * 5 >> 2 * (depth - 1) : 0);
}

bool grower_shared_start_size(GrowerShared *shared, int size, NogoodStore **nogoods) {
  /* Most boards end by size 4, and should not need much memory. */
  enum { SMALL_SIZE = 4, SMALL_TWIN_BYTES = 20 << 20, MOST_NOGOOD_BYTES = 64 << 20 };
  const bool small = size <= SMALL_SIZE && shared->twin_memory > SMALL_TWIN_BYTES;
  const size_t bytes =
      shared->spare_memory < MOST_NOGOOD_BYTES / 2 ? 2 * shared->spare_memory : MOST_NOGOOD_BYTES;
  const bool learns = (size == 3 || size == 4) && !shared->problem->symmetry;
  pthread_mutex_lock(&shared->lock);
  twin_table_set_memory(&shared->twins, small ? SMALL_TWIN_BYTES : shared->twin_memory);
  const bool enough_memory =
      !learns || shared->nogoods || nogood_store_new(shared->order->count, bytes, &shared->nogoods);
  *nogoods = shared->nogoods;
  pthread_mutex_unlock(&shared->lock);
  return enough_memory;
}
