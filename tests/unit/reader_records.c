/* Records with fields, in CSV, JSON, lists and XML: the one rule, and what must not be passed over.
 */
#include <stdlib.h>
#include <string.h>

#include "support/options.h"
#include "tests/support/readings.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"
#include "tests/support/transcript.h"

#define A "72.594...59431.726.1.7.65.....14...7..7.65143143..7.6..5183.6.9679451..2.3.6..451"
#define B ".8.72.4.....4....63...6.7925.2....7...3.97..5..6254.1..6...2...13.8.6.24.2....8.."
#define C "5.8.1.76..7..8.93.391.2..5........95..6.....3...7.2.4...71.5...23..76514.5.29.687"
#define A_FULL "726594318594318726318726594965143287287965143143287965451832679679451832832679451"
#define B_FULL "681729453297435186354168792542381679813697245976254318768942531135876924429513867"
#define C_FULL "548319762672584931391627458723468195486951273915732846867145329239876514154293687"
#define MAP "111222333111222333111422333444525666444555666445555666777888999777888999777888999"
#define MASK "110111000111110111010101100000110001001011111111001010011110101111111001010100111"
#define A_ROWS                                                                                     \
  "72.594...\n59431.726\n.1.7.65..\n...14...7\n..7.65143\n143..7.6.\n.5183.6.9\n679451..2\n.3.6.." \
  "451\n"

static void one_rule_finds_the_puzzle_in_every_format(void **state) {
  (void)state;
  CHECK(
      NULL,
      {"{\"out\":\"" A_FULL "\",\"in\":\"" A "\"}\n{\"in\":\"" B "\",\"out\":\"" B_FULL "\"}",
       A "," A_FULL "\n" B "," B_FULL "\n"},
      {"out,in\n" A_FULL "," A "\n" B_FULL "," B, A "," A_FULL "\n" B "," B_FULL "\n"},
      {"<s><r><out>" A_FULL "</out><in>" A "</in></r><r in=\"" B "\" out=\"" B_FULL "\"/></s>",
       A "," A_FULL "\n" B "," B_FULL "\n"},
      {"[7,\"" A_FULL "\",\"" A "\"]\n[8,\"" B "\",\"" B_FULL "\"]",
       A "," A_FULL "\n" B "," B_FULL "\n"},
      {"[{'out': '" A_FULL "', 'in': '" A "', 'ok': True}, {'in': '" B "', 'out': '" B_FULL "'},]",
       A "," A_FULL "\n" B "," B_FULL "\n"},
      {"{\"grid\":\"" A_FULL "\",\"start\":\"" A "\"}", A "," A_FULL "\n"},
      {"{\"puzzle\":\"" A "\",\"label\":\"" B_FULL "\",\"note\":\"was " C "\",\"state\":\"" B "\"}",
       A "," B_FULL "\n"},
      {"{\"puzzle\":{\"cells\":\"" A "\"},\"solution\":{\"cells\":\"" A_FULL "\"}}",
       A "," A_FULL "\n"},
      {"{\"x\":\"1.3.3..2.1.34..1\",\"y\":[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]}",
       "1.3.3..2.1.34..1,1234341221434321\n"},
      {"[\"" A "\",\"" A_FULL "\"]", A "\n" A_FULL "\n"},
      {"{\"puzzle\":\"" A "\",\"mask\":\"" MASK "\"}", A "\n"},
      {"{\"p1\":\"" A "\",\"p2\":\"" B "\"}", A "\n" B "\n"});
}

