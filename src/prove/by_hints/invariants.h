/* What a proof by hints rests on, stated in plain code for assertions. None of it reads the columns
 * of a twin table, or uses vectors. */
#ifndef MINCLUE_PROVE_BY_HINTS_INVARIANTS_H
#define MINCLUE_PROVE_BY_HINTS_INVARIANTS_H

#include "prove/by_hints/grower.h"

/* Whether the oracle's two solutions differ, and both hold the picks above `depth` and this rank.
 */
bool solutions_make_twin(const Grower *grower, int depth, int rank);
/* Whether both of them keep the givens and obey the rules. */
bool solutions_are_valid(const Grower *grower);
bool twin_holds_picks(const Grower *grower, int depth, const uint64_t *twin);
/* The same for every twin in the table of the node at this depth. */
bool node_twins_hold_picks(const Grower *grower, int depth);
/* Whether, for each rank b in `partners`, some twin of the table holds the picks, a and b. */
bool pairs_are_covered(const Grower *grower, int depth, const TwinTable *table, int a,
                       const uint64_t *partners);

#endif
