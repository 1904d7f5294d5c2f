/* Records as their input had them, and the joints between inputs. */
#include <errno.h>
#include <stdlib.h>

#include "format/rewrite/drop.h"
#include "format/rewrite/field.h"
#include "format/rewrite/puzzle.h"
#include "format/rewrite/row.h"
#include "support/error.h"

struct minclue_writer {
  FILE *stream;
  Context context;
  bool keeps_all;
  size_t input_count; /* of those that keep all */
  bool begun;         /* an input has, and has not ended */
  bool first;         /* it has had no record yet */
  bool written;       /* the stream has had something */
  bool line_open;     /* and that did not end a line */
  bool joinable;      /* the next input need not repeat `top` */
  bool framed;     /* the last input was a table or a document, which nothing else should follow */
  bool seamed;     /* something has all the same */
  Remnant remnant; /* of the last record, if it was dropped */
  LabelPlace labels; /* of this input */
  bool failed;       /* memory has run out */
  Buffer top;    /* what stood before the last input's first record; of a table, just its header */
  Buffer header; /* of the table that the records are rows of */
  Buffer body, value, output;
  LastBlanks blanks;
  NewField field;
};

minclue_status minclue_writer_new(FILE *stream, const char *field, minclue_writer **writer) {
  *writer = NULL;
  if (!stream || (field && !*field))
    return MINCLUE_BAD_ARGUMENT;
  if (!(*writer = calloc(1, sizeof **writer)))
    return MINCLUE_NO_MEMORY;
  (*writer)->stream = stream;
  (*writer)->field.stem = field;
  (*writer)->field.solves = field && name_role(&(Dialect){0}, text_of(field)) == ROLE_SOLUTION;
  return MINCLUE_OK;
}

void minclue_writer_free(minclue_writer *writer) {
  if (!writer)
    return;
  free(writer->top.bytes);
  free(writer->header.bytes);
  free(writer->body.bytes);
  free(writer->value.bytes);
  free(writer->output.bytes);
  field_release(&writer->field);
  free(writer);
}

/* Once memory has run out nothing more is written, since it might lack a part. */
static minclue_status emit(minclue_writer *writer, Text text, minclue_error *error) {
  const NewField *field = &writer->field;
  if (writer->failed | writer->top.failed | writer->header.failed | writer->body.failed |
      writer->value.failed | writer->output.failed | field->name.failed | field->header.failed |
      field->column.failed)
    return FAIL_MEMORY(error);
  if (!text.length)
    return MINCLUE_OK;
  writer->written = true;
  writer->line_open = !text_has_at(text, text.length - 1, "\r\n");
  return fwrite(text.bytes, 1, text.length, writer->stream) == text.length
             ? MINCLUE_OK
             : FAIL_SYSTEM(error, errno, "write", "the records");
}

static minclue_status end_line(minclue_writer *writer, minclue_error *error) {
  return emit(writer, text_of(writer->line_open ? "\n" : ""), error);
}

/* Whether the input starts as the last did, as the parts of a data set do. */
static bool repeats_top(minclue_writer *writer, Text top) {
  if (writer->joinable && !text_compare(top, buffer_text(&writer->top)))
    return true;
  writer->top.length = 0;
  buffer_add(&writer->top, top);
  return false;
}

minclue_status minclue_writer_begin(minclue_writer *writer, const minclue_reader *reader,
                                    minclue_error *error) {
  const ReaderManner manner = reader_manner(reader);
  if (writer->field.stem && !manner.keeps_all)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "a new field needs a reader that keeps all");
  writer->context =
      (Context){manner.dialect, manner.formats, manner.padded, .failed = &writer->failed};
  writer->keeps_all = manner.keeps_all;
  writer->begun = writer->first = true;
  writer->remnant = REMNANT_NONE;
  writer->field.column.length = 0;
  memset(writer->blanks.known, 0, sizeof writer->blanks.known);
  if (writer->field.stem)
    field_forget_name(&writer->field);
  const minclue_status status = end_line(writer, error);
  if (status)
    return status;
  if (manner.keeps_all)
    return emit(writer, text_of(manner.marked && !writer->written ? "\xEF\xBB\xBF" : ""), error);
  const Text header = text_of(minclue_reader_header(reader));
  return emit(writer, repeats_top(writer, header) ? text_of("") : header, error);
}

