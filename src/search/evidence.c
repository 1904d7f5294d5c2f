/* The search itself forgets twins, prunes without them and may be resumed, so the evidence comes
 * from a second pass over the smaller sizes that does none of those things. */
#include "search/evidence.h"

#include <stdlib.h>
#include <string.h>

#include "prove/by_hints/grower.h"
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
  const Deadline *deadline;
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
  return !deadline_passed(((const Collector *)context)->deadline);
}

static GrowResult exhaust(Grower *grower, Ledger *ledger, int size) {
  ledger_start_size(ledger, size);
  for (Cube cube = {0}; ledger_claim(ledger, 0, &cube);) {
    const GrowResult result = grower_run(grower, &cube);
    if (result == GROW_STOPPED || result == GROW_NO_MEMORY)
      return result;
    ledger_finish(ledger, 0, result == GROW_SIBLINGS_DONE);
  }
  return GROW_DONE;
}

static GrowResult exhaust_smaller_sizes(Collector *collector, const Problem *problem,
                                        Oracle *oracle, minclue_simd simd) {
  Proof *scratch = proof_new();
  if (!scratch)
    return GROW_NO_MEMORY;
  order_init(&scratch->order, problem);
  scratch->ledger.rank_count = scratch->order.count;
  Nursery *nursery = nursery_new(problem, &scratch->order, collector->memory, 1, simd);
  const GrowCallbacks callbacks = {refute_the_bound, has_time, record_pair, collector};
  Grower *grower = nursery ? grower_new(nursery, oracle, callbacks) : NULL;
  GrowResult result = grower ? GROW_DONE : GROW_NO_MEMORY;
  for (int size = 1; !result && size < collector->answer->view.hint_count; size++)
    result =
        nursery_can_grow(nursery, size) ? exhaust(grower, &scratch->ledger, size) : GROW_STOPPED;
  grower_free(grower);
  nursery_free(nursery);
  proof_free(scratch);
  return result;
}

static GrowResult collect(Collector *collector, const Problem *problem, Oracle *oracle,
                          minclue_simd simd) {
  if (!collector->answer->view.hint_count)
    return GROW_DONE;
  oracle_load(oracle, problem->board.cells);
  const Probe root = oracle_probe(oracle, &(Question){0});
  if (root == PROBE_NO_MEMORY)
    return GROW_NO_MEMORY;
  if (root != PROBE_TWO || !record_pair(collector, oracle->solutions[0], oracle->solutions[1]))
    return GROW_STOPPED;
  return exhaust_smaller_sizes(collector, problem, oracle, simd);
}

minclue_status evidence_collect(Answer *answer, const Problem *problem, Oracle *oracle,
                                size_t memory, minclue_simd simd, minclue_error *error) {
  minclue_answer *view = &answer->view;
  if (!view->proven || problem_is_narrowed(problem) ||
      (view->basis != MINCLUE_BASIS_SEARCH && view->hint_count > MOST_HINTS_BESIDE_THEOREM))
    return MINCLUE_OK;
  Collector collector = {.answer = answer,
                         .deadline = oracle->deadline,
                         .grid_bytes = (size_t)problem->rules.cell_count,
                         .memory = memory / 2};
  const GrowResult result = collect(&collector, problem, oracle, simd);
  if (result == GROW_NO_MEMORY || collector.status == MINCLUE_NO_MEMORY)
    return FAIL_MEMORY(error);
  if (collector.status)
    return FAIL(error, collector.status, "a second pass found fewer hints than the proven minimum");
  view->has_pairs = result == GROW_DONE;
  if (view->has_pairs) {
    view->pairs = answer->pairs;
    view->basis = MINCLUE_BASIS_SEARCH;
  } else {
    view->pair_count = 0;
  }
  return MINCLUE_OK;
}
