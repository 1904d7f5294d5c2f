/* The kinds of board that the generator makes, and what is known of each by construction. */
#ifndef MINCLUE_BENCHMARKS_KINDS_H
#define MINCLUE_BENCHMARKS_KINDS_H

#include "solver.h"

typedef struct {
  Grid board, solution;
  int64_t solutions; /* 0 when not known */
  int lower, upper;  /* bounds on the fewest hints, whether or not `solution` must be kept */
} Sample;

/* That many random cells of a random grid. */
Sample make_givens(const Shape *shape, Random *random, int givens);
/* A unique puzzle, without each clue that so many guesses show to be spare. With none, it is
 * easy; with enough, it is minimal. */
Sample make_puzzle(const Shape *shape, Random *random, int guesses);
/* A nearly minimal puzzle, after that many steps of hill climbing towards more guesses. For boards
 * up to about 12x12; larger ones take long. */
Sample make_hard(const Shape *shape, Random *random, int tries);
/* A board with at most that many solutions, and as a rule over half as many. */
Sample make_ambiguous(const Shape *shape, Random *random, int solutions);
/* A 17-clue puzzle in disguise, less that many clues. The shape must be classic 9x9. */
Sample make_seventeen(const Shape *shape, Random *random, int removed);
/* A grid less that many separate rectangles whose digits can be swapped, or as many as are found.
 */
Sample make_islands(const Shape *shape, Random *random, int count);

/* Blanks that many random givens, or all if there are fewer. */
void remove_givens(const Shape *shape, Random *random, Sample *sample, int count);
/* Applies a random symmetry of the grid. With diagonals it only renames the digits. */
void disguise(const Shape *shape, Random *random, Sample *sample);

#endif
