/* Boards that bring their rules: f-puzzles' links and JSON, Solo's IDs, and our own JSON. In these
 * cases ` stands for a quotation mark, and * in an expectation for the rest of a line. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "format/link/link.h"
#include "format/link/lz_string.h"
#include "format/read/reader.h"
#include "rules/board.h"
#include "support/options.h"
#include "tests/support/random_rules.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"

#define ROW "[{},{},{},{}]"
#define ROWS "," ROW "," ROW "," ROW "]"
#define WITH_CELL(cell) "{`size`:4,`grid`:[[" cell ",{},{},{}]" ROWS "}"
#define WITH(keys) "{`size`:4,`grid`:[" ROW ROWS "," keys "}"
#define EMPTY "................"
#define ONE "1..............."
#define GRID "1234341221434321"

/* Python's lzstring made this payload of that document. It has a + and a // between its parts. */
#define DOCUMENT                                                                                   \
  "{`size`:4,`title`:`üþü`,`grid`:[[{`value`:1,`given`:true},{},{},{}]" ROWS ",`antiking`:true}"
#define HEAD "N4IgzglgXgpiBcAWANCALhNAbO8QB"
#define MIDDLE "EVAcwCcIATBAbTtADcBDLAV1wEZyImYAdgjQVOAX2TAJUyWIC6yRtOWyFS2RqlqZO5"
#define TAIL "XIUgWAjAGsIAssNEwxQA"
#define PAYLOAD HEAD "+A//" MIDDLE TAIL "="
#define SITE "https://www.f-puzzles.com/?load="
#define LINK SITE PAYLOAD
#define READ ONE "; antiking\n"
#define READ_SOLVED ONE "," GRID "; antiking ! the stated solution does not fit*\n"

typedef struct {
  const char *input, *expected;
} Case;

#define CHECK(options, ...)                                                                        \
  do {                                                                                             \
    static const Case CASES[] = {__VA_ARGS__};                                                     \
    check_cases(CASES, COUNT_OF(CASES), options);                                                  \
  } while (0)

static char *with_quotes(const char *text) {
  char *copy = strdup(text);
  assert_non_null(copy);
  for (char *at = copy; (at = strchr(at, '`'));)
    *at = '"';
  return copy;
}

/* "BOARD,SOLUTION; RULE; RULE ! WARNING", or "LINE:COLUMN: cause". */
static void describe(FILE *stream, const minclue_record *record) {
  if (record->fault) {
    fprintf(stream, "%" PRIu64 ":%" PRIu64 ": %s\n", record->fault->line, record->fault->column,
            record->fault->message);
    return;
  }
  char line[MAX_CELLS + 1];
  minclue_grid_line(record->board->cells, minclue_board_side(record->board), line);
  fputs(line, stream);
  if (record->solution) {
    minclue_grid_line(record->solution, minclue_board_side(record->board), line);
    fprintf(stream, ",%s", line);
  }
  for (size_t i = 0; i < minclue_board_rule_count(record->board); i++)
    fprintf(stream, "; %s", minclue_board_rule(record->board, i));
  if (record->warning)
    fprintf(stream, " ! %s", record->warning);
  putc('\n', stream);
}

static char *read_all(const char *text, size_t piece, const minclue_options *options) {
  minclue_reader *reader;
  assert_int_equal(minclue_reader_from_text(text, strlen(text), options, &reader, NULL),
                   MINCLUE_OK);
  reader_take_pieces(reader, piece);
  Capture capture;
  FILE *stream = capture_begin(&capture);
  for (const minclue_record *record; !minclue_reader_next(reader, &record, NULL);)
    describe(stream, record);
  minclue_reader_free(reader);
  return capture_end(&capture);
}

static bool matches(const char *text, const char *pattern) {
  for (; *pattern; pattern++) {
    if (*pattern == '*')
      text += strcspn(text, "\n");
    else if (*text++ != *pattern)
      return false;
  }
  return !*text;
}

