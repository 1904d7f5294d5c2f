/* A picture for paper. Each mark has its own outline, so it survives a black and white printer.
 * Only whole numbers are written, because the caller's locale may have a decimal comma. */
#include "format/write/picture.h"

#include <string.h>

#include "format/write/markup.h"
#include "format/write/svg_rules.h"

enum {
  MARGIN = 12,
  INSET_MARGIN = 3,
  NOTE_HEIGHT = 30,
  NOTE_FONT = 15,
  NOTE_CHARACTER = 8 /* a little over the average width */
};

#define THICK_PEN "stroke=\"#000000\" stroke-width=\"4\" stroke-linecap=\"square\""
#define TINT "fill=\"#ff9d2e\" fill-opacity=\".25\""

static const struct {
  char name[8], ink[8];
  bool bold;
} STYLES[MARK_COUNT] = {
    [MARK_NONE] = {"given", "#000000", true},  [MARK_ADDED] = {"added", "#0b4fb3", false},
    [MARK_FAULT] = {"fault", "#b3120b", true}, [MARK_REMOVE] = {"remove", "#b3120b", true},
    [MARK_SPARE] = {"spare", "#6b5200", true}, [MARK_OPEN] = {"open", "#0b4fb3", false},
};

/* Centred by arithmetic, since renderers disagree about dominant-baseline. */
static void write_symbol(FILE *stream, int x, int y, int size, const char *symbol) {
  fprintf(stream, "<text x=\"%d\" y=\"%d\" font-size=\"%d\">", x, y + size * 36 / 100, size);
  markup_write_string(stream, symbol);
  fputs("</text>", stream);
}

/* The outline of a mark, around the origin. */
static void write_outline(FILE *stream, Mark mark) {
  const char *ink = STYLES[mark].ink;
  if (mark == MARK_ADDED)
    fprintf(stream, "<circle r=\"19\" fill=\"#e3eeff\" stroke=\"%s\" stroke-width=\"2\"/>", ink);
  if (mark == MARK_SPARE)
    fprintf(stream,
            "<circle r=\"19\" fill=\"#fff6d6\" stroke=\"%s\" stroke-width=\"2\""
            " stroke-dasharray=\"4\"/>",
            ink);
  if (mark == MARK_FAULT || mark == MARK_REMOVE)
    fprintf(stream,
            "<path d=\"M-18 -18h36v36h-36z\" fill=\"#ffe5e2\" stroke=\"%s\" stroke-width=\"3\"/>",
            ink);
  if (mark == MARK_REMOVE)
    fprintf(stream, "<path d=\"M-18 18l36 -36\" stroke=\"%s\" stroke-width=\"2\"/>", ink);
}

/* Each digit has a fixed place in the cell, as in pencil marks. */
static void write_candidates(FILE *stream, const Picture *picture, uint32_t candidates) {
  int across = 2;
  while (across * across < picture->side)
    across++;
  const int down = (picture->side + across - 1) / across;
  const int step = (CELL - 6) / across;
  const int size = picture_symbol_width(picture) > 1 ? step * 3 / 4 : step - 1;
  for (int i = 0; i < picture->side; i++)
    if (candidates >> i & 1)
      write_symbol(stream, (2 * (i % across) + 1 - across) * step / 2,
                   (2 * (i / across) + 1 - down) * step / 2, size, picture_symbol(picture, i + 1));
}

static void write_cell(FILE *stream, const Picture *picture, int cell) {
  const Mark mark = picture->marks[cell];
  const int digit = picture->digits[cell];
  if (!digit && !picture->candidates[cell])
    return;
  fprintf(stream, "<g class=\"%s\" transform=\"translate(%d %d)\" fill=\"%s\"%s>",
          STYLES[mark].name, cell % picture->side * CELL + HALF, cell / picture->side * CELL + HALF,
          STYLES[mark].ink, STYLES[mark].bold ? " font-weight=\"bold\"" : "");
  /* Rules must show through. */
  const bool clear = mark && picture->book->count;
  fputs(clear ? "<g fill-opacity=\".35\">" : "", stream);
  write_outline(stream, picture->inset ? MARK_NONE : mark);
  fputs(clear ? "</g>" : "", stream);
  if (digit)
    write_symbol(stream, 0, 0, picture_symbol_width(picture) > 1 ? 22 : 28,
                 picture_symbol(picture, digit));
  else
    write_candidates(stream, picture, picture->candidates[cell]);
  fputs("</g>\n", stream);
}

static void write_lines(FILE *stream, int side, int row_step, int column_step, const char *pen) {
  fprintf(stream, "<path %s d=\"", pen);
  for (int row = 0; row <= side; row += row_step)
    fprintf(stream, "M0 %dh%d", row * CELL, side * CELL);
  for (int column = 0; column <= side; column += column_step)
    fprintf(stream, "M%d 0v%d", column * CELL, side * CELL);
  fputs("\"/>\n", stream);
}

static void write_note(FILE *stream, int x, int y, const char *text) {
  fprintf(stream, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" text-anchor=\"start\">%s</text>\n", x,
          y + NOTE_FONT / 3, NOTE_FONT, text);
}

