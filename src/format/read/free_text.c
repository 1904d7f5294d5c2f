#include "format/read/free_text.h"

#include "format/link/link.h"
#include "format/read/fields.h"
#include "format/read/foreign.h"
#include "format/read/link_line.h"
#include "format/read/one_line.h"
#include "format/read/solo.h"

static Draft *pass_over(FreeText *free_text, size_t count) {
  lines_drop(free_text->lines, count);
  if (count)
    free_text->line_side = free_text->title_fields = 0;
  return NULL;
}

/* The first line ahead is a record, to be filled in before end_line_record. */
static Draft *begin_line_record(FreeText *free_text) {
  const Line *line = lines_at(free_text->lines, 0);
  draft_begin(free_text->draft, line->number, line_span(line));
  free_text->draft->carrier = CARRIER_LINE;
  return free_text->draft;
}

Draft *free_text_end_row(FreeText *free_text) {
  if (free_text->draft->side || !free_text->line_side)
    free_text->line_side = free_text->draft->side ? free_text->draft->side : -1;
  free_text->titled = free_text->title_above;
  free_text->title_above = false;
  /* The short cut does not keep track of titles. */
  free_text->layout.known &= !free_text->titled;
  return free_text->draft;
}

static Draft *end_line_record(FreeText *free_text) {
  lines_drop(free_text->lines, 1);
  return free_text_end_row(free_text);
}

Draft *free_text_refuse(FreeText *free_text, const char *cause) {
  Draft *draft = begin_line_record(free_text);
  (void)DRAFT_FAIL(draft, draft->line, 1, "%s", cause);
  return end_line_record(free_text);
}

static Draft *refuse_format(FreeText *free_text) {
  return free_text_refuse(free_text, NOT_THAT_FORMAT);
}

/* Sixteen digits that repeat down a column, above a grid. */
static bool is_id_in_title(Lines *lines, const Line *line, const Draft *draft) {
  bool repeats = false;
  for (int i = 0; i < 16 && draft->side == 4 && !draft->stated &&
                  span_length(draft->puzzle_text) < span_length(line->text);
       i++) {
    if (glyph_is_blank(&lines->dialect, draft->cells[i].glyph))
      return false;
    repeats |= i >= 4 && draft->cells[i].glyph == draft->cells[i % 4].glyph;
  }
  const Line *next = repeats ? lines_peek(lines, 1) : NULL;
  return next &&
         (next->kind == LINE_DIVIDER || (next->kind == LINE_ROW && next->features.count != 16));
}

static Draft *read_one_line(FreeText *free_text) {
  Lines *lines = free_text->lines;
  if (!(free_text->formats & FORMAT_LINE))
    return refuse_format(free_text);
  Draft *draft = begin_line_record(free_text);
  one_line_read(lines, lines_at(lines, 0), free_text->padded, draft, &free_text->layout);
  if (is_id_in_title(lines, lines_at(lines, 0), draft))
    return pass_over(free_text, 1);
  return lines->starved ? NULL : end_line_record(free_text);
}

static Text text_of(const Lines *lines, const Line *line) {
  return source_text(&lines->source, line->text);
}

static Draft *read_link(FreeText *free_text) {
  Lines *lines = free_text->lines;
  if (!(free_text->formats & (FORMAT_LINE | FORMAT_LINKS)))
    return refuse_format(free_text);
  const size_t count = link_line_read(lines, begin_line_record(free_text));
  if (lines->starved)
    return NULL;
  if (!count)
    return read_one_line(free_text);
  lines_drop(lines, count - 1);
  return end_line_record(free_text);
}

/* Among other boards, a short link may only say where one of them is from. */
static bool is_lone_short_link(FreeText *free_text) {
  Lines *lines = free_text->lines;
  if (!link_find(text_of(lines, lines_at(lines, 0))).kind || free_text->had_plain)
    return false;
  const Line *next;
  for (size_t i = 1; i <= MAX_SIDE && (next = lines_peek(lines, i)); i++)
    if (next->kind > LINE_TEXT)
      return next->linked;
  return true;
}

/* One field too many is damage, unless the next line has it too. */
static Draft *read_board_line(FreeText *free_text, const Line *line) {
  const int count = line->features.count;
  if (!free_text->started && line->features.fields &&
      dialect_side_for(&free_text->lines->dialect, count - 1)) {
    const Line *next = lines_peek(free_text->lines, 1);
    next = next && next->kind == LINE_COMMENT ? lines_peek(free_text->lines, 2) : next;
    if (free_text->lines->starved)
      return NULL;
    free_text->padded |= next && next->features.fields && next->features.count == count;
  }
  return read_one_line(free_text);
}

