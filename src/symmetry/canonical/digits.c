/* A search through the clues in reading order, which leaves a path as soon as one of its labels
 * exceeds the best path's. Alike stacks, bands and rows are tried in every order. Alike columns are
 * too many for that, and are ordered only as far as the labels depend on it. */
#include "symmetry/canonical/digits.h"

#include <string.h>

#include "symmetry/canonical/node.h"

enum { TO_LEAVES = INT_MAX };

/* False if the best path has a lower label at this clue. */
static inline bool record(DigitSearch *search, int clue, uint8_t label) {
  if (clue < search->known && label >= search->best[clue])
    return label == search->best[clue];
  search->best[clue] = label;
  search->known = clue + 1;
  search->lowered = search->improved = true;
  return true;
}

static bool follow(DigitSearch *search, DigitNode *node, int clue, int goal, int depth);

static bool branch_on_run(DigitSearch *search, const DigitNode *node, int clue, int goal,
                          int depth) {
  const uint8_t *row = &search->grid[node->lines.rows[layout_row(&search->layout, clue)]];
  const int start = layout_column(&search->layout, clue), end = end_of_run(node->runs, start);
  int least;
  unsigned openers = node_find_openers(node, row, start, end, &least);
  if (!record(search, clue, (uint8_t)least))
    return false;
  bool reached = false;
  while (openers) {
    DigitNode child = *node;
    openers &= ~node_lead_run(&child, row, __builtin_ctz(openers), start, end);
    backjump_enter(&search->backjump, depth);
    reached |= follow(search, &child, clue, goal, depth + 1);
    if (backjump_skips_rest(&search->backjump, depth))
      break;
  }
  return reached;
}

/* A bit for each row that could come to this one's place. */
static unsigned rows_like(const DigitSearch *search, int row) {
  const int size = search->layout.shape.band_size, band = row - row % size;
  unsigned rows = (1U << end_of_run(search->layout.alike_rows, row)) - (1U << row);
  if (search->layout.row_starts[row] == search->layout.row_starts[band])
    for (int next = band + size; search->layout.alike_bands >> next & 1; next += size)
      rows |= rows << size;
  return rows;
}

static DigitNode with_row(const DigitSearch *search, const DigitNode *node, int row, int chosen) {
  const int size = search->layout.shape.band_size;
  const int band = row - row % size, other = chosen - chosen % size;
  DigitNode child = *node;
  if (other != band)
    swap_lines(child.lines.rows, band, other, size);
  swap_lines(child.lines.rows, row, chosen - other + band, 1);
  child.open &= ~(1U << row);
  return child;
}

/* Takes a row out of the set, with any in its band that have the same digits. Backjumps would
 * skip those only where they lead to the best leaf. */
static unsigned without_copies(const DigitSearch *search, const DigitNode *node, int row,
                               unsigned rows) {
  const uint8_t *columns = node->lines.columns, *cells = &search->grid[node->lines.rows[row]];
  const int side = search->layout.shape.side, end = end_of_run(search->layout.alike_rows, row);
  for (int other = row + 1; other < end; other++) {
    const uint8_t *others = &search->grid[node->lines.rows[other]];
    int place = 0;
    while (place < side && cells[columns[place]] == others[columns[place]])
      place++;
    rows &= ~((unsigned)(place == side) << other);
  }
  return rows & ~(1U << row);
}

/* Each choice is first followed to the end of its row, so that none goes deep only to be beaten by
 * the next. */
static void branch_on_row(DigitSearch *search, const DigitNode *node, int clue, int depth) {
  const int row = layout_row(&search->layout, clue), row_end = search->layout.row_starts[row + 1];
  bool any_lowered = search->lowered;
  unsigned least = 0;
  for (unsigned rows = rows_like(search, row); rows;) {
    const int chosen = __builtin_ctz(rows);
    rows = without_copies(search, node, chosen, rows);
    DigitNode child = with_row(search, node, row, chosen);
    search->lowered = false;
    if (follow(search, &child, clue, row_end, depth + 1))
      least = (search->lowered ? 0 : least) | 1U << chosen;
    any_lowered |= search->lowered;
  }
  search->lowered = any_lowered;
  for (; least; least &= least - 1) {
    DigitNode child = with_row(search, node, row, __builtin_ctz(least));
    backjump_enter(&search->backjump, depth);
    follow(search, &child, clue, TO_LEAVES, depth + 1);
    if (backjump_skips_rest(&search->backjump, depth))
      break;
  }
}

/* Goes on from `clue`, either TO_LEAVES or, as a trial, up to the first clue of the next row.
 * The result, which only a trial heeds, is whether any path got that far. */
static bool follow(DigitSearch *search, DigitNode *node, int clue, int goal, int depth) {
  const int stop = goal < search->layout.clue_count ? goal : search->layout.clue_count;
  while (clue < stop) {
    const int row = layout_row(&search->layout, clue);
    const int column = layout_column(&search->layout, clue);
    const uint8_t *cells = &search->grid[node->lines.rows[row]];
    if (node->open >> row & 1) {
      branch_on_row(search, node, clue, depth);
      return false;
    }
    if (!(node->runs >> column & 2)) {
      if (!record(search, clue++, node_take_label(node, cells[node->lines.columns[column]])))
        return false;
      continue;
    }
    const int end = end_of_run(node->runs, column);
    int step, label = node_label_run(node, cells, column, end, &step);
    if (!label)
      return branch_on_run(search, node, clue, goal, depth);
    for (int place = column; place < end; place++, label += step)
      if (!record(search, clue++, (uint8_t)label))
        return false;
  }
  if (goal == TO_LEAVES) {
    backjump_at_leaf(&search->backjump, search->lowered ? LEAF_BETTER : LEAF_TIED);
    search->lowered = false;
  }
  return true;
}

/* `column` is the first of a stack. */
static void branch_on_stack(DigitSearch *search, DigitNode *node, int column, int depth) {
  const int size = search->layout.shape.stack_size;
  if (!(search->layout.alike_stacks >> (column + size))) {
    follow(search, node, 0, TO_LEAVES, depth);
    return;
  }
  int other = column;
  do {
    DigitNode child = *node;
    swap_lines(child.lines.columns, column, other, size);
    backjump_enter(&search->backjump, depth);
    branch_on_stack(search, &child, column + size, depth + 1);
    other += size;
  } while (!backjump_skips_rest(&search->backjump, depth) &&
           search->layout.alike_stacks >> other & 1);
}

void digits_begin(DigitSearch *search, Shape shape, const unsigned *rows, const uint8_t *grid) {
  layout_init(&search->layout, shape, rows);
  search->grid = grid;
  search->known = 0;
  search->lowered = false;
}

Leaf digits_offer(DigitSearch *search, const Arrangement *arrangement) {
  DigitNode root = {.lines = *arrangement, .runs = search->layout.alike_columns};
  root.open = search->layout.alike_rows >> 1;
  for (int row = 0; search->layout.alike_bands >> row; row++)
    root.open |= (unsigned)(rows_like(search, row) != 1U << row) << row;
  search->improved = false;
  search->backjump = (Backjump){0};
  branch_on_stack(search, &root, 0, 1);
  return search->improved ? LEAF_BETTER : search->backjump.jumping ? LEAF_TIED : LEAF_WORSE;
}

void digits_finish(const DigitSearch *search, uint8_t *form) {
  const int side = search->layout.shape.side, count = search->layout.clue_count;
  memset(form, 0, (size_t)side * (size_t)side);
  for (int clue = 0; clue < count; clue++)
    form[layout_row(&search->layout, clue) * side + layout_column(&search->layout, clue)] =
        search->best[clue];
}
