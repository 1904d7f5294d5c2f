/* The bits of a word as a list of numbers, for `*_simd.c` files. It is inlined because it runs for
 * every word, and with AVX-512 takes hardly longer than a call. */
#ifndef MINCLUE_PROVE_BY_HINTS_BIT_LIST_H
#define MINCLUE_PROVE_BY_HINTS_BIT_LIST_H

#include "support/vector.h"

enum { LIST_SLACK = 16 };

/* Appends base + position for each bit, and returns the new end. To spare a mispredicted jump it
 * writes in fixed runs, up to LIST_SLACK entries past that end. */
VECTOR_INLINE uint32_t *list_bits(uint32_t *list, uint64_t bits, uint32_t base) {
  uint32_t *end = list + __builtin_popcountll(bits);
#if SIMD_BITS == 512
  /* Byte i is i. Compressing by `bits` leaves their positions, to be widened 16 at a time. */
  const Vector64 positions =
      (Vector64){0, 1, 2, 3, 4, 5, 6, 7} * 0x0808080808080808 + 0x0706050403020100;
  __m512i packed = _mm512_maskz_compress_epi8(bits, (__m512i)positions);
  do {
    _mm512_storeu_si512(list, _mm512_add_epi32(_mm512_cvtepu8_epi32(_mm512_castsi512_si128(packed)),
                                               _mm512_set1_epi32((int)base)));
    packed = _mm512_alignr_epi32(packed, packed, 4);
    list += 16;
  } while (list < end);
#else
  /* The top bit keeps the count of zeros defined once the bits have run out. */
  do {
    for (int i = 0; i < 12; i++, bits &= bits - 1)
      *list++ = base + (uint32_t)__builtin_ctzll(bits | 1ULL << 63);
  } while (list < end);
#endif
  return end;
}

#endif
