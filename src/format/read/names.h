/* What the name of a key, a column, an element or an attribute says about its value. Letter case,
 * spaces and punctuation count for nothing. */
#ifndef MINCLUE_FORMAT_READ_NAMES_H
#define MINCLUE_FORMAT_READ_NAMES_H

#include "format/read/glyphs.h"
#include "text/tree.h"

typedef enum {
  ROLE_NONE,
  ROLE_INPUT, /* may be the puzzle, or anything else */
  ROLE_GRID,  /* the puzzle, or a full grid beside it */
  ROLE_PUZZLE,
  ROLE_BOARD,  /* as ROLE_GRID, but first: our own JSON has the finished puzzle beside it */
  ROLE_CHOSEN, /* by --puzzle-field */
  ROLE_SOLUTION
} Role;

Role name_role(const Dialect *dialect, Text name);
/* A hash that is the same for "p1" and "p2", and for "easy" and "hard". An index, or no name, has
 * 0. */
uint32_t name_family(Text name);
bool name_may_state_rule(Text name);
/* The value, or if `deep` a field inside it, that states a rule beyond those in force; or NULL. */
const Node *name_find_rule(const Dialect *dialect, Box box, const Tree *tree, Text name,
                           const Node *value, bool deep);

#endif
