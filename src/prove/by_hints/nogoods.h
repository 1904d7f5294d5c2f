/* A nogood is a set of ranks that has no solution, or in which one rank is implied by the others.
 * No minimum set holds one. Sizes 3 and 4 store those that they meet, and most larger sets without
 * a solution then need no probe.
 *
 * Several threads may write, each for its own leading ranks, or several may read. */
#ifndef MINCLUE_PROVE_BY_HINTS_NOGOODS_H
#define MINCLUE_PROVE_BY_HINTS_NOGOODS_H

#include "prove/by_hints/matrix.h"

/* Nogoods of three ranks are one array of words, with a matrix of pairs for each first rank. */
size_t nogood_triples_bytes(int rank_count);
/* Only the rows after `first` exist. NULL if `triples` is. */
uint64_t *nogood_triples_matrix(uint64_t *triples, int rank_count, int first);

typedef struct {
  uint16_t a, b;
} RankPair;

/* Nogoods of four ranks: for each two, a list of some pairs of later ranks. */
typedef struct NogoodQuadruples NogoodQuadruples;

size_t nogood_quadruples_bytes(int rank_count);
/* Release with free. NULL when memory runs out. */
NogoodQuadruples *nogood_quadruples_new(int rank_count);
/* Does nothing when the store is full. */
void nogood_quadruples_add(NogoodQuadruples *quadruples, int first, int second,
                           const RankPair *pairs, int count);
const RankPair *nogood_quadruples_find(const NogoodQuadruples *quadruples, int first, int second,
                                       size_t *count);

#endif
