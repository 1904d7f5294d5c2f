/* Cards are judged by playing them, and earliness by laying out the calls square by square. */
#include <string.h>

#include "minclue.h"
#include "support/random.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"

static int shape_count(minclue_bingo_pattern pattern) {
  return pattern == MINCLUE_BINGO_LINE ? 12 : 1;
}

/* The lines are five columns, five rows and two diagonals. */
static bool in_shape(minclue_bingo_pattern pattern, int shape, int x, int y) {
  switch (pattern) {
  case MINCLUE_BINGO_CORNERS: return x % 4 == 0 && y % 4 == 0;
  case MINCLUE_BINGO_X: return x == y || x + y == 4;
  case MINCLUE_BINGO_BLACKOUT: return true;
  default: return shape < 10 ? x == shape || y == shape - 5 : x == (shape == 10 ? y : 4 - y);
  }
}

static bool belongs(int number, int x) { return number > 15 * x && number <= 15 * (x + 1); }

static void assert_legal(const minclue_bingo_card *card) {
  bool used[76] = {false};
  for (int y = 0; y < 5; y++)
    for (int x = 0; x < 5; x++) {
      const int number = card->numbers[y][x];
      assert_true(x == 2 && y == 2 ? number == 0 : belongs(number, x));
      assert_false(used[number]);
      used[number] = true;
    }
}

/* The call that first completes a shape, or 0. With `stated`, only the card's own shape counts. */
static int play(const minclue_bingo_card *card, minclue_bingo_pattern pattern, const int *calls,
                int count, bool stated) {
  bool called[76] = {true};
  for (int call = 1; call <= count; call++) {
    called[calls[call - 1]] = true;
    for (int shape = 0; shape < shape_count(pattern); shape++) {
      bool complete = true;
      for (int i = 0; i < 25 && complete; i++) {
        const bool inside = in_shape(pattern, shape, i % 5, i / 5);
        complete = (!inside || called[card->numbers[i / 5][i % 5]]) &&
                   (!stated || inside == card->winning[i / 5][i % 5]);
      }
      if (complete)
        return call;
    }
  }
  return 0;
}

/* Whether each square of some shape can be given a call of its own. */
static bool any_card_wins(minclue_bingo_pattern pattern, const int *calls, int count) {
  for (int shape = 0; shape < shape_count(pattern); shape++) {
    bool taken[75] = {false};
    bool filled = true;
    for (int square = 0; square < 25 && filled; square++) {
      if (square == 12 || !in_shape(pattern, shape, square % 5, square / 5))
        continue;
      int call = 0;
      while (call < count && (taken[call] || !belongs(calls[call], square % 5)))
        call++;
      filled = call < count;
      if (filled)
        taken[call] = true;
    }
    if (filled)
      return true;
  }
  return false;
}

/* Shuffled so that the favoured column, if there is one, tends to come early. */
static void shuffle(Random *random, int favoured, int calls[75]) {
  for (int i = 0; i < 75; i++)
    calls[i] = i + 1;
  for (int i = 0; i < 75; i++) {
    int pick = i + random_below(random, 75 - i);
    for (int tries = 0; tries < 5 && !belongs(calls[pick], favoured); tries++)
      pick = i + random_below(random, 75 - i);
    const int number = calls[pick];
    calls[pick] = calls[i];
    calls[i] = number;
  }
}

static void no_card_wins_sooner(void **state) {
  (void)state;
  Random random = {75};
  int column_wins[5] = {0};
  int losses = 0;
  for (int round = 0; round < 12000; round++) {
    int calls[75];
    shuffle(&random, random_below(&random, 8), calls);
    const int count = round % 3 ? 75 : random_below(&random, 40);
    const minclue_bingo_pattern pattern =
        (minclue_bingo_pattern)(round % 2 ? 0 : round / 2 % 3 + 1);
    minclue_bingo_card card;
    assert_int_equal(minclue_bingo_build(calls, (size_t)count, pattern, &card, NULL), MINCLUE_OK);
    assert_legal(&card);
    assert_int_equal(play(&card, pattern, calls, count, false), card.winning_call);
    assert_int_equal(play(&card, pattern, calls, count, true), card.winning_call);
    assert_false(any_card_wins(pattern, calls, card.winning_call ? card.winning_call - 1 : count));
    losses += !card.winning_call;
    for (int x = 0; x < 5 && pattern == MINCLUE_BINGO_LINE; x++)
      column_wins[x] += card.winning[0][x] && card.winning[1][x];
  }
  assert_true(losses > 100);
  for (int x = 0; x < 5; x++)
    assert_true(column_wins[x] > 100);
}

