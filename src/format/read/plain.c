#include "format/read/plain.h"

#include <string.h>

#include "format/link/link.h"
#include "format/read/draft.h"

/* Sixteen bytes are what every 64-bit processor has, and 81 cells are five of those and one. */
typedef uint8_t Vector __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));

/* Text of less than half a board's length cannot be taken for a second grid. */
enum { CELLS = 81, WHOLE_VECTORS = 80, MOST_BESIDE = 39 };
_Static_assert((int)MOST_BESIDE < (int)SHORTEST_LINK, "no link may be passed over");
_Static_assert(MOST_BESIDE + CELLS + 8 <= PLAIN_REACH, "a field and the rest must be within reach");

static inline bool any(Vector flags) { return ((Halves)flags)[0] | ((Halves)flags)[1]; }

/* Takes a board with one kind of blank. A full grid may be the solution, and ones alone a mask. */
static inline bool read_board(const char *text, bool may_be_full, uint8_t *cells) {
  Vector bad = {0}, dots = {0}, zeros = {0}, highs = {0};
  for (int at = 0; at < WHOLE_VECTORS; at += (int)sizeof(Vector)) {
    Vector bytes;
    memcpy(&bytes, text + at, sizeof bytes);
    const Vector dot = (Vector)(bytes == '.'), digits = (bytes - '0') & ~dot;
    dots |= dot;
    zeros |= (Vector)(bytes == '0');
    bad |= (Vector)(digits > 9);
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
  Vector bad = {0};
  for (int at = 0; at < WHOLE_VECTORS; at += (int)sizeof(Vector)) {
    Vector digits;
    memcpy(&digits, text + at, sizeof digits);
    digits -= '0';
    bad |= (Vector)(digits - 1 > 8);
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

/* In free text, a simple id, since other words may mean anything. Returns its end, or NULL. */
static inline const char *skip_id(const char *text) {
  const char *limit = text + MOST_BESIDE;
  if (!is_alphanumeric(*text))
    return NULL;
  while (text < limit && (is_alphanumeric(*text) || *text == '_' || *text == '-' || *text == '.'))
    text++;
  return text < limit ? text : NULL;
}

/* Beside a named puzzle, a long field matters only as a solution or a map. */
static bool is_prose(const char *text, const char *end) {
  int cells = 0;
  for (const char *at = text; at < end; at++)
    cells += (*at >= '*' && *at <= '9') || *at == '_' || *at == '?' || (*at | 0x20) == 'x';
  return cells < MOST_BESIDE - 8 && text[0] != text[1] && text[0] != text[9] && text[0] != text[10];
}

/* Whether it may be a link or a Solo ID, which would have a claim to be the puzzle. The T of
 * a date and time is none of Solo's letters. */
static bool may_be_game(Text field) {
  if (field.length >= SHORTEST_LINK &&
      (link_find(field).kind > LINK_SHORT || memchr(field.bytes, '#', field.length)))
    return true;
  const char *colon = memchr(field.bytes, ':', field.length);
  for (const char *at = field.bytes; colon && at + 1 < colon; at++)
    if (glyph_is_digit((Glyph)*at) && glyph_is_letter((Glyph)at[1]) && at[1] != 'T')
      return true;
  return false;
}

/* The same for a table's field that cannot matter. A quote must enclose all of it. */
static inline const char *skip_field(const PlainLayout *layout, const char *text, const char *limit,
                                     int field) {
  const bool quoted = *text == '"';
  const char *start = text + quoted, *end = start;
  while (end < limit && *end != '"' && *end != '[' && *end != '{' && (uint8_t)*end >= ' ' &&
         (quoted || *end != layout->separator))
    end++;
  const size_t length = (size_t)(end - start);
  if (end == limit || (quoted && *end != '"') || (!field && !is_alphanumeric(*start)) ||
      (length >= SHORTEST_WORD && may_be_game((Text){start, length})) ||
      (length >= MOST_BESIDE && !(layout->named && is_prose(start, end))) ||
      (field == layout->rule && (length >= sizeof layout->harmless || layout->harmless[length] ||
                                 memcmp(start, layout->harmless, length) != 0)))
    return NULL;
  return end + quoted;
}

/* What follows the last field: in free text a few words, without a delimiter that would begin a
 * table. Returns the start of the next line, or NULL. */
static const char *skip_rest(const PlainLayout *layout, const char *text) {
  if (!layout->table && glyph_in((Glyph)*text, " :#"))
    for (const char *limit = text + MOST_BESIDE; text < limit && (uint8_t)*text >= ' ' &&
                                                 *text != ',' && *text != ';' && *text != '|' &&
                                                 *text != '"';)
      text++;
  text += *text == '\r';
  return *text == '\n' ? text + 1 : NULL;
}

size_t plain_read(const PlainLayout *layout, const char *text, size_t available, uint8_t *cells,
                  uint8_t *solution, minclue_record *record) {
  const char *at = text;
  /* The quotes of free text are no part of its words. */
  const uint32_t stride = CELLS + 2U * layout->quoted, outside = layout->quoted && !layout->table;
  for (int field = 0; field < layout->fields; field++) {
    if (available - (size_t)(at - text) < PLAIN_REACH || (field && *at++ != layout->separator))
      return 0;
    if (field != layout->puzzle && field != layout->solution) {
      if (!(at = layout->table ? skip_field(layout, at, text + available - 4, field) : skip_id(at)))
        return 0;
      continue;
    }
    const char *grid = at + layout->quoted;
    if ((layout->quoted && (*at != '"' || grid[CELLS] != '"')) ||
        !(field == layout->puzzle ? read_board(grid, layout->fields == 1, cells)
                                  : read_solution(grid, solution)))
      return 0;
    *(field == layout->puzzle ? &record->board_text : &record->solution_text) =
        (minclue_range){(uint32_t)(at - text) + outside, stride - 2 * outside};
    at += stride;
  }
  at = *at == '\n' ? at + 1 : skip_rest(layout, at);
  return at ? (size_t)(at - text) : 0;
}