static void check_cases(const Case *cases, size_t count, const minclue_options *options) {
  static const size_t PIECES[] = {0, 4, 37};
  int failures = 0;
  for (const Case *one = cases; one < cases + count; one++) {
    char *input = with_quotes(one->input);
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
      char *found = read_all(input, PIECES[i], options);
      if (!matches(found, one->expected)) {
        print_error("%.400s\nin pieces of %zu gave\n%.500s\n", input, PIECES[i], found);
        failures++;
      }
      free(found);
    }
    free(input);
  }
  assert_int_equal(failures, 0);
}

/* ---- Finding links ---- */

static void links_are_read_as_they_are_pasted(void **state) {
  (void)state;
  CHECK(NULL, {LINK, READ}, {PAYLOAD, READ}, {DOCUMENT, READ}, {HEAD "+A//" MIDDLE TAIL, READ},
        {SITE HEAD "%2BA%2f%2F" MIDDLE TAIL "%3D", READ}, {SITE HEAD " A//" MIDDLE TAIL, READ},
        {"https://example.org/?to=https%3A%2F%2Ff-puzzles.com%2F%3Fload%3D" HEAD
         "%252BA%252F%252F" MIDDLE TAIL "%253D&x=1",
         READ},
        {"https://sudokupad.app/fpuzzles" PAYLOAD "?setting=1", READ},
        {"beta.sudokupad.app/fpuz" PAYLOAD, READ},
        {"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" PAYLOAD, READ},
        {"Try this (" LINK ").", READ}, {"“" PAYLOAD "”", READ}, {"link=" PAYLOAD, READ},
        {"#12 <" LINK ">", READ}, {"[" LINK "](" LINK ")", READ},
        {"<a href=`" LINK "`>Kings</a>", READ}, {"# " LINK "\n" ONE, ONE "\n"},
        {"Kings\n" LINK "\nMore kings\n" PAYLOAD "\n", READ READ},
        {LINK "\n" ONE "\n" LINK "\n", READ ONE "\n" READ});
}

/* No piece of this payload looks like a board. */
#define PLAIN_LINK SITE "N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uyyooA"

static void tags_and_names_hide_no_link(void **state) {
  (void)state;
  CHECK(NULL, {"<li><a href=`" PLAIN_LINK "`>Empty</a></li>", EMPTY "\n"},
        {"<p>Play <a href=`" LINK "`>this</a><br></p>\n<p>" PLAIN_LINK "</p>", READ EMPTY "\n"},
        {"#12 " PLAIN_LINK "\n#hard," PLAIN_LINK, EMPTY "\n" EMPTY "\n"},
        {"#hard, like " PLAIN_LINK "\n#see " PLAIN_LINK "\n" ONE, ONE "\n"});
}

static void wrapped_links_are_joined(void **state) {
  (void)state;
  CHECK(NULL, {SITE HEAD "+A\n//" MIDDLE "\n" TAIL "\n=\n" LINK, READ READ},
        {SITE HEAD "\r\n+A//" MIDDLE TAIL "\r\n" GRID "\r\n", READ GRID "\n"},
        {"id,link\n1,`" SITE HEAD "\n+A//" MIDDLE TAIL "`\n", READ},
        {SITE HEAD "\n" GRID "\n" PAYLOAD, "1:1: this link is cut short*\n" GRID "\n" READ});
}

static void damaged_links_say_what_to_do(void **state) {
  (void)state;
  CHECK(NULL, {"  " SITE HEAD "+A//" MIDDLE "…", "1:3: this link is cut short; copy it again*\n"},
        {"é " SITE HEAD "+A//zzzz" MIDDLE TAIL, "1:3: this link is damaged; copy it again*\n"},
        {SITE HEAD "+A/" MIDDLE TAIL, ONE "; antiking ! this link had lost a character*\n"},
        {LINK " " SITE HEAD, "1:1: there are two links here*\n"},
        {"https://sudokupad.app/scl" MIDDLE, "1:1: this link is in SudokuPad's own format*\n"},
        {"https://f-puzzles.com/?id=abc123",
         "1:1: this is a short link, which holds no puzzle; open the puzzle in f-puzzles, and use "
         "Export to get the long link, which has ?load= in it\n"},
        {"https://tinyurl.com/abc\n" LINK "\nhttps://sudokupad.app/abc\n",
         "1:1: this is a short link*\n" READ "3:1: this is a short link*\n"},
        {"[{`url`:`https://tinyurl.com/abc`},{`url`:`" LINK "`}]",
         "1:9: this is a short link*\n" READ},
        {"From https://tinyurl.com/abc\n" ONE, ONE "\n"},
        {"puzzle,source\n" ONE ",https://sudokupad.app/abc\n", ONE "\n"});
}

