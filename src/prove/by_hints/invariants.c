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

bool pairs_are_covered(const Grower *grower, int depth, const TwinTable *table, int a,
                       const uint64_t *partners) {
  const int words = grower->words;
  uint64_t rest[MAX_RANK_WORDS];
  bitset_copy(rest, partners, words);
  for (size_t i = 0; i < table->count; i++) {
    const uint64_t *twin = twin_table_row(table, i);
    if (!bitset_has(twin, a) || !twin_holds_picks(grower, depth, twin))
      continue;
    if (bitset_within(rest, twin, words))
      return true;
    bitset_subtract(rest, twin, words);
  }
  return !bitset_count(rest, words);
}
