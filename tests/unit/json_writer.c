#include "text/json_writer.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/streams.h"
#include "tests/support/testing.h"

static void assert_written(Capture *capture, const char *expected) {
  char *text = capture_end(capture);
  assert_string_equal(text, expected);
  free(text);
}

static void values_nest_and_lines_follow_each_other(void **state) {
  (void)state;
  Capture capture;
  JsonWriter json = {0};
  json_start(&json, capture_begin(&capture));
  json_open_object(&json, NULL);
  json_put_count(&json, "most", UINT64_MAX);
  json_break_line(&json);
  json_put_clues(&json, "clues", &(minclue_clue){1, 2, 3}, 1);
  json_open_list(&json, "rest");
  json_put_count(&json, NULL, 0);
  json_put_integer(&json, NULL, -7);
  json_put_string(&json, NULL, "");
  json_put_null(&json, NULL);
  json_finish(&json);
  json_start(&json, capture.stream);
  json_put_truth(&json, NULL, false);
  json_finish(&json);
  assert_written(&capture, "{\"most\":18446744073709551615,\n"
                           "\"clues\":[{\"x\":1,\"y\":2,\"digit\":3}],\"rest\":[0,-7,\"\",null]}\n"
                           "false\n");
}

static void a_string_of_any_length_is_whole(void **state) {
  (void)state;
  enum { LONGEST = 3000 };
  char text[LONGEST + 8], expected[LONGEST + 32];
  JsonWriter json = {0};
  for (int length = 0; length <= LONGEST; length++) {
    memcpy((char *)memset(text, 'a', (size_t)length) + length, "\x7F\"\xC3\xA9\xC3", 6);
    snprintf(expected, sizeof expected, "\"%.*s\\u007f\\\"\xC3\xA9\\ufffd\"\n", length, text);
    Capture capture;
    json_start(&json, capture_begin(&capture));
    json_put_string(&json, NULL, text);
    json_finish(&json);
    assert_written(&capture, expected);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(values_nest_and_lines_follow_each_other),
      cmocka_unit_test(a_string_of_any_length_is_whole),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
