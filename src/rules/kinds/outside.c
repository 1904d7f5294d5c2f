/* Clues outside the grid. All but the little killer's read a unit, and so meet each digit once. */
#include "rules/kinds/kinds.h"

static void add_machine(RulesBuilder *builder, const Rule *rule,
                        int64_t (*step)(const Machine *, int, int64_t, int), int64_t start) {
  rules_add_machine(builder, (Machine){step, start, rule->cells, rule->count, .context = rule});
}

/* ---- Little killers ---- */

static void compile_little_killer(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  rules_add_sum(builder, (Sum){rule->cells, rule->count, rule->count, rule->values[0]});
}

static bool little_killer_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  return (void)book, sum_of(rule, grid, 0, rule->count) == rule->values[0];
}

/* ---- Sandwiches ---- */

/* The state is -1 before the first crust, and 0 after the second. Between them, its bit 0 says that
 * the first was the 1, and it has a bit for each digit since, or on large boards 4 times their sum.
 * Bit 1 is then set. */
static int64_t step_sandwich(const Machine *machine, int index, int64_t state, int digit) {
  (void)index;
  const bool crust = digit == 1 || digit == machine->side, remembers = machine->side <= 9;
  if (state <= 0)
    return !crust ? state : state ? 2 + (digit == 1) : REJECT;
  int64_t left = rule_value(machine->context, 0) - (remembers ? 0 : state / 4);
  for (int inside = 2; remembers && inside < machine->side; inside++)
    left -= (state >> inside & 1) * inside;
  if (crust)
    return !left && state % 2 == (digit != 1) ? 0 : REJECT;
  if (digit > left || (remembers && state >> digit & 1))
    return REJECT;
  return state + (remembers ? 1 << digit : 4 * digit);
}

static void compile_sandwich(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  add_machine(builder, rule, step_sandwich, -1);
}

static bool sandwich_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  int sum = 0, crusts = 0;
  for (int i = 0; i < rule->count; i++) {
    const int digit = digit_at(rule, grid, i);
    if (digit == 1 || digit == book->side)
      crusts++;
    else if (crusts == 1)
      sum += digit;
  }
  return sum == rule->values[0];
}

/* ---- X-sums ---- */

/* The state is 32 times what is left to add, plus the number of cells that must do so. */
static int64_t step_x_sum(const Machine *machine, int index, int64_t state, int digit) {
  if (index && !state)
    return 0;
  const int64_t cells = (index ? state % 32 : digit) - 1, left = state / 32 - digit;
  const int64_t least = cells * (cells + 1) / 2;
  return left < least || left > cells * (machine->side + 1) - least ? REJECT : 32 * left + cells;
}

static void compile_x_sum(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  add_machine(builder, rule, step_x_sum, 32 * rule->values[0]);
}

static bool x_sum_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  return (void)book, sum_of(rule, grid, 0, digit_at(rule, grid, 0)) == rule->values[0];
}

/* ---- Skyscrapers ---- */

/* The state is 32 times the number that are yet to be seen, plus the tallest so far. That one is at
 * least as tall as there have been cells. */
static int64_t step_skyscraper(const Machine *machine, int index, int64_t state, int digit) {
  const int64_t left = state / 32 - (digit > state % 32);
  const int64_t tallest = digit > state % 32 ? digit : state % 32;
  if (digit == state % 32 || tallest <= index || left < 0 || left > machine->side - tallest)
    return REJECT;
  return index + 1 == machine->count ? left : 32 * left + tallest;
}

static void compile_skyscraper(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  add_machine(builder, rule, step_skyscraper, 32 * rule->values[0]);
}

static bool skyscraper_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  (void)book;
  int seen = 0;
  for (int i = 0, tallest = 0; i < rule->count; i++)
    if (digit_at(rule, grid, i) > tallest) {
      tallest = digit_at(rule, grid, i);
      seen++;
    }
  return seen == rule->values[0];
}

const RuleKind OUTSIDE_KINDS[] = {
    {"littlekillersum",
     FORM_DIAGONAL,
     VALUE_NEEDED,
     compile_little_killer,
     little_killer_holds,
     {"Sum along the diagonal", FIGURE_CLUE, "#000000", .first = SIGN_TIP}},
    {"sandwichsum",
     FORM_OUTSIDE,
     VALUE_NEEDED,
     compile_sandwich,
     sandwich_holds,
     {"Sandwich sum", FIGURE_CLUE, .colour = "#000000"}},
    {"xsum",
     FORM_OUTSIDE,
     VALUE_NEEDED,
     compile_x_sum,
     x_sum_holds,
     {"X-sum", FIGURE_CLUE, "#000000", .first = SIGN_RING}},
    {"skyscraper",
     FORM_OUTSIDE,
     VALUE_NEEDED,
     compile_skyscraper,
     skyscraper_holds,
     {"Skyscrapers in sight", FIGURE_CLUE, "#000000", .first = SIGN_SQUARE}},
    {0}};
