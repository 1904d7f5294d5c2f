/* The candidates of a classic 9x9 board as one 27-bit word for each digit and band.
 *
 *   words[digit - 1][band], bit 9 * row + column:      0  1  2 |  3  4  5 |  6  7  8
 *                                                      9 10 11 | 12 13 14 | 15 16 17
 *                                                     18 19 20 | 21 22 23 | 24 25 26
 *
 * The fourth word of each digit, and the digits past nine, stay zero. They pad a digit to 128 bits
 * and the whole to three 512-bit vectors. */
#ifndef MINCLUE_ORACLE_CLASSIC_BAND_H
#define MINCLUE_ORACLE_CLASSIC_BAND_H

#include "rules/rules.h"

#define BAND_FULL 0777777777U /* all 27 cells */

typedef struct {
  _Alignas(64) uint32_t words[12][4];
} Bands;

static inline void bands_fill(Bands *bands) {
  *bands = (Bands){0};
  for (int digit = 0; digit < 9; digit++)
    for (int band = 0; band < 3; band++)
      bands->words[digit][band] = BAND_FULL;
}

static inline void bands_add(Bands *bands, Literal literal) {
  const unsigned cell = literal / 9U;
  bands->words[literal % 9U][cell / 27] |= 1U << (cell % 27);
}

/* The other cells of this bit's row and box. Propagation does the rest of placing a digit.
 * An octal digit is three cells of a row, so 0777 is the first row and 07007007 the first box. */
static inline uint32_t band_peers(unsigned bit) {
  return (0777U << (bit / 9 * 9) | 07007007U << (bit % 9 / 3 * 3)) & ~(1U << bit);
}

/* If the literal is no candidate, its row is left empty, and propagation fails. */
static inline void bands_place(Bands *bands, Literal literal) {
  const unsigned cell = literal / 9U;
  bands->words[literal % 9U][cell / 27] &= ~band_peers(cell % 27);
}

#endif
