/* Seeded boards are written in every layout, saved in every way, damaged, and read back. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/cases.h"
#include "tests/support/kinds.h"
#include "tests/support/plain.h"
#include "tests/support/rewriting.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"
#include "tests/support/transcript.h"
#include "text/unicode.h"

typedef enum { LARGE = 1, DECIMAL = 2, DENSE_ONLY = 4, OBJECTS = 8, XML = 16 } Quirks;

/* In `rule`, "~" is a dash for each cell of a stack and "+" parts the stacks. */
typedef struct {
  const char *name, *top, *open, *cell_gap, *stack_gap, *row_gap, *rule, *close, *between, *bottom;
  const char *blank;
  unsigned quirks;
} Layout;

static const Layout LAYOUTS[] = {
    {"lines", "", "", "", "", "", "", "\n", "", "", ".", LARGE},
    {"rated", "3\n", "a1f0 ", "", "", "", "", "  7.2 #hard\n", "", "", "0", 0},
    {"table", "id,puzzle,rating\n", "17,", "", "", "", "", ",2.5\n", "", "", "0", 0},
    {"fields", "", "", ",", ",", ",", "", "\n", "", "", "", LARGE | DECIMAL | DENSE_ONLY},
    {"groups", "", "", "", "", " ", "", "\n", "", "", ".", LARGE},
    {"compact", "", "", "", "", "\n", "", "\n", "\n", "", ".", LARGE},
    {"stacked", "", "", "", "", "\n", "", "\n", "", "", "_", LARGE},
    {"dashes", "", "", "", "", "\n", "", "\n", "\n", "", "-", LARGE},
    {"titled", "", "Grid 01\n", "", "", "\n", "", "\n", "", "", "0", 0},
    {"banded", "", "", " ", " \t", "\n", "\n", "\n", "\n", "", "0", LARGE | DECIMAL},
    {"sheet", "", "", ",", ",", "\n", "", "\n", "\n", "", "", LARGE | DECIMAL},
    {"spelled sheet", "", "", ",", ", ", ",\n", "", ",\n", "", "", "-1", LARGE | DECIMAL},
    {"native", "", "", "", "|", "\n", "~\n", "\n", "\n", "", " ", LARGE},
    {"dotted", "", "", "", "|", "\n", "~\n", "\n", "", "", ".", LARGE},
    {"spaced", "", " ", " ", " | ", "\n ", "~~\n ", "\n", "\n", "", "*", LARGE},
    {"closed", "", "|", " ", "|", "|\n|", "", "|\n", "\n", "", " ", LARGE},
    {"markdown", "", "| ", " | ", " | ", " |\n| ", "", " |\n", "\n", "", "", LARGE | DECIMAL},
    {"array", "[\n", " [[", ",", ",", "],\n  [", "", "]]", ",\n", "\n]\n", "null", LARGE | DECIMAL},
    {"python", "", "b = [['", "', '", "', '", "'], ['", "", "']]\n", "", "", ".", LARGE},
    {"numpy", "", "[[", " ", " ", "]\n [", "", "]]\n", "", "", "0", LARGE | DECIMAL},
    {"row strings", "", "[\"", "", "", "\",\"", "", "\"]\n", "", "", ".", LARGE},
    {"objects", "", "{\"id\":7,\"board\":\"", "", "", "", "", "\",\"hints\":[{\"x\":1}]}\n", "", "",
     ".", LARGE | OBJECTS},
    {"document", "{\"set\":\"a\",\"puzzles\":[\n", "{\"grid\":[", ",", ",", ",", "", "],\"id\":1}",
     ",\n", "]}\n", "0", LARGE | DECIMAL | OBJECTS},
    {"xml", "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>a 1</name>\n", " <game data='", "", "",
     "", "", "'/>\n", "", "</opensudoku>\n", "0", XML},
};

enum { BOARDS = 3 };

typedef struct {
  char *text, *expected;
  size_t length;
  long places[MAX_CELLS]; /* of the cells of one chosen board */
} Sample;

/* A shifted pattern is a valid grid of any size. The first row shows the alphabet. */
static void make_board(const Rules *rules, Random *random, int percent, uint8_t *cells) {
  const int side = rules->side, shift = random_below(random, side);
  for (int cell = 0; cell < side * side; cell++) {
    const int y = cell / side;
    const int digit =
        (y % rules->box.rows * rules->box.columns + y / rules->box.rows + cell + shift) % side + 1;
    const bool given = random_below(random, 100) < percent || (side > 9 && !y && digit == side);
    cells[cell] = given ? (uint8_t)digit : 0;
  }
}

