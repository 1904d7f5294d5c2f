/* The exact bytes that the writer gives. That any input reads back once it is rewritten is checked
 * with the reader's own cases and layouts: see tests/support/rewriting.h. */
#include <stdlib.h>
#include <string.h>

#include "support/options.h"
#include "tests/support/cases.h"
#include "tests/support/rewriting.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"
#include "tests/support/transcript.h"

/* NEW has lost OLD's first given, and gained one in the next cell and one in the last. */
#define OLD "1.3.3..2.1.34..."
#define NEW ".23.3..2.1.34..1"
#define FULL "1234341221434321"
#define OLD_ZEROS "1030300201034000"
#define NEW_ZEROS "0230300201034001"
#define A "72.594...59431.726.1.7.65.....14...7..7.65143143..7.6..5183.6.9679451..2.3.6..451"
#define A_MORE "726594...59431.726.1.7.65.....14...7..7.65143143..7.6..5183.6.9679451..2.3.6..451"
#define A_FULL "726594318594318726318726594965143287287965143143287965451832679679451832832679451"
#define A_FORM "12.345...34567.128.7.1.83.....75...1..1.83756756..1.8..3796.8.4814537..2.6.8..537"
#define BOM "\xEF\xBB\xBF"

typedef struct {
  const char *puzzle, *field, *value; /* for every board; each may be NULL */
  bool some;                          /* the reader does not keep all */
  const minclue_options *options;
  int refusals;
  unsigned dropped; /* a bit for each record of an input */
} Job;

typedef struct {
  const char *input, *expected; /* a form feed parts two inputs */
} Example;

static void write_input(Job *job, minclue_writer *writer, const char *text, size_t length) {
  minclue_reader *reader;
  const minclue_record *record;
  uint8_t puzzle[MINCLUE_MAX_CELLS];
  for (size_t cell = 0; job->puzzle && job->puzzle[cell]; cell++) {
    const char symbol = job->puzzle[cell];
    puzzle[cell] = (uint8_t)(symbol == '.' ? 0 : symbol <= '9' ? symbol - '0' : symbol - 'A' + 10);
  }
  assert_int_equal(minclue_reader_from_text(text, length, job->options, &reader, NULL), MINCLUE_OK);
  if (!job->some)
    (job->dropped ? minclue_reader_keep_separable : minclue_reader_keep_all)(reader);
  for (unsigned index = 0; !minclue_reader_next(reader, &record, NULL); index++) {
    minclue_error error;
    if (!index)
      assert_int_equal(minclue_writer_begin(writer, reader, NULL), MINCLUE_OK);
    const minclue_status status =
        index < 32 && job->dropped >> index & 1
            ? minclue_writer_drop(writer, record, &error)
            : minclue_writer_put(writer, record, record->board && job->puzzle ? puzzle : NULL,
                                 record->board ? job->value : NULL, &error);
    assert_true(!status || (status == MINCLUE_BAD_INPUT && error.line == record->line));
    job->refusals += status != MINCLUE_OK;
  }
  if (minclue_writer_end(writer, reader, NULL))
    fail_msg("%s\nhas no record", text);
  minclue_reader_free(reader);
}

static char *rewrite(Job *job, const char *input) {
  Capture capture;
  minclue_writer *writer;
  assert_int_equal(minclue_writer_new(capture_begin(&capture), job->field, &writer), MINCLUE_OK);
  for (size_t length; *input; input += length + (input[length] != '\0'))
    write_input(job, writer, input, length = strcspn(input, "\f"));
  minclue_writer_free(writer);
  return capture_end(&capture);
}

static void check_examples(Job job, const Example *examples, size_t count) {
  int failures = 0;
  const int refusals = job.refusals;
  for (const Example *one = examples; one < examples + count; one++) {
    job.refusals = 0;
    char *written = rewrite(&job, one->input);
    if (strcmp(written, one->expected ? one->expected : one->input) != 0 ||
        job.refusals != refusals) {
      print_error("%s\nwith %d refused, became\n%s\n", one->input, job.refusals, written);
      failures++;
    }
    free(written);
  }
  assert_int_equal(failures, 0);
}

#define EXPECT(job, ...)                                                                           \
  do {                                                                                             \
    static const Example EXAMPLES[] = {__VA_ARGS__};                                               \
    check_examples(job, EXAMPLES, COUNT_OF(EXAMPLES));                                             \
  } while (0)

