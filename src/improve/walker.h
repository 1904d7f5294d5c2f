/* Local search for small hint sets. It proves nothing; it only lowers the upper bound. */
#ifndef MINCLUE_IMPROVE_WALKER_H
#define MINCLUE_IMPROVE_WALKER_H

#include "oracle/oracle.h"
#include "rules/problem.h"

typedef struct Walker Walker;

/* Gets the givens with a hint set that leaves one solution and is no larger than the walker's
 * earlier ones. False stops the walker. */
typedef bool WalkerFound(void *context, const uint8_t *puzzle);

typedef enum { WALK_GOING, WALK_STOPPED, WALK_NO_MEMORY } WalkResult;

/* The problem and the oracle are borrowed. NULL when memory runs out. */
Walker *walker_new(const Problem *problem, Oracle *oracle, uint64_t seed, size_t memory,
                   WalkerFound *found, void *context);
void walker_free(Walker *walker);

/* Whether a second, faster but less thorough walker would help; and how to make a new walker one.
 */
bool walker_can_sprint(const Problem *problem, const minclue_options *options);
void walker_make_sprint(Walker *walker, minclue_simd simd);

/* Takes in a puzzle that has one solution and that the problem allows, less its spare hints. */
WalkResult walker_adopt(Walker *walker, const uint8_t *puzzle);
/* One move from the puzzles taken in or found so far, of which there must be one. */
WalkResult walker_step(Walker *walker);
/* Rough microseconds of work since the last call, by count. */
int64_t walker_take_work(Walker *walker);

#endif
