/* The first row of the form is 123456789 whatever is chosen, so a digit's label is the place of the
 * column that has it in that row. Say that a column `leads` to the one that has, in the first row,
 * its digit of the second. The second row then reads as the places that its columns lead to.
 *
 * At least two columns of every stack lead into one other stack, so the least second row begins
 * with 45. Given the two rows and the first two columns, each further column has only one place
 * that keeps the second row least. That leaves at most 648 starts, and usually 216. */
#include "symmetry/canonical/complete.h"

#include <string.h>

enum { MAX_STARTS = 648, ALL_DIGITS = 0x3FE };

typedef struct {
  uint8_t cells[9][9];
  uint8_t columns_of[9][10]; /* by row and digit */
} View;

typedef struct {
  const View *view;
  uint8_t first, second; /* rows */
  uint8_t columns[9];    /* by place */
} Start;

typedef struct {
  int count;
  uint64_t least; /* their second row; like all rows here, a nibble for each label */
  Start items[MAX_STARTS];
} Starts;

/* By line: the first of its band or stack, and the next in it, going round. */
static const uint8_t FIRST[9] = {0, 0, 0, 3, 3, 3, 6, 6, 6}, NEXT[9] = {1, 2, 0, 4, 5, 3, 7, 8, 6};

static int third_line(int a, int b) { return 3 * FIRST[a] + 3 - a - b; }

static bool is_solved(const uint8_t *grid) {
  if (memchr(grid, 0, 81))
    return false;
  unsigned columns[9] = {0}, boxes[9] = {0}, all = ALL_DIGITS;
  for (int row = 0; row < 9; row++) {
    unsigned digits = 0;
    for (int column = 0; column < 9; column++) {
      const unsigned bit = 1U << grid[9 * row + column];
      digits |= bit;
      columns[column] |= bit;
      boxes[FIRST[row] + column / 3] |= bit;
    }
    all &= digits;
  }
  for (int i = 0; i < 9; i++)
    all &= columns[i] & boxes[i];
  return all == ALL_DIGITS;
}

static void look(const uint8_t *grid, int row_step, int column_step, View *view) {
  for (int row = 0; row < 9; row++)
    for (int column = 0; column < 9; column++) {
      const uint8_t digit = grid[row * row_step + column * column_step];
      view->cells[row][column] = digit;
      view->columns_of[row][digit] = (uint8_t)column;
    }
}

/* Places the other columns after `a` and `b`, which lead into one stack. Returns the second row. */
static uint64_t place_columns(const uint8_t *leads, int a, int b, uint8_t *columns) {
  const int c = third_line(a, b), d = leads[a], e = leads[b], f = third_line(d, e);
  const int last_stack = 9 - FIRST[a] - FIRST[d];
  /* The last stack's columns come in the order in which they are led to. */
  uint8_t order[10] = {(uint8_t)a, (uint8_t)b, (uint8_t)c, (uint8_t)d, (uint8_t)e, (uint8_t)f};
  for (int place = 2, count = 6; place < 6; place++) {
    order[count] = leads[order[place]];
    count += FIRST[order[count]] == last_stack;
  }
  uint8_t labels[9];
  for (int place = 0; place < 9; place++)
    labels[columns[place] = order[place]] = (uint8_t)(place + 1);
  uint64_t row = 0;
  for (int place = 0; place < 9; place++)
    row = row << 4 | labels[leads[order[place]]];
  return row;
}

/* With `hopeful`, only the starts whose second row begins with 456 or 4571, which are the least. */
static void add_starts(const View *view, int first, int second, bool hopeful, Starts *starts) {
  uint8_t leads[9];
  for (int column = 0; column < 9; column++)
    leads[column] = view->columns_of[first][view->cells[second][column]];
  /* If one stack leads wholly into another, then all three do. */
  const bool whole = FIRST[leads[0]] == FIRST[leads[1]] && FIRST[leads[0]] == FIRST[leads[2]];
  unsigned openers = 0;
  for (int column = 0; column < 9; column++)
    openers |= (unsigned)(leads[leads[column]] == column) << column;
  for (openers = whole || !hopeful ? 0777 : openers; openers; openers &= openers - 1) {
    const int a = __builtin_ctz(openers);
    for (int b = NEXT[a]; b != a; b = NEXT[b]) {
      if (FIRST[leads[a]] != FIRST[leads[b]])
        continue;
      Start start = {view, (uint8_t)first, (uint8_t)second, {0}};
      const uint64_t row = place_columns(leads, a, b, start.columns);
      starts->count = row < starts->least ? 0 : starts->count;
      starts->least = row < starts->least ? row : starts->least;
      starts->items[starts->count] = start;
      starts->count += row == starts->least;
    }
  }
}

static void find_starts(const View views[2], bool hopeful, Starts *starts) {
  for (int i = 0; i < 2; i++)
    for (int first = 0; first < 9; first++)
      for (int second = NEXT[first]; second != first; second = NEXT[second])
        add_starts(&views[i], first, second, hopeful, starts);
}

static uint64_t read_row(const Start *start, const uint8_t *labels, int row) {
  uint64_t image = 0;
  for (int place = 0; place < 9; place++)
    image = image << 4 | labels[start->view->cells[row][start->columns[place]]];
  return image;
}

/* Writes a band's rows in increasing order. */
static void read_band(const Start *start, const uint8_t *labels, int band, uint64_t *rows) {
  uint64_t images[3];
  for (int i = 0; i < 3; i++)
    images[i] = read_row(start, labels, band + i);
  for (int i = 0; i < 3; i++)
    rows[(images[i] > images[NEXT[i]]) + (images[i] > images[NEXT[NEXT[i]]])] = images[i];
}

/* Lowers the rows of `best`, from the third on, if this start gives lesser ones. */
static void finish_start(const Start *start, uint64_t *best) {
  uint8_t labels[10];
  for (int place = 0; place < 9; place++)
    labels[start->view->cells[start->first][start->columns[place]]] = (uint8_t)(place + 1);
  uint64_t rows[9] = {best[0], best[1]}, bands[2][3];
  rows[2] = read_row(start, labels, third_line(start->first, start->second));
  if (rows[2] > best[2])
    return;
  for (int i = 0; i < 2; i++)
    read_band(start, labels, (FIRST[start->first] + 3 * i + 3) % 9, bands[i]);
  const bool swapped = bands[1][0] < bands[0][0];
  memcpy(&rows[3], bands[swapped], sizeof *bands);
  memcpy(&rows[6], bands[!swapped], sizeof *bands);
  int row = 2;
  while (row < 8 && rows[row] == best[row])
    row++;
  if (rows[row] < best[row])
    memcpy(best, rows, sizeof rows);
}

bool canonical_of_complete(const uint8_t *grid, uint8_t *form) {
  if (!is_solved(grid))
    return false;
  View views[2];
  look(grid, 9, 1, &views[0]);
  look(grid, 1, 9, &views[1]);
  Starts starts;
  starts.count = 0;
  starts.least = UINT64_MAX;
  find_starts(views, true, &starts);
  if (!starts.count)
    find_starts(views, false, &starts);

  uint64_t best[9] = {0x123456789, starts.least, UINT64_MAX};
  for (int i = 0; i < starts.count; i++)
    finish_start(&starts.items[i], best);
  for (int row = 0; row < 9; row++)
    for (int place = 0; place < 9; place++)
      form[9 * row + place] = best[row] >> 4 * (8 - place) & 15;
  return true;
}
