/* Keeps a run's clock, progress reports and checkpoint, on the calling thread. */
#ifndef MINCLUE_SEARCH_RUN_SUPERVISOR_H
#define MINCLUE_SEARCH_RUN_SUPERVISOR_H

#include "search/run/state.h"

typedef struct {
  Search *search;
  Deadline caller; /* for the caller's cancel callback */
  double polled_at, saved_at;
} Supervisor;

Supervisor supervisor_start(Search *search);
/* For a calling thread that has nothing else to do. Returns when the run has halted. */
void supervisor_wait(Supervisor *supervisor);
/* For one that is the only worker: a cancel callback that supervises whenever that is due. All long
 * work polls a deadline, so this is called often enough. */
bool supervisor_poll(void *context);
/* Does what is due now, and halts the run if it should end. The lock must not be held. */
void supervisor_act(Supervisor *supervisor);

#endif
