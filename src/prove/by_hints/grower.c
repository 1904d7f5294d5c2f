#include "prove/by_hints/grower.h"

#include <stdlib.h>

#include "prove/gaps.h"
#include "support/array.h"

enum { TICK_MICROSECONDS = 1000, SHARED_AT_ONCE = 512 };

void *grower_new(void *state, Oracle *oracle, ProverCallbacks callbacks) {
  GrowerShared *shared = state;
  Grower *grower = array_aligned(sizeof *grower);
  if (!grower)
    return NULL;
  grower->shared = shared;
  grower->problem = shared->problem;
  grower->order = shared->order;
  grower->words = shared->words;
  grower->oracle = oracle;
  grower->callbacks = callbacks;
  grower->may_be_forced =
      !callbacks.pair && gaps_hints_needed(shared->problem->rules, shared->problem->board.cells);
  twin_table_init(&grower->unshared_twins, shared->order->count);
  twin_table_set_memory(&grower->unshared_twins, shared->grower_memory / 64);
  return grower;
}

void grower_free(void *thread) {
  Grower *grower = thread;
  if (!grower)
    return;
  for (int depth = 0; depth <= MAX_CELLS && grower->nodes[depth]; depth++)
    node_free(grower->nodes[depth]);
  twin_table_free(&grower->unshared_twins);
  tiles_free(&grower->tiles);
  free(grower->sample);
  free(grower);
}

uint64_t grower_node_count(const void *thread) { return ((const Grower *)thread)->node_count; }

/* With the lock held, which it gives up. */
static CubeResult hand_in_twins(Grower *grower) {
  GrowerShared *shared = grower->shared;
  bool stored = true;
  for (size_t i = 0; i < grower->unshared_twins.count && stored; i++)
    stored = twin_table_add(&shared->twins, twin_table_row(&grower->unshared_twins, i));
  pthread_mutex_unlock(&shared->lock);
  twin_table_clear(&grower->unshared_twins, 0);
  return stored ? CUBE_DONE : CUBE_NO_MEMORY;
}

CubeResult grower_share_twins(Grower *grower) {
  pthread_mutex_lock(&grower->shared->lock);
  return hand_in_twins(grower);
}

/* Another thread may hold the lock for long while it inherits. Waiting is for a full table. */
static CubeResult offer_twins(Grower *grower) {
  const TwinTable *twins = &grower->unshared_twins;
  if (twins->count == twins->limit)
    return grower_share_twins(grower);
  return twins->count >= SHARED_AT_ONCE && !pthread_mutex_trylock(&grower->shared->lock)
             ? hand_in_twins(grower)
             : CUBE_DONE;
}

CubeResult grower_spend(Grower *grower, int microseconds) {
  grower->work += microseconds;
  if (offer_twins(grower))
    return CUBE_NO_MEMORY;
  if (grower->work < TICK_MICROSECONDS)
    return CUBE_DONE;
  const int work = grower->work;
  grower->work = 0;
  return grower->callbacks.tick(grower->callbacks.context, work, grower->share_done) ? CUBE_DONE
                                                                                     : CUBE_STOPPED;
}
