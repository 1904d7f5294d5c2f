#include "tests/support/kinds.h"

#include <stdlib.h>
#include <string.h>

#include "rules/notation.h"

bool is_knights_move(int side, int cell, int other) {
  return abs(cell / side - other / side) * abs(cell % side - other % side) == 2;
}

const Rules *rules_stated(Box box, const char *statements) {
  RuleBook book = {0};
  const Rules *rules = NULL;
  book_begin(&book, box);
  if (!notation_read(&book, statements, strlen(statements), NULL))
    rules_new(&book, &rules, NULL);
  book_release(&book);
  if (!rules)
    abort();
  return rules;
}

const Rules *rules_of(Kind kind) {
  static const char *const STATEMENTS[] = {"", "x", "antiknight", ""};
  static const Rules *made[MAX_SIDE + 1][MAX_SIDE + 1][NO_TRAITS + 1];
  const Rules **rules = &made[kind.box_rows][kind.box_columns][kind.variant];
  if (*rules)
    return *rules;
  *rules = rules_stated((Box){(uint8_t)kind.box_rows, (uint8_t)kind.box_columns},
                        STATEMENTS[kind.variant]);
  if (kind.variant == NO_TRAITS)
    ((Rules *)*rules)->traits = (Traits){.units_only = true};
  return *rules;
}

const Rules *rules_for_side(int side) {
  Box box;
  if (!box_for_side(side, &box))
    abort();
  return rules_of((Kind){box.rows, box.columns, CLASSIC});
}

Variant variant_of(const Rules *rules) {
  if (!rules->book.count)
    return rules->traits.lines_permutable ? CLASSIC : NO_TRAITS;
  return book_find(&rules->book, "antiknight") ? KNIGHTS : DIAGONALS;
}
