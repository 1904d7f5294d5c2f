/* Joining shards. The best set of any is the answer, but a size counts as ruled out only when every
 * shard has finished its part of it, and all by the same method. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/sat/sat_oracle.h"
#include "search/answer.h"
#include "search/checkpoint/checkpoint.h"
#include "search/judge.h"
#include "support/error.h"

/* Only shards without any answer leave the judge real work. A file of version 1 does not say that
 * no solution is feasible, so that is looked into again. */
#define JUDGE_SECONDS 60.0
enum { PROPOSING_MICROSECONDS = 2000000 };

enum { NEVER = MAX_CELLS + 2 };

typedef struct {
  int finished_size;      /* -1 for a shard not seen */
  int first_by_solutions; /* or NEVER */
} Shard;

typedef struct {
  Proof *joint;
  Oracle *judge;
  int shard_count;
  Shard *shards;
  double start;
  Deadline deadline;
  bool stopped;
} Merger;

static minclue_status begin(Merger *merger, const Proof *first, minclue_error *error) {
  problem_copy(&merger->joint->problem, &first->problem);
  merger->shard_count = first->ledger.shard_count;
  merger->judge = sat_oracle_new(first->problem.rules);
  merger->shards = calloc((size_t)merger->shard_count, sizeof *merger->shards);
  if (!merger->judge || !merger->shards)
    return FAIL_MEMORY(error);
  merger->judge->deadline = &merger->deadline;
  for (int shard = 0; shard < merger->shard_count; shard++)
    merger->shards[shard] = (Shard){-1, NEVER};
  return MINCLUE_OK;
}

/* The joint proof takes the order, and the division, of the first shard that has one. */
static bool divides_alike(Proof *joint, const Proof *stored) {
  const Prover *first = prover_for_first_sizes(&stored->problem, stored->method);
  if (!joint->prover) {
    joint->prover = first;
    joint->order = stored->order;
  }
  if (!joint->division.cube_count)
    joint->division = stored->division;
  return first == joint->prover &&
         !memcmp(joint->order.literals, stored->order.literals,
                 (size_t)joint->order.count * sizeof(Literal)) &&
         (!stored->first_by_solutions || division_equal(&joint->division, &stored->division));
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
  if (stored->ledger.size && !divides_alike(joint, stored))
    return FAIL(error, MINCLUE_BAD_INPUT,
                "%.130s: the checkpoint divides the work in another order than the others", path);
  const minclue_status status = checkpoint_adopt_sets(path, stored, joint, merger->judge, error);
  const int finished_size = checkpoint_finished_size(stored, status);
  Shard *shard = &merger->shards[stored->ledger.shard_index];
  if (finished_size > shard->finished_size)
    *shard =
        (Shard){finished_size, stored->first_by_solutions ? stored->first_by_solutions : NEVER};
  joint->outside_census |= stored->outside_census;
  joint->impossible |= stored->impossible;
  return status;
}

static minclue_status take_file(Merger *merger, const char *path, minclue_error *error) {
  Proof *stored = proof_new();
  minclue_status status =
      stored ? checkpoint_load(path, stored, &merger->deadline, error) : FAIL_MEMORY(error);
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
    if (merger->shards[shard].finished_size < (done ? 0 : needed))
      answer->missing[answer->view.missing_count++] = shard + 1;
  answer->view.missing = answer->missing;
  answer->view.ending = done ? MINCLUE_FINISHED : MINCLUE_SHARDS_MISSING;
  return true;
}

/* The largest size that is ruled out. A size finished by solutions rules out the smaller ones too,
 * however the shards did those. Where a mix of methods has wasted some, `odd` is a shard that went
 * over to solutions before another; else it is NULL. */
