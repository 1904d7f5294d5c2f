#include "rules/named.h"

#include <string.h>

/* A block of cells, row by row, as one set. */
static void add_block(RulesBuilder *builder, int side, int top, int left, int height, int width) {
  uint16_t cells[MAX_SIDE];
  int count = 0;
  for (int row = top; row < top + height; row++)
    for (int column = left; column < left + width; column++)
      cells[count++] = (uint16_t)(row * side + column);
  rules_add_all_different(builder, cells, count);
}

static void compile_basic(RulesBuilder *builder, Box box) {
  const int side = box_side(box);
  for (int row = 0; row < side; row++)
    add_block(builder, side, row, 0, 1, side);
  for (int column = 0; column < side; column++)
    add_block(builder, side, 0, column, side, 1);
  for (int top = 0; top < side; top += box.rows)
    for (int left = 0; left < side; left += box.columns)
      add_block(builder, side, top, left, box.rows, box.columns);
}

/* Notes the digit in a mask of those seen. False if it was there already. */
static bool is_first(uint32_t *seen, int digit) {
  const bool first = !(*seen >> digit & 1);
  *seen |= 1U << digit;
  return first;
}

static bool basic_holds(Box box, const uint8_t *grid) {
  const int side = box_side(box);
  uint32_t columns[MAX_SIDE] = {0}, boxes[MAX_SIDE] = {0};
  bool holds = true;
  for (int y = 0; y < side; y++) {
    uint32_t row = 0;
    for (int x = 0; x < side; x++) {
      const int digit = grid[y * side + x];
      holds = holds && is_first(&row, digit) && is_first(&columns[x], digit) &&
              is_first(&boxes[y / box.rows * box.rows + x / box.columns], digit);
    }
  }
  return holds;
}

const Rule RULE_BASIC = {"classic", compile_basic, basic_holds, .digits_interchangeable = true,
                         .lines_permutable = true};

static void compile_diagonals(RulesBuilder *builder, Box box) {
  const int side = box_side(box);
  uint16_t falling[MAX_SIDE], rising[MAX_SIDE];
  for (int row = 0; row < side; row++) {
    falling[row] = (uint16_t)(row * side + row);
    rising[row] = (uint16_t)(row * side + side - 1 - row);
  }
  rules_add_all_different(builder, falling, side);
  rules_add_all_different(builder, rising, side);
}

static bool diagonals_hold(Box box, const uint8_t *grid) {
  const int side = box_side(box);
  uint32_t falling = 0, rising = 0;
  for (int i = 0; i < side; i++)
    if (!is_first(&falling, grid[i * (side + 1)]) || !is_first(&rising, grid[(i + 1) * (side - 1)]))
      return false;
  return true;
}

const Rule RULE_DIAGONALS = {"x", compile_diagonals, diagonals_hold,
                             .digits_interchangeable = true};

const Rule *rule_named(const char *name, size_t length) {
  static const Rule *const VARIANTS[] = {&RULE_DIAGONALS};
  for (size_t i = 0; i < sizeof VARIANTS / sizeof(const Rule *); i++)
    if (strlen(VARIANTS[i]->name) == length && !strncmp(VARIANTS[i]->name, name, length))
      return VARIANTS[i];
  return NULL;
}
