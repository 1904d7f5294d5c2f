#include <stdlib.h>
#include <string.h>

#include "minclue.h"
#include "support/random.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"

enum { ALL_FOUR = 0x1E };

static void permutations(long long rows[24][4]) {
  int count = 0;
  for (int code = 0; code < 256; code++) {
    long long row[4];
    int seen = 0;
    for (int i = 0; i < 4; i++) {
      row[i] = (code >> 2 * i & 3) + 1;
      seen |= 1 << row[i];
    }
    if (seen == ALL_FOUR)
      memcpy(rows[count++], row, sizeof row);
  }
}

static bool holds_all(const minclue_mini_grid *grid, int top, int left, int height) {
  int seen = 0;
  for (int i = 0; i < 4; i++)
    seen |= 1 << grid->rows[top + i % height][left + i / height];
  return seen == ALL_FOUR;
}

static void half_of_the_latin_squares_pass(void **state) {
  (void)state;
  long long rows[24][4];
  permutations(rows);
  int latin_squares = 0;
  int passed = 0;
  for (int code = 0; code < 24 * 24 * 24 * 24; code++) {
    minclue_mini_grid grid;
    for (int row = 0, rest = code; row < 4; row++, rest /= 24)
      memcpy(grid.rows[row], rows[rest % 24], sizeof *rows);
    bool latin = true;
    bool boxed = true;
    for (int i = 0; i < 4; i++) {
      latin &= holds_all(&grid, 0, i, 4);
      boxed &= holds_all(&grid, i & 2, i % 2 * 2, 2);
    }
    const bool valid = minclue_mini_check(&grid, NULL);
    assert_int_equal(valid, latin && boxed);
    latin_squares += latin;
    passed += valid;
  }
  assert_int_equal(latin_squares, 576);
  assert_int_equal(passed, 288);
}

static void false_grids_name_their_fault(void **state) {
  (void)state;
  static const struct {
    minclue_mini_grid grid;
    const char *why;
  } CASES[] = {
      {{{{6, 5, 8, 7}, {8, 7, 6, 5}, {5, 6, 7, 8}, {7, 8, 5, 6}}},
       "row 1 has 6 in column 1, outside 1 to 4"},
      {{{{2, 1, 4, 3}, {4, 3, 2, 1}, {1, 2, 3, 4}, {3, 0, 1, 2}}},
       "row 4 has 0 in column 2, outside 1 to 4"},
      {{{{2, 1, 4, 3}, {4, 3, 2, 1}, {1, 2, 3, 3}, {3, 4, 1, 2}}}, "row 3 has 3 more than once"},
      {{{{2, 1, 4, 3}, {4, 3, 2, 1}, {1, 2, 3, 4}, {3, 4, 2, 1}}}, "column 3 has 2 more than once"},
      {{{{1, 2, 3, 4}, {2, 3, 4, 1}, {3, 4, 1, 2}, {4, 1, 2, 3}}},
       "quadrant 1 has 2 more than once"},
  };
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    minclue_error why;
    assert_false(minclue_mini_check(&CASES[i].grid, &why));
    assert_string_equal(why.message, CASES[i].why);
  }
}

static void lists_of_any_length_are_told_apart(void **state) {
  (void)state;
  Random random = {5};
  long long numbers[1200];
  int outcomes[2] = {0};
  for (int round = 0; round < 200; round++) {
    const int count = round < 20 ? round : random_below(&random, COUNT_OF(numbers));
    bool different = true;
    for (int i = 0; i < count; i++) {
      numbers[i] = (random_below(&random, count * count) - count) * (1LL << 32);
      for (int j = 0; j < i; j++)
        different &= numbers[i] != numbers[j];
    }
    const minclue_list lists[] = {{numbers, count > 0}, {numbers, (size_t)count}};
    assert_int_equal(minclue_mini_different(lists[1]), different);
    assert_int_equal(minclue_mini_all_different(lists, 2), different);
    outcomes[different]++;
  }
  assert_true(outcomes[0] >= 20 && outcomes[1] >= 20);
}

/* An item is written as its lists, and an error as its place. */
static bool transcribe(void *stream, const minclue_mini_item *item, const minclue_error *error) {
  if (error)
    fprintf(stream, "!%d:%d", (int)error->line, (int)error->column);
  for (size_t i = 0; !error && i < item->list_count; i++) {
    fputc(item->nested ? '[' : '<', stream);
    for (size_t j = 0; j < item->lists[i].count; j++) {
      const long long number = item->lists[i].items[j];
      if (number >= MINCLUE_MINI_HUGE)
        fprintf(stream, "#%lld=%s,", number - MINCLUE_MINI_HUGE,
                item->huge[number - MINCLUE_MINI_HUGE]);
      else
        fprintf(stream, "%lld,", number);
    }
  }
  fputc(' ', stream);
  return true;
}

