/* Characters with their look-alikes folded, so that a layout is read the same however it was typed:
 * any space is ' ', any quotation mark '"' or '\'', and box drawing is '|', '=' or '+'. */
#ifndef MINCLUE_FORMAT_READ_GLYPHS_H
#define MINCLUE_FORMAT_READ_GLYPHS_H

#include "rules/rules.h"
#include "text/unicode.h"

/* In cells. A line a little longer than any side is still taken for a row. */
enum { LONGEST_ROW = MAX_SIDE + 2, SMALLEST_BOARD = 16 };

/* A code point, or what a cell of several characters holds. */
typedef uint32_t Glyph;

enum {
  GLYPH_EMPTY = 1 << 21,  /* an empty field; plus a dot, a word such as null */
  GLYPH_NUMBER = 1 << 22, /* plus a number from 10 */
  GLYPH_WORD = 1 << 23,   /* plus the first character that does not belong */
  GLYPH_VALUE = GLYPH_EMPTY - 1
};

typedef enum {
  CLASS_SYMBOL = 1, /* 1 to 9, or one of the user's alphabet */
  CLASS_BLANK = 2,
  CLASS_LETTER = 4,
  CLASS_SPACE = 8,
  CLASS_DELIMITER = 16, /* between a table's fields */
  CLASS_QUOTE = 32,
  CLASS_BREAK = 64, /* ends a word */
  CLASS_CELL = CLASS_SYMBOL | CLASS_BLANK
} GlyphClass;

/* What the user has said about the input. */
typedef struct {
  uint8_t classes[128];
  Glyph alphabet[MAX_SIDE];
  int alphabet_size; /* 0 when the input decides, as for `side` and `box` */
  int side;
  Box box;
  unsigned variants;
  const int8_t *regions; /* or NULL */
  const char *puzzle_field, *solution_field;
} Dialect;

typedef struct {
  const Glyph *items;
  int count;
} Glyphs;

minclue_status dialect_init(Dialect *dialect, const minclue_options *options, minclue_error *error);
/* Whether a board may have this side. */
bool dialect_allows(const Dialect *dialect, int side);
/* The allowed side of a board with so many cells, or 0. */
int dialect_side_for(const Dialect *dialect, int cell_count);
/* The boxes that it has unless it shows others; all 0 for a side that is not allowed. */
Box dialect_box(const Dialect *dialect, int side);
/* A copy that allows only this side, usual or not. With 0 it is a plain copy. */
Dialect dialect_sized(const Dialect *dialect, int side);
/* The digit that the user's alphabet gives this glyph, or 0. */
int dialect_digit(const Dialect *dialect, Glyph glyph);

/* `items` needs room for `length` glyphs. */
Glyphs glyphs_decode(const Dialect *dialect, const char *text, size_t length, Glyph *items);
Glyphs glyphs_trim(Glyphs glyphs, const Dialect *dialect, unsigned classes);
/* Whether they start with this lower-case text, in any case; and whether they are just that. */
bool glyphs_start_with(Glyphs glyphs, const char *text);
bool glyphs_equal(Glyphs glyphs, const char *text);
/* The index of the first such glyph at or after `from`, or the count. */
int glyphs_find(Glyphs glyphs, int from, Glyph glyph);
/* What a cell written as this token holds. */
Glyph glyphs_as_cell(Glyphs token, const Dialect *dialect);

enum { GLYPH_NAME_BYTES = 24 };
/* For messages: "character 'x'" or "number 12". */
const char *glyph_name(Glyph glyph, char name[GLYPH_NAME_BYTES]);

static inline unsigned glyph_class(const Dialect *dialect, Glyph glyph) {
  if (glyph < 128)
    return dialect->classes[glyph];
  return dialect_digit(dialect, glyph) ? CLASS_SYMBOL : 0;
}
static inline bool glyph_is_digit(Glyph glyph) { return glyph - '0' < 10; }
static inline bool glyph_is_letter(Glyph glyph) { return (glyph | 0x20) - 'a' < 26; }
/* 0 is a blank. */
static inline Glyph glyph_of_digit(int digit) {
  return !digit ? GLYPH_EMPTY : digit < 10 ? (Glyph)('0' + digit) : GLYPH_NUMBER | (Glyph)digit;
}
static inline Glyph glyph_lower(Glyph glyph) { return glyph - 'A' < 26 ? glyph | 0x20 : glyph; }
static inline bool glyph_in(Glyph glyph, const char *set) {
  for (; *set; set++)
    if (glyph == (Glyph)*set)
      return true;
  return false;
}
/* What people write for a blank, though it is none. A board full of them is an error, not a title.
 */
static inline bool glyph_mimics_blank(Glyph glyph) {
  enum { WHITE_SQUARE = 0x25A1 };
  return glyph_in(glyph, "oO") || glyph == WHITE_SQUARE;
}
static inline Glyphs glyphs_slice(Glyphs glyphs, int start, int end) {
  return (Glyphs){glyphs.items + start, end - start};
}
/* A NUL outside them. */
static inline Glyph glyphs_at(Glyphs glyphs, int index) {
  return index >= 0 && index < glyphs.count ? glyphs.items[index] : 0;
}

#endif
