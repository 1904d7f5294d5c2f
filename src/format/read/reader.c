#include "format/read/reader.h"

#include <stdlib.h>
#include <string.h>

#include "format/read/document.h"
#include "rules/named.h"
#include "support/array.h"
#include "support/options.h"

/* How often the cancel callback is asked, while waiting and while passing over text. */
enum { WAIT_MILLISECONDS = 100, STEPS_BETWEEN_POLLS = 1024 };

struct minclue_reader {
  minclue_record record;
  minclue_board board; /* the reader holds the reference to its rules */
  uint8_t solution[MAX_CELLS];
  minclue_error fault;
  bool short_cut; /* the last record was plain, so `record` and `board` need only a few changes */
  bool general;   /* never take the short cut */
  bool prepared;  /* `status` and `record` await minclue_reader_next */
  bool from_zero;
  minclue_status status;
  minclue_error error;
  const minclue_options *options;
  char *header, *text;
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
  rules_release(reader->board.rules);
  free(reader->header);
  free(reader->text);
  free(reader);
}

void reader_forgo_short_cut(minclue_reader *reader) { reader->general = true; }

static inline bool take_short_cut(minclue_reader *reader) {
  Lines *lines = &reader->document.lines;
  if (lines->source.held.end - lines->offset < PLAIN_REACH) {
    lines->keep = lines->offset;
    lines_wait(lines, 0);
  }
  const char *text = source_at(&lines->source, lines->offset);
  const size_t length =
      plain_read(reader->document.layout, text, (size_t)(lines->source.held.end - lines->offset),
                 reader->board.cells, reader->solution);
  if (!length)
    return false;
  lines->offset += length;
  reader->record.line = ++lines->read;
  reader->record.text = text;
  reader->record.text_length = length;
  return true;
}

static bool is_held(const Source *source, Span span) {
  return span.start >= source->held.start && span.start < span.end;
}

/* Records out of a list are printed one to a line, so there the header stops before the list. */
static bool keep_header(minclue_reader *reader, const Draft *draft) {
  const Document *document = &reader->document;
  const Source *source = &document->lines.source;
  const uint64_t end = draft == &document->draft ? draft->text.start
                                                 : document->lists->tree.nodes[0].extent.text.start;
  const size_t length = is_held(source, (Span){0, end}) ? (size_t)end : 0;
  reader->header = malloc(length + 1);
  if (!reader->header)
    return false;
  for (size_t i = 0; i < length; i++)
    reader->header[i] = (char)(source->window[i] ? source->window[i] : ' ');
  reader->header[length] = '\0';
  return true;
}

/* A record's text must read the same after any other's. So it ends its line, a grid with empty
 * lines in it is closed by one, and a board with no text of its own is written out. */
static bool set_text(minclue_reader *reader, const Draft *draft) {
  const Source *source = &reader->document.lines.source;
  minclue_record *record = &reader->record;
  const bool held = is_held(source, draft->text);
  size_t length = held ? span_length(draft->text) : 0;
  const char *text = held ? source_at(source, draft->text.start) : "";
  const bool ended = length && (text[length - 1] == '\n' || text[length - 1] == '\r');
  record->text = text;
  record->text_length = length;
  if (ended && !reader->document.gapped)
    return true;
  if (!ARRAY_RESERVE(reader->text, reader->text_capacity, length + 2 * (size_t)MAX_CELLS + 4))
    return false;
  memcpy(reader->text, text, length);
  if (!held && record->board) {
    minclue_grid_line(reader->board.cells, draft->side, reader->text);
    length = strlen(reader->text);
  }
  if (!held && record->solution) {
    reader->text[length] = ',';
    minclue_grid_line(reader->solution, draft->side, reader->text + length + 1);
    length = 2 * length + 1;
  }
  if (!ended || text[length - 1] == '\r')
    reader->text[length++] = '\n';
  if (reader->document.gapped)
    reader->text[length++] = '\n';
  record->text = reader->text;
  record->text_length = length;
  return true;
}

/* A record nearly always has the rules of the one before. */
static bool set_rules(minclue_reader *reader, const Draft *draft) {
  const Dialect *dialect = &reader->document.lines.dialect;
  const Box box = draft_box(draft, dialect);
  const bool diagonals = dialect->diagonals || draft->diagonals;
  const Rules *rules = reader->board.rules;
  if (rules && box_equal(rules->box, box) && rules_include(rules, &RULE_DIAGONALS) == diagonals)
    return true;
  rules_release(rules);
  reader->board.rules = rules_new_usual(box, diagonals);
  return reader->board.rules;
}

static minclue_status make_record(minclue_reader *reader, Draft *draft) {
  const Document *document = &reader->document;
  reader->record = (minclue_record){.line = draft->line};
  if (draft_interpret(draft, &document->lines.dialect, &reader->from_zero, &reader->board,
                      reader->solution)) {
    if (!set_rules(reader, draft))
      return FAIL_MEMORY(&reader->error);
    reader->record.board = &reader->board;
    reader->record.solution = draft->stated ? reader->solution : NULL;
    reader->short_cut = document->layout.known && !document->lines.count && !reader->general;
  } else {
    reader->fault = draft->fault;
    reader->record.fault = &reader->fault;
  }
  if ((!reader->header && !keep_header(reader, draft)) || !set_text(reader, draft))
    return FAIL_MEMORY(&reader->error);
  return MINCLUE_OK;
}

static minclue_status end_input(minclue_reader *reader) {
  const Source *source = &reader->document.lines.source;
  reader->error = source->error;
  if (source->status || reader->document.started)
    return source->status ? source->status : MINCLUE_END;
  return FAIL(&reader->error, MINCLUE_BAD_INPUT,
              source->held.end ? "no board found in the input"
                               : "no board found: the input is empty");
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
  const Document *document = &reader->document;
  if (!reader->header || !*reader->header)
    return "";
  return *document->markup.footer || !document->first_fenced ? document->markup.footer : "```\n";
}
