#include "format/write/booklet/drawable.h"

#include <stdlib.h>

static bool share_edge(int side, int cell, int other) {
  return abs(cell % side - other % side) + abs(cell / side - other / side) == 1;
}

static int mark_joined(const Rule *rule, int side, int index, bool *marks) {
  int count = 1;
  marks[index] = true;
  for (int i = 0; i < rule->count; i++)
    if (!marks[i] && share_edge(side, rule->cells[index], rule->cells[i]))
      count += mark_joined(rule, side, i, marks);
  return count;
}

static bool admit_area(bool *taken, const Rule *rule, int side) {
  for (int i = 0; i < rule->count; i++)
    if (taken[rule->cells[i]])
      return false;
  if (mark_joined(rule, side, 0, (bool[MAX_RULE_CELLS]){false}) < rule->count)
    return false;
  for (int i = 0; i < rule->count; i++)
    taken[rule->cells[i]] = true;
  return true;
}

static bool take(bool *spot) { return !*spot && (*spot = true); }

/* Its cells must be just those around an edge or a corner. */
static bool admit_badge(Canvas *canvas, const Rule *rule, int side) {
  int left = side, right = 0, top = side, bottom = 0;
  for (int i = 0; i < rule->count; i++) {
    const int x = rule->cells[i] % side, y = rule->cells[i] / side;
    left = x < left ? x : left;
    right = x > right ? x : right;
    top = y < top ? y : top;
    bottom = y > bottom ? y : bottom;
  }
  const int width = right - left + 1, height = bottom - top + 1;
  return width <= 2 && height <= 2 && width * height == rule->count && rule->count > 1 &&
         take(&canvas->badges[top + bottom][left + right]);
}

/* A copy that is turned, or scrambled, does not show which cell goes with which. */
static bool is_shifted_copy(const Rule *rule, int side) {
  const uint16_t *cells = rule->cells, *copies = cells + rule->count / 2;
  for (int i = 1; i < rule->count / 2; i++)
    if (copies[i] % side - cells[i] % side != copies[0] % side - cells[0] % side ||
        copies[i] / side - cells[i] / side != copies[0] / side - cells[0] / side)
      return false;
  return true;
}

bool canvas_admit(Canvas *canvas, const Rule *rule, int side) {
  const Figure figure = rule->kind->look.figure;
  if (figure == FIGURE_CLUE) {
    const Step step = rule_direction(rule, side);
    const int x = rule->cells[0] % side - step.across, y = rule->cells[0] / side - step.down;
    return take(&canvas->clues[y + 1][x + 1]);
  }
  return figure == FIGURE_BADGE           ? admit_badge(canvas, rule, side)
         : figure == FIGURE_CAGE          ? admit_area(canvas->caged, rule, side)
         : rule_is(rule, "extraregion")   ? admit_area(canvas->shaded, rule, side)
         : rule->kind->form == FORM_CLONE ? is_shifted_copy(rule, side)
                                          : true;
}
