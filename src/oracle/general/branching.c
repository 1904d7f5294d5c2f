#include "oracle/general/branching.h"

#include <stdlib.h>

#define GREATEST_BUMP 1e20F

/* Found by trial. Under relations a failure says less, and one rule's cells stay hard for long. */
static const Temper TEMPERS[] = {
    {1.02F, 4, {2 * HALVING, 2 * HALVING, 2 * HALVING, 2 * HALVING}},
    {1.001F,
     6,
     {HALVING * 7 / 8, HALVING * 5 / 8, HALVING / 2, HALVING * 3 / 8, HALVING / 3, HALVING / 3}}};

bool branching_init(Branching *branching, const Propagator *propagator, minclue_simd simd) {
  const int mask_count = propagator->mask_count;
  *branching = (Branching){.scan = SIMD_CHOOSE(processor_simd_level(simd), branching_scan),
                           .propagator = propagator,
                           .temper = &TEMPERS[propagator->related],
                           .mask_count = mask_count,
                           .weights = calloc((size_t)mask_count, sizeof *branching->weights)};
  return branching->weights;
}

void branching_release(Branching *branching) { free(branching->weights); }

void branching_forget(Branching *branching) {
  for (int constraint = 0; constraint < branching->mask_count; constraint++)
    branching->weights[constraint] = 1;
  /* Until there are failures to go by, cells in many relations come first. */
  const Propagator *propagator = branching->propagator;
  for (int cell = 0; propagator->related && cell < propagator->rules->cell_count; cell++)
    branching->weights[cell] += 2 * (float)relations_degree(&propagator->relations, cell);
  branching->bump = 1;
}

void branching_note_failure(Branching *branching, int guessed) {
  const Propagator *propagator = branching->propagator;
  for (int i = 0; i < propagator->culprit_count; i++)
    branching->weights[propagator->culprits[i]] += branching->bump;
  if (propagator->related)
    branching->weights[guessed] += branching->bump;
  branching->bump *= branching->temper->growth;
  if (branching->bump < GREATEST_BUMP)
    return;
  const float scale = 1e5F / GREATEST_BUMP;
  for (int other = 0; other < branching->mask_count; other++)
    branching->weights[other] = branching->weights[other] * scale + 1;
  branching->bump *= scale;
}
