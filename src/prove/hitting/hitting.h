/* The prover for a fixed solution, which hits that grid's unavoidable sets. */
#ifndef MINCLUE_PROVE_HITTING_HITTING_H
#define MINCLUE_PROVE_HITTING_HITTING_H

#include "prove/prover.h"

extern const Prover PROVER_HITTING;

#endif