static void no_grid_beside_a_link_is_lost(void **state) {
  (void)state;
  CHECK(NULL, {LINK " " GRID, READ_SOLVED}, {GRID " " LINK, READ_SOLVED},
        {LINK "," GRID, READ_SOLVED}, {ONE " " LINK, READ}, {ONE " # " LINK, READ},
        {"2............... # after " LINK, "2...............\n"},
        {"2............... " LINK, "1:1: another board stands beside this link*\n"},
        {"2...............," LINK, "1:1: another board stands beside this link*\n"},
        {"{`puzzle`:`" ONE "`,`url`:`" LINK "`}", READ},
        {"{`puzzle`:`2...............`,`url`:`" LINK "`}", "1:1: 'url' could be the puzzle*\n"},
        {"{`a`:`" LINK "`,`b`:`https://sudokupad.app/fpuz" PAYLOAD "`}", READ});
}

#define NINE "12......."
#define LARGE NINE "........................................................................"

static void fields_hold_links_and_documents(void **state) {
  (void)state;
  CHECK(NULL,
        {"name\trules\tsolution\tlink\nA\tantiking\t" GRID "\t" PAYLOAD
         "\nB\tantiking\t-\t" PAYLOAD,
         READ_SOLVED READ},
        {"solutions,link\n1566," LINK, READ}, {"[`" LINK "`,`" PAYLOAD "`]", READ READ},
        {"<set><url>" LINK "</url></set>", READ}, {"[" DOCUMENT "," DOCUMENT "]", READ READ},
        {"{`id`:1,`data`:" DOCUMENT ",`answer`:`" GRID "`}", READ_SOLVED},
        /* Lines like the last take a short cut, which must not pass over rules. */
        {"puzzle,url\n" LARGE ",a\n" LARGE "," PAYLOAD "\n" LARGE ",b\n" LARGE ",c\n" LARGE
         ",d\n" LARGE ",e\n",
         LARGE "\n3:1: 'url' could be the puzzle*\n" LARGE "\n" LARGE "\n" LARGE "\n" LARGE "\n"});
}

/* ---- The document ---- */