static int joint_finished_size(const Merger *merger, const Shard **odd) {
  const Shard *earliest = merger->shards;
  int least = MAX_CELLS, latest = 0;
  for (const Shard *shard = merger->shards; shard < merger->shards + merger->shard_count; shard++) {
    least = shard->finished_size < least ? shard->finished_size : least;
    earliest = shard->first_by_solutions < earliest->first_by_solutions ? shard : earliest;
    latest = shard->first_by_solutions > latest ? shard->first_by_solutions : latest;
  }
  *odd = earliest->first_by_solutions <= least && least < latest ? earliest : NULL;
  return *odd ? earliest->first_by_solutions - 1 : least < 0 ? 0 : least;
}

static minclue_status conclude(const Merger *merger, minclue_answer **result,
                               minclue_error *error) {
  Proof *joint = merger->joint;
  if (joint->impossible && joint->findings.count)
    return FAIL(error, MINCLUE_BAD_INPUT,
                "one shard has an answer, and another says there is none");
  const Shard *odd;
  joint->finished_size = joint_finished_size(merger, &odd);

  const double now = clock_seconds();
  const Deadline *given = &merger->deadline;
  /* Without a verdict there would be no bound at all, so the judge has a moment in any case. */
  Deadline deadline = merger->stopped ? (Deadline){0} : *given;
  deadline.end = fmin(fmax(deadline.end, now) + JUDGE_GRACE_SECONDS, now + JUDGE_SECONDS);
  merger->judge->deadline = &deadline;
  const minclue_status status =
      judge_board(joint, merger->judge, NULL, PROPOSING_MICROSECONDS, error);
  merger->judge->deadline = NULL;
  if (status && status != MINCLUE_STOPPED)
    return status;
  const bool stopped =
      !proof_part_is_done(joint) && (merger->stopped || (status && deadline_passed(given)));
  if (odd && !stopped && !proof_part_is_done(joint))
    return FAIL(error, MINCLUE_BAD_INPUT,
                "shard %d did size %d by solutions and another did it by hints, as release 1.0 "
                "does. Parts by different methods do not add up: run shard %d again into a new "
                "checkpoint, with --method hints",
                (int)(odd - merger->shards) + 1, odd->first_by_solutions,
                (int)(odd - merger->shards) + 1);
  Answer *answer = answer_new(joint, 0);
  if (!answer)
    return FAIL_MEMORY(error);
  answer->view.shard_count = merger->shard_count;
  /* A shard that there was no time for is not missing. */
  if (stopped)
    answer->view.ending = deadline_ending(given);
  else if (!merger->stopped && !name_missing(merger, answer)) {
    minclue_answer_free(&answer->view);
    return FAIL_MEMORY(error);
  }
  answer->view.seconds = clock_seconds() - merger->start;
  *result = &answer->view;
  return MINCLUE_OK;
}

static minclue_status merge(const char *const *paths, size_t count, Deadline deadline,
                            minclue_answer **answer, minclue_error *error) {
  *answer = NULL;
  if (!count)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "there is no checkpoint to merge");
  Merger merger = {.joint = proof_new(), .start = clock_seconds(), .deadline = deadline};
  minclue_status status = merger.joint ? MINCLUE_OK : FAIL_MEMORY(error);
  for (size_t i = 0; i < count && !status; i++)
    status =
        i && deadline_passed(&deadline) ? MINCLUE_STOPPED : take_file(&merger, paths[i], error);
  merger.stopped = status == MINCLUE_STOPPED && merger.shard_count;
  if (!status || merger.stopped)
    status = conclude(&merger, answer, error);
  proof_free(merger.joint);
  oracle_free(merger.judge);
  free(merger.shards);
  return status;
}

minclue_status minclue_merge(const char *const *paths, size_t count, minclue_answer **answer,
                             minclue_error *error) {
  return merge(paths, count, (Deadline){.end = HUGE_VAL}, answer, error);
}

minclue_status minclue_merge_timed(const char *const *paths, size_t count,
                                   const minclue_options *options, minclue_answer **answer,
                                   minclue_error *error) {
  return merge(paths, count, deadline_start(options), answer, error);
}
