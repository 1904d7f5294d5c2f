/* A constraint's score is its weight, less a penalty for each literal beyond two. Positive
 * floats are in the same order as the integers with their bits, so all of it is integer work: the
 * penalties come off the exponent, the low bits of the mantissa make way for the constraint's
 * number, and SATISFIED lends its top bit as the sign. One maximum then gives the choice. */
#include "oracle/general/branching.h"

#include <string.h>

#include "support/vector.h"

enum { NUMBER_MASK = 0xFFF };
_Static_assert(MAX_CELLS + MAX_UNITS * MAX_SIDE <= NUMBER_MASK, "a constraint's number must fit");

typedef int32_t Scores __attribute__((vector_size(SIMD_BITS / 8)));

int SIMD_NAME(branching_scan)(const uint32_t *position, const float *weights, int mask_count,
                              const Temper *temper, uint32_t noise) {
  noise &= NUMBER_MASK;
  Vector32 numbers;
  for (uint32_t lane = 0; lane < VECTOR32_LANES; lane++)
    numbers[lane] = lane;
  Scores best = {0};
  for (int first = 0; first < mask_count; first += VECTOR32_LANES, numbers += VECTOR32_LANES) {
    Vector32 masks, bits;
    memcpy(&masks, position + first, sizeof masks);
    memcpy(&bits, weights + first, sizeof bits);
    Vector32 rest = masks & (masks - 1);
    for (int i = 0; i < temper->penalty_count; i++) {
      rest &= rest - 1;
      bits -= (Vector32)(rest != 0) & temper->penalties[i];
    }
    const Scores scores =
        (Scores)((bits & ~(uint32_t)NUMBER_MASK) | (numbers ^ noise) | (masks & 1U << 31));
    for (int lane = 0; lane < VECTOR32_LANES; lane++)
      best[lane] = scores[lane] > best[lane] ? scores[lane] : best[lane];
  }
  int32_t score = 0;
  for (int lane = 0; lane < VECTOR32_LANES; lane++)
    score = best[lane] > score ? best[lane] : score;
  return score ? (score & NUMBER_MASK) ^ (int)noise : NO_CONSTRAINT;
}