static void each_form_of_rule_is_read(void **state) {
  (void)state;
  CHECK(
      NULL,
      {WITH("`diagonal+`:true,`antiknight`:false,`negative`:[`xv`,`foglight`],`odd`:null"),
       EMPTY "; diagonal+; negative-xv\n"},
      {WITH("`even`:[{`cell`:`R1C2`}]"), EMPTY "; even (2,1)\n"},
      {WITH("`xv`:[{`cells`:[`R1C1`,`R2C1`],`value`:`v`},{`cells`:[`R3C1`,`R4C1`],`value`:``}]"),
       EMPTY "; xv (1,1) (1,2) 5\n"},
      {WITH("`ratio`:[{`cells`:[`R1C1`,`R1C2`]},{`cells`:[`R2C1`,`R2C2`],`value`:3.0}]"),
       EMPTY "; ratio (1,1) (2,1); ratio (1,2) (2,2) 3\n"},
      {WITH("`killercage`:[{`cells`:[`R1C1`,`R1C2`],`value`:`7`},{`cells`:[`R4C1`],`value`:`0`}]"),
       EMPTY "; killercage (1,1) (2,1) 7; killercage (1,4)\n"},
      {WITH(
           "`quadruple`:[{`cells`:[`R1C2`,`R2C3`],`values`:[1,1]},{`cells`:[`R1C1`],`values`:[]}]"),
       EMPTY "; quadruple (2,1) (3,2) 1 1\n"},
      {WITH("`clone`:[{`cloneCells`:[`R3C2`],`cells`:[`R1C1`]}]"), EMPTY "; clone (1,1) (2,3)\n"},
      {WITH("`thermometer`:[{`lines`:[[`R1C2`,`R1C1`],[`R1C2`,`R2C2`]]}]"),
       EMPTY "; thermometer (2,1) (1,1); thermometer (2,1) (2,2)\n"},
      {WITH("`arrow`:[{`cells`:[`R1C1`,`R1C2`],`lines`:[[`R1C2`,`R2C2`,`R3C2`],[`R1C1`]]}]"),
       EMPTY "; arrow (1,1) (2,1) (2,2) (2,3) 2\n"},
      {WITH("`sandwichsum`:[{`cell`:`R5C2`,`value`:`0`},{`cell`:`R0C1`}]"),
       EMPTY "; sandwichsum (2,4) (2,3) (2,2) (2,1) 0\n"},
      {WITH("`littlekillersum`:[{`cell`:`R0C4`,`direction`:`DL`,`value`:`6`}]"),
       EMPTY "; littlekillersum (3,1) (2,2) (1,3) 6\n"});
}

static void cells_and_solutions_are_read(void **state) {
  (void)state;
  CHECK(NULL, {WITH_CELL("{`value`:1,`given`:true,`givenPencilMarks`:[2],`c`:`#FFF`}"), ONE "\n"},
        {WITH_CELL("{`value`:1,`givenPencilMarks`:[3,2,3],`centerPencilMarks`:[4]}"),
         EMPTY "; pencilmarks (1,1) 3 2\n"},
        {"{`size`:4,`grid`:[[{},{},{`region`:0},{}],[{},{`region`:1},{},{}],"
         "[{`region`:null},{`region`:null},{},{}],[{`region`:null},{`region`:null},{},{}]]}",
         EMPTY "; region (1,1) (2,1) (3,1) (1,2); region (4,1) (2,2) (3,2) (4,2); "
               "region (3,3) (4,3) (3,4) (4,4)\n"},
        {WITH("`solution`:`" GRID "`"), EMPTY "," GRID "\n"},
        {WITH("`solution`:`1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1`"), EMPTY "," GRID "\n"},
        {WITH("`solution`:[1,`2`,3,4,3,4,1,2,2,1,4,3,4,3,2,1]"), EMPTY "," GRID "\n"},
        {WITH("`solution`:[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]"), EMPTY "," GRID "\n"},
        {WITH("`solution`:[1,2,3]"), EMPTY "," EMPTY "\n"},
        {WITH("`solution`:`" EMPTY "`"), EMPTY "\n"});
}

