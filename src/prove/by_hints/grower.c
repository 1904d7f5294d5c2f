#include "prove/by_hints/grower.h"

#include <stdlib.h>

#include "prove/gaps.h"
#include "support/array.h"

enum { TICK_MICROSECONDS = 1000 };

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
  return grower;
}

void grower_free(void *thread) {
  Grower *grower = thread;
  if (!grower)
    return;
  for (int depth = 0; depth <= MAX_CELLS && grower->nodes[depth]; depth++)
    node_free(grower->nodes[depth]);
  twin_table_free(&grower->unshared_twins);
  free(grower->uncovered);
  free(grower->planes);
  free(grower);
}

uint64_t grower_node_count(const void *thread) { return ((const Grower *)thread)->node_count; }

CubeResult grower_share_twins(Grower *grower) {
  GrowerShared *shared = grower->shared;
  bool stored = true;
  pthread_mutex_lock(&shared->lock);
  for (size_t i = 0; i < grower->unshared_twins.count && stored; i++)
    stored = twin_table_add(&shared->twins, twin_table_row(&grower->unshared_twins, i));
  pthread_mutex_unlock(&shared->lock);
  twin_table_clear(&grower->unshared_twins, 0);
  return stored ? CUBE_DONE : CUBE_NO_MEMORY;
}

CubeResult grower_spend(Grower *grower, int microseconds) {
  grower->work += microseconds;
  if (grower->unshared_twins.count == grower->unshared_twins.limit && grower_share_twins(grower))
    return CUBE_NO_MEMORY;
  if (grower->work < TICK_MICROSECONDS)
    return CUBE_DONE;
  const int work = grower->work;
  grower->work = 0;
  return grower->callbacks.tick(grower->callbacks.context, work, grower->share_done) ? CUBE_DONE
                                                                                     : CUBE_STOPPED;
}
