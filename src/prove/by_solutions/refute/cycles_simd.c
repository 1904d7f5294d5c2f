/* A cycle is grown from one cell, by adding whatever a swap there would force to be swapped too. It
 * is given up if that reaches outside the part. The file has no vectors, but gains from the bit
 * instructions that come with them. */
#include "prove/by_solutions/refute/cycles.h"

#include "prove/by_solutions/refute/sets.h"
#include "support/vector.h"

enum { CELL_COST = 8 }; /* in rough nanoseconds */

/* Removes the first member and returns it, or NO_BIT. */
VECTOR_INLINE int take_first(uint64_t *set, int words) {
  for (int word = 0; word < words; word++)
    if (set[word]) {
      const int place = word * 64 + __builtin_ctzll(set[word]);
      set[word] &= set[word] - 1;
      return place;
    }
  return NO_BIT;
}

VECTOR_INLINE void start_cycle(int seed, uint64_t *cycle, uint64_t *todo, int words) {
  for (int word = 0; word < words; word++)
    cycle[word] = todo[word] = word == seed >> 6 ? 1ULL << (seed & 63) : 0;
}

/* In each unit of a cell that gets the other digit, the cell that has it must swap too. That one
 * lies in the part if the other digit is possible in the first. */
VECTOR_INLINE void list_digit_cycles(Refuter *refuter, int a, int b, int words) {
  uint64_t scope[MOST_PLACE_WORDS], stuck[MOST_PLACE_WORDS], seeds[MOST_PLACE_WORDS];
  for (int word = 0; word < words; word++) {
    scope[word] = refuter->holders[a].bits[word] | refuter->holders[b].bits[word];
    stuck[word] =
        scope[word] & ~(refuter->possible[a].bits[word] & refuter->possible[b].bits[word]);
    seeds[word] = scope[word] & refuter->changed.bits[word] & ~stuck[word];
  }
  for (int seed; (seed = take_first(seeds, words)) != NO_BIT;) {
    uint64_t cycle[MOST_PLACE_WORDS], todo[MOST_PLACE_WORDS];
    start_cycle(seed, cycle, todo, words);
    for (int place; (place = take_first(todo, words)) != NO_BIT; refuter->effort += CELL_COST)
      for (int word = 0; word < words; word++) {
        const uint64_t added = refuter->peers[place * words + word] & scope[word] & ~cycle[word];
        cycle[word] |= added;
        todo[word] |= added;
      }
    bitset_subtract(seeds, cycle, words);
    if (!bitset_meets(cycle, stuck, words))
      sets_add(refuter, cycle);
  }
}

/* A cell swaps with the one across from it, if that shares its box as well as a line. The
 * other cell with its digit in the two lines must then swap too. So each cell of a whole cycle has
 * two neighbours. Cycles of four cells are left out, since they are cycles of digits as well. */
VECTOR_INLINE void list_line_cycles(Refuter *refuter, int kind, int a, int b, int words) {
  uint64_t scope[MOST_PLACE_WORDS], seeds[MOST_PLACE_WORDS];
  for (int word = 0; word < words; word++) {
    scope[word] = refuter->units[kind][a].bits[word] | refuter->units[kind][b].bits[word];
    seeds[word] = scope[word] & refuter->changed.bits[word];
  }
  for (int seed; (seed = take_first(seeds, words)) != NO_BIT;) {
    uint64_t cycle[MOST_PLACE_WORDS], todo[MOST_PLACE_WORDS];
    start_cycle(seed, cycle, todo, words);
    int linked = 0; /* each cell counts itself and its neighbours */
    for (int place; (place = take_first(todo, words)) != NO_BIT; refuter->effort += CELL_COST) {
      const Places *across = &refuter->units[!kind][refuter->unit_of[!kind][place]];
      const Places *box = &refuter->units[BOXES][refuter->unit_of[BOXES][place]];
      const Places *alike = &refuter->holders[refuter->digits[place]];
      for (int word = 0; word < words; word++) {
        const uint64_t links =
            ((across->bits[word] & box->bits[word]) | alike->bits[word]) & scope[word];
        linked += __builtin_popcountll(links);
        todo[word] |= links & ~cycle[word];
        cycle[word] |= links;
      }
    }
    bitset_subtract(seeds, cycle, words);
    const int size = bitset_count(cycle, words);
    if (linked == 3 * size && size > 4)
      sets_add(refuter, cycle);
  }
}

VECTOR_INLINE void list_all(Refuter *refuter, int words) {
  const Rules *rules = refuter->setup.part->problem->rules;
  for (int a = 1; a < rules->side; a++)
    for (int b = a + 1; b <= rules->side; b++)
      list_digit_cycles(refuter, a, b, words);
  for (int kind = 0; kind < BOXES; kind++) {
    const int width = kind == ROWS ? rules->box.rows : rules->box.columns;
    for (int first = 0; first < rules->side; first += width)
      for (int a = first; a < first + width; a++)
        for (int b = a + 1; b < first + width; b++)
          list_line_cycles(refuter, kind, a, b, words);
  }
}

void SIMD_NAME(cycles_list)(Refuter *refuter) {
  if (refuter->words == 1) /* a constant lets the loops over the words vanish */
    list_all(refuter, 1);
  else
    list_all(refuter, refuter->words);
}
