#include "prove/hitting/pool.h"

#include <stdlib.h>

#include "support/array.h"

/* Beyond this, reading the pool costs more than its sets save. */
enum { POOL_GREATEST_LIMIT = 32768 };

void pool_init(SetPool *pool, int words, size_t memory) {
  /* A growing array may hold twice what it needs. */
  size_t limit = memory / (2 * ((size_t)words * sizeof *pool->sets + sizeof *pool->scores));
  if (limit < POOL_LEAST_LIMIT)
    limit = POOL_LEAST_LIMIT;
  if (limit > POOL_GREATEST_LIMIT)
    limit = POOL_GREATEST_LIMIT;
  *pool = (SetPool){.words = words, .limit = (int)limit};
}

void pool_release(SetPool *pool) {
  free(pool->sets);
  free(pool->scores);
}

bool pool_add(SetPool *pool, const uint64_t *set) {
  const size_t words = (size_t)pool->words;
  size_t index = (size_t)pool->count;
  if (pool->count == pool->limit) {
    index -= 1 + (size_t)pool->next_replaced;
    pool->next_replaced = (pool->next_replaced + 1) % (pool->limit / 2);
  } else {
    if (!ARRAY_RESERVE(pool->sets, pool->capacity, (index + 1) * words) ||
        !ARRAY_RESERVE(pool->scores, pool->score_capacity, index + 1))
      return false;
    pool->count++;
  }
  bitset_copy(pool->sets + index * words, set, pool->words);
  return true;
}

const uint64_t *pool_find_within(const SetPool *pool, const uint64_t *cells) {
  /* The first word alone rejects nearly every set, and spares the loop over the others. */
  const uint64_t outside = ~cells[0];
  for (int index = 0; index < pool->count; index++) {
    const uint64_t *set = pool_set(pool, index);
    if (!(set[0] & outside) && bitset_within(set, cells, pool->words))
      return set;
  }
  return NULL;
}
