#include "format/rewrite/buffer.h"

#include "support/array.h"

void buffer_add(Buffer *buffer, Text text) {
  if (!text.length)
    return;
  if (!ARRAY_RESERVE(buffer->bytes, buffer->capacity, buffer->length + text.length)) {
    buffer->failed = true;
    return;
  }
  memcpy(buffer->bytes + buffer->length, text.bytes, text.length);
  buffer->length += text.length;
}

void buffer_repeat(Buffer *buffer, char character, size_t count) {
  for (; count; count--)
    buffer_add(buffer, (Text){&character, 1});
}

void buffer_add_escaped(Buffer *buffer, Text text, Quoting quoting, char quote) {
  size_t copied = 0;
  for (size_t at = 0; quoting && at < text.length; at++) {
    const char byte = text.bytes[at];
    const bool control = (uint8_t)byte < ' ';
    char escape[sizeof "\\u0000"];
    if (quoting == QUOTING_CSV && byte == quote)
      strcpy(escape, "\"\"");
    else if (quoting == QUOTING_LISTS && (control || byte == quote || byte == '\\'))
      snprintf(escape, sizeof escape, control ? "\\u%04x" : "\\%c", (uint8_t)byte);
    else if (quoting == QUOTING_XML && (control || text_has_at(text, at, "&<>\"'")))
      snprintf(escape, sizeof escape, "&#%d;", (uint8_t)byte);
    else
      continue;
    buffer_add(buffer, text_slice(text, copied, at));
    buffer_put(buffer, escape);
    copied = at + 1;
  }
  buffer_add(buffer, text_from(text, copied));
}
