/* The prover that grows hint sets one pick at a time. It suits every problem. */
#ifndef MINCLUE_PROVE_BY_HINTS_BY_HINTS_H
#define MINCLUE_PROVE_BY_HINTS_BY_HINTS_H

#include "prove/prover.h"

extern const Prover PROVER_BY_HINTS;

#endif
