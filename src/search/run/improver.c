#include "search/run/improver.h"

#include "improve/propagation_walk.h"
#include "improve/refill_walk.h"
#include "improve/thorough_walk.h"

enum { WALKER_BYTES = 8 << 20, TURN_MICROSECONDS = 1000 };

static bool offer(void *context, const uint8_t *puzzle) {
  Improver *improver = context;
  return search_offer(improver->search, improver->worker, improver->stopwatch, puzzle);
}

/* After each call to a walk. */
static bool carries_on(Improver *improver, Walker *walker) {
  /* A move that asks nothing still takes time. */
  improver->walk_work += walker->work + 1;
  walker->work = 0;
  if (walker->result == WALK_NO_MEMORY)
    search_fail(improver->search, MINCLUE_NO_MEMORY, NULL);
  return walker->result == WALK_GOING;
}

static bool adopt(Improver *improver, Walker *walker, const uint8_t *puzzle) {
  walker->methods->adopt(walker, puzzle);
  return carries_on(improver, walker);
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
    if (!adopt(improver, improver->walkers[i], puzzle))
      return false;
  return true;
}

static WalkSetup walk_setup(Improver *improver) {
  const Search *search = improver->search;
  const int worker = improver->worker;
  const size_t share = search->memory / 16 / (size_t)search->worker_count;
  /* Shards walk their own ways, which would otherwise all be the same. */
  const uint64_t seed =
      (uint64_t)search->proof->ledger.shard_index * MAX_THREADS + (uint64_t)worker;
  return (WalkSetup){&search->proof->problem,
                     search->oracles[worker].improving,
                     2 * seed,
                     share < WALKER_BYTES ? share : WALKER_BYTES,
                     offer,
                     improver};
}

static void stop_seeking(Improver *improver) {
  walker_free(improver->refill_walk);
  proposer_free(improver->proposer);
  improver->refill_walk = NULL;
  improver->proposer = NULL;
}

static bool start(Improver *improver) {
  Search *search = improver->search;
  stop_seeking(improver);
  WalkSetup setup = walk_setup(improver);
  improver->walkers[improver->walker_count++] = thorough_walk_new(&setup);
  setup.seed++;
  if (propagation_walk_suits(setup.problem, search->options))
    improver->walkers[improver->walker_count++] =
        propagation_walk_new(&setup, search->options->simd);
  if (!improver->walkers[0] || !improver->walkers[improver->walker_count - 1]) {
    search_fail(search, MINCLUE_NO_MEMORY, NULL);
    return false;
  }
  return adopt_best(improver);
}

void improver_finish(Improver *improver) {
  walker_free(improver->walkers[0]);
  walker_free(improver->walkers[1]);
  stop_seeking(improver);
}

bool improver_has_work(const Improver *improver) {
  return !improver->search->proof->problem.exhaustive ||
         (!improver->worker && !improver->walker_count);
}

typedef struct {
  Improver *improver;
  bool found;
} FitVisit;

static bool take_fit(void *context, const uint8_t *puzzle) {
  FitVisit *visit = context;
  Improver *improver = visit->improver;
  visit->found = true;
  return offer(improver, puzzle) &&
         (!improver->walker_count || adopt(improver, improver->walkers[0], puzzle));
}

static void run_fit_slice(Improver *improver, FitSlice *slice) {
  Search *search = improver->search;
  slice->request.simd = search->options->simd;
  slice->request.work = &improver->fit_work;
  improver->fit_work += slice->work;
  stopwatch_switch(improver->stopwatch, &improver->stopwatch->figures.catalog_seconds);
  FitVisit visit = {improver, false};
  const FitScan scan =
      catalog_fit(search->fitting.catalog, &slice->request, &search->deadline, take_fit, &visit);
  if (scan != FIT_SCANNED || visit.found)
    return;
  pthread_mutex_lock(&search->lock);
  fitting_record_miss(&search->fitting, search->proof, slice);
  search_review(search);
  pthread_mutex_unlock(&search->lock);
}

static bool take_turn(Improver *improver, Walker *walker) {
  for (const int64_t end = improver->walk_work + TURN_MICROSECONDS; improver->walk_work < end;) {
    walker->methods->step(walker);
    if (!carries_on(improver, walker))
      return false;
  }
  return true;
}

static bool walk(Improver *improver) {
  improver->turn = (improver->turn + 1) % improver->walker_count;
  return take_turn(improver, improver->walkers[improver->turn]);
}

static bool refill(Improver *improver) {
  if (!improver->refill_walk) {
    const WalkSetup setup = walk_setup(improver);
    improver->refill_walk = refill_walk_new(&setup);
  }
  if (improver->refill_walk)
    return take_turn(improver, improver->refill_walk);
  search_fail(improver->search, MINCLUE_NO_MEMORY, NULL);
  return false;
}

static bool propose(Improver *improver) {
  Search *search = improver->search;
  const Problem *problem = &search->proof->problem;
  if (!improver->proposer)
    improver->proposer = proposer_new(problem, &search->deadline);
  uint8_t solution[MAX_CELLS], puzzle[MAX_CELLS];
  switch (improver->proposer
              ? proposer_step(improver->proposer, search->oracles[improver->worker].improving,
                              solution, &improver->proposer_work)
              : PROBE_NO_MEMORY) {
  case PROBE_TWO: return true;
  case PROBE_ONE: problem_fill(problem, solution, puzzle); return offer(improver, puzzle);
  case PROBE_NONE: search_report_impossible(search); break;
  case PROBE_NO_MEMORY: search_fail(search, MINCLUE_NO_MEMORY, NULL); break;
  case PROBE_STOPPED: break;
  }
  return false;
}

/* The walk is far the likelier to find an answer, but only the proposer can show that there is none
 * where the provers cannot finish. A second proposer would repeat the first. */
static bool seek_answer(Improver *improver) {
  const bool proposes = improver->search->proof->problem.exhaustive ||
                        (!improver->worker && improver->proposer_work < 2 * improver->walk_work);
  return proposes ? propose(improver) : refill(improver);
}

static bool step(Improver *improver) {
  Search *search = improver->search;
  FitSlice slice;
  pthread_mutex_lock(&search->lock);
  const Findings *findings = &search->proof->findings;
  const bool answered = findings->count;
  const bool improved =
      answered && (!improver->walker_count || findings->size < improver->best_size);
  const bool claimed = !improved && fitting_claim(&search->fitting, search->proof,
                                                  improver->fit_work - improver->walk_work, &slice);
  pthread_mutex_unlock(&search->lock);
  if (improved)
    return improver->walker_count ? adopt_best(improver) : start(improver);
  if (claimed)
    run_fit_slice(improver, &slice);
  return (claimed || (answered ? walk(improver) : seek_answer(improver))) &&
         !deadline_passed(&search->deadline);
}

bool improver_step(Improver *improver) {
  Stopwatch *stopwatch = improver->stopwatch;
  double *const account = stopwatch_switch(stopwatch, &stopwatch->figures.walk_seconds);
  const bool going = step(improver);
  stopwatch_switch(stopwatch, account);
  return going;
}