static void what_may_be_a_rule_is_never_passed_over(void **state) {
  (void)state;
  CHECK(
      NULL, {WITH("`yinyang`:true"), "1:1: 'yinyang' is no key of f-puzzles*\n"},
      {WITH("`Solution`:`" GRID "`"), "1:1: 'Solution' is no key*\n"},
      {WITH("`negative`:[`difference`]"), "1:1: 'negative' has the unknown rule 'difference'\n"},
      {WITH("`antiking`:false,`antiking`:true"), "1:1: 'antiking' is given twice\n"},
      {WITH("`odd`:[{`cell`:`R1C1`,`cell`:`R1C2`}]"), "1:1: 'cell' is given twice\n"},
      {WITH("`antiking`:1"), "1:1: 'antiking' has a switch that is not true or false\n"},
      {WITH("`odd`:[{`cell`:`R5C1`}]"), "1:1: 'odd' has a cell that is not on the grid: 'R5C1'\n"},
      {WITH("`xsum`:[{`cell`:`R0C0`,`value`:`5`}]"),
       "1:1: 'xsum' has a clue that does not point*\n"},
      {WITH("`littlekillersum`:[{`cell`:`R0C0`,`value`:`5`}]"),
       "1:1: 'littlekillersum' has a clue whose direction is not*\n"},
      {WITH_CELL("{`value`:1,`Given`:true}"), "1:1: 'Given' is no field of a cell*\n"},
      {WITH_CELL("{`value`:5,`given`:true}"), "1:1: 'grid' has a given that is no digit*\n"},
      {WITH_CELL("{`region`:1}"), "1:1: the region at (1,1) has 5 cells, expected 4\n"},
      {WITH_CELL("{`value`:0}"), "1:18: this list holds no board; cells must be*\n"},
      {"{`size`:5,`grid`:[" ROW ROWS "}", "1:1: 'grid' does not have as many rows*\n"},
      {WITH_CELL("{`value`:1}"), EMPTY " ! no digit is marked 'given'*\n"},
      {WITH("`killercage`:[{`cells`:[`R1C1`],`value`:`<3`}]"),
       EMPTY "; killercage (1,1) ! a 'killercage' has the label '<3'*\n"},
      {WITH("`killercage`:[{`cells`:[`R1C1`],`sum`:3}]"),
       EMPTY "; killercage (1,1) ! a 'killercage' has the field 'sum'*\n"});
}

#define COPY "`line`:[{`lines`:[[`R1C1`,`R1C2`]],`fromConstraint`:`Renban`}]"

static void a_drawing_without_a_rule_gets_one_warning(void **state) {
  (void)state;
  CHECK(NULL,
        {WITH("`circle`:[{`cells`:[`R2C3`]},{`cells`:[`R1C1`]}],`text`:[{`cells`:[`R1C1`]}]"),
         EMPTY " ! a drawing ('circle' at R2C3) belongs to no rule; if it stands for one, the "
               "board is judged without that\n"},
        {WITH(COPY ",`renban`:[{`lines`:[[`R1C1`,`R1C2`]]}]"), EMPTY "; renban (1,1) (2,1)\n"},
        {WITH(COPY), EMPTY " ! a drawing ('line' at R1C1)*\n"},
        {WITH("`cage`:[{`cells`:[`R1C1`],`value`:`sum: 3`}]"), EMPTY " ! a drawing ('cage'*\n"},
        {WITH("`cage`:[{`cells`:[`R1C1`],`value`:`FOW`},{`cells`:[`R1C1`],`value`:`title: A`}]"),
         EMPTY "\n"});
}

/* ---- Other formats ---- */

/* The cages are the rows. */
#define WALLS "b_bdaa_____aa"
#define CAGES "l____________,10c10c10c10c"
#define READ_REGIONS                                                                               \
  "; region (1,1) (2,1) (3,1) (1,2); region (4,1) (2,2) (3,2) (4,2); region (1,3) (1,4) (2,4) "    \
  "(3,4); region (2,3) (3,3) (4,3) (4,4)"
#define READ_CAGES                                                                                 \
  "; killercage (1,1) (2,1) (3,1) (4,1) 10; killercage (1,2) (2,2) (3,2) (4,2) 10; killercage "    \
  "(1,3) (2,3) (3,3) (4,3) 10; killercage (1,4) (2,4) (3,4) (4,4) 10"

static void solo_has_jigsaws_and_killers(void **state) {
  (void)state;
  CHECK(NULL, {"4j:1o," WALLS "\n" ONE, ONE READ_REGIONS "\n" ONE "\n"},
        {"2x2k:p," CAGES, EMPTY READ_CAGES "\n"},
        {"4jxk:1o," WALLS "," CAGES, ONE READ_REGIONS READ_CAGES "; diagonal-; diagonal+\n"},
        /* Each row is a region, so the first 30 edges are open, and z stands for 25 of them. */
        {"6j:zj,ze______________________________", EMPTY EMPTY "....; box 1 6\n"},
        {"params\tid\n2x2db\t2x2:1a3a3b2a1a3_4b1\n4j\t4j:1o," WALLS,
         "1.3.3..2.1.34..1\n" ONE READ_REGIONS "\n"},
        {"easy\t4j:1o," WALLS "\nhard\t2x2k:p," CAGES, ONE READ_REGIONS "\n" EMPTY READ_CAGES "\n"},
        {"4j:1o," WALLS "_", "1:1: this Solo ID goes on after its last part\n"},
        {"4j:1o,x", "1:1: the region at (1,1) has 16 cells, expected 4\n"},
        {"2x2k:p,x,10a3m", "1:1: the cage at (1,1) has two sums\n"},
        {"2x2k:p,x,10n", "1:1: this Solo ID's cages are missing or damaged\n"});
}

