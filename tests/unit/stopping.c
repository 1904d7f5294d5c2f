/* Merges, formulas and certificates, stopped at each of their polls: what comes out is still true.
 */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/plain.h"
#include "tests/support/scratch.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"

static bool count_down(void *polls) { return (*(int *)polls)-- <= 0; }

static minclue_options *stopping_after(int *polls) {
  minclue_options *options;
  assert_int_equal(minclue_options_new(&options), MINCLUE_OK);
  minclue_options_on_cancel(options, count_down, polls);
  return options;
}

static void list_shard(int shard, const char *path) {
  const minclue_board board = plain_board("12343412........");
  minclue_options *options;
  minclue_answer *answer;
  assert_int_equal(minclue_options_new(&options), MINCLUE_OK);
  minclue_options_set(options, MINCLUE_OPTION_ALL, 1);
  minclue_options_set_shard(options, shard, 2);
  minclue_options_set_checkpoint(options, path);
  assert_int_equal(minclue_hints(&board, options, &answer, NULL), MINCLUE_OK);
  minclue_options_free(options);
  minclue_answer_free(answer);
}

static void a_stopped_merge_claims_no_list_that_it_has_not_confirmed(void **state) {
  (void)state;
  enum { MINIMUM = 2, SETS = 64 };
  static const char *const PATHS[] = {"1", "2"};
  for (int shard = 1; shard <= 2; shard++)
    list_shard(shard, PATHS[shard - 1]);
  int polls, allowed = 0;
  minclue_options *options = stopping_after(&polls);
  for (bool complete = false; !complete; allowed++) {
    minclue_answer *answer;
    polls = allowed;
    assert_int_equal(minclue_merge_timed(PATHS, 2, options, &answer, NULL), MINCLUE_OK);
    complete = answer->complete;
    assert_int_equal(answer->ending, complete ? MINCLUE_FINISHED : MINCLUE_CANCELLED);
    assert_true(answer->found && answer->lower_bound <= MINIMUM && !answer->missing_count);
    assert_true(!complete || answer->set_count == SETS);
    minclue_answer_free(answer);
  }
  assert_true(allowed > SETS / 2);
  minclue_options_free(options);
  assert_int_equal(unlink("1") | unlink("2"), 0);
}

static void a_stopped_formula_does_not_read_as_one(void **state) {
  (void)state;
  minclue_board *board;
  assert_int_equal(minclue_board_new(4, 4, false, &board, NULL), MINCLUE_OK);
  for (int quantified = 0; quantified < 2; quantified++) {
    int polls = 1;
    minclue_options *options = stopping_after(&polls);
    Capture capture;
    FILE *stream = capture_begin(&capture);
    const minclue_encoding encoding = MINCLUE_ENCODING_EXTENDED;
    assert_int_equal(quantified
                         ? minclue_qbf_write_timed(stream, board, encoding, 9, options, NULL)
                         : minclue_cnf_write_timed(stream, board, encoding, NULL, 0, options, NULL),
                     MINCLUE_STOPPED);
    char *text = capture_end(&capture);
    assert_string_equal(strstr(text, "\nstopped"), "\nstopped: this formula is incomplete\n");
    free(text);
    minclue_options_free(options);
  }
  minclue_board_free(board);
}

static minclue_verification verification_of(const char *directory) {
  minclue_verification verification;
  assert_int_equal(minclue_certificate_verify(directory, NULL, &verification, NULL), MINCLUE_OK);
  return verification;
}

/* Repeated pairs are as good as any, and make every part long enough to be polled. */
static void a_stopped_certificate_still_shows_uniqueness(void **state) {
  (void)state;
  enum { PAIRS = 4000, PAIR_BYTES = 32 };
  minclue_options *options;
  minclue_answer *found;
  const minclue_board board = plain_board("12343412........");
  assert_int_equal(minclue_options_new(&options), MINCLUE_OK);
  minclue_options_set(options, MINCLUE_OPTION_EVIDENCE, 1);
  assert_int_equal(minclue_hints(&board, options, &found, NULL), MINCLUE_OK);
  static uint8_t pairs[PAIRS][PAIR_BYTES];
  for (size_t i = 0; i < PAIRS; i++)
    memcpy(pairs[i], found->pairs + i % found->pair_count * PAIR_BYTES, PAIR_BYTES);
  minclue_answer answer = *found;
  answer.pairs = (const uint8_t *)pairs;
  answer.pair_count = PAIRS;

  int polls, allowed = 0;
  minclue_options_on_cancel(options, count_down, &polls);
  for (minclue_status status = MINCLUE_STOPPED; status; allowed++) {
    polls = allowed;
    status = minclue_certificate_write_timed("proof", &answer, options, NULL);
    assert_int_equal(status, polls < 0 ? MINCLUE_STOPPED : MINCLUE_OK);
    assert_int_equal(verification_of("proof"),
                     status ? MINCLUE_VERIFIED_UNIQUE : MINCLUE_VERIFIED_MINIMUM);
  }
  assert_true(allowed > 6);

  minclue_verification verification = MINCLUE_VERIFIED_UNIQUE;
  for (allowed = 0; verification != MINCLUE_VERIFIED_MINIMUM; allowed++) {
    polls = allowed;
    const minclue_status status = minclue_certificate_verify("proof", options, &verification, NULL);
    assert_true(status == MINCLUE_STOPPED || (!status && verification != MINCLUE_VERIFIED_FALSE));
    assert_true(polls > -4); /* it ends at once */
  }
  assert_true(allowed > 12);

  /* The search has used up the time. */
  minclue_options_on_cancel(options, NULL, NULL);
  answer.seconds = 4000;
  assert_int_equal(minclue_certificate_write_timed("proof", &answer, options, NULL),
                   MINCLUE_STOPPED);
  assert_int_equal(unlink("proof/evidence.json") | unlink("proof/unique.cnf") | rmdir("proof"), 0);
  minclue_answer_free(found);
  minclue_options_free(options);
}

static int run_group(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_stopped_merge_claims_no_list_that_it_has_not_confirmed),
      cmocka_unit_test(a_stopped_formula_does_not_read_as_one),
      cmocka_unit_test(a_stopped_certificate_still_shows_uniqueness)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void) { return run_in_scratch_folder(run_group); }
