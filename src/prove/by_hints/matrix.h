/* How ranks are laid out in bits. A set of ranks is a padded bitset. A set of pairs is a matrix
 * with one such set for each rank: row a holds b, which is the later rank, for the pair of a and b.
 */
#ifndef MINCLUE_PROVE_BY_HINTS_MATRIX_H
#define MINCLUE_PROVE_BY_HINTS_MATRIX_H

#include <stddef.h>

#include "prove/order.h"

enum { MAX_RANK_WORDS = BITSET_PADDED_WORDS(MAX_LITERALS) };

typedef struct {
  uint16_t a, b;
} RankPair;

/* In a `*_simd.c` file: the vector that starts at this word of a padded bitset. */
#define VECTOR_AT(words) (*(Vector64 *)(words))

static inline uint64_t *matrix_row(uint64_t *matrix, int words, int rank) {
  return matrix + (size_t)rank * (size_t)words;
}

#endif
