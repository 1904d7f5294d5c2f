/* Lines that compare their digits. */
#include "rules/kinds/kinds.h"

/* The same test for each two cells that are this many steps apart. */
static void add_steps(RulesBuilder *builder, const Rule *rule, int steps, PairTest *test,
                      int value) {
  for (int i = steps; i < rule->count; i++)
    rules_add_pair(builder, rule->cells[i - steps], rule->cells[i], test, value);
}

/* A line may cross itself. Lists each cell once, and returns their number. */
static int list_once(const Rule *rule, uint16_t *cells) {
  bool seen[MAX_CELLS] = {false};
  int count = 0;
  for (int i = 0; i < rule->count; i++) {
    cells[count] = rule->cells[i];
    count += !seen[rule->cells[i]];
    seen[rule->cells[i]] = true;
  }
  return count;
}

/* ---- Thermometers, fast and slow ---- */

static void compile_thermometer(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  add_steps(builder, rule, 1, pair_rises, rule_is(rule, "thermometer"));
}

static bool thermometer_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  (void)book;
  for (int i = 1; i < rule->count; i++) {
    const int before = digit_at(rule, grid, i - 1), after = digit_at(rule, grid, i);
    if (after < before || (after == before && !rule_is(rule, "slowthermometer")))
      return false;
  }
  return true;
}

/* ---- Palindromes ---- */

static void compile_palindrome(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  for (int i = 0, j = rule->count - 1; i < j; i++, j--)
    rules_add_pair(builder, rule->cells[i], rule->cells[j], pair_equal, 0);
}

static bool palindrome_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  (void)book;
  for (int i = 0; i < rule->count; i++)
    if (digit_at(rule, grid, i) != digit_at(rule, grid, rule->count - 1 - i))
      return false;
  return true;
}

/* ---- Whispers and nabners ---- */

static bool pair_apart(int first, int second, int gap) { return abs(first - second) >= gap; }

static void compile_whispers(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  add_steps(builder, rule, 1, pair_apart, rule_value(rule, (book->side + 1) / 2));
}

static bool whispers_hold(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  for (int i = 1; i < rule->count; i++) {
    const int gap = abs(digit_at(rule, grid, i) - digit_at(rule, grid, i - 1));
    if (rule->value_count ? gap < rule->values[0] : 2 * gap < book->side)
      return false;
  }
  return true;
}

static void compile_nabner(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  uint16_t cells[MAX_RULE_CELLS + 1] = {0};
  const int count = list_once(rule, cells);
  rules_add_all_different(builder, cells, count);
  for (int i = 0; i < count && count <= book->side; i++)
    for (int j = 0; j < i; j++)
      rules_add_pair(builder, cells[j], cells[i], pair_apart, 2);
}

static bool nabner_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  return (void)book, all_apart(rule, grid, 2);
}

/* ---- Renban ---- */

/* Different digits are a run if some window of their number holds them. The state has a bit for the
 * lowest digit of each window that is left. */
static int64_t step_renban(const Machine *machine, int index, int64_t state, int digit) {
  state &= (((int64_t)1 << machine->count) - 1) << digit >> machine->count;
  return !state ? REJECT : index + 1 < machine->count ? state : 0;
}

static void compile_renban(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  uint16_t cells[MAX_RULE_CELLS + 1];
  const int count = list_once(rule, cells);
  rules_add_all_different(builder, cells, count);
  if (count < book->side)
    rules_add_machine(builder, (Machine){step_renban, (1 << (book->side - count + 1)) - 1, cells,
                                         .count = count});
}

static bool renban_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  (void)book;
  uint32_t digits = 0;
  for (int i = 0; i < rule->count; i++)
    digits |= 1U << digit_at(rule, grid, i);
  digits >>= __builtin_ctz(digits);
  return all_apart(rule, grid, 1) && !(digits & (digits + 1));
}

/* ---- Between and lockout lines ---- */

/* Both ends are read first. The state is then 32 times the lower, plus the higher. */
static int64_t step_ends(const Machine *machine, int index, int64_t state, int digit) {
  const bool locks_out = rule_is(machine->context, "lockout");
  if (index == 1 && locks_out && llabs(state - digit) < machine->side / 2)
    return REJECT;
  if (index < 2)
    state = !index ? digit : state < digit ? 32 * state + digit : 32 * digit + state;
  else if (locks_out ? digit >= state / 32 && digit <= state % 32
                     : digit <= state / 32 || digit >= state % 32)
    return REJECT;
  return index + 1 < machine->count ? state : 0;
}