static void doubt_is_refused_and_the_flags_settle_it(void **state) {
  (void)state;
  CHECK(
      NULL,
      {"{\"left\":\"" A "\",\"right\":\"" B "\"}",
       "1:1: 'right' could be the puzzle as well as another field; --puzzle-field settles it\n"},
      {"left,right\n" A "," B, "2:1: 'right' could be the puzzle*\n"},
      {"<r left=\"" A "\" right=\"" B "\"/>", "1:1: 'right' could be the puzzle*\n"},
      {"{\"p\":\"" A "\",\"left\":\"" A_FULL "\",\"right\":\"" B_FULL "\"}",
       "1:1: 'right' could be the solution*\n"},
      {"{\"text\":\"Please solve " A " now\",\"reply\":\"" A_FULL "\"}",
       "1:1: 'text' could be the puzzle*\n"},
      {"{\"grid\":\"" A_FULL "\",\"shown\":\"" MASK "\"}", "1:1: 'shown' could be the puzzle*\n"});
  minclue_options options = *options_or_defaults(NULL);
  options.puzzle_field = "right";
  CHECK(&options,
        {"{\"puzzle\":\"" A "\",\"Right\":\"" B "\"}\n{\"left\":\"" A "\"}",
         B "\n2:1: no field is named 'right', as --puzzle-field asks\n"},
        {"left,right\n" A "," B "\n" A "," C, B "\n" C "\n"},
        {"{\"right\":\"Please solve " A " now\",\"reply\":\"" A_FULL "\"}", A "," A_FULL "\n"});
  options.puzzle_field = NULL;
  options.solution_field = "right";
  CHECK(&options, {"{\"p\":\"" A "\",\"solution\":\"" A_FULL "\",\"right\":\"" B_FULL
                   "\"}\n{\"p\":\"" A "\"}",
                   A "," B_FULL "\n2:1: no field is named 'right'*\n"});
}

static void columns_are_paired_up(void **state) {
  (void)state;
  CHECK(NULL,
        {"{\"n\":{\"0\":5,\"1\":6},\"q\":{\"0\":\"" A "\",\"1\":\"" B "\"},\"s\":{\"1\":\"" B_FULL
         "\",\"0\":\"" A_FULL "\"}}",
         A "," A_FULL "\n" B "," B_FULL "\n"},
        {"{\"solutions\":[\"" A_FULL "\",null,\"" A_FULL "\"],\"puzzles\":[\"" A "\",\"" B "\",\"" C
         "\"]}",
         A "," A_FULL "\n" B "\n" C "," A_FULL "\n"},
        {"[[\"" A "\",\"" B "\"],[\"" A_FULL "\",\"" B_FULL "\"]]",
         A "," A_FULL "\n" B "," B_FULL "\n"},
        {"<s><puzzles><p>" A "</p><p>" B "</p></puzzles><solutions><p>" A_FULL "</p><p>" B_FULL
         "</p></solutions></s>",
         A "," A_FULL "\n" B "," B_FULL "\n"},
        {"<s><puzzle>" A "</puzzle><puzzle>" B "</puzzle><n>1</n><solution>" B_FULL
         "</solution></s>",
         A "\n" B "," B_FULL "\n"},
        {"{\"columns\":[\"answer\",\"quiz\"],\"index\":[0,1],\"data\":[[\"" A_FULL "\",\"" A
         "\"],[\"" B "\",\"" C "\"]]}",
         A "," A_FULL "\n" C "," B "\n"},
        {"{\"puzzles\":[\"" A "\",\"" B "\",\"" C "\"],\"solutions\":[\"" A_FULL "\",\"" B_FULL
         "\"]}",
         "1:1: 'solutions' has solutions that cannot be paired*\n"},
        {"{\"easy\":[\"" A "\"],\"hard\":[\"" B "\",\"" C "\"]}", A "\n" B "\n" C "\n"});
}

