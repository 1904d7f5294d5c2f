/* Masks of the shortlist's sets, held in vectors, for `*_simd.c` files. Each operation is an
 * instruction or a few, and a call would move the masks out of their registers. */
#ifndef MINCLUE_PROVE_HITTING_SET_MASK_H
#define MINCLUE_PROVE_HITTING_SET_MASK_H

#include "prove/hitting/shortlist.h"
#include "support/vector.h"

enum { PARTS = SHORTLIST_ENTRIES / SIMD_BITS };

typedef struct {
  Vector64 parts[PARTS];
} SetMask;

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is declared */
#define EACH_PART(part) _Pragma("GCC unroll 16") for (int part = 0; (part) < PARTS; (part)++)

#define MASK_OPERATION(name, expression)                                                           \
  static inline SetMask name(SetMask left, SetMask right) {                                        \
    SetMask result;                                                                                \
    EACH_PART(part) {                                                                              \
      const Vector64 a = left.parts[part], b = right.parts[part];                                  \
      result.parts[part] = expression;                                                             \
    }                                                                                              \
    return result;                                                                                 \
  }
MASK_OPERATION(both, a &b)
MASK_OPERATION(either, a | b)
MASK_OPERATION(except, a & ~b)

static inline SetMask mask_load(const StoredMask *stored) {
  SetMask mask;
  EACH_PART(part) mask.parts[part] = ((const Vector64 *)stored->words)[part];
  return mask;
}

static inline void mask_store(StoredMask *stored, SetMask mask) {
  EACH_PART(part)((Vector64 *)stored->words)[part] = mask.parts[part];
}

static inline SetMask mask_none(void) { return (SetMask){{{0}}}; }

/* `mask` or none, without a branch: negating the condition gives all ones or none. */
static inline SetMask mask_if(bool condition, SetMask mask) {
#if SIMD_BITS == 512
  EACH_PART(part)
  mask.parts[part] =
      (Vector64)_mm512_maskz_mov_epi64((__mmask8) - (int)condition, (__m512i)mask.parts[part]);
#else
  EACH_PART(part) mask.parts[part] &= -(uint64_t)condition;
#endif
  return mask;
}

static inline bool mask_any(SetMask mask) {
  Vector64 any = {0};
  EACH_PART(part) any |= mask.parts[part];
  return vector64_any(any);
}

/* Lanes whose sum is the number of sets. */
static inline Vector64 mask_counts(SetMask mask) {
  Vector64 counts = {0};
  EACH_PART(part) counts += vector64_counts(mask.parts[part]);
  return counts;
}

/* The entries of a mask, to be taken one by one, in order. */
typedef struct {
  StoredMask rest;
  uint32_t used_words; /* a bit for each word that is not zero; 0 when none is left */
} EntryQueue;

static inline void queue_start(EntryQueue *queue, SetMask mask) {
  mask_store(&queue->rest, mask);
  queue->used_words = 0;
  EACH_PART(part)
  queue->used_words |= vector64_nonzero(mask.parts[part]) << (part * VECTOR64_LANES);
}

static inline int queue_take(EntryQueue *queue) {
  const int word = __builtin_ctz(queue->used_words);
  const uint64_t bits = queue->rest.words[word], rest = bits & (bits - 1);
  queue->rest.words[word] = rest;
  /* The word's bit goes with its last entry. */
  queue->used_words ^= (uint32_t)(rest == 0) << word;
  return word * 64 + __builtin_ctzll(bits);
}

#endif
