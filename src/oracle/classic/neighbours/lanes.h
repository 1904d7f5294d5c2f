/* A vector of 16-bit lanes, and the few operations on it that C's operators lack. */
#ifndef MINCLUE_ORACLE_CLASSIC_NEIGHBOURS_LANES_H
#define MINCLUE_ORACLE_CLASSIC_NEIGHBOURS_LANES_H

#include <stdint.h>

#if SIMD_BITS > 128
#include <immintrin.h>
#endif

#define LANES_INLINE static inline __attribute__((always_inline))

enum { LANE_COUNT = SIMD_BITS / 16, MOST_LANES = 32 };

typedef uint16_t Lanes __attribute__((vector_size(SIMD_BITS / 8), may_alias));
typedef uint32_t LaneSet; /* a bit for each lane */

LANES_INLINE Lanes lanes_all(int value) { return (Lanes){0} + (uint16_t)value; }

LANES_INLINE Lanes lanes_numbers(void) {
  Lanes numbers;
  for (int lane = 0; lane < LANE_COUNT; lane++)
    numbers[lane] = (uint16_t)lane;
  return numbers;
}

#if SIMD_BITS == 512

/* `yes` in the lanes where a and b share a bit, else `no`. Values are below 2^15. */
LANES_INLINE Lanes lanes_if_meet(Lanes a, Lanes b, Lanes yes, Lanes no) {
  return (Lanes)_mm512_mask_mov_epi16((__m512i)no, _mm512_test_epi16_mask((__m512i)a, (__m512i)b),
                                      (__m512i)yes);
}
LANES_INLINE Lanes lanes_if_equal(Lanes a, Lanes b, Lanes yes, Lanes no) {
  return (Lanes)_mm512_mask_mov_epi16((__m512i)no, _mm512_cmpeq_epi16_mask((__m512i)a, (__m512i)b),
                                      (__m512i)yes);
}
LANES_INLINE Lanes lanes_majority(Lanes a, Lanes b, Lanes c) {
  return (Lanes)_mm512_ternarylogic_epi32((__m512i)a, (__m512i)b, (__m512i)c, 0xE8);
}
LANES_INLINE Lanes lanes_popcount(Lanes a) { return (Lanes)_mm512_popcnt_epi16((__m512i)a); }
LANES_INLINE LaneSet lanes_above(Lanes a, int bound) {
  return _mm512_cmpgt_epu16_mask((__m512i)a, (__m512i)lanes_all(bound));
}
/* In the chosen lanes, the lane of `source` named by the low bits of `index`; else `rest`. */
LANES_INLINE Lanes lanes_gather(Lanes rest, LaneSet chosen, Lanes index, Lanes source) {
  return (Lanes)_mm512_mask_permutexvar_epi16((__m512i)rest, chosen, (__m512i)index,
                                              (__m512i)source);
}
/* Writes the chosen lanes side by side, and may scribble on up to LANE_COUNT values in all. */
LANES_INLINE void lanes_pack(uint16_t *values, LaneSet chosen, Lanes a) {
  _mm512_storeu_si512(values, _mm512_maskz_compress_epi16(chosen, (__m512i)a));
}
/* The reverse, over `rest`. It may read LANE_COUNT values. */
LANES_INLINE Lanes lanes_unpack(Lanes rest, LaneSet chosen, const uint16_t *values) {
  return (Lanes)_mm512_mask_expand_epi16((__m512i)rest, chosen, _mm512_loadu_si512(values));
}

#else

LANES_INLINE Lanes lanes_if_equal(Lanes a, Lanes b, Lanes yes, Lanes no) {
  const Lanes equal = (Lanes)(a == b);
  return (yes & equal) | (no & ~equal);
}
LANES_INLINE Lanes lanes_if_meet(Lanes a, Lanes b, Lanes yes, Lanes no) {
  return lanes_if_equal(a & b, (Lanes){0}, no, yes);
}
LANES_INLINE Lanes lanes_majority(Lanes a, Lanes b, Lanes c) { return (a & b) | (c & (a | b)); }
LANES_INLINE void lanes_pack(uint16_t *values, LaneSet chosen, Lanes a) {
  for (; chosen; chosen &= chosen - 1)
    *values++ = a[__builtin_ctz(chosen)];
}
LANES_INLINE Lanes lanes_unpack(Lanes rest, LaneSet chosen, const uint16_t *values) {
  for (; chosen; chosen &= chosen - 1)
    rest[__builtin_ctz(chosen)] = *values++;
  return rest;
}

#endif
#if SIMD_BITS == 256

/* For nine bits. */
LANES_INLINE Lanes lanes_popcount(Lanes a) {
  const __m256i counts =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  return (Lanes)_mm256_shuffle_epi8(counts, (__m256i)(a & 15)) +
         (Lanes)_mm256_shuffle_epi8(counts, (__m256i)(a >> 4 & 15)) + (a >> 8);
}
LANES_INLINE LaneSet lanes_above(Lanes a, int bound) {
  const __m256i above = _mm256_cmpgt_epi16((__m256i)a, (__m256i)lanes_all(bound));
  return (LaneSet)_mm_movemask_epi8(
      _mm_packs_epi16(_mm256_castsi256_si128(above), _mm256_extracti128_si256(above, 1)));
}
/* A byte shuffle stays within its half, and gives 0 for an index whose top bit is set. Once
 * inlined, a run of calls works out the indexes only once. */
LANES_INLINE Lanes lanes_gather(Lanes rest, LaneSet chosen, Lanes index, Lanes source) {
  const Lanes kept = (Lanes)((lanes_all((int)chosen) & lanes_all(1) << lanes_numbers()) == 0);
  const Lanes bytes = ((index & 7) * 0x0202 + 0x0100) | kept;
  const Lanes crosses = (Lanes)(((index ^ lanes_numbers()) & 8) != 0);
  const __m256i swapped = _mm256_permute4x64_epi64((__m256i)source, 0x4E);
  return (rest & kept) | (Lanes)_mm256_shuffle_epi8((__m256i)source, (__m256i)(bytes | crosses)) |
         (Lanes)_mm256_shuffle_epi8(swapped, (__m256i)(bytes | ~crosses));
}

#elif SIMD_BITS == 128

LANES_INLINE Lanes lanes_popcount(Lanes a) {
  a -= a >> 1 & 0x5555;
  a = (a & 0x3333) + (a >> 2 & 0x3333);
  return (a + (a >> 4) + (a >> 8)) & 15;
}
LANES_INLINE LaneSet lanes_above(Lanes a, int bound) {
  const Lanes bits = (Lanes)(a > lanes_all(bound)) & lanes_all(1) << lanes_numbers();
  return (bits[0] | bits[1] | bits[2] | bits[3]) | (bits[4] | bits[5] | bits[6] | bits[7]);
}
LANES_INLINE Lanes lanes_gather(Lanes rest, LaneSet chosen, Lanes index, Lanes source) {
  const Lanes kept = (Lanes)((lanes_all((int)chosen) & lanes_all(1) << lanes_numbers()) == 0);
  const Lanes wanted = index % LANE_COUNT | kept;
  rest &= kept;
#pragma GCC unroll 8
  for (int lane = 0; lane < LANE_COUNT; lane++)
    rest |= (Lanes)(wanted == lanes_all(lane)) & source[lane];
  return rest;
}

#endif
#endif
