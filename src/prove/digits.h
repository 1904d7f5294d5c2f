/* Sets of digits, with a bit (digit - 1) for each. */
#ifndef MINCLUE_PROVE_DIGITS_H
#define MINCLUE_PROVE_DIGITS_H

#include <stdbool.h>

#include "support/random.h"

static inline bool is_one_digit(uint32_t digits) { return !(digits & (digits - 1)); }
static inline int first_digit(uint32_t digits) { return __builtin_ctz(digits) + 1; }

/* One of them, as a set. */
static inline uint32_t digit_at_random(Random *random, uint32_t digits) {
  for (int skipped = random_below(random, __builtin_popcount(digits)); skipped; skipped--)
    digits &= digits - 1;
  return digits & -digits;
}

#endif