static void csv_follows_its_standard(void **state) {
  (void)state;
  CHECK(NULL,
        {"name,puzzle\n\"#1 of 3\"," A "\n#two," B "\n# a remark\n%c," C, A "\n" B "\n" C "\n"},
        {"\"#first\"," A "\n#" B ",gone", A "\n"},
        {"puzzle,note\n" A ",\"not \"\"this\"\":\n" B "\n\",\n" C ",5\" wide", A "\n" C "\n"},
        {"\"one\n" B "\"," A "\ntwo," C, A "\n" C "\n"},
        {"id;puzzle\n1;\"" A_ROWS "\"\n2;=\"" B "\"", A "\n" B "\n"},
        {"id,puzzle,note\n1,," B "\n2," A ",\"a \"b\"\n3," B ",\"open\n4," C ",",
         "2:1: the puzzle beside*\n3:85: damaged CSV: *\n4:85: damaged CSV: this quote is never "
         "closed\n" C "\n"},
        {"id,puzzle\nlost\n2," A, "2:1: expected a board\n" A "\n"},
        {",0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,"
         "32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,"
         "61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79,80\n0,7,2,0,5,9,4,0,0,0,5,9,4,3,"
         "1,0,7,2,6,0,1,0,7,0,6,5,0,0,0,0,0,1,4,0,0,0,7,0,0,7,0,6,5,1,4,3,1,4,3,0,0,7,0,6,0,0,5,1,"
         "8,3,0,6,0,9,6,7,9,4,5,1,0,0,2,0,3,0,6,0,0,4,5,1",
         A "\n"},
        {"| No. | Grid |\n|---|---|\n| 1 | `" A "` |", A "\n"});
}

static void json_and_xml_follow_theirs(void **state) {
  (void)state;
  CHECK(NULL,
        {"{\n\"\\u0070uzzle\"\n:\n\"\\u00372.594...59431.726.1.7.65.....14...7..7.65143143..7.6.."
         "5183.6.9679451..2.3.6..451\"}",
         A "\n"},
        {"{\"puzzle\":\"" A "\",\"r\":NaN}\n{\"puzzle\":\"" B
         "\",\"r\":tru}\noops\n{\"puzzle\":\"" C "\"}",
         A "\n2:99: damaged JSON: *\n3:1: expected a record*\n" C "\n"},
        {"[{\"puzzle\":\"" A "\"},{\"id\":2},{\"puzzle\":\"" B "\"} {\"puzzle\":\"" C "\"}]",
         A "\n1:97: this object holds no board\n" B "\n1:201: damaged JSON: *\n"},
        {"{\n\"puzzle\": \"" A "\",,\n\"solution\":\n\"" A_FULL "\"\n}", "2:95: damaged JSON: *\n"},
        {"{\"p\":\"" A "\",\"s\":\"" A_FULL "\"}\n{\"p\":\"\",\"s\":\"" B_FULL "\"}",
         A "," A_FULL "\n2:1: the puzzle beside*\n"},
        {"{\"puzzle\":\"" A "\"} " B, A "\n1:96: unexpected text after the list or object\n"},
        {"{\"puzzle\":\"" A "\"}\nAnother\n" A_ROWS B, A "\n" A "\n" B "\n"},
        {"<s><p><![CDATA[" A "]]></"
         "p><p>&#46;8.72.4.....4....63...6.7925.2....7...3.97..5..6254.1..6..."
         "2...13.8.6.24.2....8..</p><p>lost</p></s>",
         A "\n" B "\n1:196: expected a board\n"},
        {"<!DOCTYPE s [<!ENTITY e \"" A "\">]><s><game data=\"&e;\"/></s>", A "\n"},
        {"<!DOCTYPE s [<!ENTITY e SYSTEM \"/etc/hostname\">]><s>&e;</s>",
         "1:47: the entity 'e' names a file*\n"},
        {"<!DOCTYPE s [<!ENTITY a \"1\"><!ENTITY b \"&a;&a;\">]><s>&b;</s>",
         "1:40: the entity 'b' holds markup or other entities*\n"},
        {"<s>\n<game data=\"" A "\"/>\n</t>\n" B, A "\n3:3: damaged XML: mismatched tag\n"},
        {"<opensudoku><game data=\"version: "
         "1&#10;7|-|0|2|-|0|0|-|1|5|-|0|9|-|0|4|-|0|0|-|1|1|-|1|0|-|1|5|-|0|9|-|0|4|-|0|3|-|0|1|-|"
         "0|0|-|1|7|-|0|2|-|0|6|-|0|0|-|1|1|-|0|0|-|1|7|-|0|0|-|1|6|-|0|5|-|0|9|-|1|0|-|1|9|-|1|0|-"
         "|1|5|-|1|1|-|0|4|-|0|0|-|1|2|-|1|0|-|1|7|-|0|0|-|1|8|-|1|7|-|0|9|-|1|6|-|0|5|-|0|1|-|0|4|"
         "-|0|3|-|0|1|-|0|4|-|0|3|-|0|0|-|1|8|-|1|7|-|0|9|-|1|6|-|0|5|-|1|0|-|1|5|-|0|1|-|0|8|-|0|"
         "3|-|0|2|-|1|6|-|0|7|-|1|9|-|0|6|-|0|7|-|0|9|-|0|4|-|0|5|-|0|1|-|0|8|-|1|0|-|1|2|-|0|0|-|"
         "1|3|-|0|0|-|1|6|-|0|0|-|1|9|-|1|4|-|0|5|-|0|1|-|0|\"/></opensudoku>",
         A "\n"},
        {"<s><p>" A "</p></s>\nmore", A "\n2:1: expected a record*\n"},
        {"<html><pre>\n" A_ROWS "</pre><br>\n<p>" B "</p>", A "\n" B "\n"});
}

