/* Every unavoidable set that a hitter knows. None holds a given. */
#ifndef MINCLUE_PROVE_HITTING_POOL_H
#define MINCLUE_PROVE_HITTING_POOL_H

#include "rules/grid.h"
#include "support/bitset.h"

/* A bitset of cells, wrapped so that `=` copies it. Only the words that the board needs are read.
 */
typedef struct {
  uint64_t bits[BITSET_WORDS(MAX_CELLS)];
} CellSet;

typedef struct {
  int words;
  int count, limit;
  int next_replaced;
  uint64_t *sets; /* `words` apiece */
  size_t capacity;
  uint8_t *scores; /* one apiece: scratch for choosing among them */
  size_t score_capacity;
} SetPool;

/* Whatever the memory, there is room for this many; and the first half are never replaced. */
enum { POOL_LEAST_LIMIT = 512 };

void pool_init(SetPool *pool, int words, size_t memory);
void pool_release(SetPool *pool);

static inline const uint64_t *pool_set(const SetPool *pool, int index) {
  return pool->sets + (size_t)index * (size_t)pool->words;
}

/* A full pool forgets one of its later sets. False when memory runs out. */
bool pool_add(SetPool *pool, const uint64_t *set);
/* The first set that lies within `cells`, or NULL. */
const uint64_t *pool_find_within(const SetPool *pool, const uint64_t *cells);

#endif
