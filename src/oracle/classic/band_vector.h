/* Propagation over all digits and bands at once, for `*_simd.c` files.
 *
 * In a band, a digit takes one triad (three cells shared by a row and a box) from each row and
 * each box, so a triad survives only if the other two rows can be matched with the other two
 * boxes. The same holds for columns and bands within a stack. These two rules cover locked
 * candidates, and turn every hidden single into a row with one bit. Each is a few shifts and masks
 * with no branch, so the only jump to mispredict is the one that ends the loop. */
#ifndef MINCLUE_ORACLE_CLASSIC_BAND_VECTOR_H
#define MINCLUE_ORACLE_CLASSIC_BAND_VECTOR_H

#include <string.h>

#include "oracle/classic/band.h"

#if SIMD_BITS > 128
#include <immintrin.h>
#endif

typedef uint32_t Lanes __attribute__((vector_size(SIMD_BITS / 8), may_alias));
typedef uint64_t WideLanes __attribute__((vector_size(SIMD_BITS / 8)));

enum { BAND_VECTORS = (9 * 128 + SIMD_BITS - 1) / SIMD_BITS };

#define BAND_INLINE static inline __attribute__((always_inline))
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is declared */
#define EACH_VECTOR(i) _Pragma("GCC unroll 9") for (int i = 0; (i) < BAND_VECTORS; (i)++)

/* IN_DIGITS repeats a shuffle of four words for each digit of a vector. */
#if SIMD_BITS == 512
#define IN_DIGITS(a, b, c)                                                                         \
  a, b, c, 3, (a) + 4, (b) + 4, (c) + 4, 7, (a) + 8, (b) + 8, (c) + 8, 11, (a) + 12, (b) + 12,     \
      (c) + 12, 15
#elif SIMD_BITS == 256
#define IN_DIGITS(a, b, c) a, b, c, 3, (a) + 4, (b) + 4, (c) + 4, 7
#else
#define IN_DIGITS(a, b, c) a, b, c, 3
#endif

#ifdef __clang__
#define LANES_SHUFFLE(lanes, ...) __builtin_shufflevector(lanes, lanes, __VA_ARGS__)
#else
#define LANES_SHUFFLE(lanes, ...) __builtin_shuffle(lanes, (Lanes){__VA_ARGS__})
#endif

/* The same words as Bands, in registers. */
typedef struct {
  Lanes lanes[BAND_VECTORS];
} BandVectors;

/* By band, repeated for each digit: the cells with at least one, two and three candidates. */
typedef struct {
  Lanes one, two, three;
} Tally;

BAND_INLINE BandVectors vectors_load(const Bands *bands) {
  BandVectors vectors;
  EACH_VECTOR(i) vectors.lanes[i] = ((const Lanes *)bands)[i];
  return vectors;
}

BAND_INLINE void vectors_store(Bands *bands, const BandVectors *vectors) {
  EACH_VECTOR(i)((Lanes *)bands)[i] = vectors->lanes[i];
}

/* Which word of Bands each lane of vector i holds. */
BAND_INLINE Lanes lanes_words(int i) {
  return (Lanes){IN_DIGITS(0, 1, 2)} + (uint32_t)i * (SIMD_BITS / 32);
}

/* BAND_FULL in the lanes of vector i that are not padding. */
BAND_INLINE Lanes lanes_used(int i) {
  return (Lanes)((lanes_words(i) & 3) != 3) & (Lanes)(lanes_words(i) < 36) & BAND_FULL;
}

BAND_INLINE bool lanes_any(Lanes lanes) {
#if SIMD_BITS == 512
  return _mm512_test_epi32_mask((__m512i)lanes, (__m512i)lanes);
#elif SIMD_BITS == 256
  return !_mm256_testz_si256((__m256i)lanes, (__m256i)lanes);
#else
  return ((WideLanes)lanes)[0] | ((WideLanes)lanes)[1];
#endif
}

/* A bit for each lane that is not zero. */
BAND_INLINE uint64_t lanes_nonzero(Lanes lanes) {
#if SIMD_BITS == 512
  return _mm512_test_epi32_mask((__m512i)lanes, (__m512i)lanes);
#elif SIMD_BITS == 256
  return (uint64_t)_mm256_movemask_ps((__m256)(lanes == 0)) ^ 0xFF;
#else
  const Lanes bits = (Lanes)(lanes != 0) & (Lanes){1, 2, 4, 8};
  return bits[0] | bits[1] | bits[2];
#endif
}

BAND_INLINE Tally tally_join(Tally a, Tally b) {
  return (Tally){a.one | b.one, a.two | b.two | (a.one & b.one),
                 a.three | b.three | (a.two & b.one) | (a.one & b.two)};
}

