#include "format/read/reader.h"

#include <stdlib.h>
#include <string.h>

#include "format/read/record_rules.h"
#include "support/array.h"
#include "support/options.h"

/* How often the cancel callback is asked, while waiting and while passing over text. */
enum { WAIT_MILLISECONDS = 100, STEPS_BETWEEN_POLLS = 1024 };

struct minclue_reader {
  minclue_record record;
  RecordRules rules;
  minclue_board board;
  uint8_t solution[MAX_CELLS];
  minclue_error fault;
  bool short_cut; /* the last record was plain, so `record` and `board` need only a few changes */
  bool general;   /* never take the short cut */
  bool prepared;  /* `status` and `record` await minclue_reader_next */
  bool from_zero;
  uint64_t plain_layout; /* of the records that the short cut reads */
  minclue_status status;
  minclue_error error;
  const minclue_options *options;
  char *header, *footer, *text;
  size_t text_capacity;
  Document document;
};

static minclue_status reader_new(const minclue_options *options, minclue_reader **reader,
                                 minclue_error *error) {
  *reader = malloc(sizeof **reader);
  if (!*reader)
    return FAIL_MEMORY(error);
  memset(*reader, 0, offsetof(minclue_reader, document));
  (*reader)->options = options_or_defaults(options);
  const minclue_status status = document_init(&(*reader)->document, (*reader)->options, error);
  if (status) {
    free(*reader);
    *reader = NULL;
  }
  return status;
}

minclue_status minclue_reader_from_descriptor(int descriptor, const minclue_options *options,
                                              minclue_reader **reader, minclue_error *error) {
  *reader = NULL;
  if (descriptor < 0)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "the descriptor is negative");
  const minclue_status status = reader_new(options, reader, error);
  if (!status)
    (*reader)->document.lines.source.bytes.descriptor = descriptor;
  return status;
}

minclue_status minclue_reader_from_text(const char *text, size_t length,
                                        const minclue_options *options, minclue_reader **reader,
                                        minclue_error *error) {
  const minclue_status status = reader_new(options, reader, error);
  if (!status)
    (*reader)->document.lines.source.bytes = (Bytes){.text = length ? text : "", .length = length};
  return status;
}

void minclue_reader_free(minclue_reader *reader) {
  if (!reader)
    return;
  document_release(&reader->document);
  rules_release(reader->rules.rules);
  free(reader->header);
  free(reader->footer);
  free(reader->text);
  free(reader);
}

void minclue_reader_keep_all(minclue_reader *reader) {
  Document *document = &reader->document;
  if (!document->lines.source.window)
    document->lines.keeps_all = document->harvest.verbatim = true;
}

void minclue_reader_keep_separable(minclue_reader *reader) {
  minclue_reader_keep_all(reader);
  reader->document.harvest.separating = !reader->document.lines.source.window;
}

bool minclue_reader_keeps_all(const minclue_reader *reader) {
  return reader->document.lines.keeps_all;
}

ReaderManner reader_manner(const minclue_reader *reader) {
  const Document *document = &reader->document;
  return (ReaderManner){document->lines.dialect, document->free_text.formats,
                        document->free_text.padded, document->lines.keeps_all,
                        document->lines.source.marked};
}

Text reader_tail(const minclue_reader *reader) {
  const Lines *lines = &reader->document.lines;
  return lines->keeps_all && reader->status == MINCLUE_END
             ? source_text(&lines->source, (Span){lines->given, lines->source.held.end})
             : (Text){"", 0};
}

void reader_forgo_short_cut(minclue_reader *reader) { reader->general = true; }

void reader_take_pieces(minclue_reader *reader, size_t bytes) {
  reader->document.lines.source.bytes.piece = bytes;
}

static inline bool take_short_cut(minclue_reader *reader) {
  Lines *lines = &reader->document.lines;
  if (lines->source.held.end - lines->offset < 8 * (size_t)PLAIN_REACH) {
    lines->keep = lines->offset;
    lines_wait(lines, 0);
  }
  const char *text = source_at(&lines->source, lines->offset);
  const size_t length = plain_read(&reader->document.free_text.layout, text,
                                   (size_t)(lines->source.held.end - lines->offset),
                                   reader->board.cells, reader->solution, &reader->record);
  if (!length)
    return false;
  lines->given = lines->offset += length;
  reader->record.layout = reader->plain_layout;
  reader->record.line = ++lines->read;
  reader->record.text = text;
  reader->record.text_length = length;
  return true;
}

