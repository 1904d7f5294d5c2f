#include "catalog/mining.h"

#include "catalog/catalog.h"
#include "support/options.h"

/* Needs the lock. The first reason to stop stands. */
static void halt(Mining *mining, minclue_status status) {
  if (!atomic_exchange(&mining->halt, true))
    mining->status = status;
}

/* The high half of the class, as a fraction, picks a slot without a division. The low half is kept.
 */
bool mining_seen_before(Mining *mining, uint64_t class) {
  _Atomic uint32_t *slot = &mining->seen[(class >> 32) * mining->seen_count >> 32];
  if (atomic_load_explicit(slot, memory_order_relaxed) == (uint32_t) class)
    return true;
  atomic_store_explicit(slot, (uint32_t) class, memory_order_relaxed);
  return false;
}

/* Needs the lock. */
static void record(Mining *mining, uint64_t class, const uint8_t *grid) {
  if (mining->halt || catalog_has_class(mining->catalog, class))
    return;
  const SparseBoard puzzle = sparse_from_grid(grid);
  const minclue_status status = catalog_append(mining->catalog, &puzzle, mining->error);
  if (status != MINCLUE_OK) {
    halt(mining, status);
    return;
  }
  const bool wanted = !mining->callback || mining->callback(mining->context, grid);
  if (minclue_catalog_size(mining->catalog) == CENSUS_SIZE)
    halt(mining, MINCLUE_OK);
  else if (!wanted || ++mining->found == mining->options->limit)
    halt(mining, MINCLUE_STOPPED);
}

void mining_record(Mining *mining, uint64_t class, const uint8_t *grid) {
  pthread_mutex_lock(&mining->lock);
  record(mining, class, grid);
  pthread_mutex_unlock(&mining->lock);
}

void mining_halt(Mining *mining, minclue_status status) {
  pthread_mutex_lock(&mining->lock);
  halt(mining, status);
  pthread_mutex_unlock(&mining->lock);
}

WalkStart mining_choose_start(Mining *mining, Random *random, SparseBoard *puzzle) {
  pthread_mutex_lock(&mining->lock);
  const size_t size = minclue_catalog_size(mining->catalog);
  const WalkStart start = mining->next_new < size ? START_NEW : size ? START_OLD : START_EMPTY;
  if (start == START_NEW)
    *puzzle = catalog_puzzle(mining->catalog, mining->next_new++);
  if (start == START_OLD)
    *puzzle = catalog_puzzle(mining->catalog, (size_t)random_below(random, (int)size));
  pthread_mutex_unlock(&mining->lock);
  return start;
}
