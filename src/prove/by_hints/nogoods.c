#include "prove/by_hints/nogoods.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  uint32_t start, count;
} NogoodRange;

struct NogoodStore {
  size_t rank_count, capacity;
  atomic_size_t used;
  RankPair *pairs;
  NogoodRange ranges[]; /* by range_index */
};

/* A triangle with a row for each first rank, since the second varies faster. */
static size_t range_index(size_t rank_count, int first, int second) {
  return (size_t)first * (2 * rank_count - (size_t)first - 1) / 2 + (size_t)second;
}

bool nogood_store_new(int rank_count, size_t memory, NogoodStore **store) {
  enum { FEWEST_PAIRS_A_LIST = 4, MOST_PAIRS_A_LIST = 64 }; /* on average */
  const size_t lists = (size_t)rank_count * (size_t)(rank_count + 1) / 2;
  const size_t head = sizeof(NogoodStore) + lists * sizeof(NogoodRange);
  *store = NULL;
  if (memory < head + FEWEST_PAIRS_A_LIST * lists * sizeof(RankPair))
    return true;
  size_t capacity = (memory - head) / sizeof(RankPair);
  if (capacity > MOST_PAIRS_A_LIST * lists)
    capacity = MOST_PAIRS_A_LIST * lists;
  *store = malloc(head + capacity * sizeof(RankPair));
  if (!*store)
    return false;
  memset(*store, 0, head);
  (*store)->rank_count = (size_t)rank_count;
  (*store)->capacity = capacity;
  (*store)->pairs = (RankPair *)((*store)->ranges + lists);
  return true;
}

void nogood_store_add(NogoodStore *store, int first, int second, NogoodList list) {
  const size_t start = atomic_fetch_add_explicit(&store->used, list.count, memory_order_relaxed);
  if (start + list.count > store->capacity)
    return;
  memcpy(store->pairs + start, list.pairs, list.count * sizeof *list.pairs);
  store->ranges[range_index(store->rank_count, first, second)] =
      (NogoodRange){(uint32_t)start, (uint32_t)list.count};
}

NogoodList nogood_store_find(const NogoodStore *store, int first, int second) {
  const NogoodRange range = store->ranges[range_index(store->rank_count, first, second)];
  return (NogoodList){store->pairs + range.start, range.count};
}