/* The end tags of the elements around an XML record. Returns their length; `footer` may be NULL. */
static size_t write_footer(const Tree *tree, const Node *record, char *footer) {
  size_t length = 0;
  for (const Node *node = record; --node > tree->nodes;) {
    const Text name = node_name(tree, node);
    if (node->kind == NODE_OBJECT &&
        (node + node->size > record || node->span.start == node->span.end))
      length += footer ? (size_t)sprintf(footer + length, "</%.*s>\n", (int)name.length, name.bytes)
                       : name.length + 4;
  }
  return length;
}

/* Records out of a list are printed one to a line, so there the header stops before the list. */
static bool keep_surroundings(minclue_reader *reader, const Draft *draft) {
  const Document *document = &reader->document;
  const Harvest *harvest = &document->harvest;
  const Source *source = &document->lines.source;
  const bool nested = document->lines.held_by_parser;
  const Node *element = nested && harvest->notation == NOTATION_XML && harvest->delivered
                            ? harvest->finds[harvest->delivered - 1].record
                            : NULL;
  const Node *answer = element ? harvest->finds[harvest->delivered - 1].answer : NULL;
  const bool answer_first =
      answer && answer < element && !harvest->finds[harvest->delivered - 1].table;
  const uint64_t end = element  ? (answer_first ? answer : element)->span.start
                       : nested ? document->nested.line_start
                                : draft->text.start;
  const size_t length = source_holds(source, (Span){0, end}) ? (size_t)end : 0;
  reader->header = calloc(length + 1, 1);
  reader->footer = calloc(element ? write_footer(&harvest->tree, element, NULL) + 1 : 1, 1);
  if (!reader->header || !reader->footer)
    return false;
  for (size_t i = 0; i < length; i++)
    reader->header[i] = (char)(source->window[i] ? source->window[i] : ' ');
  if (element)
    write_footer(&harvest->tree, element, reader->footer);
  return true;
}

static minclue_range range_within(Span text, Span part) {
  const bool inside = part.start >= text.start && part.start < part.end && part.end <= text.end;
  return inside ? (minclue_range){(uint32_t)(part.start - text.start), (uint32_t)span_length(part)}
                : (minclue_range){0};
}

/* A record's text must read the same after any other's. So it ends its line, and a grid with empty
 * lines in it is closed by one. */
static bool set_text(minclue_reader *reader, const Draft *draft) {
  const Source *source = &reader->document.lines.source;
  minclue_record *record = &reader->record;
  const Text text = draft->made.bytes                   ? draft->made
                    : source_holds(source, draft->text) ? source_text(source, draft->text)
                                                        : (Text){"", 0};
  size_t length = text.length;
  const bool ended = length && (text.bytes[length - 1] == '\n' || text.bytes[length - 1] == '\r');
  record->text = text.bytes;
  record->text_length = length;
  if (record->board && length) {
    record->board_text = range_within(draft->text, draft->puzzle_text);
    record->solution_text = range_within(draft->text, draft->solution_text);
  }
  if (ended && !reader->document.free_text.gapped)
    return true;
  if (!ARRAY_RESERVE(reader->text, reader->text_capacity, length + 2))
    return false;
  memcpy(reader->text, text.bytes, length);
  if (!ended || text.bytes[length - 1] == '\r')
    reader->text[length++] = '\n';
  if (reader->document.free_text.gapped)
    reader->text[length++] = '\n';
  record->text = reader->text;
  record->text_length = length;
  return true;
}

/* The text is all that has come since the last record's, and nothing else. */
static void set_whole_text(minclue_reader *reader, Draft *draft) {
  Lines *lines = &reader->document.lines;
  minclue_record *record = &reader->record;
  RecordLayout layout = layout_of_record(&reader->document, lines->given, draft);
  const Span span = {lines->given, draft->text.end};
  record->text = source_at(&lines->source, span.start);
  record->text_length = span_length(span);
  record->layout = layout_pack(layout);
  if (record->board) {
    record->board_text = range_within(span, draft->puzzle_text);
    record->solution_text = range_within(span, draft->solution_text);
  }
  lines->given = span.end;
  layout.gap = layout.header = 0;
  reader->plain_layout = layout_pack(layout);
}

