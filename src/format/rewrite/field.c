#include "format/rewrite/field.h"

#include <stdlib.h>

#include "text/vocabulary.h"

void field_release(NewField *field) {
  free(field->name.bytes);
  free(field->header.bytes);
  free(field->column.bytes);
}

void field_forget_name(NewField *field) {
  field->number = 0;
  field->name.length = 0;
  buffer_put(&field->name, field->stem);
}

void field_next_name(NewField *field) {
  char ending[16];
  const int number = field->number ? field->number + 1 : 2;
  snprintf(ending, sizeof ending, "_%d", number);
  field_forget_name(field);
  buffer_put(&field->name, ending);
  field->number = number;
}

/* One at any depth counts, as may a word of some string, which does no harm. */
static bool has_name(Text text, Text name, const char *followers) {
  for (size_t at = 1; name.length && at + name.length < text.length; at++) {
    if ((text.bytes[at] | 0x20) != (*name.bytes | 0x20) ||
        !letters_match(text.bytes + at, name.bytes, name.length))
      continue;
    const size_t end = text_skip(text, at + name.length, "\"' \t\r\n");
    if (text.bytes[at - 1] == '<'
            ? text_has_at(text, at + name.length, " \t\r\n/>")
            : text_has_at(text, at - 1, "\"'{, \t\r\n") && text_has_at(text, end, followers))
      return true;
  }
  return false;
}

void field_avoid_names(NewField *field, Text text, const char *followers) {
  while (!field->name.failed && has_name(text, buffer_text(&field->name), followers))
    field_next_name(field);
}

bool field_reads_back(const Addition *addition, size_t start, Text header) {
  const minclue_record *record = addition->record;
  const Text written = text_from(buffer_text(addition->output), start);
  Context context = *addition->context;
  context.header = header;
  if (!addition->cells)
    return !reads_as(&context, written, (Wanted){0}, NULL);
  const Wanted wanted = {record->board->rules->side, addition->cells, record->solution,
                         addition->solution};
  return reads_as(&context, written, wanted, NULL) ||
         !reads_as(addition->context, addition->body, wanted, NULL);
}

static void add_attribute(const Addition *addition) {
  const Text body = addition->body;
  Buffer *output = addition->output;
  size_t end = 0;
  while (text_has_at(body, end = text_find(body, end, "\"'>"), "\"'"))
    end = text_find(body, end + 1, body.bytes[end] == '"' ? "\"" : "'") + 1;
  end = text_skip_back(body, end < body.length ? end : body.length, "/ \t\r\n");
  const char quote = end && body.bytes[end - 1] == '\'' ? '\'' : '"';
  field_avoid_names(addition->field, body, "=");
  buffer_add(output, text_slice(body, 0, end));
  buffer_put(output, " ");
  buffer_add(output, buffer_text(&addition->field->name));
  buffer_add(output, (Text){(char[]){'=', quote}, 2});
  buffer_add_escaped(output, addition->value, QUOTING_XML, quote);
  buffer_repeat(output, quote, 1);
  buffer_add(output, text_from(body, end));
}

/* An instruction to no program is XML's comment that may hold any text. */
static void add_instruction(const Addition *addition) {
  const size_t end = text_skip_back(addition->body, addition->body.length, SPACE);
  Buffer *output = addition->output;
  buffer_add(output, text_slice(addition->body, 0, end));
  buffer_put(output, "<?");
  buffer_add(output, buffer_text(&addition->field->name));
  buffer_put(output, " ");
  buffer_add_escaped(output, addition->value, QUOTING_XML, '"');
  buffer_put(output, "?>");
  buffer_add(output, text_from(addition->body, end));
}

bool field_add(const Addition *addition) {
  const RecordShape shape = addition->layout.shape;
  if (!addition->layout.header)
    buffer_add(addition->output, addition->gap);
  switch (shape) {
  case SHAPE_NONE: buffer_add(addition->output, addition->body); break;
  case SHAPE_LINE: field_add_to_line(addition); break;
  case SHAPE_BLOCK: field_add_comment(addition); break;
  case SHAPE_ROW: field_add_to_row(addition); break;
  case SHAPE_ELEMENT: add_attribute(addition); break;
  case SHAPE_TEXT: add_instruction(addition); break;
  default: field_add_to_lists(addition);
  }
  return shape != SHAPE_NONE || !addition->value.length;
}
