/* The searches of a batch, for hints or for the givens to keep.
 *
 * Most boards of a data set take well under a millisecond, far too little to share out. So each
 * first gets a brief search on one thread, beside the others. One that needs longer is searched
 * again in its turn, with all the threads and all the memory, as it would be alone. */
#ifndef MINCLUE_BATCH_SEARCHES_H
#define MINCLUE_BATCH_SEARCHES_H

#include <stdatomic.h>

#include "rules/board.h"
#include "support/deadline.h"

/* What the threads share. */
typedef struct {
  minclue_task task;
  const minclue_options *options;
  int thread_count;
  minclue_searcher *searcher; /* for the full searches; made when first needed */
  const minclue_catalog *catalog;
  atomic_bool catalog_known; /* `catalog` will not change again */
} Searches;

/* Both are owned, and at most one is set. */
typedef struct {
  minclue_answer *answer;
  minclue_error *refusal;
} Reply;

typedef struct {
  minclue_board board;
  const uint8_t *solution; /* to be kept, or NULL */
} SearchRequest;

static inline bool task_searches(minclue_task task) {
  return task == MINCLUE_TASK_HINTS || task == MINCLUE_TASK_TRIM;
}

void searches_init(Searches *searches, minclue_task task, const minclue_options *options);
void searches_release(Searches *searches);
/* Whether the reply is final. If not, it may still hold an answer. Any threads may call this, each
 * with a searcher of its own that starts as NULL. `stop` supplies the cancel callback. */
bool searches_try(Searches *searches, minclue_searcher **searcher, const SearchRequest *request,
                  const Deadline *stop, Reply *reply);
/* For one thread at a time. False when there is no memory even for a refusal. */
bool searches_finish(Searches *searches, const SearchRequest *request, Reply *reply);
void reply_release(Reply *reply);

#endif
