#include "search/run/search.h"

#include <math.h>
#include <stdlib.h>

#include "search/checkpoint/checkpoint.h"
#include "search/run/worker.h"
#include "support/error.h"
#include "support/thread.h"

#define POLL_SECONDS 0.05
#define CHECKPOINT_SECONDS 5.0
/* Forecasts are rough, so a proof is given up only when it would overrun by this factor. */
#define HOPELESS_FACTOR 3.0
/* The answer has long stopped improving after this, or twice the time that it took to find. */
#define STALL_SECONDS 60.0

static bool order_for_hitting(Search *search) {
  Proof *proof = search->proof;
  const Problem *problem = &proof->problem;
  const int count = proof->order.count;
  uint16_t cells[MAX_CELLS];
  Literal literals[MAX_CELLS];
  for (int rank = 0; rank < count; rank++)
    cells[rank] = proof->order.cell_of[rank];
  Hitter *hitter = hitter_new(search->oracles[0].prover, problem->board.cells, problem->solution,
                              search->memory / 2, search->options->simd);
  const HittingResult result = hitter ? hitter_order(hitter, cells, count) : HITTING_NO_MEMORY;
  hitter_free(hitter);
  for (int rank = 0; rank < count; rank++)
    literals[rank] = literal_of(problem->rules.side, cells[rank], problem->solution[cells[rank]]);
  if (result == HITTING_EXHAUSTED)
    order_replace(&proof->order, problem, literals, count);
  return result != HITTING_NO_MEMORY;
}

/* Growing needs every smaller size ruled out first; hitting sets can start at the lower bound. */
static bool open_ledger(Search *search) {
  Proof *proof = search->proof;
  const Problem *problem = &proof->problem;
  order_init(&proof->order, problem);
  if (problem_is_hitting_set(problem) && !order_for_hitting(search))
    return false;
  proof->ledger.rank_count = proof->order.count;
  const int forced = forced_hint_count(problem);
  const int least = problem->mate_count > forced ? problem->mate_count : forced;
  proof->finished_size = least ? least - 1 : 0;
  const int cited = problem_is_hitting_set(problem) ? proof_lower_bound(proof).hints : 0;
  ledger_start_size(&proof->ledger,
                    cited > proof->finished_size ? cited : proof->finished_size + 1);
  return true;
}

/* The forecast, made infinite when the memory limit bars the way. With the lock held. */
static double seconds_to_next_bound(const Search *search, double now) {
  if (search->nursery && !nursery_can_grow(search->nursery, search->proof->ledger.size))
    return HUGE_VAL;
  return forecast_next_bound(&search->forecast, search->proof, now);
}

/* With the lock held. False when the run should end, and `ending` then says why. */
static bool should_go_on(Search *search, double now) {
  const minclue_options *options = search->options;
  const double needed = search->seconds_to_prove = seconds_to_next_bound(search, now);
  const bool overruns =
      isinf(needed) ||
      (now - search->start > 1 && needed > HOPELESS_FACTOR * (search->deadline.end - now) + 1);
  /* Work that goes into a checkpoint is not lost at the time limit. And a size of hitting sets
   * that has answers yields one long before it is finished. */
  const bool may_find = problem_is_hitting_set(&search->proof->problem) &&
                        shape_is_classic(search->proof->problem.rules.shape);
  search->hopeless = overruns && !options->checkpoint && !may_find;
  const double stalled = now - search->improved_at;
  const bool long_stalled =
      stalled > STALL_SECONDS && stalled > 2 * (search->improved_at - search->start);
  if (now >= search->deadline.end)
    search->ending = MINCLUE_OUT_OF_TIME;
  else if ((overruns && long_stalled && !options->time_limit_given) ||
           (isinf(needed) && options->exhaustive))
    search->ending = MINCLUE_HOPELESS;
  else
    return true;
  return false;
}

static minclue_progress progress_of(const Search *search, double now) {
  const Proof *proof = search->proof;
  return (minclue_progress){.lower_bound = proof_lower_bound(proof).hints,
                            .upper_bound = proof->findings.size,
                            .size = proof->ledger.size,
                            .share_done = forecast_share_done(proof),
                            .seconds = now - search->start,
                            .seconds_left = forecast_size(&search->forecast, proof, now)};
}

/* The calling thread's part. It holds the lock but for waits and the caller's callbacks. */
static void supervise(Search *search) {
  const minclue_options *options = search->options;
  double saved_at = clock_seconds();
  pthread_mutex_lock(&search->lock);
  while (!atomic_load(&search->halt)) {
    condition_wait(&search->changed, &search->lock, POLL_SECONDS);
    const double now = clock_seconds();
    if (atomic_load(&search->halt) || !should_go_on(search, now))
      break;
    if (options->checkpoint && now - saved_at >= CHECKPOINT_SECONDS) {
      saved_at = now;
      search->status = checkpoint_save(options->checkpoint, search->proof, &search->error);
      if (search->status)
        break;
    }
    const minclue_progress progress = progress_of(search, now);
    pthread_mutex_unlock(&search->lock);
    if (options->progress)
      options->progress(options->progress_context, &progress);
    const bool cancelled = deadline_cancelled(&search->deadline);
    pthread_mutex_lock(&search->lock);
    if (cancelled && !atomic_exchange(&search->halt, true))
      search->ending = MINCLUE_CANCELLED;
  }
  atomic_store(&search->halt, true);
  pthread_cond_broadcast(&search->changed);
  pthread_mutex_unlock(&search->lock);
}

static void run_workers(Search *search, Worker *workers) {
  int started = 0;
  for (; started < search->worker_count; started++) {
    Worker *worker = &workers[started];
    worker->search = search;
    worker->index = started;
    const int code = thread_start(&worker->thread, worker_main, worker);
    if (code) {
      minclue_error error;
      search_fail(search, FAIL_SYSTEM(&error, code, "start", "a thread"), &error);
      break;
    }
  }
  supervise(search);
  while (started--)
    pthread_join(workers[started].thread, NULL);
}

static minclue_status prepare_and_run(Search *search, minclue_error *error) {
  Proof *proof = search->proof;
  if (!proof->ledger.size && !open_ledger(search))
    return FAIL_MEMORY(error);
  forecast_start_size(&search->forecast, proof, clock_seconds());
  search_review(search);
  const bool hitting = problem_is_hitting_set(&proof->problem);
  if (!hitting)
    search->nursery = nursery_new(&proof->problem, &proof->order, search->memory / 4 * 3,
                                  search->worker_count, search->options->simd);
  Worker *workers = calloc((size_t)search->worker_count, sizeof *workers);
  if (workers && (hitting || search->nursery))
    run_workers(search, workers);
  else
    search->status = FAIL_MEMORY(&search->error);
  free(workers);
  nursery_free(search->nursery);
  if (search->status && error)
    *error = search->error;
  return search->status;
}

minclue_status search_run(Search *search, const minclue_catalog *catalog, minclue_error *error) {
  const int code = condition_init(&search->changed);
  if (code)
    return FAIL_SYSTEM(error, code, "start", "the search");
  search->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
  search->judge_lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
  search->deadline.halt = &search->halt;
  search->improved_at = search->start;
  fitting_init(&search->fitting, catalog);
  const minclue_status status = prepare_and_run(search, error);
  pthread_mutex_destroy(&search->lock);
  pthread_mutex_destroy(&search->judge_lock);
  pthread_cond_destroy(&search->changed);
  return status;
}
