/* Which domain to split, and where, for `*_simd.c` files. It decides the speed, never the result.
 */
#ifndef MINCLUE_PROVE_HITTING_SPLIT_H
#define MINCLUE_PROVE_HITTING_SPLIT_H

#include "prove/hitting/deduce.h"

/* The first branch gets the first cells of the domain. */
typedef struct {
  int index, first_size;
} Split;

/* The node must have a wide domain. Reorders the one that it chooses. */
Split SIMD_NAME(split_choose)(Hitter *hitter, const Touches *touches);

#endif
