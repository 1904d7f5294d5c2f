#include "oracle/general/branching.h"

#include <stdlib.h>

/* Each failure counts this much more than the one before, which spares ageing all the others. */
#define BUMP_GROWTH 1.02F
#define GREATEST_BUMP 1e20F

bool branching_init(Branching *branching, int mask_count, minclue_simd simd) {
  *branching = (Branching){.scan = SIMD_CHOOSE(processor_simd_level(simd), branching_scan),
                           .mask_count = mask_count,
                           .weights = calloc((size_t)mask_count, sizeof *branching->weights)};
  return branching->weights;
}

void branching_release(Branching *branching) { free(branching->weights); }

void branching_forget(Branching *branching) {
  for (int constraint = 0; constraint < branching->mask_count; constraint++)
    branching->weights[constraint] = 1;
  branching->bump = 1;
}

void branching_note_failure(Branching *branching, int constraint) {
  branching->weights[constraint] += branching->bump;
  branching->bump *= BUMP_GROWTH;
  if (branching->bump < GREATEST_BUMP)
    return;
  const float scale = 1e5F / GREATEST_BUMP;
  for (int other = 0; other < branching->mask_count; other++)
    branching->weights[other] = branching->weights[other] * scale + 1;
  branching->bump *= scale;
}
