/* The inside of a walker, and its ways from one puzzle to others. */
#ifndef MINCLUE_IMPROVE_MOVES_H
#define MINCLUE_IMPROVE_MOVES_H

#include "improve/walker.h"
#include "oracle/classic/neighbours/neighbours.h"
#include "rules/problem.h"
#include "support/random.h"

typedef struct {
  uint8_t puzzle[MAX_CELLS], solution[MAX_CELLS];
} Position;

/* A puzzle, and a group of its hints to try without. */
typedef struct {
  uint32_t score; /* the lowest goes first */
  uint16_t group;
  uint8_t puzzle[]; /* as many cells as the board has */
} Lead;

struct Walker {
  const Problem *problem;
  Oracle *oracle;
  WalkerFound *found;
  void *context;
  Random random;
  WalkResult result; /* once set, every probe is refused, and so every move unwinds */
  int64_t work;

  int best_size;
  uint8_t best[MAX_CELLS];
  unsigned char *leads; /* a binary heap */
  size_t lead_bytes, lead_count, lead_limit;
  uint32_t *seen; /* tags of puzzles met before; a newcomer displaces an old one */
  size_t seen_count;
  /* Sparse boards have symmetries, and their puzzles many copies, of which one is enough. */
  bool by_class;

  NeighboursFunction *neighbours; /* these three are for a walker that sprints */
  ProfileFunction *profile;
  uint64_t sprint_steps;

  Position current;
  Literal todo[MAX_LITERALS];
  bool shared[MAX_LITERALS]; /* by literal: two solutions of the puzzle in hand both hold it */
};

/* ---- leads.c ---- */

/* Whether the board is new, as far as the walker remembers. */
bool walker_meet(Walker *walker, const uint8_t *puzzle);
bool walker_meet_class(Walker *walker, const Clues *clues);
/* The same for a puzzle less a hint, whose completions are about to be tried. */
bool walker_meet_base(Walker *walker, const Clues *clues);
void walker_report(Walker *walker, const uint8_t *puzzle);
void walker_push(Walker *walker, const uint8_t *puzzle, int group, uint32_t score);
/* Makes the best lead's puzzle the current one and returns its group; -1 if there is no lead. */
int walker_pop(Walker *walker);

/* ---- asking.c. PROBE_STOPPED stands for any failure, whose kind is in `walker->result`. ---- */

Probe walker_ask(Walker *walker, const Question *question);
Probe walker_ask_about(Walker *walker, const uint8_t *puzzle, const uint8_t *known);
Probe walker_solve(Walker *walker, Position *position);
void walker_take_solution(const Walker *walker, Position *position);
/* The groups that are not compulsory, and are filled or empty as asked, in random order. */
int walker_list_groups(Walker *walker, const uint8_t *puzzle, bool filled, int *groups);
/* Keeps the groups in which the oracle's two solutions differ. */
int walker_keep_differing(const Walker *walker, int *groups, int count);
/* A NULL grid empties the group. */
void set_group(const Problem *problem, uint8_t *puzzle, int group, const uint8_t *grid);

/* ---- settle.c ---- */

/* Drops spare groups, reports what is left and files its leads. `bulk` expects many to go. */
void walker_settle(Walker *walker, Position *position, bool bulk);
/* For a puzzle that the oracle has just found to have one solution. */
void walker_settle_if_new(Walker *walker, const uint8_t *puzzle);

/* ---- sprint.c: what a sprinting walker does in place of filing leads and of swapping ---- */

void sprint_file(Walker *walker, const uint8_t *puzzle);
void sprint_step(Walker *walker);

/* ---- moves.c ---- */

/* Replaces this group of the current puzzle by any one other that leaves a single solution. */
void walker_swap(Walker *walker, int group);
/* Takes this group and `others` more out of the current puzzle, and adds groups from a random
 * solution until it is unique again. */
void walker_kick(Walker *walker, int group, int others);

static inline int walker_size_of(const Walker *walker, const uint8_t *puzzle) {
  return grid_clue_count(puzzle, walker->problem->rules->cell_count) - walker->problem->given_count;
}

static inline bool group_is_filled(const Problem *problem, const uint8_t *puzzle, int group) {
  return puzzle[problem->cells[problem->start[group]]];
}

#endif
