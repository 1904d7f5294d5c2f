#include "format/write/picture.h"

#include <string.h>

void picture_init(Picture *picture, const minclue_board *board) {
  memset(picture, 0, sizeof *picture);
  picture->board = board;
  picture->book = &board->rules->book;
  picture->side = board->rules->side;
  memcpy(picture->digits, board->cells, sizeof picture->digits);
}

bool picture_add_digits(Picture *picture, const uint8_t *added) {
  for (int cell = 0; cell < picture->side * picture->side; cell++) {
    if (picture->digits[cell] || !added[cell])
      continue;
    if (added[cell] > picture->side)
      return false;
    picture->digits[cell] = added[cell];
    picture->marks[cell] = MARK_ADDED;
  }
  return true;
}

const char *picture_symbol(const Picture *picture, int digit) {
  const char *symbol = minclue_board_symbol(picture->board, digit);
  const unsigned char first = (unsigned char)symbol[0];
  const bool control =
      first < 0x20 || first == 0x7F || (first == 0xC2 && (unsigned char)symbol[1] < 0xA0);
  return control ? "?" : symbol;
}

int symbol_width(const char *symbol) {
  int width = 0;
  for (; *symbol; symbol++)
    width += (*symbol & 0xC0) != 0x80;
  return width;
}

int picture_symbol_width(const Picture *picture) {
  int widest = 1;
  for (int digit = 1; digit <= picture->side; digit++) {
    const int width = symbol_width(picture_symbol(picture, digit));
    widest = width > widest ? width : widest;
  }
  return widest;
}
