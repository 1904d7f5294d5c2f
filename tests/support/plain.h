/* A plain backtracker and seeded boards. It shares nothing with the library's solvers or the
 * primitives, so that it can judge them. Most rules are tested only on complete grids, by their
 * definitions. */
#ifndef MINCLUE_TESTS_PLAIN_H
#define MINCLUE_TESTS_PLAIN_H

#include "rules/board.h"
#include "support/random.h"
#include "tests/support/kinds.h"

/* Counts solutions up to `limit`, and lays them end to end in `solutions` unless that is NULL. */
int plain_solve(const Rules *rules, const uint8_t *givens, int limit, uint8_t *solutions);
/* A random complete grid; quick for sides up to 12. */
void plain_random_grid(const Rules *rules, Random *random, uint8_t *grid);
/* A board with `clues` cells of a random grid, which is stored unless `grid` is NULL. */
minclue_board plain_random_board(const Rules *rules, Random *random, int clues, uint8_t *grid);
/* A board of a usual size from its line. */
minclue_board plain_board(const char *line);

#endif
