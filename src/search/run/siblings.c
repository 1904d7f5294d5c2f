/* Shards talk only through their checkpoints, so they need no further file and no lock. Each saves
 * what it has learnt, which passes it on, so in a crowded folder none has to read all the files.
 *
 * A sibling's answer is confirmed like any other, and nothing is taken from its ledger. */
#include "search/run/siblings.h"

#include <fcntl.h>
#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

#include "rules/census.h"
#include "search/checkpoint/checkpoint.h"
#include "support/disk.h"

/* A look goes on where the last one ended, and the pause after it grows with its cost. */
#define LOOK_SECONDS 0.02
#define LEAST_PAUSE_SECONDS 0.5
#define MOST_PAUSE_SECONDS 10.0
#define PAUSE_FACTOR 50.0

/* NULL for all but a plain file, as a pipe or a device would notice being opened. */
static FILE *open_plain(DIR *folder, const char *name) {
  struct stat entry;
  if (fstatat(dirfd(folder), name, &entry, 0) || !S_ISREG(entry.st_mode))
    return NULL;
  const int descriptor = openat(dirfd(folder), name, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "r");
  if (!stream && descriptor >= 0)
    close(descriptor);
  return stream;
}

static void take_answer(Search *search, const Findings *theirs) {
  const Problem *problem = &search->proof->problem;
  uint8_t puzzle[MAX_CELLS];
  puzzle_from_hints(problem, theirs->sets, theirs->size, puzzle);
  pthread_mutex_lock(&search->judge_lock);
  const minclue_status status = judge_answer(problem, search->judge, puzzle, NULL);
  if (!status)
    search_keep(search, theirs->sets, theirs->size, search->judge->solutions[0]);
  pthread_mutex_unlock(&search->judge_lock);
  /* A set that is no answer is for its own shard, or a merge, to complain of. */
  if (status == MINCLUE_NO_MEMORY)
    search_fail(search, status, NULL);
}

/* With the lock held. These two hold for the whole problem, and are trusted as a merge does. */
static void take_bounds(Search *search, const Proof *theirs) {
  Proof *proof = search->proof;
  proof->impossible |= theirs->impossible && !proof->findings.count;
  proof->outside_census |= theirs->outside_census &&
                           proof_best_size(proof) + proof->problem.given_count > CLASSIC_MIN_CLUES;
  search_review(search);
}

/* Shards that release 1.0 began go by hints throughout, and work by solutions would not add to
 * theirs. The method can change only until the prover is made. */
static void take_method(Search *search, const Proof *theirs) {
  Proof *proof = search->proof;
  if (!search->shared && proof->method == MINCLUE_METHOD_AUTO &&
      theirs->method == MINCLUE_METHOD_HINTS &&
      theirs->ledger.shard_count == proof->ledger.shard_count && theirs->prover == proof->prover &&
      !proof->first_by_solutions)
    proof->method = MINCLUE_METHOD_HINTS;
}

static void learn_from(Search *search, const Proof *theirs) {
  pthread_mutex_lock(&search->lock);
  const bool is_better = proof_best_size(theirs) < proof_best_size(search->proof);
  take_method(search, theirs);
  take_bounds(search, theirs);
  pthread_mutex_unlock(&search->lock);
  if (is_better)
    take_answer(search, &theirs->findings);
}

/* Whatever cannot be read, or is of another search, is passed over. */
static void look_at(Search *search, const char *name) {
  FILE *stream = open_plain(search->siblings.folder, name);
  if (!stream)
    return;
  Proof *theirs = proof_new();
  const bool read = theirs && !checkpoint_peek(stream, theirs);
  fclose(stream);
  if (read && problem_equal(&theirs->problem, &search->proof->problem))
    learn_from(search, theirs);
  proof_free(theirs);
}

static void look(Search *search, double until) {
  Siblings *siblings = &search->siblings;
  if (!siblings->folder) {
    char name[PATH_MAX];
    disk_folder_of(search->options->checkpoint, name);
    siblings->folder = opendir(name);
  }
  while (siblings->folder) {
    const struct dirent *entry = readdir(siblings->folder);
    if (entry)
      look_at(search, entry->d_name);
    else
      siblings_finish(search);
    if (clock_seconds() >= until || deadline_passed(&search->deadline))
      return;
  }
}

void siblings_consult(Search *search, Stopwatch *stopwatch) {
  if (search->options->shard_count < 2)
    return;
  const double start = clock_seconds();
  pthread_mutex_lock(&search->lock);
  const bool is_due = start >= search->siblings.due;
  if (is_due)
    search->siblings.due = HUGE_VAL;
  pthread_mutex_unlock(&search->lock);
  if (!is_due)
    return;
  double *const account = stopwatch_switch(stopwatch, &stopwatch->figures.judge_seconds);
  look(search, start + LOOK_SECONDS);
  stopwatch_switch(stopwatch, account);
  const double end = clock_seconds(), pause = PAUSE_FACTOR * (end - start);
  pthread_mutex_lock(&search->lock);
  search->siblings.due = end + fmin(fmax(pause, LEAST_PAUSE_SECONDS), MOST_PAUSE_SECONDS);
  pthread_mutex_unlock(&search->lock);
}

void siblings_finish(Search *search) {
  if (search->siblings.folder)
    closedir(search->siblings.folder);
  search->siblings.folder = NULL;
}
