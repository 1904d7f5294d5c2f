/* What size 4 learns for the larger sizes: for two ranks, some pairs of later ranks that are then
 * impossible or implied. Most sets that have no solution hold such a quad, and need no probe.
 * Several threads may add, each for its own two ranks, or several may read. */
#ifndef MINCLUE_PROVE_BY_HINTS_QUADS_H
#define MINCLUE_PROVE_BY_HINTS_QUADS_H

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint16_t a, b;
} RankPair;

typedef struct {
  uint32_t start, count;
} QuadList;

typedef struct {
  size_t capacity;
  atomic_size_t used;
  RankPair *pairs;
  QuadList lists[]; /* by second * (second - 1) / 2 + first */
} Quads;

size_t quads_bytes(int rank_count);
/* Release with free. NULL when memory runs out. */
Quads *quads_new(int rank_count);
/* Does nothing when the store is full. */
void quads_add(Quads *quads, int first, int second, const RankPair *pairs, int count);
const RankPair *quads_find(const Quads *quads, int first, int second, size_t *count);

#endif
