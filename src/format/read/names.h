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

typedef struct {
  Role role;
  bool output; /* it is the solution if it is a grid, and else may be anything */
  bool may_state_rule;
  uint32_t family; /* a hash, the same for "p1" and "p2" or "easy" and "hard"; 0 for an index */
} Meaning;

/* Records repeat their names, so the latest are kept. All zeroes is empty. */
typedef struct {
  struct {
    char bytes[32];
    size_t length;
    Meaning meaning;
  } slots[64];
} Meanings;

Meaning name_meaning(Meanings *known, const Dialect *dialect, Text name);
Role name_role(const Dialect *dialect, Text name);
bool name_is_index(Text name);
bool name_is_plural(Text name);
/* The value, or if `deep` a field inside it, that states a rule beyond those in force; or NULL. */
const Node *name_find_rule(const Dialect *dialect, Box box, const Tree *tree, Text name,
                           const Node *value, bool deep);

#endif
