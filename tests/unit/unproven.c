/* What the program says about an unproven answer, for forecasts from seconds to aeons. */
#include <stdarg.h>
#include <string.h>

#include "cli/installed.h"
#include "cli/unproven.h"
#include "tests/support/testing.h"

#define DAY 86400.0

static char said[2048];

void report_note(const char *format, ...) {
  char line[512];
  va_list values;
  va_start(values, format);
  vsnprintf(line, sizeof line, format, values);
  va_end(values);
  snprintf(said + strlen(said), sizeof said - strlen(said), "%s\n", line);
}

void installed_report_command(void) { report_note("COMMAND"); }

static const Arguments PLAIN = {.time_limit = 100};

static minclue_answer stopped(int gap, double seconds_to_prove) {
  return (minclue_answer){.ending = MINCLUE_OUT_OF_TIME,
                          .found = true,
                          .proven = !gap,
                          .lower_bound = 6,
                          .hint_count = 6 + gap,
                          .seconds = 100,
                          .seconds_to_prove = seconds_to_prove};
}

/* All that follows the first line. */
static const char *advice(Arguments arguments, minclue_answer answer) {
  said[0] = '\0';
  unproven_report(&arguments, "board", 7, &answer);
  assert_non_null(strchr(said, '\n'));
  return strchr(said, '\n') + 1;
}

static void assert_has(const char *text, const char *part) {
  if (!strstr(text, part))
    fail_msg("'%s' lacks '%s'", text, part);
}

static void the_first_line_has_the_place_and_both_bounds(void **state) {
  (void)state;
  advice((Arguments){.quiet = true}, stopped(2, 10));
  assert_string_equal(said, "board:7: this answer works: 8 added clues leave one solution, but up "
                            "to 2 might still be saved (not proven minimal: lower bound 6 and "
                            "upper bound 8; time limit reached)\n");
}

static void the_step_follows_the_forecast(void **state) {
  (void)state;
  assert_string_equal(advice(PLAIN, stopped(1, 500)),
                      "A longer run should settle it in about 10 min: run it again with "
                      "--time-limit 2000.\n");
  assert_has(advice(PLAIN, stopped(2, 500)), "narrow the gap");
  assert_has(advice(PLAIN, stopped(1, 2 * DAY)), "--checkpoint FILE");
  assert_has(advice(PLAIN, stopped(1, 40 * DAY)), "--shard");
  assert_string_equal(advice(PLAIN, stopped(3, 40 * DAY)),
                      "No setting would bring a proof within reach: it would take more than 40 "
                      "days.\n");
  assert_string_equal(advice(PLAIN, stopped(1, 1e20)),
                      "No setting would bring a proof within reach: it would take over a million "
                      "years.\n");
  assert_string_equal(advice(PLAIN, stopped(1, -1)), "");
}

static void the_list_comes_first_and_alone(void **state) {
  (void)state;
  minclue_answer answer = stopped(1, 500);
  answer.census_would_help = true;
  assert_has(advice(PLAIN, answer), "then run again:\nCOMMAND\n");
  assert_null(strstr(said, "--time-limit"));
}

static void flags_in_force_are_not_offered_again(void **state) {
  (void)state;
  minclue_answer answer = stopped(1, 500);
  answer.ending = MINCLUE_CANCELLED;
  assert_has(advice((Arguments){.time_limit = 3300}, answer), "let it finish");
  assert_string_equal(advice((Arguments){.checkpoint = "state"}, stopped(1, 2.5 * DAY)),
                      "Going on from the checkpoint should settle it in about 2.5 days: run it "
                      "again and let it finish.\n");
  assert_has(advice((Arguments){.slowed_by = "exhaustive"}, stopped(1, 1e20)), "--exhaustive");
  assert_has(advice((Arguments){.shard = true}, stopped(5, 500)), "minclue merge");
  assert_has(said, "this shard's best answer");
  assert_has(advice((Arguments){.shard = true}, stopped(5, 1e20)), "No setting");
}

static void lists_merges_and_missing_answers_have_their_own_steps(void **state) {
  (void)state;
  minclue_answer answer = stopped(0, 500);
  answer.set_count = 3;
  assert_has(advice(PLAIN, answer), "complete the list");
  answer.ending = MINCLUE_LIMIT_REACHED;
  assert_has(advice(PLAIN, answer), "--memory");
  assert_string_equal(advice((Arguments){.limit = 3}, answer), "");

  answer = stopped(1, -1);
  answer.short_of_memory = true;
  assert_has(advice(PLAIN, answer), "--memory");
  answer.ending = MINCLUE_FAILED;
  assert_string_equal(advice(PLAIN, answer), "");
  answer.ending = MINCLUE_SHARDS_MISSING;
  assert_has(advice(PLAIN, answer), "this checkpoint");
  answer.shard_count = 2;
  assert_has(advice(PLAIN, answer), "the shards named below");

  assert_has(advice(PLAIN, (minclue_answer){.ending = MINCLUE_OUT_OF_TIME}), "--time-limit");
  answer = (minclue_answer){.ending = MINCLUE_OUT_OF_TIME, .seconds = 3300};
  assert_string_equal(advice(PLAIN, answer), "");
  answer = (minclue_answer){.ending = MINCLUE_HOPELESS, .seconds_to_prove = 1e20};
  assert_string_equal(advice(PLAIN, answer), "");
  advice(PLAIN, (minclue_answer){.ending = MINCLUE_CANCELLED});
  assert_string_equal(said, "board:7: no answer yet: interrupted\n");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_first_line_has_the_place_and_both_bounds),
      cmocka_unit_test(the_step_follows_the_forecast),
      cmocka_unit_test(the_list_comes_first_and_alone),
      cmocka_unit_test(flags_in_force_are_not_offered_again),
      cmocka_unit_test(lists_merges_and_missing_answers_have_their_own_steps),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
