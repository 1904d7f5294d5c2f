/* Empty lines may stand anywhere in a grid, so a grid is a sequence of whole blocks whose rows add
 * up to its side. A block that would overshoot belongs to the next grid: that keeps one missing row
 * from shifting every later board. */
#include "format/read/run.h"

#include <stdlib.h>

enum { VOTERS = 5 };

/* The commonest value, with ties going to an allowed side and then to the earlier. */
static int vote(const Dialect *dialect, const int *values, int count, int *support) {
  int best = 0, best_score = 0;
  for (int i = 0; i < count; i++) {
    int score = dialect_allows(dialect, values[i]);
    for (int other = 0; other < count; other++)
      score += 2 * (values[other] == values[i]);
    if (score > best_score) {
      best_score = score;
      best = values[i];
    }
  }
  *support = best_score / 2;
  return best;
}

void run_find_style(Run *run, size_t first) {
  const Dialect *dialect = &run->lines->dialect;
  int bars[VOTERS], counts[VOTERS], written[VOTERS], voters = 0, fields = 0, support;
  for (size_t i = first; i < run->count && voters < VOTERS; i++) {
    const Line *line = run_line(run, i);
    if (line->kind == LINE_TEXT)
      break;
    if (line->kind != run_line(run, first)->kind)
      continue;
    bars[voters] = line->features.bars;
    counts[voters] = line->features.count;
    written[voters++] = line->features.written;
    fields += line->features.fields;
  }
  Style *style = &run->style;
  *style = (Style){.fields = 2 * fields > voters};
  style->bars = vote(dialect, bars, voters, &support);
  style->count = vote(dialect, counts, voters, &support);
  style->written = vote(dialect, written, voters, &support);
  for (size_t i = first, rows = 0; i < run->count && (int)rows < style->count; i++) {
    const Line *line = run_line(run, i);
    if (line->kind != run_line(run, first)->kind || line->features.written != style->written)
      continue;
    style->marks |= line->features.marks;
    rows++;
  }
  style->fillers = style->marks;
  style->spelled = style->marks && 2 * support > voters && dialect_allows(dialect, style->written);
}

bool run_is_row(const Run *run, size_t index, int side) {
  const Line *line = run_line(run, index);
  const RowFeatures *features = &line->features;
  if (line->kind != LINE_FILLER && line->kind != LINE_DIVIDER)
    return line->kind == LINE_ROW;
  /* Where the rows use this very mark, a line of them that is nearly a row is a damaged one. */
  const int slack = features->marks & run->style.marks ? 1 : 0;
  const int faults = abs(features->written - side) + features->strays;
  return features->marks & run->style.fillers && features->bars == run->style.bars &&
         faults <= slack;
}

bool run_misfit(const Run *run, size_t index, int side) {
  const RowFeatures *features = &run_line(run, index)->features;
  const Style *style = &run->style;
  if (style->bars || features->bars)
    return features->bars != style->bars;
  if (features->strays || features->fields != style->fields)
    return true;
  return features->written != side && !(style->fields && features->count == style->count);
}

/* Adds the rows of one block. After a whole number of grids, a line unlike the rows ends it too. */
static void add_block(const Run *run, size_t at, Selection *selection) {
  const int side = selection->side;
  for (int dividers = 0; at < run->count && dividers < 2; at++) {
    const LineKind kind = run_line(run, at)->kind;
    if (!run_is_row(run, at, side)) {
      dividers += kind == LINE_DIVIDER || kind == LINE_FILLER ? 1 : 2;
      continue;
    }
    if (selection->found && selection->found % side == 0 && run_misfit(run, at, side))
      return;
    if (selection->found < side)
      selection->rows[selection->found] = at;
    selection->found++;
    selection->end = at + 1;
    dividers = 0;
  }
}

int run_block_size(const Run *run, size_t first, int side) {
  Selection block = {.side = side};
  add_block(run, first, &block);
  return block.found;
}

static void select_blocks(const Run *run, size_t from, Selection *selection) {
  const int side = selection->side;
  for (size_t at = from; at < run->count && selection->found < side;) {
    if (run_line(run, at)->kind == LINE_TEXT)
      return;
    if (!run_is_row(run, at, side)) {
      at++;
      continue;
    }
    const int before = selection->found;
    const size_t end_before = selection->end;
    add_block(run, at, selection);
    at = selection->end;
    const bool endless = run->capped && at + 1 >= run->count;
    if (selection->found > side && !before && (selection->found % side == 0 || endless)) {
      selection->found = side;
      selection->end = selection->rows[side - 1] + 1;
    } else if (before && selection->found > side + (before + 1 < side && before > 1)) {
      selection->found = before;
      selection->end = end_before;
      return;
    }
  }
}

int only_cover(int low, int high, int count, int side) {
  const int earliest = high - side + 1 > 0 ? high - side + 1 : 0;
  const int latest = low < count - side ? low : count - side;
  return earliest == latest ? earliest : -1;
}

/* In a sheet whose blanks are empty fields, an empty row is a row of blanks or only padding. */
static bool select_with_empty_rows(const Run *run, size_t from, Selection *selection) {
  const int side = selection->side;
  size_t rows[MAX_RUN] = {0};
  int count = 0, used = 0, low = -1, high = -1, next = -1;
  for (size_t at = from; at < run->count; at++) {
    const LineKind kind = run_line(run, at)->kind;
    if (kind == LINE_TEXT || (kind != LINE_ROW && kind != LINE_EMPTY_ROW && count >= side && used))
      break;
    if (kind == LINE_ROW) {
      low = used++ ? low : count;
      high = count < low + side ? count : high;
      next = next < 0 && count >= low + side ? count : next;
    }
    if (kind == LINE_ROW || kind == LINE_EMPTY_ROW)
      rows[count++] = at;
  }
  if (side < 1 || used == count || used == side || count < side)
    return false;
  const bool adjoins = next == low + side;
  int first = used ? only_cover(low, high, next < 0 ? count : next, side) : 0;
  if (adjoins && (count % side == 0 || run->capped))
    first = 0;
  else if (adjoins && (count - low) % side != 0)
    return false;
  selection->ambiguous = first < 0;
  if (first < 0)
    return false;
  for (selection->found = 0; selection->found < side; selection->found++)
    selection->rows[selection->found] = rows[first + selection->found];
  selection->end = selection->rows[side - 1] + 1;
  return true;
}

bool run_select(const Run *run, size_t from, int side, Selection *selection) {
  *selection = (Selection){.side = side, .end = from};
  if (!run->style.fields || run->style.spelled || !select_with_empty_rows(run, from, selection))
    select_blocks(run, from, selection);
  return selection->found == side;
}
