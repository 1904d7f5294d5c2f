/* Rules that are marked on single cells. */
#include "rules/kinds/kinds.h"

/* ---- Parity and pencil marks ---- */

static void compile_parity(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  rules_restrict(builder, rule->cells[0], rule_is(rule, "odd") ? 0x55555555U : 0xAAAAAAAAU);
}

static bool parity_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  return (void)book, digit_at(rule, grid, 0) % 2 == rule_is(rule, "odd");
}

static void compile_marks(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  uint32_t digits = 0;
  for (int i = 0; i < rule->value_count; i++)
    digits |= 1U << (rule->values[i] - 1);
  rules_restrict(builder, rule->cells[0], digits);
}

static bool marks_hold(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  (void)book;
  for (int i = 0; i < rule->value_count; i++)
    if (rule->values[i] == digit_at(rule, grid, 0))
      return true;
  return false;
}

/* ---- Minimum and maximum ---- */

/* The neighbour in one of four directions, unless there is none or it has the same mark: then -1.
 */
static int rival_of(const RuleBook *book, const Rule *rule, int direction) {
  const int step = direction % 2 * 2 - 1;
  const int cell =
      cell_beside(book->side, rule->cells[0], direction < 2 ? step : 0, direction < 2 ? 0 : step);
  const Rule mark = {rule->kind, &(uint16_t){(uint16_t)cell}, .count = 1};
  return cell >= 0 && !book_has(book, &mark) ? cell : -1;
}

static void compile_extreme(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  const bool least = rule_is(rule, "minimum");
  for (int direction = 0; direction < 4; direction++) {
    const int rival = rival_of(book, rule, direction), cell = rule->cells[0];
    if (rival >= 0)
      rules_add_pair(builder, least ? cell : rival, least ? rival : cell, pair_rises, 1);
  }
}

static bool extreme_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  const int sign = rule_is(rule, "maximum") ? 1 : -1;
  for (int direction = 0; direction < 4; direction++) {
    const int rival = rival_of(book, rule, direction);
    if (rival >= 0 && sign * (digit_at(rule, grid, 0) - grid[rival]) <= 0)
      return false;
  }
  return true;
}

/* ---- Indexers ---- */

/* The unit that an indexer points into. Returns the cell's place in it, from 1; 0 for no unit. */
static int list_indexed(const RuleBook *book, const Rule *rule, int cell, uint16_t *cells) {
  const int side = book->side;
  const bool column = rule_is(rule, "rowindexer");
  for (int i = 0; i < side; i++)
    cells[i] = (uint16_t)(column ? i * side + cell % side : cell - cell % side + i);
  if (rule_is(rule, "boxindexer") && !book_region(book, book->regions[cell], cells))
    return 0;
  int place = 1;
  while (place < side && cells[place - 1] != cell)
    place++;
  return place;
}

/* The target's unit has the indexer's place just once, so this holds both ways. */
static bool pair_indexes(int indexer, int target, int places) {
  return (indexer == places / 32) == (target == places % 32);
}

static void compile_indexer(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  uint16_t unit[MAX_SIDE];
  for (int i = 0; i < rule->count; i++) {
    const int place = list_indexed(book, rule, rule->cells[i], unit);
    for (int digit = 1; place && digit <= book->side; digit++)
      if (digit != place)
        rules_add_pair(builder, rule->cells[i], unit[digit - 1], pair_indexes, 32 * digit + place);
  }
}

static bool indexer_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  uint16_t unit[MAX_SIDE];
  for (int i = 0; i < rule->count; i++) {
    const int place = list_indexed(book, rule, rule->cells[i], unit);
    if (place && grid[unit[digit_at(rule, grid, i) - 1]] != place)
      return false;
  }
  return true;
}

const RuleKind CELL_KINDS[] = {
    {"odd",
     FORM_CELL,
     VALUE_NONE,
     compile_parity,
     parity_holds,
     {"Odd", FIGURE_BACKDROP, "#c0c0c0", 38, .first = SIGN_DISC}},
    {"even",
     FORM_CELL,
     VALUE_NONE,
     compile_parity,
     parity_holds,
     {"Even", FIGURE_BACKDROP, "#c0c0c0", 36, .first = SIGN_SQUARE}},
    {"pencilmarks",
     FORM_MARKS,
     VALUE_LIST,
     compile_marks,
     marks_hold,
     {"Small digits are all that their cell may have", FIGURE_MARKS, .colour = "#444444"}},
    {"minimum",
     FORM_CELL,
     VALUE_NONE,
     compile_extreme,
     extreme_holds,
     {"Below its neighbours", FIGURE_CHEVRONS, "#dcdcdc", .size = -1}},
    {"maximum",
     FORM_CELL,
     VALUE_NONE,
     compile_extreme,
     extreme_holds,
     {"Above its neighbours", FIGURE_CHEVRONS, "#dcdcdc", .size = 1}},
    {"rowindexer",
     FORM_AREA,
     VALUE_NONE,
     compile_indexer,
     indexer_holds,
     {"Row indexer", FIGURE_SHADE, .colour = "#7cc77c"}},
    {"columnindexer",
     FORM_AREA,
     VALUE_NONE,
     compile_indexer,
     indexer_holds,
     {"Column indexer", FIGURE_SHADE, .colour = "#e58c8c"}},
    {"boxindexer",
     FORM_AREA,
     VALUE_NONE,
     compile_indexer,
     indexer_holds,
     {"Box indexer", FIGURE_SHADE, .colour = "#8ca8e5"}},
    {0}};
