/* A worker exhausts cubes of the ledger, and lends the thread to its improver at every tick. Both
 * sides count their work rather than time it, so that one thread always does the same. */
#include "search/run/worker.h"

#include <string.h>

enum { HEAD_START_MICROSECONDS = 50000 };
/* How long the improver keeps an equal share after its last success. */
enum { PATIENCE_MICROSECONDS = 10000000, HITTING_PATIENCE_MICROSECONDS = 1000000 };

/* The improver's work for every 16 of the proof's. With the lock held. */
static int improver_share(const Worker *worker) {
  const Search *search = worker->search;
  const Improver *improver = &worker->improver;
  const int gap = search->proof->findings.size - search->proof->ledger.size;
  if (search->hopeless)
    return 16 * 32;
  if (gap <= 0)
    return 0; /* the minimum is known, and its sets are being listed */
  /* Exhaustion has far to go before it could add to the bound that is cited. */
  if (!worker->hitter && proof_lower_bound(search->proof).hints >= search->proof->ledger.size + 3)
    return 16 * 8;
  const int patience = worker->hitter ? HITTING_PATIENCE_MICROSECONDS : PATIENCE_MICROSECONDS;
  if (improver_work(improver) < 2 * improver->work_at_best + patience)
    return 16;
  /* With a small gap, the sizes within reach will turn up any better answer anyway. */
  return gap > (worker->hitter ? 2 : 1) ? 8 : 1;
}

static bool tick(void *context, int microseconds, double share_done) {
  Worker *worker = context;
  Search *search = worker->search;
  if (deadline_passed(&search->deadline))
    return false;
  const double now = clock_seconds();
  pthread_mutex_lock(&search->lock);
  forecast_lend(&search->forecast, &worker->pace, worker->lent, search->worker_count);
  forecast_note_pace(&search->forecast, &worker->pace, share_done, now);
  const int share = search->proof->problem.exhaustive ? 0 : improver_share(worker);
  pthread_mutex_unlock(&search->lock);
  worker->credit += (int64_t)microseconds * share / 16;
  while (share && worker->credit > improver_work(&worker->improver))
    if (!improver_step(&worker->improver))
      return false;
  worker->lent = clock_seconds() - now;
  return true;
}

static bool offer(void *context, const uint8_t *puzzle) {
  return search_offer(((Worker *)context)->search, puzzle);
}

static bool offer_cells(void *context, const uint16_t *cells, int count) {
  const Problem *problem = &((Worker *)context)->search->proof->problem;
  uint8_t puzzle[MAX_CELLS];
  memcpy(puzzle, problem->board.cells, sizeof puzzle);
  for (int i = 0; i < count; i++)
    puzzle[cells[i]] = problem->solution[cells[i]];
  return offer(context, puzzle);
}

static GrowResult hit(Worker *worker, const Cube *cube) {
  const Order *order = &worker->search->proof->order;
  const int last = cube->second == NO_RANK ? cube->first : cube->second;
  const uint16_t picked[] = {order->cell_of[cube->first], order->cell_of[last]};
  const int picked_count = cube->second == NO_RANK ? 1 : 2;
  const HittingTask task = {picked, picked_count, order->cell_of + last + 1,
                            order->count - last - 1, cube->size - picked_count};
  const HittingResult result =
      hitter_run(worker->hitter, &task, &(HittingCallbacks){offer_cells, tick, worker});
  return result == HITTING_EXHAUSTED ? GROW_DONE
         : result == HITTING_STOPPED ? GROW_STOPPED
                                     : GROW_NO_MEMORY;
}

static bool may_prove(const Search *search) {
  return !search->nursery || nursery_can_grow(search->nursery, search->proof->ledger.size);
}

/* With the lock held. */
static bool claim(Worker *worker, Cube *cube) {
  Search *search = worker->search;
  Ledger *ledger = &search->proof->ledger;
  while (!atomic_load(&search->halt) && may_prove(search)) {
    if (ledger_claim(ledger, worker->index, cube))
      return true;
    if (!ledger_size_is_done(ledger))
      return false;
    search->proof->finished_size = ledger->size;
    ledger_start_size(ledger, ledger->size + 1);
    forecast_start_size(&search->forecast, search->proof, clock_seconds());
    search_review(search);
    pthread_cond_broadcast(&search->changed);
  }
  return false;
}

/* Does one cube or, when there is none to be had, something else. False when the run is ending. */
static bool work(Worker *worker, Cube *cube) {
  Search *search = worker->search;
  const bool exhaustive = search->proof->problem.exhaustive;
  pthread_mutex_lock(&search->lock);
  const bool claimed = claim(worker, cube);
  if (!claimed && exhaustive && !atomic_load(&search->halt))
    pthread_cond_wait(&search->changed, &search->lock);
  pthread_mutex_unlock(&search->lock);
  if (!claimed)
    return !atomic_load(&search->halt) && (exhaustive || improver_step(&worker->improver));

  const GrowResult result = worker->grower ? grower_run(worker->grower, cube) : hit(worker, cube);
  if (result == GROW_NO_MEMORY)
    search_fail(search, MINCLUE_NO_MEMORY, NULL);
  if (result == GROW_NO_MEMORY || result == GROW_STOPPED)
    return false;
  pthread_mutex_lock(&search->lock);
  forecast_end_cube(&search->forecast, &worker->pace);
  ledger_finish(&search->proof->ledger, worker->index, result == GROW_SIBLINGS_DONE);
  pthread_mutex_unlock(&search->lock);
  return true;
}

static bool equip(Worker *worker) {
  Search *search = worker->search;
  const Problem *problem = &search->proof->problem;
  Oracle *oracle = search->oracles[worker->index].prover;
  if (search->nursery)
    worker->grower =
        grower_new(search->nursery, oracle, (GrowCallbacks){offer, tick, NULL, worker});
  else
    worker->hitter =
        hitter_new(oracle, problem->board.cells, problem->solution,
                   search->memory / 4 * 3 / (size_t)search->worker_count, search->options->simd);
  if (!worker->grower && !worker->hitter)
    search_fail(search, MINCLUE_NO_MEMORY, NULL);
  return worker->grower || worker->hitter;
}

void *worker_main(void *argument) {
  Worker *worker = argument;
  Cube cube = {0};
  worker->improver = (Improver){.search = worker->search, .worker = worker->index};
  /* The first worker sees to a good answer, while the others rule out the smallest sizes. */
  worker->credit = worker->index ? -HEAD_START_MICROSECONDS : 0;
  if ((worker->index || improver_step(&worker->improver)) && equip(worker))
    while (work(worker, &cube)) {
    }
  grower_free(worker->grower);
  hitter_free(worker->hitter);
  improver_finish(&worker->improver);
  return NULL;
}
