/* Inputs with a trap in them, and what the reader must make of each. */
#include <stdlib.h>
#include <string.h>

#include "support/options.h"
#include "tests/support/readings.h"
#include "tests/support/testing.h"
#include "tests/support/transcript.h"

#define HEAD "5168279432783946153496158729"
#define TAIL "8.4.215646518923712.5.6489892743561634951728751268394"
#define PUZZLE HEAD TAIL
#define SHORT "168279432783946153496158729" TAIL
#define GRID HEAD "83472156465189237127536489892743561634951728751268394"
#define ZEROS HEAD "80402156465189237120506489892743561634951728751268394"
#define NINE "........."
#define EMPTY NINE NINE NINE NINE NINE NINE NINE NINE NINE
#define SMALL "1.3.3..2.1.34..1"
#define TOP "516|827|943\n278|394|615\n349|615|872\n"
#define RULE "---+---+---\n"
#define MIDDLE "465|189|237\n12 |5 6|489\n"
#define BOTTOM "892|743|561\n634|951|728\n751|268|394\n"
#define NATIVE(fourth) TOP RULE fourth "\n" MIDDLE RULE BOTTOM
#define ROWS                                                                                       \
  "516827943\n278394615\n349615872\n98.4.2156\n465189237\n12.5.6489\n892743561\n634951728\n"
#define LAST_ROW "751268394\n"
#define FOUR(text) text text text text
#define BLANKS "................"
#define BLANK_ROWS FOUR(BLANKS BLANKS BLANKS) BLANKS BLANKS BLANKS
#define BLANK_LINES FOUR(BLANKS "\n" BLANKS "\n" BLANKS "\n") BLANKS "\n" BLANKS "\n" BLANKS "\n"

static void the_puzzle_is_found_among_other_fields(void **state) {
  (void)state;
  CHECK(NULL, {"1234123412341234 " PUZZLE " 7.2", PUZZLE "\n"},
        {"550e8400-e29b-41d4-a716-446655440000," ZEROS, PUZZLE "\n"},
        {"1000\n" SMALL "\n" SMALL, SMALL "\n" SMALL "\n"}, {"100000\n" PUZZLE, PUZZLE "\n"},
        {"[1] " PUZZLE " (hard)", PUZZLE "\n"},
        {"\"a, b\",\"" PUZZLE "\",\"" GRID "\"", PUZZLE "," GRID "\n"},
        {"| id | puzzle |\n|---|---|\n| 1 | " PUZZLE " |\n", PUZZLE "\n"},
        {"One\n" PUZZLE "\nTwo\n" PUZZLE "\n\nHard\n" PUZZLE, PUZZLE "\n" PUZZLE "\n" PUZZLE "\n"},
        {PUZZLE "\nDifficulty: easy\n#" PUZZLE "\n" PUZZLE " # " GRID, PUZZLE "\n" PUZZLE "\n"},
        {"https://example.org/play?bd=" ZEROS, PUZZLE "\n"}, {"9x9:" PUZZLE, PUZZLE "\n"},
        {"<b>id</b>," PUZZLE "\n#REF!," PUZZLE, PUZZLE "\n" PUZZLE "\n"},
        {"------------------------------ Puzzle 1 ----------\n" PUZZLE, PUZZLE "\n"},
        {"1234.412.143.321", "1234.412.143.321\n"},
        {"1" FOUR(",,,,,,,,,") "\n,2" FOUR(",,,,,,,,") ",,,",
         "1..." BLANKS BLANKS "\n.2.." BLANKS BLANKS "\n"},
        {"s1 " SMALL ",1234341221434321", SMALL ",1234341221434321\n"},
        {"----------------------------------------------------------------\n" PUZZLE, PUZZLE "\n"},
        {FOUR("--------------------") "-\n", EMPTY "\n"},
        {FOUR(",,,,,,,,,,,,,,,,,,,,") "\n", EMPTY "\n"});
}

