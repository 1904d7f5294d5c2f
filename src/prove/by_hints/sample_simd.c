#include "prove/by_hints/sample.h"

#include <string.h>

#include "prove/by_hints/bit_list.h"
#include "prove/by_hints/transpose.h"

enum { SAMPLE_STEP = 16 }; /* ranks tested between two writes to a row */

/* Lists the first twins of the table that hold `rank` (or any, for NO_RANK), repeating one if they
 * are too few. Returns how many of the table's twins it went past, or 0 if it found none. */
VECTOR_INLINE size_t choose_twins(const TwinTable *table, int rank, uint32_t *twins) {
  uint32_t *end = twins;
  for (uint32_t first = 0; first < table->indexed && end - twins < SAMPLE_TWINS; first += 64)
    end = list_bits(end, twin_table_holders(table, rank, first / 64), first);
  if (end == twins)
    return 0;
  for (; end - twins < SAMPLE_TWINS; end++)
    *end = end[-1];
  return twins[SAMPLE_TWINS - 1] + 1;
}

/* Fills the planes for the ranks from `first` on. */
VECTOR_INLINE void lay_out(uint64_t *planes, const TwinTable *table, const uint32_t *twins,
                           int first, int words) {
  const int end_word = (table->rank_count + 63) / 64;
  for (int word = first / 64; word < end_word; word += VECTOR64_LANES) {
    /* The last vector steps back rather than read past the row. */
    const int start = word + VECTOR64_LANES <= words ? word : words - VECTOR64_LANES;
    const int end = word + VECTOR64_LANES < end_word ? word + VECTOR64_LANES : end_word;
    for (int plane = 0; plane < SAMPLE_PLANES; plane++) {
      Vector64 block[64];
      for (int i = 0; i < 64; i++)
        memcpy(&block[i], table->rows + (size_t)twins[64 * plane + i] * (size_t)words + start,
               sizeof *block);
      SIMD_NAME(transpose_block)(block);
      for (int at = word; at < end; at++) {
        const uint64_t *from = (const uint64_t *)block + (at - start);
        uint64_t *to = planes + 64 * (plane * words + at);
#pragma GCC unroll 8
        for (int i = 0; i < 64; i++)
          to[i] = from[i * VECTOR64_LANES];
      }
    }
  }
}

/* Takes out of `row` the ranks after `rank` that share a twin with it. False if none is left. */
VECTOR_INLINE bool strike_row(const uint64_t *planes, int rank, int rank_count, uint64_t *row,
                              int words) {
  Vector64 own[SAMPLE_PLANES];
#pragma GCC unroll 8
  for (int plane = 0; plane < SAMPLE_PLANES; plane++)
    own[plane] = (Vector64){0} + planes[64 * plane * words + rank];
  uint64_t left = 0;
  /* Starting at a multiple of the step keeps each step within one word of the row. */
  for (int first = rank & -SAMPLE_STEP; first < rank_count; first += SAMPLE_STEP) {
    uint64_t covered = 0;
#pragma GCC unroll 8
    for (int i = 0; i < SAMPLE_STEP; i += VECTOR64_LANES) {
      Vector64 shared = {0};
#pragma GCC unroll 8
      for (int plane = 0; plane < SAMPLE_PLANES; plane++)
        shared |= own[plane] & VECTOR_AT(planes + 64 * plane * words + first + i);
      covered |= (uint64_t)vector64_nonzero(shared) << i;
    }
    row[first >> 6] &= ~(covered << (first & 63));
    left |= row[first >> 6] >> (first & 63) & ((1U << SAMPLE_STEP) - 1);
  }
  return left;
}

VECTOR_INLINE void strike_rows(uint64_t *planes, const TwinTable *table, const uint32_t *twins,
                               uint64_t *matrix, uint64_t *active, int words) {
  lay_out(planes, table, twins, bitset_next(active, words, NO_BIT), words);
  for (int at = 0; at < words; at++) {
    uint64_t kept = 0;
    for (uint64_t bits = active[at]; bits; bits &= bits - 1) {
      const int a = at * 64 + __builtin_ctzll(bits);
      const bool left =
          strike_row(planes, a, table->rank_count, matrix_row(matrix, words, a), words);
      /* `bits & -bits` is the row's own bit, and `-left` is all ones or none. A branch on whether
       * the row has pairs left could not be predicted. */
      kept |= -(uint64_t)left & bits & -bits;
    }
    active[at] = kept;
  }
}

size_t SIMD_NAME(sample_strike)(uint64_t *planes, const TwinTable *table, int via, uint64_t *matrix,
                                uint64_t *active) {
  uint32_t twins[SAMPLE_TWINS + 64 + LIST_SLACK];
  const size_t passed = choose_twins(table, via, twins);
  if (!passed)
    return 0;
  if (table->words == CACHE_LINE_WORDS) /* a constant lets the loops over the words vanish */
    strike_rows(planes, table, twins, matrix, active, CACHE_LINE_WORDS);
  else
    strike_rows(planes, table, twins, matrix, active, table->words);
  return passed;
}