static void rules_are_never_passed_over(void **state) {
  (void)state;
  CHECK(
      NULL,
      {"{\"thermometers\":[[0,1]],\"board\":\"" A "\"}", "1:1: 'thermometers' states rules*\n"},
      {"{\"board\":\"" A "\",\"meta\":{\"Anti-Knight\":true}}",
       "1:1: 'Anti-Knight' states rules*\n"},
      {"{\"board\":\"" A "\",\"type\":\"Killer Sudoku\"}", "1:1: 'type' states rules*\n"},
      {"{\"board\":\"" A "\",\"box_width\":9}", "1:1: 'box_width' states rules*\n"},
      {"{\"board\":\"" A "\",\"removed_candidates\":[111]}",
       "1:1: 'removed_candidates' states rules*\n"},
      {"{\"board\":\"" A
       "\",\"cages\":[],\"variant\":\"Classic 9x9\",\"region\":\"EU\",\"type\":\"test\"}",
       A "\n"},
      {"{\"set\":[{\"p\":\"" A "\"},{\"p\":\"" B "\"}],\"variant\":\"x\"}",
       "1:9: 'variant' states*\n1:99: 'variant' states*\n"},
      {"{\"puzzles\":[\"" A "\",\"" B "\"],\"variant\":[\"x\",\"classic\"]}",
       "1:13: 'variant' states*\n" B "\n"},
      {"puzzle,variant\n" A ",\n" B ",x\n" C ",classic", A "\n3:1: 'variant' states*\n" C "\n"},
      {"<puzzle diagonal=\"yes\">" A "</puzzle>", "1:1: 'diagonal' states*\n"},
      {MAP " " A "\n" A "," MAP "\n{\"a\":\"" A "\",\"b\":\"" MAP "\"}",
       "1:1: a map of irregular*\n2:1: a map of irregular*\n3:1: a map of irregular*\n"},
      {"1.3.\n3..2\n.1.3\n4..1\n\nAAAB\nCABB\nCCDB\nCDDD\n\n" A,
       "1:1: a map of irregular*\n" A "\n"},
      {":0100:5:" A ":517 527::\n:0100:5:" B ":::517:", "1:1: this record of HoDoKu's*\n" B "\n"});
  minclue_options options = *options_or_defaults(NULL);
  options.diagonals = true;
  CHECK(&options, {"{\"board\":\"" A "\",\"variant\":\"Sudoku X\"}", A " x\n"});
}

