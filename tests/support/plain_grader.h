/* Grades by the definitions, with no short cut and no knowledge of the solution. A rule is a list
 * of all the ways to fill its cells, so only short ones will do. */
#ifndef MINCLUE_TESTS_PLAIN_GRADER_H
#define MINCLUE_TESTS_PLAIN_GRADER_H

#include "rules/board.h"

enum { PLAIN_LONGEST_RULE = 6 };

/* Any grade above `hardest` is given as hardest + 1. */
int plain_grade(const minclue_board *board, int hardest);

#endif
