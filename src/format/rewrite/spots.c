#include "format/rewrite/spots.h"

/* Moves past the next glyph, whose bytes start at `*start`. NUL at the end. */
static Glyph next_glyph(Text text, const Dialect *dialect, size_t *start, size_t *at) {
  for (*start = *at; *at < text.length; *start = *at) {
    Glyph glyph;
    const size_t length = utf8_get(text.bytes + *at, text.length - *at, &glyph);
    *at += length;
    if (glyphs_decode(dialect, text.bytes + *start, length, &glyph).count)
      return glyph;
  }
  return 0;
}

static bool add_spot(Spots *spots, size_t start, size_t end) {
  if (spots->count == spots->side * spots->side)
    return false;
  spots->items[spots->count++] = (Spot){(uint32_t)start, (uint32_t)end, 0};
  return true;
}

static bool spells(Glyph glyph, const Dialect *dialect, const minclue_board *board, int cell) {
  if (!board->cells[cell])
    return glyph_is_blank(dialect, glyph);
  const char *symbol = board->symbols[board->cells[cell] - 1];
  Glyph wanted;
  return !symbol[utf8_get(symbol, strlen(symbol), &wanted)] &&
         glyph_lower(wanted) == glyph_lower(glyph);
}

bool spots_of_word(Spots *spots, Text text, const Dialect *dialect, const minclue_board *board) {
  const int count = board->rules->cell_count;
  size_t at = text_has_at(text, 0, "=") && !dialect_digit(dialect, '='), start;
  spots->count = 0;
  spots->style = STYLE_CHARACTERS;
  for (Glyph glyph; (glyph = next_glyph(text, dialect, &start, &at));) {
    if (glyph_class(dialect, glyph) & (CLASS_SPACE | CLASS_DELIMITER | CLASS_QUOTE))
      continue;
    if (spots->count == count)
      return glyph == '#';
    if (!spells(glyph, dialect, board, spots->count))
      return false;
    add_spot(spots, start, at);
  }
  return spots->count == count;
}

/* ---- Lines ---- */

static bool parts_cells(const Dialect *dialect, Glyph glyph) {
  const unsigned classes = glyph_class(dialect, glyph);
  return !glyph || (!(classes & CLASS_SYMBOL) && (classes & CLASS_BREAK || glyph == '!'));
}

/* `line` is the text up to the end of the cell's line, which starts at `at`. `next` is the column
 * of the next cell on it, or 0. */
static Spot locate(Text line, size_t at, const Dialect *dialect, Cell cell, uint32_t next) {
  const bool barred = text_has_any(text_from(line, at), "|\xE2");
  size_t start = at, token = at; /* the latter is where the last run of cells began */
  uint32_t column = 0;
  Glyph glyph = 0;
  while (column < cell.column && (glyph = next_glyph(line, dialect, &start, &at))) {
    token = parts_cells(dialect, glyph) ? at : token;
    column++;
  }
  if (cell.glyph == GLYPH_EMPTY)
    return (Spot){(uint32_t)start, (uint32_t)(glyph == ' ' ? at : start),
                  barred ? cell.column - column : 0};
  size_t end = at;
  for (size_t from;
       ++column != next && !parts_cells(dialect, next_glyph(line, dialect, &from, &at));)
    end = at;
  /* A frame's cell is known by its last character. */
  return (Spot){(uint32_t)(token < start ? token : start), (uint32_t)end, 0};
}

/* An empty field is known by its end. Its digit is to stand as that of `model` does. */
static void centre(Spot *spot, Text text, Spot model) {
  const size_t spaces = spot->start - text_skip_back(text, spot->start, " "),
               left = model.start - text_skip_back(text, model.start, " "),
               right = text_skip(text, model.end, " ") - model.end;
  if (spot->start >= 2 && text_is(text_slice(text, spot->start - 2, spot->start), "\"\"")) {
    spot->end = --spot->start;
  } else if (spaces > right + (left > 0)) {
    spot->end -= (uint32_t)right;
    spot->start = spot->end - 1;
  } else if (spaces) {
    spot->end = spot->start -= (uint32_t)(right < spaces ? right : 0);
  }
}

bool spots_of_lines(Spots *spots, Text text, const Dialect *dialect, const Draft *draft) {
  const Source source = text_as_source(text);
  const int count = spots->side * spots->side;
  Span line = {0, 0};
  uint64_t number = 0, next = 0;
  Spot model = {0};
  spots->style = text_has_any(text, ",;\t") && !text_has_any(text, "|") ? STYLE_FIELDS : STYLE_GRID;
  for (int i = 0; i < count; i++) {
    const Cell *cell = &draft->cells[i];
    for (; number < cell->line; number++) {
      line.start = next;
      if (!source_find_line(&source, &line, &next))
        return false;
    }
    Spot *spot = &spots->items[i];
    *spot = locate(text_slice(text, 0, line.end), line.start, dialect, *cell,
                   i + 1 < count && cell[1].line == cell->line ? cell[1].column : 0);
    spot->start = i && spot->start < spot[-1].end ? spot[-1].end : spot->start;
    if (spot->start > spot->end)
      return false;
    if (cell->glyph != GLYPH_EMPTY && (!model.end || (i + 1) % spots->side > 1))
      model = *spot;
  }
  for (Spot *spot = spots->items; spot < spots->items + count; spot++)
    if (spot->start == spot->end && !spot->beyond)
      centre(spot, text, model);
  spots->count = count;
  return true;
}

/* ---- Lists ---- */

static bool add_row(Spots *spots, Text text, const Dialect *dialect, const Node *row) {
  const Text through = text_slice(text, 0, row->span.end);
  size_t at = row->span.start, start;
  if (row->kind == NODE_STRING)
    next_glyph(through, dialect, &start, &at);
  spots->style = STYLE_CHARACTERS;
  for (int x = 0; x < spots->side; x++) {
    const Glyph glyph = next_glyph(through, dialect, &start, &at);
    at += glyph == '\\' && text_has_at(through, at, "u") && at + 5 < through.length ? 5 : 0;
    if (!glyph || !add_spot(spots, start, at))
      return false;
  }
  return true;
}

bool spots_of_list(Spots *spots, Text text, const Dialect *dialect, const Node *list) {
  const bool rows = (int)list->count == spots->side;
  spots->count = 0;
  spots->style = STYLE_NUMBERS;
  EACH_CHILD (item, list) {
    if (rows && !node_is_nested(item)) {
      if (!add_row(spots, text, dialect, item))
        return false;
      continue;
    }
    for (const Node *cell = item + rows; cell < item + item->size; cell++) {
      spots->style = cell->kind == NODE_STRING && cell->length ? STYLE_STRINGS : spots->style;
      if (!add_spot(spots, cell->span.start, cell->span.end))
        return false;
    }
  }
  return spots->count == spots->side * spots->side;
}
