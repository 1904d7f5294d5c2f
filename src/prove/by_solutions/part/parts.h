/* A board's independent parts. Two cells are linked if they must differ and some digit is possible
 * in both; if both are undecided, and a pair or an automaton ties them; or if `--symmetry` gives
 * them clues together. No rule reaches from one part to another, so the board's solutions are all
 * the combinations of its parts' solutions. The parts' minima therefore add up, and their minimum
 * sets combine freely. */
#ifndef MINCLUE_PROVE_BY_SOLUTIONS_PART_PARTS_H
#define MINCLUE_PROVE_BY_SOLUTIONS_PART_PARTS_H

#include "prove/digits.h"
#include "prove/meter.h"

enum { NO_PART = -1, NO_PLACE = -1 };

typedef struct {
  const Problem *problem;
  uint8_t solution[MAX_CELLS]; /* any one; the fixed one if there is one */
  uint32_t digits[MAX_CELLS]; /* by cell: a bit (digit - 1) for each that some solution has there */
  int count;                  /* each part has a cell with several digits */
  int16_t part_of[MAX_CELLS]; /* by cell, or NO_PART */
} Parts;

/* One part as a problem of its own. A cell's index in `cells` is its place. */
typedef struct {
  const Problem *problem;
  int count;
  uint16_t cells[MAX_CELLS];
  int16_t place_of[MAX_CELLS]; /* by cell, or NO_PLACE */
  uint32_t digits[MAX_CELLS];  /* by place */
  uint8_t board[MAX_CELLS];    /* a solution, less the part's cells that have several digits */
} Part;

/* Gets a digit, or 0, for each place. False stops. */
typedef bool HintsVisitor(void *context, const uint8_t *hints);

/* The board must have several solutions. Unless the meter has stopped, `parts` is then filled. */
void parts_find(Parts *parts, const Problem *problem, Oracle *oracle, Meter *meter);
int parts_largest(const Parts *parts);
/* Makes one part of all those that hold one of these cells, or of `every` part, and returns it. If
 * none does, any part is returned. */
int parts_join(Parts *parts, const uint16_t *cells, int count, bool every);

/* Its cells start with those of `first` that belong to it, in that order. */
void part_take(Part *part, const Parts *parts, int index, const uint16_t *first, int first_count);

#endif
