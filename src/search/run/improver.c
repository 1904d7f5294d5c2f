#include "search/run/improver.h"

enum { WALKER_BYTES = 8 << 20, SLICE_MICROSECONDS = 1000 };

static bool offer(void *context, const uint8_t *puzzle) {
  Improver *improver = context;
  return search_offer(improver->search, improver->stopwatch, puzzle);
}

static bool carries_on(Improver *improver, Walker *walker, WalkResult result) {
  /* A move that asks nothing still takes time. */
  improver->walk_work += walker_take_work(walker) + 1;
  if (result == WALK_NO_MEMORY)
    search_fail(improver->search, MINCLUE_NO_MEMORY, NULL);
  return result == WALK_GOING;
}

static bool adopt_best(Improver *improver) {
  Search *search = improver->search;
  const Findings *findings = &search->proof->findings;
  uint8_t puzzle[MAX_CELLS];
  pthread_mutex_lock(&search->lock);
  improver->best_size = findings->size;
  puzzle_from_hints(&search->proof->problem, findings->sets, findings->size, puzzle);
  pthread_mutex_unlock(&search->lock);
  improver->work_at_best = improver_work(improver);
  for (int i = 0; i < improver->walker_count; i++)
    if (!carries_on(improver, improver->walkers[i], walker_adopt(improver->walkers[i], puzzle)))
      return false;
  return true;
}

static bool start(Improver *improver) {
  Search *search = improver->search;
  const int worker = improver->worker;
  const size_t share = search->memory / 16 / (size_t)search->worker_count;
  /* Shards walk their own ways, since they cannot help each other until the merge. */
  const uint64_t seed =
      (uint64_t)search->proof->ledger.shard_index * MAX_THREADS + (uint64_t)worker;
  const Problem *problem = &search->proof->problem;
  improver->walker_count = walker_can_sprint(problem, search->options) ? 2 : 1;
  for (int i = 0; i < improver->walker_count; i++) {
    improver->walkers[i] =
        walker_new(problem, search->oracles[worker].improving, 2 * seed + (uint64_t)i,
                   share < WALKER_BYTES ? share : WALKER_BYTES, offer, improver);
    if (!improver->walkers[i]) {
      search_fail(search, MINCLUE_NO_MEMORY, NULL);
      return false;
    }
    if (i)
      walker_make_sprint(improver->walkers[i], search->options->simd);
  }
  return adopt_best(improver);
}

void improver_finish(Improver *improver) {
  walker_free(improver->walkers[0]);
  walker_free(improver->walkers[1]);
}

static bool stop_at_any_fit(void *context, const uint8_t *puzzle) {
  (void)context;
  (void)puzzle;
  return false;
}

static bool adopt_fit(void *context, const uint8_t *puzzle) {
  Improver *improver = context;
  return carries_on(improver, improver->walkers[0], walker_adopt(improver->walkers[0], puzzle));
}

static void run_chore(Improver *improver, Chore *chore) {
  Search *search = improver->search;
  chore->request.simd = search->options->simd;
  improver->fit_work += chore->work;
  const FitScan scan = catalog_fit(search->fitting.catalog, &chore->request, &search->deadline,
                                   chore->for_census ? stop_at_any_fit : adopt_fit, improver);
  if (!chore->for_census || scan != FIT_SCANNED)
    return;
  pthread_mutex_lock(&search->lock);
  fitting_record_miss(&search->fitting, search->proof, chore);
  search_review(search);
  pthread_mutex_unlock(&search->lock);
}

bool improver_step(Improver *improver) {
  Search *search = improver->search;
  if (!improver->walker_count)
    return start(improver);
  Chore chore;
  pthread_mutex_lock(&search->lock);
  const bool improved = search->proof->findings.size < improver->best_size;
  const bool claimed = !improved && fitting_claim(&search->fitting, search->proof,
                                                  improver->fit_work < improver->walk_work, &chore);
  pthread_mutex_unlock(&search->lock);
  if (improved)
    return adopt_best(improver);
  if (claimed) {
    run_chore(improver, &chore);
  } else {
    Walker *walker =
        improver->walkers[improver->turn = (improver->turn + 1) % improver->walker_count];
    for (const int64_t end = improver->walk_work + SLICE_MICROSECONDS; improver->walk_work < end;)
      if (!carries_on(improver, walker, walker_step(walker)))
        return false;
  }
  return !deadline_passed(&search->deadline);
}
