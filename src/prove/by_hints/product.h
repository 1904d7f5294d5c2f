/* Which pairs some twins hold is a product of bit matrices: ranks by twins, times twins by ranks.
 * This is that product for `*_simd.c` files, in the way that suits each width.
 *
 * An octet's stripes are turned into factors: one kind for the tiles in which it is the first
 * octet, and one for those in which it is the second. Each width has these two functions:
 *
 *   make_factors   sets one stripe's factors for two places, of which the lower is even
 *   held_tiles     multiplies the factors of `first` by those of the next places from `seconds`,
 *                  which gives a tile in each lane; only the first `count` need be right */
#ifndef MINCLUE_PROVE_BY_HINTS_PRODUCT_H
#define MINCLUE_PROVE_BY_HINTS_PRODUCT_H

#include "support/vector.h"

#define EVERY_BYTE UINT64_C(0x0101010101010101)
#define DIAGONAL UINT64_C(0x8040201008040201) /* bit i of byte i */

#if SIMD_BITS == 512
enum { MOST_STRIPES = 6 };

typedef struct {
  __m512i as_first[MOST_STRIPES], as_second[MOST_STRIPES];
} Factors;

/* The instruction multiplies matrices of eight by eight bits. By a diagonal, it transposes. */
VECTOR_INLINE void make_factors(Factors factors[2], int stripe, const Vector8 stripes[2]) {
  const __m512i diagonal = _mm512_set1_epi64((long long)DIAGONAL);
  const __m512i mirrored = _mm512_set1_epi64((long long)__builtin_bswap64(DIAGONAL));
  for (int i = 0; i < 2; i++) {
    factors[i].as_first[stripe] = _mm512_gf2p8affine_epi64_epi8(diagonal, (__m512i)stripes[i], 0);
    factors[i].as_second[stripe] = _mm512_gf2p8affine_epi64_epi8(mirrored, (__m512i)stripes[i], 0);
  }
}

/* Each lane of a product is a tile for eight twins, counted modulo two. An odd count proves that a
 * twin holds the pair, and the few pairs that have only even counts are left to the look-ups. */
VECTOR_INLINE Vector64 held_tiles(const Factors *first, const Factors *seconds, int count,
                                  int stripe_count) {
  __m512i parts[VECTOR64_LANES] = {0};
#pragma GCC unroll 8
  for (int tile = 0; tile < VECTOR64_LANES; tile++) {
    if (tile && tile >= count)
      break;
#pragma GCC unroll 8
    for (int i = 0; i < stripe_count; i++)
      parts[tile] |=
          _mm512_gf2p8affine_epi64_epi8(first->as_first[i], seconds[tile].as_second[i], 0);
  }
  /* Each round halves the vectors, and the lanes that a tile is spread over. */
  const Vector64 even = {0, 2, 4, 6, 8, 10, 12, 14};
#pragma GCC unroll 3
  for (int left = VECTOR64_LANES / 2; left; left /= 2)
#pragma GCC unroll 4
    for (int i = 0; i < left; i++)
      parts[i] = _mm512_permutex2var_epi64(parts[2 * i], (__m512i)even, parts[2 * i + 1]) |
                 _mm512_permutex2var_epi64(parts[2 * i], (__m512i)(even + 1), parts[2 * i + 1]);
  return (Vector64)parts[0];
}

#elif SIMD_BITS == 256
/* The method of the Four Russians (Arlazarov and others, 1970). Twins are taken in fours, one four
 * to a segment. A first factor is the table of their sixteen unions, and a second one has for each
 * of sixteen ranks the number of the union of those that hold it. Those ranks are two places'
 * worth, so each place keeps half of the second factors. */
enum { MOST_STRIPES = 9, FOURS = 4 };

typedef struct {
  __m256i as_first[MOST_STRIPES][FOURS], as_second[MOST_STRIPES][FOURS / 2];
} Factors;

/* In each lane, exchanges the bits of the mask with those that lie this far above them. */
VECTOR_INLINE Vector64 swap_bits(Vector64 bits, uint64_t mask, int apart) {
  const Vector64 differ = (bits >> apart ^ bits) & mask;
  return bits ^ differ ^ differ << apart;
}

/* Transposes each square of four by four bits, of which a lane has four. */
VECTOR_INLINE Vector64 transpose_quarters(Vector64 bits) {
  return swap_bits(swap_bits(bits, 0x00AA00AA00AA00AA, 7), 0x0000CCCC0000CCCC, 14);
}

