/* Rules for tests. Each is made when it is first asked for, and lasts as long as the program. */
#ifndef MINCLUE_TESTS_KINDS_H
#define MINCLUE_TESTS_KINDS_H

#include "rules/rules.h"

typedef enum {
  CLASSIC,
  DIAGONALS,
  KNIGHTS, /* sets that are no units, and lines that cannot be reordered */
  /* Classic rules that claim neither trait of symmetry, so nothing may be pruned by them. */
  NO_TRAITS
} Variant;

typedef struct {
  int box_rows, box_columns;
  Variant variant;
} Kind;

const Rules *rules_of(Kind kind);
/* With the usual boxes, which the side must have. */
const Rules *rules_for_side(int side);
/* Of rules that rules_of could have made. */
Variant variant_of(const Rules *rules);
/* New rules, to be released, from valid statements in the notation. */
const Rules *rules_stated(Box box, const char *statements);
bool is_knights_move(int side, int cell, int other);

static inline const Rules *classic_rules(void) { return rules_of((Kind){3, 3, CLASSIC}); }

#endif
