/* Going on from a checkpoint. */
#include <errno.h>
#include <unistd.h>

#include "search/checkpoint/checkpoint.h"
#include "search/judge.h"
#include "support/error.h"

minclue_status checkpoint_adopt_sets(const char *path, const Proof *stored, Proof *proof,
                                     Oracle *judge, minclue_error *error) {
  const Deadline *deadline = judge->deadline;
  minclue_status status = MINCLUE_OK;
  for (size_t i = 0; i < stored->findings.count && !status; i++) {
    uint8_t puzzle[MAX_CELLS];
    puzzle_from_hints(&proof->problem, findings_set(&stored->findings, i), stored->findings.size,
                      puzzle);
    /* The first set is confirmed whatever the time, so that there is always an answer. */
    judge->deadline = proof->findings.count ? deadline : NULL;
    status = deadline_passed(judge->deadline) ? MINCLUE_STOPPED
                                              : judge_and_keep(proof, judge, puzzle, error);
  }
  judge->deadline = deadline;
  if (status == MINCLUE_INTERNAL_ERROR)
    return FAIL(error, MINCLUE_BAD_INPUT, "%.130s: damaged checkpoint: a hint set is no answer",
                path);
  return status;
}

int checkpoint_finished_size(const Proof *stored, minclue_status adopted) {
  const int below_sets = proof_best_size(stored) - 1;
  return adopted && stored->finished_size > below_sets ? below_sets : stored->finished_size;
}

static bool may_go_on(const Proof *stored, minclue_method method) {
  if (method == MINCLUE_METHOD_AUTO || (!stored->ledger.size && !stored->finished_size))
    return true;
  return stored->first_by_solutions
             ? method == MINCLUE_METHOD_SOLUTIONS
             : stored->prover == prover_for_first_sizes(&stored->problem, method);
}

static void take_work(const Proof *stored, Proof *proof) {
  if (!stored->ledger.size)
    return;
  /* Shards must go on alike. Any search must still name the prover that made its order. */
  const bool keeps_method =
      stored->ledger.shard_count > 1 ||
      prover_for_first_sizes(&proof->problem, stored->method) != proof->prover;
  if (proof->method == MINCLUE_METHOD_AUTO && keeps_method)
    proof->method = stored->method;
  proof->prover = stored->prover;
  proof->order = stored->order;
  proof->first_by_solutions = stored->first_by_solutions;
  proof->division = stored->division;
  proof->ledger = stored->ledger;
}

static minclue_status take_over(const char *path, const Proof *stored, Proof *proof, Oracle *judge,
                                minclue_error *error) {
  const Ledger *ledger = &stored->ledger;
  if (!problem_equal(&stored->problem, &proof->problem))
    return FAIL(error, MINCLUE_BAD_INPUT,
                "%.130s: the checkpoint is for another board or other flags", path);
  if (ledger->shard_index != proof->ledger.shard_index ||
      ledger->shard_count != proof->ledger.shard_count)
    return FAIL(error, MINCLUE_BAD_INPUT, "%.130s: the checkpoint is for shard %d/%d", path,
                ledger->shard_index + 1, ledger->shard_count);
  const bool goes_on = may_go_on(stored, proof->method);
  if (!goes_on && ledger->shard_count > 1)
    return FAIL(error, MINCLUE_BAD_INPUT, "%.130s: the shard was begun with another --method",
                path);
  proof->outside_census = stored->outside_census;
  proof->impossible = stored->impossible;
  /* A whole search can drop what one method has done of a size, and keep the sizes before. */
  if (goes_on)
    take_work(stored, proof);
  const minclue_status status = checkpoint_adopt_sets(path, stored, proof, judge, error);
  proof->finished_size = checkpoint_finished_size(stored, status);
  return status;
}

minclue_status checkpoint_resume(const char *path, Proof *proof, Oracle *judge,
                                 minclue_error *error) {
  if (access(path, F_OK) && errno == ENOENT)
    return MINCLUE_OK;
  Proof *stored = proof_new();
  minclue_status status =
      stored ? checkpoint_load(path, stored, judge->deadline, error) : FAIL_MEMORY(error);
  if (!status)
    status = take_over(path, stored, proof, judge, error);
  proof_free(stored);
  return status;
}
