/* A few hundred twins, laid out to test every pair of ranks without a branch, for `*_simd.c` files.
 *
 *   planes[plane * 64 * words + rank]: a bit for each of the plane's 64 twins that holds the rank
 *
 * A twin holds two ranks if their words meet in some plane, and a vector tests several at once. */
#ifndef MINCLUE_PROVE_BY_HINTS_SAMPLE_H
#define MINCLUE_PROVE_BY_HINTS_SAMPLE_H

#include "prove/by_hints/chunk.h"
#include "prove/by_hints/node.h"

enum { SAMPLE_TWINS = 64 * SAMPLE_PLANES, SAMPLE_STEP = 16 };

/* Lists the first twins of the table that hold `rank` (or any, for NO_RANK), repeating one if they
 * are too few. Returns how many of the table's twins it went past, or 0 if it found none. */
CHUNK_INLINE size_t sample_choose(const TwinTable *table, int rank, uint32_t *twins) {
  uint32_t *end = twins;
  for (uint32_t first = 0; first < table->indexed && end - twins < SAMPLE_TWINS; first += 64)
    end = list_bits(end, twin_table_holders(table, rank, first / 64), first);
  if (end == twins)
    return 0;
  for (; end - twins < SAMPLE_TWINS; end++)
    *end = end[-1];
  return twins[SAMPLE_TWINS - 1] + 1;
}

/* Fills the planes for the ranks from `first_rank` on. */
CHUNK_INLINE void sample_lay_out(uint64_t *planes, const TwinTable *table, const uint32_t *twins,
                                 int first_rank, int words) {
  const int end_word = (table->rank_count + 63) / 64;
  for (int word = first_rank / 64; word < end_word; word += CHUNK_WORDS) {
    const int start = word + CHUNK_WORDS <= words ? word : words - CHUNK_WORDS;
    const int end = word + CHUNK_WORDS < end_word ? word + CHUNK_WORDS : end_word;
    for (int plane = 0; plane < SAMPLE_PLANES; plane++) {
      Chunk block[64];
      for (int i = 0; i < 64; i++)
        memcpy(&block[i], table->rows + (size_t)twins[64 * plane + i] * (size_t)words + start,
               sizeof *block);
      chunk_transpose(block);
      for (int at = word; at < end; at++) {
        const uint64_t *from = (const uint64_t *)block + (at - start);
        uint64_t *to = planes + 64 * (plane * words + at);
#pragma GCC unroll 8
        for (int i = 0; i < 64; i++)
          to[i] = from[i * CHUNK_WORDS];
      }
    }
  }
}

/* Takes out of `row` the ranks after `rank` that share a twin with it. False if none is left. */
CHUNK_INLINE bool sample_strike(const uint64_t *planes, int rank, int rank_count, uint64_t *row,
                                int words) {
  Chunk own[SAMPLE_PLANES];
#pragma GCC unroll 8
  for (int plane = 0; plane < SAMPLE_PLANES; plane++)
    own[plane] = (Chunk){0} + planes[64 * plane * words + rank];
  uint64_t left = 0;
  for (int first = rank & -SAMPLE_STEP; first < rank_count; first += SAMPLE_STEP) {
    uint64_t covered = 0;
#pragma GCC unroll 8
    for (int i = 0; i < SAMPLE_STEP; i += CHUNK_WORDS) {
      Chunk shared = {0};
#pragma GCC unroll 8
      for (int plane = 0; plane < SAMPLE_PLANES; plane++)
        shared |= own[plane] & CHUNK_AT(planes + 64 * plane * words + first + i);
      covered |= (uint64_t)chunk_nonzero(shared) << i;
    }
    row[first >> 6] &= ~(covered << (first & 63));
    left |= row[first >> 6] >> (first & 63) & ((1U << SAMPLE_STEP) - 1);
  }
  return left;
}

#endif
