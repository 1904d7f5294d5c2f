#include "format/read/solo.h"

#include "format/read/ruled.h"
#include "format/read/solo_rules.h"

typedef struct {
  int box_rows, box_columns;
  bool diagonals, jigsaw, killer;
  int end; /* at the ':', or at the '#' before a seed */
} Parameters;

static int id_start(Glyphs text) {
  if (glyphs_start_with(text, "http"))
    return glyphs_find(text, 0, '#') + 1;
  return 0;
}

static bool read_parameters(Glyphs text, Parameters *parameters) {
  int at = id_start(text);
  *parameters = (Parameters){0};
  parameters->box_rows = parameters->box_columns = solo_read_number(text, &at);
  if (!parameters->box_rows || parameters->box_rows > 99)
    return false;
  const bool both =
      glyph_lower(glyphs_at(text, at)) == 'x' && glyph_is_digit(glyphs_at(text, at + 1));
  if (both) {
    at++;
    parameters->box_columns = solo_read_number(text, &at);
  }
  /* The other letters and digits set the symmetry and the difficulty. */
  for (Glyph glyph; glyph_in(glyph = glyph_lower(glyphs_at(text, at)), "xjkrmadtbieu248"); at++) {
    parameters->diagonals |= glyph == 'x';
    parameters->jigsaw |= glyph == 'j';
    parameters->killer |= glyph == 'k';
  }
  /* A jigsaw may give just its side, or boxes of one column. */
  if (parameters->jigsaw && !both)
    parameters->box_columns = 1;
  parameters->jigsaw |= parameters->box_columns == 1;
  parameters->end = at;
  const Glyph first = glyphs_at(text, at + 1);
  return (both || parameters->diagonals || parameters->jigsaw || parameters->killer) &&
         glyph_in(glyphs_at(text, at), ":#") && first > ' ';
}

bool solo_resembles(Glyphs text) {
  Parameters parameters;
  if (!read_parameters(text, &parameters))
    return false;
  /* "9x9:" may also label a board on one line, which has no runs. */
  const int side = parameters.box_rows;
  return side < 6 || side != parameters.box_columns || parameters.jigsaw || parameters.killer ||
         glyphs_find(text, parameters.end, '_') < text.count;
}

/* `*at` moves to the end of the givens, where a comma may follow if there are more parts. */
static bool read_cells(Glyphs text, int *at, bool more, uint32_t column, Draft *draft) {
  const int cell_count = draft->side * draft->side;
  int numbers[MAX_CELLS], places[MAX_CELLS];
  const int count = solo_read_numbers(text, at, cell_count, numbers, places);
  if (*at < text.count && !glyph_in(text.items[*at], more ? ", \t" : " \t"))
    return draft_fail_stray(draft, (Cell){draft->line, column + (uint32_t)*at, text.items[*at]});
  if (count != cell_count)
    return DRAFT_FAIL(draft, draft->line, column, "Solo ID has %d cells, expected %d", count,
                      cell_count);
  for (int cell = 0; cell < count; cell++)
    draft->cells[cell] =
        (Cell){draft->line, column + (uint32_t)places[cell], glyph_of_digit(numbers[cell])};
  return true;
}

bool solo_read(Source *source, const Dialect *dialect, Glyphs text, Draft *draft) {
  const Glyphs id = glyphs_trim(text, dialect, CLASS_SPACE | CLASS_DELIMITER | CLASS_QUOTE);
  const uint32_t column = (uint32_t)(id.items - text.items) + 1;
  Parameters parameters;
  if (!read_parameters(id, &parameters))
    return DRAFT_FAIL(draft, draft->line, column, "expected a Solo ID");
  const int rows = parameters.box_rows, columns = parameters.box_columns;
  const bool more = parameters.jigsaw || parameters.killer;
  if (id.items[parameters.end] == '#')
    return DRAFT_FAIL(draft, draft->line, column, "this is a Solo random seed; use the game ID");
  if (!box_is_valid(rows, columns))
    return DRAFT_FAIL(draft, draft->line, column,
                      "boxes of %dx%d are past the limit of 4 to %d cells", rows, columns,
                      MAX_SIDE);
  if (!more && ((dialect->side && dialect->side != rows * columns) ||
                (dialect->box.rows && dialect->box.rows != rows)))
    return DRAFT_FAIL(draft, draft->line, column,
                      "this Solo ID has boxes of %dx%d, against --box or --alphabet", rows,
                      columns);
  draft->box = (Box){(uint8_t)rows, (uint8_t)columns};
  draft->diagonals = parameters.diagonals;
  draft->side = rows * columns;
  int at = parameters.end + 1;
  if (!read_cells(id, &at, more, column, draft) || !more)
    return draft->side;
  draft->counted = true;
  book_begin(&draft->book, draft->box);
  return ruled_check(
      source,
      solo_read_rules(id, at, parameters.jigsaw, parameters.killer, &draft->book, &draft->fault),
      (Cell){draft->line, column, 0}, draft);
}
