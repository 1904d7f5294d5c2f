#include "format/read/document.h"

#include <string.h>
#include <strings.h>

#include "format/read/solo.h"
#include "support/options.h"

static const struct {
  char name[11];
  Formats formats;
} FORMAT_NAMES[] = {
    {"auto", FORMAT_ANY},   {"line", FORMAT_LINE},
    {"lines", FORMAT_LINE}, {"sdm", FORMAT_LINE},
    {"grid", FORMAT_GRID},  {"native", FORMAT_GRID},
    {"sdk", FORMAT_GRID},   {"ss", FORMAT_GRID},
    {"json", FORMAT_LISTS}, {"jsonl", FORMAT_LISTS},
    {"xml", FORMAT_MARKUP}, {"opensudoku", FORMAT_MARKUP},
    {"solo", FORMAT_SOLO},  {"csv", FORMAT_LINE | FORMAT_GRID},
};

minclue_status document_init(Document *document, const minclue_options *options,
                             minclue_error *error) {
  memset(document, 0, offsetof(Document, draft));
  const char *name = options->format ? options->format : "auto";
  for (size_t i = 0; i < sizeof FORMAT_NAMES / sizeof *FORMAT_NAMES; i++)
    if (!strcasecmp(name, FORMAT_NAMES[i].name))
      document->formats = FORMAT_NAMES[i].formats;
  if (!document->formats)
    return FAIL(error, MINCLUE_BAD_ARGUMENT,
                "unknown format '%.40s'; use auto, line, grid, csv, json, xml or solo", name);
  document->grid.grids_only = !(document->formats & FORMAT_LINE);
  return dialect_init(&document->lines.dialect, options, error);
}

void document_release(Document *document) {
  lines_release(&document->lines);
  lists_free(document->lists);
}

static Draft *pass_over(Document *document, size_t count) {
  lines_drop(&document->lines, count);
  if (count)
    document->line_side = 0;
  return NULL;
}

/* The first line ahead is a record, to be filled in before end_line_record. */
static Draft *begin_line_record(Document *document) {
  const Line *line = lines_at(&document->lines, 0);
  draft_begin(&document->draft, line->number, line_span(line));
  return &document->draft;
}

static Draft *end_line_record(Document *document) {
  lines_drop(&document->lines, 1);
  if (document->draft.side || !document->line_side)
    document->line_side = document->draft.side ? document->draft.side : -1;
  document->titled = document->title_above;
  document->title_above = false;
  /* The short cut does not keep track of titles. */
  document->layout.known &= !document->titled;
  return &document->draft;
}

static Draft *refuse_line(Document *document, const char *cause) {
  Draft *draft = begin_line_record(document);
  (void)DRAFT_FAIL(draft, draft->line, 1, "%s", cause);
  return end_line_record(document);
}

static Draft *refuse_format(Document *document) {
  return refuse_line(document, "this line is not in the format that --format names");
}

static Draft *read_one_line(Document *document) {
  if (!(document->formats & FORMAT_LINE))
    return refuse_format(document);
  Draft *draft = begin_line_record(document);
  one_line_read(&document->lines, lines_at(&document->lines, 0), &document->columns, draft,
                &document->layout);
  return end_line_record(document);
}

/* One field too many is damage, unless the next line has it too. */
static Draft *read_board_line(Document *document, const Line *line) {
  const int count = line->features.count;
  if (!document->started && line->features.fields &&
      dialect_side_for(&document->lines.dialect, count - 1)) {
    const Line *next = lines_peek(&document->lines, 1);
    if (document->lines.starved)
      return NULL;
    document->columns.padded = next && next->features.fields && next->features.count == count;
  }
  return read_one_line(document);
}

static Draft *read_solo(Document *document, const Line *line) {
  if (!(document->formats & FORMAT_SOLO))
    return refuse_format(document);
  solo_read(&document->lines.dialect, lines_glyphs(&document->lines, line),
            begin_line_record(document));
  return end_line_record(document);
}

/* Such as "Difficulty: easy" or "Hard ones:". */
static bool is_labelled(Glyphs text) {
  int letters = 0, at = 0;
  for (; glyph_is_letter(glyphs_at(text, at)) || glyph_in(glyphs_at(text, at), " /\""); at++)
    letters += glyph_is_letter(text.items[at]);
  return letters >= 3 && glyphs_at(text, at) == ':';
}

/* Text is passed over as a title, except where a board was due: straight after a board on one line,
 * unless each has its title, and in a table. */
static Draft *read_text(Document *document) {
  const Dialect *dialect = &document->lines.dialect;
  const Glyphs text = lines_glyphs(&document->lines, lines_at(&document->lines, 0));
  const Columns *columns = &document->columns;
  const bool header = columns_read_header(&document->columns, dialect, text);
  const Glyphs core = glyphs_trim(text, dialect, CLASS_SPACE | CLASS_DELIMITER);
  /* A spreadsheet pads a title with delimiters, so a lone field counts only if it is a number. */
  const Glyphs fields = glyph_is_digit(glyphs_at(core, 0)) ? text : core;
  const bool in_table = columns->table && glyphs_find(fields, 0, columns->table) < fields.count;
  if (!header && (in_table || (document->line_side && !document->titled && !is_labelled(text))))
    return refuse_line(document, "expected a board");
  document->title_above = !header;
  return pass_over(document, 1);
}

