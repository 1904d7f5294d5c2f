/* A plain backtracker with naked and hidden singles. The generator asks it and never the library,
 * so boards do not change with the library, and what is known of them is a check on it.
 * Any change to its steps changes the boards of every seed. */
#ifndef MINCLUE_BENCHMARKS_SOLVER_H
#define MINCLUE_BENCHMARKS_SOLVER_H

#include "minclue.h"
#include "support/random.h"

enum { MAX_UNITS = 3 * MINCLUE_MAX_SIDE + 2, MAX_PEERS = 5 * MINCLUE_MAX_SIDE };

typedef struct {
  int box_rows, box_columns, side, cell_count, unit_count;
  bool diagonals;
  uint16_t units[MAX_UNITS][MINCLUE_MAX_SIDE];
  uint16_t peers[MINCLUE_MAX_CELLS][MAX_PEERS]; /* the other cells of a cell's units */
  int peer_counts[MINCLUE_MAX_CELLS];
} Shape;

typedef struct {
  uint8_t digits[MINCLUE_MAX_CELLS]; /* row by row; 0 is a blank */
} Grid;

typedef struct {
  int64_t most_solutions, most_guesses; /* the search stops on exceeding either */
  int banned_cell, banned_digit;        /* left out of the search, unless the digit is 0 */
  Random *random;                       /* orders the guesses, unless NULL */
  bool use_locks;                       /* locked candidates too */
} Question;

typedef struct {
  int64_t solutions, guesses;
  bool complete; /* no limit was exceeded */
  Grid solution; /* the first, if there is one */
} Reply;

void shape_init(Shape *shape, int box_rows, int box_columns, bool diagonals);
Reply solve(const Shape *shape, const Grid *board, Question question);

#endif
