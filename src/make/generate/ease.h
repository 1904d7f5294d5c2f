/* The search within one grid for a lower grade. */
#ifndef MINCLUE_MAKE_GENERATE_EASE_H
#define MINCLUE_MAKE_GENERATE_EASE_H

#include "improve/walker.h"
#include "make/generate/request.h"
#include "make/grade/grader.h"

/* The puzzle is too hard, and meets the rest of the request, which has no pattern. True if it now
 * meets all of it; false if so much `work` was too little, or the walker has stopped. */
bool ease(Walker *walker, Grader *grader, const PuzzleRequest *request, Puzzle *puzzle,
          int64_t work);

#endif
