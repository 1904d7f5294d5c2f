#include "cli/escape.h"

#include <string.h>

#include "text/unicode.h"

void escape_visible(FILE *stream, const char *text) {
  const char *plain = text; /* the start of the run that needs no escape */
  for (const char *end = text + strlen(text); text < end;) {
    uint32_t character;
    const size_t length = utf8_get(text, (size_t)(end - text), &character);
    if (!unicode_is_safe_to_show(character, length)) {
      fwrite(plain, 1, (size_t)(text - plain), stream);
      for (plain = text; plain < text + length; plain++)
        fprintf(stream, "\\x%02x", (unsigned char)*plain);
    }
    text += length;
  }
  fputs(plain, stream);
}