static int winning_call(const int *calls, size_t count) {
  minclue_bingo_card card;
  assert_int_equal(minclue_bingo_build(calls, count, MINCLUE_BINGO_LINE, &card, NULL), MINCLUE_OK);
  return card.winning_call;
}

static void the_centre_is_free(void **state) {
  (void)state;
  assert_int_equal(winning_call((int[]){1, 16, 46, 61}, 4), 4);
  assert_int_equal(winning_call((int[]){1, 16, 31, 46}, 4), 0);
  for (int x = 0; x < 5; x++) {
    const int calls[] = {15 * x + 1, 15 * x + 2, 15 * x + 3, 15 * x + 4, 15 * x + 15};
    assert_int_equal(winning_call(calls, 5), x == 2 ? 4 : 5);
  }
}

static void the_builder_checks_its_arguments(void **state) {
  (void)state;
  minclue_bingo_card card;
  static const int BAD[][2] = {{1, 0}, {1, 76}, {1, -1}, {1, 1}};
  for (size_t i = 0; i < COUNT_OF(BAD); i++)
    assert_int_equal(minclue_bingo_build(BAD[i], 2, MINCLUE_BINGO_X, &card, NULL),
                     MINCLUE_BAD_INPUT);
  assert_int_equal(minclue_bingo_build(NULL, 0, (minclue_bingo_pattern)4, &card, NULL),
                   MINCLUE_BAD_ARGUMENT);
}

static minclue_status read_calls(const char *text, int *calls, size_t *count,
                                 minclue_error *error) {
  FILE *stream = stream_reading(text, strlen(text));
  const minclue_status status = minclue_bingo_read(stream, calls, count, error);
  fclose(stream);
  return status;
}

static void every_spelling_is_read(void **state) {
  (void)state;
  static const char *const SPELLINGS[] = {
      "B9 G48",
      "b9,g48",
      "B 9\nG 48\n",
      "B-9, G-48",
      "B,9,G,48",
      "9 48",
      "9,G,48",
      "9 G\n48",
      "B\n9\nG\n48",
      "9,B\n48,G\n",
      "number,letter\r\n9,b,\r\n48,g,\r\n",
      "Hall B,\n,\nnumber,letter\n9,B\n48,G",
      "Hall B\n9\n48",
      "9 B\n48 G",
      "9;B\n48;G",
      "9\tB\n48\tG",
      "9,B,48,G",
      "9,B\n48",
      "9\n48,G",
      "9,B\nG,48",
      "B9 48,G",
      "[(9, 'B'), (48, 'G')]",
      "09\r48",
      "B9 48 ...",
      "(\"B\",9) (\"G\",48)",
      "[('B', 9), ('G', 48)]",
      "{{B,9},{G,48}}",
      "[\"B9\",\"G48\"]",
      "[9.0, 48.0]",
      "\033[1;31mB9\033[0m G48",
      "Friday\n\nLetter;Number\r\nB;9\r\nG;48\r\n",
      "# game 3\nB9 % first\n`G48`",
      u8"\uFEFFB\u20139\u00A0\u201CG48\u201D",
  };
  for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
    int calls[75];
    size_t count;
    assert_int_equal(read_calls(SPELLINGS[i], calls, &count, NULL), MINCLUE_OK);
    assert_int_equal(count, 2);
    assert_memory_equal(calls, ((int[]){9, 48}), 2 * sizeof *calls);
  }
}

