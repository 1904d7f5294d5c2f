#include "prove/by_hints/invariants.h"

#include <string.h>

static bool both_hold(const Grower *grower, int rank) {
  const int cell = grower->order->cell_of[rank], digit = grower->order->digit_of[rank];
  return grower->oracle->solutions[0][cell] == digit && grower->oracle->solutions[1][cell] == digit;
}

bool solutions_make_twin(const Grower *grower, int depth, int rank) {
  for (int i = 0; i < depth; i++)
    if (!both_hold(grower, grower->picks[i]))
      return false;
  return both_hold(grower, rank) &&
         memcmp(grower->oracle->solutions[0], grower->oracle->solutions[1],
                (size_t)grower->problem->rules->cell_count) != 0;
}

bool solutions_are_valid(const Grower *grower) {
  const Problem *problem = grower->problem;
  return rules_solved_by(problem->rules, problem->board.cells, grower->oracle->solutions[0]) &&
         rules_solved_by(problem->rules, problem->board.cells, grower->oracle->solutions[1]);
}

bool twin_holds_picks(const Grower *grower, int depth, const uint64_t *twin) {
  for (int i = 0; i < depth; i++)
    if (!bitset_has(twin, grower->picks[i]))
      return false;
  return true;
}

bool node_twins_hold_picks(const Grower *grower, int depth) {
  const TwinTable *table = &grower->nodes[depth]->twins;
  for (size_t i = 0; i < table->count; i++)
    if (!twin_holds_picks(grower, depth, twin_table_row(table, i)))
      return false;
  return true;
}

/* Whether, for each rank b in `rest`, some twin holds `via`, a and b. */
static bool row_is_covered(const TwinTable *table, int via, int a, uint64_t *rest) {
  for (size_t i = 0; i < table->count; i++) {
    const uint64_t *twin = twin_table_row(table, i);
    if (!bitset_has(twin, a) || !bitset_has(twin, via))
      continue;
    if (bitset_within(rest, twin, table->words))
      return true;
    bitset_subtract(rest, twin, table->words);
  }
  return !bitset_count(rest, table->words);
}

bool sample_is_sound(const Grower *grower, int depth, const PairRange *range, size_t tile_count) {
  enum { NODES_PER_CHECK = 4 };
  const int words = grower->words, rows = bitset_count(range->firsts, words);
  if (!rows || grower->node_count % NODES_PER_CHECK)
    return true;
  int a = bitset_next(range->firsts, words, NO_RANK);
  for (uint64_t skipped = grower->node_count / NODES_PER_CHECK % (uint64_t)rows; skipped--;)
    a = bitset_next(range->firsts, words, a);

  const GrowerNode *node = grower->nodes[depth];
  uint64_t struck[MAX_RANK_WORDS] = {0};
  bitset_copy(struck, range->seconds, words);
  bitset_remove_through(struck, a);
  uint64_t *barred = (grower->problem->symmetry ? grower->nodes[0] : node)->nogoods;
  bitset_subtract(struck, matrix_row(barred, words, a), words);
  for (size_t tile = 0; tile < tile_count; tile++) {
    const RankPair corner = grower->tiles.corners[tile];
    for (int i = 0; corner.a == a / 8 * 8 && i < 8; i++)
      if (grower->tiles.uncovered[tile] >> (a % 8 * 8 + i) & 1)
        bitset_remove(struck, corner.b + i);
  }
  return row_is_covered(&node->twins, range->via == NO_RANK ? a : range->via, a, struck);
}

bool suspect_is_listed_or_covered(const Suspects *suspects, const TwinTable *table,
                                  Suspect suspect) {
  for (size_t i = 0; i < suspects->count; i++)
    if (suspects->items[i] == suspect)
      return true;
  uint64_t last[MAX_RANK_WORDS] = {0};
  bitset_add(last, suspect_b(suspect));
  return row_is_covered(table, suspect_via(suspect), suspect_a(suspect), last);
}
