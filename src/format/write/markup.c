#include "format/write/markup.h"

#include "text/unicode.h"

static bool is_noncharacter(uint32_t character) {
  return (character & 0xFFFE) == 0xFFFE || (character >= 0xFDD0 && character <= 0xFDEF);
}

static uint32_t shown_as(uint32_t character) {
  if (character == '\n' || character == '\r' || character == 0x2028 || character == 0x2029)
    return '\n';
  if (character == '\t')
    return ' ';
  /* The length does not matter, since a stray byte is Latin-1 and is written anew. */
  return unicode_is_safe_to_show(character, UTF8_LONGEST) && !is_noncharacter(character)
             ? character
             : UNICODE_REPLACEMENT;
}

void markup_write(FILE *stream, Text text) {
  for (size_t at = 0; at < text.length;) {
    uint32_t character;
    char bytes[UTF8_LONGEST];
    at += utf8_get(text.bytes + at, text.length - at, &character);
    at += character == '\r' && at < text.length && text.bytes[at] == '\n';
    character = shown_as(character);
    if (character < 0x80 && strchr("<>&\"'", (int)character))
      fprintf(stream, "&#%d;", (int)character);
    else
      fwrite(bytes, 1, utf8_put(character, bytes), stream);
  }
}