/* The text around the board stays. */
#define AROUND(before, after)                                                                      \
  { before OLD after, before NEW after }

static void nothing_but_the_puzzle_changes(void **state) {
  (void)state;
  const Job job = {.puzzle = NEW};
  EXPECT(job, AROUND("", ""), AROUND("# a\r\n\r\nid7 ", " " FULL " # hard\r\n\r\n# end"),
         AROUND(BOM "n\xE9;puzzle\n\"a;\n\"\"b\"\"\";\"", "\"\nx;damaged\n\n"),
         AROUND("id,puzzle\n1,\"=\"\"", "\"\"\"\n"),
         AROUND("[\n  {\"id\": 1, \"puzzle\": \"", "\"},\n  {\"puzzle\": null}\n]"),
         AROUND("grids = {'puzzle': '", "', 'ok': True,}  # a\n"),
         AROUND("<?xml version='1.0'?>\n<s><!-- a --><game data='", "' id='1'/>\n<b/></s>\n"),
         AROUND("<s>\n <puzzle><![CDATA[", "]]></puzzle>\n</s>"),
         {"{\"s\":[\"" FULL "\",\"" FULL "\"],\"p\":[\"" OLD "\",\"" OLD_ZEROS "\"]}",
          "{\"s\":[\"" FULL "\",\"" FULL "\"],\"p\":[\"" NEW "\",\"" NEW_ZEROS "\"]}"},
         {"{\"puzzle\":\"" OLD "\",\"grid\":[1,0,3,0,3,0,0,2,0,1,0,3,4,0,0,0]}",
          "{\"puzzle\":\"" NEW "\",\"grid\":[0,2,3,0,3,0,0,2,0,1,0,3,4,0,0,1]}"});
}

static void cells_are_written_in_their_own_notation(void **state) {
  (void)state;
  const Job job = {.puzzle = NEW};
  EXPECT(
      job, {"1 |3\n3 | 2\n--+--\n 1| 3\n4 |\n", " 2|3\n3 | 2\n--+--\n 1| 3\n4 | 1\n"},
      {"1 · │ 3 ·\n3 · │ · 2\n· 1 │ · 3\n4 · │ · ·\n",
       "· 2 │ 3 ·\n3 · │ · 2\n· 1 │ · 3\n4 · │ · 1\n"},
      {"| 1 |   | 3 |   |\n| 3 |   |   | 2 |\n|   | 1 |   | 3 |\n| 4 |   |   |   |\n",
       "|   | 2 | 3 |   |\n| 3 |   |   | 2 |\n|   | 1 |   | 3 |\n| 4 |   |   | 1 |\n"},
      {"1,,3,\n3,,,2\n,1,,3\n4,,,\n", ",2,3,\n3,,,2\n,1,,3\n4,,,1\n"},
      {"1.0,,3.0,\n3.0,,,2.0\n,1.0,,3.0\n4.0,,,\n", ",2.0,3.0,\n3.0,,,2.0\n,1.0,,3.0\n4.0,,,1.0\n"},
      {"[[1,null,3,null],[3,null,null,2],[null,1,null,3],[4,null,null,null]]",
       "[[null,2,3,null],[3,null,null,2],[null,1,null,3],[4,null,null,1]]"},
      {"[\"1 3 \", \"3  2\", \" 1 3\", \"4   \"]", "[\" 23 \", \"3  2\", \" 1 3\", \"4  1\"]"},
      {"a = array([[ 1, -1,  3, -1],\n [ 3, -1, -1,  2],\n [-1,  1, -1,  3],\n [ 4, -1, -1, -1]])",
       "a = array([[-1,  2,  3, -1],\n [ 3, -1, -1,  2],\n [-1,  1, -1,  3],\n [ 4, -1, -1,  1]])"},
      {"{\"puzzle\":\"1 |3\\n3 | 2\\n 1| 3\\n4 |\"}",
       "{\"puzzle\":\" 2|3\\n3 | 2\\n 1| 3\\n4 | 1\"}"},
      {"id,puzzle\n1,\"[\"\"1.3.\"\",\"\"3..2\"\",\"\".1.3\"\",\"\"4...\"\"]\"\n",
       "id,puzzle\n1,\"[\"\".23.\"\",\"\"3..2\"\",\"\".1.3\"\",\"\"4..1\"\"]\"\n"},
      {"<grid>1.3.&#10;3..2&#xA;.1.3&#10;4...</grid>",
       "<grid>.23.&#10;3..2&#xA;.1.3&#10;4..1</grid>"},
      {"{\"puzzle\":" OLD_ZEROS "}", "{\"puzzle\":\"" NEW_ZEROS "\"}"},
      {"2x2:1a3a3b2a1a3_4c easy\n", "2x2:a2_3a3b2a1a3_4b1 easy\n"});
  minclue_options options = *options_or_defaults(NULL);
  options.alphabet = "αβγ<";
  EXPECT(((Job){NEW, .options = &options}),
         {"<game data='α.γ.γ..β.α.γ&lt;...'/>", "<game data='.βγ.γ..β.α.γ&lt;..α'/>"});
}

