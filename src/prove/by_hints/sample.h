/* Testing every pair of a node against a few hundred twins, without a branch. */
#ifndef MINCLUE_PROVE_BY_HINTS_SAMPLE_H
#define MINCLUE_PROVE_BY_HINTS_SAMPLE_H

#include "prove/by_hints/tiles.h"
#include "prove/by_hints/twin_table.h"

enum { SAMPLE_BYTES_AN_OCTET = 2048 };

/* Octets are handled up to sixteen at a time, so the scratch has room for that many more. */
static inline int sample_octets(int rank_count) { return (rank_count + 7) / 8 + 16; }
static inline size_t sample_scratch_bytes(int rank_count) {
  return (size_t)sample_octets(rank_count) * SAMPLE_BYTES_AN_OCTET;
}

/* The sets made of a node's picks, `via` unless that is NO_RANK, and an open pair whose ranks are
 * in `firsts` and `seconds`. The former are among the latter, and those are all allowed. */
typedef struct {
  int via;
  const uint64_t *firsts, *seconds;
} PairRange;

/* Sets `tiles->uncovered` to the pairs of the range, less most of those that the first twins of the
 * indexed table hold. Returns how many tiles it has set; the range lies within them.
 * `scratch` is aligned and initialised; what it holds does not matter. */
typedef size_t SampleStrike(Tiles *tiles, const PairRange *range, const TwinTable *table,
                            void *scratch);
SIMD_DECLARE(SampleStrike, sample_strike);

#endif
