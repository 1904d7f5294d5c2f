/* The parts beside the main one. They are the smaller, so each thread works out their minima for
 * itself, and only as far as the size in hand needs. */
#ifndef MINCLUE_PROVE_BY_SOLUTIONS_SIDES_H
#define MINCLUE_PROVE_BY_SOLUTIONS_SIDES_H

#include "prove/by_solutions/part/parts.h"

/* A part whose minimum is known. */
typedef struct {
  int cell_count;
  size_t first_cell;            /* in `cells` */
  size_t first_hint, set_count; /* in `hints`, where a set has a digit or 0 for each cell */
} Side;

/* It starts as zeroes, but for the first six, which are borrowed. */
typedef struct {
  const Parts *parts;
  int main_part;
  Oracle *oracle;
  Meter *meter;
  minclue_simd simd;
  size_t memory;

  int needed; /* hints, besides mates: the solved sides' minima, and the next one's lower bound */
  int next_part; /* the earlier ones are solved, but for the main part */
  int next_bound;
  bool lacks_sets; /* `--all` had more than the memory holds */
  uint64_t nodes;

  int count;
  Side solved[MAX_CELLS];
  size_t cell_count;
  uint16_t cells[MAX_CELLS];
  uint8_t *hints;
  size_t hint_count, hint_capacity;
} Sides;

void sides_release(Sides *sides);
/* Works until all are solved, `needed` exceeds `most`, or the meter stops. True for the first. */
bool sides_solve(Sides *sides, int most);
/* Passes on the puzzle with a minimum set of each side; for `--all`, in every combination. False if
 * the meter has stopped. */
bool sides_complete(Sides *sides, uint8_t *puzzle);

#endif
