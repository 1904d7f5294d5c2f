/* Propagation over all digits and bands at once, for `*_simd.c` files.
 *
 * In a band, a digit takes one triad (three cells shared by a row and a box) from each row and
 * each box, so a triad survives only if the other two rows can be matched with the other two
 * boxes. The same holds for columns and bands within a stack. These two rules cover locked
 * candidates, and turn every hidden single into a row with one bit. Each is a few shifts and masks
 * with no branch, so the only jump to mispredict is the one that ends the loop. */
#ifndef MINCLUE_ORACLE_CLASSIC_BAND_VECTOR_H
#define MINCLUE_ORACLE_CLASSIC_BAND_VECTOR_H

#include "oracle/classic/band.h"
#include "support/vector.h"

enum { BAND_VECTORS = (9 * 128 + SIMD_BITS - 1) / SIMD_BITS };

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

/* The same words as Bands, in registers. */
typedef struct {
  Vector32 at[BAND_VECTORS];
} BandVectors;

/* By band, repeated for each digit: the cells with at least one, two and three candidates. */
typedef struct {
  Vector32 one, two, three;
} CandidateCounts;

VECTOR_INLINE BandVectors vectors_load(const Bands *bands) {
  BandVectors vectors;
  EACH_VECTOR(i) vectors.at[i] = ((const Vector32 *)bands)[i];
  return vectors;
}

VECTOR_INLINE void vectors_store(Bands *bands, const BandVectors *vectors) {
  EACH_VECTOR(i)((Vector32 *)bands)[i] = vectors->at[i];
}

/* Which word of Bands each lane of vector i holds. */
VECTOR_INLINE Vector32 word_numbers(int i) {
  return (Vector32){IN_DIGITS(0, 1, 2)} + (uint32_t)i * VECTOR32_LANES;
}

/* BAND_FULL in the lanes of vector i that are not padding. */
VECTOR_INLINE Vector32 real_cells(int i) {
  return (Vector32)((word_numbers(i) & 3) != 3) & (Vector32)(word_numbers(i) < 36) & BAND_FULL;
}

/* Adds in unary, and stops at three: a sum reaches n when some i and n - i are reached. */
VECTOR_INLINE CandidateCounts counts_add(CandidateCounts a, CandidateCounts b) {
  return (CandidateCounts){a.one | b.one, a.two | b.two | (a.one & b.one),
                           a.three | b.three | (a.two & b.one) | (a.one & b.two)};
}

#define COUNTS_SHUFFLE(counts, ...)                                                                \
  (CandidateCounts) {                                                                              \
    VECTOR32_SHUFFLE((counts).one, __VA_ARGS__), VECTOR32_SHUFFLE((counts).two, __VA_ARGS__),      \
        VECTOR32_SHUFFLE((counts).three, __VA_ARGS__)                                              \
  }

/* The shuffles add up the digits that share a vector, and leave the total in each one's place. Once
 * inlined, the counts that the caller ignores cost nothing. */
VECTOR_INLINE CandidateCounts vectors_count(const BandVectors *vectors) {
  CandidateCounts counts = {0};
  EACH_VECTOR(i) counts = counts_add(counts, (CandidateCounts){.one = vectors->at[i]});
#if SIMD_BITS == 512
  counts = counts_add(counts,
                      COUNTS_SHUFFLE(counts, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7));
  counts = counts_add(counts,
                      COUNTS_SHUFFLE(counts, 4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11));
#elif SIMD_BITS == 256
  counts = counts_add(counts, COUNTS_SHUFFLE(counts, 4, 5, 6, 7, 0, 1, 2, 3));
#endif
  return counts;
}

/* Gives each cell the bit of the cell one box to its right. The mask is the first two boxes, and
 * the third wraps around to the first. This leaves litter above the band. */
VECTOR_INLINE Vector32 next_box(Vector32 words) {
  return vector32_select(0077077077, words >> 3, words << 6);
}

/* Likewise one column to the right within a box, for the first row only. */
VECTOR_INLINE Vector32 next_column(Vector32 words) {
  return vector32_select(0333, words >> 1, words << 2);
}

