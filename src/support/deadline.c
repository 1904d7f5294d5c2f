#include "support/deadline.h"

#include <math.h>
#include <time.h>

#include "support/options.h"

double clock_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

Deadline deadline_start(const minclue_options *options) {
  options = options_or_defaults(options);
  return (Deadline){
      .end = options->time_limit > 0 ? clock_seconds() + options->time_limit : HUGE_VAL,
      .cancel = options->cancel,
      .cancel_context = options->cancel_context,
  };
}

bool deadline_cancelled(const Deadline *deadline) {
  return deadline && deadline->cancel && deadline->cancel(deadline->cancel_context);
}

bool deadline_passed(const Deadline *deadline) {
  if (!deadline)
    return false;
  if (deadline->halt && atomic_load_explicit(deadline->halt, memory_order_relaxed))
    return true;
  return deadline_cancelled(deadline) || clock_seconds() >= deadline->end;
}

minclue_ending deadline_ending(const Deadline *deadline) {
  return deadline_cancelled(deadline) ? MINCLUE_CANCELLED : MINCLUE_OUT_OF_TIME;
}
