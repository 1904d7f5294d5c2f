/* What follows at a node of the search without branching, for `*_simd.c` files. */
#ifndef MINCLUE_PROVE_HITTING_DEDUCE_H
#define MINCLUE_PROVE_HITTING_DEDUCE_H

#include "prove/hitting/set_mask.h"
#include "prove/hitting/state.h"

/* The shortlist's sets, by how many domains touch them. */
typedef struct {
  SetMask unhit;               /* touched by no domain of a single cell */
  SetMask loose, lone, shared; /* touched by no domain, by exactly one, and by exactly two */
} Touches;

/* Adopts and narrows domains. False if that refutes the node, or memory runs out. Otherwise it
 * fills `result` and lists the wide domains. */
bool SIMD_NAME(deduce)(Hitter *hitter, Touches *result);

#endif