minclue_status minclue_writer_end(minclue_writer *writer, const minclue_reader *reader,
                                  minclue_error *error) {
  if (!writer->begun)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "no input has been begun");
  writer->begun = false;
  if (writer->keeps_all) {
    const Text tail = reader_tail(reader);
    return emit(writer, text_from(tail, drop_remnant_length(writer->remnant, tail)), error);
  }
  const Text footer = text_of(minclue_reader_footer(reader));
  const minclue_status status = emit(writer, footer, error);
  writer->joinable = !footer.length;
  return status ? status : end_line(writer, error);
}

/* Whether this input goes on with the last one's table. Titles and line ends may differ. */
static bool continues_table(minclue_writer *writer, RecordLayout layout, Text gap, bool row) {
  const Text header = row ? buffer_text(&writer->header) : text_of("");
  const Text names = text_slice(header, 0, text_skip_back(header, header.length, "\r\n"));
  const bool continues = repeats_top(writer, names) && row;
  const bool nested =
      layout.syntax == SYNTAX_XML || (layout.syntax == SYNTAX_LISTS && text_has_any(gap, "[{"));
  writer->seamed |= writer->input_count++ && !continues && (writer->framed || row || nested);
  writer->framed = row || nested;
  return continues;
}

/* Follows the header that the record is under. Returns whether its gap is to be left out. */
static bool follow_header(minclue_writer *writer, RecordLayout layout, Text gap) {
  const bool row = layout.shape == SHAPE_ROW && layout.named;
  if (row && layout.header) {
    writer->header.length = 0;
    buffer_add(&writer->header, row_header(text_from(gap, layout.header - 1U),
                                           LAYOUT_DELIMITERS[layout.delimiter], &writer->failed));
  }
  const bool repeated =
      writer->keeps_all && writer->first && continues_table(writer, layout, gap, row);
  /* Another header further down is the one that the next input's rows would come under. */
  writer->joinable = row && (writer->first || (writer->joinable && !layout.header));
  if (writer->first)
    writer->labels = drop_find_labels(gap);
  writer->first = false;
  writer->context.header = row ? buffer_text(&writer->header) : (Text){0};
  return repeated;
}

/* A solution is read with its puzzle's symbols, so it is written with them. */
static Text spell_solution(minclue_writer *writer, const minclue_board *board, Text line) {
  const int side = board->rules->side;
  const char *last = board->symbols[side - 1];
  const bool decimal = glyph_is_digit((Glyph)last[0]) && last[1];
  if (!writer->context.dialect.alphabet_size && side <= 9)
    return line;
  writer->value.length = 0;
  for (size_t at = 0; at < line.length; at++) {
    const int digit = line.bytes[at] - (line.bytes[at] < 'A' ? '0' : 'A' - 10);
    if (digit < 1 || digit > side)
      return line;
    buffer_put(&writer->value, decimal && at ? " " : "");
    buffer_put(&writer->value, board->symbols[digit - 1]);
  }
  return buffer_text(&writer->value);
}

/* Returns whether the record had a place for it. */
static bool add_field(minclue_writer *writer, Addition *addition, const char *value) {
  const minclue_board *board = addition->record->board;
  addition->value = text_of(value ? value : "");
  addition->solution =
      writer->field.solves && board && addition->value.length == (size_t)board->rules->cell_count;
  if (addition->solution && !addition->layout.counted)
    addition->value = spell_solution(writer, board, addition->value);
  return field_add(addition);
}

static bool is_puzzle_for(const minclue_board *board, const uint8_t *puzzle) {
  uint8_t highest = 0;
  for (int cell = 0; board && cell < board->rules->cell_count; cell++)
    highest = puzzle[cell] > highest ? puzzle[cell] : highest;
  return board && highest <= board->rules->side;
}