static void our_rules_apply_to_any_record(void **state) {
  (void)state;
  CHECK(
      NULL, {"{`board`:`" ONE "`,`rules`:[`Anti-King`]}", READ},
      {"{`rules`:[`classic`,`antiking`],`quiz`:[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],"
       "`answer`:`" GRID "`}",
       ONE "," GRID "; antiking\n"},
      {"{`board`:`" GRID "`,`rules`:[`xv (1,1) (1,4) 5`,`xv (2,1) (3,1) 5`,`xv (1,2) (1,3) 5`]}",
       GRID "; xv (1,1) (1,4) 5; xv (2,1) (3,1) 5; xv (1,2) (1,3) 5\n"},
      {"{`board`:`" EMPTY "........5`,`rules`:[`box 1 5`]}\n{`board`:`" ONE "`}",
       EMPTY "........5; box 1 5\n" ONE "\n"},
      {"{`board`:`" EMPTY "........5`,`rules`:[`antiking`]}", "1:11: line has 25 cells*\n"},
      {"{`link`:`" LINK "`,`rules`:[`killercage`,`odd (2,1)`]}", ONE "; antiking; odd (2,1)\n"},
      {"{`board`:`" ONE "`,`rules`:[`antiking`,`yinyang`]}", "1:49: 'yinyang' is no rule*\n"},
      {"{`board`:`" ONE "`,`rules`:[`antiking`],`cages`:[[1,2]]}", "1:1: 'cages' states rules*\n"},
      {"{`puzzles`:[`" ONE "`,`" ONE "`],`rules`:[`antiking`]}",
       "1:13: 'rules' states rules*\n1:32: 'rules' states rules*\n"});
}

static void no_description_passes_for_a_statement(void **state) {
  (void)state;
  CHECK(NULL, {"{`board`:`" ONE "`,`rules`:[`Rows`,`Columns`,`Box (2x2)`]}", ONE "\n"},
        {"{`board`:`" ONE "`,`rules`:[`box 2x2`,`Box 1-4`,`Box - unique`]}", ONE "\n"},
        {"{`board`:`" ONE "`,`rules`:[`row`,`column`,`region`]}", "1:1: 'rules' states rules*\n"},
        {"{`board`:`" ONE "`,`rules`:[`antiking`,`Region`]}", "1:49: 'region' needs cells\n"},
        {"{`board`:`" ONE "`,`rules`:[`antiking`,`box 1x4`]}", "1:49: 'box' takes*\n"},
        {"{`link`:`" LINK "`,`rules`:[`Region`,`Box 2x2`]}", READ},
        {"{`board`:`" EMPTY "........5`,`rules`:[`noregions`]}", EMPTY "........5; noregions\n"});
}

static void no_statement_beside_a_link_passes_for_a_description(void **state) {
  (void)state;
  CHECK(NULL, {"{`rules`:[`od (2,1)`],`link`:`" LINK "`}", "1:11: 'od' is no rule*\n"},
        {"{`link`:`" LINK "`,`rules`:`odd (2,1)`}", "1:1: 'rules' states rules*\n"},
        {"link,rules\n" LINK ",`odd (2,1)`", "2:1: 'rules' states rules*\n"},
        {"{`link`:`" LINK "`,`rules`:[`Cages (2)`,`Kings, as in (1,1)`]}", READ},
        {"{`board`:`" ONE "`,`rules`:[`Standard (2,2)`]}", ONE "\n"});
}

