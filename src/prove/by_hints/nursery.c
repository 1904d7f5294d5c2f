/* The lives of nurseries and growers, and how they divide their memory. */
#include <stdlib.h>

#include "prove/by_hints/node.h"
#include "prove/gaps.h"
#include "support/array.h"

Nursery *nursery_new(const Problem *problem, const Order *order, size_t memory, int grower_count,
                     minclue_simd simd) {
  Nursery *nursery = calloc(1, sizeof *nursery);
  if (!nursery || pthread_mutex_init(&nursery->lock, NULL)) {
    free(nursery);
    return NULL;
  }
  const SimdLevel level = processor_simd_level(simd);
  nursery->problem = problem;
  nursery->order = order;
  nursery->words = ranks_word_count(order->count);
  nursery->spare_memory = memory / 16;
  nursery->pool_memory = memory / 2;
  nursery->grower_memory = memory / 16 * 5 / (size_t)grower_count;
  nursery->inherit = SIMD_CHOOSE(level, twin_table_inherit);
  nursery->pairs = SIMD_CHOOSE(level, grow_pairs);
  twin_table_init(&nursery->pool, order->count);
  return nursery;
}

void nursery_free(Nursery *nursery) {
  if (!nursery)
    return;
  pthread_mutex_destroy(&nursery->lock);
  twin_table_free(&nursery->pool);
  free(nursery->automorphisms.items);
  free(nursery->triples);
  free(nursery->quads);
  free(nursery);
}

bool nursery_can_grow(const Nursery *nursery, int size) {
  const size_t row_bytes = (size_t)nursery->words * sizeof(uint64_t);
  const size_t matrices = (2 * (size_t)nursery->order->count + 64 * SAMPLE_PLANES) * row_bytes;
  const size_t smallest_tables = (size_t)size * (2 * LINE_BITS + STRETCH_BITS) * row_bytes;
  /* What a 9x9 board needs is small change, and is allowed whatever the setting. */
  const size_t small_change = (size_t)4 << 20;
  return size < 3 || matrices + smallest_tables <= nursery->grower_memory / 2 + small_change;
}

static bool worth_learning(const Nursery *nursery, size_t bytes) {
  enum { MOST_BYTES = 32 << 20 };
  return !nursery->problem->symmetry && bytes <= nursery->spare_memory && bytes <= MOST_BYTES;
}

bool nursery_start_size(Grower *grower, int size) {
  Nursery *nursery = grower->nursery;
  /* Most boards end by size 4, and should not need much memory. */
  enum { SMALL_SIZE = 4, SMALL_POOL_BYTES = 20 << 20 };
  const bool small = size <= SMALL_SIZE && nursery->pool_memory > SMALL_POOL_BYTES;
  const size_t count = (size_t)nursery->order->count;
  const size_t bytes = (count * count / 2 + count) * (size_t)nursery->words * sizeof(uint64_t);
  const bool triples = size == 3 && worth_learning(nursery, bytes);
  const bool quads = size == 4 && worth_learning(nursery, quads_bytes(nursery->order->count));
  pthread_mutex_lock(&nursery->lock);
  twin_table_set_memory(&nursery->pool, small ? SMALL_POOL_BYTES : nursery->pool_memory);
  if (triples && !nursery->triples)
    nursery->triples = array_aligned(bytes);
  if (quads && !nursery->quads)
    nursery->quads = quads_new(nursery->order->count);
  grower->triples = nursery->triples;
  grower->quads = nursery->quads;
  pthread_mutex_unlock(&nursery->lock);
  return (grower->triples || !triples) && (grower->quads || !quads);
}

Grower *grower_new(Nursery *nursery, Oracle *oracle, ProverCallbacks callbacks) {
  Grower *grower = array_aligned(sizeof *grower);
  if (!grower)
    return NULL;
  grower->nursery = nursery;
  grower->problem = nursery->problem;
  grower->order = nursery->order;
  grower->words = nursery->words;
  grower->oracle = oracle;
  grower->callbacks = callbacks;
  grower->may_be_forced =
      !callbacks.pair && gaps_hints_needed(nursery->problem->rules, nursery->problem->board.cells);
  twin_table_init(&grower->outbox, nursery->order->count);
  return grower;
}

void grower_free(Grower *grower) {
  if (!grower)
    return;
  for (int depth = 0; depth <= MAX_CELLS && grower->nodes[depth]; depth++) {
    Node *node = grower->nodes[depth];
    twin_table_free(&node->twins);
    free(node->useless);
    free(node->least);
    free(node->symmetries);
    free(node);
  }
  twin_table_free(&grower->outbox);
  free(grower->uncovered);
  free(grower->planes);
  free(grower);
}
