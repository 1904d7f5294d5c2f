/* A new field in free text: after a line's other words, or in a comment of its own. */
#include "format/rewrite/field.h"

/* No line can hold a control character. */
static void add_words(Buffer *output, Text text) {
  const size_t start = output->length;
  buffer_add(output, text);
  uint8_t controls = 0; /* found without a branch, so that it is done in vectors */
  for (size_t at = 0; at < text.length; at++)
    controls |= (uint8_t)text.bytes[at] < ' ';
  for (size_t at = start; controls && at < output->length; at++)
    output->bytes[at] = (uint8_t)output->bytes[at] < ' ' ? ' ' : output->bytes[at];
}

void field_add_comment(const Addition *addition) {
  const Text body = addition->body;
  Buffer *output = addition->output;
  const size_t end = text_skip_back(body, body.length, "\r\n"), first = text_find(body, 0, "\r\n");
  const bool returns = text_has_at(body, first, "\r"), feeds = text_has_at(body, first + 1, "\n");
  const Text line_end = text_of(!returns ? "\n" : feeds ? "\r\n" : "\r");
  addition->field->commented = true;
  /* A comment could part damaged rows from the rest of their grid. */
  if (!addition->cells) {
    buffer_add(output, body);
    return;
  }
  buffer_add(output, text_slice(body, 0, end));
  buffer_add(output, line_end);
  buffer_put(output, text_has_at(body, text_skip_back(body, end, " ") - 1, ";") &&
                             addition->layout.syntax == SYNTAX_LISTS
                         ? "// "
                         : "# ");
  buffer_put(output, addition->field->stem);
  buffer_put(output, addition->value.length ? ": " : ":");
  add_words(output, addition->value);
  buffer_add(output, text_from(body, end));
}

/* Where the words end that follow the board. */
static size_t find_words_end(Text line, size_t at) {
  for (; (at = text_find(line, at, "#/")) < line.length; at++)
    if (line.bytes[at] == '#' ||
        (text_has_at(line, at + 1, "/") && text_has_at(line, at - 1, " \t")))
      return text_skip_back(line, at, " \t");
  return line.length;
}

/* The one beside the board, or NUL. */
static char find_separator(Text line, size_t start, size_t end) {
  end += text_has_at(line, end, "\"'`");
  start -= start && text_has_at(line, start - 1, "\"'`");
  if (text_has_at(line, end, " \t,;|:") && text_skip(line, end, " ") < line.length)
    return line.bytes[end];
  return text_skip(line, 0, " \t") < start && text_has_at(line, start - 1, " \t,;|")
             ? line.bytes[start - 1]
             : '\0';
}

void field_add_to_line(const Addition *addition) {
  const minclue_range board = addition->record->board_text;
  NewField *field = addition->field;
  Buffer *output = addition->output;
  const Text body = addition->body;
  const Text line = text_slice(body, 0, text_skip_back(body, body.length, "\r\n"));
  if (!addition->cells && field->commented) {
    buffer_add(output, body);
    return;
  }
  /* A new puzzle may have changed the line's length. */
  const size_t start = addition->cells ? board.start - addition->layout.gap : 0,
               rest = addition->record->text_length - board.start - board.length;
  const size_t end = !addition->cells || rest > body.length ? 0 : body.length - rest;
  const size_t words = find_words_end(line, end < line.length ? end + !end : line.length);
  const size_t delimiter =
      addition->cells || field->separator ? line.length : text_find(line, 0, "\t,;|");
  const char own = addition->cells           ? find_separator(line, start, end)
                   : delimiter < line.length ? line.bytes[delimiter]
                                             : '\0';
  field->separator = own ? own : field->separator ? field->separator : ' ';
  field->commented = false;
  const size_t written = output->length;
  buffer_add(output, text_slice(body, 0, words));
  buffer_repeat(output, field->separator, 1);
  add_words(output, addition->value);
  buffer_add(output, text_from(body, words));
  if (!addition->layout.unusual || field_reads_back(addition, written, (Text){0}))
    return;
  output->length = written;
  field_add_comment(addition);
}
