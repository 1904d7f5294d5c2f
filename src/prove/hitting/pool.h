/* Every unavoidable set that a hitter knows. None holds a given. */
#ifndef MINCLUE_PROVE_HITTING_POOL_H
#define MINCLUE_PROVE_HITTING_POOL_H

#include "prove/hitting/cells.h"

typedef struct {
  int words;
  int count, limit;
  int next_replaced;
  uint64_t *sets; /* `words` apiece */
  size_t capacity;
  uint8_t *ranks; /* one apiece: scratch for choosing among them */
  size_t rank_capacity;
} Pool;

/* Whatever the memory, there is room for this many; and the first half are never replaced. */
enum { POOL_LEAST_LIMIT = 512 };

void pool_init(Pool *pool, int words, size_t memory);
void pool_release(Pool *pool);

static inline const uint64_t *pool_set(const Pool *pool, int index) {
  return pool->sets + (size_t)index * (size_t)pool->words;
}

/* A full pool forgets one of its later sets. False when memory runs out. */
bool pool_add(Pool *pool, const uint64_t *set);
/* The first set that lies within `cells`, or NULL. */
const uint64_t *pool_find_within(const Pool *pool, const uint64_t *cells);

#endif
