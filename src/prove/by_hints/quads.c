#include "prove/by_hints/quads.h"

#include <stdlib.h>
#include <string.h>

enum { PAIRS_A_LIST = 16 }; /* on average */

static size_t list_index(int first, int second) {
  return (size_t)second * (size_t)(second - 1) / 2 + (size_t)first;
}

size_t quads_bytes(int rank_count) {
  return sizeof(Quads) +
         list_index(0, rank_count) * (sizeof(QuadList) + PAIRS_A_LIST * sizeof(RankPair));
}

Quads *quads_new(int rank_count) {
  Quads *quads = calloc(1, quads_bytes(rank_count));
  if (quads) {
    quads->capacity = list_index(0, rank_count) * PAIRS_A_LIST;
    quads->pairs = (RankPair *)(quads->lists + list_index(0, rank_count));
  }
  return quads;
}

void quads_add(Quads *quads, int first, int second, const RankPair *pairs, int count) {
  const size_t start = atomic_fetch_add_explicit(&quads->used, (size_t)count, memory_order_relaxed);
  if (start + (size_t)count > quads->capacity)
    return;
  memcpy(quads->pairs + start, pairs, (size_t)count * sizeof *pairs);
  quads->lists[list_index(first, second)] = (QuadList){(uint32_t)start, (uint32_t)count};
}

const RankPair *quads_find(const Quads *quads, int first, int second, size_t *count) {
  const QuadList list = quads->lists[list_index(first, second)];
  *count = list.count;
  return quads->pairs + list.start;
}
