/* When long work must end: at the time limit, on the caller's word, or on another thread's. */
#ifndef MINCLUE_SUPPORT_DEADLINE_H
#define MINCLUE_SUPPORT_DEADLINE_H

#include <stdatomic.h>

#include "minclue.h"

typedef struct {
  double end; /* on the scale of clock_seconds; infinite without a limit */
  minclue_cancel_callback *cancel;
  void *cancel_context;
  const atomic_bool *halt; /* or NULL */
} Deadline;

double clock_seconds(void);
/* The options' time limit, counted from now. */
Deadline deadline_start(const minclue_options *options);
/* Costs a reading of the clock. A NULL deadline never passes. */
bool deadline_passed(const Deadline *deadline);
bool deadline_cancelled(const Deadline *deadline);
/* Why one has passed. */
minclue_ending deadline_ending(const Deadline *deadline);

/* For a loop of cheap steps, counted from 0. One that is shorter than the period always ends. */
static inline bool deadline_passed_at(const Deadline *deadline, size_t step, size_t period) {
  return step % period == period - 1 && deadline_passed(deadline);
}

#endif
