/* How many threads run: quotas, in copies of what Linux shows of them, and the cap for each core.
 */
#include "support/quota.h"

#include <limits.h>

#include "support/options.h"
#include "support/processor.h"
#include "tests/support/testing.h"

static void the_tightest_group_above_the_process_counts(void **state) {
  (void)state;
  assert_int_equal(quota_core_count(TEST_DATA "/quota/container"), 3);
  assert_int_equal(quota_core_count(TEST_DATA "/quota/service"), 4);
  assert_int_equal(quota_core_count(TEST_DATA "/quota/version-1"), 6);
  assert_int_equal(quota_core_count(TEST_DATA "/quota/unlimited"), INT_MAX);
  assert_int_equal(quota_core_count(TEST_DATA "/quota/absent"), INT_MAX);
}

static int running(int asked) { return options_thread_count(&(minclue_options){.threads = asked}); }

static void a_core_gets_one_thread_or_on_request_up_to_four(void **state) {
  (void)state;
  const int cores = processor_core_count();
  assert_in_range(cores, 1, quota_core_count(""));
  assert_int_equal(running(0), cores < 1024 ? cores : 1024);
  assert_int_equal(running(3), 3);
  assert_int_equal(running(1024), cores < 256 ? 4 * cores : 1024);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_tightest_group_above_the_process_counts),
      cmocka_unit_test(a_core_gets_one_thread_or_on_request_up_to_four)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