static void write_rule(FILE *stream, const char *rule, const Rules *rules) {
  const size_t dashes = strspn(rule, "~");
  for (int stack = 0; dashes && stack < rules->box.rows; stack++)
    fprintf(stream, "%s%.*s", stack ? "+" : "", (int)dashes * rules->box.columns, "----------");
  fputs(rule + dashes, stream);
}

static void write_board(FILE *stream, const Layout *layout, const Rules *rules, const char *line,
                        long *places) {
  const int side = rules->side;
  fputs(layout->open, stream);
  for (int cell = 0; cell < side * side; cell++) {
    if (cell)
      fputs(cell % side == 0            ? layout->row_gap
            : cell % rules->box.columns ? layout->cell_gap
                                        : layout->stack_gap,
            stream);
    if (cell && cell % (side * rules->box.rows) == 0)
      write_rule(stream, layout->rule, rules);
    places[cell] = ftell(stream);
    if (line[cell] == '.')
      fputs(layout->blank, stream);
    else if (line[cell] > '9' && layout->quirks & DECIMAL)
      fprintf(stream, "%d", line[cell] - 'A' + 10);
    else
      putc(line[cell], stream);
  }
  fputs(layout->close, stream);
}

static void make_sample(Sample *sample, const Layout *layout, int side, Random *random, int percent,
                        int chosen) {
  Capture text, expected;
  const Rules *rules = rules_for_side(side);
  long unused[MAX_CELLS];

  fputs(layout->top, capture_begin(&text));
  capture_begin(&expected);
  for (int board = 0; board < BOARDS; board++) {
    uint8_t cells[MAX_CELLS];
    char line[MAX_CELLS + 1];
    make_board(rules, random, percent, cells);
    minclue_grid_line(cells, side, line);
    fprintf(expected.stream, "%s\n", line);
    fputs(board ? layout->between : "", text.stream);
    write_board(text.stream, layout, rules, line, board == chosen ? sample->places : unused);
  }
  fputs(layout->bottom, text.stream);
  sample->text = capture_end(&text);
  sample->length = text.length;
  sample->expected = capture_end(&expected);
}

static void release(Sample *sample) {
  free(sample->text);
  free(sample->expected);
}

typedef struct {
  const char *name, *before, *from, *to, *after;
  int (*recase)(int);
  size_t wide_unit;
  bool big_endian;
} Saving;

static const Saving SAVINGS[] = {
    {"as is", "", "", "", "", NULL, 0, false},
    {"BOM", "\xEF\xBB\xBF", "", "", "", NULL, 0, false},
    {"CRLF", "", "\n", "\r\n", "", NULL, 0, false},
    {"CR", "", "\n", "\r", "", NULL, 0, false},
    {"UTF-16LE", "\xEF\xBB\xBF", "\n", "\r\n", "", NULL, 2, false},
    {"UTF-16BE, no BOM", "", "", "", "", NULL, 2, true},
    {"UTF-32LE, no BOM", "", "", "", "", NULL, 4, false},
    {"semicolons", "", ",", ";", "", NULL, 0, false},
    {"tabs", "", ",", "\t", "", NULL, 0, false},
    {"no-break spaces", "", " ", "\xC2\xA0", "", NULL, 0, false},
    {"Latin-1 spaces", "", " ", "\xA0", "", NULL, 0, false},
    {"lower case", "", "", "", "", tolower, 0, false},
    {"upper case", "", "", "", "", toupper, 0, false},
    {"title", "Sudoku no. 12, 3 May 2024\n", "", "", "", NULL, 0, false},
    {"date", "2024-05-03\n", "", "", "", NULL, 0, false},
    {"underlined title", "Hard\n====\n\n", "", "", "\n\n", NULL, 0, false},
    {"fence", "Try these:\n```text\n", "", "", "```\nThanks!\n", NULL, 0, false},
    {"indented", "    ", "\n", "\n    ", "", NULL, 0, false},
    {"double spaced", "", "\n", "\n\n", "", NULL, 0, false},
    {"trailing spaces", "", "\n", "  \n", "", NULL, 0, false},
};

