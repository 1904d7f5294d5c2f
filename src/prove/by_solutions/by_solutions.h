/* Rules out a size solution by solution. It pays for each solution, and little for each hint. */
#ifndef MINCLUE_PROVE_BY_SOLUTIONS_BY_SOLUTIONS_H
#define MINCLUE_PROVE_BY_SOLUTIONS_BY_SOLUTIONS_H

#include "prove/prover.h"

extern const Prover PROVER_BY_SOLUTIONS;

#endif
