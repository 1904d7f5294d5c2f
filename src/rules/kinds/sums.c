/* Lines that add their digits up. */
#include "rules/kinds/kinds.h"

#include <string.h>

/* ---- Arrows ---- */

/* The state is the head's number, less the shaft so far. */
static int64_t step_arrow(const Machine *machine, int index, int64_t state, int digit) {
  const int head = rule_value(machine->context, 1);
  state = index < head ? state * (digit < 10 ? 10 : 100) + digit : state - digit;
  return state < 0 || state > (machine->count - head) * machine->side ? REJECT : state;
}

static void compile_arrow(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  if (rule_value(rule, 1) == 1)
    rules_add_sum(builder, (Sum){rule->cells, rule->count, 1, 0});
  else
    rules_add_machine(builder, (Machine){step_arrow, 0, rule->cells, rule->count, .context = rule});
}

static bool arrow_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  (void)book;
  const int head = rule_value(rule, 1);
  char written[2 * MAX_RULE_CELLS + 1], sum[16];
  for (int i = 0, length = 0; i < head; i++)
    length += sprintf(written + length, "%d", digit_at(rule, grid, i));
  sprintf(sum, "%d", sum_of(rule, grid, head, rule->count));
  return !strcmp(written, sum);
}

static void compile_double_arrow(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  uint16_t cells[MAX_RULE_CELLS];
  for (int i = 0; i < rule->count; i++)
    cells[(i + 1) % rule->count] = rule->cells[i];
  if (rule->count > 2)
    rules_add_sum(builder, (Sum){cells, rule->count, 2, 0});
}

static bool double_arrow_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  return (void)book, rule->count < 3 || 2 * sum_of(rule, grid, 1, rule->count - 1) ==
                                            sum_of(rule, grid, 0, rule->count);
}

/* ---- Region sum lines ---- */

/* Each piece adds up to the one before. */
static void compile_region_sum(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  uint16_t cells[MAX_RULE_CELLS];
  int count = 0;
  for (int i = 0; i < rule->count; i++)
    if (book->regions[rule->cells[i]] != NO_REGION)
      cells[count++] = rule->cells[i];
  for (int before = 0, start = 0, end = 1; end <= count; end++) {
    if (end < count && book->regions[cells[end]] == book->regions[cells[start]])
      continue;
    if (start)
      rules_add_sum(builder, (Sum){cells + before, end - before, start - before, 0});
    before = start;
    start = end;
  }
}

static bool region_sum_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  int sums[MAX_RULE_CELLS], pieces = 0, region = NO_REGION;
  for (int i = 0; i < rule->count; i++) {
    const int here = (int)book->regions[rule->cells[i]];
    if (here == NO_REGION)
      continue;
    if (here != region)
      sums[pieces++] = 0;
    sums[pieces - 1] += digit_at(rule, grid, i);
    region = here;
  }
  while (pieces > 1 && sums[pieces - 1] == sums[0])
    pieces--;
  return pieces <= 1;
}

/* ---- Zippers ---- */

/* The cells come from the middle out. The state is 32 times the sum, plus a pair's first digit. */
static int64_t step_zipper(const Machine *machine, int index, int64_t state, int digit) {
  const bool opens_pair = (machine->count - index) % 2 == 0;
  const int64_t sum = state % 32 + digit;
  if (!opens_pair && state >= 32 && sum != state / 32)
    return REJECT;
  return index + 1 == machine->count ? 0 : opens_pair ? state + digit : 32 * sum;
}

static void compile_zipper(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  uint16_t cells[MAX_RULE_CELLS];
  for (int i = 0; i < rule->count; i++)
    cells[rule->count - 1 - i] = rule->cells[i % 2 ? rule->count - 1 - i / 2 : i / 2];
  rules_add_machine(builder, (Machine){step_zipper, 0, cells, .count = rule->count});
}

static bool zipper_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  (void)book;
  const int sum = digit_at(rule, grid, 0) + digit_at(rule, grid, rule->count - 1);
  for (int i = 1, j = rule->count - 2; i <= j; i++, j--)
    if (digit_at(rule, grid, i) + (i < j ? digit_at(rule, grid, j) : 0) != sum)
      return false;
  return true;
}

const RuleKind SUM_KINDS[] = {{"arrow",
                               FORM_ARROW,
                               VALUE_OPTIONAL,
                               compile_arrow,
                               arrow_holds,
                               {"Arrow", FIGURE_STROKE, "#808080", 2, SIGN_RING, SIGN_TIP}},
                              {"doublearrow",
                               FORM_PATH,
                               VALUE_NONE,
                               compile_double_arrow,
                               double_arrow_holds,
                               {"Double arrow", FIGURE_STROKE, "#c54b8b", 3, SIGN_RING, SIGN_RING}},
                              {"regionsumline",
                               FORM_PATH,
                               VALUE_NONE,
                               compile_region_sum,
                               region_sum_holds,
                               {"Region sum line", FIGURE_STROKE, "#6fd3ff", .size = 10}},
                              {"zipperline",
                               FORM_PATH,
                               VALUE_NONE,
                               compile_zipper,
                               zipper_holds,
                               {"Zipper line", FIGURE_STROKE, "#b9a0f0", .size = 10}},
                              {0}};
