#include "oracle/classic/lanes.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/classic/lanes_state.h"

Lanes *lanes_new(minclue_simd allowed) {
  Lanes *lanes = aligned_alloc(_Alignof(Lanes), sizeof *lanes);
  if (!lanes)
    return NULL;
  /* Most of the stacks' pages are never touched. */
  memset(lanes, 0, offsetof(Lanes, stacks));
  lanes->run = SIMD_CHOOSE(processor_simd_level(allowed), lanes_run);
  return lanes;
}

void lanes_start(Lanes *lanes, const LanePlan *plan) {
  lanes->plan = *plan;
  lanes->next_job = 0;
  lanes->busy = lanes->fruitful = 0;
  lanes->shared = false;
}

int lanes_run(Lanes *lanes, int steps) { return lanes->run(lanes, steps); }

bool lanes_idle(const Lanes *lanes) {
  return !lanes->busy && lanes->next_job == lanes->plan.job_count;
}

static bool is_refuted(const LanePosition *position, LaneRefuter *refutes, void *context) {
  uint8_t digits[81];
  for (int cell = 0; cell < 81; cell++) {
    const uint32_t field =
        position->words[cell % LANE_WORDS] >> cell / LANE_WORDS * FIELD_BITS & FIELD;
    digits[cell] = field & (field - 1) ? 0 : (uint8_t)__builtin_ffs((int)field);
  }
  return refutes(context, digits);
}

void lanes_sift(Lanes *lanes, LaneRefuter *refutes, void *context) {
  const unsigned barren = lanes->busy & ~lanes->fruitful;
  lanes->fruitful = 0;
  for (unsigned lane = 0; lane < LANE_COUNT; lane++) {
    if (!(barren >> lane & 1))
      continue;
    int kept = lanes->bottoms[lane];
    for (int depth = kept; depth < lanes->tops[lane]; depth++)
      if (!is_refuted(&lanes->stacks[depth][lane], refutes, context))
        lanes->stacks[kept++][lane] = lanes->stacks[depth][lane];
    lanes->tops[lane] = kept;

    LanePosition running;
    lane_save(lanes, lane, &running);
    if (is_refuted(&running, refutes, context))
      lanes->words[0][lane] = 0; /* the next step finds it dead */
  }
}
