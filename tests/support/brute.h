/* The fewest clues by brute force: list every solution, and for each try every way to tell it from
 * all the others. It shares nothing with the search, and suits boards of up to 128 blanks. */
#ifndef MINCLUE_TESTS_BRUTE_H
#define MINCLUE_TESTS_BRUTE_H

#include "tests/support/plain.h"

/* A board and the options that change its answer. */
typedef struct {
  minclue_board board;
  bool forbidden[MAX_CELLS];
  minclue_symmetry symmetry;
  bool fixed;
  minclue_board solution;
} Case;

typedef struct {
  int solutions;
  int minimum; /* -1 when there is no answer */
  long sets;   /* of that size */
} Truth;

/* False if the board has more than `most_solutions`. */
bool brute_force(const Case *problem, int most_solutions, Truth *truth);
/* Whether these hints obey the case's options and leave one solution. */
bool brute_accepts(const Case *problem, const minclue_clue *hints, int count);
/* New options that state the case, which must outlive them. */
minclue_options *case_options(const Case *problem);

#endif
