/* Sets of cells as bits. `words` is how many words the board needs; the rest are never read. */
#ifndef MINCLUE_PROVE_HITTING_CELLS_H
#define MINCLUE_PROVE_HITTING_CELLS_H

#include "rules/rules.h"

enum { MAX_WORDS = (MAX_CELLS + 63) / 64 };

typedef struct {
  uint64_t bits[MAX_WORDS];
} Cells;

static inline bool cells_has(const uint64_t *set, int cell) {
  return set[cell >> 6] >> (cell & 63) & 1;
}
static inline void cells_add(uint64_t *set, int cell) { set[cell >> 6] |= 1ULL << (cell & 63); }
static inline void cells_remove(uint64_t *set, int cell) {
  set[cell >> 6] &= ~(1ULL << (cell & 63));
}

static inline void cells_copy(uint64_t *to, const uint64_t *from, int words) {
  for (int word = 0; word < words; word++)
    to[word] = from[word];
}

static inline int cells_shared(const uint64_t *a, const uint64_t *b, int words) {
  int count = 0;
  for (int word = 0; word < words; word++)
    count += __builtin_popcountll(a[word] & b[word]);
  return count;
}

static inline int cells_count(const uint64_t *set, int words) {
  return cells_shared(set, set, words);
}

static inline bool cells_meet(const uint64_t *a, const uint64_t *b, int words) {
  uint64_t shared = 0;
  for (int word = 0; word < words; word++)
    shared |= a[word] & b[word];
  return shared != 0;
}

static inline bool cells_within(const uint64_t *part, const uint64_t *whole, int words) {
  uint64_t outside = 0;
  for (int word = 0; word < words; word++)
    outside |= part[word] & ~whole[word];
  return outside == 0;
}

/* Lists the cells that are in both sets, in rising order, and returns their number. */
static inline int cells_list(const uint64_t *a, const uint64_t *b, int words, uint16_t *list) {
  int count = 0;
  for (int word = 0; word < words; word++)
    for (uint64_t rest = a[word] & b[word]; rest; rest &= rest - 1)
      list[count++] = (uint16_t)(word * 64 + __builtin_ctzll(rest));
  return count;
}

#endif
