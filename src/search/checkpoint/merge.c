/* Joining shards. The best set of any is the answer, but a size counts as ruled out only when every
 * shard has finished its part of it. */
#include <stdlib.h>
#include <string.h>

#include "oracle/sat/sat_oracle.h"
#include "search/answer.h"
#include "search/checkpoint/checkpoint.h"
#include "search/judge.h"
#include "support/error.h"

/* Only shards without any answer leave the judge real work. Their files do not say whether they
 * found no solution to be feasible, so that is looked into again. */
#define JUDGE_SECONDS 60.0
enum { PROPOSING_MICROSECONDS = 2000000 };

typedef struct {
  Proof *joint;
  Oracle *judge;
  int shard_count;
  int *finished_sizes; /* by shard; -1 for one not seen */
} Merger;

static minclue_status begin(Merger *merger, const Proof *first, minclue_error *error) {
  problem_copy(&merger->joint->problem, &first->problem);
  merger->joint->prover = first->prover;
  merger->shard_count = first->ledger.shard_count;
  merger->judge = sat_oracle_new(first->problem.rules);
  merger->finished_sizes = malloc((size_t)merger->shard_count * sizeof *merger->finished_sizes);
  if (!merger->judge || !merger->finished_sizes)
    return FAIL_MEMORY(error);
  for (int shard = 0; shard < merger->shard_count; shard++)
    merger->finished_sizes[shard] = -1;
  return MINCLUE_OK;
}

static minclue_status join(Merger *merger, const char *path, const Proof *stored,
                           minclue_error *error) {
  Proof *joint = merger->joint;
  if (!problem_equal(&joint->problem, &stored->problem))
    return FAIL(error, MINCLUE_BAD_INPUT,
                "%.130s: the checkpoint is for another board or other flags than the first", path);
  if (stored->ledger.shard_count != merger->shard_count)
    return FAIL(error, MINCLUE_BAD_INPUT, "%.130s: the checkpoint is one of %d shards, not of %d",
                path, stored->ledger.shard_count, merger->shard_count);
  if (stored->ledger.size) {
    if (!joint->order.count)
      joint->order = stored->order;
    if (memcmp(joint->order.literals, stored->order.literals,
               (size_t)joint->order.count * sizeof(Literal)) != 0)
      return FAIL(error, MINCLUE_BAD_INPUT,
                  "%.130s: the checkpoint divides the work in another order than the others", path);
  }
  int *finished = &merger->finished_sizes[stored->ledger.shard_index];
  if (stored->finished_size > *finished)
    *finished = stored->finished_size;
  joint->outside_census |= stored->outside_census;
  return checkpoint_adopt_sets(path, stored, joint, merger->judge, error);
}

static minclue_status take_file(Merger *merger, const char *path, minclue_error *error) {
  Proof *stored = proof_new();
  minclue_status status = stored ? checkpoint_load(path, stored, error) : FAIL_MEMORY(error);
  if (!status && !merger->shard_count)
    status = begin(merger, stored, error);
  if (!status)
    status = join(merger, path, stored, error);
  proof_free(stored);
  return status;
}

static bool name_missing(const Merger *merger, Answer *answer) {
  const Proof *joint = merger->joint;
  const bool done = proof_part_is_done(joint);
  const int needed = proof_best_size(joint) - !(joint->problem.all && joint->findings.count);
  answer->missing = calloc((size_t)merger->shard_count, sizeof *answer->missing);
  if (!answer->missing)
    return false;
  for (int shard = 0; shard < merger->shard_count; shard++)
    if (merger->finished_sizes[shard] < (done ? 0 : needed))
      answer->missing[answer->view.missing_count++] = shard + 1;
  answer->view.missing = answer->missing;
  answer->view.shard_count = merger->shard_count;
  answer->view.ending = done ? MINCLUE_FINISHED : MINCLUE_SHARDS_MISSING;
  return true;
}

static minclue_status conclude(const Merger *merger, minclue_answer **result,
                               minclue_error *error) {
  Proof *joint = merger->joint;
  int least = MAX_CELLS;
  for (int shard = 0; shard < merger->shard_count; shard++)
    if (merger->finished_sizes[shard] < least)
      least = merger->finished_sizes[shard];
  joint->finished_size = least < 0 ? 0 : least;

  const double start = clock_seconds();
  const Deadline deadline = {.end = start + JUDGE_SECONDS};
  merger->judge->deadline = &deadline;
  const minclue_status status = judge_board(joint, merger->judge, PROPOSING_MICROSECONDS, error);
  merger->judge->deadline = NULL;
  if (status && status != MINCLUE_STOPPED)
    return status;
  Answer *answer = answer_new(joint, 0);
  if (!answer)
    return FAIL_MEMORY(error);
  if (!name_missing(merger, answer)) {
    minclue_answer_free(&answer->view);
    return FAIL_MEMORY(error);
  }
  answer->view.seconds = clock_seconds() - start;
  *result = &answer->view;
  return MINCLUE_OK;
}

minclue_status minclue_merge(const char *const *paths, size_t count, minclue_answer **answer,
                             minclue_error *error) {
  *answer = NULL;
  if (!count)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "there is no checkpoint to merge");
  Merger merger = {.joint = proof_new()};
  minclue_status status = merger.joint ? MINCLUE_OK : FAIL_MEMORY(error);
  for (size_t i = 0; i < count && !status; i++)
    status = take_file(&merger, paths[i], error);
  if (!status)
    status = conclude(&merger, answer, error);
  proof_free(merger.joint);
  oracle_free(merger.judge);
  free(merger.finished_sizes);
  return status;
}
