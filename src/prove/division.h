/* How the work by solutions is cut into cubes. It is part of the checkpoint format.
 *
 * The cubes divide the solutions of the board's main part by a hash of their first few cells. So
 * each cube is a fair sample of the work, and which solution lies in which cube owes nothing to how
 * solutions are found. */
#ifndef MINCLUE_PROVE_DIVISION_H
#define MINCLUE_PROVE_DIVISION_H

#include <string.h>

#include "rules/grid.h"
#include "support/random.h"

enum { MOST_NUMBERED_CUBES = 15000 };

typedef struct {
  int cube_count;
  int hashed_count; /* of the cells below, the first so many decide a solution's cube */
  int cell_count;
  uint16_t cells[MAX_CELLS]; /* of the main part, in the order in which solutions are compared */
} Division;

static inline bool division_equal(const Division *a, const Division *b) {
  return a->cube_count == b->cube_count && a->hashed_count == b->hashed_count &&
         a->cell_count == b->cell_count &&
         !memcmp(a->cells, b->cells, (size_t)a->cell_count * sizeof *a->cells);
}

/* Takes in the digit of the next hashed cell. The hash starts as 0. */
static inline uint64_t division_hash(uint64_t hash, int digit) {
  return hash_mix(hash + (uint64_t)digit);
}

static inline int division_cube_of(const Division *division, uint64_t hash) {
  return (int)(hash % (uint64_t)division->cube_count);
}

#endif
