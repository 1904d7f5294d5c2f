/* The pairs of a node's allowed ranks, in tiles of eight by eight.
 *
 * An octet is eight ranks that share a byte of a bitset. Those that have an allowed rank are given
 * places, from the last backwards. A tile is a word with the pairs of two octets: bit 8 * i + j is
 * rank i of the one with the later rank j of the other. The tiles form a triangle,
 *
 *   place of the first octet   0 | 1 1 | 2 2 2 | 3 3 3 3 | ...
 *   place of the second        0 | 0 1 | 0 1 2 | 0 1 2 3 | ...
 *
 * so the pairs that come after any pick lie in a prefix of them. */
#ifndef MINCLUE_PROVE_BY_HINTS_TILES_H
#define MINCLUE_PROVE_BY_HINTS_TILES_H

#include "prove/by_hints/matrix.h"

enum { MAX_OCTETS = 8 * MAX_RANK_WORDS, NO_PLACE = -1 };

typedef struct {
  int place_count;
  int16_t octet_at[MAX_OCTETS]; /* by place */
  int16_t place_of[MAX_OCTETS]; /* by octet, or NO_PLACE */
  RankPair *corners;            /* by tile: the pair in its bit 0 */
  uint64_t *open;               /* the pairs that the node's children have to try */
  uint64_t *uncovered;          /* those of one child that its sample has left */
} Tiles;

/* Where the tiles whose first octet has this place begin. */
static inline size_t tiles_before(int place) { return (size_t)place * (size_t)(place + 1) / 2; }

static inline unsigned octet_bits(const uint64_t *ranks, int octet) {
  return ranks[octet >> 3] >> (octet & 7) * 8 & 0xFF;
}

size_t tiles_bytes(int rank_count);
/* For tiles that start as zeroes; a later call must name the same count. False when memory runs
 * out. */
bool tiles_reserve(Tiles *tiles, int rank_count);
void tiles_free(Tiles *tiles);
/* Opens the pairs of allowed ranks that are not in the matrix `barred`. */
void tiles_open(Tiles *tiles, const uint64_t *allowed, const uint64_t *barred, int words);
/* How many places it takes to hold these ranks, all of which are allowed. */
int tiles_places_for(const Tiles *tiles, const uint64_t *ranks, int words);

/* Takes the pair of a and the later b out of `array`, if it has a tile. */
static inline void tiles_remove(const Tiles *tiles, uint64_t *array, int a, int b) {
  const int first = tiles->place_of[a >> 3], second = tiles->place_of[b >> 3];
  if (first != NO_PLACE && second != NO_PLACE)
    array[tiles_before(first) + (size_t)second] &= ~(1ULL << (8 * (a & 7) + (b & 7)));
}

#endif
