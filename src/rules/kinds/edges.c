/* Marks between two cells, and the negative rules for the edges that have none. */
#include "rules/kinds/kinds.h"

#include <string.h>

/* ---- Dots, X and V ---- */

static bool pair_differs_by(int first, int second, int gap) { return abs(first - second) == gap; }

static bool pair_in_ratio(int first, int second, int ratio) {
  return first == ratio * second || second == ratio * first;
}

static bool pair_adds_to(int first, int second, int sum) { return first + second == sum; }

static void compile_mark(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  (void)book;
  const bool ratio = rule_is(rule, "ratio");
  PairTest *test = ratio ? pair_in_ratio : rule_is(rule, "xv") ? pair_adds_to : pair_differs_by;
  rules_add_pair(builder, rule->cells[0], rule->cells[1], test, rule_value(rule, 1 + ratio));
}

static bool mark_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  (void)book;
  const int a = digit_at(rule, grid, 0), b = digit_at(rule, grid, 1);
  const int low = a < b ? a : b, high = a < b ? b : a;
  return rule_is(rule, "ratio") ? high == low * rule_value(rule, 2)
         : rule_is(rule, "xv")  ? high + low == rule->values[0]
                                : high == low + rule_value(rule, 1);
}

/* ---- Negative rules ---- */

typedef struct {
  bool marked[MAX_CELLS][2]; /* by cell: its edge to the right, and the one below */
  uint32_t ratios;           /* a bit for each that is forbidden elsewhere */
} Edges;

/* A dot of either colour lifts both negative rules of dots; an X or a V lifts only its own. */
static void find_edges(const RuleBook *book, const Rule *negative, Edges *edges) {
  const bool xv = rule_is(negative, "negative-xv");
  bool has_ratio = false;
  memset(edges, 0, sizeof *edges);
  for (const Rule *mark = book->rules; mark < book->rules + book->count; mark++) {
    if (mark->kind->form != FORM_PAIR || rule_is(mark, "xv") != xv)
      continue;
    const int a = mark->cells[0], b = mark->cells[1], first = a < b ? a : b;
    for (int down = 0; down < 2; down++)
      edges->marked[first][down] |= cell_beside(book->side, first, !down, down) == a + b - first;
    has_ratio |= rule_is(mark, "ratio");
    if (rule_is(mark, "ratio") && rule_value(mark, 2) <= MAX_SIDE)
      edges->ratios |= 1U << rule_value(mark, 2);
  }
  edges->ratios |= has_ratio ? 0 : 1U << 2;
}

static bool pair_not_consecutive(int first, int second, int unused) {
  return (void)unused, !pair_differs_by(first, second, 1);
}

static bool pair_in_no_ratio(int first, int second, int ratios) {
  for (int ratio = 1; ratio <= MAX_SIDE; ratio++)
    if (ratios >> ratio & 1 && pair_in_ratio(first, second, ratio))
      return false;
  return true;
}

static bool pair_not_xv(int first, int second, int unused) {
  return (void)unused, first + second != 5 && first + second != 10;
}

static void compile_negative(RulesBuilder *builder, const RuleBook *book, const Rule *rule) {
  PairTest *test = rule_is(rule, "negative-ratio") ? pair_in_no_ratio
                   : rule_is(rule, "negative-xv")  ? pair_not_xv
                                                   : pair_not_consecutive;
  Edges edges;
  find_edges(book, rule, &edges);
  for (int cell = 0; cell < book->side * book->side; cell++)
    for (int down = 0; down < 2; down++) {
      const int other = cell_beside(book->side, cell, !down, down);
      if (other >= 0 && !edges.marked[cell][down])
        rules_add_pair(builder, cell, other, test, (int)edges.ratios);
    }
}

static bool negative_holds(const RuleBook *book, const Rule *rule, const uint8_t *grid) {
  const bool ratio = rule_is(rule, "negative-ratio"), xv = rule_is(rule, "negative-xv");
  Edges edges;
  find_edges(book, rule, &edges);
  for (int cell = 0; cell < book->side * book->side; cell++)
    for (int down = 0; down < 2; down++) {
      const int other = cell_beside(book->side, cell, !down, down);
      if (other < 0 || edges.marked[cell][down])
        continue;
      const int low = grid[cell] < grid[other] ? grid[cell] : grid[other];
      const int high = grid[cell] + grid[other] - low;
      if (ratio ? high % low == 0 && edges.ratios >> high / low & 1
          : xv  ? low + high == 5 || low + high == 10
                : high == low + 1)
        return false;
    }
  return true;
}

const RuleKind EDGE_KINDS[] = {
    {"difference",
     FORM_PAIR,
     VALUE_OPTIONAL,
     compile_mark,
     mark_holds,
     {"Differ by 1, or by the number shown", FIGURE_BADGE, "#000000", 13, .first = SIGN_RING}},
    {"ratio",
     FORM_PAIR,
     VALUE_OPTIONAL,
     compile_mark,
     mark_holds,
     {"In a ratio of 2, or of the number shown", FIGURE_BADGE, "#000000", 13, .first = SIGN_DISC}},
    {"xv",
     FORM_PAIR,
     VALUE_NUMERAL,
     compile_mark,
     mark_holds,
     {"Cells add to 10 at an X, and to 5 at a V", FIGURE_BADGE, "#000000", .size = 16}},
    {"nonconsecutive",
     FORM_SWITCH,
     VALUE_NONE,
     compile_negative,
     negative_holds,
     {.legend = "Neighbours without a dot are not consecutive"}},
    {"negative-ratio",
     FORM_NEGATIVE,
     VALUE_NONE,
     compile_negative,
     negative_holds,
     {.legend = "All ratio dots are shown"}},
    {"negative-xv",
     FORM_NEGATIVE,
     VALUE_NONE,
     compile_negative,
     negative_holds,
     {.legend = "Every X and V is shown"}},
    {0}};
