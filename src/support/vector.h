/* Vectors of the width that a `*_simd.c` file is being compiled for, and the few operations on them
 * that C's operators lack. A vector's name gives the bits in each of its lanes. */
#ifndef MINCLUE_SUPPORT_VECTOR_H
#define MINCLUE_SUPPORT_VECTOR_H

#include <stdbool.h>
#include <stdint.h>

#if SIMD_BITS > 128
#include <immintrin.h>
#endif

/* Vectors must stay in registers, which they would not across a call. */
#define VECTOR_INLINE static inline __attribute__((always_inline))

typedef uint32_t Vector32 __attribute__((vector_size(SIMD_BITS / 8), may_alias));
typedef uint64_t Vector64 __attribute__((vector_size(SIMD_BITS / 8), may_alias));

enum { VECTOR32_LANES = SIMD_BITS / 32, VECTOR64_LANES = SIMD_BITS / 64 };

VECTOR_INLINE bool vector64_any(Vector64 vector) {
#if SIMD_BITS == 512
  return _mm512_test_epi64_mask((__m512i)vector, (__m512i)vector) != 0;
#elif SIMD_BITS == 256
  return !_mm256_testz_si256((__m256i)vector, (__m256i)vector);
#else
  return (vector[0] | vector[1]) != 0;
#endif
}

VECTOR_INLINE bool vector32_any(Vector32 vector) { return vector64_any((Vector64)vector); }

/* A bit for each lane that is not zero. */
VECTOR_INLINE unsigned vector32_nonzero(Vector32 vector) {
#if SIMD_BITS == 512
  return _mm512_test_epi32_mask((__m512i)vector, (__m512i)vector);
#elif SIMD_BITS == 256
  return (unsigned)_mm256_movemask_ps((__m256)(vector == 0)) ^ 0xFF;
#else
  const Vector32 bits = (Vector32)(vector != 0) & (Vector32){1, 2, 4, 8};
  return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

VECTOR_INLINE unsigned vector64_nonzero(Vector64 vector) {
#if SIMD_BITS == 512
  return _mm512_test_epi64_mask((__m512i)vector, (__m512i)vector);
#elif SIMD_BITS == 256
  return (unsigned)_mm256_movemask_pd((__m256d)(vector == 0)) ^ 0xF;
#else
  return (vector[0] != 0) | (unsigned)(vector[1] != 0) << 1;
#endif
}

/* The number of bits in each lane. */
VECTOR_INLINE Vector64 vector64_counts(Vector64 vector) {
#if SIMD_BITS == 512
  return (Vector64)_mm512_popcnt_epi64((__m512i)vector);
#elif SIMD_BITS == 256
  /* A byte shuffle looks up each nibble's count, and a sum of differences from zero adds them
   * (Mula, Kurz and Lemire, 2018). */
  const __m256i table =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const __m256i low = _mm256_shuffle_epi8(table, (__m256i)(vector & 0x0F0F0F0F0F0F0F0F));
  const __m256i high = _mm256_shuffle_epi8(table, (__m256i)(vector >> 4 & 0x0F0F0F0F0F0F0F0F));
  return (Vector64)_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
#else
  /* Neighbouring counts are added into fields of 2, 4, 8, ... bits. */
  vector -= vector >> 1 & 0x5555555555555555;
  vector = (vector & 0x3333333333333333) + (vector >> 2 & 0x3333333333333333);
  vector = (vector + (vector >> 4)) & 0x0F0F0F0F0F0F0F0F;
  vector += vector >> 8;
  vector += vector >> 16;
  return (vector + (vector >> 32)) & 0x7F;
#endif
}

VECTOR_INLINE uint64_t vector64_sum(Vector64 vector) {
#if SIMD_BITS == 512
  return (uint64_t)_mm512_reduce_add_epi64((__m512i)vector);
#else
  uint64_t sum = 0;
  for (int lane = 0; lane < VECTOR64_LANES; lane++)
    sum += vector[lane];
  return sum;
#endif
}

#endif
