#include "format/read/document.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "format/read/foreign.h"
#include "format/read/one_line.h"
#include "format/read/solo.h"
#include "support/options.h"

#define NOT_THAT_FORMAT "this line is not in the format that --format names"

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

static void clear(Document *document) {
  memset(document, 0, offsetof(Document, harvest.draft));
  document->table.harvest = document->nested.harvest = &document->harvest;
  document->table.lines = document->nested.lines = &document->lines;
  document->harvest.values.dialect = &document->lines.dialect;
}

/* A field may hold a board in any layout, so it is read as a document, though not its own fields.
 */
static bool read_field(void *context, Text text, Draft *draft) {
  Document *outer = context, *document = malloc(sizeof *document);
  if (!document)
    return source_fail_memory(&outer->lines.source);
  clear(document);
  document->formats = FORMAT_ANY;
  document->nested.memory = outer->nested.memory;
  document->lines.dialect = outer->lines.dialect;
  document->lines.dialect.puzzle_field = document->lines.dialect.solution_field = NULL;
  document->lines.source.bytes = (Bytes){.text = text.bytes, .length = text.length};
  int count = 0;
  for (bool over = false;
       !over && count < 2 && document->lines.source.status != MINCLUE_NO_MEMORY;) {
    const Draft *found = document_step(document, &over);
    if (found && !count++)
      *draft = *found;
    else if (found && draft->side)
      (void)DRAFT_FAIL(draft, 0, 0, "this field has more than one board");
    if (document->lines.starved)
      lines_wait(&document->lines, 0);
  }
  if (count && draft->stated)
    (void)DRAFT_FAIL(draft, 0, 0, "this field has more than one board");
  if (document->lines.source.status == MINCLUE_NO_MEMORY)
    source_fail_memory(&outer->lines.source);
  draft->made = (Text){0};
  draft->solution_text = (Span){0, 0};
  document_release(document);
  free(document);
  return count;
}

minclue_status document_init(Document *document, const minclue_options *options,
                             minclue_error *error) {
  clear(document);
  document->harvest.values.read_text = read_field;
  document->harvest.values.context = document;
  document->nested.memory =
      options->memory_mib < SIZE_MAX >> 20 ? (size_t)options->memory_mib << 20 : SIZE_MAX;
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
  table_release(&document->table);
  nested_release(&document->nested);
  harvest_release(&document->harvest);
}

static Draft *pass_over(Document *document, size_t count) {
  lines_drop(&document->lines, count);
  if (count)
    document->line_side = document->title_fields = 0;
  return NULL;
}

/* The first line ahead is a record, to be filled in before end_line_record. */
static Draft *begin_line_record(Document *document) {
  const Line *line = lines_at(&document->lines, 0);
  draft_begin(&document->draft, line->number, line_span(line));
  return &document->draft;
}

static Draft *end_row(Document *document) {
  if (document->draft.side || !document->line_side)
    document->line_side = document->draft.side ? document->draft.side : -1;
  document->titled = document->title_above;
  document->title_above = false;
  /* The short cut does not keep track of titles. */
  document->layout.known &= !document->titled;
  return &document->draft;
}

static Draft *end_line_record(Document *document) {
  lines_drop(&document->lines, 1);
  if (document->table.state == TABLE_TITLED)
    document->table.state = TABLE_NONE;
  return end_row(document);
}

static Draft *refuse_line(Document *document, const char *cause) {
  Draft *draft = begin_line_record(document);
  (void)DRAFT_FAIL(draft, draft->line, 1, "%s", cause);
  return end_line_record(document);
}

static Draft *refuse_format(Document *document) { return refuse_line(document, NOT_THAT_FORMAT); }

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
         (next->kind == LINE_RULE || (next->kind == LINE_ROW && next->features.count != 16));
}

static Draft *read_one_line(Document *document) {
  Lines *lines = &document->lines;
  if (!(document->formats & FORMAT_LINE))
    return refuse_format(document);
  Draft *draft = begin_line_record(document);
  one_line_read(lines, lines_at(lines, 0), document->padded, draft, &document->layout);
  if (is_id_in_title(lines, lines_at(lines, 0), draft))
    return pass_over(document, 1);
  return lines->starved ? NULL : end_line_record(document);
}

