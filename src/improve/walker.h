/* What any walk has: an oracle, a memory of boards, the moves to come and its best puzzle.
 *
 * Local search proves nothing; it only lowers the upper bound. Swapping one hint for another that
 * keeps uniqueness links the puzzles of one size into clusters, and now and then lands on a puzzle
 * with a spare hint, which leads a size down. The walks differ in how they find those swaps. Each
 * is a structure that starts with a Walker. */
#ifndef MINCLUE_IMPROVE_WALKER_H
#define MINCLUE_IMPROVE_WALKER_H

#include "improve/frontier.h"
#include "improve/visited.h"
#include "oracle/oracle.h"

/* The problem and the oracle are borrowed. */
typedef struct {
  const Problem *problem;
  Oracle *oracle;
  uint64_t seed;
  size_t memory;
  /* Gets the givens with a hint set that leaves one solution, and is no larger than the walk's
   * earlier ones. False stops the walk. */
  bool (*found)(void *context, const uint8_t *puzzle);
  void *context;
} WalkSetup;

typedef enum { WALK_GOING, WALK_STOPPED, WALK_NO_MEMORY } WalkResult;

/* The givens and some hints, with one of their solutions. */
typedef struct {
  uint8_t clues[MAX_CELLS], solution[MAX_CELLS];
} Puzzle;

typedef struct Walker Walker;

typedef struct {
  /* Takes in a puzzle that has one solution and that the problem allows. */
  void (*adopt)(Walker *walker, const uint8_t *puzzle);
  /* One move from the puzzles taken in or found so far, of which most walks need one. */
  void (*step)(Walker *walker);
} WalkMethods;

struct Walker {
  const WalkMethods *methods;
  WalkSetup setup;
  Random random;
  WalkResult result; /* once set, every probe is refused, and so every move unwinds */
  int64_t work;      /* rough microseconds, by count; its user may reset it */
  Frontier frontier;
  Visited visited;
  int best_size;
  uint8_t best[MAX_CELLS];
};

/* A zeroed structure of `bytes` that starts with a Walker. NULL when memory runs out. */
Walker *walker_new(size_t bytes, const WalkMethods *methods, const WalkSetup *setup);
void walker_free(Walker *walker);

/* Reads the clock, and stops the walker if the deadline has passed. False once it has stopped. */
bool walker_goes_on(Walker *walker);
/* PROBE_STOPPED stands for any failure, whose kind is then in `result`. */
Probe walker_probe(Walker *walker, const Question *question);
/* Loads these clues and probes them. `known` is a solution, or NULL. */
Probe walker_probe_clues(Walker *walker, const uint8_t *clues, const uint8_t *known);
/* Fills in a solution of the puzzle's clues: the fixed one, if there is one. False for none. */
bool walker_solve(Walker *walker, Puzzle *puzzle);
/* Fills in the oracle's first solution. */
void walker_take_solution(const Walker *walker, Puzzle *puzzle);
/* Passes on a puzzle that has one solution, unless the walk has had a smaller one. */
void walker_report(Walker *walker, const uint8_t *puzzle);

static inline int walker_hint_count(const Walker *walker, const uint8_t *puzzle) {
  const Problem *problem = walker->setup.problem;
  return grid_clue_count(puzzle, problem->rules->cell_count) - problem->given_count;
}

#endif
