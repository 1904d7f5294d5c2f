/* Depth-first search that yields one solution after another.
 *
 * A node branches on the literals of one constraint. Exactly one of them holds in any solution, so
 * no solution is met twice, and every node is just the root with some clues added. That is what
 * lets PicoSAT take over a subtree. */
#ifndef MINCLUE_ORACLE_GENERAL_BACKTRACKER_H
#define MINCLUE_ORACLE_GENERAL_BACKTRACKER_H

#include "oracle/general/branching.h"
#include "support/random.h"

typedef struct {
  int constraint;
  uint32_t untried;
  Candidate guess;
  int next_wanted; /* the wanted literals before this one are not open here */
} Branch;

typedef struct {
  Propagator *propagator;
  Branching branching;
  Random random;
  uint32_t *positions; /* by depth; the root is the user's to fill */
  size_t capacity;
  Branch branches[MAX_CELLS]; /* by depth; each guess fills a cell */
  uint64_t guesses;           /* in all searches */
  int depth;
  bool finished; /* nothing is left below the node at this depth */
  /* The nodes from this depth down were entered after the last solution, and have had none. */
  int barren_depth;

  /* Advice on what to guess. A guide that is a solution is reached without a failure. */
  const uint8_t *guide; /* or NULL */
  const Literal *wanted;
  int wanted_count;
  uint32_t wanted_digits[MAX_CELLS];
  bool has_failed; /* since the advice was given */
} Backtracker;

typedef enum {
  BACKTRACK_SOLUTION,
  BACKTRACK_EXHAUSTED,
  BACKTRACK_STUBBORN, /* the failures ran out; this says nothing about the board */
  BACKTRACK_NO_MEMORY
} Backtrack;

/* The propagator is borrowed. False when memory runs out; release it either way. */
bool backtracker_init(Backtracker *self, Propagator *propagator, minclue_simd simd);
void backtracker_release(Backtracker *self);
/* Makes what follows independent of earlier searches. */
void backtracker_forget(Backtracker *self);

/* Starts a search from a copy of this position, and returns the copy for the caller to narrow.
 * The wanted literals are borrowed. */
uint32_t *backtracker_start(Backtracker *self, const uint32_t *position, const Literal *wanted,
                            int wanted_count);
/* Goes on to the next solution, failing at most about `failures` times. It can be called again
 * after BACKTRACK_STUBBORN. */
Backtrack backtracker_next(Backtracker *self, int failures);
/* Straight after BACKTRACK_SOLUTION. */
void backtracker_read(const Backtracker *self, uint8_t *grid);

/* After BACKTRACK_STUBBORN, these deal with the largest subtree in hand that has had no solution.
 * They list the guesses that lead to it; search it afresh; or leave it. */
int backtracker_list_barren(const Backtracker *self, Literal *guesses);
void backtracker_restart_barren(Backtracker *self);
void backtracker_leave_barren(Backtracker *self);

#endif
