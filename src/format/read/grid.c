#include "format/read/grid.h"

#include "format/read/run.h"

/* A pipe that pauses this long after a whole grid is not kept waiting for what may follow. */
enum { PAUSE_MILLISECONDS = 25, MOST_SIDES = 12 };

static bool joins_run(LineKind kind) {
  return kind == LINE_BLANK || kind == LINE_COMMENT || (kind >= LINE_TEXT && kind <= LINE_ROW);
}

/* Returns whether the input paused before the run's end was seen. */
static bool gather(Run *run, GridContext *context) {
  Lines *lines = run->lines;
  for (;;) {
    const Line *line =
        run->count < lines->count ? lines_at(lines, run->count) : lines_peek(lines, run->count);
    if (!line && lines->starved) {
      lines->starved = false;
      if (context->quiet_at != lines->source.held.end && lines_wait(lines, PAUSE_MILLISECONDS))
        continue;
      context->quiet_at = lines->source.held.end;
      return true;
    }
    if (!line || !joins_run(line->kind))
      return false;
    run->capped =
        ++run->count == MAX_RUN || line->next - lines_at(lines, 0)->text.start > MAX_TEXT_BYTES;
    if (run->capped)
      return false;
  }
}

/* Three numbers, and perhaps a time after them. */
static bool is_date(Glyphs text) {
  const int end = glyphs_find(text, 0, ' ');
  int marks = 0;
  for (int i = 0; i < end; i++) {
    if (glyph_is_digit(text.items[i]))
      continue;
    if (!glyph_is_digit(glyphs_at(text, i - 1)) || !glyph_is_digit(glyphs_at(text, i + 1)))
      return false;
    marks++;
  }
  return marks == 2 && end >= 8 && end <= 10;
}

/* A count, a date or a label, as far as one line can tell. */
static bool reads_as_title(const Run *run, size_t index) {
  const Line *line = run_line(run, index);
  const RowFeatures *features = &line->features;
  if (line->kind != LINE_ROW)
    return false;
  if (features->lettered &&
      (features->written < 12 || (!features->marks && features->group != features->count)))
    return true;
  const Glyphs text = glyphs_trim(lines_tidy(run->lines, line), &run->lines->dialect,
                                  CLASS_SPACE | CLASS_DELIMITER);
  int dots = 0;
  for (int i = 0; i < text.count; i++)
    dots += glyph_in(text.items[i], "._*-|");
  return (features->written <= 8 && !dots) || is_date(text);
}

typedef enum { SIXTEEN_ROWS, SIXTEEN_BOARDS, SIXTEEN_LIKELY_BOARDS, SIXTEEN_UNCLEAR } Sixteen;

/* Sixteen cells are a 4x4 board or a row of a 16x16. A row never repeats a digit, and a board has
 * none above 4; damage may break either rule here and there. */
static Sixteen judge_sixteen(const Run *run, size_t first, size_t *end) {
  int rows = 0, block = 0, high_rows = 0;
  bool repeats = false;
  for (size_t at = first; at < run->count && run_line(run, at)->kind != LINE_TEXT; at++) {
    const Line *line = run_line(run, at);
    if (line->kind < LINE_FILLER || line->features.count < 12) {
      if (repeats && !high_rows)
        break;
      block = block ? block : rows;
    } else if (++rows <= 16) {
      high_rows += line->features.highs > 0;
      repeats |= line->features.repeats;
      *end = at + 1;
    }
  }
  if (high_rows && rows > 1 && (!repeats || 2 * high_rows > (rows < 16 ? rows : 16)))
    return SIXTEEN_ROWS;
  if (repeats)
    return high_rows ? SIXTEEN_LIKELY_BOARDS : SIXTEEN_BOARDS;
  return rows == 16 || block == 16 ? SIXTEEN_UNCLEAR : SIXTEEN_LIKELY_BOARDS;
}

static int sheet_side(const Dialect *dialect, int count) {
  int side = count < MAX_SIDE ? count : MAX_SIDE;
  while (side > 4 && !dialect_allows(dialect, side))
    side--;
  return side;
}

/* The sides that the style allows, the likeliest first. */
static int list_sides(const Run *run, size_t first, int *sides) {
  static const int USUAL[] = {9, 16, 25, 12, 4, 6, 8};
  const Dialect *dialect = &run->lines->dialect;
  const Style *style = &run->style;
  int count = 0;
  if (dialect->side || style->spelled || !style->bars) {
    const bool sheet = style->fields && !style->spelled;
    sides[count++] = dialect->side ? dialect->side
                     : sheet       ? sheet_side(dialect, style->count)
                                   : style->written;
  }
  if (dialect->side || !style->bars)
    return count;
  const int rows = run_block_size(run, first, MAX_SIDE);
  for (int exact = 1; exact >= 0; exact--) {
    for (size_t i = 0; i < sizeof USUAL / sizeof *USUAL; i++) {
      Box box;
      box_for_side(USUAL[i], &box);
      const bool table = style->bars == USUAL[i] + 1 || style->bars == USUAL[i] - 1;
      const bool boxed = style->bars == box.rows + 1 || style->bars == box.rows - 1;
      if ((table || boxed) && (rows == USUAL[i]) == exact &&
          (!style->spelled || USUAL[i] > style->written))
        sides[count++] = USUAL[i];
    }
  }
  if (rows >= 4 && rows <= MAX_SIDE && !style->spelled)
    sides[count++] = rows;
  if (!count)
    sides[count++] = 9;
  return count;
}

