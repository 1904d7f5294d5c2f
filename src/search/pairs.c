/* The search itself forgets twins, prunes without them and may be resumed, so the evidence comes
 * from a second pass over the smaller sizes that does none of those things. */
#include "search/pairs.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "support/error.h"

enum {
  /* A certificate has a clause for each pair, cell and hint but one. No solver could use more. */
  MOST_CLAUSES = 40000000,
  /* Past this, the pairs would take far longer to collect than the theorem took to apply. */
  MOST_HINTS_BESIDE_THEOREM = 4
};

typedef struct {
  Answer *answer;
  const Problem *problem;
  Oracle *oracle;
  minclue_simd simd;
  size_t grid_bytes, capacity, memory;
  minclue_status status;
} Collector;

static bool record_pair(void *context, const uint8_t *first, const uint8_t *second) {
  Collector *collector = context;
  Answer *answer = collector->answer;
  const size_t used = answer->view.pair_count * 2 * collector->grid_bytes;
  if (used > collector->memory / 2 ||
      used / 2 * (size_t)(answer->view.hint_count - 1) > MOST_CLAUSES)
    return false;
  if (!ARRAY_RESERVE(answer->pairs, collector->capacity, used + 2 * collector->grid_bytes)) {
    collector->status = MINCLUE_NO_MEMORY;
    return false;
  }
  memcpy(answer->pairs + used, first, collector->grid_bytes);
  memcpy(answer->pairs + used + collector->grid_bytes, second, collector->grid_bytes);
  answer->view.pair_count++;
  return true;
}

static bool refute_the_bound(void *context, const uint8_t *puzzle) {
  (void)puzzle;
  ((Collector *)context)->status = MINCLUE_INTERNAL_ERROR;
  return false;
}

static bool has_time(void *context, int microseconds, double share_done) {
  (void)microseconds;
  (void)share_done;
  return !deadline_passed(((const Collector *)context)->oracle->deadline);
}

static CubeResult exhaust(const Prover *prover, void *thread, Ledger *ledger, int size) {
  ledger_start_size(ledger, size);
  for (Cube cube = {0}; ledger_claim(ledger, 0, &cube);) {
    const CubeResult result = prover->run(thread, &cube);
    if (result == CUBE_STOPPED || result == CUBE_NO_MEMORY)
      return result;
    ledger_finish(ledger, 0, result == CUBE_SIBLINGS_DONE);
  }
  return CUBE_DONE;
}

static CubeResult exhaust_smaller_sizes(Collector *collector, const Prover *prover) {
  Proof *scratch = proof_new();
  if (!scratch)
    return CUBE_NO_MEMORY;
  const Division whole = {.cube_count = 1};
  const ProverSetup setup = {collector->problem, &scratch->order, collector->memory, 1,
                             collector->simd,    &whole};
  const ProverCallbacks callbacks = {refute_the_bound, has_time, record_pair, collector};
  const bool planned = !prover->plan || prover->plan(&setup, collector->oracle);
  void *shared = planned ? prover_shared_new(prover, &setup) : NULL;
  void *thread = shared ? prover->thread_new(shared, collector->oracle, callbacks) : NULL;
  scratch->ledger.numbered = !prover->plan;
  scratch->ledger.rank_count = prover->plan ? scratch->order.count : whole.cube_count;
  CubeResult result = thread ? CUBE_DONE : CUBE_NO_MEMORY;
  const int last = collector->answer->view.hint_count - 1;
  for (int size = prover->skips_sizes ? last : 1; !result && size <= last; size++)
    result = prover_fits_in_memory(prover, shared, size)
                 ? exhaust(prover, thread, &scratch->ledger, size)
                 : CUBE_STOPPED;
  collector->answer->statistics.nodes += thread ? prover->node_count(thread) : 0;
  prover->thread_free(thread);
  prover_shared_free(prover, shared);
  proof_free(scratch);
  return result;
}

static CubeResult collect_with(Collector *collector, const Prover *prover) {
  Oracle *oracle = collector->oracle;
  collector->answer->view.pair_count = 0;
  if (prover == prover_for_solutions())
    return exhaust_smaller_sizes(collector, prover);
  oracle_load(oracle, collector->problem->board.cells);
  const Probe root = oracle_probe(oracle, &(Question){0});
  if (root == PROBE_NO_MEMORY)
    return CUBE_NO_MEMORY;
  if (root != PROBE_TWO || !record_pair(collector, oracle->solutions[0], oracle->solutions[1]))
    return CUBE_STOPPED;
  return exhaust_smaller_sizes(collector, prover);
}

/* By hints one pair serves many solutions, which makes for a far smaller certificate. But with many
 * hints, only one that comes solution by solution can be verified in reasonable time. */
static CubeResult collect(Collector *collector, const Proof *proof) {
  enum { MANY_HINTS = 6, BEARABLE_SECONDS = 600 };
  const int hint_count = collector->answer->view.hint_count;
  if (!hint_count)
    return CUBE_DONE;
  const Prover *by_hints = prover_for_first_sizes(collector->problem, MINCLUE_METHOD_HINTS);
  if (!proof->first_by_solutions || hint_count < MANY_HINTS)
    return collect_with(collector, by_hints);
  const CubeResult result = collect_with(collector, prover_for_solutions());
  const bool tries_again = result == CUBE_STOPPED && !collector->status &&
                           choice_seconds_by_hints(collector->problem, collector->oracle,
                                                   hint_count - 1) < BEARABLE_SECONDS;
  return tries_again ? collect_with(collector, by_hints) : result;
}

minclue_status pairs_collect(Answer *answer, const Proof *proof, Oracle *oracle, size_t memory,
                             minclue_simd simd, minclue_error *error) {
  minclue_answer *view = &answer->view;
  if (!view->proven || problem_is_narrowed(&proof->problem) ||
      (view->basis != MINCLUE_BASIS_SEARCH && view->hint_count > MOST_HINTS_BESIDE_THEOREM))
    return MINCLUE_OK;
  Collector collector = {.answer = answer,
                         .problem = &proof->problem,
                         .oracle = oracle,
                         .simd = simd,
                         .grid_bytes = (size_t)proof->problem.rules->cell_count,
                         .memory = memory / 2};
  const CubeResult result = collect(&collector, proof);
  if (result != CUBE_DONE)
    view->pair_count = 0;
  if (result == CUBE_NO_MEMORY || collector.status == MINCLUE_NO_MEMORY)
    return FAIL_MEMORY(error);
  if (collector.status)
    return FAIL(error, collector.status, "a second pass found fewer hints than the proven minimum");
  view->has_pairs = result == CUBE_DONE;
  if (view->has_pairs) {
    view->pairs = answer->pairs;
    view->basis = MINCLUE_BASIS_SEARCH;
  }
  return MINCLUE_OK;
}
