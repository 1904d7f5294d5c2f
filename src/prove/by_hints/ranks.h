/* Sets of ranks, as bits in whole cache lines. */
#ifndef MINCLUE_PROVE_BY_HINTS_RANKS_H
#define MINCLUE_PROVE_BY_HINTS_RANKS_H

#include <string.h>

#include "prove/order.h"

enum {
  LINE_WORDS = 8,
  LINE_BITS = 64 * LINE_WORDS,
  MAX_WORDS = (MAX_LITERALS + LINE_BITS - 1) / LINE_BITS * LINE_WORDS
};

static inline int ranks_word_count(int rank_count) {
  return (rank_count / LINE_BITS + 1) * LINE_WORDS;
}

static inline bool ranks_has(const uint64_t *set, int rank) {
  return set[rank >> 6] >> (rank & 63) & 1;
}
static inline void ranks_add(uint64_t *set, int rank) { set[rank >> 6] |= 1ULL << (rank & 63); }
static inline void ranks_remove(uint64_t *set, int rank) {
  set[rank >> 6] &= ~(1ULL << (rank & 63));
}

static inline void ranks_copy(uint64_t *to, const uint64_t *from, int words) {
  memcpy(to, from, (size_t)words * sizeof *to);
}

static inline void ranks_subtract(uint64_t *set, const uint64_t *other, int words) {
  for (int i = 0; i < words; i++)
    set[i] &= ~other[i];
}

static inline void ranks_remove_through(uint64_t *set, int rank) {
  memset(set, 0, (size_t)(rank >> 6) * sizeof *set);
  set[rank >> 6] &= ~1ULL << (rank & 63);
}

static inline int ranks_count(const uint64_t *set, int words) {
  int count = 0;
  for (int i = 0; i < words; i++)
    count += __builtin_popcountll(set[i]);
  return count;
}

/* The first member above `rank`, which may be NO_RANK; or NO_RANK. */
static inline int ranks_after(const uint64_t *set, int words, int rank) {
  int word = (rank + 1) >> 6;
  uint64_t bits = set[word] & ~0ULL << ((rank + 1) & 63);
  while (!bits) {
    if (++word == words)
      return NO_RANK;
    bits = set[word];
  }
  return word * 64 + __builtin_ctzll(bits);
}

/* The body may remove members. */
#define EACH_RANK(rank, set, words)                                                                \
  for (int(rank) = ranks_after(set, words, NO_RANK); (rank) != NO_RANK;                            \
       (rank) = ranks_after(set, words, rank))

#endif
