/* When a kind of gap needs all the picks that are left, every one of them must go towards it. */
#include "prove/by_hints/forced.h"

#include <string.h>

#include "prove/gaps.h"

bool forced_restrict(Grower *grower, int depth) {
  const Order *order = grower->order;
  const Rules *rules = grower->problem->rules;
  uint8_t clues[MAX_CELLS];
  memcpy(clues, grower->problem->board.cells, (size_t)rules->cell_count);
  for (int i = 0; i < depth; i++)
    clues[order->cell_of[grower->picks[i]]] = order->digit_of[grower->picks[i]];
  const Gaps gaps = gaps_find(rules, clues);
  const int left = grower->size - depth;
  uint64_t *allowed = grower->nodes[depth]->allowed;
  for (int kind = 0; kind < GAP_KINDS; kind++) {
    if (gaps.needed[kind] > left)
      return false;
    if (gaps.needed[kind] < left)
      continue;
    EACH_BIT (rank, allowed, grower->words)
      if (!(gaps.lacking[kind] &
            gap_bit(kind, rules->side, order->cell_of[rank], order->digit_of[rank])))
        bitset_remove(allowed, rank);
  }
  return true;
}