/* Its first rows look like a count of the turns. */
static void a_whole_game_of_numbers_and_letters_is_read(void **state) {
  (void)state;
  int order[75] = {1, 4, 2, 5, 3}, calls[75];
  char sheet[77 * 5 + 1], *end = sheet;
  for (int i = 0; i < 75; i++) {
    order[i] = i < 5 ? order[i] : i + 1;
    end += sprintf(end, "%d,%c\n", order[i], "BINGO"[(order[i] - 1) / 15]);
  }
  size_t count;
  minclue_error error;
  assert_int_equal(read_calls(sheet, calls, &count, NULL), MINCLUE_OK);
  assert_int_equal(count, 75);
  assert_memory_equal(calls, order, sizeof order);
  sprintf(end, "2,B\n3,B\n");
  assert_int_equal(read_calls(sheet, calls, &count, &error), MINCLUE_BAD_INPUT);
  assert_string_equal(error.message, "call 76 (2 B) is called twice: it repeats call 3");
}

static void a_bad_call_is_named_with_its_place(void **state) {
  (void)state;
  static const char *const CASES[][2] = {
      {"B9 O76", "1:4: call 2 (O76) is out of range"},
      {"9\n0", "2:1: call 2 (0) is out of range"},
      {"9 -5", "1:3: call 2 (-5) is out of range"},
      {"4294967305", "1:1: call 1 (4294967305) is out of range"},
      {"B9 b-16", "1:4: call 2 (B16) is under the wrong letter: 16 belongs to I"},
      {"B9 G48 9", "1:8: call 3 (9) is called twice: it repeats call 1"},
      {"9,B\n48,N\n31,N", "2:1: call 2 (48 N) is under the wrong letter: 48 belongs to G"},
      {"9,G\n48,G\n5,B", "1:1: call 1 (9 G) is under the wrong letter"},
      {"9,B,48,N", "1:5: call 2 (48 N) is under the wrong letter"},
      {"9,G,16", "1:3: call 2 (G16) is under the wrong letter"},
      {"9 G16 N", "1:3: call 2 (G16) is under the wrong letter"},
      {"9,B\n76,O", "2:1: call 2 (76 O) is out of range"},
      {"9,B\n48,G\n9,B", "3:1: call 3 (9 B) is called twice"},
      {"9,B\n48,X", "2:4: expected B, I, N, G, O or a whole number, found 'X'"},
      {"9,B\n,G\n16,I", "2:2: call 2: 'G' has no number on its line"},
      {"number,letter\nNaN,O\n9,B", "2:5: call 1: 'O' has no number on its line"},
      {"B,9\nG,\n16", "2:1: call 2: 'G' has no number on its line"},
      {"1,B2\n2,I16\n3,G48", "3:1: the first column seems to count"},
      {"0,9,B\n1,48,G\n2,16,I", "3:1: the first column seems to count"},
      {"B9 X5", "1:4: expected B, I, N, G, O or a whole number, found 'X'"},
      {"B9 G", "1:5: call 2: expected a whole number after 'G', found the end"},
      {"B1O 61", "1:3: expected a space or a comma"},
      {"B1.5", "1:2: call 1: expected a whole number after 'B', found '1.5'"},
      {"1. B9", "1:4: expected nothing after a full stop"},
      {"B9\n#N/A\nG48", "2:1: "},
      {"#1 B9", "1:1: expected"},
      {"Game 3\nB9", "1:1: expected"},
      {"nothing here", "1:1: expected"},
      {"[B9, G4", "1:6: call 2 (G4) is under the wrong letter"},
      {"[B9, G48", "1:1: this '[' is never closed"},
      {"[B9, G48)", "1:9: this ')' has no opening bracket"},
      {"(((((((((((((((((", "1:17: lists are nested more than 16 deep"},
  };
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    int calls[75];
    size_t count;
    minclue_error error;
    char report[300];
    assert_int_equal(read_calls(CASES[i][0], calls, &count, &error), MINCLUE_BAD_INPUT);
    snprintf(report, sizeof report, "%d:%d: %s", (int)error.line, (int)error.column, error.message);
    report[strlen(CASES[i][1])] = '\0';
    assert_string_equal(report, CASES[i][1]);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(no_card_wins_sooner),
      cmocka_unit_test(the_centre_is_free),
      cmocka_unit_test(the_builder_checks_its_arguments),
      cmocka_unit_test(every_spelling_is_read),
      cmocka_unit_test(a_whole_game_of_numbers_and_letters_is_read),
      cmocka_unit_test(a_bad_call_is_named_with_its_place),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
