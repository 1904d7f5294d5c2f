/* Where a space is a blank, a cell is known only by its place, and places are measured from the
 * bars, which neither indentation nor stripped trailing spaces can move.
 *
 *   | 5 . 3 |      left 1, pitch 2, right 1         98 |4 2|156      left 0, pitch 1, right 0
 *
 * Every spacing that fits the width between the bars is tried. Those that account for every
 * character must agree, or the grid is refused. */
#include "format/read/run.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BARS = MAX_SIDE + 1, MAX_PITCH = 6 };

typedef struct {
  Glyph items[MAX_ROW_WIDTH];
  int count, bars[MAX_BARS];
  const Line *line;
} Strip;

typedef struct {
  const Run *run;
  uint64_t first_line;
  int side, bar_count;
  Box usual;   /* the boxes, unless the frame shows others */
  bool closed; /* bars stand outside the cells too */
  int stacks, per_stack;
  int width;         /* between two bars; 0 when there is but one */
  int divider_reach; /* how far a divider extends left of the first bar; -1 without one */
  const int *bars;   /* of most rows */
  Strip strips[MAX_SIDE];
} Frame;

/* The spaces left and right of a stack's cells, and the distance between their last characters. */
typedef struct {
  int left, pitch, right;
} Spacing;

static Glyphs text_of(const Strip *strip) { return (Glyphs){strip->items, strip->count}; }

static bool is_space(Glyph glyph) { return glyph == ' ' || glyph == '\t'; }

static bool load_strip(Frame *frame, Strip *strip, Draft *draft) {
  const Glyphs text = lines_tidy(frame->run->lines, strip->line);
  int bars = 0;
  strip->count = text.count < MAX_ROW_WIDTH ? text.count : MAX_ROW_WIDTH;
  for (int i = 0; i < strip->count; i++) {
    strip->items[i] = text.items[i];
    if (text.items[i] == '|' && bars++ < MAX_BARS)
      strip->bars[bars - 1] = i;
  }
  if (bars == frame->bar_count && bars <= MAX_BARS)
    return true;
  int agreed = 0;
  while (agreed < bars && agreed < MAX_BARS && agreed < frame->bar_count && strip > frame->strips &&
         strip->bars[agreed] == strip[-1].bars[agreed])
    agreed++;
  const int column =
      strip > frame->strips && agreed < frame->bar_count ? strip[-1].bars[agreed] : 0;
  return DRAFT_FAIL(draft, strip->line->number, column + 1, "row has %d '|', expected %d", bars,
                    frame->bar_count);
}

static int divider_reach(const Frame *frame, const Selection *selection) {
  for (size_t at = selection->rows[0]; at < selection->end; at++) {
    const Line *line = run_line(frame->run, at);
    if (run_is_row(frame->run, at, frame->side) ||
        (line->kind != LINE_DIVIDER && line->kind != LINE_FILLER))
      continue;
    const Glyphs text = lines_tidy(frame->run->lines, line);
    int start = 0;
    while (is_space(glyphs_at(text, start)))
      start++;
    return frame->bars[0] > start ? frame->bars[0] - start : 0;
  }
  return -1;
}

static bool same_bars(const Frame *frame, const int *bars, const int *others) {
  return !memcmp(bars, others, (size_t)frame->bar_count * sizeof *bars);
}

static int rows_with_outer_cells(const Frame *frame) {
  int rows = 0;
  for (const Strip *strip = frame->strips; strip < frame->strips + frame->side; strip++) {
    const Glyphs core = glyphs_trim(text_of(strip), &frame->run->lines->dialect, CLASS_SPACE);
    rows += glyphs_at(core, 0) != '|' || glyphs_at(core, core.count - 1) != '|';
  }
  return rows;
}

static void measure(Frame *frame, const Selection *selection) {
  const Strip *strips = frame->strips;
  const int bars = frame->bar_count, side = frame->side;
  frame->bars = strips[same_bars(frame, strips[0].bars, strips[1].bars) ? 0 : 2].bars;
  frame->divider_reach = divider_reach(frame, selection);
  const bool may_close = bars > 1 && side % (bars - 1) == 0, may_open = side % (bars + 1) == 0;
  if (!may_close || !may_open)
    frame->closed = may_close;
  else if (rows_with_outer_cells(frame))
    frame->closed = false;
  else if (frame->divider_reach >= 0)
    frame->closed = frame->divider_reach < 2;
  else
    frame->closed = bars + 1 != frame->usual.rows || frame->bars[0] < 2;
  frame->stacks = frame->closed ? bars - 1 : bars + 1;
  frame->per_stack = side / frame->stacks;
  frame->width = bars > 1 ? frame->bars[1] - frame->bars[0] - 1 : 0;
}

