/* A worker takes cubes from the ledger to the prover, and lends the thread to its improver at every
 * tick. Both sides count their work rather than time it, so that one thread always does the same.
 */
#include "search/run/worker.h"

#include <assert.h>

#include "search/run/siblings.h"
#include "support/thread.h"

enum { HEAD_START_MICROSECONDS = 50000, EQUAL_SHARE = 128 };

/* The improver's work for every EQUAL_SHARE of the proof's. With the lock held. */
static int improver_share(const Worker *worker) {
  const Search *search = worker->search;
  const Proof *proof = search->proof;
  const Improver *improver = &worker->improver;
  const int gap = proof_best_size(proof) - proof->ledger.size;
  if (!improver_has_work(improver))
    return 0;
  if (search->hopeless)
    return EQUAL_SHARE * 32;
  if (gap <= 0)
    return 0; /* the minimum is known, and its sets are being listed */
  /* The prover has far to go before it could add to the bound that is cited. */
  if (!proof->prover->skips_sizes && proof_lower_bound(proof).hints >= proof->ledger.size + 3)
    return EQUAL_SHARE * 8;
  const bool in_reach = gap <= proof->prover->reach;
  const int patience =
      in_reach ? proof->prover->in_reach_microseconds : proof->prover->equal_share_microseconds;
  const int64_t stalled = improver_work(improver) - 2 * improver->work_at_best;
  if (!proof->findings.count || stalled < patience)
    return EQUAL_SHARE;
  if (!in_reach)
    return EQUAL_SHARE / 2;
  /* The longer a walk has failed, the likelier it is that the answer is the best. */
  return stalled < 2 * patience ? EQUAL_SHARE / 16 : stalled < 40 * patience ? EQUAL_SHARE / 48 : 1;
}

static bool tick(void *context, int microseconds, double share_done) {
  Worker *worker = context;
  Search *search = worker->search;
  siblings_consult(search, &worker->stopwatch);
  if (deadline_passed(&search->deadline))
    return false;
  const double now = clock_seconds();
  pthread_mutex_lock(&search->lock);
  forecast_lend(&search->forecast, &worker->pace, worker->lent, search->worker_count);
  if (share_done >= 0)
    forecast_note_pace(&search->forecast, &worker->pace, share_done, now);
  const int share = improver_share(worker);
  pthread_mutex_unlock(&search->lock);
  worker->credit += (int64_t)microseconds * share / EQUAL_SHARE;
  while (share && improver_has_work(&worker->improver) &&
         worker->credit > improver_work(&worker->improver))
    if (!improver_step(&worker->improver))
      return false;
  worker->lent = clock_seconds() - now;
  return true;
}

static bool offer(void *context, const uint8_t *puzzle) {
  Worker *worker = context;
  return search_offer(worker->search, worker->index, &worker->stopwatch, puzzle);
}

/* With the lock held. */
static bool claim(Worker *worker, Cube *cube) {
  Search *search = worker->search;
  Proof *proof = search->proof;
  Ledger *ledger = &proof->ledger;
  while (!atomic_load(&search->halt) && search->choice == CHOICE_MADE && search_can_prove(search)) {
    if (ledger_claim(ledger, worker->index, cube))
      return true;
    if (!ledger_size_is_done(ledger))
      return false;
    assert(proof->prover->skips_sizes || ledger->size == proof->finished_size + 1);
    proof->finished_size = ledger->size;
    ledger_start_size(ledger, ledger->size + 1);
    search_start_size(search);
  }
  return false;
}

/* With the lock held. A lone worker must come back to poll the deadline, which supervises the run.
 */
static void wait_for_change(Worker *worker) {
  Search *search = worker->search;
  double *const account = stopwatch_switch(&worker->stopwatch, NULL);
  if (search->worker_count == 1)
    condition_wait(&search->changed, &search->lock, POLL_SECONDS);
  else
    pthread_cond_wait(&search->changed, &search->lock);
  stopwatch_switch(&worker->stopwatch, account);
}

