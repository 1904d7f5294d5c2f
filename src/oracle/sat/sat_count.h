/* All the solutions of a board, by PicoSAT alone. */
#ifndef MINCLUE_ORACLE_SAT_SAT_COUNT_H
#define MINCLUE_ORACLE_SAT_SAT_COUNT_H

#include "rules/rules.h"
#include "support/deadline.h"

/* Counts the solutions and, unless `callback` is NULL, passes each to it. The givens may clash.
 * MINCLUE_OK says that `count` is all of them. MINCLUE_STOPPED says that it reached `limit` (0 for
 * none), the deadline passed or the callback returned false. MINCLUE_NO_MEMORY is the only error.
 */
minclue_status sat_count(const Rules *rules, const uint8_t *givens, uint64_t limit,
                         const Deadline *deadline, minclue_solution_callback *callback,
                         void *context, uint64_t *count);

#endif
