/* Vectors of the width that a `*_simd.c` file is being compiled for, and the few operations on them
 * that C's operators lack. A vector's name gives the bits in each of its lanes. */
#ifndef MINCLUE_SUPPORT_VECTOR_H
#define MINCLUE_SUPPORT_VECTOR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if SIMD_BITS > 128
#include <immintrin.h>
#endif

/* The kernels read a bitset's words as bytes. */
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "minclue needs a little-endian processor"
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

/* These need no alignment. */
VECTOR_INLINE Vector64 vector64_load(const uint64_t *words) {
  Vector64 vector;
  memcpy(&vector, words, sizeof vector);
  return vector;
}

VECTOR_INLINE void vector64_store(uint64_t *words, Vector64 vector) {
  memcpy(words, &vector, sizeof vector);
}

/* ---- Lanes of 32 bits: conversions and shuffles ---- */

typedef int32_t SignedVector32 __attribute__((vector_size(SIMD_BITS / 8)));
typedef float FloatVector32 __attribute__((vector_size(SIMD_BITS / 8)));

/* The constants name, for each lane of the result, the lane that it comes from. */
#ifdef __clang__
#define VECTOR32_SHUFFLE(vector, ...) __builtin_shufflevector(vector, vector, __VA_ARGS__)
#else
#define VECTOR32_SHUFFLE(vector, ...) __builtin_shuffle(vector, (Vector32){__VA_ARGS__})
#endif

/* In each lane, the bits of `set` where the mask has ones and those of `clear` elsewhere. */
VECTOR_INLINE Vector32 vector32_select(uint32_t mask, Vector32 set, Vector32 clear) {
  return clear ^ ((set ^ clear) & mask);
}

/* As vector32_nonzero, for values below 2^31. Negating one sets its sign unless it is zero, which
 * saves AVX2 an instruction. */
VECTOR_INLINE unsigned vector32_positive(Vector32 vector) {
#if SIMD_BITS == 256
  return (unsigned)_mm256_movemask_ps((__m256)-vector);
#else
  return vector32_nonzero(vector);
#endif
}

/* These read and write one byte for each lane. */
VECTOR_INLINE Vector32 vector32_from_bytes(const uint8_t *bytes) {
#if SIMD_BITS == 512
  return (Vector32)_mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)bytes));
#elif SIMD_BITS == 256
  return (Vector32)_mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)bytes));
#else
  return (Vector32){bytes[0], bytes[1], bytes[2], bytes[3]};
#endif
}

/* For values below 256. */
VECTOR_INLINE void vector32_to_bytes(Vector32 vector, uint8_t *bytes) {
#if SIMD_BITS == 512
  _mm_storeu_si128((void *)bytes, _mm512_cvtepi32_epi8((__m512i)vector));
#elif SIMD_BITS == 256
  const __m128i halves = _mm_packus_epi32(_mm256_castsi256_si128((__m256i)vector),
                                          _mm256_extracti128_si256((__m256i)vector, 1));
  _mm_storel_epi64((void *)bytes, _mm_packus_epi16(halves, halves));
#else
  for (int lane = 0; lane < VECTOR32_LANES; lane++)
    bytes[lane] = (uint8_t)vector[lane];
#endif
}

/* ---- Lanes of 8 bits ---- */

typedef uint8_t Vector8 __attribute__((vector_size(SIMD_BITS / 8), may_alias));

/* Most instructions move bytes only within a segment of 128 bits. */
enum { VECTOR8_LANES = SIMD_BITS / 8, SEGMENT_BYTES = 16, VECTOR_SEGMENTS = SIMD_BITS / 128 };

/* These need no alignment. */
VECTOR_INLINE Vector8 vector8_load(const uint8_t *bytes) {
  Vector8 vector;
  memcpy(&vector, bytes, sizeof vector);
  return vector;
}

VECTOR_INLINE void vector8_store(uint8_t *bytes, Vector8 vector) {
  memcpy(bytes, &vector, sizeof vector);
}

/* Fills the lanes whose bit is set, and clears the others. */
VECTOR_INLINE Vector8 vector8_from_bits(uint32_t bits) {
#if SIMD_BITS == 512
  return (Vector8)_mm512_movm_epi8(bits);
#else
  /* Each byte of the bits goes to eight lanes, and each of those keeps its own bit. */
  const Vector64 own = (Vector64){0} + 0x8040201008040201;
#if SIMD_BITS == 256
  const Vector64 sources = (Vector64){0, 1, 2, 3} * 0x0101010101010101;
  const Vector64 spread =
      (Vector64)_mm256_shuffle_epi8(_mm256_set1_epi32((int)bits), (__m256i)sources);
#else
  const Vector64 spread = {(bits & 0xFF) * 0x0101010101010101U,
                           (bits >> 8 & 0xFF) * 0x0101010101010101U};
#endif
  return (Vector8)((Vector8)(spread & own) == (Vector8)own);
#endif
}

