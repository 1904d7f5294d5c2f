/* The cells of a grid's rows, once those have been selected. */
#include "format/read/run.h"

#include <string.h>

static Row *split(const Run *run, const Selection *selection, int row) {
  return lines_row(run->lines, run_line(run, selection->rows[row]));
}

static int common_divisor(int a, int b) { return b ? common_divisor(b, a % b) : a; }

/* The rows between dividers: 0 without dividers, and 1 when they stand everywhere or under a
 * header. A divider that fits no band shows that rows are missing or out of place. */
static bool find_band(const Run *run, const Selection *selection, int *band, Draft *draft) {
  int dividers = 0, last = 0;
  const Line *misplaced = NULL;
  *band = selection->side;
  for (int row = 1; row < selection->side; row++) {
    for (size_t at = selection->rows[row - 1] + 1; at < selection->rows[row]; at++) {
      const Line *line = run_line(run, at);
      if ((line->kind != LINE_DIVIDER && line->kind != LINE_FILLER) || last == row)
        continue;
      dividers++;
      last = row;
      *band = common_divisor(*band, row);
      misplaced = misplaced || *band > 1 ? misplaced : line;
    }
  }
  *band = dividers ? *band : 0;
  return !misplaced || last == 1 || dividers == selection->side - 1 ||
         DRAFT_FAIL(draft, misplaced->number, 1, "this rule does not stand between bands");
}

/* Rows in which every cell is written. Bars, if any, must part them all alike. */
static bool read_spelled(const Run *run, const Selection *selection, int band, Draft *draft) {
  const int side = selection->side;
  const RowFeatures *model = &run_line(run, selection->rows[side / 2])->features;
  for (int y = 0; y < side; y++) {
    Row *row = split(run, selection, y);
    if (row->features.written != side)
      return row_fail(row, &run->lines->dialect, row->features.count, side, draft);
    if (row->features.partition != model->partition && model->written == side)
      return DRAFT_FAIL(draft, row->cells[0].line, row->cells[0].column,
                        "the bars of this row are out of line with the others");
    row_close_up(row);
    memcpy(draft->cells + y * side, row->cells, (size_t)side * sizeof(Cell));
  }
  if (band > 1 && band == model->stacks)
    draft->box = (Box){(uint8_t)band, (uint8_t)(side / band)};
  return true;
}

static bool has_row_labels(const Run *run, const Selection *selection) {
  Glyph previous = 0;
  for (int y = 0; y < selection->side; y++) {
    const Glyph label = split(run, selection, y)->cells[0].glyph;
    if (y && !row_label_follows(label, previous))
      return false;
    previous = label;
  }
  return true;
}

/* Leaves out the columns that are only padding or labels. */
static bool choose_columns(const Run *run, const Selection *selection, int *columns, Draft *draft) {
  const int side = selection->side, count = run->style.count;
  bool used[MAX_ROW_WIDTH + 1] = {false};
  for (int y = 0; y < side && count > side; y++) {
    const Row *row = split(run, selection, y);
    for (int x = 0; x < row->features.count && row->features.count <= count; x++)
      used[x] |= row->cells[x].glyph != GLYPH_EMPTY;
  }
  int found = 0, high = -1;
  for (int x = 0; x < count; x++) {
    if (used[x] && found < side)
      columns[found] = x;
    found += used[x];
    high = used[x] ? x : high;
  }
  if (found == side)
    return true;
  int first = found ? only_cover(columns[0], high, count, side) : 0;
  if (first < 0 && count == side + 1 && has_row_labels(run, selection))
    first = 1;
  for (int x = 0; x < side; x++)
    columns[x] = first + x;
  return first >= 0 ||
         DRAFT_FAIL(draft, run_line(run, selection->rows[0])->number, 1,
                    "rows have %d fields, and it is unclear which %d are the cells", count, side);
}

static bool read_sheet(const Run *run, const Selection *selection, Draft *draft) {
  const int side = selection->side, count = run->style.count;
  int columns[MAX_SIDE];
  if (!choose_columns(run, selection, columns, draft))
    return false;
  for (int y = 0; y < side; y++) {
    const Row *row = split(run, selection, y);
    const RowFeatures *features = &row->features;
    /* With every cell written, only empty fields at the end can differ. */
    bool whole = features->written == side && features->count > columns[side - 1];
    for (int x = 0; whole && x < side; x++)
      whole = row->cells[columns[x]].glyph != GLYPH_EMPTY;
    whole &= run->style.spelled || run->style.written == side;
    if (!whole && (features->count != count || !features->fields))
      return row_fail(row, &run->lines->dialect, features->count - count + side, side, draft);
    for (int x = 0; x < side; x++)
      draft->cells[y * side + x] = row->cells[columns[x]];
  }
  return true;
}

static bool all_spelled(const Run *run, const Selection *selection) {
  for (int y = 0; y < selection->side; y++)
    if (run_line(run, selection->rows[y])->features.written != selection->side)
      return false;
  return true;
}

bool cells_read(const Run *run, const Selection *selection, Draft *draft) {
  int band;
  draft->side = selection->side;
  draft->box = (Box){0, 0};
  draft->diagonals = false;
  if (!find_band(run, selection, &band, draft))
    return false;
  if (run->style.fields && run->style.count >= selection->side && run->style.count <= MAX_ROW_WIDTH)
    return read_sheet(run, selection, draft);
  if (!run->style.bars || all_spelled(run, selection))
    return read_spelled(run, selection, band, draft);
  return frame_read(run, selection, band, draft);
}
