/* Sets of small numbers, as bits in arrays of words. The caller says how many words a set has, so
 * that a constant lets the loops over them vanish. */
#ifndef MINCLUE_SUPPORT_BITSET_H
#define MINCLUE_SUPPORT_BITSET_H

#include <stdbool.h>
#include <stdint.h>

#define BITSET_WORDS(bits) (((bits) + 63) / 64)

enum { NO_BIT = -1 };

/* A padded set fills whole cache lines, at least one, so that vectors of any width divide it. */
enum { CACHE_LINE_WORDS = 8, CACHE_LINE_BITS = 64 * CACHE_LINE_WORDS };
#define BITSET_PADDED_WORDS(bits) (((bits) / CACHE_LINE_BITS + 1) * CACHE_LINE_WORDS)

static inline bool bitset_has(const uint64_t *set, int bit) {
  return set[bit >> 6] >> (bit & 63) & 1;
}
static inline void bitset_add(uint64_t *set, int bit) { set[bit >> 6] |= 1ULL << (bit & 63); }
static inline void bitset_remove(uint64_t *set, int bit) { set[bit >> 6] &= ~(1ULL << (bit & 63)); }

/* Removes this member and all below it. */
static inline void bitset_remove_through(uint64_t *set, int bit) {
  for (int word = 0; word < bit >> 6; word++)
    set[word] = 0;
  set[bit >> 6] &= ~1ULL << (bit & 63);
}

static inline void bitset_copy(uint64_t *restrict to, const uint64_t *restrict from, int words) {
  for (int word = 0; word < words; word++)
    to[word] = from[word];
}

static inline void bitset_subtract(uint64_t *set, const uint64_t *other, int words) {
  for (int word = 0; word < words; word++)
    set[word] &= ~other[word];
}

static inline int bitset_count_shared(const uint64_t *a, const uint64_t *b, int words) {
  int count = 0;
  for (int word = 0; word < words; word++)
    count += __builtin_popcountll(a[word] & b[word]);
  return count;
}

static inline int bitset_count(const uint64_t *set, int words) {
  return bitset_count_shared(set, set, words);
}

static inline bool bitset_meets(const uint64_t *a, const uint64_t *b, int words) {
  uint64_t shared = 0;
  for (int word = 0; word < words; word++)
    shared |= a[word] & b[word];
  return shared != 0;
}

static inline bool bitset_within(const uint64_t *part, const uint64_t *whole, int words) {
  uint64_t outside = 0;
  for (int word = 0; word < words; word++)
    outside |= part[word] & ~whole[word];
  return outside == 0;
}

/* Lists the members of both sets in increasing order, and returns their number. */
static inline int bitset_list_shared(const uint64_t *a, const uint64_t *b, int words,
                                     uint16_t *list) {
  int count = 0;
  for (int word = 0; word < words; word++)
    for (uint64_t rest = a[word] & b[word]; rest; rest &= rest - 1)
      list[count++] = (uint16_t)(word * 64 + __builtin_ctzll(rest));
  return count;
}

/* The first member above `bit`, which may be NO_BIT; or NO_BIT. */
static inline int bitset_next(const uint64_t *set, int words, int bit) {
  uint64_t later = ~0ULL << ((bit + 1) & 63);
  for (int word = (bit + 1) >> 6; word < words; word++, later = ~0ULL)
    if (set[word] & later)
      return word * 64 + __builtin_ctzll(set[word] & later);
  return NO_BIT;
}

/* The body may remove members. */
#define EACH_BIT(bit, set, words)                                                                  \
  for (int(bit) = bitset_next(set, words, NO_BIT); (bit) != NO_BIT;                                \
       (bit) = bitset_next(set, words, bit))

#endif