static Draft *read_solo(FreeText *free_text, const Line *line) {
  if (!(free_text->formats & FORMAT_SOLO))
    return refuse_format(free_text);
  solo_read(&free_text->lines->source, &free_text->lines->dialect,
            lines_glyphs(free_text->lines, line), begin_line_record(free_text));
  return end_line_record(free_text);
}

/* Such as "Difficulty: easy" or "Hard ones:". */
static bool is_labelled(Glyphs text) {
  int letters = 0, at = 0;
  for (; glyph_is_letter(glyphs_at(text, at)) || glyph_in(glyphs_at(text, at), " /\""); at++)
    letters += glyph_is_letter(text.items[at]);
  return letters >= 3 && glyphs_at(text, at) == ':';
}

/* How pandas and spreadsheets write an empty cell in a single column. */
static bool is_missing_value(Glyphs text) {
  return glyphs_equal(text, "\"\"") || glyphs_equal(text, "#n/a");
}

/* Whether a title could be a damaged row of a sheet with so many fields; `stray` gets its fault. */
static bool could_be_row(Lines *lines, const Line *line, int *fields, Cell *stray) {
  const Glyphs text = lines_tidy(lines, line);
  int digits = 0, strays = 0, letters = 0;
  *fields = 0;
  for (int start = 0, end; start <= text.count; start = end + 1, ++*fields) {
    for (end = start;
         end < text.count && !(glyph_class(&lines->dialect, text.items[end]) & CLASS_DELIMITER);)
      end++;
    const Glyphs field = glyphs_trim(glyphs_slice(text, start, end), &lines->dialect, CLASS_SPACE);
    const Glyph glyph = glyphs_as_cell(field, &lines->dialect);
    const bool digit = glyph & GLYPH_NUMBER || glyph_class(&lines->dialect, glyph) & CLASS_CELL;
    digits += digit;
    letters += field.count;
    if (!digit && field.count && !strays++)
      *stray = (Cell){line->number, (uint32_t)(field.items - text.items) + 1, glyph};
  }
  return strays && (digits || letters == 1);
}

static Draft *pass_over_title(FreeText *free_text) {
  int fields;
  const bool suspect = could_be_row(free_text->lines, lines_at(free_text->lines, 0), &fields,
                                    &free_text->title_stray);
  pass_over(free_text, 1);
  free_text->title_fields = suspect ? fields : 0;
  return NULL;
}

/* In a file of JSON or XML, text is damage, unless it turns out to head another layout. */
static bool breaks_document(FreeText *free_text) {
  const Line *next = NULL;
  for (size_t i = 1; free_text->opener && i <= MAX_SIDE && (next = lines_peek(free_text->lines, i));
       i++)
    if (next->kind > LINE_COMMENT && next->kind != LINE_TEXT)
      return next->kind >= LINE_LIST &&
             *source_at(&free_text->lines->source, next->opening) == free_text->opener;
  return free_text->opener;
}

/* Text is passed over as a title, except where a board was due: straight after a board on one line,
 * unless each has its title. */
static Draft *read_text(FreeText *free_text) {
  Lines *lines = free_text->lines;
  if (breaks_document(free_text))
    return lines->starved
               ? NULL
               : free_text_refuse(free_text, "expected a record in the format of those before");
  if (is_lone_short_link(free_text))
    return lines->starved ? NULL : read_link(free_text);
  const Line *line = lines_at(lines, 0);
  if (!free_text->heading && free_text->line_side && !free_text->titled &&
      !is_labelled(lines_glyphs(lines, line)))
    return link_find(text_of(lines, line)).kind ? read_link(free_text)
                                                : free_text_refuse(free_text, "expected a board");
  free_text->title_above = !free_text->heading;
  return pass_over_title(free_text);
}

static bool has_gap(const Lines *lines, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (lines_at(lines, i)->kind <= LINE_COMMENT || lines_at(lines, i)->kind == LINE_EMPTY_ROW)
      return true;
  return false;
}