static minclue_status make_record(minclue_reader *reader, Draft *draft) {
  const Document *document = &reader->document;
  const Dialect *dialect = &document->lines.dialect;
  reader->record = (minclue_record){.line = draft->line};
  const minclue_status status =
      draft_interpret(draft, dialect, &reader->from_zero, &reader->board, reader->solution)
          ? record_rules_set(&reader->rules, draft, dialect)
          : MINCLUE_BAD_INPUT;
  reader->board.rules = reader->rules.rules;
  if (status == MINCLUE_NO_MEMORY)
    return FAIL_MEMORY(&reader->error);
  if (!status) {
    if (draft->stated)
      record_rules_check_solution(&reader->rules, reader->board.cells, reader->solution);
    reader->record.board = &reader->board;
    reader->record.solution = draft->stated ? reader->solution : NULL;
    reader->record.warning = rules_warning(reader->board.rules);
    /* The next lines cannot share what this record has shown of its rules. */
    reader->short_cut = document->free_text.layout.known && !document->lines.count &&
                        !reader->general && !draft->ruled && !draft->diagonals && !draft->box.rows;
  } else {
    reader->fault = draft->fault;
    reader->record.fault = &reader->fault;
  }
  if (document->harvest.separating) {
    reader->document.harvest.separating = false;
    reader->document.lines.keeps_all = document->harvest.verbatim;
  }
  if (document->lines.keeps_all) {
    set_whole_text(reader, draft);
    return MINCLUE_OK;
  }
  reader->record.layout = reader->plain_layout = layout_pack(layout_of_board(document, draft));
  if ((!reader->header && !keep_surroundings(reader, draft)) || !set_text(reader, draft))
    return FAIL_MEMORY(&reader->error);
  return MINCLUE_OK;
}

static minclue_status end_input(minclue_reader *reader) {
  const Source *source = &reader->document.lines.source;
  reader->error = source->error;
  if (source->status || reader->document.free_text.started)
    return source->status ? source->status : MINCLUE_END;
  return FAIL(&reader->error, MINCLUE_BAD_INPUT,
              source->held.end ? "no board found in the input"
                               : "no board found: the input is empty");
}

/* Whether the text that awaits a record is more than may be kept. */
static bool is_overfull(const Document *document) {
  const uint64_t length = document->lines.source.held.end - document->lines.given;
  return document->lines.keeps_all && length > 4 * (uint64_t)MAX_TEXT_BYTES &&
         (length > document->nested.memory || length > LONGEST_GAP);
}

static bool is_cancelled(const minclue_reader *reader) {
  return reader->options->cancel && reader->options->cancel(reader->options->cancel_context);
}

static bool conclude(minclue_reader *reader, minclue_status status) {
  reader->status = status;
  reader->short_cut &= !status;
  return true;
}

/* Finds the next record or the end. With negative `milliseconds` it waits as long as that takes. */
static bool prepare(minclue_reader *reader, int milliseconds) {
  Lines *lines = &reader->document.lines;
  reader->short_cut = false;
  for (unsigned steps = 1; !reader->status; steps++) {
    bool over = false;
    Draft *draft = document_step(&reader->document, &over);
    /* Only input past a limit leaves the records before it worth having. */
    if (over || (lines->source.status && lines->source.status != MINCLUE_BAD_INPUT))
      return conclude(reader, end_input(reader));
    if (is_overfull(&reader->document))
      return conclude(reader, FAIL_AT(&reader->error, lines->read + 1, 0,
                                      "the text between two records must be held, and is past "
                                      "--memory or the limit of 1 GiB"));
    if (draft)
      return conclude(reader, make_record(reader, draft));
    const bool idle =
        lines->starved && !lines_wait(lines, milliseconds < 0 ? WAIT_MILLISECONDS : milliseconds);
    if ((idle || steps % STEPS_BETWEEN_POLLS == 0) && is_cancelled(reader))
      return conclude(reader, FAIL(&reader->error, MINCLUE_STOPPED, "stopped while reading"));
    if (idle && milliseconds >= 0)
      return false;
    milliseconds = lines->starved && milliseconds > 0 ? 0 : milliseconds;
  }
  return true;
}

bool reader_ready(minclue_reader *reader, int milliseconds) {
  reader->prepared = reader->prepared || (reader->short_cut && take_short_cut(reader)) ||
                     prepare(reader, milliseconds);
  return reader->prepared;
}

minclue_status minclue_reader_next(minclue_reader *reader, const minclue_record **record,
                                   minclue_error *error) {
  if (!reader->prepared)
    reader_ready(reader, -1);
  reader->prepared = false;
  *record = reader->status ? NULL : &reader->record;
  if (reader->status > MINCLUE_END && error)
    *error = reader->error;
  return reader->status;
}

const char *minclue_reader_header(const minclue_reader *reader) {
  return reader->header ? reader->header : "";
}

const char *minclue_reader_footer(const minclue_reader *reader) {
  if (!reader->header || !reader->footer || !*reader->header)
    return "";
  return *reader->footer || !reader->document.first_fenced ? reader->footer : "```\n";
}