static void stated_solutions_never_vanish(void **state) {
  (void)state;
  CHECK(NULL, {PUZZLE ":1:" GRID "\n" PUZZLE ":0", PUZZLE "," GRID "\n" PUZZLE "\n"},
        {GRID "," PUZZLE, PUZZLE "," GRID "\n"},
        {"answer;id;quiz\n" PUZZLE ";1;" GRID, GRID "," PUZZLE "\n"},
        {PUZZLE "," PUZZLE, PUZZLE "," PUZZLE "\n"}, {PUZZLE "," SHORT, PUZZLE "," EMPTY "\n"},
        {PUZZLE ",#" SHORT, PUZZLE "," EMPTY "\n"}, {PUZZLE "," GRID "1", PUZZLE "," EMPTY "\n"},
        {"puzzle,solution\n" PUZZLE ",n/a\n" PUZZLE ",\n" PUZZLE "," GRID " # fine",
         PUZZLE "," EMPTY "\n" PUZZLE "\n" PUZZLE "," GRID "\n"},
        {PUZZLE "," GRID "\n" PUZZLE ",51682", PUZZLE "," GRID "\n" PUZZLE "," EMPTY "\n"},
        {"{\"solution\":\"" GRID "\",\"puzzle\":\"" PUZZLE "\"}", PUZZLE "," GRID "\n"},
        {"{\"puzzle\":\"" PUZZLE "\",\"solution\":\"12\"}", PUZZLE "," EMPTY "\n"},
        {"{\"puzzle\":\"" PUZZLE "\",\"solution\":null}", PUZZLE "\n"},
        {"[[\"" PUZZLE "\",\"" GRID "\"],[\"" ZEROS "\",\"" GRID "\"]]",
         PUZZLE "," GRID "\n" PUZZLE "," GRID "\n"},
        {"7,\"[[1,0,3,0],[3,0,0,2],[0,1,0,3],[4,0,0,1]]\",\"[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,"
         "1]]\"",
         SMALL ",1234341221434321\n"},
        {"<set><game solution='" GRID "' data='" ZEROS "'/></set>", PUZZLE "," GRID "\n"});
}

static void damaged_lines_are_records(void **state) {
  (void)state;
  CHECK(NULL, {SHORT "\n" PUZZLE, "1:1: line has 80 cells, expected 81\n" PUZZLE "\n"},
        {SHORT "," GRID, "1:1: line has 80 cells, expected 81\n"},
        {"#" SHORT "\n" PUZZLE, "1:1: unexpected character '#'\n" PUZZLE "\n"},
        {HEAD " " TAIL "," GRID, "1:29: unexpected character ' '\n"},
        {"5168279432783946(" BLANKS BLANKS BLANKS BLANKS "," GRID,
         "1:17: unexpected character '('\n"},
        {"id,puzzle,solution,clues\n7" PUZZLE "," GRID ",77",
         "2:1: line has 82 cells, expected 81\n"},
        {"5168279432783946,5349615872984421564651892371245464898827435616348517287512683841",
         "1:17: unexpected character ','\n"},
        {"1234123412341234 " SHORT, "1:18: line has 80 cells, expected 81\n"},
        {"quizzes,solutions\n," GRID "\nabc,def\n" PUZZLE,
         "2:1: the puzzle beside*\n3:1: expected a board\n" PUZZLE "\n"},
        {PUZZLE "\nnonsense\n123\n5168279\n516827943.\n" PUZZLE,
         PUZZLE "\n2:*\n3:*\n4:*\n5:*\n" PUZZLE "\n"},
        {"516827943278394615349\n" PUZZLE, "1:1: line has 21 cells*\n" PUZZLE "\n"},
        {"1.3.3..2.1.34..\n" SMALL "\n1.3.3..2.1.34..5\n" SMALL,
         "1:1: line has 15 cells, expected 16\n" SMALL "\n3:16: *\n" SMALL "\n"},
        {FOUR(FOUR(EMPTY)), "1:1: line has 1296 cells; the limit is 25x25\n"},
        {"", "! no board found: the input is empty\n"},
        {"# nothing\nHello\n\n", "! no board found in the input\n"},
        {"\x1F\x8B\x08\x01", "! the gzip data is cut off\n"},
        {"BZh91AY", "! this is compressed; unpack it first\n"});
}