static bool fail_stray(const Strip *strip, int at, Draft *draft) {
  return draft_fail_stray(draft, (Cell){strip->line->number, (uint32_t)at + 1, strip->items[at]});
}

static bool fail_length(const Frame *frame, const Strip *strip, int at, int count, Draft *draft) {
  if (count == frame->side)
    return DRAFT_FAIL(draft, strip->line->number, at + 1,
                      "this row is out of line with the others");
  return DRAFT_FAIL(draft, strip->line->number, at + 1, "row has %d cells, expected %d", count,
                    frame->side);
}

static bool is_tight(const Frame *frame) {
  return (frame->width ? frame->width : frame->divider_reach) == frame->per_stack;
}

static bool check_bars(const Frame *frame, const Strip *strip, Draft *draft) {
  const int last = frame->bar_count - 1;
  for (int i = 0; i <= last; i++) {
    const int at = strip->bars[i] < frame->bars[i] ? strip->bars[i] : frame->bars[i];
    if (strip->bars[i] == frame->bars[i])
      continue;
    int count = frame->run->style.spelled ? strip->line->features.written : frame->side;
    if (is_tight(frame) && !frame->run->style.spelled)
      count += strip->bars[last] - frame->bars[last];
    return fail_length(frame, strip, at, count, draft);
  }
  return true;
}

/* A table: one cell between each pair of bars, which need not line up. */
static bool read_table_row(const Frame *frame, const Strip *strip, Cell *cells, Draft *draft) {
  const Dialect *dialect = &frame->run->lines->dialect;
  for (int part = 0; part <= frame->bar_count; part++) {
    const int start = part ? strip->bars[part - 1] + 1 : 0;
    const int end = part < frame->bar_count ? strip->bars[part] : strip->count;
    const Glyphs token =
        glyphs_trim(glyphs_slice(text_of(strip), start, end), dialect, CLASS_SPACE);
    const int at = (int)(token.items - strip->items), x = part - frame->closed;
    const Cell cell = {strip->line->number, (uint32_t)at + 1, glyphs_as_cell(token, dialect)};
    const bool inside = x >= 0 && x < frame->side;
    if (inside ? cell.glyph & GLYPH_WORD : token.count > 0)
      return draft_fail_stray(draft, cell);
    if (inside)
      cells[x] = cell;
  }
  return true;
}

static int place_of(const Frame *frame, Spacing spacing, int x) {
  const int bar = x / frame->per_stack - !frame->closed, step = x % frame->per_stack;
  if (bar >= 0)
    return frame->bars[bar] + 1 + spacing.left + step * spacing.pitch;
  return frame->bars[0] - 1 - spacing.right - (frame->per_stack - 1 - step) * spacing.pitch;
}

static bool fail_leftover(const Frame *frame, const Strip *strip, int at, Draft *draft) {
  const Dialect *dialect = &frame->run->lines->dialect;
  const Glyphs core = glyphs_trim(text_of(strip), dialect, CLASS_SPACE);
  const int end = (int)(core.items - strip->items) + core.count;
  if (!(glyph_class(dialect, strip->items[at]) & CLASS_CELL))
    return fail_stray(strip, at, draft);
  int extra = 0;
  if (is_tight(frame) && !frame->closed)
    extra = at < frame->bars[0] ? frame->bars[0] - frame->per_stack - at
                                : end - frame->bars[frame->bar_count - 1] - 1 - frame->per_stack;
  const int written = strip->line->features.written;
  return fail_length(frame, strip, at, written > frame->side ? written : frame->side + extra,
                     draft);
}

static bool read_row(const Frame *frame, const Strip *strip, Spacing spacing, Cell *cells,
                     Draft *draft) {
  const Glyphs text = text_of(strip);
  bool taken[MAX_ROW_WIDTH] = {false};
  for (int x = 0; x < frame->side; x++) {
    const int at = place_of(frame, spacing, x);
    if (at < 0)
      return fail_length(frame, strip, 0, frame->side - (spacing.pitch - 1 - at) / spacing.pitch,
                         draft);
    cells[x] = (Cell){strip->line->number, (uint32_t)at + 1, GLYPH_EMPTY};
    if (at >= text.count || text.items[at] == ' ')
      continue;
    const int start = at - (spacing.pitch > 2 && at && !glyph_in(text.items[at - 1], " |"));
    cells[x].glyph = glyphs_as_cell(glyphs_slice(text, start, at + 1), &frame->run->lines->dialect);
    taken[start] = taken[at] = true;
  }
  for (int at = 0; at < text.count; at++)
    if (!taken[at] && !is_space(text.items[at]) && text.items[at] != '|')
      return fail_leftover(frame, strip, at, draft);
  return true;
}

