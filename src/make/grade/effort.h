/* Polls a deadline in proportion to the work done, since a step may take nanoseconds or seconds. */
#ifndef MINCLUE_MAKE_GRADE_EFFORT_H
#define MINCLUE_MAKE_GRADE_EFFORT_H

#include "support/deadline.h"

enum { STEPS_PER_POLL = 1 << 14 }; /* a step takes some nanoseconds */

typedef struct {
  const Deadline *deadline;
  int steps;
  bool stopped;
} Effort;

/* False once the deadline has been seen to pass. */
static inline bool effort_spend(Effort *effort, int steps) {
  if ((effort->steps += steps) >= STEPS_PER_POLL) {
    effort->steps = 0;
    effort->stopped = effort->stopped || deadline_passed(effort->deadline);
  }
  return !effort->stopped;
}

#endif
