/* Finds, for one solution after another, the hint sets that leave only that solution. They are the
 * hitting sets of its unavoidable sets, and for nearly every solution there is none small enough.
 *
 * A hitter has hours for one grid, and a refuter microseconds for each of millions. So it looks at
 * a few dozen sets at a time, and spends its ingenuity on having them without a probe. */
#ifndef MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_REFUTER_H
#define MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_REFUTER_H

#include "prove/by_solutions/part/parts.h"

typedef struct Refuter Refuter;

/* All that it points to is borrowed. */
typedef struct {
  const Part *part;
  Oracle *oracle; /* with the part's board at depth 0 during each search */
  Meter *meter;   /* if its callbacks want pairs, every set comes from one */
  minclue_simd simd;
  size_t memory;
  HintsVisitor *found; /* gets the mates too */
  void *context;
} RefuterSetup;

/* NULL when memory runs out. */
Refuter *refuter_new(const RefuterSetup *setup);
void refuter_free(Refuter *refuter);
uint64_t refuter_node_count(const Refuter *refuter);

/* Reports hint sets of at most `budget` cells besides the mates. Each one that has no group to
 * spare is reported exactly once. False if `found` or the meter has stopped it. */
bool refuter_search(Refuter *refuter, const uint8_t *solution, int budget);
/* After a search: how many leading places refute, at this budget, every other solution that has the
 * same digits there. All of them, if it knows of no fewer. */
int refuter_refuting_places(const Refuter *refuter, int budget);

#endif
