#include "improve/looseness.h"

int looseness_at(Oracle *oracle, int depth) {
  const int cell_count = oracle->rules->cell_count;
  uint32_t candidates[MAX_CELLS];
  oracle_candidates(oracle, depth, candidates);
  int count = 0;
  for (int cell = 0; cell < cell_count; cell++) {
    /* A population count that vectorises on any processor: sums in fields of 2, 4, 8, ... bits. */
    uint32_t digits = candidates[cell];
    digits -= digits >> 1 & 0x55555555;
    digits = (digits & 0x33333333) + (digits >> 2 & 0x33333333);
    digits = (digits + (digits >> 4)) & 0x0F0F0F0F;
    digits += digits >> 8;
    digits = (digits + (digits >> 16)) & 0x3F;
    count += digits > 1 ? (int)digits : 0;
  }
  return count;
}
