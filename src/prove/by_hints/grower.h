/* Exhaustion: trying every hint set of one size, a cube of work at a time. */
#ifndef MINCLUE_PROVE_BY_HINTS_GROWER_H
#define MINCLUE_PROVE_BY_HINTS_GROWER_H

#include "oracle/oracle.h"
#include "prove/ledger.h"

/* What the growers of one search share: above all, their twins. */
typedef struct Nursery Nursery;
/* One thread's descent. */
typedef struct Grower Grower;

/* Each returns false to stop the cube. */
typedef struct {
  /* Gets the givens with a hint set that leaves one solution. */
  bool (*found)(void *context, const uint8_t *puzzle);
  /* Called about once a millisecond, by count, with the rough microseconds since the last call and
   * the share of the cube done. It may use the thread for other work, but not the grower's oracle.
   */
  bool (*tick)(void *context, int microseconds, double share_done);
  /* Or NULL. Gets every pair of solutions found. Nothing is then pruned without such a pair. */
  bool (*pair)(void *context, const uint8_t *first, const uint8_t *second);
  void *context;
} GrowCallbacks;

typedef enum {
  GROW_DONE,
  GROW_SIBLINGS_DONE, /* so are all the cubes with the same first rank */
  GROW_STOPPED,
  GROW_NO_MEMORY
} GrowResult;

/* Hints that any answer needs, for the digits and lines that have no given. */
int forced_hint_count(const Problem *problem);

/* The problem and the order are borrowed. `memory` covers the nursery and all its growers. */
Nursery *nursery_new(const Problem *problem, const Order *order, size_t memory, int grower_count,
                     minclue_simd simd);
void nursery_free(Nursery *nursery);
/* Whether the tables that this size cannot do without fit in the memory. */
bool nursery_can_grow(const Nursery *nursery, int size);

/* The oracle is borrowed. */
Grower *grower_new(Nursery *nursery, Oracle *oracle, GrowCallbacks callbacks);
void grower_free(Grower *grower);
/* Once all the cubes of a size are done, and if no smaller set gives uniqueness, then some set of
 * that size that does has been reported, or there is none. When the problem asks for all, each has.
 */
GrowResult grower_run(Grower *grower, const Cube *cube);

#endif
