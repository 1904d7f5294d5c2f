/* Rules about areas of the grid. */
#include "rules/kinds/kinds.h"

/* ---- Cages and extra regions: no repeats, and any value is the sum ---- */

static void compile_cage(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  rules_add_all_different(builder, rule->cells, rule->count);
  /* A cage with every digit can have only one sum. */
  const bool settled = rule->count >= book->side;
  if (rule->value_count && !settled)
    rules_add_sum(builder, (Sum){rule->cells, rule->count, rule->count, rule->values[0]});
  else if (rule->value_count && rule->values[0] != book->side * (book->side + 1) / 2)
    rules_restrict(builder, rule->cells[0], 0);
}

static bool cage_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  (void)book;
  return all_apart(rule, grid, 1) &&
         (!rule->value_count || sum_of(rule, grid, 0, rule->count) == rule->values[0]);
}

/* ---- Clones ---- */

static void compile_clone(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  for (int i = 0, half = rule->count / 2; i < half; i++)
    rules_add_pair(builder, rule->cells[i], rule->cells[half + i], pair_equal, 0);
}

static bool clone_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  (void)book;
  for (int i = rule->count / 2; i < rule->count; i++)
    if (digit_at(rule, grid, i) != digit_at(rule, grid, i - rule->count / 2))
      return false;
  return true;
}

/* ---- Quadruples ---- */

/* The state has a bit for each value that is still to be seen. */
static int64_t step_quadruple(const Machine *machine, int index, int64_t state, int digit) {
  const Rule *rule = machine->context;
  int i = 0;
  while (i < rule->value_count && !(state >> i & 1 && rule->values[i] == digit))
    i++;
  state &= ~((int64_t)1 << i);
  return __builtin_popcountll((uint64_t)state) < machine->count - index ? state : REJECT;
}

static void compile_quadruple(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  rules_add_machine(builder, (Machine){step_quadruple, (1 << rule->value_count) - 1, rule->cells,
                                       rule->count, .context = rule});
}

static bool quadruple_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  (void)book;
  int spare[MAX_SIDE + 1] = {0};
  for (int i = 0; i < rule->count; i++)
    spare[digit_at(rule, grid, i)]++;
  for (int i = 0; i < rule->value_count; i++)
    if (--spare[rule->values[i]] < 0)
      return false;
  return true;
}

const RuleKind AREA_KINDS[] = {
    {"killercage",
     FORM_AREA,
     VALUE_OPTIONAL,
     compile_cage,
     cage_holds,
     {"Killer cage", FIGURE_CAGE, .colour = "#000000"}},
    {"extraregion",
     FORM_AREA,
     VALUE_NONE,
     compile_cage,
     cage_holds,
     {"Extra region", FIGURE_SHADE, .colour = "#b0b0b0"}},
    {"clone",
     FORM_CLONE,
     VALUE_NONE,
     compile_clone,
     clone_holds,
     {"Clones, which share a letter", FIGURE_SHADE, .colour = "#e0c060"}},
    {"quadruple",
     FORM_CORNER,
     VALUE_LIST,
     compile_quadruple,
     quadruple_holds,
     {"These digits stand around it", FIGURE_BADGE, "#000000", 28, .first = SIGN_RING}},
    {0}};