/* A table's header may be empty, or count the columns. */
static bool is_header(const Run *run, size_t first) {
  const RowFeatures *features = &run_line(run, first)->features;
  const LineKind next = first + 1 < run->count ? run_line(run, first + 1)->kind : LINE_BLANK;
  if (features->bars)
    return (next == LINE_DIVIDER || next == LINE_FILLER) &&
           (features->counts_up || (features->lettered && !features->marks));
  return features->fields && features->counts_up && features->written &&
         (run->style.marks || run->style.written < run->style.count);
}

static bool select_grid(Run *run, size_t from, int side, Selection *selection) {
  const unsigned marks = run->style.marks;
  run->style.fillers = marks;
  if (run_select(run, from, side, selection))
    return true;
  /* Beside dots or zeros, a line of dashes is a divider even when a row is missing. */
  Selection wider;
  run->style.fillers = marks == MARKED_OTHERWISE ? MARKED_SCORE | MARKED_STAR : ~0U;
  if (run_select(run, from, side, &wider)) {
    *selection = wider;
    return true;
  }
  run->style.fillers = marks;
  return false;
}

/* A line of text in the middle of a grid is its fault, and the rows after it are the same grid's.
 */
static void fail_row_count(const Run *run, Selection *selection, Draft *draft) {
  const int side = selection->side, found = selection->found;
  const Line *last = run_line(run, selection->end - 1);
  Selection rest = {0};
  size_t next = selection->end;
  while (next < run->count && run_line(run, next)->kind == LINE_DIVIDER)
    next++;
  if (found + 1 < side && next < run->count &&
      (run_line(run, next)->kind == LINE_TEXT || run_line(run, next)->kind == LINE_COMMENT))
    run_select(run, next + 1, side, &rest);
  if (rest.found && found + rest.found <= side) {
    selection->end = rest.end;
    (void)DRAFT_FAIL(draft, run_line(run, next)->number, 1,
                     "expected row %d of %d, found other text", found + 1, side);
  } else if (selection->ambiguous) {
    (void)DRAFT_FAIL(draft, last->number, 1,
                     "the empty rows around this grid could be its own; write blanks as '.'");
  } else {
    (void)DRAFT_FAIL(draft, last->number, 1, "grid has %d row%s, expected %d", found,
                     found == 1 ? "" : "s", side);
  }
}

static bool is_divider(const Run *run, size_t index, int side) {
  const LineKind kind = run_line(run, index)->kind;
  return (kind == LINE_DIVIDER || kind == LINE_FILLER) && !run_is_row(run, index, side);
}

/* The record takes in the top and the bottom of its frame. */
static GridFinding make_record(const Run *run, size_t first, const Selection *selection) {
  GridFinding finding = {GRID_RECORD, first, selection->end};
  if (finding.first && is_divider(run, finding.first - 1, selection->side))
    finding.first--;
  if (finding.end < run->count && is_divider(run, finding.end, selection->side))
    finding.end++;
  return finding;
}

/* GRID_NOTHING unless the rows make a whole grid of this side. */
static GridFinding try_side(Run *run, size_t first, int side, Selection *selection, Draft *draft) {
  const bool header = is_header(run, first);
  Selection below;
  const bool whole = select_grid(run, 0, side, selection);
  const unsigned fillers = run->style.fillers;
  if ((header ? !whole : run_misfit(run, first, side)) &&
      select_grid(run, first + 1, side, &below)) {
    if (!header)
      return (GridFinding){GRID_TITLE, first, first + 1};
    *selection = below;
    cells_read(run, selection, draft);
    return make_record(run, first, selection);
  }
  run->style.fillers = fillers;
  if (!whole)
    return (GridFinding){GRID_NOTHING, 0, 0};
  cells_read(run, selection, draft);
  return make_record(run, selection->rows[0], selection);
}

static GridFinding read_odd_rows(const Run *run, size_t first, int side, Draft *draft) {
  const Line *line = run_line(run, first);
  Selection block;
  if (reads_as_title(run, first) && run_block_size(run, first, MAX_SIDE) < 4)
    return (GridFinding){GRID_TITLE, first, first + 1};
  const bool square = side >= 4 && side <= MAX_SIDE && run_select(run, first, side, &block);
  if (square) {
    (void)DRAFT_FAIL(draft, line->number, 1, "a %dx%d grid needs --box", side, side);
    return make_record(run, first, &block);
  }
  if (side >= 12 || side < 4)
    return (GridFinding){GRID_ONE_LINE, first, first + 1};
  run_select(run, first, 9, &block);
  block.end = block.end > first ? block.end : first + 1;
  row_fail(lines_row(run->lines, line), &run->lines->dialect, line->features.count, 9, draft);
  return make_record(run, first, &block);
}

