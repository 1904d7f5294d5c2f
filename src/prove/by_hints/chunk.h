/* Sets of ranks a vector at a time, for `*_simd.c` files. */
#ifndef MINCLUE_PROVE_BY_HINTS_CHUNK_H
#define MINCLUE_PROVE_BY_HINTS_CHUNK_H

#include "prove/by_hints/ranks.h"

#if SIMD_BITS > 128
#include <immintrin.h>
#endif

typedef uint64_t Chunk __attribute__((vector_size(SIMD_BITS / 8), may_alias));

enum { CHUNK_WORDS = SIMD_BITS / 64 };

#define CHUNK_INLINE static inline __attribute__((always_inline))
#define CHUNK_AT(words) (*(Chunk *)(words))

/* A bit for each word that is not zero. */
CHUNK_INLINE unsigned chunk_nonzero(Chunk chunk) {
#if SIMD_BITS == 512
  return _mm512_test_epi64_mask((__m512i)chunk, (__m512i)chunk);
#elif SIMD_BITS == 256
  return (unsigned)_mm256_movemask_pd((__m256d)(chunk == 0)) ^ 0xF;
#else
  return (chunk[0] != 0) | (unsigned)(chunk[1] != 0) << 1;
#endif
}

CHUNK_INLINE int chunk_first_rank(const uint64_t *ranks, int words) {
  for (int line = 0; line < words; line += LINE_WORDS) {
    unsigned nonzero = 0;
    for (int word = 0; word < LINE_WORDS; word += CHUNK_WORDS)
      nonzero |= chunk_nonzero(CHUNK_AT(ranks + line + word)) << word;
    if (nonzero) {
      const int word = line + __builtin_ctz(nonzero);
      return word * 64 + __builtin_ctzll(ranks[word]);
    }
  }
  return NO_RANK;
}

enum { LIST_SLACK = 16 };

/* Appends base + position for each bit, and returns the new end. To spare a mispredicted jump it
 * writes in fixed runs, up to LIST_SLACK entries past that end. */
CHUNK_INLINE uint32_t *list_bits(uint32_t *list, uint64_t bits, uint32_t base) {
  uint32_t *end = list + __builtin_popcountll(bits);
#if SIMD_BITS == 512
  const Chunk positions = (Chunk){0, 1, 2, 3, 4, 5, 6, 7} * 0x0808080808080808 + 0x0706050403020100;
  __m512i packed = _mm512_maskz_compress_epi8(bits, (__m512i)positions);
  do {
    _mm512_storeu_si512(list, _mm512_add_epi32(_mm512_cvtepu8_epi32(_mm512_castsi512_si128(packed)),
                                               _mm512_set1_epi32((int)base)));
    packed = _mm512_alignr_epi32(packed, packed, 4);
    list += 16;
  } while (list < end);
#else
  do {
    for (int i = 0; i < 12; i++, bits &= bits - 1)
      *list++ = base + (uint32_t)__builtin_ctzll(bits | 1ULL << 63);
  } while (list < end);
#endif
  return end;
}

/* Among eight rows, swaps corners of this width between those that lie this far apart. */
CHUNK_INLINE void swap_corners(Chunk *rows, int apart, int width) {
  const uint64_t mask = UINT64_MAX / ((1ULL << width) + 1);
#pragma GCC unroll 8
  for (int row = 0; row < 8; row++)
    if (!(row & apart)) {
      const Chunk swapped = ((rows[row] >> width) ^ rows[row + apart]) & mask;
      rows[row] ^= swapped << width;
      rows[row + apart] ^= swapped;
    }
}

/* Transposes a 64 by 64 matrix of bits in each word position, by swapping ever smaller corners.
 * Eight rows at a time stay in registers for three rounds. */
CHUNK_INLINE void chunk_transpose(Chunk *block) {
#pragma GCC unroll 2
  for (int step = 8; step; step /= 8)
    for (int group = 0; group < 8; group++) {
      Chunk *first = block + group * (8 / step);
      Chunk rows[8];
#pragma GCC unroll 8
      for (int row = 0; row < 8; row++)
        rows[row] = first[row * step];
      swap_corners(rows, 4, 4 * step);
      swap_corners(rows, 2, 2 * step);
      swap_corners(rows, 1, step);
#pragma GCC unroll 8
      for (int row = 0; row < 8; row++)
        first[row * step] = rows[row];
    }
}

/* The ranks above `rank`, in the chunk that starts at this word. */
CHUNK_INLINE Chunk chunk_above(int word, int rank) {
  Chunk positions;
  for (int i = 0; i < CHUNK_WORDS; i++)
    positions[i] = (uint64_t)word + (uint64_t)i;
  const uint64_t own = (uint64_t)rank >> 6;
  return (Chunk)(positions > own) | ((Chunk)(positions == own) & ~UINT64_C(1) << (rank & 63));
}

#endif