static void flags_add_rules_and_never_replace_them(void **state) {
  (void)state;
  minclue_options options = *options_or_defaults(NULL);
  assert_int_equal(minclue_options_add_variants(&options, "antiking,windoku"), MINCLUE_OK);
  CHECK(&options, {LINK "\n" ONE, ONE "; antiking; extraregion (2,2) (3,2) (2,3) (3,3)\n" ONE
                                      "; antiking; extraregion (2,2) (3,2) (2,3) (3,3)\n"});
  options = *options_or_defaults(NULL);
  options.box_rows = 4;
  options.box_columns = 1;
  CHECK(&options, {LINK, "1:0: this board has other boxes or regions than --box\n"});
  options = *options_or_defaults(NULL);
  options.alphabet = "0123";
  CHECK(&options, {LINK, READ}, {"{`board`:`0...............`,`rules`:[`antiking`]}", READ});
}

/* ---- Writing ---- */

static minclue_board *parse(const char *text) {
  char *input = with_quotes(text);
  minclue_board *board;
  assert_int_equal(minclue_board_parse(input, NULL, &board, NULL), MINCLUE_OK);
  free(input);
  return board;
}

/* Frees the board. */
static void assert_written_as(minclue_board *board, const uint8_t *added, const char *document) {
  Capture written, wanted;
  char *json = with_quotes(document);
  assert_int_equal(
      minclue_board_print(capture_begin(&written), board, added, MINCLUE_PRINT_FPUZZLES),
      MINCLUE_OK);
  assert_true(lz_pack(capture_begin(&wanted), SITE, (Text){json, strlen(json)}));
  putc('\n', wanted.stream);
  assert_string_equal(capture_end(&written), capture_end(&wanted));
  free(written.text);
  free(wanted.text);
  free(json);
  minclue_board_free(board);
}

#define NOTES "`title`:`\\u00e9\\`<b>😀`,`text`:[{`cells`:[`R1C1`],`size`:0.50}]"

static void a_link_comes_back_with_only_its_changes(void **state) {
  (void)state;
  assert_written_as(parse(LINK), NULL, DOCUMENT);
  assert_written_as(parse(WITH(NOTES)), NULL, WITH(NOTES));
  assert_written_as(parse(WITH_CELL("{`c`:`#FFF`,`value`:2,`givenPencilMarks`:[2,3]}")),
                    (const uint8_t[16]){3},
                    WITH_CELL("{`value`:3,`given`:true,`c`:`#FFF`,`givenPencilMarks`:[2,3]}"));

  minclue_board *board = parse(WITH_CELL("{`value`:1,`given`:true,`givenPencilMarks`:[2]}"));
  assert_int_equal(minclue_board_set(board, (minclue_clue){1, 1, 0}), MINCLUE_OK);
  assert_written_as(board, NULL, WITH_CELL("{}"));

  board = parse(WITH("`odd`:[{`cell`:`R1C1`}],`antiking`:false"));
  assert_int_equal(minclue_board_add_rules(board, "antiking; odd (2,1); negative-xv", NULL),
                   MINCLUE_OK);
  assert_written_as(
      board, NULL,
      WITH("`odd`:[{`cell`:`R1C1`},{`cell`:`R1C2`}],`antiking`:true,`negative`:[`xv`]"));
}

/* An arrow's head is one cell unless it says otherwise. */
static void assert_has_rule(const RuleBook *book, Rule rule) {
  rule.value_count -= rule.kind->form == FORM_ARROW && rule.value_count && rule.values[0] == 1;
  if (!book_has(book, &rule))
    fail_msg("a '%s' is lost on a side of %d", rule.kind->name, book->side);
}

