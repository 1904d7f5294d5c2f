/* Rules that keep cells apart all over the grid. */
#include "rules/kinds/kinds.h"

/* ---- Diagonals ---- */

static void compile_diagonal(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  const int side = book->side;
  uint16_t cells[MAX_SIDE];
  for (int y = 0; y < side; y++)
    cells[y] = (uint16_t)(y * side + (rule_is(rule, "diagonal-") ? y : side - 1 - y));
  rules_add_all_different(builder, cells, side);
}

static bool diagonal_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  const int side = book->side, rises = rule_is(rule, "diagonal+");
  uint32_t seen = 0;
  for (int i = 0; i < side; i++)
    seen |= 1U << grid[rises ? (i + 1) * (side - 1) : i * (side + 1)];
  return __builtin_popcount(seen) == side;
}

/* ---- Chess moves ---- */

/* Only the moves downward, since each joins two cells. */
static void compile_moves(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  static const int KNIGHT[][2] = {{-2, 1}, {2, 1}, {-1, 2}, {1, 2}}, KING[][2] = {{-1, 1}, {1, 1}};
  const bool knight = rule_is(rule, "antiknight");
  for (int cell = 0; cell < book->side * book->side; cell++)
    for (int i = 0; i < (knight ? 4 : 2); i++) {
      const int *move = knight ? KNIGHT[i] : KING[i];
      const int other = cell_beside(book->side, cell, move[0], move[1]);
      if (other >= 0)
        rules_add_all_different(builder, (uint16_t[]){(uint16_t)cell, (uint16_t)other}, 2);
    }
}

/* No digit repeats in a row, so each has one column there. */
static bool moves_hold(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  const int side = book->side, product = rule_is(rule, "antiknight") ? 2 : 1;
  int columns[MAX_SIDE][MAX_SIDE + 1];
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++) {
      const int digit = grid[y * side + x];
      columns[y][digit] = x;
      for (int up = 1; up <= 2 && up <= y; up++)
        if (up * abs(columns[y - up][digit] - x) == product)
          return false;
    }
  return true;
}

/* ---- Disjoint groups ---- */

static void compile_disjoint(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)rule;
  uint16_t regions[MAX_SIDE][MAX_SIDE], cells[MAX_SIDE];
  int count = 0;
  while (count < book->side && book_region(book, count, regions[count]))
    count++;
  for (int place = 0; place < book->side; place++) {
    for (int region = 0; region < count; region++)
      cells[region] = regions[region][place];
    rules_add_all_different(builder, cells, count);
  }
}

static bool disjoint_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  (void)rule;
  int passed[MAX_SIDE] = {0};    /* by region */
  uint32_t seen[MAX_SIDE] = {0}; /* by place */
  for (int cell = 0; cell < book->side * book->side; cell++) {
    if (book->regions[cell] == NO_REGION)
      continue;
    uint32_t *digits = &seen[passed[book->regions[cell]]++];
    if (*digits >> grid[cell] & 1)
      return false;
    *digits |= 1U << grid[cell];
  }
  return true;
}

const RuleKind GRID_KINDS[] = {{"diagonal-",
                                FORM_SWITCH,
                                VALUE_NONE,
                                compile_diagonal,
                                diagonal_holds,
                                {.figure = FIGURE_DIAGONAL, .colour = "#b4b4b4", .size = 1}},
                               {"diagonal+",
                                FORM_SWITCH,
                                VALUE_NONE,
                                compile_diagonal,
                                diagonal_holds,
                                {.figure = FIGURE_DIAGONAL, .colour = "#b4b4b4", .size = -1}},
                               {"antiknight",
                                FORM_SWITCH,
                                VALUE_NONE,
                                compile_moves,
                                moves_hold,
                                {.legend = "Cells a knight's move apart differ"}},
                               {"antiking",
                                FORM_SWITCH,
                                VALUE_NONE,
                                compile_moves,
                                moves_hold,
                                {.legend = "Cells a king's move apart differ"}},
                               {"disjointgroups",
                                FORM_SWITCH,
                                VALUE_NONE,
                                compile_disjoint,
                                disjoint_holds,
                                {.legend = "Cells at the same place in their regions differ"}},
                               {0}};