#define TALLY_SHUFFLE(tally, ...)                                                                  \
  (Tally) {                                                                                        \
    LANES_SHUFFLE((tally).one, __VA_ARGS__), LANES_SHUFFLE((tally).two, __VA_ARGS__),              \
        LANES_SHUFFLE((tally).three, __VA_ARGS__)                                                  \
  }

/* Once inlined, the counts that the caller ignores cost nothing. */
BAND_INLINE Tally vectors_tally(const BandVectors *vectors) {
  Tally tally = {0};
  EACH_VECTOR(i) tally = tally_join(tally, (Tally){.one = vectors->lanes[i]});
#if SIMD_BITS == 512
  tally =
      tally_join(tally, TALLY_SHUFFLE(tally, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7));
  tally =
      tally_join(tally, TALLY_SHUFFLE(tally, 4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11));
#elif SIMD_BITS == 256
  tally = tally_join(tally, TALLY_SHUFFLE(tally, 4, 5, 6, 7, 0, 1, 2, 3));
#endif
  return tally;
}

BAND_INLINE Lanes lanes_select(uint32_t mask, Lanes set, Lanes clear) {
  return clear ^ ((set ^ clear) & mask);
}

BAND_INLINE Lanes next_box(Lanes words) { return lanes_select(0077077077, words >> 3, words << 6); }
BAND_INLINE Lanes next_column(Lanes words) { return lanes_select(0333, words >> 1, words << 2); }

BAND_INLINE Lanes matched_triads(Lanes words) {
  const Lanes triads = words | words >> 1 | words >> 2;
  const Lanes second = triads >> 9 | triads << 18;
  const Lanes third = triads >> 18 | triads << 9;
  const Lanes matched =
      next_box((second & next_box(third)) | (third & next_box(second))) & 0111111111;
  return (matched << 3) - matched;
}

BAND_INLINE Lanes matched_columns(Lanes words) {
  const Lanes columns = words | words >> 9 | words >> 18;
  const Lanes turned = next_column(columns);
  const Lanes pairs = (columns & LANES_SHUFFLE(turned, IN_DIGITS(1, 2, 0))) |
                      (turned & LANES_SHUFFLE(columns, IN_DIGITS(1, 2, 0)));
  const Lanes matched = next_column(LANES_SHUFFLE(pairs, IN_DIGITS(1, 2, 0))) & 0777;
  return matched | matched << 9 | matched << 18;
}

/* The whole of each row that has a bit set. */
BAND_INLINE Lanes occupied_rows(Lanes words) {
  const Lanes tops = (((words & 0377377377) + 0377377377) | words) & 0400400400;
  return tops + tops - (tops >> 8);
}

/* Applies the rules until nothing changes. False if the board has no solution. */
BAND_INLINE bool vectors_propagate(BandVectors *vectors) {
  for (;;) {
    const BandVectors before = *vectors;
    BandVectors hidden;
    Lanes emptied = {0};
    EACH_VECTOR(i) {
      Lanes words = vectors->lanes[i];
      words &= matched_triads(words) & matched_columns(words);
      hidden.lanes[i] = words & ~occupied_rows(words & (words - 01001001));
      emptied |= (Lanes)(words == 0) & lanes_used(i);
      vectors->lanes[i] = words;
    }
    const Tally tally = vectors_tally(vectors);
    if (lanes_any(emptied | (~tally.one & lanes_used(0))))
      return false;

    const Lanes solved = vectors_tally(&hidden).one;
    Lanes changed = {0};
    EACH_VECTOR(i) {
      const Lanes words = vectors->lanes[i];
      const Lanes naked = words & ~tally.two;
      vectors->lanes[i] = words & (~solved | hidden.lanes[i]) & (~occupied_rows(naked) | naked);
      changed |= vectors->lanes[i] ^ before.lanes[i];
    }
    /* At rest the hidden and the naked singles are the same cells, unless two digits need one
     * cell, or two cells of a row need one digit. */
    if (!lanes_any(changed))
      return !lanes_any(solved ^ (tally.one & ~tally.two));
  }
}

/* Clears `bits` in one word, without a trip through memory. */
BAND_INLINE void vectors_clear(BandVectors *vectors, unsigned word, uint32_t bits) {
  EACH_VECTOR(i) vectors->lanes[i] &= ~((Lanes)(lanes_words(i) == word) & bits);
}

BAND_INLINE void vectors_place(BandVectors *vectors, Literal literal) {
  const unsigned cell = literal / 9U;
  vectors_clear(vectors, literal % 9U * 4 + cell / 27, band_peers(cell % 27));
}

#endif