static void damaged_grids_name_place_and_cause(void **state) {
  (void)state;
  CHECK(NULL, {NATIVE("98 |4 2|156"), PUZZLE "\n"},
        {NATIVE("98 1|4 2|156"), "5:4: row has 10 cells, expected 9\n"},
        {NATIVE("98 |4 2|1567"), "5:12: row has 10 cells, expected 9\n"},
        {NATIVE("98|4 2|156"), "5:3: row has 8 cells, expected 9\n"},
        {NATIVE("98 |4o2|156"), "5:6: unexpected character 'o'*\n"},
        {NATIVE("98 |4\t2|156"), "5:6: unexpected character U+0009\n"},
        {NATIVE("98 |4 2|1 #"), "5:11: unexpected character '#'\n"},
        {NATIVE("#8 |4 2|156"), "5:1: unexpected character '#'\n"},
        {NATIVE("98 |4 2 156"), "5:8: row has 1 '|', expected 2\n"},
        {NATIVE("not a row at all"), "5:1: expected row 4 of 9, found other text\n"},
        {NATIVE("98 |4 2|156") "751|268|394\n", "12:1: grid has 10 rows, expected 9\n"},
        {TOP RULE MIDDLE RULE BOTTOM, "10:1: grid has 8 rows, expected 9\n"},
        {TOP RULE BOTTOM, "7:1: grid has 6 rows, expected 9\n"},
        {TOP "98 |4 2|156\n" RULE MIDDLE RULE BOTTOM,
         "5:1: this rule does not stand between bands\n"},
        {"   |   |\n   |   |\n   |   |\n" RULE "   |   |\n   |   |\n   |   |\n",
         "7:1: grid has 6 rows*\n"},
        {TOP RULE "98.|4.2|15\n465|189|237\n12.|5.6|489\n" RULE BOTTOM,
         "5:11: row has 8 cells, expected 9\n"},
        {ROWS "\n" ROWS LAST_ROW, "8:1: grid has 8 rows, expected 9\n" PUZZLE "\n"},
        {"Grid 01\n" ROWS "Grid 02\n" ROWS LAST_ROW,
         "9:1: grid has 8 rows, expected 9\n" PUZZLE "\n"},
        {"[Puzzle]\n" ROWS LAST_ROW "[State]\n" ROWS LAST_ROW "[Puzzle]\n" ROWS LAST_ROW,
         PUZZLE "\n" PUZZLE "\n"},
        {"1.|3.|..\n..|..|..\n..|..|..\n--+--+--\n..|..|..\n..|..|..\n..|..|.6\n",
         "1.3................................6 3x2\n"});
}