static void other_formats_are_named_once(void **state) {
  (void)state;
  CHECK(NULL, {"c from " A "\np cnf 4 2\n1 -2 3 0\n\n-3 4 0", "1:1: this is DIMACS*\n"},
        {"125 0\n139 0\n214 0\n227 0", "1:1: this is DIMACS*\n"},
        {"1 2 3 4 5 6 7 8 9\n46 57 4678 19 u2 139 3 12 5\n4 5 6 7 8 9 1 2 3\n\n" A,
         "1:1: these are pencil marks, as in SudoCue's*\n" A "\n"},
        {"<?xml version=\"1.0\"?>\n<ksudoku><values>" A "</values></ksudoku>",
         "! this is a game of KSudoku*\n"},
        {". 2 3 . 5 6 . 8 9 . 11 12 . 14 15 . 17 18 . 20 21 . 23 24 . 26 27 . 29 30\n. 3 4 . 6 7 . "
         "9 10 . 12 13 . 15 16 . 18 19 . 21 22 . 24 25 . 27 28 . 30 1\n. . . . . . . . . . . . . . "
         ". . . . . . . . . . . . . . . .\n. 5 6 . 8 9 . 11 12 . 14 15 . 17 18 . 20 21 . 23 24 . "
         "26 27 . 29 30 . 2 3\n. 6 7 . 9 10 . 12 13 . 15 16 . 18 19 . 21 22 . 24 25 . 27 28 . 30 1 "
         ". 3 4\n. . . . . . . . . . . . . . . . . . . . . . . . . . . . . .\n. 8 9 . 11 12 . 14 "
         "15 . 17 18 . 20 21 . 23 24 . 26 27 . 29 30 . 2 3 . 5 6\n. 9 10 . 12 13 . 15 16 . 18 19 . "
         "21 22 . 24 25 . 27 28 . 30 1 . 3 4 . 6 7\n. . . . . . . . . . . . . . . . . . . . . . . "
         ". . . . . . .\n. 11 12 . 14 15 . 17 18 . 20 21 . 23 24 . 26 27 . 29 30 . 2 3 . 5 6 . 8 "
         "9\n. 12 13 . 15 16 . 18 19 . 21 22 . 24 25 . 27 28 . 30 1 . 3 4 . 6 7 . 9 10\n. . . . . "
         ". . . . . . . . . . . . . . . . . . . . . . . . .\n. 14 15 . 17 18 . 20 21 . 23 24 . 26 "
         "27 . 29 30 . 2 3 . 5 6 . 8 9 . 11 12\n. 15 16 . 18 19 . 21 22 . 24 25 . 27 28 . 30 1 . 3 "
         "4 . 6 7 . 9 10 . 12 13\n. . . . . . . . . . . . . . . . . . . . . . . . . . . . . .\n. "
         "17 18 . 20 21 . 23 24 . 26 27 . 29 30 . 2 3 . 5 6 . 8 9 . 11 12 . 14 15\n. 18 19 . 21 22 "
         ". 24 25 . 27 28 . 30 1 . 3 4 . 6 7 . 9 10 . 12 13 . 15 16\n. . . . . . . . . . . . . . . "
         ". . . . . . . . . . . . . . .\n. 20 21 . 23 24 . 26 27 . 29 30 . 2 3 . 5 6 . 8 9 . 11 12 "
         ". 14 15 . 17 18\n. 21 22 . 24 25 . 27 28 . 30 1 . 3 4 . 6 7 . 9 10 . 12 13 . 15 16 . 18 "
         "19\n. . . . . . . . . . . . . . . . . . . . . . . . . . . . . .\n. 23 24 . 26 27 . 29 30 "
         ". 2 3 . 5 6 . 8 9 . 11 12 . 14 15 . 17 18 . 20 21\n. 24 25 . 27 28 . 30 1 . 3 4 . 6 7 . "
         "9 10 . 12 13 . 15 16 . 18 19 . 21 22\n. . . . . . . . . . . . . . . . . . . . . . . . . "
         ". . . . .\n. 26 27 . 29 30 . 2 3 . 5 6 . 8 9 . 11 12 . 14 15 . 17 18 . 20 21 . 23 24\n. "
         "27 28 . 30 1 . 3 4 . 6 7 . 9 10 . 12 13 . 15 16 . 18 19 . 21 22 . 24 25\n. . . . . . . . "
         ". . . . . . . . . . . . . . . . . . . . . .\n. 29 30 . 2 3 . 5 6 . 8 9 . 11 12 . 14 15 . "
         "17 18 . 20 21 . 23 24 . 26 27\n. 30 1 . 3 4 . 6 7 . 9 10 . 12 13 . 15 16 . 18 19 . 21 22 "
         ". 24 25 . 27 28\n. . . . . . . . . . . . . . . . . . . . . . . . . . . . . .",
         "1:1: this grid is past the limit: boards go up to 25x25\n"});
}