static void a_complete_grid_gets_the_last_blank_or_a_natural_one(void **state) {
  (void)state;
  const Job job = {.puzzle = NEW};
  EXPECT(
      job, {FULL "\n", NEW "\n"}, {NEW_ZEROS "\n" FULL "\n", NEW_ZEROS "\n" NEW_ZEROS "\n"},
      {"[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]", "[[0,2,3,0],[3,0,0,2],[0,1,0,3],[4,0,0,1]]"});
  /* An empty first row of a sheet could be padding. */
  EXPECT(((Job){.puzzle = "....3..2.1.34..."}),
         {"1,,3,\n3,,,2\n,1,,3\n4,,,\n", "0,,,\n3,,,2\n,1,,3\n4,,,\n"});
}

#define CELL(digit) "{\"value\": " #digit ", \"given\": true}"
#define SHEET(first, second, last)                                                                 \
  "{\"size\": 4, \"title\": \"\\u00e9\", \"grid\": [[" first ", " second                           \
  ", " CELL(3) ", {}],\n"                                                                          \
               "[" CELL(3) ",{},{}," CELL(2) "], [{}," CELL(1) ",{}," CELL(3) "], [" CELL(         \
                   4) ",{},{}," last "]], \"even\": [{\"cell\": \"R1C4\"}]}"

static char *link_of(const char *json) {
  minclue_board *board;
  Capture capture;
  assert_int_equal(minclue_board_parse(json, NULL, &board, NULL), MINCLUE_OK);
  assert_int_equal(
      minclue_board_print(capture_begin(&capture), board, NULL, MINCLUE_PRINT_FPUZZLES),
      MINCLUE_OK);
  minclue_board_free(board);
  char *link = capture_end(&capture);
  link[capture.length - 1] = '\0';
  return link;
}

static void links_keep_their_rules_and_gain_none(void **state) {
  (void)state;
#define OLD_SHEET SHEET(CELL(1), "{\"c\":\"red\"}", "{}")
#define NEW_SHEET                                                                                  \
  SHEET("{}", "{\"value\":2,\"given\":true,\"c\":\"red\"}", "{\"value\":1,\"given\":true}")
  minclue_options options = *options_or_defaults(NULL);
  options.diagonals = true;
  Job job = {NEW, .options = &options};
  EXPECT(job, {OLD_SHEET, NEW_SHEET});
  static const char *const FORMS[] = {"%s\n", "See [%s](%s).\n", "{\"url\":\"%s\"}"};
  char *old = link_of(OLD_SHEET), *new = link_of(NEW_SHEET);
  for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
    Capture texts[2];
    for (int side = 0; side < 2; side++) {
      FILE *stream = capture_begin(&texts[side]);
      for (const char *at = FORMS[i]; *at; at += 1 + (*at == '%'))
        fputs(*at == '%' ? side ? new : old : (char[]){*at, 0}, stream);
      capture_end(&texts[side]);
    }
    check_examples(job, &(Example){texts[0].text, texts[1].text}, 1);
    free(texts[0].text);
    free(texts[1].text);
  }
  free(old);
  free(new);
}

#define DOTS "................"
#define FIFTEEN(row) row row row row row row row row row row row row row row row

static void what_would_read_back_otherwise_is_refused(void **state) {
  (void)state;
  EXPECT(((Job){NEW, .refusals = 1}),
         {"<!DOCTYPE s [<!ENTITY e \"" OLD "\">]><s><game data=\"&e;\"/></s>", NULL});
  /* Without its 0, this board would count from 1. */
  EXPECT(((Job){".G.............." FIFTEEN(DOTS), .refusals = 1}),
         {"0F.............." FIFTEEN(DOTS) "\n", NULL});
}