/* Each segment is read from its own address. */
VECTOR_INLINE Vector8 vector8_from_segments(const uint8_t *const *from) {
#if SIMD_BITS == 512
  __m512i vector = _mm512_castsi128_si512(_mm_loadu_si128((const void *)from[0]));
  vector = _mm512_inserti32x4(vector, _mm_loadu_si128((const void *)from[1]), 1);
  vector = _mm512_inserti32x4(vector, _mm_loadu_si128((const void *)from[2]), 2);
  return (Vector8)_mm512_inserti32x4(vector, _mm_loadu_si128((const void *)from[3]), 3);
#elif SIMD_BITS == 256
  return (Vector8)_mm256_loadu2_m128i((const void *)from[1], (const void *)from[0]);
#else
  Vector8 vector;
  memcpy(&vector, from[0], sizeof vector);
  return vector;
#endif
}

#ifdef __clang__
#define SEGMENT_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SEGMENT_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (Vector8){__VA_ARGS__})
#endif

/* In each segment, bytes of a and b in turn: from their lower halves, or from their upper ones. */
VECTOR_INLINE Vector8 vector8_zip_low(Vector8 a, Vector8 b) {
#if SIMD_BITS == 512
  return (Vector8)_mm512_unpacklo_epi8((__m512i)a, (__m512i)b);
#elif SIMD_BITS == 256
  return (Vector8)_mm256_unpacklo_epi8((__m256i)a, (__m256i)b);
#else
  return SEGMENT_SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
#endif
}

VECTOR_INLINE Vector8 vector8_zip_high(Vector8 a, Vector8 b) {
#if SIMD_BITS == 512
  return (Vector8)_mm512_unpackhi_epi8((__m512i)a, (__m512i)b);
#elif SIMD_BITS == 256
  return (Vector8)_mm256_unpackhi_epi8((__m256i)a, (__m256i)b);
#else
  return SEGMENT_SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
#endif
}

/* A bit for each lane that has this bit. */
VECTOR_INLINE uint64_t vector8_with_bit(Vector8 vector, int bit) {
#if SIMD_BITS == 512
  return _mm512_test_epi8_mask((__m512i)vector, _mm512_set1_epi8((char)(1 << bit)));
#elif SIMD_BITS == 256
  return (uint32_t)_mm256_movemask_epi8((__m256i)((Vector64)vector << (7 - bit)));
#else
  /* The product has a copy of each byte's lowest bit in its top byte, and nothing carries. */
  const Vector64 bits = (Vector64)vector >> bit & 0x0101010101010101;
  return bits[0] * 0x0102040810204080 >> 56 | bits[1] * 0x0102040810204080 >> 56 << 8;
#endif
}

/* ---- Lanes of 16 bits ---- */

typedef uint16_t Vector16 __attribute__((vector_size(SIMD_BITS / 8), may_alias));
typedef uint32_t LaneSet; /* a bit for each lane */

enum { VECTOR16_LANES = SIMD_BITS / 16, VECTOR16_MAX_LANES = 32 };

VECTOR_INLINE Vector16 vector16_all(int value) { return (Vector16){0} + (uint16_t)value; }

VECTOR_INLINE Vector16 vector16_lane_numbers(void) {
  Vector16 numbers;
  for (int lane = 0; lane < VECTOR16_LANES; lane++)
    numbers[lane] = (uint16_t)lane;
  return numbers;
}

/* `yes` in the lanes where a and b are equal, else `no`. */
VECTOR_INLINE Vector16 vector16_if_equal(Vector16 a, Vector16 b, Vector16 yes, Vector16 no) {
#if SIMD_BITS == 512
  return (Vector16)_mm512_mask_mov_epi16(
      (__m512i)no, _mm512_cmpeq_epi16_mask((__m512i)a, (__m512i)b), (__m512i)yes);
#else
  const Vector16 equal = (Vector16)(a == b);
  return (yes & equal) | (no & ~equal);
#endif
}

/* `yes` in the lanes where a and b share a bit, else `no`. */
VECTOR_INLINE Vector16 vector16_if_meet(Vector16 a, Vector16 b, Vector16 yes, Vector16 no) {
#if SIMD_BITS == 512
  return (Vector16)_mm512_mask_mov_epi16(
      (__m512i)no, _mm512_test_epi16_mask((__m512i)a, (__m512i)b), (__m512i)yes);
#else
  return vector16_if_equal(a & b, (Vector16){0}, no, yes);
#endif
}

