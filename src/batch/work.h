/* Working out the entries of a chunk. After skimming, several threads may do so for different
 * entries. */
#ifndef MINCLUE_BATCH_WORK_H
#define MINCLUE_BATCH_WORK_H

#include "batch/chunk.h"

/* Settles all that can be finished in a few milliseconds, and says how long that took, in steps of
 * the lanes. */
int work_skim(Chunk *chunk, Solver *solver);
/* Otherwise the entry is for work_solve. One that must keep a wrong solution is only checked. */
static inline bool work_needs_search(const Chunk *chunk, size_t index) {
  return task_searches(chunk->task) && !chunk->entries[index].wrong_solution;
}
minclue_status work_solve(Chunk *chunk, size_t index, Solver *solver, const Deadline *deadline,
                          minclue_error *error);
/* As searches_try and searches_finish. */
bool work_search_briefly(Chunk *chunk, size_t index, Solver *solver, Searches *searches,
                         const Deadline *stop);
bool work_search_fully(Chunk *chunk, size_t index, Searches *searches);

#endif