/* One field too many is damage, unless the next line has it too. */
static Draft *read_board_line(Document *document, const Line *line) {
  const int count = line->features.count;
  if (!document->started && line->features.fields &&
      dialect_side_for(&document->lines.dialect, count - 1)) {
    const Line *next = lines_peek(&document->lines, 1);
    if (document->lines.starved)
      return NULL;
    document->padded = next && next->features.fields && next->features.count == count;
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

static Draft *pass_over_title(Document *document) {
  int fields;
  const bool suspect = foreign_could_be_row(&document->lines, lines_at(&document->lines, 0),
                                            &fields, &document->title_stray);
  pass_over(document, 1);
  document->title_fields = suspect ? fields : 0;
  return NULL;
}

/* In a file of JSON or XML, text is damage, unless it turns out to head another layout. */
static bool breaks_document(Document *document) {
  const Line *next = NULL;
  for (size_t i = 1;
       document->nested.strict && i <= MAX_SIDE && (next = lines_peek(&document->lines, i)); i++)
    if (next->kind > LINE_COMMENT && next->kind != LINE_TEXT)
      return next->kind >= LINE_LIST &&
             *source_at(&document->lines.source, next->opening) == document->nested.opening[0];
  return document->nested.strict;
}

/* Text is passed over as a title, except where a board was due: straight after a board on one line,
 * unless each has its title. */
static Draft *read_text(Document *document) {
  Lines *lines = &document->lines;
  if (breaks_document(document))
    return lines->starved
               ? NULL
               : refuse_line(document, "expected a record in the format of those before");
  const Line *line = lines_at(lines, 0);
  const bool heads_column =
      name_role(&lines->dialect, source_text(&lines->source, line->text)) > ROLE_INPUT ||
      (document->table.state == TABLE_TITLED && document->table.puzzles);
  if (!heads_column && document->line_side && !document->titled &&
      !is_labelled(lines_glyphs(lines, line)))
    return refuse_line(document, "expected a board");
  document->title_above = !heads_column;
  return pass_over_title(document);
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

/* A row with a typo may pass for a title, and an empty row at the other end then takes its place.
 */
static void check_sheet_ends(Document *document, size_t count) {
  Lines *lines = &document->lines;
  const int fields = lines_at(lines, 0)->features.count;
  Cell stray = document->title_stray;
  int fields_below = 0;
  if ((document->title_fields == fields && lines_at(lines, count - 1)->kind == LINE_EMPTY_ROW) ||
      (lines_at(lines, 0)->kind == LINE_EMPTY_ROW && count < lines->count &&
       lines_at(lines, count)->kind <= LINE_ROW &&
       foreign_could_be_row(lines, lines_at(lines, count), &fields_below, &stray) &&
       fields_below == fields))
    draft_fail_stray(&document->draft, stray);
}

static Draft *end_grid(Document *document, size_t count) {
  Draft *draft = &document->draft;
  const size_t map_end = draft->side ? foreign_map_end(&document->lines, count, draft->side) : 0;
  if (map_end) {
    draft->text.end = lines_at(&document->lines, map_end - 1)->next;
    (void)DRAFT_FAIL(draft, draft->line, 1, REGIONS_BESIDE);
  } else if (draft->side) {
    check_sheet_ends(document, count);
  }
  document->gapped = has_gap(&document->lines, count);
  document->title_above = false;
  document->table.state = TABLE_NONE;
  pass_over(document, map_end ? map_end : count);
  return draft;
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
  return end_grid(document, finding.end - finding.first);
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

static Draft *read_nested(Document *document, const Line *line) {
  const bool allowed = document->formats & (line->kind == LINE_LIST ? FORMAT_LISTS : FORMAT_MARKUP);
  if (!allowed && !line->partial)
    return refuse_format(document);
  document->nested.strict |=
      !document->begun && line->opening - line->text.start < MAX_SIDE &&
      !glyph_is_letter((Glyph)*source_at(&document->lines.source, line->text.start));
  document->line_side = 0;
  document->table.state = TABLE_NONE;
  nested_begin(&document->nested, line);
  if (!allowed)
    nested_refuse(&document->nested, NOT_THAT_FORMAT);
  return NULL;
}

/* A format that is not read is named once, and its lines are passed over. */
static bool is_foreign(Document *document, const Line *line, const char **name) {
  const bool cells = line->kind == LINE_ROW || line->kind == LINE_TEXT || line->kind == LINE_BOARD;
  *name = cells ? foreign_format(&document->lines, line, document->foreign) : NULL;
  const bool continues = cells && document->in_foreign &&
                         (line->kind != LINE_BOARD || line->features.count ||
                          *source_at(&document->lines.source, line->text.start) == 'c');
  document->in_foreign =
      *name || continues || (document->in_foreign && line->kind != LINE_BLANK && !cells);
  return *name || continues;
}

static Draft *read_line(Document *document, const Line *line) {
  const char *foreign;
  if (line->kind == LINE_FENCE) {
    document->fenced = !document->fenced;
    document->skipping = document->nested.strict = false;
  }
  if (line->kind == LINE_SECTION)
    return read_section(document, line);
  if (document->skipping && !line->partial)
    return pass_over(document, 1);
  if (document->table.state == TABLE_NAMED && document->line_side < 0 &&
      (line->kind == LINE_RULE || line->kind == LINE_FILLER))
    return pass_over(document, 1); /* it underlines the header */
  if (is_foreign(document, line, &foreign)) {
    if (!foreign || foreign == document->foreign)
      return pass_over(document, 1);
    return refuse_line(document, document->foreign = foreign);
  }
  switch (document->formats & FORMAT_LINE
              ? table_read(&document->table, *line, &document->draft, &document->layout)
              : TABLE_OTHER) {
  case TABLE_WAIT: document->lines.starved = true; return NULL;
  case TABLE_HEADER:
    document->line_side = -1;
    document->title_above = document->titled = false;
    return NULL;
  case TABLE_RECORD: document->title_above = false; return end_row(document);
  case TABLE_OTHER: break;
  }
  switch (line->kind) {
  case LINE_BLANK:
  case LINE_FENCE: return pass_over(document, 1);
  case LINE_COMMENT: return pass_over_title(document);
  case LINE_TEXT: return read_text(document);
  case LINE_BOARD: return read_board_line(document, line);
  case LINE_SOLO: return read_solo(document, line);
  case LINE_LIST:
  case LINE_MARKUP: return read_nested(document, line);
  default: return read_grid(document, line);
  }
}

/* A record that cannot be read may be the start of another format. */
static void explain_fault(Document *document, Draft *draft) {
  Line line = {.number = draft->line, .text.start = draft->text.start};
  for (const char *name;
       line.text.start < draft->text.end && line.number < draft->line + MAX_SIDE &&
       source_find_line(&document->lines.source, &line.text, &line.next);
       line.number++, line.text.start = line.next) {
    if ((name = foreign_format(&document->lines, &line, true))) {
      (void)DRAFT_FAIL(draft, draft->line, 1, "%s", document->foreign = name);
      document->in_foreign = true;
      return;
    }
  }
}

static Draft *take_step(Document *document, bool *over) {
  Lines *lines = &document->lines;
  if (nested_is_busy(&document->nested))
    return nested_step(&document->nested, !document->started, &document->draft) ? &document->draft
                                                                                : NULL;
  const Line *line = lines_peek(lines, 0);
  *over = !line && !lines->starved;
  if (!line)
    return NULL;
  const bool blank = line->kind == LINE_BLANK, named = document->table.state == TABLE_NAMED;
  Draft *draft = read_line(document, line);
  document->begun |= !blank;
  if (draft && draft->side)
    document->foreign = NULL, document->nested.strict = false;
  else if (draft && !named && draft->text.end <= lines->offset && !document->in_foreign)
    explain_fault(document, draft);
  return draft;
}

/* The text that a record may still need, and all that comes before the first. */
static uint64_t first_needed(const Document *document) {
  const bool busy = nested_is_busy(&document->nested);
  const uint64_t needed = busy ? nested_keep(&document->nested) : document->lines.offset;
  return !document->started && needed <= MAX_TEXT_BYTES ? 0 : busy ? needed : UINT64_MAX;
}

Draft *document_step(Document *document, bool *over) {
  document->lines.starved = false;
  document->lines.keep = first_needed(document);
  document->lines.held_by_parser = nested_is_busy(&document->nested);
  document->layout.known = false;
  document->gapped = false;
  Draft *draft = take_step(document, over);
  if (!document->started)
    document->first_fenced = document->fenced;
  document->started |= draft != NULL;
  return draft;
}