static void no_board_is_passed_over(void **state) {
  (void)state;
  CHECK(
      NULL,
      {"ooo|oo3|ooo\n9o3|oo8|o1o\nooo|oo7|ooo\n" RULE "o3o|ooo|294\nooo|8oo|ooo\nooo|oo4|ooo\n" RULE
       "o87|oo2|1oo\no1o|o6o|9oo\no9o|7oo|ooo\n\n" PUZZLE,
       "1:1: unexpected character 'o'; a blank is*\n" PUZZLE "\n"},
      {FOUR("ooooo3ooo\nooooooooo\n") "o9o7ooooo\n\n" PUZZLE,
       "1:1: unexpected character 'o'*\n" PUZZLE "\n"},
      {FOUR("OOOOO3OOOOOOOOOO7OOO") "1\n" PUZZLE, "1:1: unexpected character 'O'*\n" PUZZLE "\n"},
      {"id,puzzle\n1,\n2,NULL\n3,n/a\n4," PUZZLE, "2:3: *\n3:3: *\n4:3: *\n" PUZZLE "\n"},
      {"Sudoku, part 2\nMonday, 3 May\n" PUZZLE, PUZZLE "\n"},
      {"Sudoku,,\n2024,,\n" PUZZLE ",,", PUZZLE "\n"},
      {"id,puzzle\n#2," PUZZLE "\n#3 " PUZZLE "\n#4 is missing", PUZZLE "\n" PUZZLE "\n"},
      {HEAD "8.4.215646518923712.5.648989274356163495172", "1:1: line has 71 cells, expected 81\n"},
      {NATIVE("98 |4 2|156") "\f" NATIVE("98 |4 2|156"), PUZZLE "\n" PUZZLE "\n"});
}

#define REAL(digit) #digit ".000000000000000000e+00 "

static void statistics_tools_write_grids(void **state) {
  (void)state;
  CHECK(NULL,
        {"\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,NA,3,NA\n\"2\",3,NA,NA,2\n\"3\",NA,1,NA,3\n"
         "\"4\",4,NA,NA,1\n",
         SMALL "\n"},
        {FOUR(REAL(1) REAL(0) REAL(3) REAL(0) "\n"), FOUR("1.3.") "\n"});
}

static void sheets_tell_padding_from_blanks(void **state) {
  (void)state;
  CHECK(NULL, {"Title,,,\n,,,\n1,,3,\n3,,,2\n,1,,3\n4,,,1\n,,,\n", SMALL "\n"},
        {"1,,3,\n3,,,2\n,,,\n,1,,3\n4,,,1\n", SMALL "\n"},
        {",,,\n3,,,2\n,,,\n4,,,1\n", "....3..2....4..1\n"},
        {",,,\n3,,,2\n,1,,3\n4,,,1\n,,,\n", "4:1: the empty rows around this grid*\n"},
        {",1,,3,\n,3,,,2\n,,1,,3\n,4,,,1\n", SMALL "\n"}, {",,,\n,,,\n,,,\n,,,\n", BLANKS "\n"},
        {"A,B,C,D\n\"1\",\"\",\"3\",\"\"\n3.0,NaN,,2\n,1,,3\n4,,,1", SMALL "\n"},
        {"0,1,2,3\n1,0,3,0\n3,0,0,2\n0,1,0,3\n4,0,0,1\n", SMALL "\n"},
        {"|  |  |  |  |\n|--|--|--|--|\n|1||3||\n|3|||2|\n||1||3|\n|4|||1|\n", SMALL "\n"},
        {",0,1,2,3\n0,1,0,3,0\n1,3,0,0,2\n2,0,1,0,3\n3,4,0,0,1\n", SMALL "\n"},
        {"[1,0,3,0],\n[3,0,0,2],\n[0,1,0,3],\n[4,0,0,1]\n", SMALL "\n"});
}

static void large_boards_show_their_alphabet(void **state) {
  (void)state;
  CHECK(NULL, {"0123456789abcde." BLANK_ROWS, "123456789ABCDEF." BLANK_ROWS "\n"},
        {"ABCP............" BLANK_ROWS, "123G............" BLANK_ROWS "\n"},
        {"A..............." BLANK_ROWS, "A..............." BLANK_ROWS "\n"},
        {"0G1............." BLANK_ROWS, "1:1: 0 could be a blank or a symbol*\n"},
        {"1H.............." BLANK_ROWS, "1:2: unexpected character 'H'*\n"},
        {"15..............\n" BLANK_LINES, "15.............." BLANK_ROWS "\n"},
        {"12..............\n" BLANK_LINES, "1:1: these lines could be sixteen 4x4 boards or*\n"},
        {".0.10.23........", "1:2: 0 could be a blank or a symbol*\n"});
  char *boards = transcribe_text(FOUR(FOUR(SMALL "\n")), (size_t)16 * 17, NULL, TRANSCRIBE_BOARDS);
  assert_string_equal(boards, FOUR(FOUR(SMALL "\n")));
  free(boards);
}

