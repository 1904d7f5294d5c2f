#include "format/read/solo.h"

typedef struct {
  int box_rows, box_columns;
  bool diagonals;
  const char *other_rules;
  int end; /* at the ':', or at the '#' before a seed */
} Parameters;

static int read_number(Glyphs text, int *at) {
  int value = 0;
  for (; glyph_is_digit(glyphs_at(text, *at)); ++*at)
    value = value > 999 ? value : 10 * value + (int)text.items[*at] - '0';
  return value;
}

static int id_start(Glyphs text) {
  if (glyphs_start_with(text, "http"))
    return glyphs_find(text, 0, '#') + 1;
  return 0;
}

static bool read_parameters(Glyphs text, Parameters *parameters) {
  int at = id_start(text);
  *parameters = (Parameters){0};
  parameters->box_rows = parameters->box_columns = read_number(text, &at);
  if (!parameters->box_rows || parameters->box_rows > 99)
    return false;
  const bool both =
      glyph_lower(glyphs_at(text, at)) == 'x' && glyph_is_digit(glyphs_at(text, at + 1));
  if (both) {
    at++;
    parameters->box_columns = read_number(text, &at);
  }
  /* The other letters and digits set the symmetry and the difficulty. */
  for (Glyph glyph; glyph_in(glyph = glyph_lower(glyphs_at(text, at)), "xjkrmadtbieu248"); at++) {
    parameters->diagonals |= glyph == 'x';
    if (glyph == 'j' || glyph == 'k')
      parameters->other_rules = glyph == 'j' ? "jigsaw ('j')" : "killer ('k')";
  }
  parameters->end = at;
  const Glyph first = glyphs_at(text, at + 1);
  return (both || parameters->diagonals || parameters->other_rules) &&
         glyph_in(glyphs_at(text, at), ":#") && first > ' ';
}

bool solo_resembles(Glyphs text) {
  Parameters parameters;
  if (!read_parameters(text, &parameters))
    return false;
  /* "9x9:" may also label a board on one line, which has no runs. */
  const int side = parameters.box_rows;
  return side < 6 || side != parameters.box_columns || parameters.other_rules ||
         glyphs_find(text, parameters.end, '_') < text.count;
}

static bool read_cells(Glyphs text, int at, uint32_t column, Draft *draft) {
  const int side = draft->side;
  int count = 0;
  while (at < text.count && !glyph_in(text.items[at], " \t")) {
    Cell cell = {draft->line, column + (uint32_t)at, text.items[at]};
    int run = 1;
    if (glyph_is_digit(cell.glyph)) {
      const int value = read_number(text, &at);
      cell.glyph = value < 10 ? (Glyph)('0' + value) : GLYPH_NUMBER | (Glyph)value;
      if (!value)
        return draft_fail_stray(draft, cell);
    } else if (glyph_is_letter(cell.glyph) || cell.glyph == '_') {
      run = cell.glyph == '_' ? 0 : (int)glyph_lower(cell.glyph) - 'a' + 1;
      cell.glyph = GLYPH_EMPTY;
      at++;
    } else {
      return draft_fail_stray(draft, cell);
    }
    for (; run > 0; run--, count++)
      if (count < side * side)
        draft->cells[count] = cell;
  }
  return count == side * side ||
         DRAFT_FAIL(draft, draft->line, column, "Solo ID has %d cells, expected %d", count,
                    side * side);
}

bool solo_read(const Dialect *dialect, Glyphs text, Draft *draft) {
  const Glyphs id = glyphs_trim(text, dialect, CLASS_SPACE | CLASS_DELIMITER | CLASS_QUOTE);
  const uint32_t column = (uint32_t)(id.items - text.items) + 1;
  Parameters parameters;
  if (!read_parameters(id, &parameters))
    return DRAFT_FAIL(draft, draft->line, column, "expected a Solo ID");
  const int rows = parameters.box_rows, columns = parameters.box_columns;
  if (parameters.other_rules || columns == 1)
    return DRAFT_FAIL(draft, draft->line, column,
                      "this Solo ID has %s rules, which are not supported",
                      parameters.other_rules ? parameters.other_rules : "jigsaw");
  if (id.items[parameters.end] == '#')
    return DRAFT_FAIL(draft, draft->line, column, "this is a Solo random seed; use the game ID");
  if (!box_is_valid(rows, columns))
    return DRAFT_FAIL(draft, draft->line, column,
                      "boxes of %dx%d are past the limit of 4 to %d cells", rows, columns,
                      MAX_SIDE);
  if ((dialect->side && dialect->side != rows * columns) ||
      (dialect->box.rows && dialect->box.rows != rows))
    return DRAFT_FAIL(draft, draft->line, column,
                      "this Solo ID has boxes of %dx%d, against --box or --alphabet", rows,
                      columns);
  draft->box = (Box){(uint8_t)rows, (uint8_t)columns};
  draft->diagonals = parameters.diagonals;
  draft->side = rows * columns;
  return read_cells(id, parameters.end + 1, column, draft);
}