static void a_table_gains_a_column(void **state) {
  (void)state;
  const Job job = {.field = "count", .value = "12"};
  EXPECT(job,
         {BOM "# a\r\nid;puzzle\r\n1;" A "\r\n\r\n2;x\r\n3;" A,
          BOM "# a\r\nid;puzzle;count\r\n1;" A ";12\r\n\r\n2;x;\r\n3;" A ";12"},
         {"puzzle,a,b\n" A "\n" A ",1\n" A ",1,2,,\n",
          "puzzle,a,b,count\n" A ",,,12\n" A ",1,,12\n" A ",1,2,12,,\n"},
         {"puzzle\n" A "\n123\n" A "\n", "puzzle,count\n" A ",12\n123,\n" A ",12\n"},
         {"puzzle,Count,count_2\n" A ",1,2\n", "puzzle,Count,count_2,count_3\n" A ",1,2,12\n"},
         {"7\t" A "\n", "7\t" A "\t12\n"},
         {"| id | puzzle |\n|--|--|\n| 1 | " A " |\n",
          "| id | puzzle | count |\n|--|--|---|\n| 1 | " A " | 12 |\n"});
  EXPECT(((Job){.field = "a,b", .value = "\"x\""}),
         {"id,puzzle\n1," A "\n", "id,puzzle,\"a,b\"\n1," A ",\"\"\"x\"\"\"\n"},
         {"{\"puzzle\":\"" A "\"}", "{\"puzzle\":\"" A "\",\"a,b\":\"\\\"x\\\"\"}"});
  EXPECT(((Job){A_MORE, "solution", .value = A_FULL}),
         {"puzzle,solution\n" A ",\n", "puzzle,solution,solution_2\n" A_MORE ",," A_FULL "\n"});
}

static void json_and_xml_gain_a_name(void **state) {
  (void)state;
  EXPECT(((Job){.field = "count", .value = "12"}),
         {"{\"puzzle\": \"" A "\", \"a\": \"count\"}\n{\"puzzle\":7}\n",
          "{\"puzzle\": \"" A
          "\", \"a\": \"count\", \"count\": 12}\n{\"puzzle\":7,\"count\":null}\n"},
         {"[\n  {\n    \"puzzle\": \"" A "\",\n    \"count\": [\"it's\", \"#1\", 3]\n  }\n]",
          "[\n  {\n    \"puzzle\": \"" A
          "\",\n    \"count\": [\"it's\", \"#1\", 3],\n    \"count_2\": 12\n  }\n]"},
         {"[\"" A "\", null]",
          "[{\"puzzle\":\"" A "\",\"count\":12}, {\"puzzle\":null,\"count\":null}]"},
         {"[1, \"" A "\"]\n[2, \"" A "\"]\n", "[1, \"" A "\", 12]\n[2, \"" A "\", 12]\n"},
         {"{\"columns\":[\"id\",\"puzzle\"],\"data\":[[1,\"" A "\"],[2,\"\"]]}",
          "{\"columns\":[\"id\",\"puzzle\",\"count\"],\"data\":[[1,\"" A "\",12],[2,\"\",null]]}"},
         {"{\"puzzle\":{\"0\":\"" A "\",\"1\":null},\"id\":{\"0\":7,\"1\":8}}",
          "{\"puzzle\":{\"0\":\"" A
          "\",\"1\":null},\"id\":{\"0\":7,\"1\":8},\"count\":{\"0\":12,\"1\":null}}"},
         {"{'puzzle': '" A "',  # a\n}", "{'puzzle': '" A "', 'count': 12  # a\n}"},
         {"<s><game data='" A "' />\n<g><puzzle>" A "</puzzle></g></s>",
          "<s><game data='" A "' count='12' />\n<g count=\"12\"><puzzle>" A "</puzzle></g></s>"});
  EXPECT(((Job){.field = "count", .value = "1000+"}),
         {"{\"p\":\"" A "\"}", "{\"p\":\"" A "\",\"count\":\"1000+\"}"});
  EXPECT(((Job){.field = "solution", .value = FULL}),
         {"{\"p\":\"" OLD "\"}", "{\"p\":\"" OLD "\",\"solution\":\"" FULL "\"}"},
         {"[[1,\"" OLD "\"],[2,\"" OLD "\",\"" FULL "\"]]",
          "[[1,\"" OLD "\",\"" FULL "\"],[2,\"" OLD "\",\"" FULL "\",{\"solution_2\":\"" FULL
          "\"}]]"});
}

