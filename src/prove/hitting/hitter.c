#include "prove/hitting/hitter.h"

#include <stdlib.h>

#include "prove/hitting/branch.h"
#include "prove/hitting/state.h"
#include "support/array.h"

Hitter *hitter_new(Oracle *oracle, const uint8_t *givens, const uint8_t *solution, size_t memory,
                   minclue_simd simd) {
  Hitter *hitter = array_aligned(sizeof *hitter);
  if (!hitter)
    return NULL;
  const int cell_count = oracle->rules->cell_count;
  const size_t mask_bytes = (size_t)cell_count * sizeof(StoredMask);
  const size_t fixed = sizeof *hitter + 2 * mask_bytes + shortlist_bytes(cell_count);
  discovery_init(&hitter->discovery, &hitter->meter, oracle, givens, solution,
                 memory > fixed ? memory - fixed : 0);
  hitter->simd = processor_simd_level(simd);
  hitter->words = BITSET_WORDS(cell_count);
  hitter->touched = array_aligned(mask_bytes);
  hitter->narrowed = array_aligned(mask_bytes);
  if (shortlist_init(&hitter->shortlist, cell_count) && hitter->touched && hitter->narrowed)
    return hitter;
  hitter_free(hitter);
  return NULL;
}

void hitter_free(Hitter *hitter) {
  if (!hitter)
    return;
  pool_release(&hitter->discovery.pool);
  shortlist_release(&hitter->shortlist);
  free(hitter->touched);
  free(hitter->narrowed);
  free(hitter->members);
  free(hitter->trail);
  free(hitter);
}

uint64_t hitter_node_count(const Hitter *hitter) { return hitter->nodes; }

static CellSet cells_from(const uint16_t *list, int count) {
  CellSet set = {{0}};
  for (int i = 0; i < count; i++)
    bitset_add(set.bits, list[i]);
  return set;
}

typedef struct {
  CellSet placed, rest;
  int uses[MAX_CELLS]; /* by cell: how many initial sets hold it */
} Ordering;

/* Lists the unplaced cells of the smallest initial set that has no placed one, or else all that are
 * left. Among equals it takes the most used, which the search would soon split up anyway. */
static int list_next_cells(const Discovery *discovery, const Ordering *ordering, uint16_t *cells) {
  const SetPool *pool = &discovery->pool;
  const uint64_t *best = ordering->rest.bits;
  int best_size = MAX_CELLS + 1, best_use = 0;
  for (int index = 0; index < discovery->initial_count; index++) {
    const uint64_t *set = pool_set(pool, index);
    if (bitset_meets(set, ordering->placed.bits, pool->words))
      continue;
    const int size = bitset_list_shared(set, ordering->rest.bits, pool->words, cells);
    int use = 0;
    for (int i = 0; i < size; i++)
      use += ordering->uses[cells[i]];
    if (size > 0 && (size < best_size || (size == best_size && use > best_use))) {
      best = set;
      best_size = size;
      best_use = use;
    }
  }
  return bitset_list_shared(best, ordering->rest.bits, pool->words, cells);
}

/* The most used cells go first, since the later cubes do without them. */
static void sort_by_use(const int *uses, uint16_t *cells, int count) {
  for (int i = 1; i < count; i++) {
    const uint16_t cell = cells[i];
    int place = i;
    for (; place > 0 && uses[cells[place - 1]] < uses[cell]; place--)
      cells[place] = cells[place - 1];
    cells[place] = cell;
  }
}

CubeResult hitter_order(Hitter *hitter, uint16_t *cells, int count) {
  Discovery *discovery = &hitter->discovery;
  hitter->meter.result = CUBE_DONE;
  discovery_start(discovery);
  Ordering ordering = {.rest = cells_from(cells, count)};
  for (int index = 0; index < discovery->initial_count; index++)
    for (int i = 0; i < count; i++)
      ordering.uses[cells[i]] += bitset_has(pool_set(&discovery->pool, index), cells[i]);
  for (int done = 0; done < count;) {
    const int size = list_next_cells(discovery, &ordering, cells + done);
    sort_by_use(ordering.uses, cells + done, size);
    for (const int end = done + size; done < end; done++) {
      bitset_add(ordering.placed.bits, cells[done]);
      bitset_remove(ordering.rest.bits, cells[done]);
    }
  }
  return hitter->meter.result;
}

/* Most cubes fail at once: they cannot hit some initial set, or too many disjoint ones. */
static bool is_hopeless(const Hitter *hitter) {
  const SetPool *pool = &hitter->discovery.pool;
  CellSet taken = cells_from(hitter->cube->picked, hitter->cube->picked_count);
  const CellSet picked = taken;
  int needed = 0;
  for (int index = 0; index < hitter->discovery.initial_count; index++) {
    const uint64_t *set = pool_set(pool, index);
    if (bitset_meets(set, picked.bits, pool->words))
      continue;
    if (!bitset_meets(set, hitter->live.bits, pool->words))
      return true;
    if (bitset_meets(set, taken.bits, pool->words))
      continue;
    if (++needed > hitter->cube->left)
      return true;
    for (int word = 0; word < pool->words; word++)
      taken.bits[word] |= set[word] & hitter->live.bits[word];
  }
  return false;
}

CubeResult hitter_run(Hitter *hitter, const CellCube *cube, const ProverCallbacks *callbacks) {
  Discovery *discovery = &hitter->discovery;
  hitter->meter.result = CUBE_DONE;
  discovery->oracle_loaded = false;
  hitter->meter.share_done = 0;
  discovery_start(discovery);
  hitter->meter.callbacks = callbacks;
  hitter->cube = cube;
  hitter->live = cells_from(cube->allowed, cube->allowed_count);
  discovery_spend(discovery, 2 * (cube->allowed_count + discovery->initial_count));
  if (!meter_stopped(&hitter->meter) && !is_hopeless(hitter))
    SIMD_CHOOSE(hitter->simd, branch_from_root)(hitter);
  hitter->meter.callbacks = NULL;
  return hitter->meter.result;
}
