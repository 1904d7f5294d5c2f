/* Making, reading and printing boards. */
#include "client.h"

#include <string.h>

static void show_making(void) {
  minclue_board *board, *copy;
  minclue_error error;
  SHOW(minclue_board_new(6, 6, false, &board, &error));
  show_error(&error);
  MUST(minclue_board_new(3, 2, true, &board, &error));
  SHOW(minclue_board_set(board, (minclue_clue){.x = 1, .y = 1, .digit = 5}));
  SHOW(minclue_board_set(board, (minclue_clue){.x = 4, .y = 2, .digit = 3}));
  SHOW(minclue_board_set(board, (minclue_clue){.x = 7, .y = 1, .digit = 1}));
  MUST(minclue_board_copy(board, &copy));
  minclue_board_free(board);
  show_grid("copy", minclue_board_cells(copy), minclue_board_side(copy));
  const uint8_t added[36] = {[1] = 6};
  SHOW(minclue_board_print(stdout, copy, NULL, MINCLUE_PRINT_LINE));
  SHOW(minclue_board_print(stdout, copy, added, MINCLUE_PRINT_GRID));
  for (minclue_print_style style = MINCLUE_PRINT_COLOUR_GRID; style <= MINCLUE_PRINT_SVG; style++) {
    char text[1024] = "";
    FILE *stream = stream_of("");
    SHOW(minclue_board_print(stream, copy, added, style));
    SHOW(fseek(stream, 0, SEEK_SET) == 0 && fread(text, 1, sizeof text - 1, stream) > 0);
    SHOW(strchr(text, '\033') != NULL);
    SHOW(strstr(text, "<svg") != NULL);
    fclose(stream);
  }

  /* The diagonals are part of the rules. */
  minclue_verdict verdict;
  MUST(minclue_board_set(copy, (minclue_clue){.x = 6, .y = 6, .digit = 5}));
  MUST(minclue_check(copy, NULL, &verdict, &error));
  SHOW(verdict);
  minclue_board_free(copy);
}

static void show_parsing(void) {
  minclue_options *options = options_with(MINCLUE_OPTION_DIAGONALS, 1);
  SHOW(minclue_options_set_box(options, 1, 2));
  SHOW(minclue_options_set_box(options, 2, 2));
  minclue_options_set_alphabet(options, "WXYZ");
  minclue_board *board = parse("W.............ZW", options);
  show_grid("letters", minclue_board_cells(board), minclue_board_side(board));
  SHOW_TEXT(minclue_board_symbol(board, 4));
  SHOW(strlen(minclue_board_symbol(board, 5)));
  minclue_verdict verdict;
  MUST(minclue_check(board, NULL, &verdict, NULL));
  SHOW(verdict);
  minclue_board_free(board);

  minclue_options_set_alphabet(options, NULL);
  minclue_options_set_format(options, "solo");
  SHOW(minclue_board_parse(HALF, options, &board, NULL));
  minclue_options_free(options);
}

static void show_records(minclue_reader *reader) {
  const minclue_record *record;
  minclue_status status;
  while ((status = minclue_reader_next(reader, &record, NULL)) == MINCLUE_OK) {
    SHOW(record->line);
    show_grid("board", record->board ? minclue_board_cells(record->board) : NULL, 4);
    show_grid("solution", record->solution, 4);
    printf("text: %.*s\n", (int)record->text_length, record->text);
    if (record->fault)
      show_error(record->fault);
  }
  SHOW(status);
  SHOW_TEXT(minclue_reader_header(reader));
  SHOW_TEXT(minclue_reader_footer(reader));
  minclue_reader_free(reader);
}

static void show_reading(void) {
  static const char TABLE[] = "puzzle,solution\n" HALF "," SOLVED "\n1234341........7,\n";
  minclue_reader *reader;
  MUST(minclue_reader_from_text(TABLE, sizeof TABLE - 1, NULL, &reader, NULL));
  show_records(reader);
  FILE *stream = stream_of("<games>\n<game data=\"" UNIQUE "\"/>\n</games>\n");
  MUST(minclue_reader_from_descriptor(fileno(stream), NULL, &reader, NULL));
  show_records(reader);
  fclose(stream);
}

void show_boards(void) {
  show_making();
  show_parsing();
  show_reading();
}
