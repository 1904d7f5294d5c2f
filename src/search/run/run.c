#include "search/run/run.h"

#include <assert.h>
#include <stdlib.h>

#include "prove/gaps.h"
#include "search/run/siblings.h"
#include "search/run/supervisor.h"
#include "search/run/worker.h"
#include "support/error.h"
#include "support/thread.h"

static bool open_ledger(Proof *proof, const ProverSetup *setup, Oracle *oracle) {
  const Problem *problem = &proof->problem;
  if (!proof->prover->plan(setup, oracle))
    return false;
  const int forced = gaps_hints_needed(problem->rules, problem->board.cells);
  const int least = problem->mate_count > forced ? problem->mate_count : forced;
  if (proof->finished_size < least - 1)
    proof->finished_size = least - 1;
  proof_start_work(proof);
  return true;
}

static void work_alone(Search *search, Worker *worker) {
  Supervisor supervisor = supervisor_start(search);
  const Deadline *const grace = search->judge->deadline;
  Deadline supervised_grace = *grace;
  search->deadline.cancel = supervised_grace.cancel = supervisor_poll;
  search->deadline.cancel_context = supervised_grace.cancel_context = &supervisor;
  search->judge->deadline = &supervised_grace;
  worker_main(worker);
  /* The worker may have been the first to see that time is up. */
  supervisor_act(&supervisor);
  assert(atomic_load(&search->halt));
  search->judge->deadline = grace;
  search->deadline = supervisor.caller;
}

static void work_in_threads(Search *search, Worker *workers) {
  int started = 0;
  for (; started < search->worker_count; started++) {
    const int code = thread_start(&workers[started].thread, worker_main, &workers[started]);
    if (code) {
      minclue_error error;
      search_fail(search, FAIL_SYSTEM(&error, code, "start", "a thread"), &error);
      break;
    }
  }
  Supervisor supervisor = supervisor_start(search);
  supervisor_wait(&supervisor);
  while (started--)
    pthread_join(workers[started].thread, NULL);
}

static bool run_workers(Search *search) {
  Worker *workers = calloc((size_t)search->worker_count, sizeof *workers);
  if (!workers)
    return false;
  for (int index = 0; index < search->worker_count; index++) {
    workers[index].search = search;
    workers[index].index = index;
  }
  (search->worker_count == 1 ? work_alone : work_in_threads)(search, workers);
  free(workers);
  return true;
}

static minclue_status prepare_and_run(Search *search, minclue_error *error) {
  Proof *proof = search->proof;
  /* The last quarter of the memory is for local search and the sets that are found. */
  search->setup = (ProverSetup){&proof->problem,      &proof->order,         search->memory / 4 * 3,
                                search->worker_count, search->options->simd, &proof->division};
  if (!proof->ledger.size && !open_ledger(proof, &search->setup, search->oracles[0].proving))
    return FAIL_MEMORY(error);
  siblings_consult(search, &(Stopwatch){0}); /* before any size is begun in vain */
  search_start_size(search);
  /* The workers may go over to a prover by solutions, which needs nothing but the setup. */
  const Prover *first = proof->prover;
  void *shared = search->shared = prover_shared_new(first, &search->setup);
  if (!shared || !run_workers(search))
    search->status = FAIL_MEMORY(&search->error);
  siblings_finish(search);
  prover_shared_free(first, shared);
  search->shared = NULL;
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
