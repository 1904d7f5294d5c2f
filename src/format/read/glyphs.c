#include "format/read/glyphs.h"

Glyphs glyphs_decode(const Dialect *dialect, const char *text, size_t length, Glyph *items) {
  int count = 0;
  for (size_t at = 0; at < length;) {
    const Glyph byte = (uint8_t)text[at];
    if (byte - ' ' < 0x60 || byte == '\t' || byte == '\n') {
      items[count++] = byte;
      at++;
      continue;
    }
    Glyph glyph;
    at += utf8_get(text + at, length - at, &glyph);
    glyph = dialect_digit(dialect, glyph) ? glyph : unicode_fold(glyph);
    if (glyph != UNICODE_INVISIBLE)
      items[count++] = glyph;
  }
  return (Glyphs){items, count};
}

Glyphs glyphs_trim(Glyphs glyphs, const Dialect *dialect, unsigned classes) {
  int start = 0, end = glyphs.count;
  while (start < end && glyph_class(dialect, glyphs.items[start]) & classes)
    start++;
  while (start < end && glyph_class(dialect, glyphs.items[end - 1]) & classes)
    end--;
  return glyphs_slice(glyphs, start, end);
}

static int matched(Glyphs glyphs, const char *text) {
  int count = 0;
  while (text[count] && glyph_lower(glyphs_at(glyphs, count)) == (Glyph)text[count])
    count++;
  return text[count] ? -1 : count;
}

bool glyphs_start_with(Glyphs glyphs, const char *text) { return matched(glyphs, text) >= 0; }

bool glyphs_equal(Glyphs glyphs, const char *text) { return matched(glyphs, text) == glyphs.count; }

int glyphs_find(Glyphs glyphs, int from, Glyph glyph) {
  while (from < glyphs.count && glyphs.items[from] != glyph)
    from++;
  return from < glyphs.count ? from : glyphs.count;
}

static bool is_blank_word(Glyphs token, const Dialect *dialect) {
  static const char WORDS[][5] = {"null", "none", "nil", "nan", "na", "-1", "-1.0"};
  for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++)
    if (glyphs_equal(token, WORDS[i]))
      return true;
  /* A blank may be as wide as the numbers beside it. */
  return token.count == 2 && token.items[0] == token.items[1] && token.items[0] != '0' &&
         glyph_class(dialect, token.items[0]) & CLASS_BLANK;
}

Glyph glyphs_as_cell(Glyphs token, const Dialect *dialect) {
  if (token.count < 2)
    return token.count ? token.items[0] : GLYPH_EMPTY;
  /* Tools that hold blanks as NaN write every digit as a real number. */
  const int length = token.count - 2 * (token.count > 2 && token.items[token.count - 2] == '.' &&
                                        token.items[token.count - 1] == '0');
  Glyph value = 0;
  for (int i = 0; i < length; i++) {
    if (!glyph_is_digit(token.items[i]))
      return is_blank_word(token, dialect) ? GLYPH_EMPTY | '.' : GLYPH_WORD | token.items[i];
    value = 10 * value + token.items[i] - '0';
    value = value < GLYPH_VALUE ? value : GLYPH_VALUE;
  }
  return value < 10 ? '0' + value : GLYPH_NUMBER | value;
}

const char *glyph_name(Glyph glyph, char name[GLYPH_NAME_BYTES]) {
  const unsigned value = glyph & GLYPH_VALUE;
  char text[5] = "";
  utf8_put(value, text);
  if (glyph & GLYPH_NUMBER)
    snprintf(name, GLYPH_NAME_BYTES, value < GLYPH_VALUE ? "number %u" : "number past %u", value);
  else if (value < ' ' || (value >= 0x7F && value < 0xA0) || (value >= 0xD800 && value < 0xE000))
    snprintf(name, GLYPH_NAME_BYTES, "character U+%04X", value);
  else
    snprintf(name, GLYPH_NAME_BYTES, "character '%s'", text);
  return name;
}