static void put_text(FILE *stream, const Saving *saving, const char *text, size_t length) {
  if (!saving->wide_unit)
    fwrite(text, 1, length, stream);
  for (size_t at = 0; saving->wide_unit && at < length;) {
    uint32_t character;
    at += utf8_get(text + at, length - at, &character);
    for (size_t i = 0; i < saving->wide_unit; i++)
      putc((int)(character >> 8 * (saving->big_endian ? saving->wide_unit - 1 - i : i) & 0xFF),
           stream);
  }
}

static char *save(const Saving *saving, const char *text, size_t *length) {
  Capture capture;
  FILE *stream = capture_begin(&capture);
  put_text(stream, saving, saving->before, strlen(saving->before));
  for (; *text; text++) {
    const char same = (char)(saving->recase ? saving->recase(*text) : *text);
    if (*text == *saving->from)
      put_text(stream, saving, saving->to, strlen(saving->to));
    else
      put_text(stream, saving, &same, 1);
  }
  put_text(stream, saving, saving->after, strlen(saving->after));
  char *saved = capture_end(&capture);
  *length = capture.length;
  return saved;
}

static bool reads_as(const char *text, size_t length, const char *expected, const Layout *layout,
                     const char *how) {
  char *boards = transcribe_text(text, length, NULL, TRANSCRIBE_BOARDS);
  const bool same = !strcmp(boards, expected);
  if (!same)
    print_error("%s, %s:\n%.300s\ngave\n%.300s\n", layout->name, how, text, boards);
  free(boards);
  return same;
}

static bool survives_saving(const Sample *sample, const Layout *layout, const Saving *saving,
                            Random *random) {
  size_t length;
  char *saved = save(saving, sample->text, &length);
  /* The standards forbid these two, so they must be refused. */
  const bool forbidden = (layout->quirks & OBJECTS && *saving->to == '\t') ||
                         (layout->quirks & XML && saving->recase == toupper);
  char *cleaned =
      transcribe_text(saved, length, NULL, forbidden ? TRANSCRIBE_BOARDS : TRANSCRIBE_CLEANED);
  const bool same =
      forbidden ? strstr(cleaned, ": damaged ") && !strstr(cleaned, sample->expected)
                : reads_as(saved, length, sample->expected, layout, saving->name) &&
                      reads_as(cleaned, strlen(cleaned), sample->expected, layout, "cleaned");
  /* A sample of them, since each takes a dozen readings. */
  Rewriting rewriting = {saved, length, .random = {length}, .drops = true};
  const bool rewritten = forbidden || random_below(random, 12) >= scaled_rounds(1) ||
                         (rewriting_holds(&rewriting) && rewriting.boards == 5 * BOARDS);
  if (!rewritten)
    print_error("%s, %s, %d refused:\n%.300s\n%s\n", layout->name, saving->name, rewriting.refusals,
                saved, rewriting.complaint);
  free(saved);
  free(cleaned);
  return same && rewritten;
}

static void every_layout_reads_the_same_however_it_is_saved(void **state) {
  (void)state;
  static const int SIDES[] = {9, 9, 9, 4, 6, 8, 12, 16, 25}, PERCENTS[] = {35, 2, 100};
  Random random = {1}, sampler = {2};
  int failures = 0;
  for (const Layout *layout = LAYOUTS; layout < LAYOUTS + COUNT_OF(LAYOUTS); layout++) {
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
      if ((SIDES[i] > 9 && !(layout->quirks & LARGE)) || (i == 1 && layout->quirks & DENSE_ONLY))
        continue;
      Sample sample = {0};
      make_sample(&sample, layout, SIDES[i], &random, i < 3 ? PERCENTS[i] : 50, 0);
      for (size_t saving = 0; saving < COUNT_OF(SAVINGS); saving++)
        failures += !survives_saving(&sample, layout, &SAVINGS[saving], &sampler);
      release(&sample);
    }
  }
  assert_int_equal(failures, 0);
}

/* The chosen board must become one error on the line of the damage, and the others must not change.
 */