/* The look of the kind with this index if the legend has a line for it, and else NULL. */
static const Look *listed_look(const Picture *picture, size_t index) {
  const RuleKind *kind = rule_kind_at(index);
  return !picture->inset && kind->look.legend && book_find(picture->book, kind->name) ? &kind->look
                                                                                      : NULL;
}

/* The room for clues around the grid. */
static int border_of(const Picture *picture) {
  return svg_rules_have(picture->book, FIGURE_CLUE) ? CELL : 0;
}

static void write_notes(FILE *stream, const Picture *picture) {
  int y = picture->side * CELL + border_of(picture) + NOTE_HEIGHT * 3 / 4;
  if (picture->caption) {
    write_note(stream, 0, y, picture->caption);
    y += NOTE_HEIGHT;
  }
  for (Mark mark = MARK_NONE; mark < MARK_COUNT; mark++) {
    if (!picture->legend[mark])
      continue;
    fprintf(stream, "<g transform=\"translate(%d %d) scale(0.6)\" fill=\"%s\">", HALF / 2, y,
            STYLES[mark].ink);
    write_outline(stream, mark);
    if (mark == MARK_OPEN)
      write_candidates(stream, picture, UINT32_MAX);
    fputs("</g>", stream);
    write_note(stream, NOTE_HEIGHT + 2, y, picture->legend[mark]);
    y += NOTE_HEIGHT;
  }
  if (picture->tint_legend) {
    fprintf(stream, "<path d=\"M0 %dh24v24h-24z\" " TINT "/>", y - 12);
    write_note(stream, NOTE_HEIGHT + 2, y, picture->tint_legend);
    y += NOTE_HEIGHT;
  }
  for (size_t index = 0; rule_kind_at(index); index++) {
    const Look *look = listed_look(picture, index);
    if (!look)
      continue;
    fprintf(stream, "<g transform=\"translate(%d %d) scale(0.5)\">", HALF / 2, y);
    svg_rule_sample(stream, rule_kind_at(index));
    fputs("</g>", stream);
    write_note(stream, NOTE_HEIGHT + 2, y, look->legend);
    y += NOTE_HEIGHT;
  }
}

static void write_tints(FILE *stream, const Picture *picture) {
  fputs("<path class=\"blamed\" " TINT " d=\"", stream);
  for (int cell = 0; cell < picture->side * picture->side; cell++)
    if (picture->tinted[cell])
      fprintf(stream, "M%d %dh%dv%dh-%dz", cell % picture->side * CELL, cell / picture->side * CELL,
              CELL, CELL, CELL);
  fputs("\"/>\n", stream);
}

static void make_room(const char *note, int indent, int *width, int *height) {
  if (!note)
    return;
  const int needed = indent + (int)strlen(note) * NOTE_CHARACTER;
  *width = needed > *width ? needed : *width;
  *height += NOTE_HEIGHT;
}

static void write_opening(FILE *stream, const Picture *picture) {
  int width = picture->side * CELL;
  int height = width;
  make_room(picture->caption, 0, &width, &height);
  for (Mark mark = MARK_NONE; mark < MARK_COUNT; mark++)
    make_room(picture->legend[mark], NOTE_HEIGHT, &width, &height);
  make_room(picture->tint_legend, NOTE_HEIGHT, &width, &height);
  for (size_t index = 0; rule_kind_at(index); index++)
    if (listed_look(picture, index))
      make_room(listed_look(picture, index)->legend, NOTE_HEIGHT, &width, &height);
  const int margin = (picture->inset ? INSET_MARGIN : MARGIN) + border_of(picture);
  width += 2 * margin;
  height += 2 * margin;
  fprintf(stream,
          "<svg%s width=\"%d\" height=\"%d\""
          " viewBox=\"%d %d %d %d\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\""
          " text-anchor=\"middle\">\n",
          picture->inset ? "" : " xmlns=\"http://www.w3.org/2000/svg\"", width, height, -margin,
          -margin, width, height);
  fprintf(stream, "<title>%dx%d Sudoku%s</title>\n", picture->side, picture->side,
          svg_rules_have(picture->book, FIGURE_DIAGONAL) ? " with diagonals" : "");
  fprintf(stream, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#ffffff\"/>\n",
          -margin, -margin, width, height);
}

void picture_write_svg(FILE *stream, const Picture *picture) {
  const Rules *rules = picture->board->rules;
  write_opening(stream, picture);
  svg_rules_below(stream, picture->book);
  if (picture->tint_legend)
    write_tints(stream, picture);
  write_lines(stream, picture->side, 1, 1, "stroke=\"#666666\"");
  if (rules->book.irregular) {
    fputs("<path class=\"regions\" fill=\"none\" " THICK_PEN " d=\"", stream);
    svg_region_borders(stream, picture->book);
    fputs("\"/>\n", stream);
  } else {
    /* Boxes that are whole lines add nothing. */
    const bool lines = rules->box.rows == 1 || rules->box.columns == 1;
    write_lines(stream, picture->side, lines ? picture->side : rules->box.rows,
                lines ? picture->side : rules->box.columns, THICK_PEN);
  }
  svg_rules_above(stream, picture->book);
  for (int cell = 0; cell < picture->side * picture->side; cell++)
    write_cell(stream, picture, cell);
  write_notes(stream, picture);
  fputs("</svg>\n", stream);
}
