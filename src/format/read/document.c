#include "format/read/document.h"

#include <stdlib.h>
#include <string.h>

#include "support/options.h"
#include "text/vocabulary.h"

static const struct {
  char name[11];
  Formats formats;
} FORMAT_NAMES[] = {
    {"auto", FORMAT_ANY},
    {"line", FORMAT_LINE},
    {"lines", FORMAT_LINE},
    {"sdm", FORMAT_LINE},
    {"grid", FORMAT_GRID},
    {"native", FORMAT_GRID},
    {"sdk", FORMAT_GRID},
    {"ss", FORMAT_GRID},
    {"json", FORMAT_LISTS},
    {"jsonl", FORMAT_LISTS},
    {"xml", FORMAT_MARKUP},
    {"opensudoku", FORMAT_MARKUP},
    {"solo", FORMAT_SOLO},
    {"fpuzzles", FORMAT_LINKS | FORMAT_LISTS},
    {"csv", FORMAT_LINE | FORMAT_GRID},
};

static void clear(Document *document) {
  memset(document, 0, offsetof(Document, harvest.draft));
  document->harvest.draft.book = document->draft.book = (RuleBook){0};
  document->table.harvest = document->nested.harvest = &document->harvest;
  document->free_text.draft = &document->draft;
  document->free_text.lines = document->table.lines = document->nested.lines = &document->lines;
  document->harvest.values.dialect = &document->lines.dialect;
}

/* Each book keeps an owner. */
static void take_draft(Draft *draft, Draft *found) {
  const RuleBook spare = draft->book;
  *draft = *found;
  draft->counted &= draft->ruled;
  found->book = spare;
}

/* A field may hold a board in any layout, so it is read as a document, though not its own fields.
 */
static bool read_field(void *context, Text text, Draft *draft) {
  Document *outer = context, *document = malloc(sizeof *document);
  if (!document)
    return source_fail_memory(&outer->lines.source);
  clear(document);
  document->free_text.formats = FORMAT_ANY;
  document->nested.memory = outer->nested.memory;
  document->lines.dialect = outer->lines.dialect;
  document->lines.dialect.puzzle_field = document->lines.dialect.solution_field = NULL;
  document->lines.source.bytes = (Bytes){.text = text.bytes, .length = text.length};
  int count = 0;
  for (bool over = false;
       !over && count < 2 && document->lines.source.status != MINCLUE_NO_MEMORY;) {
    Draft *found = document_step(document, &over);
    if (found && !count++)
      take_draft(draft, found);
    else if (found && draft->side)
      (void)DRAFT_FAIL(draft, 0, 0, "this field has more than one board");
    if (document->lines.starved)
      lines_wait(&document->lines, 0);
  }
  if (count && draft->stated && !draft->ruled)
    (void)DRAFT_FAIL(draft, 0, 0, "this field has more than one board");
  if (document->lines.source.status == MINCLUE_NO_MEMORY)
    source_fail_memory(&outer->lines.source);
  draft->made = (Text){0};
  draft->solution_text = (Span){0, 0};
  document_release(document);
  free(document);
  return count;
}

void document_open(Document *document, const Dialect *dialect, Formats formats, Text text) {
  clear(document);
  document->harvest.values.read_text = read_field;
  document->harvest.values.context = document;
  document->harvest.verbatim = true;
  document->nested.memory = SIZE_MAX;
  document->free_text.formats = formats;
  document->free_text.grid.grids_only = !(formats & FORMAT_LINE);
  document->lines.dialect = *dialect;
  document->lines.source.bytes = (Bytes){.text = text.bytes, .length = text.length};
}

minclue_status document_init(Document *document, const minclue_options *options,
                             minclue_error *error) {
  document_open(document, &(Dialect){0}, 0, (Text){0});
  document->harvest.verbatim = false;
  document->nested.memory =
      options->memory_mib < SIZE_MAX >> 20 ? (size_t)options->memory_mib << 20 : SIZE_MAX;
  const char *name = options->format ? options->format : "auto";
  for (size_t i = 0; i < sizeof FORMAT_NAMES / sizeof *FORMAT_NAMES; i++)
    if (letters_match(name, FORMAT_NAMES[i].name, strlen(name) + 1))
      document->free_text.formats = FORMAT_NAMES[i].formats;
  if (!document->free_text.formats)
    return FAIL(error, MINCLUE_BAD_ARGUMENT,
                "unknown format '%.40s'; use auto, line, grid, csv, json, xml, solo or fpuzzles",
                name);
  document->free_text.grid.grids_only = !(document->free_text.formats & FORMAT_LINE);
  return dialect_init(&document->lines.dialect, options, error);
}

void document_release(Document *document) {
  lines_release(&document->lines);
  table_release(&document->table);
  nested_release(&document->nested);
  harvest_release(&document->harvest);
  book_release(&document->draft.book);
}

/* A bare tag above other text only frames it, or is a title. */
static bool frames_text(Lines *lines) {
  const Glyphs tag =
      glyphs_trim(lines_glyphs(lines, lines_at(lines, 0)), &lines->dialect, CLASS_SPACE);
  if (glyphs_find(tag, 0, '>') != tag.count - 1 || glyphs_find(tag, 0, ' ') < tag.count ||
      !glyph_is_letter(glyphs_at(tag, tag.count - 2)))
    return false;
  const Line *next = lines_peek(lines, 1);
  for (size_t i = 2; next && next->kind == LINE_BLANK && i < MAX_SIDE; i++)
    next = lines_peek(lines, i);
  return lines->starved || (next && !memchr(source_at(&lines->source, next->text.start), '<',
                                            span_length(next->text)));
}

