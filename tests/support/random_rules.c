#include "tests/support/random_rules.h"

#include "tests/support/testing.h"

/* By king's moves, so it may cross itself. */
static void draw_walk(Rule *rule, int count, int side, Random *random) {
  int x = random_below(random, side), y = random_below(random, side);
  while (rule->count < count) {
    const int across = random_below(random, 3) - 1, down = random_below(random, 3) - 1;
    if ((across || down) && is_on_grid(side, x + across, y + down)) {
      x += across, y += down;
      rule->cells[rule->count++] = (uint16_t)(y * side + x);
    }
  }
}

/* From a cell up to the edge. If it did not start at one, rule_fault says so. */
static void draw_ray(Rule *rule, int side, Random *random) {
  const int across = random_below(random, 3) - 1;
  const int down = across ? random_below(random, 3) - 1 : 2 * random_below(random, 2) - 1;
  for (int x = random_below(random, side), y = random_below(random, side); is_on_grid(side, x, y);
       x += across, y += down)
    rule->cells[rule->count++] = (uint16_t)(y * side + x);
}

static void draw_cells(Rule *rule, int side, Random *random) {
  rule->count = 0;
  switch (rule->kind->form) {
  case FORM_SWITCH:
  case FORM_NEGATIVE: break;
  case FORM_CELL:
  case FORM_MARKS: draw_walk(rule, 1, side, random); break;
  case FORM_PAIR: draw_walk(rule, 2, side, random); break;
  case FORM_OUTSIDE:
  case FORM_DIAGONAL: draw_ray(rule, side, random); break;
  default: draw_walk(rule, 1 + random_below(random, side + 1), side, random);
  }
}

static void draw_values(Rule *rule, int side, Random *random) {
  const ValueUse use = rule->kind->value;
  rule->value_count = use == VALUE_LIST       ? 1 + random_below(random, 4)
                      : use == VALUE_OPTIONAL ? random_below(random, 4) > 0
                                              : use != VALUE_NONE;
  for (int i = 0; i < rule->value_count; i++)
    rule->values[i] =
        random_below(random, use == VALUE_LIST || !rule->count ? side + 1 : rule->count * side + 1);
}

/* Short rules hold most easily, so the first tries insist on some length. */
void add_random_rule(RuleBook *book, const RuleKind *kind, const uint8_t *grid, Random *random) {
  enum { TRIES = 4000 };
  uint16_t cells[MAX_SIDE + 1];
  Rule rule = {kind, cells, .count = 0};
  const int wanted = random_below(random, book->side);
  for (int tries = 0;; tries++) {
    draw_cells(&rule, book->side, random);
    draw_values(&rule, book->side, random);
    if (rule_fault(&rule, book->side))
      continue;
    if (!grid || !rule.count || tries > TRIES ||
        (kind->holds(book, &rule, grid) &&
         rule.count >= wanted * (TRIES / 2 - tries) / (TRIES / 2)))
      break;
  }
  assert_int_equal(book_add(book, &rule, NULL), MINCLUE_OK);
}

void scatter_regions(RuleBook *book, const uint8_t *grid, Random *random) {
  const int cell_count = book->side * book->side;
  const int absent = random_below(random, 3 * book->side);
  int labels[MAX_CELLS] = {0};
  for (int cell = 0; cell < cell_count; cell++)
    labels[cell] = book->regions[cell] == absent ? NO_REGION : book->regions[cell];
  for (int swaps = 0; swaps < 3 * book->side; swaps++) {
    const int cell = random_below(random, cell_count), other = random_below(random, cell_count);
    const int label = labels[cell];
    if (grid[cell] == grid[other])
      labels[cell] = labels[other], labels[other] = label;
  }
  assert_int_equal(book_set_regions(book, labels, NULL), MINCLUE_OK);
}