/* The cells whose triad is part of a matching of rows to boxes. A triad is kept in the bit of its
 * first cell, which the last mask picks out, and `second` and `third` bring the other two rows
 * there. Those must fill two adjacent boxes, one way round or the other, and the outer next_box
 * makes these the two after the triad's own. Times seven, a first bit covers its triad. */
VECTOR_INLINE Vector32 matched_triads(Vector32 words) {
  const Vector32 triads = words | words >> 1 | words >> 2;
  const Vector32 second = triads >> 9 | triads << 18;
  const Vector32 third = triads >> 18 | triads << 9;
  const Vector32 matched =
      next_box((second & next_box(third)) | (third & next_box(second))) & 0111111111;
  return (matched << 3) - matched;
}

/* The same for the columns and bands of a stack. Folded into its first row, a word has a bit for
 * each column triad, and the other bands are the next words. `pairs` says that this band and the
 * next can fill this column and the next, so a triad needs it one band and one column further on.
 */
VECTOR_INLINE Vector32 matched_columns(Vector32 words) {
  const Vector32 columns = words | words >> 9 | words >> 18;
  const Vector32 turned = next_column(columns);
  const Vector32 pairs = (columns & VECTOR32_SHUFFLE(turned, IN_DIGITS(1, 2, 0))) |
                         (turned & VECTOR32_SHUFFLE(columns, IN_DIGITS(1, 2, 0)));
  const Vector32 matched = next_column(VECTOR32_SHUFFLE(pairs, IN_DIGITS(1, 2, 0))) & 0777;
  return matched | matched << 9 | matched << 18;
}

/* The whole of each row that has a bit set. Adding 0377 to a row's low eight bits carries into its
 * top bit unless they are all clear, and twice the top bit less the lowest is the nine between. */
VECTOR_INLINE Vector32 occupied_rows(Vector32 words) {
  const Vector32 tops = (((words & 0377377377) + 0377377377) | words) & 0400400400;
  return tops + tops - (tops >> 8);
}

/* Applies the rules until nothing changes. False if the board has no solution. */
VECTOR_INLINE bool vectors_propagate(BandVectors *vectors) {
  for (;;) {
    const BandVectors before = *vectors;
    BandVectors hidden;
    Vector32 emptied = {0};
    EACH_VECTOR(i) {
      Vector32 words = vectors->at[i];
      words &= matched_triads(words) & matched_columns(words);
      /* Taking one from each row clears its lowest bit, so only rows with several stay occupied. An
       * empty row borrows from the next, but then there is no solution to lose. */
      hidden.at[i] = words & ~occupied_rows(words & (words - 01001001));
      emptied |= (Vector32)(words == 0) & real_cells(i);
      vectors->at[i] = words;
    }
    const CandidateCounts counts = vectors_count(vectors);
    if (vector32_any(emptied | (~counts.one & real_cells(0))))
      return false;

    const Vector32 solved = vectors_count(&hidden).one;
    Vector32 changed = {0};
    EACH_VECTOR(i) {
      const Vector32 words = vectors->at[i];
      const Vector32 naked = words & ~counts.two;
      /* A hidden single clears its cell of other digits; a naked one, its row of this digit. */
      vectors->at[i] = words & (~solved | hidden.at[i]) & (~occupied_rows(naked) | naked);
      changed |= vectors->at[i] ^ before.at[i];
    }
    /* At rest the hidden and the naked singles are the same cells, unless two digits need one
     * cell, or two cells of a row need one digit. */
    if (!vector32_any(changed))
      return !vector32_any(solved ^ (counts.one & ~counts.two));
  }
}

/* Clears `bits` in one word, without a trip through memory. */
VECTOR_INLINE void vectors_clear(BandVectors *vectors, unsigned word, uint32_t bits) {
  EACH_VECTOR(i) vectors->at[i] &= ~((Vector32)(word_numbers(i) == word) & bits);
}

VECTOR_INLINE void vectors_place(BandVectors *vectors, Literal literal) {
  const unsigned cell = literal / 9U;
  vectors_clear(vectors, literal % 9U * 4 + cell / 27, band_peers(cell % 27));
}

#endif