static void lists_and_markup_recover_from_damage(void **state) {
  (void)state;
  CHECK(NULL,
        {"{\"board\":\"" PUZZLE "\",\"puzzle\":\"" ZEROS "\",\"solutions\":[\"" GRID "\",\"" GRID
         "\"],\"pairs\":[[\"" GRID "\",\"" GRID "\"]]}",
         PUZZLE "\n"},
        {"{\"board\":null,\"verdict\":\"error\"}\n{\"id\":3}\n{\"board\":\"" PUZZLE "\"}",
         "1:10: expected a board\n2:1: this object holds no board\n" PUZZLE "\n"},
        {"{\"board\":\"" HEAD "\n{\"board\":\"" PUZZLE "\"}",
         "1:10: this string is not closed\n" PUZZLE "\n"},
        {"{\"board\":\"" PUZZLE "\",\"hints\":[\n{\"board\":\"" PUZZLE "\"}",
         "1:1: this list or object is not closed\n" PUZZLE "\n"},
        {"[\n{\"board\":\"" PUZZLE "\"\n{\"board\":\"" PUZZLE "\"}]", "3:1: damaged JSON: *\n"},
        {"[\"" PUZZLE "\",\n\"" PUZZLE "\",\n\"oops\",\n",
         PUZZLE "\n" PUZZLE "\n3:1: expected a board\n3:8: the input ends*\n"},
        {"{\"easy\":\"" PUZZLE "\",\"hard\":\"" ZEROS "\",\"id\":\"1234123412341234\"}",
         PUZZLE "\n" PUZZLE "\n"},
        {"[\"" SMALL "\",\"" SMALL "\"]", SMALL "\n" SMALL "\n"},
        {"int b[4][4] = {{1,0,3,0}, // top\n{3,0,0,2},{0,1,0,3},{4,0,0,1}};", SMALL "\n"},
        {"g = np.array([(1,None,3,0),(3,0,0,2),(0,1,0,3),(4,0,0,1)], dtype=int)", SMALL "\n"},
        {"[[1,0,3,0],[3,0,0,2],[0,1,0,3]]", "1:1: grid has 3 rows of 4 cells\n"},
        {FOUR("[[[[") "[1]", "! nesting is over the limit of 16\n"},
        {"<a>\n<!-- <game data='" ZEROS "'/> -->\n<game\n data=\"" ZEROS
         "\"></game>\n<game data='12",
         PUZZLE "\n5:*\n"},
        {"<a>\n<puzzle>" PUZZLE "</puzzle>\n",
         PUZZLE "\n3:1: damaged XML: the input ends inside an element\n"});
}

static void solo_ids_keep_their_rules(void **state) {
  (void)state;
  CHECK(NULL, {"2x2:1a3a3b2a1a3_4b1", SMALL "\n"}, {"2x2x:1a3a3b2a1a3_4b1", SMALL " x\n"},
        {"3x2:z1i", "..........................1......... 3x2\n"},
        {"3x3:zzzc\n3x3:zzzb", EMPTY "\n2:1: Solo ID has 80 cells, expected 81\n"},
        {"9j:zzzc,abc", "1:1: this Solo ID's regions are missing*\n"},
        {"3x3k:zzzc,a", "1:1: this Solo ID's cages are missing*\n"},
        {"3x3#12345", "1:1: this is a Solo random seed*\n"},
        {"6x6:a1_2", "1:1: boxes of 6x6 are past*\n"});
}

