#include "rules/rule.h"

#include <stdlib.h>
#include <string.h>

bool rule_is(const Rule *rule, const char *name) { return !strcmp(rule->kind->name, name); }

bool rule_equal(const Rule *a, const Rule *b) {
  return a->kind == b->kind && a->count == b->count && a->value_count == b->value_count &&
         !memcmp(a->values, b->values, (size_t)a->value_count * sizeof *a->values) &&
         (!a->count || !memcmp(a->cells, b->cells, (size_t)a->count * sizeof *a->cells));
}

static bool repeats_a_cell(const Rule *rule) {
  bool seen[MAX_CELLS] = {false};
  for (int i = 0; i < rule->count; i++) {
    if (seen[rule->cells[i]])
      return true;
    seen[rule->cells[i]] = true;
  }
  return false;
}

/* Whether the cells go straight from one edge to another. */
static bool crosses_grid(const Rule *rule, int side, bool diagonally) {
  const int x = rule->cells[0] % side, y = rule->cells[0] / side;
  if (rule->count == 1)
    return diagonally && x % (side - 1) == 0 && y % (side - 1) == 0;
  const int dx = rule->cells[1] % side - x, dy = rule->cells[1] / side - y;
  bool straight = abs(dx) <= 1 && abs(dy) <= 1 && abs(dx) + abs(dy) == 1 + diagonally;
  for (int i = 0; i < rule->count; i++)
    straight &= rule->cells[i] % side == x + i * dx && rule->cells[i] / side == y + i * dy;
  return straight && !is_on_grid(side, x - dx, y - dy) &&
         !is_on_grid(side, x + rule->count * dx, y + rule->count * dy);
}

static const char *fault_of_cells(const Rule *rule, int side) {
  const RuleForm form = rule->kind->form;
  if (form == FORM_SWITCH || form == FORM_NEGATIVE)
    return rule->count ? "takes no cells" : NULL;
  if (!rule->count)
    return "needs cells";
  switch (form) {
  case FORM_CELL:
  case FORM_MARKS: return rule->count == 1 ? NULL : "takes one cell";
  case FORM_PAIR: return rule->count == 2 ? NULL : "takes two cells";
  case FORM_AREA:
  case FORM_CORNER: return repeats_a_cell(rule) ? "names a cell twice" : NULL;
  case FORM_CLONE:
    return rule->count % 2 ? "needs as many cells in the copy as in the original" : NULL;
  case FORM_ARROW:
    return rule_value(rule, 1) < 1 || rule_value(rule, 1) >= rule->count
               ? "needs a head and a shaft"
               : NULL;
  case FORM_OUTSIDE:
    return crosses_grid(rule, side, false) ? NULL : "takes a whole row or column, in order";
  case FORM_DIAGONAL:
    return crosses_grid(rule, side, true) ? NULL : "takes a whole diagonal, in order";
  default: return NULL;
  }
}

static const char *fault_of_values(const Rule *rule, int side) {
  const int count = rule->value_count;
  /* To f-puzzles, that would be no sum at all. */
  if (count && !rule->values[0] &&
      (rule->kind->form == FORM_AREA || rule->kind->form == FORM_DIAGONAL))
    return "cannot add up to 0";
  switch (rule->kind->value) {
  case VALUE_NONE: return count ? "takes no value" : NULL;
  case VALUE_OPTIONAL: return count > 1 ? "takes at most one value" : NULL;
  case VALUE_NEEDED: return count == 1 ? NULL : "takes one value";
  case VALUE_NUMERAL:
    return count == 1 && (rule->values[0] == 5 || rule->values[0] == 10) ? NULL : "takes 5 or 10";
  default:
    for (int i = 0; i < count; i++)
      if (rule->values[i] < 1 || rule->values[i] > side)
        return "lists a digit that the board does not have";
    return count ? NULL : "needs digits";
  }
}

const char *rule_fault(const Rule *rule, int side) {
  const char *fault = fault_of_cells(rule, side);
  return fault ? fault : fault_of_values(rule, side);
}

Step rule_direction(const Rule *rule, int side) {
  const int x = rule->cells[0] % side, y = rule->cells[0] / side;
  if (rule->count == 1) /* across a corner */
    return (Step){x ? 1 : -1, y ? -1 : 1};
  return (Step){rule->cells[1] % side - x, rule->cells[1] / side - y};
}

int rule_arrow_root(const Rule *rule, int side) {
  const int head = rule_value(rule, 1), shaft = rule->cells[head];
  int root = 0, nearest = 2 * side;
  for (int i = 0; i < head; i++) {
    const int distance =
        abs(rule->cells[i] % side - shaft % side) + abs(rule->cells[i] / side - shaft / side);
    root = distance < nearest ? i : root;
    nearest = distance < nearest ? distance : nearest;
  }
  return root;
}
