/* Up to 63 unavoidable sets, so that any choice among them is one word. For `*_simd.c` files, which
 * inline it all with a constant number of words. */
#ifndef MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_TABLE_H
#define MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_TABLE_H

#include "prove/by_solutions/refute/state.h"
#include "support/vector.h"

enum {
  TABLE_ROW = 64,
  FIRST_TABLE_SETS = 56, /* the rest is room for the sets that the search learns */
  /* The last entry holds every item and meets no set. It is what table_first gives for an empty
   * choice, so that fixed runs of steps need no test for the end. */
  NO_SET = TABLE_ROW - 1
};

struct SetTable {
  uint64_t meets[TABLE_ROW]; /* by set: those that share an item with it */
  uint64_t present;
  bool is_partial;                          /* some known set did not fit */
  uint64_t hits[MAX_CELLS];                 /* by item: the sets that hold it */
  _Alignas(64) uint64_t items[][TABLE_ROW]; /* by word, and then by set; the smallest first */
};

VECTOR_INLINE int table_first(uint64_t sets) { return __builtin_ctzll(sets | 1ULL << NO_SET); }

/* Of the first `count` sets, those that have any of these bits in this word. */
VECTOR_INLINE uint64_t table_holding(const SetTable *table, int count, int word, uint64_t bits) {
  uint64_t sets = 0;
  for (int set = 0; set < count; set += VECTOR64_LANES)
    sets |= (uint64_t)vector64_nonzero(*(const Vector64 *)&table->items[word][set] & bits) << set;
  return sets;
}

/* Orders the known sets that the picks miss by their live items, and takes the first. */
VECTOR_INLINE int table_choose(SetTable *table, Refuter *refuter, const uint64_t *picked,
                               const uint64_t *live, int words) {
  enum { LARGE = 30, HIT = 31 };
  int starts[HIT + 2] = {0};
  for (int index = 0; index < refuter->known_count; index++) {
    const uint64_t *items = known_items(refuter, index, words);
    const int size = bitset_count_shared(items, live, words);
    refuter->sizes[index] = bitset_meets(items, picked, words) ? HIT
                            : size < LARGE                     ? (uint8_t)size
                                                               : LARGE;
    starts[refuter->sizes[index] + 1]++;
  }
  for (int size = 1; size <= HIT; size++)
    starts[size] += starts[size - 1];
  table->is_partial = starts[HIT] > FIRST_TABLE_SETS;
  const int count = table->is_partial ? FIRST_TABLE_SETS : starts[HIT];
  for (int index = 0; index < refuter->known_count; index++) {
    const int set = starts[refuter->sizes[index]]++;
    for (int word = 0; set < count && word < words; word++)
      table->items[word][set] = known_items(refuter, index, words)[word] & live[word];
  }
  return count;
}

/* The table then serves wherever these items are picked, and no others than the live ones may be.
 */
VECTOR_INLINE void table_fill(SetTable *table, Refuter *refuter, const uint64_t *picked,
                              const uint64_t *live, int words) {
  const int count = table_choose(table, refuter, picked, live, words);
  table->present = (1ULL << count) - 1;
  for (int word = 0; word < words; word++) {
    table->items[word][NO_SET] = ~0ULL;
    for (uint64_t rest = live[word]; rest; rest &= rest - 1)
      table->hits[word * 64 + __builtin_ctzll(rest)] =
          table_holding(table, count, word, rest & -rest) & table->present;
  }
  for (int set = 0; set < count; set++) {
    uint64_t meets = 0;
    for (int word = 0; word < words; word++)
      meets |= table_holding(table, count, word, table->items[word][set]);
    table->meets[set] = meets & table->present;
  }
  refuter->effort += 3 * refuter->known_count + 20 * count * words;
}

VECTOR_INLINE void table_add(SetTable *table, const uint64_t *items, int words) {
  if (table->present >> (NO_SET - 1)) {
    table->is_partial = true;
    return;
  }
  const int set = __builtin_popcountll(table->present);
  const uint64_t bit = 1ULL << set;
  uint64_t meets = 0;
  for (int word = 0; word < words; word++) {
    table->items[word][set] = items[word];
    meets |= table_holding(table, set + 1, word, items[word]);
    for (uint64_t rest = items[word]; rest; rest &= rest - 1)
      table->hits[word * 64 + __builtin_ctzll(rest)] |= bit;
  }
  table->present |= bit;
  table->meets[set] = meets &= table->present;
  for (; meets; meets &= meets - 1)
    table->meets[__builtin_ctzll(meets)] |= bit;
}

#endif
