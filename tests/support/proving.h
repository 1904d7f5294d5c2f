/* Drives a prover on one thread, with no local search to hide what it misses. */
#ifndef MINCLUE_TESTS_PROVING_H
#define MINCLUE_TESTS_PROVING_H

#include "prove/prover.h"

typedef struct {
  const Prover *prover;
  minclue_simd simd;
  bool wants_pairs; /* which turns off all pruning but that by twins and nogoods */
  bool (*found)(void *context, const uint8_t *puzzle);
  void *context;
} Proving;

/* Plans the order, and finishes every size up to `last_size`. Returns the number of nodes. */
uint64_t prove_sizes(const Proving *proving, const Problem *problem, Order *order, int last_size);

#endif