/* The bits that at least two of the three have. */
VECTOR_INLINE Vector16 vector16_majority(Vector16 a, Vector16 b, Vector16 c) {
#if SIMD_BITS == 512
  /* The constant is a truth table, with ones for the inputs 011, 101, 110 and 111. */
  return (Vector16)_mm512_ternarylogic_epi32((__m512i)a, (__m512i)b, (__m512i)c, 0xE8);
#else
  return (a & b) | (c & (a | b));
#endif
}

/* The number of bits in each lane, for values below 2^9. The methods are vector64_counts'. */
VECTOR_INLINE Vector16 vector16_counts(Vector16 a) {
#if SIMD_BITS == 512
  return (Vector16)_mm512_popcnt_epi16((__m512i)a);
#elif SIMD_BITS == 256
  const __m256i table =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  return (Vector16)_mm256_shuffle_epi8(table, (__m256i)(a & 15)) +
         (Vector16)_mm256_shuffle_epi8(table, (__m256i)(a >> 4 & 15)) + (a >> 8);
#else
  a -= a >> 1 & 0x5555;
  a = (a & 0x3333) + (a >> 2 & 0x3333);
  return (a + (a >> 4) + (a >> 8)) & 15;
#endif
}

/* The lanes that exceed `bound`, for values below 2^15, since AVX2 compares them as signed. */
VECTOR_INLINE LaneSet vector16_above(Vector16 a, int bound) {
#if SIMD_BITS == 512
  return _mm512_cmpgt_epu16_mask((__m512i)a, (__m512i)vector16_all(bound));
#elif SIMD_BITS == 256
  const __m256i above = _mm256_cmpgt_epi16((__m256i)a, (__m256i)vector16_all(bound));
  return (LaneSet)_mm_movemask_epi8(
      _mm_packs_epi16(_mm256_castsi256_si128(above), _mm256_extracti128_si256(above, 1)));
#else
  const Vector16 bits = (Vector16)(a > vector16_all(bound)) & vector16_all(1)
                                                                  << vector16_lane_numbers();
  return (bits[0] | bits[1] | bits[2] | bits[3]) | (bits[4] | bits[5] | bits[6] | bits[7]);
#endif
}

/* In the chosen lanes, the lane of `source` named by the low bits of `index`; else `rest`. Once
 * inlined, a run of calls with one index works out its masks only once. */
VECTOR_INLINE Vector16 vector16_gather(Vector16 rest, LaneSet chosen, Vector16 index,
                                       Vector16 source) {
#if SIMD_BITS == 512
  return (Vector16)_mm512_mask_permutexvar_epi16((__m512i)rest, chosen, (__m512i)index,
                                                 (__m512i)source);
#else
  const Vector16 kept =
      (Vector16)((vector16_all((int)chosen) & vector16_all(1) << vector16_lane_numbers()) == 0);
#if SIMD_BITS == 256
  /* Lane i is bytes 2i and 2i + 1. A byte shuffle stays within its half, and gives 0 for an index
   * whose top bit is set. So one serves the lanes that stay, and one with the halves swapped serves
   * those that cross. */
  const Vector16 bytes = ((index & 7) * 0x0202 + 0x0100) | kept;
  const Vector16 crosses = (Vector16)(((index ^ vector16_lane_numbers()) & 8) != 0);
  const __m256i swapped = _mm256_permute4x64_epi64((__m256i)source, 0x4E);
  return (rest & kept) |
         (Vector16)_mm256_shuffle_epi8((__m256i)source, (__m256i)(bytes | crosses)) |
         (Vector16)_mm256_shuffle_epi8(swapped, (__m256i)(bytes | ~crosses));
#else
  const Vector16 wanted = index % VECTOR16_LANES | kept;
  rest &= kept;
#pragma GCC unroll 8
  for (int lane = 0; lane < VECTOR16_LANES; lane++)
    rest |= (Vector16)(wanted == vector16_all(lane)) & source[lane];
  return rest;
#endif
#endif
}

/* Writes the chosen lanes side by side, and may scribble on up to VECTOR16_LANES values in all. */
VECTOR_INLINE void vector16_pack(uint16_t *values, LaneSet chosen, Vector16 a) {
#if SIMD_BITS == 512
  _mm512_storeu_si512(values, _mm512_maskz_compress_epi16(chosen, (__m512i)a));
#else
  for (; chosen; chosen &= chosen - 1)
    *values++ = a[__builtin_ctz(chosen)];
#endif
}

/* The reverse, over `rest`. It may read VECTOR16_LANES values. */
VECTOR_INLINE Vector16 vector16_unpack(Vector16 rest, LaneSet chosen, const uint16_t *values) {
#if SIMD_BITS == 512
  return (Vector16)_mm512_mask_expand_epi16((__m512i)rest, chosen, _mm512_loadu_si512(values));
#else
  for (; chosen; chosen &= chosen - 1)
    rest[__builtin_ctz(chosen)] = *values++;
  return rest;
#endif
}

#endif
