#include "prove/hitting/hitter.h"

#include <stdlib.h>
#include <string.h>

#include "prove/hitting/state.h"
#include "support/array.h"

struct Hitter {
  Search search;
  SearchStep *run;
};

Hitter *hitter_new(Oracle *oracle, const uint8_t *givens, const uint8_t *solution, size_t memory,
                   minclue_simd simd) {
  Hitter *hitter = array_aligned(sizeof *hitter);
  if (!hitter)
    return NULL;
  Search *search = &hitter->search;
  const size_t cell_count = (size_t)oracle->rules->cell_count;
  const size_t column_bytes = cell_count * sizeof(StoredSlots);
  const size_t row_bytes = (cell_count + 63) / 64 * sizeof(uint64_t) * TABLE_SLOTS;
  const size_t fixed = sizeof *hitter + 3 * column_bytes + row_bytes;
  supply_init(&search->supply, oracle, givens, solution, memory > fixed ? memory - fixed : 0);
  search->words = search->supply.pool.words;
  search->table.columns = array_aligned(column_bytes);
  search->table.rows = array_aligned(row_bytes);
  search->touched = array_aligned(column_bytes);
  search->narrowed = array_aligned(column_bytes);
  const SimdLevel level = processor_simd_level(simd);
  hitter->run = SIMD_CHOOSE(level, domains_search);
  if (search->table.columns && search->table.rows && search->touched && search->narrowed)
    return hitter;
  hitter_free(hitter);
  return NULL;
}

void hitter_free(Hitter *hitter) {
  if (!hitter)
    return;
  Search *search = &hitter->search;
  pool_release(&search->supply.pool);
  free(search->table.columns);
  free(search->table.rows);
  free(search->touched);
  free(search->narrowed);
  free(search->members);
  free(search->changes);
  free(hitter);
}

uint64_t hitter_node_count(const Hitter *hitter) { return hitter->search.nodes; }

static Cells cells_from(const uint16_t *list, int count) {
  Cells set = {{0}};
  for (int i = 0; i < count; i++)
    cells_add(set.bits, list[i]);
  return set;
}

typedef struct {
  Cells placed, rest;
  int uses[MAX_CELLS]; /* by cell: how many starters hold it */
} Ordering;

/* Lists the unplaced cells of the smallest starter that has no placed one, or else all that are
 * left. Among equals it takes the most used, which the search would soon split up anyway. */
static int list_next_cells(const Supply *supply, const Ordering *ordering, uint16_t *cells) {
  const Pool *pool = &supply->pool;
  const uint64_t *best = ordering->rest.bits;
  int best_size = MAX_CELLS + 1, best_use = 0;
  for (int index = 0; index < supply->starter_count; index++) {
    const uint64_t *set = pool_set(pool, index);
    if (cells_meet(set, ordering->placed.bits, pool->words))
      continue;
    const int size = cells_list(set, ordering->rest.bits, pool->words, cells);
    int use = 0;
    for (int i = 0; i < size; i++)
      use += ordering->uses[cells[i]];
    if (size > 0 && (size < best_size || (size == best_size && use > best_use))) {
      best = set;
      best_size = size;
      best_use = use;
    }
  }
  return cells_list(best, ordering->rest.bits, pool->words, cells);
}

/* The most used cells go first, since the later tasks do without them. */
static void sort_by_use(const int *uses, uint16_t *cells, int count) {
  for (int i = 1; i < count; i++) {
    const uint16_t cell = cells[i];
    int place = i;
    for (; place > 0 && uses[cells[place - 1]] < uses[cell]; place--)
      cells[place] = cells[place - 1];
    cells[place] = cell;
  }
}

HittingResult hitter_order(Hitter *hitter, uint16_t *cells, int count) {
  Supply *supply = &hitter->search.supply;
  supply->result = HITTING_EXHAUSTED;
  supply_start(supply);
  Ordering ordering = {.rest = cells_from(cells, count)};
  for (int index = 0; index < supply->starter_count; index++)
    for (int i = 0; i < count; i++)
      ordering.uses[cells[i]] += cells_has(pool_set(&supply->pool, index), cells[i]);
  for (int done = 0; done < count;) {
    const int size = list_next_cells(supply, &ordering, cells + done);
    sort_by_use(ordering.uses, cells + done, size);
    for (const int end = done + size; done < end; done++) {
      cells_add(ordering.placed.bits, cells[done]);
      cells_remove(ordering.rest.bits, cells[done]);
    }
  }
  return supply->result;
}

/* Most tasks fail at once: they cannot hit some starter, or too many disjoint ones. */
static bool is_hopeless(const Search *search) {
  const Pool *pool = &search->supply.pool;
  Cells taken = cells_from(search->task->picked, search->task->picked_count);
  const Cells picked = taken;
  int needed = 0;
  for (int index = 0; index < search->supply.starter_count; index++) {
    const uint64_t *set = pool_set(pool, index);
    if (cells_meet(set, picked.bits, pool->words))
      continue;
    if (!cells_meet(set, search->live.bits, pool->words))
      return true;
    if (cells_meet(set, taken.bits, pool->words))
      continue;
    if (++needed > search->task->left)
      return true;
    for (int word = 0; word < pool->words; word++)
      taken.bits[word] |= set[word] & search->live.bits[word];
  }
  return false;
}

HittingResult hitter_run(Hitter *hitter, const HittingTask *task,
                         const HittingCallbacks *callbacks) {
  Search *search = &hitter->search;
  Supply *supply = &search->supply;
  supply->result = HITTING_EXHAUSTED;
  supply->oracle_loaded = false;
  supply->share_done = 0;
  supply_start(supply);
  supply->callbacks = callbacks;
  search->task = task;
  search->live = cells_from(task->allowed, task->allowed_count);
  supply_spend(supply, 2 * (task->allowed_count + supply->starter_count));
  if (!supply_stopped(supply) && !is_hopeless(search))
    hitter->run(search);
  supply->callbacks = NULL;
  return supply->result;
}