static void free_text_gains_a_word_or_a_comment(void **state) {
  (void)state;
  EXPECT(((Job){.field = "grade", .value = "trial-1"}),
         {A "\n" A "  # a b\n1234\n", A " trial-1\n" A " trial-1  # a b\n1234 \n"},
         {A ":" A_FULL "\n", A ":" A_FULL ":trial-1\n"},
         {"1.3.\r\n3..2\r\n.1.3\r\n4...", "1.3.\r\n3..2\r\n.1.3\r\n4...\r\n# grade: trial-1"},
         {"a = ['1.3.', '3..2', '.1.3', '4...']\n",
          "a = ['1.3.', '3..2', '.1.3', '4...']\n# grade: trial-1\n"});
  minclue_options options = *options_or_defaults(NULL);
  options.alphabet = "abcd";
  EXPECT(((Job){NULL, "solution", FULL, .options = &options}),
         {"{\"puzzle\":\"a.c.c..b.a.cd...\"}",
          "{\"puzzle\":\"a.c.c..b.a.cd...\",\"solution\":\"abcdcdabbadcdcba\"}"});
}

/* A grid with other clues than the puzzle, or with its digits out of order, is still a solution. */
static void a_canonical_form_is_no_stated_solution(void **state) {
  (void)state;
  static const Example CASES[] = {{A " " A_FORM, A "\n"},
                                  {"1," A "," A_FORM, A "\n"},
                                  {"{\"a\":\"" A "\",\"canonical\":\"" A_FORM "\"}", A "\n"},
                                  {"{\"canonical\":\"" A_FORM "\"}", A_FORM "\n"},
                                  {A_MORE " " A_FORM, A_MORE "," A_FORM "\n"},
                                  {A_FORM " " A, A_FORM "," A "\n"}};
  for (const Example *one = CASES; one < CASES + COUNT_OF(CASES); one++) {
    char *boards = transcribe_text(one->input, strlen(one->input), NULL, TRANSCRIBE_BOARDS);
    assert_string_equal(boards, one->expected);
    free(boards);
  }
}

static void inputs_with_one_header_become_one_file(void **state) {
  (void)state;
#define PART "id,puzzle\n1," A
  EXPECT((Job){0}, {BOM PART "\f" BOM PART "\n", BOM PART "\n1," A "\n"},
         {PART "\fPart two\r\nid,puzzle\r\n2," A, PART "\n2," A},
         {PART "\fn,puzzle\n1," A, PART "\nn,puzzle\n1," A},
         {"[\"" A "\"]\f[\"" A "\"]", "[\"" A "\"]\n[\"" A "\"]"});
  EXPECT(((Job){.field = "count", .value = "1"}),
         {PART "\f" PART, "id,puzzle,count\n1," A ",1\n1," A ",1"});
  EXPECT(((Job){.some = true}), {BOM PART "\n# a\n\f" PART, PART "\n1," A "\n"},
         {"<s><game data='" A "'/></s>\f<s><game data='" A "'/></s>",
          "<s><game data='" A "'/>\n</s>\n<s><game data='" A "'/>\n</s>\n"});
}

#define ROW "{\"puzzle\":\"" A "\"}"
#define GRID "12..\n3...\n....\n....\n"
#define GAME "<game data='" A "'/>"