static void free_text_hides_no_row(void **state) {
  (void)state;
  CHECK(NULL, {"l,,3,\n3,,,2\n,1,,3\n4,,,1\n,,,", "1:1: unexpected character 'l'\n"},
        {"#1,,3,\n3,,,2\n,1,,3\n4,,,1\n,,,", "1:1: unexpected character '#'\n"},
        {",,,\n1,,3,\n3,,,2\n,1,,3\nfour,,,1", "5:1: unexpected character 'f'\n"},
        {"no. 4321432143214321\n" A_ROWS, A "\n"}, {"1x3X3?\?2x1x34xx1", "1.3.3..2.1.34..1\n"},
        {"x;x;3;x\n3;x;x;2\nx;1;x;3\n4;x;x;1", "..3.3..2.1.34..1\n"},
        {"https://example.org/?a=1&p=" A "&level=2", A "\n"});
}

static void a_record_is_held_to_the_layout_of_the_last(void **state) {
  (void)state;
  CHECK(NULL,
        {"p,s\n" A "," A_FULL "\n" B "," B "\n," C_FULL,
         A "," A_FULL "\n" B "," B "\n4:1: the puzzle beside*\n"},
        {"input,output\n" A "," A, A "," A "\n"},
        {"[[1,\"" A "\",\"" A_FULL "\"],[2,\"" B "\",\"" B "\"],[3,\"?\",\"" C_FULL "\"]]",
         A "," A_FULL "\n" B "," B "\n1:346: the puzzle beside*\n"},
        {"{\"puzzle\":\"" A "\",\"solution\":\"" A_FULL "\"}\n{\"solution\":\"" B_FULL "\"}",
         A "," A_FULL "\n2:1: the puzzle beside*\n"},
        {"{\"a\":{\"input\":\"" A "\"},\"b\":{\"input\":\"?\"},\"c\":{\"question\":\"why\"}}",
         A "\n1:113: expected a board\n"},
        {"<s>\n<game data=\"" A "\"/>\n<game data=\"12\"/>\n</s>", A "\n3:13: expected a board\n"},
        {"{\"puzzle\":{\"a\":\"" A "\",\"b\":\"" B "\"},\"solution\":{\"a\":\"" A
         "\",\"b\":\"" B_FULL "\"}}",
         A "," A "\n" B "," B_FULL "\n"},
        {"{\"puzzles\":[\"" A "\",\"" B "\"],\"solutions\":[\"" A_FULL "\",\"" B_FULL
         "\"],\"more\":[\"" B "\",\"" C "\"],\"more_solutions\":[\"" A_FULL "\",\"" A_FULL "\"]}",
         A "," A_FULL "\n" B "," B_FULL "\n" B "," A_FULL "\n" C "," A_FULL "\n"},
        {"<t><row><field name=\"answer\">" B "</field><field name=\"quiz\">" A "</field></row></t>",
         A "," B "\n"},
        {"puzzle\n" A "\n\"\"\n#N/A\n" B,
         A "\n3:1: expected a board\n4:1: expected a board\n" B "\n"});
}

