/* Boards of any size with few solutions, which the plain backtracker can still judge. */
#ifndef MINCLUE_TESTS_DENSE_H
#define MINCLUE_TESTS_DENSE_H

#include "tests/support/plain.h"

/* Every size, boxes that are tall or a whole row, and each variant. */
extern const Kind EVERY_KIND[];
extern const size_t EVERY_KIND_COUNT;

/* A random complete grid. The library finds it, and the plain backtracker confirms it. */
void dense_grid(const Rules *rules, Random *random, uint8_t *grid);
/* The grid less up to 128 cells, with from 2 to `most_solutions` solutions. */
minclue_board dense_board(const Rules *rules, const uint8_t *grid, Random *random,
                          int most_solutions);

#endif
