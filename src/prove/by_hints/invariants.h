/* What a proof by hints rests on, stated in plain code for assertions. None of it reads the columns
 * of a twin table, or uses vectors. */
#ifndef MINCLUE_PROVE_BY_HINTS_INVARIANTS_H
#define MINCLUE_PROVE_BY_HINTS_INVARIANTS_H

#include "prove/by_hints/grower.h"
#include "prove/by_hints/sample.h"

/* Whether the oracle's two solutions differ, and both hold the picks above `depth` and this rank.
 */
bool solutions_make_twin(const Grower *grower, int depth, int rank);
/* Whether both of them keep the givens and obey the rules. */
bool solutions_are_valid(const Grower *grower);
bool twin_holds_picks(const Grower *grower, int depth, const uint64_t *twin);
/* The same for every twin in the table of the node at this depth. */
bool node_twins_hold_picks(const Grower *grower, int depth);
/* After sample_strike has set this many tiles: whether a twin holds every open pair of the range
 * that they lack. To check them all would take far longer than the search, so one node in a few has
 * one row checked, a different one each time. */
bool sample_is_sound(const Grower *grower, int depth, const PairRange *range, size_t tile_count);
bool suspect_is_listed_or_covered(const Suspects *suspects, const TwinTable *table,
                                  Suspect suspect);

#endif
