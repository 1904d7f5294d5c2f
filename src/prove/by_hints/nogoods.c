#include "prove/by_hints/nogoods.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

size_t nogood_triples_bytes(int rank_count) {
  const size_t count = (size_t)rank_count;
  return (count * count / 2 + count) * (size_t)BITSET_PADDED_WORDS(rank_count) * sizeof(uint64_t);
}

uint64_t *nogood_triples_matrix(uint64_t *triples, int rank_count, int first) {
  if (!triples)
    return NULL;
  /* The earlier matrices have rank_count - 1, rank_count - 2, ... rows, which sum to `before`. This
   * one starts back among those, so that it can be indexed by rank and yet its first real row,
   * first + 1, comes after them. */
  const int before = first * (2 * rank_count - first - 1) / 2;
  return matrix_row(triples, BITSET_PADDED_WORDS(rank_count), before - first);
}

typedef struct {
  uint32_t start, count;
} PairList;

struct NogoodQuadruples {
  size_t capacity;
  atomic_size_t used;
  RankPair *pairs;
  PairList lists[]; /* by list_index */
};

enum { PAIRS_A_LIST = 16 }; /* on average */

/* Each second rank has a list for every lower first, so the lists before its own form a triangle.
 */
static size_t list_index(int first, int second) {
  return (size_t)second * (size_t)(second - 1) / 2 + (size_t)first;
}

size_t nogood_quadruples_bytes(int rank_count) {
  return sizeof(NogoodQuadruples) +
         list_index(0, rank_count) * (sizeof(PairList) + PAIRS_A_LIST * sizeof(RankPair));
}

NogoodQuadruples *nogood_quadruples_new(int rank_count) {
  NogoodQuadruples *quadruples = calloc(1, nogood_quadruples_bytes(rank_count));
  if (quadruples) {
    quadruples->capacity = list_index(0, rank_count) * PAIRS_A_LIST;
    quadruples->pairs = (RankPair *)(quadruples->lists + list_index(0, rank_count));
  }
  return quadruples;
}

void nogood_quadruples_add(NogoodQuadruples *quadruples, int first, int second,
                           const RankPair *pairs, int count) {
  const size_t start =
      atomic_fetch_add_explicit(&quadruples->used, (size_t)count, memory_order_relaxed);
  if (start + (size_t)count > quadruples->capacity)
    return;
  memcpy(quadruples->pairs + start, pairs, (size_t)count * sizeof *pairs);
  quadruples->lists[list_index(first, second)] = (PairList){(uint32_t)start, (uint32_t)count};
}

const RankPair *nogood_quadruples_find(const NogoodQuadruples *quadruples, int first, int second,
                                       size_t *count) {
  const PairList list = quadruples->lists[list_index(first, second)];
  *count = list.count;
  return quadruples->pairs + list.start;
}
