/* The forecast, on a made-up clock. */
#include <math.h>

#include "search/run/forecast.h"
#include "tests/support/testing.h"

enum { RANKS = 100 };

/* cmocka's own comparison finds infinity and NaN equal to anything. */
static void assert_seconds(double seconds, double expected) {
  if (!(fabs(seconds - expected) < 0.01))
    fail_msg("forecast %g seconds, expected %g", seconds, expected);
}

/* Size 1, whose cubes are all alike, begun at second 1000. */
static Proof *begin(Forecast *forecast) {
  Proof *proof = proof_new();
  assert_non_null(proof);
  proof_set_method(proof, MINCLUE_METHOD_HINTS);
  proof->ledger.rank_count = RANKS;
  ledger_start_size(&proof->ledger, 1);
  forecast_start_size(forecast, proof, 1000);
  return proof;
}

static void finish_cubes(Proof *proof, int count) {
  for (Cube cube = {0}; count; count--) {
    assert_true(ledger_claim(&proof->ledger, 0, &cube));
    ledger_finish(&proof->ledger, 0, false);
  }
}

/* A quarter of the cubes cost nothing, and each other takes a second. */
static void free_cubes_do_not_count_towards_the_pace(void **state) {
  (void)state;
  Forecast forecast = {0};
  Proof *proof = begin(&forecast);
  finish_cubes(proof, RANKS / 4);
  for (int second = 1; second < RANKS * 3 / 4; second++) {
    finish_cubes(proof, 1);
    forecast_note_progress(&forecast, proof, 1000 + second);
    if (second > 1)
      assert_seconds(forecast_size(&forecast, proof, 1000 + second), 0.75 * RANKS - second);
  }
  proof_free(proof);
}

static void lent_time_does_not_slow_the_size(void **state) {
  (void)state;
  Forecast forecast = {0};
  Proof *proof = begin(&forecast);
  finish_cubes(proof, RANKS / 4);
  assert_seconds(forecast_size(&forecast, proof, 1100), 300);
  for (int worker = 0; worker < 2; worker++)
    forecast_lend(&forecast, &(Pace){0}, 90, 2);
  assert_seconds(forecast_size(&forecast, proof, 1100), 30);
  proof_free(proof);
}

static void lent_time_does_not_slow_a_cube(void **state) {
  (void)state;
  Forecast forecast = {0};
  Pace pace = {0};
  Proof *proof = begin(&forecast);
  forecast_note_pace(&forecast, &pace, 0, 1000);
  forecast_lend(&forecast, &pace, 90, 1);
  forecast_note_pace(&forecast, &pace, 0.001, 1100);
  assert_seconds(forecast_size(&forecast, proof, 1100), 9990);
  proof_free(proof);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(free_cubes_do_not_count_towards_the_pace),
                                     cmocka_unit_test(lent_time_does_not_slow_the_size),
                                     cmocka_unit_test(lent_time_does_not_slow_a_cube)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
