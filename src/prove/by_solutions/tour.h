/* Takes a part's leaders to the refuter one by one, depth first, and stores none. */
#ifndef MINCLUE_PROVE_BY_SOLUTIONS_TOUR_H
#define MINCLUE_PROVE_BY_SOLUTIONS_TOUR_H

#include "prove/by_solutions/part/leaders.h"
#include "prove/by_solutions/refute/refuter.h"
#include "prove/division.h"

/* A start is a filling of the hashed cells. A division gives each cube about this many. */
enum { STARTS_A_CUBE = 6 };

/* All that it points to is borrowed. */
typedef struct {
  const Part *part;
  Leaders *leaders;
  Oracle *oracle; /* the refuter's */
  Meter *meter;
  Refuter *refuter; /* which gets each solution, with this budget */
  int budget;
} Tour;

/* The solutions of one cube or, for a NULL division, all. Returns the number of nodes. */
uint64_t tour_run(const Tour *tour, const Division *division, int cube);
/* The number of starts, up to `most`, if this many cells were hashed. It visits no solution. */
int tour_count_starts(const Tour *tour, int hashed_count, int most);

/* The digits to try at a place: those that solutions have, and of the absent digits that are still
 * `unused` only the least. */
static inline uint32_t tour_choices(const Part *part, int place, const uint32_t *candidates,
                                    uint32_t unused) {
  const Problem *problem = part->problem;
  const int cell = part->cells[place];
  const uint32_t wanted =
      problem->fixed ? 1U << (problem->solution[cell] - 1) : part->digits[place];
  return candidates[cell] & wanted & ~(unused & (unused - 1));
}

#endif