/* False if the result ends the run. */
static bool carries_on(Worker *worker, CubeResult result) {
  Search *search = worker->search;
  if (result == CUBE_NO_MEMORY)
    search_fail(search, MINCLUE_NO_MEMORY, NULL);
  if (result == CUBE_TOO_MANY_SETS) {
    pthread_mutex_lock(&search->lock);
    search_halt(search, MINCLUE_LIMIT_REACHED);
    pthread_mutex_unlock(&search->lock);
  }
  return result == CUBE_DONE || result == CUBE_SIBLINGS_DONE;
}

/* The ledger stands still meanwhile, so the lock is needed only at the end. */
static bool choose_method(Worker *worker) {
  Search *search = worker->search;
  const Choice choice = search_choice(search);
  const ProverCallbacks callbacks = {.tick = tick, .context = worker};
  Meter meter = {.callbacks = &callbacks, .share_done = SHARE_UNKNOWN};
  Division division;
  const bool by_solutions = choice_is_solutions(&choice, &meter, &division);
  if (!carries_on(worker, meter.result))
    return false;
  pthread_mutex_lock(&search->lock);
  if (by_solutions) {
    proof_go_by_solutions(search->proof, &division);
    search->shared = prover_shared_new(search->proof->prover, &search->setup);
    search->forecast = (Forecast){0}; /* the pace by hints says nothing now */
    search_start_size(search);
  }
  search->choice = CHOICE_MADE;
  pthread_cond_broadcast(&search->changed);
  pthread_mutex_unlock(&search->lock);
  return true;
}

static void drop_prover(Worker *worker) {
  if (!worker->proving)
    return;
  worker->stopwatch.figures.nodes += worker->prover->node_count(worker->proving);
  worker->prover->thread_free(worker->proving);
}

/* The prover cannot change while a cube is out, so it is read without the lock. */
static bool finish_cube(Worker *worker, const Cube *cube) {
  Search *search = worker->search;
  if (worker->prover != search->proof->prover) {
    drop_prover(worker);
    worker->prover = search->proof->prover;
    worker->proving =
        worker->prover->thread_new(search->shared, search->oracles[worker->index].proving,
                                   (ProverCallbacks){offer, tick, NULL, worker});
  }
  const CubeResult result =
      worker->proving ? worker->prover->run(worker->proving, cube) : CUBE_NO_MEMORY;
  if (!carries_on(worker, result))
    return false;
  pthread_mutex_lock(&search->lock);
  forecast_end_cube(&search->forecast, &worker->pace);
  ledger_finish(&search->proof->ledger, worker->index, result == CUBE_SIBLINGS_DONE);
  pthread_mutex_unlock(&search->lock);
  return true;
}

/* Does one cube or, when there is none to be had, something else. False when the run is ending. */
static bool work(Worker *worker, Cube *cube) {
  Search *search = worker->search;
  siblings_consult(search, &worker->stopwatch);
  const bool improves = improver_has_work(&worker->improver);
  pthread_mutex_lock(&search->lock);
  const bool claimed = claim(worker, cube);
  const bool going = !atomic_load(&search->halt);
  const bool chooses = going && search->choice == CHOICE_DUE;
  if (chooses)
    search->choice = CHOICE_UNDER_WAY;
  else if (going && !claimed && !improves)
    wait_for_change(worker);
  pthread_mutex_unlock(&search->lock);
  if (claimed)
    return finish_cube(worker, cube);
  if (chooses)
    return choose_method(worker);
  return !deadline_passed(&search->deadline) && (!improves || improver_step(&worker->improver));
}

static void prove(Worker *worker) {
  stopwatch_switch(&worker->stopwatch, &worker->stopwatch.figures.proof_seconds);
  for (Cube cube = {0}; work(worker, &cube);) {
  }
  drop_prover(worker);
}

void *worker_main(void *argument) {
  Worker *worker = argument;
  Search *search = worker->search;
  worker->improver =
      (Improver){.search = search, .worker = worker->index, .stopwatch = &worker->stopwatch};
  /* The first worker sees to a good answer, while the others rule out the smallest sizes. */
  worker->credit = worker->index ? -HEAD_START_MICROSECONDS : 0;
  if (worker->index || improver_step(&worker->improver))
    prove(worker);
  improver_finish(&worker->improver);
  stopwatch_switch(&worker->stopwatch, NULL);
  pthread_mutex_lock(&search->lock);
  statistics_add(&search->statistics, &worker->stopwatch.figures);
  pthread_mutex_unlock(&search->lock);
  return NULL;
}