static GridFinding read_rows(Run *run, size_t first, const GridContext *context, Draft *draft) {
  int sides[MOST_SIDES];
  const int side_count = list_sides(run, first, sides), side = sides[0];
  if (!run->style.bars && !dialect_allows(&run->lines->dialect, side))
    return read_odd_rows(run, first, side, draft);
  Selection selection;
  for (int i = 0; i < side_count; i++) {
    const GridFinding finding = try_side(run, first, sides[i], &selection, draft);
    if (finding.kind == GRID_TITLE || (finding.kind == GRID_RECORD && draft->side))
      return finding;
  }
  const GridFinding likeliest = try_side(run, first, side, &selection, draft);
  if (likeliest.kind == GRID_RECORD)
    return likeliest;
  const bool alone = selection.found <= 1 || run_block_size(run, first, side) == 1;
  if (reads_as_title(run, first) && (alone || run_misfit(run, first, side)))
    return (GridFinding){GRID_TITLE, first, first + 1};
  if (!selection.found)
    return (GridFinding){GRID_NOTHING, first + 1, first + 1};
  const int written = run_line(run, first)->features.written;
  if (selection.found < 4 && (context->after_line || (written == 16 && alone)))
    return (GridFinding){GRID_ONE_LINE, first, first + 1};
  fail_row_count(run, &selection, draft);
  return make_record(run, selection.rows[0], &selection);
}

/* Without a single row, fillers and empty rows are padding, unless they make an empty board.
 * Returns where that starts, or `count`. */
static size_t find_empty_board(const Run *run, size_t count, const GridContext *context) {
  const Dialect *dialect = &run->lines->dialect;
  const bool whole_input = context->at_start && count == run->lines->count && !run->capped;
  for (size_t first = 0; first < count; first++) {
    const Line *line = run_line(run, first);
    if (line->kind != LINE_FILLER && (line->kind != LINE_EMPTY_ROW || !whole_input))
      continue;
    const int cells = line->features.count;
    int alike = 0;
    for (size_t at = first; at < count; at++)
      alike += run_line(run, at)->kind == line->kind && run_line(run, at)->features.count == cells;
    if ((dialect_allows(dialect, cells) && alike >= cells) ||
        (dialect_side_for(dialect, cells) && !line->features.bars && (cells >= 81 || whole_input)))
      return first;
  }
  return count;
}

static GridFinding read_run(Run *run, const GridContext *context, bool *sure, Draft *draft) {
  const Dialect *dialect = &run->lines->dialect;
  size_t first = 0;
  while (first < run->count && run_line(run, first)->kind != LINE_ROW &&
         run_line(run, first)->kind != LINE_TEXT)
    first++;
  if (first == run->count || run_line(run, first)->kind == LINE_TEXT) {
    const size_t count = first;
    first = find_empty_board(run, count, context);
    const size_t skipped = count == MAX_RUN ? count / 2 : count;
    if (first == count)
      return (GridFinding){GRID_NOTHING, skipped, skipped};
  }
  if (first > MAX_RUN / 2)
    return (GridFinding){GRID_NOTHING, first / 2, first / 2};
  run_find_style(run, first);
  const Style *style = &run->style;
  const int cells = style->spelled ? style->written : style->count;
  const GridFinding one_line = {reads_as_title(run, first) ? GRID_TITLE : GRID_ONE_LINE, first,
                                first + 1};
  if (cells > 16 && dialect_side_for(dialect, cells) && !style->bars)
    return one_line;
  if (cells != 16 || style->bars || context->grids_only || !dialect_allows(dialect, 4))
    return read_rows(run, first, context, draft);
  size_t start = 0, end = first + 1;
  while (start < first &&
         (run_line(run, start)->kind < LINE_FILLER || run_line(run, start)->features.count != 16))
    start++;
  const Sixteen sixteen = dialect->side ? SIXTEEN_BOARDS : judge_sixteen(run, start, &end);
  *sure = sixteen == SIXTEEN_BOARDS;
  if (sixteen == SIXTEEN_ROWS)
    return read_rows(run, first, context, draft);
  if (sixteen != SIXTEEN_UNCLEAR)
    return one_line;
  (void)DRAFT_FAIL(draft, run_line(run, start)->number, 1,
                   "these lines could be sixteen 4x4 boards or one 16x16; --box 2x2 or --box 4x4 "
                   "settles it");
  return (GridFinding){GRID_RECORD, start, end};
}

GridFinding grid_read(Lines *lines, GridContext *context, Draft *draft) {
  Run run = {.lines = lines};
  const bool paused = gather(&run, context);
  bool sure = false;
  draft_begin(draft, 0, (Span){0, 0});
  const GridFinding finding = read_run(&run, context, &sure, draft);
  if (paused && !sure && !(finding.kind == GRID_RECORD && draft->side))
    return (GridFinding){GRID_WAIT, 0, 0};
  if (finding.kind == GRID_RECORD) {
    draft->line = run_line(&run, finding.first)->number;
    draft->text = draft->puzzle_text =
        (Span){run_line(&run, finding.first)->text.start, run_line(&run, finding.end - 1)->next};
  }
  return finding;
}
