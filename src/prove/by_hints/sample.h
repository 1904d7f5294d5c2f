/* A few hundred twins, laid out to test every pair of ranks without a branch.
 *
 *   planes[plane * 64 * words + rank]: a bit for each of the plane's 64 twins that holds the rank
 *
 * A twin holds two ranks if their words meet in some plane, and a vector tests several at once. */
#ifndef MINCLUE_PROVE_BY_HINTS_SAMPLE_H
#define MINCLUE_PROVE_BY_HINTS_SAMPLE_H

#include "prove/by_hints/twin_table.h"

/* Five planes, or 320 twins, cost about as much to apply as the lookups that they save. */
enum { SAMPLE_PLANES = 5, SAMPLE_TWINS = 64 * SAMPLE_PLANES };

/* Samples the first twins of the indexed table that hold `via` (or any, for NO_RANK), and strikes
 * their pairs from the `active` rows of the matrix, of which there must be one. Rows that it
 * empties cease to be active. `planes` is scratch, as large as SAMPLE_TWINS rows. Returns how many
 * of the table's twins the sample stands for. */
typedef size_t SampleStrike(uint64_t *planes, const TwinTable *table, int via, uint64_t *matrix,
                            uint64_t *active);
SIMD_DECLARE(SampleStrike, sample_strike);

#endif
