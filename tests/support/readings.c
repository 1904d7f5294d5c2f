#include "tests/support/readings.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/rewriting.h"
#include "tests/support/testing.h"
#include "tests/support/transcript.h"

static bool matches(const char *text, const char *pattern) {
  for (; *pattern; pattern++) {
    if (*pattern == '*')
      text += strcspn(text, "\n");
    else if (*text++ != *pattern)
      return false;
  }
  return !*text;
}

void check_readings(const Reading *readings, size_t count, const minclue_options *options) {
  static const size_t PIECES[] = {0, 4, 37};
  int failures = 0;
  for (const Reading *one = readings; one < readings + count; one++) {
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
      char *boards =
          transcribe_pieces(one->input, strlen(one->input), PIECES[i], options, TRANSCRIBE_BOARDS);
      if (!matches(boards, one->expected)) {
        print_error("%.400s\nin pieces of %zu gave\n%.500s\n", one->input, PIECES[i], boards);
        failures++;
      }
      free(boards);
    }
    Rewriting rewriting = {one->input, strlen(one->input), options, .random = {count}};
    if (!rewriting_holds(&rewriting)) {
      print_error("%.400s\n%s\n", one->input, rewriting.complaint);
      failures++;
    }
  }
  assert_int_equal(failures, 0);
}