static Draft *read_without_grids(FreeText *free_text, const Line *line) {
  const int count = line->features.count;
  if (line->kind == LINE_ROW)
    return count >= 9 ? read_one_line(free_text) : read_text(free_text);
  if (line->kind == LINE_FILLER && dialect_side_for(&free_text->lines->dialect, count))
    return read_one_line(free_text);
  return pass_over(free_text, 1);
}

/* A row with a typo may pass for a title, and an empty row at the other end then takes its place.
 */
static void check_sheet_ends(FreeText *free_text, size_t count) {
  Lines *lines = free_text->lines;
  const int fields = lines_at(lines, 0)->features.count;
  Cell stray = free_text->title_stray;
  int fields_below = 0;
  if ((free_text->title_fields == fields && lines_at(lines, count - 1)->kind == LINE_EMPTY_ROW) ||
      (lines_at(lines, 0)->kind == LINE_EMPTY_ROW && count < lines->count &&
       lines_at(lines, count)->kind <= LINE_ROW &&
       could_be_row(lines, lines_at(lines, count), &fields_below, &stray) &&
       fields_below == fields))
    draft_fail_stray(free_text->draft, stray);
}

static Draft *end_grid(FreeText *free_text, size_t count) {
  Draft *draft = free_text->draft;
  const size_t map_end = draft->side ? foreign_map_end(free_text->lines, count, draft->side) : 0;
  if (map_end) {
    draft->text.end = lines_at(free_text->lines, map_end - 1)->next;
    (void)DRAFT_FAIL(draft, draft->line, 1, REGIONS_BESIDE);
  } else if (draft->side) {
    check_sheet_ends(free_text, count);
  }
  free_text->gapped = has_gap(free_text->lines, count);
  free_text->title_above = false;
  pass_over(free_text, map_end ? map_end : count);
  return draft;
}

static Draft *read_grid(FreeText *free_text, const Line *line) {
  const RowFeatures *features = &line->features;
  const bool like_the_last =
      features->written && features->count == free_text->line_side * free_text->line_side;
  if (!(free_text->formats & FORMAT_GRID))
    return read_without_grids(free_text, line);
  if (free_text->line_side > 1 && !features->bars &&
      (like_the_last ||
       (line->kind == LINE_ROW && free_text->line_side == 4 && features->count >= 12)))
    return read_one_line(free_text);
  free_text->grid.at_start = !free_text->started;
  free_text->grid.after_line = free_text->line_side;
  const GridFinding finding = grid_read(free_text->lines, &free_text->grid, free_text->draft);
  pass_over(free_text, finding.first);
  switch (finding.kind) {
  case GRID_WAIT: free_text->lines->starved = true; return NULL;
  case GRID_NOTHING: return NULL;
  case GRID_TITLE: return read_text(free_text);
  case GRID_ONE_LINE: return read_one_line(free_text);
  case GRID_RECORD: break;
  }
  return end_grid(free_text, finding.end - finding.first);
}

/* After [Puzzle], the other sections hold a player's state, which must not be taken for boards. */
static Draft *read_section(FreeText *free_text, const Line *line) {
  const Glyphs text = lines_glyphs(free_text->lines, line);
  const Glyphs name = glyphs_slice(text, glyphs_find(text, 0, '['), text.count);
  const bool puzzle = glyphs_start_with(name, "[puzzle");
  free_text->in_puzzle_file |= puzzle;
  free_text->skipping = free_text->in_puzzle_file && !puzzle;
  return pass_over(free_text, 1);
}

Draft *free_text_read(FreeText *free_text, const Line *line) {
  if (line->kind == LINE_FENCE) {
    free_text->fenced = !free_text->fenced;
    free_text->skipping = false;
  }
  if (line->kind == LINE_SECTION)
    return read_section(free_text, line);
  if (free_text->skipping || line->kind == LINE_FENCE)
    return pass_over(free_text, 1);
  switch (line->kind) {
  case LINE_BLANK:
  case LINE_COMMENT:
    if (free_text->line_side > 0 && is_missing_value(lines_glyphs(free_text->lines, line)))
      return free_text_refuse(free_text, "expected a board");
    return line->kind == LINE_BLANK ? pass_over(free_text, 1) : pass_over_title(free_text);
  case LINE_TEXT: return read_text(free_text);
  case LINE_BOARD: return line->linked ? read_link(free_text) : read_board_line(free_text, line);
  case LINE_SOLO: return read_solo(free_text, line);
  default: return read_grid(free_text, line);
  }
}
