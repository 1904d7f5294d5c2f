/* What the booklet's calls refuse, and which rules it dares to draw. */
#include <stdlib.h>

#include "format/write/booklet/drawable.h"
#include "format/write/booklet/meanings.h"
#include "tests/support/plain.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"

static void every_kind_has_words(void **state) {
  (void)state;
  for (size_t index = 0; rule_kind_at(index); index++)
    assert_string_not_equal(meaning_of(rule_kind_at(index), MAX_SIDE).text, "");
  assert_string_equal(meaning_of(rule_kind_named("whispers", 8), 9).text,
                      "each step changes the digit by at least 5, or the number shown.");
}

static void only_clear_drawings_are_admitted(void **state) {
  (void)state;
  static const struct {
    const char *statements;
    bool last_is_drawn;
  } CASES[] = {{"killercage (1,1) (2,2) (2,1) 6", true},
               {"killercage (1,1) (2,2) 6", false},
               {"killercage (4,1) (1,2) 6", false},
               {"killercage (1,1) (2,1); killercage (2,1) (3,1)", false},
               {"killercage (1,1) (2,1); extraregion (2,1) (3,1)", true},
               {"xv (1,1) (1,2) 5", true},
               {"xv (1,1) (2,2) 5", false},
               {"xv (1,1) (1,2) 5; ratio (1,2) (1,1)", false},
               {"quadruple (3,3) (4,3) (3,4) (4,4) 1", true},
               {"quadruple (3,3) (4,3) (3,4) 1", false},
               {"clone (1,1) (2,1) (3,3) (4,3)", true},
               {"clone (1,1) (2,1) (4,3) (3,3)", false},
               {"xsum (1,1) (2,1) (3,1) (4,1) 5; xsum (4,1) (3,1) (2,1) (1,1) 5", true},
               {"xsum (1,1) (2,1) (3,1) (4,1) 5; skyscraper (1,1) (2,1) (3,1) (4,1) 2", false}};
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    const Rules *rules = rules_stated((Box){2, 2}, CASES[i].statements);
    const size_t count = rules->book.count;
    Canvas canvas = {0};
    for (size_t rule = 0; rule < count; rule++)
      assert_int_equal(canvas_admit(&canvas, &rules->book.rules[rule], 4),
                       rule + 1 < count || CASES[i].last_is_drawn);
    rules_release(rules);
  }
}

static void wrong_calls_are_refused_and_write_nothing(void **state) {
  (void)state;
  const minclue_board board = plain_board("1.3.3..2.1.34..1");
  const minclue_board right = plain_board("1234341221434321");
  const minclue_board wrong = plain_board("2134342112434312");
  const minclue_record record = {.board = &board}, unreadable = {0};
  Capture capture;
  FILE *stream = capture_begin(&capture);
  minclue_booklet *booklet;
  assert_int_equal(minclue_booklet_new(stream, 3, &booklet, NULL), MINCLUE_BAD_ARGUMENT);
  assert_null(booklet);
  assert_int_equal(minclue_booklet_new(stream, 6, &booklet, NULL), MINCLUE_OK);
  assert_int_equal(minclue_booklet_add(booklet, &unreadable, NULL, NULL), MINCLUE_BAD_ARGUMENT);
  assert_int_equal(minclue_booklet_add(booklet, &record, wrong.cells, NULL), MINCLUE_BAD_ARGUMENT);
  assert_int_equal(ftell(stream), 0);

  assert_int_equal(minclue_booklet_add(booklet, &record, right.cells, NULL), MINCLUE_OK);
  assert_true(ftell(stream) > 0);
  assert_int_equal(minclue_booklet_finish(booklet, NULL), MINCLUE_OK);
  const long length = ftell(stream);
  assert_int_equal(minclue_booklet_add(booklet, &record, NULL, NULL), MINCLUE_BAD_ARGUMENT);
  assert_int_equal(minclue_booklet_finish(booklet, NULL), MINCLUE_BAD_ARGUMENT);
  assert_int_equal(ftell(stream), length);
  minclue_booklet_free(booklet);
  free(capture_end(&capture));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_kind_has_words),
      cmocka_unit_test(only_clear_drawings_are_admitted),
      cmocka_unit_test(wrong_calls_are_refused_and_write_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
