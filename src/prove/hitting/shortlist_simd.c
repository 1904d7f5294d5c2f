/* A set prunes once no domain touches it, so the shortlist takes the sets that are likeliest to be
 * left untouched: those with few cells in small domains, and few live cells at all. */
#include "prove/hitting/shortlist.h"

#include <string.h>

enum { LIVE_WEIGHT = 2, HELD_WEIGHT = 3, PAIRED_WEIGHT = 4 };
enum { SCORES = 64, USELESS = SCORES - 1 };

static inline void score_sets(const SetPool *pool, const Outlook *outlook, int words) {
  const uint64_t *restrict sets = pool->sets;
  uint8_t *restrict scores = pool->scores;
  const Outlook cells = *outlook;
  const int count = pool->count;
  for (int index = 0; index < count; index++) {
    const uint64_t *set = sets + index * words;
    const int score =
        LIVE_WEIGHT * bitset_count_shared(set, cells.live.bits, words) +
        (HELD_WEIGHT - LIVE_WEIGHT) * bitset_count_shared(set, cells.held.bits, words) +
        (PAIRED_WEIGHT - LIVE_WEIGHT) * bitset_count_shared(set, cells.paired.bits, words);
    const int capped = score < USELESS ? score : USELESS - 1;
    scores[index] = (uint8_t)(bitset_meets(set, cells.certain.bits, words) ? USELESS : capped);
  }
}

/* A counting sort of the lowest scores. Returns how many sets it chose. */
static int choose_sets(const SetPool *pool, int *chosen) {
  enum { ROOM = SHORTLIST_ENTRIES - SPARE_ENTRIES };
  int places[SCORES] = {0};
  for (int index = 0; index < pool->count; index++)
    places[pool->scores[index]]++;
  int total = 0;
  for (int score = 0; score < USELESS; score++) {
    const int count = places[score];
    places[score] = total;
    total += count;
  }
  places[USELESS] = ROOM;
  for (int index = 0; index < pool->count; index++) {
    const int place = places[pool->scores[index]]++;
    /* What does not fit lands in one unused place, which spares a branch. */
    chosen[place < ROOM ? place : ROOM] = index;
  }
  return total < ROOM ? total : ROOM;
}

void SIMD_NAME(shortlist_rebuild)(Shortlist *shortlist, const SetPool *pool,
                                  const Outlook *outlook) {
  const int words = shortlist->words;
  if (words == 2) /* so that the compiler can unroll it for 9x9 */
    score_sets(pool, outlook, 2);
  else
    score_sets(pool, outlook, words);
  int chosen[SHORTLIST_ENTRIES];
  shortlist->count = choose_sets(pool, chosen);
  memset(shortlist->columns, 0, (size_t)shortlist->cell_count * sizeof *shortlist->columns);
  shortlist->filled = (StoredMask){{0}};
  for (int entry = 0; entry < shortlist->count; entry++) {
    const uint64_t *set = pool_set(pool, chosen[entry]);
    bitset_copy(shortlist->rows + entry * words, set, words);
    bitset_add(shortlist->filled.words, entry);
    for (int word = 0; word < words; word++)
      for (uint64_t rest = set[word] & outlook->live.bits[word]; rest; rest &= rest - 1)
        bitset_add(shortlist->columns[word * 64 + __builtin_ctzll(rest)].words, entry);
  }
  shortlist->builds++;
}
