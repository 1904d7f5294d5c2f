#include <stdlib.h>
#include <string.h>

#include "tests/support/plain.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"

static char *printed(const minclue_board *board, const uint8_t *added, minclue_print_style style) {
  Capture capture;
  assert_int_equal(minclue_board_print(capture_begin(&capture), board, added, style), MINCLUE_OK);
  return capture_end(&capture);
}

static void assert_prints(const minclue_board *board, const uint8_t *added,
                          minclue_print_style style, const char *expected) {
  char *text = printed(board, added, style);
  assert_string_equal(text, expected);
  free(text);
}

static int occurrences(const char *text, const char *part) {
  int count = 0;
  for (text = strstr(text, part); text; text = strstr(text + 1, part))
    count++;
  return count;
}

static void use_decimal_symbols(minclue_board *board) {
  for (int digit = 1; digit <= board->rules->side; digit++)
    snprintf(board->symbols[digit - 1], SYMBOL_BYTES, "%d", (uint8_t)digit);
}

static void native_form_is_exact(void **state) {
  (void)state;
  const minclue_board board = plain_board("516827943278394615349615872"
                                          "98.4.215646518923712.5.6489"
                                          "89274356163495172875126839.");
  assert_prints(&board, NULL, MINCLUE_PRINT_GRID,
                "516|827|943\n278|394|615\n349|615|872\n---+---+---\n"
                "98 |4 2|156\n465|189|237\n12 |5 6|489\n---+---+---\n"
                "892|743|561\n634|951|728\n751|268|39 \n");
}

static void boxes_need_not_be_square(void **state) {
  (void)state;
  const minclue_board board = plain_board("1....6..2..........3..............45");
  assert_prints(&board, NULL, MINCLUE_PRINT_GRID,
                "1..|..6\n..2|...\n---+---\n...|...\n.3.|...\n---+---\n...|...\n...|.45\n");
}

static void added_clues_fill_only_blanks(void **state) {
  (void)state;
  const minclue_board board = plain_board("1...............");
  const minclue_board added = plain_board("43..............");
  assert_prints(&board, added.cells, MINCLUE_PRINT_LINE, "13..............\n");
  assert_prints(&board, added.cells, MINCLUE_PRINT_GRID, "13|..\n..|..\n--+--\n..|..\n..|..\n");
  assert_prints(&board, added.cells, MINCLUE_PRINT_COLOUR_GRID,
                "1\033[1;4;32m3\033[0m|..\n..|..\n--+--\n..|..\n..|..\n");
}

static void grids_use_the_symbols_and_lines_do_not(void **state) {
  (void)state;
  minclue_board board;
  board_init(&board, rules_of((Kind){3, 4, CLASSIC}));
  use_decimal_symbols(&board);
  board.cells[0] = 12;
  board.cells[4] = 7;
  char *text = printed(&board, NULL, MINCLUE_PRINT_GRID);
  assert_ptr_equal(strstr(text, "12  .  .  .| 7  .  .  .| .  .  .  .\n"), text);
  assert_int_equal(occurrences(text, "\n-----------+-----------+-----------\n"), 3);
  free(text);
  text = printed(&board, NULL, MINCLUE_PRINT_LINE);
  assert_ptr_equal(strstr(text, "C...7..."), text);
  free(text);
}

static void assert_reads_back(const minclue_board *board) {
  char *text = printed(board, NULL, MINCLUE_PRINT_GRID);
  minclue_board *read;
  minclue_error error;
  if (minclue_board_parse(text, NULL, &read, &error) != MINCLUE_OK)
    fail_msg("%s in\n%s", error.message, text);
  assert_true(rules_equal(read->rules, board->rules));
  assert_memory_equal(read->cells, board->cells, (size_t)board->rules->cell_count);
  minclue_board_free(read);
  free(text);
}

static void grids_of_every_size_read_back(void **state) {
  (void)state;
  static const int SIDES[] = {4, 6, 8, 9, 12, 16, 25};
  Random random = {1};
  for (size_t i = 0; i < COUNT_OF(SIDES); i++)
    for (int round = 0; round < 42; round++) {
      const Rules *rules = rules_for_side(SIDES[i]);
      minclue_board board;
      board_init(&board, rules);
      if (round % 2)
        use_decimal_symbols(&board);
      for (int cell = 0; cell < rules->cell_count; cell++)
        if (random_below(&random, 20) < round / 2)
          board.cells[cell] = (uint8_t)(random_below(&random, SIDES[i]) + 1);
      assert_reads_back(&board);
    }
}

static void svg_tells_added_clues_by_shape(void **state) {
  (void)state;
  minclue_board board = plain_board("1..2............");
  const minclue_board added = plain_board("1..2.3..........");
  char *text = printed(&board, added.cells, MINCLUE_PRINT_SVG);
  assert_int_equal(occurrences(text, "class=\"given\""), 2);
  assert_int_equal(occurrences(text, "class=\"added\""), 1);
  assert_int_equal(occurrences(text, "<circle"), 1);
  assert_int_equal(occurrences(text, "diagonals"), 0);
  free(text);
  board.rules = rules_of((Kind){2, 2, DIAGONALS});
  text = printed(&board, NULL, MINCLUE_PRINT_SVG);
  assert_int_equal(occurrences(text, "class=\"diagonals\""), 1);
  free(text);
}

static void symbols_stay_text(void **state) {
  (void)state;
  minclue_board board = plain_board("1234............");
  static const char SYMBOLS[4][SYMBOL_BYTES] = {"<", "&", "\033", "\xC3\xA9"};
  memcpy(board.symbols, SYMBOLS, sizeof SYMBOLS);
  char *text = printed(&board, NULL, MINCLUE_PRINT_SVG);
  assert_non_null(strstr(text, ">&#60;</text>"));
  assert_non_null(strstr(text, ">&#38;</text>"));
  assert_null(strchr(text, '\033'));
  free(text);
  assert_prints(&board, NULL, MINCLUE_PRINT_GRID, "<&|?\xC3\xA9\n..|..\n--+--\n..|..\n..|..\n");
  board.symbols[2][0] = '.';
  assert_prints(&board, NULL, MINCLUE_PRINT_GRID, "<&|.\xC3\xA9\n__|__\n--+--\n__|__\n__|__\n");
}

static void failures_are_reported(void **state) {
  (void)state;
  const minclue_board board = plain_board("1...............");
  const uint8_t too_large[16] = {0, 5};
  FILE *full = fopen("/dev/full", "w");
  assert_non_null(full);
  setvbuf(full, NULL, _IONBF, 0);
  assert_int_equal(minclue_board_print(full, &board, too_large, MINCLUE_PRINT_LINE),
                   MINCLUE_BAD_ARGUMENT);
  assert_int_equal(minclue_board_print(full, &board, NULL, (minclue_print_style)9),
                   MINCLUE_BAD_ARGUMENT);
  assert_int_equal(minclue_board_print(full, &board, NULL, MINCLUE_PRINT_SVG),
                   MINCLUE_SYSTEM_ERROR);
  fclose(full);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(native_form_is_exact),
      cmocka_unit_test(boxes_need_not_be_square),
      cmocka_unit_test(added_clues_fill_only_blanks),
      cmocka_unit_test(grids_use_the_symbols_and_lines_do_not),
      cmocka_unit_test(grids_of_every_size_read_back),
      cmocka_unit_test(svg_tells_added_clues_by_shape),
      cmocka_unit_test(symbols_stay_text),
      cmocka_unit_test(failures_are_reported),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
