/* A set prunes once no domain touches it, so the table takes the sets that are likeliest to be left
 * untouched: those with few cells in small domains, and few live cells at all. */
#include <string.h>

#include "prove/hitting/state.h"

enum { LIVE_WEIGHT = 2, HELD_WEIGHT = 3, PAIRED_WEIGHT = 4 };
enum { RANKS = 64, USELESS = RANKS - 1 };

typedef struct {
  Cells certain, paired, held, live;
} Outlook;

static void look_ahead(const Search *search, Outlook *outlook) {
  *outlook = (Outlook){.live = search->live};
  for (int i = 0; i < search->task->picked_count; i++)
    cells_add(outlook->certain.bits, search->task->picked[i]);
  for (int index = 0; index < search->domain_count; index++) {
    const Domain domain = search->domains[index];
    Cells *kind = domain.size == 1   ? &outlook->certain
                  : domain.size == 2 ? &outlook->paired
                                     : &outlook->held;
    for (int i = 0; i < domain.size; i++)
      cells_add(kind->bits, search->members[domain.start + i]);
  }
}

static inline void rank_sets(const Pool *pool, const Outlook *outlook, int words) {
  const uint64_t *restrict sets = pool->sets;
  uint8_t *restrict ranks = pool->ranks;
  const Outlook cells = *outlook;
  const int count = pool->count;
  for (int index = 0; index < count; index++) {
    const uint64_t *set = sets + index * words;
    const int rank = LIVE_WEIGHT * cells_shared(set, cells.live.bits, words) +
                     (HELD_WEIGHT - LIVE_WEIGHT) * cells_shared(set, cells.held.bits, words) +
                     (PAIRED_WEIGHT - LIVE_WEIGHT) * cells_shared(set, cells.paired.bits, words);
    const int capped = rank < USELESS ? rank : USELESS - 1;
    ranks[index] = (uint8_t)(cells_meet(set, cells.certain.bits, words) ? USELESS : capped);
  }
}

/* A counting sort of the best ranks. Returns how many sets it chose. */
static int choose_sets(const Pool *pool, int *chosen) {
  enum { ROOM = TABLE_SLOTS - SPARE_SLOTS };
  int places[RANKS] = {0};
  for (int index = 0; index < pool->count; index++)
    places[pool->ranks[index]]++;
  int total = 0;
  for (int rank = 0; rank < USELESS; rank++) {
    const int count = places[rank];
    places[rank] = total;
    total += count;
  }
  places[USELESS] = ROOM;
  for (int index = 0; index < pool->count; index++) {
    const int place = places[pool->ranks[index]]++;
    chosen[place < ROOM ? place : ROOM] = index;
  }
  return total < ROOM ? total : ROOM;
}

void SIMD_NAME(table_rebuild)(Search *search) {
  Table *table = &search->table;
  const Pool *pool = &search->supply.pool;
  const int words = search->words;
  Outlook outlook;
  look_ahead(search, &outlook);
  if (words == 2) /* so that the compiler can unroll it for 9x9 */
    rank_sets(pool, &outlook, 2);
  else
    rank_sets(pool, &outlook, words);
  int chosen[TABLE_SLOTS];
  table->count = choose_sets(pool, chosen);
  memset(table->columns, 0, (size_t)search->supply.grid.rules->cell_count * sizeof *table->columns);
  table->filled = (StoredSlots){{0}};
  for (int slot = 0; slot < table->count; slot++) {
    const uint64_t *set = pool_set(pool, chosen[slot]);
    cells_copy(table->rows + slot * words, set, words);
    cells_add(table->filled.words, slot);
    for (int word = 0; word < words; word++)
      for (uint64_t rest = set[word] & search->live.bits[word]; rest; rest &= rest - 1)
        cells_add(table->columns[word * 64 + __builtin_ctzll(rest)].words, slot);
  }
  table->builds++;
  supply_spend(&search->supply, 2 * pool->count + 10 * table->count + 500);
}
