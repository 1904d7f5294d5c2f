/* Work that is split, stopped and resumed must add up to the same count of minimum sets. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "search/checkpoint/checkpoint.h"
#include "tests/support/cases.h"
#include "tests/support/testing.h"

enum { MOST_SHARDS = 5 };

typedef struct {
  char folder[32], names[MOST_SHARDS][48];
  const char *paths[MOST_SHARDS];
} Files;

static void files_open(Files *files) {
  snprintf(files->folder, sizeof files->folder, "shards-XXXXXX");
  assert_non_null(mkdtemp(files->folder));
  for (int i = 0; i < MOST_SHARDS; i++) {
    snprintf(files->names[i], sizeof files->names[i], "%s/%d", files->folder, i);
    files->paths[i] = files->names[i];
  }
}

static void files_close(const Files *files) {
  for (int i = 0; i < MOST_SHARDS; i++)
    unlink(files->paths[i]);
  assert_int_equal(rmdir(files->folder), 0);
}

static bool count_down(void *context) { return atomic_fetch_sub((atomic_int *)context, 1) <= 0; }

/* Runs one shard in ever longer spells, with other threads each time. The first has one, so that it
 * ends at the first poll, however quick the search. Returns how many. */
static int run_shard(const Case *problem, const Truth *truth, minclue_options *options,
                     Random *random) {
  for (int spells = 1, allowance = 1;; spells++, allowance *= 2) {
    atomic_int polls = allowance - 1 + random_below(random, allowance);
    minclue_options_on_cancel(options, count_down, &polls);
    const uint64_t threads = 1 + (uint64_t)random_below(random, 3);
    minclue_options_set(options, MINCLUE_OPTION_THREADS, spells == 1 ? 1 : threads);
    minclue_answer *answer;
    assert_int_equal(minclue_hints(&problem->board, options, &answer, NULL), MINCLUE_OK);
    expect_sound(problem, truth, answer);
    const bool finished = answer->ending == MINCLUE_FINISHED;
    minclue_answer_free(answer);
    if (finished)
      return spells;
  }
}

static int expect_joint_proof(const Case *problem, const Truth *truth, minclue_method method,
                              bool all, int shards, Random *random) {
  Files files;
  files_open(&files);
  minclue_options *options = case_options(problem);
  minclue_options_set(options, MINCLUE_OPTION_ALL, all);
  minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, 1);
  minclue_options_set(options, MINCLUE_OPTION_METHOD, method);
  int resumptions = 0;
  for (int shard = 1; shard <= shards; shard++) {
    minclue_options_set_shard(options, shard, shards);
    minclue_options_set_checkpoint(options, files.paths[shard - 1]);
    resumptions += run_shard(problem, truth, options, random) - 1;

    minclue_answer *answer;
    assert_int_equal(minclue_merge(files.paths, (size_t)shard, &answer, NULL), MINCLUE_OK);
    (shard == shards ? expect_exact : expect_sound)(problem, truth, answer);
    assert_true(answer->missing_count >= shards - shard);
    assert_true(shard == shards || answer->missing[answer->missing_count - 1] == shards);
    if (shard < shards && !problem->symmetry)
      assert_true(answer->lower_bound <= 1);
    minclue_answer_free(answer);
  }
  minclue_options_free(options);
  files_close(&files);
  return resumptions;
}

static void small_cases_add_up(void **state) {
  (void)state;
  Random random = {6};
  int resumptions = 0;
  for (int round = 0; round < scaled_rounds(12); round++) {
    Truth truth;
    const Case problem = random_case(&random, &truth);
    for (minclue_method method = MINCLUE_METHOD_HINTS; method <= MINCLUE_METHOD_SOLUTIONS; method++)
      resumptions +=
          expect_joint_proof(&problem, &truth, method, round & 1, 1 + round % 3, &random);
  }
  assert_true(resumptions > 0);
}

static void larger_sizes_add_up(void **state) {
  (void)state;
  Random random = {7};
  int resumptions = 0;
  for (int round = 0; round < scaled_rounds(3); round++) {
    Truth truth;
    Case problem = deep_case(&random, 5, &truth);
    problem.fixed = round % 3 == 2;
    assert_true(brute_force(&problem, 100, &truth));
    for (minclue_method method = 0; method <= MINCLUE_METHOD_SOLUTIONS; method++)
      resumptions += expect_joint_proof(&problem, &truth, method, round % 3 != 1,
                                        MOST_SHARDS - round % 3, &random);
  }
  assert_true(resumptions > 0);
}

static void save(const char *path, const Proof *proof) {
  OwnedFile file;
  assert_int_equal(owned_file_open(&file, path, false, NULL), MINCLUE_OK);
  assert_int_equal(checkpoint_save(&file, proof, NULL), MINCLUE_OK);
  owned_file_close(&file);
}

