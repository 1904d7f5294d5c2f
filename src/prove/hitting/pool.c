#include "prove/hitting/pool.h"

#include <stdlib.h>

#include "support/array.h"

/* Beyond this, reading the pool costs more than its sets save. */
enum { POOL_GREATEST_LIMIT = 32768 };

void pool_init(Pool *pool, int words, size_t memory) {
  /* A growing array may hold twice what it needs. */
  size_t limit = memory / (2 * ((size_t)words * sizeof *pool->sets + sizeof *pool->ranks));
  if (limit < POOL_LEAST_LIMIT)
    limit = POOL_LEAST_LIMIT;
  if (limit > POOL_GREATEST_LIMIT)
    limit = POOL_GREATEST_LIMIT;
  *pool = (Pool){.words = words, .limit = (int)limit};
}

void pool_release(Pool *pool) {
  free(pool->sets);
  free(pool->ranks);
}

bool pool_add(Pool *pool, const uint64_t *set) {
  const size_t words = (size_t)pool->words;
  size_t index = (size_t)pool->count;
  if (pool->count == pool->limit) {
    index -= 1 + (size_t)pool->next_replaced;
    pool->next_replaced = (pool->next_replaced + 1) % (pool->limit / 2);
  } else {
    if (!ARRAY_RESERVE(pool->sets, pool->capacity, (index + 1) * words) ||
        !ARRAY_RESERVE(pool->ranks, pool->rank_capacity, index + 1))
      return false;
    pool->count++;
  }
  cells_copy(pool->sets + index * words, set, pool->words);
  return true;
}

const uint64_t *pool_find_within(const Pool *pool, const uint64_t *cells) {
  const uint64_t outside = ~cells[0];
  for (int index = 0; index < pool->count; index++) {
    const uint64_t *set = pool_set(pool, index);
    if (!(set[0] & outside) && cells_within(set, cells, pool->words))
      return set;
  }
  return NULL;
}
