/* Singles under any rules: a placed digit leaves its peers, a digit with one place in a unit takes
 * it, and every other piece of the network keeps the digits that it can hold with. */
#ifndef MINCLUE_MAKE_GRADE_SINGLES_H
#define MINCLUE_MAKE_GRADE_SINGLES_H

#include "make/grade/fillings.h"
#include "make/grade/network.h"
#include "oracle/general/relations.h"

/* A ring of the pieces that wait for a look. */
typedef struct {
  uint32_t *pieces;
  uint32_t head, tail;
} PieceQueue;

typedef struct {
  const Rules *rules;
  Network network;
  Effort *effort;

  uint16_t changed[MAX_CELLS + 1]; /* a stack of the cells whose losses nothing has seen yet */
  int changed_count;
  bool has_changed[MAX_CELLS];
  PieceQueue queues[2]; /* the automata, which cost more, are in the second */
  uint32_t queue_mask;
  bool *waiting; /* by piece */

  Relations reading; /* only its marks are in use */
  Fillings fillings;
} Singles;

/* The rules and the effort are borrowed. False when memory runs out; release them either way. */
bool singles_init(Singles *singles, const Rules *rules, Effort *effort);
void singles_release(Singles *singles);

static inline void singles_note_change(Singles *singles, int cell) {
  singles->changed[singles->changed_count] = (uint16_t)cell;
  singles->changed_count += !singles->has_changed[cell];
  singles->has_changed[cell] = true;
}

/* `digits` are by cell. Strikes all but `kept`, and says whether that was anything. */
static inline bool singles_narrow(Singles *singles, uint32_t *digits, int cell, uint32_t kept) {
  if (!(digits[cell] & ~kept))
    return false;
  digits[cell] &= kept;
  singles_note_change(singles, cell);
  return true;
}

/* Draws all that follows from the changes. False at a contradiction, or when the effort stops. */
bool singles_draw(Singles *singles, uint32_t *digits);

#endif
