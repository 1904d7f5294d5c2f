/* Operations on all the table's slots at once, for `*_simd.c` files. */
#ifndef MINCLUE_PROVE_HITTING_SLOTS_H
#define MINCLUE_PROVE_HITTING_SLOTS_H

#include "prove/hitting/state.h"

#if SIMD_BITS > 128
#include <immintrin.h>
#endif

typedef uint64_t Vector __attribute__((vector_size(SIMD_BITS / 8), may_alias));
enum { PARTS = TABLE_SLOTS / SIMD_BITS, LANES = SIMD_BITS / 64 };

typedef struct {
  Vector parts[PARTS];
} Slots;

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is declared */
#define EACH_PART(part) _Pragma("GCC unroll 16") for (int part = 0; (part) < PARTS; (part)++)

static inline bool vector_any(Vector vector) {
#if SIMD_BITS == 512
  return _mm512_test_epi64_mask((__m512i)vector, (__m512i)vector) != 0;
#elif SIMD_BITS == 256
  return !_mm256_testz_si256((__m256i)vector, (__m256i)vector);
#else
  return (vector[0] | vector[1]) != 0;
#endif
}

/* A bit for each lane that is not zero. */
static inline uint32_t vector_lanes(Vector vector) {
#if SIMD_BITS == 512
  return _mm512_test_epi64_mask((__m512i)vector, (__m512i)vector);
#elif SIMD_BITS == 256
  return (uint32_t)_mm256_movemask_pd((__m256d)(vector != 0));
#else
  return (uint32_t)(vector[0] != 0) | (uint32_t)(vector[1] != 0) << 1;
#endif
}

/* The number of bits in each lane. */
static inline Vector vector_counts(Vector vector) {
#if SIMD_BITS == 512
  return (Vector)_mm512_popcnt_epi64((__m512i)vector);
#elif SIMD_BITS == 256
  const __m256i table =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const __m256i low = _mm256_shuffle_epi8(table, (__m256i)(vector & 0x0F0F0F0F0F0F0F0F));
  const __m256i high = _mm256_shuffle_epi8(table, (__m256i)(vector >> 4 & 0x0F0F0F0F0F0F0F0F));
  return (Vector)_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
#else
  vector -= vector >> 1 & 0x5555555555555555;
  vector = (vector & 0x3333333333333333) + (vector >> 2 & 0x3333333333333333);
  vector = (vector + (vector >> 4)) & 0x0F0F0F0F0F0F0F0F;
  vector += vector >> 8;
  vector += vector >> 16;
  return (vector + (vector >> 32)) & 0x7F;
#endif
}

static inline uint64_t vector_sum(Vector vector) {
#if SIMD_BITS == 512
  return (uint64_t)_mm512_reduce_add_epi64((__m512i)vector);
#else
  uint64_t sum = 0;
  for (int lane = 0; lane < LANES; lane++)
    sum += vector[lane];
  return sum;
#endif
}

#define SLOTS_OPERATION(name, expression)                                                          \
  static inline Slots name(Slots left, Slots right) {                                              \
    Slots result;                                                                                  \
    EACH_PART(part) {                                                                              \
      const Vector a = left.parts[part], b = right.parts[part];                                    \
      result.parts[part] = expression;                                                             \
    }                                                                                              \
    return result;                                                                                 \
  }
SLOTS_OPERATION(both, a &b)
SLOTS_OPERATION(either, a | b)
SLOTS_OPERATION(except, a & ~b)

static inline Slots slots_load(const StoredSlots *stored) {
  Slots slots;
  EACH_PART(part) slots.parts[part] = ((const Vector *)stored->words)[part];
  return slots;
}

static inline void slots_store(StoredSlots *stored, Slots slots) {
  EACH_PART(part)((Vector *)stored->words)[part] = slots.parts[part];
}

static inline Slots slots_none(void) { return (Slots){{{0}}}; }

/* `slots` or none, without a branch. */
static inline Slots slots_if(bool condition, Slots slots) {
#if SIMD_BITS == 512
  EACH_PART(part)
  slots.parts[part] =
      (Vector)_mm512_maskz_mov_epi64((__mmask8) - (int)condition, (__m512i)slots.parts[part]);
#else
  EACH_PART(part) slots.parts[part] &= -(uint64_t)condition;
#endif
  return slots;
}

static inline bool slots_any(Slots slots) {
  Vector any = {0};
  EACH_PART(part) any |= slots.parts[part];
  return vector_any(any);
}

/* Lanes whose sum is the number of slots. */
static inline Vector slots_counts(Slots slots) {
  Vector counts = {0};
  EACH_PART(part) counts += vector_counts(slots.parts[part]);
  return counts;
}

/* Slots to be taken one by one, in order. */
typedef struct {
  StoredSlots rest;
  uint32_t used_words; /* a bit for each word that is not zero; 0 when none is left */
} SlotQueue;

static inline void queue_start(SlotQueue *queue, Slots slots) {
  slots_store(&queue->rest, slots);
  queue->used_words = 0;
  EACH_PART(part) queue->used_words |= vector_lanes(slots.parts[part]) << (part * LANES);
}

static inline int queue_take(SlotQueue *queue) {
  const int word = __builtin_ctz(queue->used_words);
  const uint64_t bits = queue->rest.words[word], rest = bits & (bits - 1);
  queue->rest.words[word] = rest;
  queue->used_words ^= (uint32_t)(rest == 0) << word;
  return word * 64 + __builtin_ctzll(bits);
}

enum { LIST_OVERRUN = 32 };

/* As cells_list, without a branch where it can; it may write LIST_OVERRUN places past the end. */
static inline int cells_list_fast(const uint64_t *a, const uint64_t *b, int words, uint16_t *list) {
#if SIMD_BITS == 512
  __m512i cells = _mm512_set_epi16(31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16,
                                   15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
  int count = 0;
  for (int word = 0; word < words; word++)
    for (int shift = 0; shift < 64; shift += 32) {
      const uint32_t bits = (uint32_t)((a[word] & b[word]) >> shift);
      _mm512_storeu_si512(list + count, _mm512_maskz_compress_epi16(bits, cells));
      count += __builtin_popcount(bits);
      cells = _mm512_add_epi16(cells, _mm512_set1_epi16(32));
    }
  return count;
#else
  return cells_list(a, b, words, list);
#endif
}

#endif