static Draft *read_nested(Document *document, Line line) {
  Lines *lines = &document->lines;
  FreeText *free_text = &document->free_text;
  const bool allowed = free_text->formats & (line.kind == LINE_LIST ? FORMAT_LISTS : FORMAT_MARKUP);
  if (!allowed && !line.partial)
    return free_text_refuse(free_text, NOT_THAT_FORMAT);
  free_text->line_side = 0;
  if (line.kind == LINE_MARKUP && !line.partial && free_text->formats == FORMAT_ANY &&
      frames_text(lines)) {
    lines_drop(lines, !lines->starved);
    return NULL;
  }
  const char first = *source_at(&lines->source, line.text.start);
  document->nested.strict |= !document->begun && (line.opening == line.text.start || first == ' ');
  document->table.state = TABLE_NONE;
  document->after_gap = false;
  nested_begin(&document->nested, &line);
  if (!allowed)
    nested_refuse(&document->nested, NOT_THAT_FORMAT);
  return NULL;
}

static Draft *read_free_text(Document *document) {
  FreeText *free_text = &document->free_text;
  Table *table = &document->table;
  const Line *line = lines_at(&document->lines, 0);
  document->nested.strict &= line->kind != LINE_FENCE;
  document->after_gap |= line->kind == LINE_BLANK;
  const Text text = source_text(&document->lines.source, line->text);
  const bool title = document->after_gap && !memchr(text.bytes, '}', text.length) &&
                     !memchr(text.bytes, '{', text.length);
  free_text->opener = document->nested.strict && !title ? document->nested.opening[0] : '\0';
  free_text->heading = table->state == TABLE_TITLED && table->header.puzzles &&
                       table->names.nodes->line == line->number;
  if (line->number == 1 && line->kind == LINE_TEXT)
    document->one_column = free_text->heading && table->names.nodes->count == 1 &&
                           !memchr(text.bytes, ':', text.length);
  Draft *draft = free_text_read(free_text, line);
  /* A grid ends a table, but a board on one line does not. */
  if (draft && (table->state == TABLE_TITLED || !free_text->line_side))
    table->state = TABLE_NONE;
  if (draft && !draft->side && !draft->ruled)
    foreign_explain(&document->foreign, &document->lines, draft);
  return draft;
}

static Draft *read_line(Document *document, Line line) {
  Lines *lines = &document->lines;
  FreeText *free_text = &document->free_text;
  const char *news;
  if (free_text->skipping && !line.partial)
    return read_free_text(document);
  if (foreign_takes(&document->foreign, lines, &line, &news)) {
    lines_drop(lines, !news);
    return news ? free_text_refuse(free_text, news) : NULL;
  }
  const TableFinding finding = free_text->formats & FORMAT_LINE && !lines->starved
                                   ? table_read(&document->table, line, !free_text->line_side,
                                                &document->draft, &free_text->layout)
                                   : TABLE_OTHER;
  if (lines->starved)
    return NULL;
  if (finding == TABLE_OTHER)
    return line.kind >= LINE_LIST ? read_nested(document, line) : read_free_text(document);
  free_text->title_above = free_text->titled = false;
  free_text->line_side = finding == TABLE_HEADER ? -1 : free_text->line_side;
  /* The first row of a 36x36 may count up as such a header does. */
  if (finding == TABLE_RECORD && !document->draft.side && document->table.header.cells)
    foreign_explain(&document->foreign, lines, &document->draft);
  return finding == TABLE_RECORD ? free_text_end_row(free_text) : NULL;
}

static Draft *take_step(Document *document, bool *over) {
  if (document->lines.held_by_parser)
    return nested_step(&document->nested, !document->free_text.started, &document->draft)
               ? &document->draft
               : NULL;
  const Line *line = lines_peek(&document->lines, 0);
  *over = !line && !document->lines.starved;
  if (!line)
    return NULL;
  const bool blank = line->kind == LINE_BLANK;
  Draft *draft = read_line(document, *line);
  document->begun |= !blank && !document->lines.starved;
  if (draft && draft->side) {
    document->free_text.had_plain |= !draft->ruled;
    document->foreign.name = NULL;
    document->nested.strict = false;
  }
  return draft;
}

Draft *document_step(Document *document, bool *over) {
  Lines *lines = &document->lines;
  FreeText *free_text = &document->free_text;
  lines->starved = free_text->layout.known = free_text->gapped = false;
  lines->held_by_parser = nested_is_busy(&document->nested);
  /* The text that a record may still need is kept, and all that comes before the first. */
  const uint64_t needed = lines->held_by_parser ? nested_keep(&document->nested) : lines->offset;
  lines->keep = !free_text->started && needed <= MAX_TEXT_BYTES ? 0 : needed;
  Draft *draft = take_step(document, over);
  if (!free_text->started)
    document->first_fenced = free_text->fenced;
  document->one_column &= !draft || !draft->side || draft->carrier == CARRIER_LINE;
  free_text->started |= draft != NULL;
  return draft;
}
