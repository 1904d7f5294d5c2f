/* Choosing the one step that would help a search that ended early. unproven.c has the words. */
#ifndef MINCLUE_CLI_ADVICE_H
#define MINCLUE_CLI_ADVICE_H

#include "cli/cli.h"

typedef enum {
  ADVISE_NOTHING,
  ADVISE_INSTALL,   /* the public list */
  ADVISE_DROP_FLAG, /* the one in `slowed_by` */
  ADVISE_RETRY,     /* with more time, as there is no forecast yet */
  ADVISE_TIME,
  ADVISE_CHECKPOINT, /* more time, and so much that the work should be saved */
  ADVISE_SHARDS,
  ADVISE_RESUME,       /* this shard */
  ADVISE_RESUME_PARTS, /* those that a merge lacks */
  ADVISE_MEMORY,
  ADVISE_OUT_OF_REACH
} AdvisedStep;

typedef struct {
  AdvisedStep step;
  double seconds;    /* that another run would need for the next bound */
  double time_limit; /* to give that run; 0 if the present one will do */
} Advice;

Advice advice_for(const Arguments *arguments, const minclue_answer *answer);

/* --limit counts only sets that are known to be minimal. */
static inline bool advice_reached_limit(const Arguments *arguments, const minclue_answer *answer) {
  return answer->proven && arguments->limit && answer->set_count >= arguments->limit;
}

#endif
