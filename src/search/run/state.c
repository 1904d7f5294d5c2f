#include "search/run/state.h"

#include "support/error.h"

void search_halt(Search *search, minclue_ending ending) {
  if (!atomic_exchange(&search->halt, true))
    search->ending = ending;
  pthread_cond_broadcast(&search->changed);
}

void search_fail(Search *search, minclue_status status, const minclue_error *error) {
  pthread_mutex_lock(&search->lock);
  if (!search->status) {
    search->status = status;
    if (error)
      search->error = *error;
    else
      error_describe(&search->error, 0, 0, "%s", minclue_status_name(status));
  }
  search_halt(search, MINCLUE_CANCELLED);
  pthread_mutex_unlock(&search->lock);
}

/* Each set is held as literals, in a hash table and, at the end, as clues. */
static bool listing_must_end(const Search *search) {
  const Proof *proof = search->proof;
  const Findings *findings = &proof->findings;
  const size_t set_bytes = (size_t)findings->size * 16 + 16;
  const uint64_t limit = proof->ledger.shard_count == 1 ? search->options->limit : 0;
  return findings->count > search->memory / 8 / set_bytes ||
         (limit && findings->count >= limit && proof_lower_bound(proof).hints == findings->size);
}

bool search_can_prove(const Search *search) {
  return prover_fits_in_memory(search->proof->prover, search->shared, search->proof->ledger.size);
}

void search_review(Search *search) {
  if (proof_part_is_done(search->proof))
    search_halt(search, MINCLUE_FINISHED);
  else if (search->proof->problem.all && listing_must_end(search))
    search_halt(search, MINCLUE_LIMIT_REACHED);
}

Choice search_choice(const Search *search) {
  const Proof *proof = search->proof;
  return (Choice){&proof->problem, proof->method, proof->ledger.size, search->options->simd,
                  &search->deadline};
}

void search_start_size(Search *search) {
  const Proof *proof = search->proof;
  const Choice choice = search_choice(search);
  /* A shard that has begun a size keeps to the method that the others were left with. */
  const bool is_bound = proof->ledger.shard_count > 1 && proof->method == MINCLUE_METHOD_AUTO &&
                        proof->prover->share_done(&proof->ledger) > 0;
  const bool is_due = !proof->first_by_solutions && !is_bound && choice_is_open(&choice);
  search->choice = is_due ? CHOICE_DUE : CHOICE_MADE;
  forecast_start_size(&search->forecast, proof, clock_seconds());
  search_review(search);
  pthread_cond_broadcast(&search->changed);
}

void search_report_impossible(Search *search) {
  pthread_mutex_lock(&search->lock);
  const bool refuted = search->proof->findings.count;
  search->proof->impossible = !refuted;
  search_review(search);
  pthread_mutex_unlock(&search->lock);
  minclue_error error;
  if (refuted)
    search_fail(
        search,
        FAIL(&error, MINCLUE_INTERNAL_ERROR, "there is an answer, yet no feasible solution"),
        &error);
}

/* With the lock held. */
static bool is_wanted(const Proof *proof, const Literal *set, int size) {
  /* Sets of a size that is not yet known to be the minimum would mostly be confirmed in vain. */
  const bool listing =
      proof->problem.all && (size <= proof->ledger.size || size <= proof_lower_bound(proof).hints);
  return findings_want(&proof->findings, set, size, listing);
}

static bool is_news(Search *search, const Literal *set, int size) {
  pthread_mutex_lock(&search->lock);
  const bool news = is_wanted(search->proof, set, size);
  pthread_mutex_unlock(&search->lock);
  return news;
}

/* With the lock held. */
static minclue_status add_set(Search *search, const Literal *set, int size, const uint8_t *solution,
                              minclue_error *error) {
  Findings *findings = &search->proof->findings;
  const int bound = proof_lower_bound(search->proof).hints;
  if (size < bound)
    return FAIL(error, MINCLUE_INTERNAL_ERROR,
                "%d hints are enough, so the lower bound of %d is false%s", size, bound,
                search->options->checkpoint ? "; the checkpoint may have been edited" : "");
  if (size < proof_best_size(search->proof))
    search->improved_at = clock_seconds();
  if (!findings_add(findings, set, size, solution))
    return FAIL_MEMORY(error);
  search_review(search);
  return MINCLUE_OK;
}

/* Another worker may have been quicker, with this set or a smaller one. */
bool search_keep(Search *search, const Literal *set, int size, const uint8_t *solution) {
  minclue_error error;
  pthread_mutex_lock(&search->lock);
  const minclue_status status = is_wanted(search->proof, set, size)
                                    ? add_set(search, set, size, solution, &error)
                                    : MINCLUE_OK;
  pthread_mutex_unlock(&search->lock);
  if (status)
    search_fail(search, status, &error);
  return !status;
}

static bool confirm_and_keep(Search *search, Deputy *deputy, const uint8_t *puzzle,
                             const Literal *set, int size) {
  const Problem *problem = &search->proof->problem;
  Oracle *solver = deputy ? deputy->solver : search->judge;
  minclue_error error;
  if (deputy)
    solver->deadline = search->judge->deadline;
  const minclue_status status = deputy ? judge_by_deputy(problem, deputy, puzzle, &error)
                                       : judge_answer(problem, solver, puzzle, &error);
  if (status && status != MINCLUE_STOPPED)
    search_fail(search, status, &error);
  return !status && search_keep(search, set, size, solver->solutions[0]);
}

bool search_offer(Search *search, int worker, Stopwatch *stopwatch, const uint8_t *puzzle) {
  const Problem *problem = &search->proof->problem;
  Literal set[MAX_CELLS];
  const int size = hints_from_puzzle(problem, puzzle, set);
  if (!is_news(search, set, size))
    return !deadline_passed(&search->deadline);

  Deputy *deputy = search->deputies ? &search->deputies[worker] : NULL;
  double *const account = stopwatch_switch(stopwatch, &stopwatch->figures.judge_seconds);
  if (!deputy)
    pthread_mutex_lock(&search->judge_lock);
  const bool going =
      !atomic_load(&search->halt) &&
      (!is_news(search, set, size) || confirm_and_keep(search, deputy, puzzle, set, size));
  if (!deputy)
    pthread_mutex_unlock(&search->judge_lock);
  stopwatch_switch(stopwatch, account);
  return going && !deadline_passed(&search->deadline);
}
