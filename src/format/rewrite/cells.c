/* Each cell that changes is written as the board's other givens or blanks are. */
#include "format/rewrite/change.h"

#include <stdlib.h>

#define DIGITS "0123456789"

typedef enum { ALIGNED_NOT, ALIGNED_RIGHT, ALIGNED_LEFT } Alignment;

typedef struct {
  const Change *change;
  const Spots *spots;
  Text text;
  int given, blank; /* cells to imitate, or negative */
  bool padded;      /* numbers have a leading zero */
  bool lettered;
} CellWriter;

static Text text_at(const CellWriter *writer, int cell) {
  const Spot spot = writer->spots->items[cell];
  return spot.beyond ? text_of(" ") : text_slice(writer->text, spot.start, spot.end);
}

static size_t width_of(Text text) {
  size_t width = 0;
  for (size_t at = 0; at < text.length; width++)
    at += utf8_get(text.bytes + at, text.length - at, &(uint32_t){0});
  return width;
}

static void extend(CellText *cell, Text text) {
  if (text.length > LONGEST_TOKEN - cell->length)
    return;
  memcpy(cell->bytes + cell->length, text.bytes, text.length);
  cell->length += text.length;
}

/* A cell's digit, less the quotes, spaces and such as ".0" around it. */
static Text core_of(Text cell) {
  size_t start = 0;
  for (uint32_t character; start < cell.length;) {
    const size_t length = utf8_get(cell.bytes + start, cell.length - start, &character);
    if (!glyph_in(unicode_fold(character), "\"' ") || start + length == cell.length) {
      const size_t digits = text_skip(cell, start, DIGITS);
      return text_slice(cell, start, digits > start ? digits : start + length);
    }
    start += length;
  }
  return cell;
}

static void survey(CellWriter *writer) {
  const uint8_t *cells = writer->change->board->cells;
  writer->given = writer->blank = -1;
  for (int cell = 0; cell < writer->spots->count; cell++) {
    const Text core = core_of(text_at(writer, cell));
    int *model = cells[cell] ? &writer->given : &writer->blank;
    /* What starts a row may lack the others' padding. */
    *model = *model < 0 || *model % writer->spots->side == 0 ? cell : *model;
    writer->padded |= cells[cell] && core.length == 2 && core.bytes[0] == '0';
    writer->lettered |= cells[cell] && core.length && glyph_is_letter((Glyph)core.bytes[0]);
  }
}

/* The symbol, dressed as a given of the same column is, since a table's columns have types. */
static CellText dress(const CellWriter *writer, int cell, const char *symbol) {
  const int side = writer->spots->side;
  int model = writer->given;
  for (int other = cell % side; other < writer->spots->count; other += side)
    model = writer->change->board->cells[other] ? other : model;
  const Text text = model >= 0                              ? text_at(writer, model)
                    : writer->spots->style == STYLE_STRINGS ? text_at(writer, cell)
                                                            : text_of("1");
  const Text core = core_of(text);
  const size_t start = (size_t)(core.bytes - text.bytes);
  CellText dressed = {0};
  extend(&dressed, text_slice(text, 0, start));
  extend(&dressed,
         text_of(writer->padded && !symbol[1] && glyph_is_digit((Glyph)*symbol) ? "0" : ""));
  extend(&dressed, text_of(symbol));
  extend(&dressed, text_from(text, start + core.length));
  return dressed;
}

static CellText spell_given(const CellWriter *writer, int cell) {
  const int digit = writer->change->puzzle[cell];
  const minclue_board *board = writer->change->board;
  const char *symbol = board->symbols[digit - 1];
  char number[4];
  /* A board with no digit above 9 does not show that it counts in decimal, but JSON has to. */
  if (writer->spots->style == STYLE_NUMBERS && !writer->lettered &&
      glyph_is_letter((Glyph)*symbol) && glyph_is_digit((Glyph)*board->symbols[0])) {
    snprintf(number, sizeof number, "%d", (digit - (*board->symbols[0] == '0')) & 31);
    symbol = number;
  }
  return dress(writer, cell, symbol);
}

static CellText plain_blank(const CellWriter *writer, int cell) {
  const CellStyle style = writer->spots->style;
  if (style == STYLE_NUMBERS || style == STYLE_FIELDS)
    return dress(writer, cell, strcmp(writer->change->board->symbols[0], "0") != 0 ? "0" : "-1");
  const char *mark = "._*0-?";
  while (mark[1] && !glyph_is_blank(&writer->change->context.dialect, (Glyph)*mark))
    mark++;
  CellText blank = {1, {*mark}};
  return style == STYLE_STRINGS ? dress(writer, cell, blank.bytes) : blank;
}

