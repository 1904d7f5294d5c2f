/* The least pattern is found by ordering the stacks, and then choosing one row after another. The
 * columns need no choice: each row parts those that no earlier row tells apart, blanks first. One
 * pass finds the pattern, and a second offers each way of reaching it to the search for digits. */
#include "symmetry/canonical/pattern.h"

#include <string.h>

#include "symmetry/canonical/digits.h"

/* Columns that the rows so far do not tell apart, as a set of the grid's columns. */
typedef struct {
  uint16_t columns, size;
} ColumnRun;

typedef struct {
  ColumnRun runs[CANONICAL_MAX_SIDE]; /* from the left */
  int run_count;
  unsigned rows_left;
} Partition;

typedef struct {
  const uint8_t *grid;
  Shape shape;

  /* The grid, perhaps transposed: the distances between its lines, and by line the set of its
   * clues. */
  int row_step, column_step;
  uint16_t rows[CANONICAL_MAX_SIDE], columns[CANONICAL_MAX_SIDE];
  /* By line, the lines that it must follow because they, or their bands or stacks, are alike. */
  uint16_t rows_before[CANONICAL_MAX_SIDE], bands_before[CANONICAL_MAX_SIDE];
  uint16_t stacks_before[CANONICAL_MAX_SIDE];

  uint8_t chosen[CANONICAL_MAX_SIDE];
  unsigned best[CANONICAL_MAX_SIDE]; /* by row, with the first column in the highest bit */
  int known;                         /* how many of those hold */
  bool lowered;                      /* whether they fell since the last leaf */
  Backjump backjump;

  bool second_pass;
  DigitSearch digits;
} PatternSearch;

/* A chute is a band or a stack. */
static unsigned chute_at(int first, int size) { return ((1U << size) - 1) << first; }

/* For nine bits. The product has four copies, from which the mask takes each bit once, in a nibble
 * of its own. The builtin would be a call on processors without the instruction. */
static int count_bits(unsigned bits) {
  return (int)((bits * 0x8040201ULL & 0x111111111) * 0x111111111 >> 32 & 15);
}

/* ---- Lines that are alike ---- */

/* The sets of a band's or a stack's lines in increasing order. Where there are several, four fit.
 */
static uint64_t sorted_chute(const uint16_t *lines, int size) {
  uint64_t sorted = 0;
  for (int line = 0; line < size; line++) {
    int rank = 0;
    for (int other = 0; other < size; other++)
      rank += lines[other] < lines[line] || (lines[other] == lines[line] && other < line);
    sorted |= (uint64_t)lines[line] << 16 * rank;
  }
  return sorted;
}

static void find_chutes_before(const uint16_t *lines, int side, int size, uint16_t *before) {
  uint64_t sorted[CANONICAL_MAX_SIDE];
  memset(before, 0, CANONICAL_MAX_SIDE * sizeof *before);
  for (int chute = 0; chute < side && size < side; chute += size) {
    sorted[chute] = sorted_chute(&lines[chute], size);
    for (int other = 0; other < chute; other += size)
      for (int line = chute; line < chute + size && sorted[other] == sorted[chute]; line++)
        before[line] |= (uint16_t)(1U << other);
  }
}

static void look_at_grid(PatternSearch *search, bool transposed) {
  const Shape shape = search->shape;
  search->row_step = transposed ? 1 : shape.side;
  search->column_step = transposed ? shape.side : 1;
  memset(search->rows, 0, sizeof search->rows);
  memset(search->columns, 0, sizeof search->columns);
  for (int row = 0; row < shape.side; row++) {
    for (int column = 0; column < shape.side; column++) {
      const bool filled = search->grid[row * search->row_step + column * search->column_step];
      search->rows[row] |= (uint16_t)(filled << column);
      search->columns[column] |= (uint16_t)(filled << row);
    }
    search->rows_before[row] = 0;
    for (int other = row - row % shape.band_size; other < row; other++)
      search->rows_before[row] |= (uint16_t)((search->rows[other] == search->rows[row]) << other);
  }
  find_chutes_before(search->rows, shape.side, shape.band_size, search->bands_before);
  find_chutes_before(search->columns, shape.side, shape.stack_size, search->stacks_before);
}

/* ---- The search ---- */

static unsigned least_image(const Partition *partition, unsigned clues) {
  unsigned image = 0;
  for (int i = 0; i < partition->run_count; i++)
    image = image << partition->runs[i].size |
            ((1U << count_bits(clues & partition->runs[i].columns)) - 1);
  return image;
}