static void a_dropped_record_takes_only_its_own_text_with_it(void **state) {
  (void)state;
  EXPECT((Job){.dropped = 1},
         {BOM "Set\r\nid,puzzle\r\n1," A "\r\n2," A, BOM "Set\r\nid,puzzle\r\n2," A},
         {"# Alice\n" A "\n# Bob\n" A_MORE "\n", "# Alice\n# Bob\n" A_MORE "\n"},
         {"[\n  " ROW ",\n  " ROW "\n]\n", "[\n  " ROW "\n]\n"}, {"[" ROW "]", "[]"},
         {"{\"p1\": \"" A "\", \"p2\": \"" A "\"}", "{ \"p2\": \"" A "\"}"},
         {ROW "\n" ROW "\n", ROW "\n"});
  EXPECT(
      (Job){.dropped = 2}, {"[\n  " ROW ",\n  " ROW "\n]\n", "[\n  " ROW "\n]\n"},
      {"{\"v\":1,\"set\":[" ROW "," ROW "," ROW "],\"w\":2}",
       "{\"v\":1,\"set\":[" ROW "," ROW "],\"w\":2}"},
      {"<s>\n  " GAME "\n  " GAME "\n</s>", "<s>\n  " GAME "\n</s>"},
      {"Grid 1\n" GRID "# count: 1\nGrid 2\n" GRID "# count: 2\nGrid 3\n" GRID,
       "Grid 1\n" GRID "# count: 1\nGrid 3\n" GRID},
      {A "\nRating: 1\n" A "\nRating: 2\n" A "\nRating: 3\n", A "\nRating: 1\n" A "\nRating: 3\n"},
      {"By: a\n" A "\nBy: b\n" A "\nBy: c\n" A, "By: a\n" A "\nBy: c\n" A},
      {GRID "\n" GRID "\n" GRID, GRID "\n" GRID});
  EXPECT((Job){.dropped = 3}, {"[" ROW ", " ROW ", " ROW "]", "[ " ROW "]"});
}

static void a_record_that_cannot_be_cut_out_is_not_half_dropped(void **state) {
  (void)state;
#define PAIRED                                                                                     \
  "{\"puzzles\":[\"" A "\",\"" A_MORE "\"],\"solutions\":[\"" A_FULL "\",\"" A_FULL "\"]}\n"
  EXPECT((Job){.dropped = 1},
         {PAIRED, "{\"puzzles\":\"" A_MORE "\",\"solutions\":\"" A_FULL "\"}\n"});
  EXPECT((Job){.dropped = 1},
         {"{\"id\":{\"0\":7,\"1\":8},\"puzzle\":{\"0\":\"" A "\",\"1\":\"" A_MORE "\"}}",
          "{\"id\":8,\"puzzle\":\"" A_MORE "\"}\n"},
         {"<s><solution>" A_FULL "</solution><puzzle>" A "</puzzle><solution>" A_FULL
          "</solution><puzzle>" A_MORE "</puzzle></s>",
          "<s><puzzle>" A_MORE "</puzzle><solution>" A_FULL "</solution>\n</s>\n"});
  EXPECT(((Job){.dropped = 2, .refusals = 1}), {ROW "\n" PAIRED, NULL});
}

static void records_that_are_picked_out_stand_alone(void **state) {
  (void)state;
  EXPECT(((Job){NEW, .some = true}),
         {"{\"columns\":[\"a\\\"\",\"puzzle\"],\"data\":[[1,\"" OLD "\"],[2,\"" OLD "\"]]}",
          "{\"a\\\"\":1,\"puzzle\":\"" NEW "\"}\n{\"a\\\"\":2,\"puzzle\":\"" NEW "\"}\n"},
         {"[\"" OLD "\"]", "[\"" NEW "\"]\n"});
  EXPECT(((Job){A_MORE, .some = true}),
         {"[\"" A "\\n\", \"" A "\"]", "{\"puzzle\":\"" A_MORE "\\n\"}\n\"" A_MORE "\"\n"});
  static const char *const RULED[] = {"{\"cages\":[[1,2]],\"puzzles\":[\"" A "\",\"" A "\"]}",
                                      "<s><g data='" A "'/><g data='" A "'/><cages>3</cages></s>"};
  for (size_t i = 0; i < COUNT_OF(RULED); i++) {
    char *written = rewrite(&(Job){.some = true}, RULED[i]);
    char *boards = transcribe_text(written, strlen(written), NULL, TRANSCRIBE_BOARDS);
    assert_non_null(strstr(written, A));
    assert_null(strstr(boards, A));
    assert_non_null(strstr(boards, "states rules"));
    free(written);
    free(boards);
  }
}