static void compile_ends(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  uint16_t cells[MAX_RULE_CELLS];
  for (int i = 0; i < rule->count; i++)
    cells[(i + 1) % rule->count] = rule->cells[i];
  rules_add_machine(builder, (Machine){step_ends, 0, cells, rule->count, .context = rule});
}

static bool ends_hold(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  const bool between = rule_is(rule, "betweenline");
  const int first = digit_at(rule, grid, 0), last = digit_at(rule, grid, rule->count - 1);
  for (int i = 1; i + 1 < rule->count; i++) {
    const int product = (digit_at(rule, grid, i) - first) * (digit_at(rule, grid, i) - last);
    if (between ? product >= 0 : product <= 0)
      return false;
  }
  return between || rule->count < 2 || abs(first - last) >= book->side / 2;
}

/* ---- Entropic and modular lines ---- */

/* Thirds of this side or, for 0, remainders. The low and the high third are of one size. */
static int class_of(int digit, int side) {
  const int outer = (side + 1) / 3;
  return side ? (digit > outer) + (digit > side - outer) : digit % 3;
}

static bool pair_alike(int first, int second, int side) {
  return class_of(first, side) == class_of(second, side);
}

static bool pair_unlike(int first, int second, int side) {
  return !pair_alike(first, second, side);
}

static void compile_classes(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  for (int steps = 1; steps <= 3; steps++)
    add_steps(builder, rule, steps, steps < 3 ? pair_unlike : pair_alike,
              rule_is(rule, "entropicline") ? book->side : 0);
}

static bool classes_hold(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  const int side = rule_is(rule, "modularline") ? 0 : book->side;
  for (int i = 0; i < rule->count; i++)
    for (int j = i + 1; j < rule->count && j <= i + 2; j++)
      if (class_of(digit_at(rule, grid, i), side) == class_of(digit_at(rule, grid, j), side))
        return false;
  return true;
}

const RuleKind LINE_KINDS[] = {
    {"thermometer",
     FORM_PATH,
     VALUE_NONE,
     compile_thermometer,
     thermometer_holds,
     {"Thermometer", FIGURE_STROKE, "#cfcfcf", 14, .first = SIGN_DISC}},
    {"slowthermometer",
     FORM_PATH,
     VALUE_NONE,
     compile_thermometer,
     thermometer_holds,
     {"Slow thermometer", FIGURE_STROKE, "#dcc8a8", 12, .first = SIGN_RING}},
    {"palindrome",
     FORM_PATH,
     VALUE_NONE,
     compile_palindrome,
     palindrome_holds,
     {"Palindrome", FIGURE_STROKE, "#b0b0b0", .size = 9}},
    {"whispers",
     FORM_PATH,
     VALUE_OPTIONAL,
     compile_whispers,
     whispers_hold,
     {"Whispers", FIGURE_STROKE, "#7fe07f", .size = 10}},
    {"nabner",
     FORM_PATH,
     VALUE_NONE,
     compile_nabner,
     nabner_holds,
     {"Nabner", FIGURE_STROKE, "#e6cf4a", .size = 10}},
    {"renban",
     FORM_PATH,
     VALUE_NONE,
     compile_renban,
     renban_holds,
     {"Renban", FIGURE_STROKE, "#f0a0f0", .size = 12}},
    {"betweenline",
     FORM_PATH,
     VALUE_NONE,
     compile_ends,
     ends_hold,
     {"Between line", FIGURE_STROKE, "#909090", 3, SIGN_RING, SIGN_RING}},
    {"lockout",
     FORM_PATH,
     VALUE_NONE,
     compile_ends,
     ends_hold,
     {"Lockout line", FIGURE_STROKE, "#6a8cf0", 3, SIGN_DIAMOND, SIGN_DIAMOND}},
    {"entropicline",
     FORM_PATH,
     VALUE_NONE,
     compile_classes,
     classes_hold,
     {"Entropic line", FIGURE_STROKE, "#ffc8a0", .size = 10}},
    {"modularline",
     FORM_PATH,
     VALUE_NONE,
     compile_classes,
     classes_hold,
     {"Modular line", FIGURE_STROKE, "#66c7b8", .size = 10}},
    {0}};