static bool has_gap(const Lines *lines, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (lines_at(lines, i)->kind <= LINE_COMMENT || lines_at(lines, i)->kind == LINE_EMPTY_ROW)
      return true;
  return false;
}

static Draft *read_without_grids(Document *document, const Line *line) {
  const int count = line->features.count;
  if (line->kind == LINE_ROW)
    return count >= 9 ? read_one_line(document) : read_text(document);
  if (line->kind == LINE_FILLER && dialect_side_for(&document->lines.dialect, count))
    return read_one_line(document);
  return pass_over(document, 1);
}

static Draft *read_grid(Document *document, const Line *line) {
  const RowFeatures *features = &line->features;
  const bool like_the_last =
      features->written && features->count == document->line_side * document->line_side;
  if (!(document->formats & FORMAT_GRID))
    return read_without_grids(document, line);
  if (document->line_side > 1 && !features->bars &&
      (like_the_last ||
       (line->kind == LINE_ROW && document->line_side == 4 && features->count >= 12)))
    return read_one_line(document);
  document->grid.at_start = !document->started;
  document->grid.after_line = document->line_side;
  const GridFinding finding = grid_read(&document->lines, &document->grid, &document->draft);
  pass_over(document, finding.first);
  switch (finding.kind) {
  case GRID_WAIT: document->lines.starved = true; return NULL;
  case GRID_NOTHING: return NULL;
  case GRID_TITLE: return read_text(document);
  case GRID_ONE_LINE: return read_one_line(document);
  case GRID_RECORD: break;
  }
  document->gapped = has_gap(&document->lines, finding.end - finding.first);
  document->title_above = false;
  pass_over(document, finding.end - finding.first);
  return &document->draft;
}

/* After [Puzzle], the other sections hold a player's state, which must not be taken for boards. */
static Draft *read_section(Document *document, const Line *line) {
  const Glyphs text = lines_glyphs(&document->lines, line);
  const Glyphs name = glyphs_slice(text, glyphs_find(text, 0, '['), text.count);
  const bool puzzle = glyphs_start_with(name, "[puzzle");
  document->in_puzzle_file |= puzzle;
  document->skipping = document->in_puzzle_file && !puzzle;
  return pass_over(document, 1);
}

static Draft *read_lists(Document *document) {
  if (!(document->formats & FORMAT_LISTS))
    return refuse_format(document);
  if (!document->lists && !(document->lists = lists_new(&document->lines.dialect))) {
    source_fail_memory(&document->lines.source);
    return NULL;
  }
  document->line_side = 0;
  return lists_read(document->lists, &document->lines);
}

static Draft *read_markup(Document *document) {
  if (!(document->formats & FORMAT_MARKUP))
    return refuse_format(document);
  document->line_side = 0;
  return markup_read(&document->markup, &document->lines, &document->draft) ? &document->draft
                                                                            : NULL;
}

static Draft *read_line(Document *document, const Line *line) {
  if (line->kind == LINE_FENCE) {
    document->fenced = !document->fenced;
    document->skipping = false;
  }
  if (line->kind == LINE_SECTION)
    return read_section(document, line);
  if (document->skipping || line->kind <= LINE_FENCE)
    return pass_over(document, 1);
  switch (line->kind) {
  case LINE_TEXT: return read_text(document);
  case LINE_BOARD: return read_board_line(document, line);
  case LINE_SOLO: return read_solo(document, line);
  case LINE_LIST: return read_lists(document);
  case LINE_MARKUP: return read_markup(document);
  default: return read_grid(document, line);
  }
}

static Draft *take_step(Document *document, bool *over) {
  Lines *lines = &document->lines;
  if (lists_are_busy(document->lists))
    return read_lists(document);
  const bool more = document->markup.scanner.open || lines_peek(lines, 0);
  if (more)
    return markup_is_busy(&document->markup) ? read_markup(document)
                                             : read_line(document, lines_at(lines, 0));
  if (lines->starved)
    return NULL;
  *over = lines->source.status || !markup_finish(&document->markup, lines, &document->draft);
  return *over ? NULL : &document->draft;
}

/* The text that a record may still need, and all that comes before the first. */
static uint64_t first_needed(const Document *document) {
  const Lines *lines = &document->lines;
  const Markup *markup = &document->markup;
  if (!document->started && lines->offset <= MAX_TEXT_BYTES)
    return 0;
  if (lists_are_busy(document->lists))
    return tree_keep(&document->lists->tree, document->lists->scanner.line.text.start);
  if (markup->found)
    return document->draft.text.start;
  return markup->state == IN_TAG && lines->offset - markup->tag_start <= MAX_TEXT_BYTES
             ? markup->tag_start
             : UINT64_MAX;
}

Draft *document_step(Document *document, bool *over) {
  document->lines.starved = false;
  document->lines.keep = first_needed(document);
  document->layout.known = false;
  document->gapped = false;
  Draft *draft = take_step(document, over);
  if (!document->started)
    document->first_fenced = document->fenced;
  document->started |= draft != NULL;
  return draft;
}