VECTOR_INLINE void make_tables(__m256i tables[FOURS], Vector8 stripe) {
  /* From the twins a b c d, the bytes a|b b c|d d; and then a, b, a|b and c, d, c|d side by side.
   */
  const __m256i unions = (__m256i)stripe | _mm256_srli_epi16((__m256i)stripe, 8);
  const __m256i halves[2] = {_mm256_unpacklo_epi16((__m256i)stripe, unions),
                             _mm256_unpackhi_epi16((__m256i)stripe, unions)};
  /* A shuffle gives 0 for a number over 127. */
  const Vector64 of_first_two = (Vector64){0} + 0x0201008002010080;
  const Vector64 of_last_two = {0x0404040480808080, 0x0606060605050505, 0x0404040480808080,
                                0x0606060605050505};
#pragma GCC unroll 4
  for (int four = 0; four < FOURS; four++) {
    const uint64_t start = four % 2 ? 8 * EVERY_BYTE : 0;
    tables[four] = _mm256_shuffle_epi8(halves[four / 2], (__m256i)(of_first_two + start)) |
                   _mm256_shuffle_epi8(halves[four / 2], (__m256i)(of_last_two + start));
  }
}

VECTOR_INLINE void make_factors(Factors factors[2], int stripe, const Vector8 stripes[2]) {
  __m256i numbers[2][2]; /* by place, and by half of the fours */
#pragma GCC unroll 2
  for (int i = 0; i < 2; i++) {
    make_tables(factors[i].as_first[stripe], stripes[i]);
    const Vector64 holders = transpose_quarters((Vector64)stripes[i]);
    const __m256i low = (__m256i)(holders & 15 * EVERY_BYTE);
    const __m256i high = (__m256i)(holders >> 4 & 15 * EVERY_BYTE);
    numbers[i][0] = _mm256_unpacklo_epi32(low, high);
    numbers[i][1] = _mm256_unpackhi_epi32(low, high);
  }
#pragma GCC unroll 2
  for (int half = 0; half < 2; half++) {
    factors[half].as_second[stripe][0] = _mm256_unpacklo_epi64(numbers[0][half], numbers[1][half]);
    factors[half].as_second[stripe][1] = _mm256_unpackhi_epi64(numbers[0][half], numbers[1][half]);
  }
}

/* Only a table must be in a register, so it is the factor that the tiles have in common. They then
 * come out transposed. */
VECTOR_INLINE Vector64 held_tiles(const Factors *first, const Factors *seconds, int count,
                                  int stripe_count) {
  (void)count;
  __m256i parts[2] = {0};
#pragma GCC unroll 9
  for (int stripe = 0; stripe < stripe_count; stripe++) {
#pragma GCC unroll 4
    for (int four = 0; four < FOURS; four++)
#pragma GCC unroll 2
      for (int i = 0; i < 2; i++)
        parts[i] |= _mm256_shuffle_epi8(first->as_first[stripe][four],
                                        seconds[2 * i + four / 2].as_second[stripe][four % 2]);
    /* Compilers would put off the ORs to regroup them, and run out of registers. */
    __asm__("" : "+x"(parts[0]), "+x"(parts[1]));
  }
  const __m256i tiles = _mm256_permute2x128_si256(parts[0], parts[1], 0x21) |
                        _mm256_blend_epi32(parts[0], parts[1], 0xF0);
  return swap_bits(transpose_quarters((Vector64)tiles), 0x00000000F0F0F0F0, 28);
}

#else
/* One twin to a lane: the rows of a tile that it holds, and the columns. */
enum { MOST_STRIPES = 6, TWIN_PAIRS = VECTOR8_LANES / 2 };

typedef struct {
  Vector64 as_first[MOST_STRIPES * TWIN_PAIRS], as_second[MOST_STRIPES * TWIN_PAIRS];
} Factors;

VECTOR_INLINE void make_factors(Factors factors[2], int stripe, const Vector8 stripes[2]) {
  for (int i = 0; i < 2; i++)
    for (int pair = 0; pair < TWIN_PAIRS; pair++) {
      const Vector64 columns = {stripes[i][2 * pair] * EVERY_BYTE,
                                stripes[i][2 * pair + 1] * EVERY_BYTE};
      factors[i].as_first[stripe * TWIN_PAIRS + pair] =
          (Vector64)((Vector8)(columns & DIAGONAL) != 0);
      factors[i].as_second[stripe * TWIN_PAIRS + pair] = columns;
    }
}

VECTOR_INLINE Vector64 held_tiles(const Factors *first, const Factors *seconds, int count,
                                  int stripe_count) {
  (void)count;
  Vector64 one = {0}, other = {0};
#pragma GCC unroll 4
  for (int i = 0; i < stripe_count * TWIN_PAIRS; i++) {
    one |= first->as_first[i] & seconds[0].as_second[i];
    other |= first->as_first[i] & seconds[1].as_second[i];
  }
  return (Vector64){one[0], other[0]} | (Vector64){one[1], other[1]};
}
#endif

#endif
