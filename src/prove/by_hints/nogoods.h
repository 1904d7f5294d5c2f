/* A nogood is a set of ranks that has no solution, or in which one rank is implied by the others.
 * No minimum set holds one. The cubes of sizes 3 and 4 store those that they meet, and most larger
 * sets without a solution then need no probe.
 *
 * Several threads may write, each for its own leading ranks, or several may read. */
#ifndef MINCLUE_PROVE_BY_HINTS_NOGOODS_H
#define MINCLUE_PROVE_BY_HINTS_NOGOODS_H

#include "prove/by_hints/matrix.h"

/* Pairs of later ranks that make a nogood with the leading ones. */
typedef struct {
  const RankPair *pairs;
  size_t count;
} NogoodList;

/* A list for each one or two leading ranks. A single one is given as both `first` and `second`. */
typedef struct NogoodStore NogoodStore;

/* Takes at most `memory` bytes, and gives NULL if those are too few to be of use. Release it with
 * free. False when memory runs out. */
bool nogood_store_new(int rank_count, size_t memory, NogoodStore **store);
/* Does nothing when the store is full. */
void nogood_store_add(NogoodStore *store, int first, int second, NogoodList list);
NogoodList nogood_store_find(const NogoodStore *store, int first, int second);

#endif
