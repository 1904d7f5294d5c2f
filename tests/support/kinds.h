/* Rules for tests. Each is made when it is first asked for, and lasts as long as the program. */
#ifndef MINCLUE_TESTS_KINDS_H
#define MINCLUE_TESTS_KINDS_H

#include "rules/named.h"

typedef enum {
  CLASSIC,
  DIAGONALS,
  /* Cells a knight's move apart differ. The product has no such rule, but this is how it would
   * look: sets that are no units, and lines that cannot be reordered. */
  KNIGHTS,
  /* A rule that forbids nothing and claims neither trait of symmetry, so nothing may be pruned by
     them. */
  NO_TRAITS
} Variant;

typedef struct {
  int box_rows, box_columns;
  Variant variant;
} Kind;

const Rules *rules_of(Kind kind);
/* With the usual boxes, which the side must have. */
const Rules *rules_for_side(int side);
Variant variant_of(const Rules *rules);
bool is_knights_move(int side, int cell, int other);

static inline const Rules *classic_rules(void) { return rules_of((Kind){3, 3, CLASSIC}); }

#endif