static void flags_settle_what_the_input_leaves_open(void **state) {
  (void)state;
  minclue_options options = *options_or_defaults(NULL);
  options.box_rows = options.box_columns = 4;
  CHECK(&options, {"12..............\n" BLANK_LINES, "12.............." BLANK_ROWS "\n"},
        {PUZZLE, "1:1: line has 81 cells, expected 256\n"});
  options.box_rows = 1;
  options.box_columns = 5;
  options.diagonals = true;
  CHECK(&options, {"12345" BLANKS "...5", "12345" BLANKS "...5 1x5 x\n"},
        {"1....\n.....\n.....\n.....\n....5", "1......." BLANKS "5 1x5 x\n"});
  options = *options_or_defaults(NULL);
  options.alphabet = "w*0\xE2\x99\xA5";
  CHECK(&options, {"W*0\xE2\x99\xA5............", "1234............\n"},
        {"w.|*.\n..|..\n..|..\n..|.1", "4:5: unexpected character '1'*\n"});
  options.alphabet = "0123";
  CHECK(&options, {"12..3...........", "23..4...........\n"},
        {"{\"source\":\"-\",\"line\":1,\"board\":\"12..3...........\"}", "12..3...........\n"},
        {"{\"board\":\"12..3...........\"}", "23..4...........\n"},
        {"1234341221434321", "1234341221434321\n"}, {"0123230110323210", "1234341221434321\n"},
        {"1234............", "1:4: unexpected character '4'*\n"});
  options.alphabet = "abca";
  CHECK(&options, {SMALL, "! the alphabet has character 'a' twice\n"});
  options.alphabet = NULL;
  options.format = "grid";
  CHECK(&options, {"12..............\n" BLANK_LINES, "12.............." BLANK_ROWS "\n"},
        {PUZZLE, "1:1: this line is not in the format*\n"});
  options.format = "line";
  CHECK(&options, {"1000\n" BLANKS, BLANKS "\n"}, {"516827943", "1:1: line has 9 cells*\n"});
  options.format = "yaml";
  CHECK(&options, {SMALL, "! unknown format 'yaml'*\n"});
}

static void one_board_is_parsed_with_its_symbols(void **state) {
  (void)state;
  minclue_board *board;
  minclue_error error;
  assert_int_equal(minclue_board_parse("0f.............." BLANK_ROWS, NULL, &board, NULL),
                   MINCLUE_OK);
  assert_string_equal(minclue_board_symbol(board, 1), "0");
  assert_string_equal(minclue_board_symbol(board, 16), "f");
  minclue_board_free(board);
  assert_int_equal(minclue_board_parse("3x4:12zzzzzm", NULL, &board, NULL), MINCLUE_OK);
  assert_string_equal(minclue_board_symbol(board, 11), "11");
  minclue_board_free(board);
  assert_int_equal(minclue_board_parse(PUZZLE "\n" PUZZLE, NULL, &board, &error),
                   MINCLUE_BAD_INPUT);
  assert_null(board);
  assert_int_equal(error.line, 2);
  assert_int_equal(minclue_board_parse(SHORT, NULL, &board, NULL), MINCLUE_BAD_INPUT);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_puzzle_is_found_among_other_fields),
      cmocka_unit_test(stated_solutions_never_vanish),
      cmocka_unit_test(damaged_lines_are_records),
      cmocka_unit_test(damaged_grids_name_place_and_cause),
      cmocka_unit_test(no_board_is_passed_over),
      cmocka_unit_test(statistics_tools_write_grids),
      cmocka_unit_test(sheets_tell_padding_from_blanks),
      cmocka_unit_test(large_boards_show_their_alphabet),
      cmocka_unit_test(lists_and_markup_recover_from_damage),
      cmocka_unit_test(solo_ids_keep_their_rules),
      cmocka_unit_test(flags_settle_what_the_input_leaves_open),
      cmocka_unit_test(one_board_is_parsed_with_its_symbols),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