static bool damage_is_reported(const Sample *sample, const Layout *layout, int chosen, size_t at,
                               size_t removed, const char *inserted) {
  Capture capture;
  fprintf(capture_begin(&capture), "%.*s%s%s", (int)at, sample->text, inserted,
          sample->text + at + removed);
  char *text = capture_end(&capture);
  char *boards = transcribe_text(text, strlen(text), NULL, TRANSCRIBE_BOARDS);
  long line = 1;
  for (size_t i = 0; i < at; i++)
    line += text[i] == '\n';
  const size_t stride = strcspn(sample->expected, "\n") + 1, before = (size_t)chosen * stride;
  char *end = boards;
  const bool reported = !strncmp(boards, sample->expected, before) &&
                        strtol(boards + before, &end, 10) == line && *end == ':' &&
                        !strcmp(strchr(end, '\n') + 1, sample->expected + before + stride);
  if (!reported)
    print_error("%s, line %ld, -%zu +'%s':\n%.40s\ngave\n%.300s\n", layout->name, line, removed,
                inserted, text + (at > 10 ? at - 10 : 0), boards);
  free(text);
  free(boards);
  return reported;
}

static void damage_costs_one_record(void **state) {
  (void)state;
  static const char *const STRAYS[] = {"z", "$", "@", "\xC3\xA9", "+", "\x01"};
  Random random = {2};
  int failures = 0;
  for (const Layout *layout = LAYOUTS; layout < LAYOUTS + COUNT_OF(LAYOUTS); layout++) {
    for (int round = 0; round < 60; round++) {
      Sample sample = {0};
      const int chosen = round % BOARDS, side = round % 4 == 3 && layout->quirks & LARGE ? 16 : 9;
      make_sample(&sample, layout, side, &random, 40, chosen);
      /* Not in the last stack, where a lost cell may be a stripped space. */
      const int cell =
          round < 6 ? 0 : side * random_below(&random, side) + random_below(&random, 2);
      const size_t at = (size_t)sample.places[cell], stride = (size_t)sample.places[cell + 1] - at;
      /* A control character, the last of them, ends an XML document. */
      const char *stray =
          STRAYS[random_below(&random, (int)COUNT_OF(STRAYS) - (layout->quirks == XML))];
      failures += !damage_is_reported(&sample, layout, chosen, at,
                                      stride - strlen(layout->cell_gap), stray);
      failures += !damage_is_reported(&sample, layout, chosen, at, stride, "");
      char extra[8];
      snprintf(extra, sizeof extra, "5%s", layout->cell_gap);
      failures += !damage_is_reported(&sample, layout, chosen, at, 0, extra);
      release(&sample);
    }
  }
  assert_int_equal(failures, 0);
}

static void write_native(FILE *stream, const char *cells, const char *indent, bool stripped,
                         const char *end) {
  for (int y = 0; y < 9; y++) {
    char row[12];
    int length = snprintf(row, sizeof row, "%.3s|%.3s|%.3s", cells + 9 * y, cells + 9 * y + 3,
                          cells + 9 * y + 6);
    for (char *dot; (dot = strchr(row, '.'));)
      *dot = ' ';
    while (stripped && row[length - 1] == ' ')
      length--;
    if (y == 3 || y == 6)
      fprintf(stream, "%s---+---+---%s", indent, end);
    fprintf(stream, "%s%.*s%s", indent, length, row, y < 8 || *indent ? end : "");
  }
}

static void nearly_empty_native_grids_keep_their_places(void **state) {
  (void)state;
  static const char *const INDENTS[] = {"", " ", "  ", "    ", "\t"};
  static const Layout NATIVE = {.name = "native"};
  Random random = {3};
  for (int round = 0; round <= 3 * 81; round++) {
    char cells[83] = "";
    memset(cells, '.', 81);
    cells[81] = '\n';
    for (int given = 0; given < (round + 80) / 81; given++)
      cells[given ? random_below(&random, 81) : round % 81] =
          (char)('1' + random_below(&random, 9));
    for (size_t way = 0; way < 4 * COUNT_OF(INDENTS); way++) {
      Capture capture;
      write_native(capture_begin(&capture), cells, INDENTS[way / 4], way & 1,
                   way & 2 ? "\r\n" : "\n");
      char *text = capture_end(&capture);
      assert_true(reads_as(text, capture.length, cells, &NATIVE, "sparse"));
      free(text);
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_layout_reads_the_same_however_it_is_saved),
      cmocka_unit_test(damage_costs_one_record),
      cmocka_unit_test(nearly_empty_native_grids_keep_their_places),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
