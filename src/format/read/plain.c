#include "format/read/plain.h"

#include <string.h>

#include "format/read/glyphs.h"

/* Sixteen bytes are what every 64-bit processor has, and 81 cells are five of those and one. */
typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));

/* Text of less than half a board's length cannot be taken for a second grid. */
enum { CELLS = 81, WHOLE_VECTORS = 80, MOST_BESIDE = 39 };
_Static_assert(2 * (MOST_BESIDE + CELLS + 4) <= PLAIN_REACH, "a plain line must be within reach");

static inline bool any(Bytes flags) { return ((Halves)flags)[0] | ((Halves)flags)[1]; }

/* Takes a board with one kind of blank. A full grid may be the solution, and ones alone a mask. */
static inline bool read_board(const char *text, bool may_be_full, uint8_t *cells) {
  Bytes bad = {0}, dots = {0}, zeros = {0}, highs = {0};
  for (int at = 0; at < WHOLE_VECTORS; at += (int)sizeof(Bytes)) {
    Bytes bytes;
    memcpy(&bytes, text + at, sizeof bytes);
    const Bytes dot = (Bytes)(bytes == '.'), digits = (bytes - '0') & ~dot;
    dots |= dot;
    zeros |= (Bytes)(bytes == '0');
    bad |= (Bytes)(digits > 9);
    highs |= digits & 0xFE;
    memcpy(cells + at, &digits, sizeof digits);
  }
  const char last = text[CELLS - 1];
  const uint8_t digit = (uint8_t)((last - '0') & -(last != '.'));
  cells[CELLS - 1] = digit;
  const bool dotted = any(dots) | (last == '.'), zeroed = any(zeros) | (last == '0');
  return !any(bad) && any(highs) && digit <= 9 && (dotted != zeroed || (may_be_full && !dotted));
}

static inline bool read_solution(const char *text, uint8_t *solution) {
  Bytes bad = {0};
  for (int at = 0; at < WHOLE_VECTORS; at += (int)sizeof(Bytes)) {
    Bytes digits;
    memcpy(&digits, text + at, sizeof digits);
    digits -= '0';
    bad |= (Bytes)(digits - 1 > 8);
    memcpy(solution + at, &digits, sizeof digits);
  }
  solution[CELLS - 1] = (uint8_t)(text[CELLS - 1] - '0');
  /* A map of regions starts with two cells alike. */
  return !any(bad) && (uint8_t)(solution[CELLS - 1] - 1) <= 8 && text[0] != text[1] &&
         text[0] != text[9];
}

static inline bool is_alphanumeric(char character) {
  return glyph_is_digit((Glyph)character) || glyph_is_letter((Glyph)character);
}

/* NULL unless the fields before the board are simple ids. */
static const char *skip_ids(PlainLayout layout, const char *text) {
  const char *limit = text + MOST_BESIDE;
  for (int field = 0; field < layout.fields_before; field++) {
    const bool quoted = layout.quoted && *text == '"';
    text += quoted;
    if (!is_alphanumeric(*text))
      return NULL;
    while (text < limit && (is_alphanumeric(*text) || *text == '_' || *text == '-' || *text == '.'))
      text++;
    if (text + 2 >= limit || (quoted && *text++ != '"') || *text++ != layout.separator)
      return NULL;
  }
  return text;
}

/* Past the line end, or NULL. A delimiter would begin a table, and in one a quote must enclose a
 * whole field. */
static const char *skip_rest(PlainLayout layout, const char *text) {
  bool quoted = false;
  int fields = 0;
  if (*text != '\r' && (layout.table ? *text != layout.separator : !glyph_in((Glyph)*text, " :#")))
    return NULL;
  for (const char *limit = text + MOST_BESIDE; text < limit; text++) {
    if (*text == '\n' || *text == '\r')
      return quoted || fields != layout.fields_after || text[*text == '\r'] != '\n'
                 ? NULL
                 : text + 1 + (*text == '\r');
    if (!layout.table && (*text == ',' || *text == ';' || *text == '\t' || *text == '|'))
      return NULL;
    fields += layout.table && !quoted && *text == layout.separator;
    if (layout.table && *text == '"') {
      const char beside = text[quoted ? 1 : -1];
      if (beside != layout.separator && beside != '\n' && beside != '\r')
        return NULL;
      quoted = !quoted;
    }
  }
  return NULL;
}

static inline bool is_enclosed(PlainLayout layout, const char *field) {
  return !layout.quoted || (field[0] == '"' && field[CELLS + 1] == '"');
}

size_t plain_read(PlainLayout layout, const char *text, size_t available, uint8_t *cells,
                  uint8_t *solution, size_t *start) {
  if (available < PLAIN_REACH)
    return 0;
  const char *at = layout.fields_before ? skip_ids(layout, text) : text;
  const int stride = CELLS + 2 * layout.quoted;
  if (!at || !is_enclosed(layout, at) ||
      !read_board(at + layout.quoted, !layout.fields_before && !layout.stated, cells))
    return 0;
  *start = (size_t)(at - text);
  at += stride;
  if (layout.stated) {
    if (*at++ != layout.separator || !is_enclosed(layout, at) ||
        !read_solution(at + layout.quoted, solution))
      return 0;
    at += stride;
  }
  at = *at == '\n' && !layout.fields_after ? at + 1 : skip_rest(layout, at);
  return at ? (size_t)(at - text) : 0;
}
