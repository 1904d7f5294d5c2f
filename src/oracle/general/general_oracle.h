/* The oracle for any size and rules: a backtracker that hands stubborn boards to PicoSAT. */
#ifndef MINCLUE_ORACLE_GENERAL_GENERAL_ORACLE_H
#define MINCLUE_ORACLE_GENERAL_GENERAL_ORACLE_H

#include "oracle/oracle.h"

/* NULL when memory runs out. */
Oracle *general_oracle_new(const Rules *rules, minclue_simd simd);

/* The loaded board's solutions, one after another: PROBE_ONE with the next first among the
 * oracle's, or PROBE_NONE when none is left. After any other result, the listing cannot go on. */
void general_oracle_begin_listing(Oracle *oracle);
Probe general_oracle_next(Oracle *oracle);

/* Counts the loaded board's solutions. The arguments and statuses are those of sat_count. */
minclue_status general_oracle_count(Oracle *oracle, uint64_t limit,
                                    minclue_solution_callback *callback, void *context,
                                    uint64_t *count);

#endif
