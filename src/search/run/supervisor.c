#include "search/run/supervisor.h"

#include <math.h>

#include "search/checkpoint/checkpoint.h"
#include "support/thread.h"

#define CHECKPOINT_SECONDS 5.0
/* A shard's better answer is saved sooner, for its siblings to find. */
#define NEWS_SECONDS 0.5
/* Forecasts are rough, so a proof is given up only when it would overrun by this factor. */
#define HOPELESS_FACTOR 3.0
/* The answer has long stopped improving after this, or twice the time that it took to find. */
#define STALL_SECONDS 60.0

/* The forecast, made infinite when the memory limit bars the way. */
static double seconds_to_next_bound(const Search *search, double now) {
  if (search->choice != CHOICE_MADE)
    return -1;
  return search->short_of_memory ? HUGE_VAL
                                 : forecast_next_bound(&search->forecast, search->proof, now);
}

/* With the lock held. Halts the run when time is up, or waiting cannot help. */
static void weigh_prospects(Search *search, double now) {
  const minclue_options *options = search->options;
  const Proof *proof = search->proof;
  forecast_note_progress(&search->forecast, proof, now);
  search->short_of_memory = search->choice == CHOICE_MADE && !search_can_prove(search);
  const double needed = search->seconds_to_prove = seconds_to_next_bound(search, now);
  const bool overruns =
      isinf(needed) ||
      (now - search->start > 1 && needed > HOPELESS_FACTOR * (search->deadline.end - now) + 1);
  /* Work that goes into a checkpoint is not lost at the time limit. */
  search->hopeless =
      overruns && !options->checkpoint && !proof->prover->finds_answers_early(&proof->problem);
  const double stalled = now - search->improved_at;
  const bool long_stalled =
      stalled > STALL_SECONDS && stalled > 2 * (search->improved_at - search->start);
  const bool futile = (overruns && long_stalled && !options->time_limit_given) ||
                      (isinf(needed) && options->exhaustive);
  if (now >= search->deadline.end)
    search_halt(search, MINCLUE_OUT_OF_TIME);
  else if (futile && proof->findings.count) /* a first answer is always worth the wait */
    search_halt(search, MINCLUE_HOPELESS);
}

/* With the lock held. */
static void save_if_due(Supervisor *supervisor, double now) {
  Search *search = supervisor->search;
  const bool has_news =
      search->options->shard_count > 1 && search->improved_at > supervisor->saved_at;
  if (!search->checkpoint ||
      now - supervisor->saved_at < (has_news ? NEWS_SECONDS : CHECKPOINT_SECONDS))
    return;
  supervisor->saved_at = now;
  search->status = checkpoint_save(search->checkpoint, search->proof, &search->error);
  if (search->status)
    search_halt(search, MINCLUE_CANCELLED);
}

static minclue_progress progress_of(const Search *search, double now) {
  const Proof *proof = search->proof;
  return (minclue_progress){.lower_bound = proof_lower_bound(proof).hints,
                            .upper_bound = proof->findings.count ? proof->findings.size : -1,
                            .size = proof->ledger.size,
                            .share_done = proof->prover->share_done(&proof->ledger),
                            .seconds = now - search->start,
                            .seconds_left = forecast_size(&search->forecast, proof, now)};
}

static bool halt_if_cancelled(Supervisor *supervisor) {
  Search *search = supervisor->search;
  if (!deadline_cancelled(&supervisor->caller))
    return false;
  pthread_mutex_lock(&search->lock);
  search_halt(search, MINCLUE_CANCELLED);
  pthread_mutex_unlock(&search->lock);
  return true;
}

Supervisor supervisor_start(Search *search) {
  const double now = clock_seconds();
  return (Supervisor){search, search->deadline, now, now};
}

void supervisor_act(Supervisor *supervisor) {
  Search *search = supervisor->search;
  const minclue_options *options = search->options;
  pthread_mutex_lock(&search->lock);
  const double now = clock_seconds();
  if (!atomic_load(&search->halt))
    weigh_prospects(search, now);
  if (!atomic_load(&search->halt))
    save_if_due(supervisor, now);
  const bool reports = options->progress && !atomic_load(&search->halt);
  const minclue_progress progress = reports ? progress_of(search, now) : (minclue_progress){0};
  pthread_mutex_unlock(&search->lock);
  if (reports)
    options->progress(options->progress_context, &progress);
  supervisor->polled_at = clock_seconds();
}

bool supervisor_poll(void *context) {
  Supervisor *supervisor = context;
  if (clock_seconds() - supervisor->polled_at >= POLL_SECONDS)
    supervisor_act(supervisor);
  return halt_if_cancelled(supervisor);
}

void supervisor_wait(Supervisor *supervisor) {
  Search *search = supervisor->search;
  while (!atomic_load(&search->halt)) {
    pthread_mutex_lock(&search->lock);
    if (!atomic_load(&search->halt))
      condition_wait(&search->changed, &search->lock, POLL_SECONDS);
    pthread_mutex_unlock(&search->lock);
    supervisor_act(supervisor);
    halt_if_cancelled(supervisor);
  }
}