static void free_text_is_not_taken_for_more(void **state) {
  (void)state;
  CHECK(NULL, {A ",Times\n" B ",\"\n" C ",\"\n" A ",Sun", A "\n" B "\n" C "\n" A "\n"},
        {A " # so, \"hard\n" B " # indeed\"", A "\n" B "\n"},
        {"<hard>\n" A "\n<someone@example.org>\n" B, A "\n" B "\n"},
        {"id,puzzle\n1," A "\n\nSudoku, hard\n" B, A "\n" B "\n"},
        {"[\"" A "\"]\n\nNext\n[\"" B "\"]", A "\n" B "\n"},
        {"<s><folder name=\"none\"/><folder><game data=\"" A "\"/></folder></s>", A "\n"},
        {"{'puzzle': '1 _ 3 _\\n3 _ _ 2\\n---\\n_ 1 _ 3\\n4 _ _ 1'}", "1.3.3..2.1.34..1\n"});
}

static void a_36x36_is_named_once_in_every_layout(void **state) {
  (void)state;
  static const char *const LAYOUTS[][4] = {
      {"", " ", "\n", "\n"}, {"", ",", "\n", "\n"}, {"[[", ",", "],[", "]]"}, {"[", ",", ",", "]"}};
  for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++) {
    Capture capture;
    fputs(LAYOUTS[i][0], capture_begin(&capture));
    for (int cell = 0; cell < 36 * 36; cell++)
      fprintf(capture.stream, "%d%s", cell > 36 && cell % 5 ? 0 : (cell / 36 * 7 + cell) % 36 + 1,
              LAYOUTS[i][cell + 1 == 36 * 36 ? 3
                         : cell % 36 == 35   ? 2
                                             : 1]);
    char *text = capture_end(&capture);
    char *boards = transcribe_text(text, capture.length, NULL, TRANSCRIBE_BOARDS);
    assert_non_null(strstr(boards, "25x25"));
    assert_int_equal(strcspn(boards, "\n") + 1, strlen(boards));
    free(boards);
    free(text);
  }
}

static void x_is_a_symbol_where_the_letters_reach_it(void **state) {
  (void)state;
  char line[MINCLUE_MAX_CELLS + 1] = "";
  memset(line, '.', MINCLUE_MAX_CELLS);
  line[0] = 'B';
  line[1] = 'X';
  for (int digit = 0; digit < 2; digit++) {
    minclue_board *board;
    line[2] = digit ? '7' : 'C';
    assert_int_equal(minclue_board_parse(line, NULL, &board, NULL), MINCLUE_OK);
    assert_int_equal(minclue_board_cells(board)[1], digit ? 0 : 24);
    minclue_board_free(board);
  }
}

/* Writes the input back, with `board` in the place of each record's own. */
static char *replace_boards(const char *input, const char *board) {
  minclue_reader *reader;
  const minclue_record *record;
  Capture capture;
  FILE *stream = capture_begin(&capture);
  assert_int_equal(minclue_reader_from_text(input, strlen(input), NULL, &reader, NULL), MINCLUE_OK);
  for (bool first = true; !minclue_reader_next(reader, &record, NULL); first = false) {
    const size_t end = record->board_text.start + record->board_text.length;
    assert_true(record->solution_text.length - 81 <= 2);
    fprintf(stream, "%s%.*s%s%.*s", first ? minclue_reader_header(reader) : "",
            (int)record->board_text.start, record->text, board, (int)(record->text_length - end),
            record->text + end);
  }
  fputs(minclue_reader_footer(reader), stream);
  minclue_reader_free(reader);
  return capture_end(&capture);
}

