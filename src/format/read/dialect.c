/* The Dialect of glyphs.h: the sides, boxes and symbols that the options allow. */
#include "format/read/glyphs.h"

#include <string.h>

#include "rules/variants.h"
#include "support/error.h"
#include "support/options.h"

static void add_class(Dialect *dialect, const char *members, unsigned classes) {
  for (; *members; members++)
    dialect->classes[(int)*members] |= (uint8_t)classes;
}

static int exact_digit(const Dialect *dialect, Glyph glyph) {
  for (int i = 0; i < dialect->alphabet_size; i++)
    if (dialect->alphabet[i] == glyph)
      return i + 1;
  return 0;
}

int dialect_digit(const Dialect *dialect, Glyph glyph) {
  const int digit = exact_digit(dialect, glyph);
  return digit || !glyph_is_letter(glyph) ? digit : exact_digit(dialect, glyph ^ 0x20);
}

static minclue_status read_alphabet(Dialect *dialect, const char *text, minclue_error *error) {
  char name[GLYPH_NAME_BYTES];
  size_t left = strlen(text);
  while (left && dialect->alphabet_size < MAX_SIDE) {
    Glyph glyph;
    const size_t length = utf8_get(text, left, &glyph);
    if (glyph <= ' ' || glyph_in(glyph, ",;|\"'`[]{}\\\x7F"))
      return FAIL(error, MINCLUE_BAD_ARGUMENT, "%s cannot be a symbol of the alphabet",
                  glyph_name(glyph, name));
    if (exact_digit(dialect, glyph))
      return FAIL(error, MINCLUE_BAD_ARGUMENT, "the alphabet has %s twice",
                  glyph_name(glyph, name));
    dialect->alphabet[dialect->alphabet_size++] = glyph;
    text += length;
    left -= length;
  }
  const int size = dialect->alphabet_size;
  if (left || size < 4)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "an alphabet has 4 to %d symbols", MAX_SIDE);
  if (dialect->side && dialect->side != size)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "the alphabet has %d symbols, but a %s has %d cells",
                size, dialect->regions ? "region" : "box", dialect->side);
  if (!dialect_allows(dialect, size))
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "an alphabet of %d symbols needs --box", size);
  dialect->side = size;
  for (Glyph glyph = 0; glyph < 128; glyph++)
    if (dialect_digit(dialect, glyph))
      dialect->classes[glyph] = CLASS_SYMBOL;
  return MINCLUE_OK;
}

minclue_status dialect_init(Dialect *dialect, const minclue_options *options,
                            minclue_error *error) {
  *dialect = (Dialect){.side = options->box_rows * options->box_columns,
                       .box = {(uint8_t)options->box_rows, (uint8_t)options->box_columns},
                       .variants = options->variants | (options->diagonals ? VARIANT_X : 0),
                       .puzzle_field = options->puzzle_field,
                       .solution_field = options->solution_field};
  if (options->region_side) {
    if (dialect->side && dialect->side != options->region_side)
      return FAIL(error, MINCLUE_BAD_ARGUMENT, "the regions have %d cells each, but a box has %d",
                  options->region_side, dialect->side);
    dialect->side = options->region_side;
    dialect->regions = options->regions;
    if (!dialect_box(dialect, dialect->side).rows)
      dialect->box = box_squarest(dialect->side);
  }
  add_class(dialect, "123456789", CLASS_SYMBOL);
  memset(&dialect->classes['A'], CLASS_LETTER, 26);
  memset(&dialect->classes['a'], CLASS_LETTER, 26);
  dialect->classes['x'] = dialect->classes['X'] = 0;
  add_class(dialect, ".0_-*xX?", CLASS_BLANK);
  add_class(dialect, " \t\n\r", CLASS_SPACE | CLASS_BREAK);
  add_class(dialect, ",;\t", CLASS_DELIMITER | CLASS_BREAK);
  add_class(dialect, "\"'`", CLASS_QUOTE | CLASS_BREAK);
  add_class(dialect, ":|=/()[]{}<>#&", CLASS_BREAK);
  return options->alphabet ? read_alphabet(dialect, options->alphabet, error) : MINCLUE_OK;
}

Box dialect_box(const Dialect *dialect, int side) {
  Box box = dialect->box;
  return box.rows || box_for_side(side, &box) ? box : (Box){0, 0};
}

Dialect dialect_sized(const Dialect *dialect, int side) {
  Dialect sized = *dialect;
  if (side && side != dialect->side) {
    sized.side = side;
    sized.box = box_squarest(side);
  }
  return sized;
}

bool dialect_allows(const Dialect *dialect, int side) {
  Box box;
  return dialect->side ? side == dialect->side : box_for_side(side, &box);
}

int dialect_side_for(const Dialect *dialect, int cell_count) {
  int side = 4;
  while (side < MAX_SIDE && side * side < cell_count)
    side++;
  return side * side == cell_count && dialect_allows(dialect, side) ? side : 0;
}
