/* The search among unique puzzles for a higher grade. */
#ifndef MINCLUE_MAKE_GENERATE_HARDEN_H
#define MINCLUE_MAKE_GENERATE_HARDEN_H

#include "improve/walker.h"
#include "make/generate/request.h"
#include "make/grade/grader.h"

/* The puzzle is too easy, and meets the rest of the request. True if it now meets all of it; false
 * if so much `work` was too little, or the walker has stopped. */
bool harden(Walker *walker, Grader *grader, const PuzzleRequest *request, Puzzle *puzzle,
            int64_t work);

#endif
