/* How hard a walk's puzzle is: by its grade, and by a finer measure to steer by. */
#ifndef MINCLUE_MAKE_GENERATE_HARDNESS_H
#define MINCLUE_MAKE_GENERATE_HARDNESS_H

#include "improve/walker.h"
#include "make/grade/grader.h"

enum { HARDEST = 1000 };

/* As grader_rate. A failure stops the walker, and gives MINCLUE_GRADE_NONE. */
int grade_of(Walker *walker, Grader *grader, const Puzzle *puzzle, int hardest);
/* Roughly the share of the false candidates that can be placed without a contradiction, out of
 * HARDEST. It gives up once that is seen to be below `floor`. */
int hardness_of(Walker *walker, const Puzzle *puzzle, int floor);

#endif
