/* Many classic puzzles made together, so that their probes fill the lanes of a vector. */
#ifndef MINCLUE_MAKE_GENERATE_LANE_DRAW_H
#define MINCLUE_MAKE_GENERATE_LANE_DRAW_H

#include "improve/walker.h"
#include "oracle/classic/lane_solver.h"

enum { LANE_DRAW_PUZZLES = 64 };

/* Makes so many, each from a random grid and with no spare group, unless the walker stops. */
void lane_draw(Walker *walker, LaneSolver *solver, Puzzle *puzzles);

#endif