static void part_runs(const Partition *partition, unsigned clues, Partition *child) {
  child->run_count = 0;
  for (int i = 0; i < partition->run_count; i++) {
    const ColumnRun run = partition->runs[i];
    const ColumnRun filled = {(uint16_t)(run.columns & clues),
                              (uint16_t)count_bits(run.columns & clues)};
    if (filled.size < run.size)
      child->runs[child->run_count++] =
          (ColumnRun){run.columns ^ filled.columns, (uint16_t)(run.size - filled.size)};
    if (filled.size)
      child->runs[child->run_count++] = filled;
  }
}

static Leaf offer(PatternSearch *search, const Partition *partition) {
  Arrangement arrangement = {0};
  for (int row = 0; row < search->shape.side; row++)
    arrangement.rows[row] = (uint8_t)(search->chosen[row] * search->row_step);
  for (int i = 0, place = 0; i < partition->run_count; i++)
    for (unsigned columns = partition->runs[i].columns; columns; columns &= columns - 1)
      arrangement.columns[place++] = (uint8_t)(__builtin_ctz(columns) * search->column_step);
  return digits_offer(&search->digits, &arrangement);
}

/* The rows that would come out least at this place, unless the best path has a lesser one. */
static unsigned least_rows(PatternSearch *search, const Partition *partition, int place) {
  const int size = search->shape.band_size;
  unsigned rows = partition->rows_left;
  if (place % size)
    rows &= chute_at(search->chosen[place - 1] / size * size, size);
  unsigned least = place < search->known ? search->best[place] : UINT_MAX, found = 0;
  for (; rows; rows &= rows - 1) {
    const int row = __builtin_ctz(rows);
    if ((search->rows_before[row] | search->bands_before[row]) & partition->rows_left)
      continue;
    const unsigned image = least_image(partition, search->rows[row]);
    if (image < least) {
      search->best[place] = least = image;
      search->known = place + 1;
      search->lowered = true;
      found = 0;
    }
    found |= (unsigned)(image == least) << row;
  }
  return found;
}

static void choose_row(PatternSearch *search, const Partition *partition, int place, int depth) {
  if (!partition->rows_left) {
    backjump_at_leaf(&search->backjump, search->second_pass ? offer(search, partition)
                                        : search->lowered   ? LEAF_BETTER
                                                            : LEAF_TIED);
    search->lowered = false;
    return;
  }
  for (unsigned rows = least_rows(search, partition, place); rows; rows &= rows - 1) {
    const int row = __builtin_ctz(rows);
    Partition child;
    part_runs(partition, search->rows[row], &child);
    child.rows_left = partition->rows_left & ~(1U << row);
    search->chosen[place] = (uint8_t)row;
    backjump_enter(&search->backjump, depth);
    choose_row(search, &child, place + 1, depth + 1);
    if (backjump_skips_rest(&search->backjump, depth))
      return;
  }
}

static void choose_stack(PatternSearch *search, Partition *partition, unsigned columns_left,
                         int depth) {
  if (!columns_left) {
    choose_row(search, partition, 0, depth);
    return;
  }
  const int size = search->shape.stack_size;
  for (int stack = 0; stack < search->shape.side; stack += size) {
    if (!(columns_left >> stack & 1) || search->stacks_before[stack] & columns_left)
      continue;
    partition->runs[partition->run_count++] =
        (ColumnRun){(uint16_t)chute_at(stack, size), (uint16_t)size};
    backjump_enter(&search->backjump, depth);
    choose_stack(search, partition, columns_left & ~chute_at(stack, size), depth + 1);
    partition->run_count--;
    if (backjump_skips_rest(&search->backjump, depth))
      return;
  }
}

static void search_grid(PatternSearch *search, bool square) {
  const unsigned lines = chute_at(0, search->shape.side);
  for (int transposed = 0; transposed <= square; transposed++) {
    if (square || !search->second_pass)
      look_at_grid(search, transposed);
    Partition root = {.rows_left = lines};
    search->backjump = (Backjump){0};
    choose_stack(search, &root, lines, 1);
  }
}

void canonical_of_any(Box box, const uint8_t *grid, uint8_t *form) {
  /* Bands of one row may come in any order, just as the rows of a single band may. */
  const int side = box_side(box);
  const Shape shape = {side, box.rows > 1 ? box.rows : side, box.columns > 1 ? box.columns : side};
  PatternSearch search = {.grid = grid, .shape = shape};
  search_grid(&search, box.rows == box.columns);
  digits_begin(&search.digits, shape, search.best, grid);
  search.second_pass = true;
  search_grid(&search, box.rows == box.columns);
  digits_finish(&search.digits, form);
}