/* In a sheet, an empty row at the top or the bottom could be taken for padding. */
static bool empties_outer_row(const CellWriter *writer, int cell) {
  const int side = writer->spots->side, first = cell - cell % side;
  if (writer->spots->style != STYLE_FIELDS || (first && first + side < writer->spots->count) ||
      !text_has_any(writer->text, "\r\n"))
    return false;
  for (int other = first; other < first + side; other++)
    if (writer->change->puzzle[other] || (other < cell && writer->change->board->cells[other]))
      return false;
  return true;
}

static CellText spell_blank(const CellWriter *writer, int cell) {
  const LastBlanks *last = writer->change->last;
  const CellText *blank = &last->blanks[writer->spots->style];
  const Text text = {blank->bytes, blank->length};
  const bool unseen = text_skip(text, 0, " \"") == text.length;
  return writer->change->blanks == BLANKS_ALIKE && last->known[writer->spots->style] &&
                 !(unseen && empties_outer_row(writer, cell))
             ? *blank
             : plain_blank(writer, cell);
}

static size_t column_of(const CellWriter *writer, size_t place) {
  return width_of(text_slice(writer->text, text_line_start(writer->text, place), place));
}

/* Whether spaces keep the cells of each column under one another. */
static Alignment find_alignment(const CellWriter *writer) {
  bool right = text_has_any(writer->text, " |"), left = right;
  for (int cell = writer->spots->side; (right || left) && cell < writer->spots->count; cell++) {
    const Spot spot = writer->spots->items[cell],
               above = writer->spots->items[cell % writer->spots->side];
    right &=
        column_of(writer, spot.end) + spot.beyond == column_of(writer, above.end) + above.beyond;
    left &= column_of(writer, spot.start) == column_of(writer, above.start);
  }
  return right ? ALIGNED_RIGHT : left ? ALIGNED_LEFT : ALIGNED_NOT;
}

/* A wider text takes spaces from beside it, but for one that parts it from the next cell. */
static void take_room(Text text, Alignment alignment, size_t wanted, Spot *spot) {
  const bool right = alignment == ALIGNED_RIGHT;
  const size_t edge =
      right ? text_skip_back(text, spot->start, " ") : text_skip(text, spot->end, " ");
  const size_t spaces = right ? spot->start - edge : edge - spot->end;
  const bool walled = (right && !edge) || text_has_at(text, edge - right, "|,;[]\r\n");
  const size_t room = spaces - (spaces && !walled), taken = room < wanted ? room : wanted;
  spot->start -= right ? (uint32_t)taken : 0;
  spot->end += right ? 0 : (uint32_t)taken;
}

void change_cells(const Change *change, Layer *layer, const Spots *spots) {
  CellWriter writer = {change, spots, .text = layer->text};
  survey(&writer);
  if (writer.blank >= 0) {
    change->last->known[spots->style] = true;
    change->last->blanks[spots->style].length = 0;
    extend(&change->last->blanks[spots->style], text_at(&writer, writer.blank));
  }
  const Alignment alignment = find_alignment(&writer);
  Spot last = {0};
  Buffer padded = {0};
  for (int cell = 0; cell < spots->count; cell++) {
    if (change->puzzle[cell] == change->board->cells[cell] &&
        (change->puzzle[cell] || change->blanks != BLANKS_ALL_PLAIN))
      continue;
    Spot spot = spots->items[cell];
    const CellText spelled = (change->puzzle[cell] ? spell_given : spell_blank)(&writer, cell);
    const Text text = {spelled.bytes, spelled.length};
    const size_t width = width_of(text),
                 old = spot.beyond ? spot.beyond - (last.start == spot.start ? last.beyond : 0)
                                   : width_of(text_at(&writer, cell));
    const size_t spaces = (alignment || spot.beyond) && old > width ? old - width : 0;
    if (alignment && width > old && !spot.beyond)
      take_room(writer.text, alignment, width - old, &spot);
    padded.length = 0;
    buffer_repeat(&padded, ' ', alignment == ALIGNED_LEFT ? 0 : spaces);
    buffer_add(&padded, text);
    buffer_repeat(&padded, ' ', alignment == ALIGNED_LEFT ? spaces : 0);
    layer_replace(layer, spot.start, spot.end, buffer_text(&padded));
    last = spot;
  }
  layer->output->failed |= padded.failed;
  free(padded.bytes);
}
