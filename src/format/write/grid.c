/* Grids as text. The plain form packs symbols of one character, and puts spaces between longer
 * ones. The marked form has room for a bracket on each side of a cell.
 *
 *   plain      long symbols      marked
 *   1.|34       1  .|12  4      1 |[1] . | 3 [1]|
 *   --+--      -----+-----        +------+------+
 */
#include "format/write/picture.h"

#include <string.h>

typedef struct {
  FILE *stream;
  const Picture *picture;
  bool colour;
  int width; /* of the widest symbol */
} GridWriter;

static const struct {
  char open, close;
  char colour[8]; /* the parameters of an SGR sequence */
} STYLES[MARK_COUNT] = {
    [MARK_NONE] = {' ', ' ', ""},      [MARK_ADDED] = {'+', ' ', "1;4;32"},
    [MARK_FAULT] = {'[', ']', "1;31"}, [MARK_REMOVE] = {'>', '<', "1;7;31"},
    [MARK_SPARE] = {'(', ')', "1;33"}, [MARK_OPEN] = {' ', ' ', "1;36"},
};

static void repeat(FILE *stream, char character, int count) {
  for (int i = 0; i < count; i++)
    putc(character, stream);
}

static void write_symbol(const GridWriter *writer, const char *symbol, Mark mark) {
  repeat(writer->stream, ' ', writer->width - symbol_width(symbol));
  if (writer->colour && mark != MARK_NONE)
    fprintf(writer->stream, "\033[%sm%s\033[0m", STYLES[mark].colour, symbol);
  else
    fputs(symbol, writer->stream);
}

/* Irregular regions cannot be shown. */
static bool has_divider_above(const Rules *rules, int row) {
  return row % rules->box.rows == 0 && !rules->book.irregular;
}

static void write_divider(const GridWriter *writer, int box_width) {
  for (int box = 0; box < writer->picture->board->rules->box.rows; box++) {
    if (box)
      putc('+', writer->stream);
    repeat(writer->stream, '-', box_width);
  }
}

/* The native 9x9 form has a space. At other sizes spaces could be taken for padding, so a blank is
 * the first of the usual marks that is not also a symbol. */
static const char *blank_of(const GridWriter *writer) {
  static const char MARKS[][2] = {".", "_", "*", "0", "-"};
  const Picture *picture = writer->picture;
  if (picture->side == 9 && picture->board->rules->box.rows == 3 && writer->width == 1)
    return " ";
  for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++) {
    int digit = picture->side;
    while (digit && strcmp(picture_symbol(picture, digit), MARKS[i]) != 0)
      digit--;
    if (!digit)
      return MARKS[i];
  }
  return " ";
}

static void write_plain_row(const GridWriter *writer, int row, const char *blank) {
  const Picture *picture = writer->picture;
  const bool spaced = writer->width > 1;
  for (int column = 0; column < picture->side; column++) {
    const int cell = row * picture->side + column;
    const int digit = picture->digits[cell];
    if (column && column % picture->board->rules->box.columns == 0)
      putc('|', writer->stream);
    else if (column && spaced)
      putc(' ', writer->stream);
    write_symbol(writer, digit ? picture_symbol(picture, digit) : blank, picture->marks[cell]);
  }
  putc('\n', writer->stream);
}

void picture_write_grid(FILE *stream, const Picture *picture, bool colour) {
  const GridWriter writer = {stream, picture, colour, picture_symbol_width(picture)};
  const Rules *rules = picture->board->rules;
  const char *blank = blank_of(&writer);
  const int gaps = writer.width > 1 ? rules->box.columns - 1 : 0;
  for (int row = 0; row < picture->side; row++) {
    if (row && has_divider_above(rules, row)) {
      write_divider(&writer, rules->box.columns * writer.width + gaps);
      putc('\n', stream);
    }
    write_plain_row(&writer, row, blank);
  }
}

enum { LABEL_WIDTH = 3 };

static void write_bracketed(const GridWriter *writer, const char *symbol, Mark mark) {
  putc(STYLES[mark].open, writer->stream);
  write_symbol(writer, mark == MARK_OPEN ? "?" : symbol, mark);
  putc(STYLES[mark].close, writer->stream);
}

static void write_column_numbers(const GridWriter *writer) {
  repeat(writer->stream, ' ', LABEL_WIDTH - 1);
  for (int column = 0; column < writer->picture->side; column++) {
    const bool after_bar = column % writer->picture->board->rules->box.columns == 0;
    fprintf(writer->stream, "%*d", writer->width + 2 + after_bar, column + 1);
  }
  putc('\n', writer->stream);
}

static void write_marked_row(const GridWriter *writer, int row) {
  const Picture *picture = writer->picture;
  fprintf(writer->stream, "%*d ", LABEL_WIDTH - 1, row + 1);
  for (int column = 0; column < picture->side; column++) {
    const int cell = row * picture->side + column;
    const int digit = picture->digits[cell];
    if (column % picture->board->rules->box.columns == 0)
      putc('|', writer->stream);
    write_bracketed(writer, digit ? picture_symbol(picture, digit) : ".", picture->marks[cell]);
  }
  fputs("|\n", writer->stream);
}

void picture_write_marked_grid(FILE *stream, const Picture *picture, bool colour) {
  const GridWriter writer = {stream, picture, colour, picture_symbol_width(picture)};
  const Rules *rules = picture->board->rules;
  write_column_numbers(&writer);
  for (int row = 0; row <= picture->side; row++) {
    if (!row || row == picture->side || has_divider_above(rules, row)) {
      fprintf(stream, "%*s+", LABEL_WIDTH, "");
      write_divider(&writer, rules->box.columns * (writer.width + 2));
      fputs("+\n", stream);
    }
    if (row < picture->side)
      write_marked_row(&writer, row);
  }
  const GridWriter legend = {stream, picture, colour, 1};
  for (Mark mark = MARK_NONE; mark < MARK_COUNT; mark++) {
    if (!picture->legend[mark])
      continue;
    repeat(stream, ' ', LABEL_WIDTH);
    write_bracketed(&legend, "n", mark);
    fprintf(stream, " %s\n", picture->legend[mark]);
  }
}
