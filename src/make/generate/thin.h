/* Taking clues out of a unique puzzle until none is spare, under any rules. */
#ifndef MINCLUE_MAKE_GENERATE_THIN_H
#define MINCLUE_MAKE_GENERATE_THIN_H

#include "improve/walker.h"

enum { NO_GROUP = -1 };

/* A random one of the spare groups, or NO_GROUP, which is also the answer once the walker stops. */
int thin_find_spare(Walker *walker, Puzzle *puzzle);
/* Drops each spare group, in random order. If the walker has stopped, some may be left. */
void thin_out(Walker *walker, Puzzle *puzzle);
/* The same in an order that keeps the probes easy, and so favours easier puzzles. */
void thin_out_large(Walker *walker, Puzzle *puzzle);

#endif
