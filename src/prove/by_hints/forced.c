/* When a kind of gap needs all the picks that are left, every one of them must go towards it. */
#include "prove/by_hints/forced.h"

#include <string.h>

static uint32_t gap_bit_of(const Grower *grower, int kind, int rank) {
  const Order *order = grower->order;
  return gap_bit(kind, grower->problem->rules->side, order->cell_of[rank], order->digit_of[rank]);
}

static Gaps find_gaps(const Grower *grower, int depth) {
  const Order *order = grower->order;
  const Rules *rules = grower->problem->rules;
  uint8_t clues[MAX_CELLS];
  memcpy(clues, grower->problem->board.cells, (size_t)rules->cell_count);
  for (int i = 0; i < depth; i++)
    clues[order->cell_of[grower->picks[i]]] = order->digit_of[grower->picks[i]];
  return gaps_find(rules, clues);
}

/* A pick never widens a gap, so a parent that had picks to spare answers for its child. */
static bool has_picks_to_spare(const Gaps *gaps, int left) {
  for (int kind = 0; kind < GAP_KINDS; kind++)
    if (gaps->needed[kind] >= left)
      return false;
  return true;
}

bool forced_restrict(Grower *grower, int depth) {
  GrowerNode *node = grower->nodes[depth];
  const int left = grower->size - depth;
  if (depth && left < 3 && has_picks_to_spare(&grower->nodes[depth - 1]->gaps, left)) {
    node->gaps = grower->nodes[depth - 1]->gaps;
    return true;
  }
  node->gaps = find_gaps(grower, depth);
  for (int kind = 0; kind < GAP_KINDS; kind++) {
    if (node->gaps.needed[kind] > left)
      return false;
    if (node->gaps.needed[kind] < left)
      continue;
    EACH_BIT (rank, node->allowed, grower->words)
      if (!(node->gaps.lacking[kind] & gap_bit_of(grower, kind, rank)))
        bitset_remove(node->allowed, rank);
  }
  return true;
}

/* Gives a bit to each two digits or lines that could be swapped, while bits last, and sets it in
 * `closes` for the ranks that would prevent that. Returns all those bits. */
static uint16_t number_swaps(const Grower *grower, const GrowerNode *node, uint16_t *closes) {
  const Rules *rules = grower->problem->rules;
  const int widths[GAP_KINDS] = {rules->side, rules->box.rows, rules->box.columns};
  uint16_t swaps[GAP_KINDS][MAX_SIDE] = {0};
  uint16_t next = 1;
  for (int kind = 0; kind < GAP_KINDS; kind++)
    for (uint32_t rest = node->gaps.lacking[kind]; rest; rest &= rest - 1)
      for (uint32_t others = rest & (rest - 1); others; others &= others - 1) {
        const int one = __builtin_ctz(rest), other = __builtin_ctz(others);
        if (one / widths[kind] != other / widths[kind])
          break;
        swaps[kind][one] |= next;
        swaps[kind][other] |= next;
        next = (uint16_t)(next << 1);
      }
  if (next != 1)
    EACH_BIT (rank, node->allowed, grower->words) {
      closes[rank] = 0;
      for (int kind = 0; kind < GAP_KINDS; kind++)
        closes[rank] |= swaps[kind][__builtin_ctz(gap_bit_of(grower, kind, rank))];
    }
  return (uint16_t)(next - 1);
}

void forced_drop_suspects(Grower *grower, int depth) {
  uint16_t *closes = grower->ranks;
  const uint16_t all = number_swaps(grower, grower->nodes[depth], closes);
  if (!all)
    return;
  Suspects *suspects = &grower->suspects;
  size_t kept = 0;
  for (size_t i = 0, count = suspects->count; i < count; i++) {
    const Suspect suspect = suspects->items[i];
    suspects->items[kept] = suspect;
    kept += (closes[suspect_via(suspect)] | closes[suspect_a(suspect)] |
             closes[suspect_b(suspect)]) == all;
  }
  suspects->count = kept;
}