static void a_record_is_written_back_with_one_field_changed(void **state) {
  (void)state;
  static const char *const CASES[][3] = {
      {"né,s,puzzle\n\"é,\n\"," A_FULL ",\"" A "\"\n", C,
       "né,s,puzzle\n\"é,\n\"," A_FULL "," C "\n"},
      {"é " A " " A_FULL " # 3\n", C, "é " C " " A_FULL " # 3\n"},
      {"[{\"é\": 1, \"p\": \"" A "\", \"s\": \"" A_FULL "\"}, {\"p\":\"" B "\",\"s\":\"" B_FULL
       "\"}]",
       "0", "{\"é\": 1, \"p\": 0, \"s\": \"" A_FULL "\"}\n{\"p\":0,\"s\":\"" B_FULL "\"}\n"},
      {"{\"id\": [7, 8], \"p\": [\"" A "\", \"" B "\"], \"s\": [\"" A_FULL "\", \"" B_FULL "\"]}",
       "0",
       "{\"id\": 7,\"p\": 0,\"s\": \"" A_FULL "\"}\n{\"id\": 8,\"p\": 0,\"s\": \"" B_FULL "\"}\n"},
      {"<s><g a='\"' data=\"" A "\" solution=\"" A_FULL "\"/><g><p> " B " </p><s>" B_FULL
       "</s></g></s>",
       "0",
       "<s><g a='\"' data=\"0\" solution=\"" A_FULL "\"/>\n<g><p> 0 </p><s>" B_FULL
       "</s></g>\n</s>\n"}};
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    char *written = replace_boards(CASES[i][0], CASES[i][1]);
    assert_string_equal(written, CASES[i][2]);
    free(written);
  }
}

/* Past 1 MiB records leave before their document ends, so a late field must say what it missed. */
static void long_documents_keep_their_meaning(void **state) {
  (void)state;
  enum { COUNT = 20000 };
  static const char *const CASES[][4] = {
      {"{\"set\":[", "{\"p\":\"" A "\"},", "{\"p\":\"" A "\"}],\"n\":1}", A "\n"},
      {"{\"set\":[", "{\"p\":\"" A "\"},", "{\"p\":\"" A "\"}],\"variant\":\"killer\"}",
       "'variant' states rules that are not read, and the boards before"},
      {"{\"set\":[", "{\"p\":\"" A "\"},", "{\"p\":\"" A "\"}],\"solutions\":[\"" A_FULL "\"]}",
       "cannot be paired"},
      {"{\"set\":[", "\"" A "\",", "\"" A "\"],\"solutions\":[\"" A_FULL "\",\"" A_FULL "\"]}",
       "cannot be paired"},
      {"[", "\"" A "\",", "\"" A "\",None]", "expected a board"},
      {"<s>", "<puzzle>" A "</puzzle><solution>" A_FULL "</solution>", "<puzzle>" B "</puzzle></s>",
       A "," A_FULL "\n" B "\n"}};
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    Capture capture;
    fputs(CASES[i][0], capture_begin(&capture));
    for (int row = 0; row < COUNT; row++)
      fputs(CASES[i][1], capture.stream);
    fputs(CASES[i][2], capture.stream);
    char *text = capture_end(&capture);
    char *boards = transcribe_text(text, capture.length, NULL, TRANSCRIBE_BOARDS);
    const size_t length = strlen(boards), stride = strcspn(boards, "\n") + 1;
    const char *end = boards + (length > 400 ? length - 400 : 0);
    if (!strstr(end, CASES[i][3]))
      fail_msg("%s gave\n%s", CASES[i][2], end);
    if (strchr(CASES[i][3], '\n'))
      assert_int_equal(length, COUNT * stride + sizeof A);
    free(boards);
    free(text);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(one_rule_finds_the_puzzle_in_every_format),
      cmocka_unit_test(doubt_is_refused_and_the_flags_settle_it),
      cmocka_unit_test(columns_are_paired_up),
      cmocka_unit_test(csv_follows_its_standard),
      cmocka_unit_test(json_and_xml_follow_theirs),
      cmocka_unit_test(rules_are_never_passed_over),
      cmocka_unit_test(other_formats_are_named_once),
      cmocka_unit_test(free_text_hides_no_row),
      cmocka_unit_test(a_record_is_held_to_the_layout_of_the_last),
      cmocka_unit_test(free_text_is_not_taken_for_more),
      cmocka_unit_test(a_36x36_is_named_once_in_every_layout),
      cmocka_unit_test(x_is_a_symbol_where_the_letters_reach_it),
      cmocka_unit_test(a_record_is_written_back_with_one_field_changed),
      cmocka_unit_test(long_documents_keep_their_meaning),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