static void every_kind_comes_back_on_every_side(void **state) {
  (void)state;
  Random random = {14};
  for (int side = 4; side <= MAX_SIDE; side++) {
    RuleBook book = {0}, again = {0};
    book_begin(&book, side % 3 ? box_squarest(side) : (Box){(uint8_t)(side / 3), 3});
    if (side % 2)
      scatter_regions(&book, (const uint8_t[MAX_CELLS]){0}, &random);
    for (size_t i = 0; rule_kind_at(i); i++)
      add_random_rule(&book, rule_kind_at(i), NULL, &random);
    uint8_t givens[MAX_CELLS] = {0};
    for (int digit = 1; digit <= side; digit++)
      givens[random_below(&random, side * side)] = (uint8_t)digit;
    givens[book_find(&book, "pencilmarks")->cells[0]] = 0;

    Capture capture;
    assert_int_equal(link_write(capture_begin(&capture), &book, givens), MINCLUE_OK);
    char *line = capture_end(&capture);
    Link link = link_find((Text){line, capture.length});
    Sheet sheet = {.book = &again};
    assert_int_equal(link_read((Text){line, capture.length}, &link, &sheet, NULL), MINCLUE_OK);
    assert_int_equal(link.end, capture.length - 1);
    assert_string_equal(again.warning, "");
    assert_memory_equal(sheet.givens, givens, (size_t)side * (size_t)side);
    assert_memory_equal(again.regions, book.regions, (size_t)side * (size_t)side);
    assert_int_equal(again.count, book.count);
    for (size_t i = 0; i < book.count; i++)
      if (book.rules[i].kind->form != FORM_MARKS)
        assert_has_rule(&again, book.rules[i]);
    free(line);
    book_release(&book);
    book_release(&again);
  }
}

static void a_large_link_counts_in_decimal_and_takes_letters_beside_it(void **state) {
  (void)state;
  minclue_board *board;
  assert_int_equal(minclue_board_new(3, 4, false, &board, NULL), MINCLUE_OK);
  Capture capture;
  FILE *stream = capture_begin(&capture);
  uint8_t grid[144];
  char line[145];
  for (int cell = 0; cell < 144; cell++)
    grid[cell] = (uint8_t)(1 + (cell + cell / 12 * 4 + cell / 36) % 12);
  minclue_grid_line(grid, 12, line);
  fprintf(stream, "solution,link\n%s,", line);
  assert_int_equal(minclue_board_print(stream, board, NULL, MINCLUE_PRINT_FPUZZLES), MINCLUE_OK);
  char *text = capture_end(&capture);
  minclue_reader *reader;
  const minclue_record *record;
  assert_int_equal(minclue_reader_from_text(text, capture.length, NULL, &reader, NULL), MINCLUE_OK);
  assert_int_equal(minclue_reader_next(reader, &record, NULL), MINCLUE_OK);
  assert_memory_equal(record->solution, grid, sizeof grid);
  assert_string_equal(minclue_board_symbol(record->board, 12), "12");
  minclue_reader_free(reader);
  minclue_board_free(board);
  free(text);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(links_are_read_as_they_are_pasted),
      cmocka_unit_test(tags_and_names_hide_no_link),
      cmocka_unit_test(wrapped_links_are_joined),
      cmocka_unit_test(damaged_links_say_what_to_do),
      cmocka_unit_test(no_grid_beside_a_link_is_lost),
      cmocka_unit_test(fields_hold_links_and_documents),
      cmocka_unit_test(each_form_of_rule_is_read),
      cmocka_unit_test(cells_and_solutions_are_read),
      cmocka_unit_test(what_may_be_a_rule_is_never_passed_over),
      cmocka_unit_test(a_drawing_without_a_rule_gets_one_warning),
      cmocka_unit_test(solo_has_jigsaws_and_killers),
      cmocka_unit_test(our_rules_apply_to_any_record),
      cmocka_unit_test(no_description_passes_for_a_statement),
      cmocka_unit_test(no_statement_beside_a_link_passes_for_a_description),
      cmocka_unit_test(flags_add_rules_and_never_replace_them),
      cmocka_unit_test(a_link_comes_back_with_only_its_changes),
      cmocka_unit_test(every_kind_comes_back_on_every_side),
      cmocka_unit_test(a_large_link_counts_in_decimal_and_takes_letters_beside_it),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