/* Where blanks are written out and never left as spaces, a row that ends early has lost a cell. */
static bool check_ends(const Frame *frame, Draft *draft) {
  const Strip *cut = NULL;
  for (int i = 0; i < frame->side * frame->side; i++) {
    const Strip *strip = &frame->strips[i / frame->side];
    if (draft->cells[i].glyph != GLYPH_EMPTY)
      continue;
    if ((int)draft->cells[i].column <= strip->count &&
        (is_tight(frame) || frame->closed || (int)draft->cells[i].column < strip->count))
      return true;
    cut = cut ? cut : strip;
  }
  return !cut || !frame->run->style.marks ||
         fail_length(frame, cut, cut->count, cut->line->features.written, draft);
}

static bool fits(const Frame *frame, Spacing spacing) {
  const int inner = (frame->per_stack - 1) * spacing.pitch + 1;
  if (abs(spacing.left - spacing.right) > spacing.pitch - 1 ||
      spacing.left + spacing.right > spacing.pitch + 1)
    return false;
  if (frame->width)
    return spacing.left + inner + spacing.right == frame->width;
  const int margin = frame->divider_reach - inner - spacing.right;
  return frame->divider_reach < 0 ? spacing.left == spacing.right
                                  : margin == 0 || margin == spacing.left;
}

static bool read_rows(const Frame *frame, Spacing spacing, Draft *draft) {
  draft->side = frame->side;
  for (int y = 0; y < frame->side; y++)
    if (!read_row(frame, &frame->strips[y], spacing, draft->cells + y * frame->side, draft))
      return false;
  return true;
}

static bool read_by_place(const Frame *frame, Draft *draft) {
  const uint64_t line = frame->first_line;
  Glyph agreed[MAX_CELLS];
  Spacing best = {0, 0, 0};
  bool found = false;
  for (int i = 0; i < MAX_PITCH * MAX_PITCH * MAX_PITCH; i++) {
    const Spacing spacing = {i % MAX_PITCH, i / MAX_PITCH / MAX_PITCH + 1,
                             i / MAX_PITCH % MAX_PITCH};
    if (!fits(frame, spacing))
      continue;
    /* Failing all, the complaint is that of the likeliest spacing. */
    if (!best.pitch || (!found && best.pitch == 1 && !is_tight(frame)))
      best = spacing;
    if (!read_rows(frame, spacing, draft))
      continue;
    for (int cell = 0; cell < frame->side * frame->side; cell++) {
      if (found && agreed[cell] != draft->cells[cell].glyph)
        return DRAFT_FAIL(draft, draft->cells[cell].line, 1,
                          "the spacing leaves the columns unclear; write blanks as '.'");
      agreed[cell] = draft->cells[cell].glyph;
    }
    best = spacing;
    found = true;
  }
  if (!best.pitch)
    return DRAFT_FAIL(draft, line, 1, "the space between the bars does not fit %d cells",
                      frame->per_stack);
  return read_rows(frame, best, draft) && check_ends(frame, draft);
}

bool frame_read(const Run *run, const Selection *selection, int band, Draft *draft) {
  Frame frame = {.run = run, .side = selection->side, .bar_count = run->style.bars};
  frame.first_line = run_line(run, selection->rows[0])->number;
  for (int y = 0; y < frame.side; y++) {
    frame.strips[y].line = run_line(run, selection->rows[y]);
    if (!load_strip(&frame, &frame.strips[y], draft))
      return false;
  }
  frame.usual = dialect_box(&run->lines->dialect, frame.side);
  measure(&frame, selection);
  /* One band of a 16x16 is no 4x4 table. */
  const bool table = frame.per_stack == 1 && (band || frame.side != 4 || frame.width != 4);
  /* Two bands of a 9x9 are no 6x6 with wide spacing. */
  const bool boxed = (band <= 1 || band == frame.stacks) &&
                     (frame.stacks == frame.usual.rows || (band > 1 && is_tight(&frame)));
  if (frame.side % frame.stacks || !(boxed || frame.stacks == 1 || table))
    return DRAFT_FAIL(draft, frame.first_line, 1,
                      "the bars and rules do not mark out the boxes of a %dx%d grid", frame.side,
                      frame.side);
  if (boxed && band > 1)
    draft->box = (Box){(uint8_t)band, (uint8_t)frame.per_stack};
  for (int y = 0; y < frame.side; y++) {
    const Strip *strip = &frame.strips[y];
    if (frame.per_stack == 1 ? !read_table_row(&frame, strip, draft->cells + y * frame.side, draft)
                             : !check_bars(&frame, strip, draft))
      return false;
  }
  for (int i = 1; frame.per_stack > 1 && i < frame.bar_count; i++)
    if (frame.bars[i] - frame.bars[i - 1] - 1 != frame.width)
      return DRAFT_FAIL(draft, frame.first_line, frame.bars[i] + 1, "the bars are unevenly spaced");
  return frame.per_stack == 1 || read_by_place(&frame, draft);
}