static void assert_reads(const char *text, size_t length, const char *expected) {
  Capture capture;
  minclue_error error;
  FILE *stream = stream_reading(text, length);
  if (minclue_mini_read(stream, transcribe, capture_begin(&capture), &error) != MINCLUE_OK)
    fputs(error.message, capture.stream);
  fclose(stream);
  char *transcript = capture_end(&capture);
  assert_string_equal(transcript, expected);
  free(transcript);
}

#define READS(text, expected) assert_reads(text, sizeof(text) - 1, expected)

static void notations_read_alike(void **state) {
  (void)state;
  READS("[[1,2],[3,4]]", "[1,2,[3,4, ");
  READS("% [9]\nsudoku([[1,2], % [9]\n[3,4]]). sudoku([[5]]).", "[1,2,[3,4, [5, ");
  READS("?- Sudoku([ [1;2], /* 9 */ [3;4,], ])", "[1,2,[3,4, ");
  READS("[[1. 2.]\n [3.0 04]]", "[1,2,[3,4, ");
  READS("```json\n{(\"1\",'2'),(+3,-4)}\n```", "[1,2,[3,-4, ");
  READS("[] [[]] [0,-0]", "< [ <0,0, ");
  READS("\xEF\xBB\xBF[1,\xC2\xA0\xE2\x80\x9C"
        "2\xE2\x80\x9D,\xE2\x88\x92"
        "3]",
        "<1,2,-3, ");
  READS("[1,\xA0\x93"
        "2\x94]",
        "<1,2, ");
  READS("\xFF\xFE[\0"
        "7\0]\0\r\0\n\0",
        "<7, ");
  READS("\xFE\xFF\0[\0"
        "7\0]",
        "<7, ");
  READS("% a\r[1]\r\n\r\nx", "<1, !4:1 ");
}

static void huge_numbers_keep_their_identity(void **state) {
  (void)state;
  READS("[999999999999999999, 18446744073709551617, -18446744073709551617, 018446744073709551617]",
        "<999999999999999999,#1=18446744073709551617,#0=-18446744073709551617,"
        "#1=18446744073709551617, ");
}

static void a_bad_item_costs_only_itself(void **state) {
  (void)state;
  READS("[1,x]\n[2]", "!1:4 <2, ");
  READS("[1,,2]\n[1 2,3]\n[1,2 3]\n[1-2]\n[1.5]\n[2]", "!1:4 !2:5 !3:6 !4:3 !5:2 <2, ");
  READS("[[1],[2]\n[[3]]", "!1:1 [3, ");
  READS("[[1],\n [x],\n [2]]\n[[3]]", "!2:3 [3, ");
  READS("sudoku([[1],[2]). sudoku([[3]]).", "!1:8 [3, ");
  READS("sudoku([[1]]\nsudoku([[3]]).", "!1:7 [3, ");
  READS("sudok([[1]]).\nsudoku [1].\n[2]", "!1:1 !2:8 <2, ");
  READS("[1,[2]]\n[[1],2]\n[[[1]]]\n]\n[2]\n[3", "!1:4 !2:6 !3:3 !4:1 <2, !6:1 ");
  READS("[1\0]", "!1:3 ");
}

static void limits_end_the_input(void **state) {
  (void)state;
  READS("", "no list in the input");
  READS("[1] /* [2]", "<1, this comment is never closed");
  READS("[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]", "!1:3 ");
  READS("[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]",
        "lists are nested more than 16 deep, which is the limit");
  const size_t limit = 1 << 20;
  char *line = test_malloc(limit + 1);
  memset(line, ' ', limit + 1);
  line[0] = '[';
  line[limit - 1] = ']';
  assert_reads(line, limit, "< ");
  assert_reads(line, limit + 1, "< line is longer than 1 MiB, which is the limit");
  memset(line + 1, '\n', limit - 2);
  assert_reads(line, limit, "< ");
  memcpy(line + limit - 1, (char[]){'1', ']'}, 2);
  assert_reads(line, limit + 1, "this list is not closed within 1 MiB, which is the limit");
  test_free(line);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(half_of_the_latin_squares_pass),
      cmocka_unit_test(false_grids_name_their_fault),
      cmocka_unit_test(lists_of_any_length_are_told_apart),
      cmocka_unit_test(notations_read_alike),
      cmocka_unit_test(huge_numbers_keep_their_identity),
      cmocka_unit_test(a_bad_item_costs_only_itself),
      cmocka_unit_test(limits_end_the_input),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
