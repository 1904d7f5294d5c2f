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
} Page;

static Text text_at(const Page *page, int cell) {
  const Spot spot = page->spots->items[cell];
  return spot.beyond ? text_of(" ") : text_slice(page->text, spot.start, spot.end);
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

static void survey(Page *page) {
  const uint8_t *cells = page->change->board->cells;
  page->given = page->blank = -1;
  for (int cell = 0; cell < page->spots->count; cell++) {
    const Text core = core_of(text_at(page, cell));
    int *model = cells[cell] ? &page->given : &page->blank;
    /* What starts a row may lack the others' padding. */
    *model = *model < 0 || *model % page->spots->side == 0 ? cell : *model;
    page->padded |= cells[cell] && core.length == 2 && core.bytes[0] == '0';
    page->lettered |= cells[cell] && core.length && glyph_is_letter((Glyph)core.bytes[0]);
  }
}

/* The symbol, dressed as a given of the same column is, since a table's columns have types. */
static CellText dress(const Page *page, int cell, const char *symbol) {
  const int side = page->spots->side;
  int model = page->given;
  for (int other = cell % side; other < page->spots->count; other += side)
    model = page->change->board->cells[other] ? other : model;
  const Text text = model >= 0                            ? text_at(page, model)
                    : page->spots->style == STYLE_STRINGS ? text_at(page, cell)
                                                          : text_of("1");
  const Text core = core_of(text);
  const size_t start = (size_t)(core.bytes - text.bytes);
  CellText dressed = {0};
  extend(&dressed, text_slice(text, 0, start));
  extend(&dressed,
         text_of(page->padded && !symbol[1] && glyph_is_digit((Glyph)*symbol) ? "0" : ""));
  extend(&dressed, text_of(symbol));
  extend(&dressed, text_from(text, start + core.length));
  return dressed;
}

static CellText spell_given(const Page *page, int cell) {
  const int digit = page->change->puzzle[cell];
  const minclue_board *board = page->change->board;
  const char *symbol = board->symbols[digit - 1];
  char number[4];
  /* A board with no digit above 9 does not show that it counts in decimal, but JSON has to. */
  if (page->spots->style == STYLE_NUMBERS && !page->lettered && glyph_is_letter((Glyph)*symbol) &&
      glyph_is_digit((Glyph)*board->symbols[0])) {
    snprintf(number, sizeof number, "%d", (digit - (*board->symbols[0] == '0')) & 31);
    symbol = number;
  }
  return dress(page, cell, symbol);
}

static CellText plain_blank(const Page *page, int cell) {
  const CellStyle style = page->spots->style;
  if (style == STYLE_NUMBERS || style == STYLE_FIELDS)
    return dress(page, cell, strcmp(page->change->board->symbols[0], "0") != 0 ? "0" : "-1");
  const char *mark = "._*0-?";
  while (mark[1] && !glyph_is_blank(&page->change->context.dialect, (Glyph)*mark))
    mark++;
  CellText blank = {1, {*mark}};
  return style == STYLE_STRINGS ? dress(page, cell, blank.bytes) : blank;
}

/* In a sheet, an empty row at the top or the bottom could be taken for padding. */
static bool empties_outer_row(const Page *page, int cell) {
  const int side = page->spots->side, first = cell - cell % side;
  if (page->spots->style != STYLE_FIELDS || (first && first + side < page->spots->count) ||
      !text_has_any(page->text, "\r\n"))
    return false;
  for (int other = first; other < first + side; other++)
    if (page->change->puzzle[other] || (other < cell && page->change->board->cells[other]))
      return false;
  return true;
}

static CellText spell_blank(const Page *page, int cell) {
  const LastBlanks *last = page->change->last;
  const CellText *blank = &last->blanks[page->spots->style];
  const Text text = {blank->bytes, blank->length};
  const bool unseen = text_skip(text, 0, " \"") == text.length;
  return page->change->blanks == BLANKS_ALIKE && last->known[page->spots->style] &&
                 !(unseen && empties_outer_row(page, cell))
             ? *blank
             : plain_blank(page, cell);
}

static size_t column_of(const Page *page, size_t place) {
  return width_of(text_slice(page->text, text_line_start(page->text, place), place));
}

/* Whether spaces keep the cells of each column under one another. */
static Alignment find_alignment(const Page *page) {
  bool right = text_has_any(page->text, " |"), left = right;
  for (int cell = page->spots->side; (right || left) && cell < page->spots->count; cell++) {
    const Spot spot = page->spots->items[cell],
               above = page->spots->items[cell % page->spots->side];
    right &= column_of(page, spot.end) + spot.beyond == column_of(page, above.end) + above.beyond;
    left &= column_of(page, spot.start) == column_of(page, above.start);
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
  Page page = {change, spots, .text = layer->text};
  survey(&page);
  if (page.blank >= 0) {
    change->last->known[spots->style] = true;
    change->last->blanks[spots->style].length = 0;
    extend(&change->last->blanks[spots->style], text_at(&page, page.blank));
  }
  const Alignment alignment = find_alignment(&page);
  Spot last = {0};
  Buffer padded = {0};
  for (int cell = 0; cell < spots->count; cell++) {
    if (change->puzzle[cell] == change->board->cells[cell] &&
        (change->puzzle[cell] || change->blanks != BLANKS_ALL_PLAIN))
      continue;
    Spot spot = spots->items[cell];
    const CellText spelled = (change->puzzle[cell] ? spell_given : spell_blank)(&page, cell);
    const Text text = {spelled.bytes, spelled.length};
    const size_t width = width_of(text),
                 old = spot.beyond ? spot.beyond - (last.start == spot.start ? last.beyond : 0)
                                   : width_of(text_at(&page, cell));
    const size_t spaces = (alignment || spot.beyond) && old > width ? old - width : 0;
    if (alignment && width > old && !spot.beyond)
      take_room(page.text, alignment, width - old, &spot);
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
