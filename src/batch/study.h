/* What some tasks work out beyond the verdict: minimality, a grade or a canonical form. */
#ifndef MINCLUE_BATCH_STUDY_H
#define MINCLUE_BATCH_STUDY_H

#include "batch/solver.h"

typedef struct {
  uint8_t *canonical; /* room for a grid, for the tasks that need it */
  bool has_canonical, minimal, redundant;
  int grade;
} Study;

static inline bool task_studies(minclue_task task) {
  return task >= MINCLUE_TASK_MINIMAL && task <= MINCLUE_TASK_CANON_SOLUTION;
}
static inline bool task_canonises(minclue_task task) {
  return task == MINCLUE_TASK_CANON || task == MINCLUE_TASK_CANON_SOLUTION;
}

/* The query must hold the solution of a unique board. MINCLUE_STOPPED at the deadline, which
 * leaves the study as it was. */
minclue_status study_run(Solver *solver, minclue_task task, const BoardQuery *query,
                         minclue_verdict verdict, const Deadline *deadline, Study *study,
                         minclue_error *error);

#endif