/* Long enough for the window to move, and for the short cut to start and stop many times. */
static void long_inputs_lose_nothing(void **state) {
  (void)state;
  static const char *const KINDS[][4] = {
      {"", A "\n", "\n# a\n", ""},
      {"id,puzzle,solution\r\n", "1," A "," A_FULL "\r\n", "2,123,\r\n\r\n", "# end"},
      {"[\n", " {\"puzzle\": \"" A "\"},\n", " {},", "\"" A "\"]\n"},
      {"<opensudoku>", "<game data='" A "'/>\n", "<!-- a -->", "</opensudoku>"}};
  Random random = {1};
  for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
    Capture capture;
    fputs(KINDS[kind][0], capture_begin(&capture));
    for (int row = 0; row < scaled_rounds(800); row++)
      fputs(KINDS[kind][1 + !random_below(&random, 20)], capture.stream);
    fputs(KINDS[kind][3], capture.stream);
    char *text = capture_end(&capture);
    Rewriting rewriting = {text, capture.length, .random = random};
    if (!rewriting_holds(&rewriting))
      fail_msg("%s", rewriting.complaint);
    assert_true(rewriting.boards > 5 * 700 && !rewriting.refusals);
    free(text);
  }
}

static void misuse_and_failure_are_reported(void **state) {
  (void)state;
  minclue_reader *reader;
  minclue_writer *writer;
  const minclue_record *record;
  FILE *stream = stream_reading("a", 1);
  assert_int_equal(minclue_writer_new(stream, "", &writer), MINCLUE_BAD_ARGUMENT);
  assert_int_equal(minclue_reader_from_text(OLD, 16, NULL, &reader, NULL), MINCLUE_OK);
  assert_int_equal(minclue_reader_next(reader, &record, NULL), MINCLUE_OK);
  assert_int_equal(minclue_writer_new(stream, "count", &writer), MINCLUE_OK);
  assert_int_equal(minclue_writer_begin(writer, reader, NULL), MINCLUE_BAD_ARGUMENT);
  minclue_writer_free(writer);
  assert_int_equal(minclue_writer_new(stream, NULL, &writer), MINCLUE_OK);
  assert_int_equal(minclue_writer_put(writer, record, NULL, NULL, NULL), MINCLUE_BAD_ARGUMENT);
  assert_int_equal(minclue_writer_begin(writer, reader, NULL), MINCLUE_OK);
  assert_int_equal(minclue_writer_put(writer, record, (uint8_t[16]){5}, NULL, NULL),
                   MINCLUE_BAD_ARGUMENT);
  assert_int_equal(minclue_writer_put(writer, record, NULL, NULL, NULL), MINCLUE_SYSTEM_ERROR);
  minclue_writer_free(writer);
  minclue_reader_free(reader);
  fclose(stream);
}

static void the_text_between_records_is_held_within_the_memory(void **state) {
  (void)state;
  enum { LENGTH = 5 << 20, LINE = 1 << 10 };
  char *text = memset(test_malloc(LENGTH), '#', LENGTH);
  for (size_t at = LINE - 1; at < LENGTH; at += LINE)
    text[at] = '\n';
  minclue_options options = *options_or_defaults(NULL);
  options.memory_mib = 1;
  minclue_reader *reader;
  const minclue_record *record;
  minclue_error error;
  assert_int_equal(minclue_reader_from_text(text, LENGTH, &options, &reader, NULL), MINCLUE_OK);
  minclue_reader_keep_all(reader);
  assert_int_equal(minclue_reader_next(reader, &record, &error), MINCLUE_BAD_INPUT);
  assert_non_null(strstr(error.message, "--memory"));
  minclue_reader_free(reader);
  test_free(text);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(nothing_but_the_puzzle_changes),
      cmocka_unit_test(cells_are_written_in_their_own_notation),
      cmocka_unit_test(a_complete_grid_gets_the_last_blank_or_a_natural_one),
      cmocka_unit_test(links_keep_their_rules_and_gain_none),
      cmocka_unit_test(what_would_read_back_otherwise_is_refused),
      cmocka_unit_test(a_table_gains_a_column),
      cmocka_unit_test(json_and_xml_gain_a_name),
      cmocka_unit_test(free_text_gains_a_word_or_a_comment),
      cmocka_unit_test(a_canonical_form_is_no_stated_solution),
      cmocka_unit_test(inputs_with_one_header_become_one_file),
      cmocka_unit_test(a_dropped_record_takes_only_its_own_text_with_it),
      cmocka_unit_test(a_record_that_cannot_be_cut_out_is_not_half_dropped),
      cmocka_unit_test(records_that_are_picked_out_stand_alone),
      cmocka_unit_test(long_inputs_lose_nothing),
      cmocka_unit_test(misuse_and_failure_are_reported),
      cmocka_unit_test(the_text_between_records_is_held_within_the_memory)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
