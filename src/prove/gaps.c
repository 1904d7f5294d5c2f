#include "prove/gaps.h"

Gaps gaps_find(const Rules *rules, const uint8_t *clues) {
  const int side = rules->side;
  uint32_t present[GAP_KINDS] = {0};
  for (int cell = 0; cell < rules->cell_count; cell++)
    for (int kind = 0; clues[cell] && kind < GAP_KINDS; kind++)
      present[kind] |= gap_bit(kind, side, cell, clues[cell]);

  const Traits traits = rules->traits;
  const bool swappable[GAP_KINDS] = {traits.digits_interchangeable, traits.lines_permutable,
                                     traits.lines_permutable};
  const int widths[GAP_KINDS] = {side, rules->box.rows, rules->box.columns};
  Gaps gaps = {0};
  for (int kind = 0; kind < GAP_KINDS; kind++)
    for (int start = 0; swappable[kind] && start < side; start += widths[kind]) {
      const uint32_t absent = ~present[kind] & ((1U << widths[kind]) - 1) << start;
      const int count = __builtin_popcount(absent);
      if (count >= 2) {
        gaps.lacking[kind] |= absent;
        gaps.needed[kind] += count - 1;
      }
    }
  return gaps;
}

int gaps_hints_needed(const Rules *rules, const uint8_t *clues) {
  const Gaps gaps = gaps_find(rules, clues);
  int most = 0;
  for (int kind = 0; kind < GAP_KINDS; kind++)
    most = gaps.needed[kind] > most ? gaps.needed[kind] : most;
  return most;
}