static minclue_status check_record(const minclue_writer *writer, const minclue_record *record,
                                   minclue_error *error) {
  const RecordLayout layout = layout_of(record);
  if (!writer->begun || layout.gap > record->text_length || layout.header > layout.gap + 1U)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "this record is from no input that has been begun");
  return MINCLUE_OK;
}

/* The gap less what is left of a dropped record, in which the layout's header is placed anew. */
static Text take_gap(minclue_writer *writer, const minclue_record *record, RecordLayout *layout) {
  const Text gap = {record->text, layout->gap};
  const size_t skipped = drop_remnant_length(writer->remnant, gap);
  writer->remnant = REMNANT_NONE;
  if (layout->header > skipped)
    layout->header = (layout->header - skipped) & FARTHEST_HEADER;
  return text_from(gap, skipped);
}

minclue_status minclue_writer_put(minclue_writer *writer, const minclue_record *record,
                                  const uint8_t *puzzle, const char *value, minclue_error *error) {
  RecordLayout layout = layout_of(record);
  const minclue_board *board = record->board;
  const Text text = {record->text, record->text_length};
  if (check_record(writer, record, error))
    return MINCLUE_BAD_ARGUMENT;
  if (puzzle && !is_puzzle_for(board, puzzle))
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "the puzzle does not fit the record's board");
  const Text gap = take_gap(writer, record, &layout);
  Addition addition = {&writer->field,
                       &writer->context,
                       record,
                       board ? board->cells : NULL,
                       layout,
                       gap,
                       text_from(text, layout.gap),
                       .output = &writer->output};
  const bool joined = follow_header(writer, layout, addition.gap);
  const bool changes =
      puzzle && memcmp(puzzle, board->cells, (size_t)board->rules->cell_count) != 0;
  const bool changed =
      changes && puzzle_replace(&writer->context, record, puzzle, &writer->blanks, &writer->body);
  if (changed) {
    addition.body = buffer_text(&writer->body);
    addition.cells = puzzle;
  } else if (board && !writer->field.stem) {
    puzzle_note_blank(record, &writer->blanks);
  }
  if (joined) {
    addition.gap.length = 0;
    addition.layout.header = 0;
  }
  writer->output.length = 0;
  const bool added = !writer->field.stem || add_field(writer, &addition, value);
  if (board && board->rules->side > 9 && !layout.counted)
    writer->context.from_zero = !strcmp(board->symbols[0], "0");
  minclue_status status =
      emit(writer, writer->field.stem ? buffer_text(&writer->output) : addition.gap, error);
  if (!status && !writer->field.stem)
    status = emit(writer, addition.body, error);
  if (status || (changed == changes && added))
    return status;
  return FAIL_AT(error, record->line, 0, "left as it is: %s",
                 added ? "with the new puzzle, this record would not read back"
                       : "this record has no place for one more field");
}

minclue_status minclue_writer_drop(minclue_writer *writer, const minclue_record *record,
                                   minclue_error *error) {
  RecordLayout layout = layout_of(record);
  if (check_record(writer, record, error))
    return MINCLUE_BAD_ARGUMENT;
  if (writer->field.stem)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "a writer that adds a field drops no record");
  if (!writer->keeps_all)
    return MINCLUE_OK;
  if (layout.entangled || layout.shape == SHAPE_NONE) {
    const minclue_status status = minclue_writer_put(writer, record, NULL, NULL, error);
    return status ? status
                  : FAIL_AT(error, record->line, 0,
                            "left in: this record cannot be cut out of its document; 'check "
                            "--records' makes each stand alone");
  }
  const Text gap = take_gap(writer, record, &layout);
  const bool first = writer->first, joined = follow_header(writer, layout, gap);
  writer->output.length = 0;
  writer->remnant = drop_record(layout, joined ? text_of("") : gap,
                                text_from((Text){record->text, record->text_length}, layout.gap),
                                first, writer->labels, &writer->output);
  return emit(writer, buffer_text(&writer->output), error);
}

bool minclue_writer_is_seamless(const minclue_writer *writer) { return !writer->seamed; }
