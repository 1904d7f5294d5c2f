/* The rules that the project knows by name. */
#ifndef MINCLUE_RULES_NAMED_H
#define MINCLUE_RULES_NAMED_H

#include "rules/rules.h"

/* Rows, columns and boxes, which every board has. */
extern const Rule RULE_BASIC;
extern const Rule RULE_DIAGONALS;

/* The variant whose name is these `length` characters, or NULL. */
const Rule *rule_named(const char *name, size_t length);

/* The rules that a box and `--variant x` describe. NULL when memory runs out. */
static inline const Rules *rules_new_usual(Box box, bool diagonals) {
  return rules_new(box, (const Rule *const[]){&RULE_DIAGONALS}, diagonals);
}

#endif
