/* Which rules a picture shows beyond doubt. A dot between distant cells, a cage in two pieces or
 * two clues at one spot would mislead a solver, and are better put in words. */
#ifndef MINCLUE_FORMAT_WRITE_BOOKLET_DRAWABLE_H
#define MINCLUE_FORMAT_WRITE_BOOKLET_DRAWABLE_H

#include "rules/book.h"

/* The room that the rules so far have taken. All zeroes is none. */
typedef struct {
  bool caged[MAX_CELLS], shaded[MAX_CELLS];
  bool badges[2 * MAX_SIDE][2 * MAX_SIDE]; /* by half cells */
  bool clues[MAX_SIDE + 2][MAX_SIDE + 2];  /* by cell, with a ring around the grid */
} Canvas;

/* Whether the rule can be drawn beside those before it. If so, it takes its room. */
bool canvas_admit(Canvas *canvas, const Rule *rule, int side);

#endif
