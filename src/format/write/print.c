/* A board in each of the styles that it can be printed in. */
#include "format/link/link.h"
#include "format/write/picture.h"

static void write_line(FILE *stream, const uint8_t *grid, int side) {
  char line[MAX_CELLS + 1];
  const size_t length = (size_t)side * (size_t)side;
  minclue_grid_line(grid, side, line);
  line[length] = '\n';
  fwrite(line, 1, length + 1, stream);
}

minclue_status minclue_board_print(FILE *stream, const minclue_board *board, const uint8_t *added,
                                   minclue_print_style style) {
  Picture picture;
  picture_init(&picture, board);
  if (added && !picture_add_digits(&picture, added))
    return MINCLUE_BAD_ARGUMENT;
  minclue_status status = MINCLUE_OK;
  switch (style) {
  case MINCLUE_PRINT_LINE: write_line(stream, picture.digits, picture.side); break;
  case MINCLUE_PRINT_GRID: picture_write_grid(stream, &picture, false); break;
  case MINCLUE_PRINT_COLOUR_GRID: picture_write_grid(stream, &picture, true); break;
  case MINCLUE_PRINT_SVG: picture_write_svg(stream, &picture); break;
  case MINCLUE_PRINT_FPUZZLES:
    status = link_write(stream, &board->rules->book, picture.digits);
    break;
  default: return MINCLUE_BAD_ARGUMENT;
  }
  return ferror(stream) ? MINCLUE_SYSTEM_ERROR : status;
}
