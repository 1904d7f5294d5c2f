#include "tests/support/kinds.h"

#include <stdlib.h>

bool is_knights_move(int side, int cell, int other) {
  return abs(cell / side - other / side) * abs(cell % side - other % side) == 2;
}

static void compile_knights(RulesBuilder *builder, Box box) {
  const int side = box_side(box);
  for (int cell = 0; cell < side * side; cell++)
    for (int other = 0; other < cell; other++)
      if (is_knights_move(side, cell, other))
        rules_add_all_different(builder, (uint16_t[]){(uint16_t)other, (uint16_t)cell}, 2);
}

static bool knights_hold(Box box, const uint8_t *grid) {
  const int side = box_side(box);
  for (int cell = 0; cell < side * side; cell++)
    for (int other = 0; other < cell; other++)
      if (grid[cell] == grid[other] && is_knights_move(side, cell, other))
        return false;
  return true;
}

static void compile_nothing(RulesBuilder *builder, Box box) { (void)builder, (void)box; }

static bool always_holds(Box box, const uint8_t *grid) {
  (void)box, (void)grid;
  return true;
}

static const Rule RULE_KNIGHTS = {"knights", compile_knights, knights_hold,
                                  .digits_interchangeable = true};
static const Rule RULE_NO_TRAITS = {"no-traits", compile_nothing, .holds = always_holds};
static const Rule *const RULES[] = {NULL, &RULE_DIAGONALS, &RULE_KNIGHTS, &RULE_NO_TRAITS};

const Rules *rules_of(Kind kind) {
  static const Rules *made[MAX_SIDE + 1][MAX_SIDE + 1][NO_TRAITS + 1];
  const Rules **rules = &made[kind.box_rows][kind.box_columns][kind.variant];
  if (!*rules)
    *rules = rules_new((Box){(uint8_t)kind.box_rows, (uint8_t)kind.box_columns},
                       &RULES[kind.variant], kind.variant != CLASSIC);
  if (!*rules)
    abort();
  return *rules;
}

const Rules *rules_for_side(int side) {
  Box box;
  if (!box_for_side(side, &box))
    abort();
  return rules_of((Kind){box.rows, box.columns, CLASSIC});
}

Variant variant_of(const Rules *rules) {
  Variant variant = NO_TRAITS;
  while (variant != CLASSIC && !rules_include(rules, RULES[variant]))
    variant--;
  return variant;
}