/* Resumes an empty 4x4, whose minimum is 4, from a checkpoint with this progress and a full grid.
 */
static minclue_status resume_forged(int finished_size, int size, minclue_error *error) {
  Files files;
  files_open(&files);
  const Case problem = {.board = plain_board("................")};
  const minclue_board grid = plain_board("1234341221434321");
  minclue_options *options = case_options(&problem);
  minclue_options_set_checkpoint(options, files.paths[0]);
  Proof *proof = proof_new();
  assert_int_equal(problem_init(&proof->problem, &problem.board, options, NULL), MINCLUE_OK);
  order_init(&proof->order, &proof->problem);
  proof->ledger.rank_count = proof->order.count;
  proof->ledger.size = size;
  proof->finished_size = finished_size;
  Literal set[MAX_CELLS];
  const int count = hints_from_puzzle(&proof->problem, grid.cells, set);
  assert_true(findings_add(&proof->findings, set, count, grid.cells));
  save(files.paths[0], proof);
  minclue_answer *answer;
  const minclue_status status = minclue_hints(&problem.board, options, &answer, error);
  assert_true(status || answer->hint_count == 4);
  minclue_answer_free(answer);
  minclue_options_free(options);
  proof_free(proof);
  files_close(&files);
  return status;
}

static void progress_that_cannot_be_true_is_refused(void **state) {
  (void)state;
  minclue_error error;
  assert_int_equal(resume_forged(2, 3, &error), MINCLUE_OK);
  assert_int_equal(resume_forged(2, 5, &error), MINCLUE_BAD_INPUT);
  assert_non_null(strstr(error.message, "a size is skipped"));
  assert_int_equal(resume_forged(9, 10, &error), MINCLUE_INTERNAL_ERROR);
  assert_non_null(strstr(error.message, "the lower bound of 10 is false"));
}

/* Runs shard 1 of 2 of an empty board, which could never finish by itself, beside a sibling that
 * claims to have no answer or else that `puzzle` is one and that the census has none. */
static minclue_answer *run_beside_claim(minclue_options *options, const uint8_t *puzzle) {
  Files files;
  files_open(&files);
  minclue_board *board;
  assert_int_equal(minclue_board_new(3, 3, false, &board, NULL), MINCLUE_OK);
  Proof *proof = proof_new();
  assert_int_equal(problem_init(&proof->problem, board, options, NULL), MINCLUE_OK);
  Literal set[MAX_CELLS];
  uint8_t unused[MAX_CELLS] = {0};
  proof->impossible = !puzzle;
  proof->outside_census =
      puzzle &&
      findings_add(&proof->findings, set, hints_from_puzzle(&proof->problem, puzzle, set), unused);
  save(files.paths[1], proof);
  minclue_options_set_checkpoint(options, files.paths[0]);
  minclue_options_set_shard(options, 1, 2);
  minclue_options_set_time_limit(options, 60); /* only against a hang */
  minclue_answer *answer;
  assert_int_equal(minclue_hints(board, options, &answer, NULL), MINCLUE_OK);
  assert_int_equal(answer->ending, MINCLUE_FINISHED);
  proof_free(proof);
  minclue_board_free(board);
  files_close(&files);
  return answer;
}

static void a_shard_ends_when_a_sibling_has_settled_the_problem(void **state) {
  (void)state;
  minclue_options *options;
  minclue_catalog *catalog;
  uint8_t puzzle[MAX_CELLS], solution[MAX_CELLS];
  assert_int_equal(minclue_options_new(&options) | minclue_catalog_new(true, &catalog), MINCLUE_OK);
  assert_int_equal(minclue_catalog_get(catalog, 0, puzzle), MINCLUE_OK);
  char line[82];
  minclue_grid_line(puzzle, 9, line);
  assert_int_equal(plain_solve(plain_board(line).rules, puzzle, 1, solution), 1);
  const size_t blank = strcspn(line, ".");
  puzzle[blank] = solution[blank];
  minclue_answer *answer = run_beside_claim(options, puzzle);
  assert_int_equal(answer->hint_count, 18);
  assert_int_equal(answer->basis, MINCLUE_BASIS_CENSUS);
  minclue_answer_free(answer);

  bool allowed[81];
  for (int cell = 0; cell < 81; cell++)
    allowed[cell] = puzzle[cell];
  minclue_options_allow(options, allowed, 81);
  minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, 1);
  answer = run_beside_claim(options, NULL);
  assert_true(answer->impossible);
  minclue_answer_free(answer);
  minclue_catalog_free(catalog);
  minclue_options_free(options);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(small_cases_add_up), cmocka_unit_test(larger_sizes_add_up),
      cmocka_unit_test(a_shard_ends_when_a_sibling_has_settled_the_problem),
      cmocka_unit_test(progress_that_cannot_be_true_is_refused)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
