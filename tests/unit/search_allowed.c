/* Searches that start with no answer in hand, because few cells are allowed. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "oracle/sat/sat_oracle.h"
#include "search/checkpoint/checkpoint.h"
#include "search/feasibility.h"
#include "search/judge.h"
#include "tests/support/cases.h"
#include "tests/support/testing.h"

/* A 17-clue puzzle less the three cells below, which are too few to stumble on. */
#define FOURTEEN_GIVENS                                                                            \
  "....2......9........35...9....9.1...2.......4..................7.13......8......6"
static const int MISSING_CELLS[] = {37, 75, 78};

enum { SHARDS = 2 };

/* With fewer than three allowed there is no answer, as the no-16-clue theorem says. An exhaustive
 * search has to find that out for itself. */
static Case fourteen_givens(int allowed_count) {
  Case problem = {.board = plain_board(FOURTEEN_GIVENS)};
  memset(problem.forbidden, true, 81);
  for (int i = 0; i < allowed_count; i++)
    problem.forbidden[MISSING_CELLS[i]] = false;
  return problem;
}

static Proof *new_proof(const Case *problem) {
  minclue_options *options = case_options(problem);
  Proof *proof = proof_new();
  assert_int_equal(problem_init(&proof->problem, &problem->board, options, NULL), MINCLUE_OK);
  minclue_options_free(options);
  return proof;
}

static bool judge_leaves_open(const Case *problem, int64_t microseconds) {
  Proof *proof = new_proof(problem);
  Oracle *judge = sat_oracle_new(problem->board.rules);
  assert_int_equal(judge_board(proof, judge, NULL, microseconds, NULL), MINCLUE_OK);
  const bool open = !proof->findings.count && !proof_part_is_done(proof);
  oracle_free(judge);
  proof_free(proof);
  return open;
}

/* Just those cells are allowed that it takes to single out one solution; or one fewer, which often
 * leaves no answer. */
static Case tight_case(Random *random, const Rules *rules, int clues, bool one_fewer) {
  uint8_t grid[MAX_CELLS], puzzle[MAX_CELLS];
  Case problem = {.board = plain_random_board(rules, random, clues, grid)};
  memcpy(puzzle, grid, (size_t)rules->cell_count);
  for (int cell = 0; cell < rules->cell_count; cell++) {
    puzzle[cell] = problem.board.cells[cell];
    const bool spare = puzzle[cell] || plain_solve(rules, puzzle, 2, NULL) == 1;
    problem.forbidden[cell] = spare || one_fewer;
    if (!spare) {
      puzzle[cell] = grid[cell];
      one_fewer = false;
    }
  }
  return problem;
}

/* A case, with an answer or without, that the judge does not settle with this much work. */
static Case open_case(Random *random, Kind kind, int clues, bool answerable, int64_t microseconds,
                      Truth *truth) {
  for (;;) {
    const Case problem = tight_case(random, rules_of(kind), clues, !answerable);
    if (brute_force(&problem, 600, truth) && answerable == (truth->minimum >= 0) &&
        judge_leaves_open(&problem, microseconds))
      return problem;
  }
}

static minclue_answer *search(const Case *problem, const minclue_options *options) {
  minclue_answer *answer;
  assert_int_equal(minclue_hints(&problem->board, options, &answer, NULL), MINCLUE_OK);
  return answer;
}

static void matches_brute_force(void **state) {
  (void)state;
  Random random = {1};
  for (int round = 0; round < scaled_rounds(12); round++) {
    Truth truth;
    const Case problem =
        round % 4 < 3 ? open_case(&random, (Kind){3, 3, CLASSIC}, 30, round % 3, 2000, &truth)
                      : open_case(&random, (Kind){2, 3, KNIGHTS}, 3, false, 2000, &truth);
    for (uint64_t flags = 0; flags < 4; flags++) {
      minclue_options *options = case_options(&problem);
      minclue_options_set(options, MINCLUE_OPTION_ALL, flags & 1);
      minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, flags >> 1);
      minclue_options_set(options, MINCLUE_OPTION_THREADS, 1 + (uint64_t)random_below(&random, 3));
      minclue_answer *answer = search(&problem, options);
      expect_exact(&problem, &truth, answer);
      minclue_answer_free(answer);
      minclue_options_free(options);
    }
  }
}

/* In a search the provers would mostly get there first. */
static void the_proposer_alone_matches_brute_force(void **state) {
  (void)state;
  static const Kind KINDS[] = {{2, 3, CLASSIC}, {3, 2, DIAGONALS}, {2, 3, KNIGHTS}};
  static const int CLUES[] = {8, 4, 4};
  Random random = {2};
  for (int round = 0; round < scaled_rounds(30); round++) {
    Truth truth;
    const Case problem =
        open_case(&random, KINDS[round % 3], CLUES[round % 3], round % 2, 0, &truth);
    Proof *proof = new_proof(&problem);
    Oracle *oracle = oracle_new(problem.board.rules, NULL);
    Proposer *proposer = proposer_new(&proof->problem, NULL);
    uint8_t solution[MAX_CELLS];
    int64_t work = 0;
    Probe result = PROBE_TWO;
    while (result == PROBE_TWO)
      result = proposer_step(proposer, oracle, solution, &work);
    assert_int_equal(result, truth.minimum < 0 ? PROBE_NONE : PROBE_ONE);
    proposer_free(proposer);
    oracle_free(oracle);
    proof_free(proof);
  }
}

static void no_prover_waits_for_a_feasible_solution(void **state) {
  (void)state;
  for (int allowed = 2; allowed <= 3; allowed++) {
    const Case problem = fourteen_givens(allowed);
    minclue_options *options = case_options(&problem);
    minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, 1);
    minclue_options_set(options, MINCLUE_OPTION_THREADS, 1);
    minclue_answer *answer = search(&problem, options);
    assert_int_equal(answer->ending, MINCLUE_FINISHED);
    assert_int_equal(answer->impossible, allowed == 2);
    assert_int_equal(answer->proven && answer->hint_count == 3, allowed == 3);
    assert_true(answer->statistics->nodes > 0 && answer->statistics->probes < 1000);
    minclue_answer_free(answer);
    minclue_options_free(options);
  }
}

static void only_all_the_shards_show_that_there_is_no_answer(void **state) {
  (void)state;
  char folder[] = "allowed-XXXXXX", names[SHARDS][32];
  const char *paths[SHARDS];
  assert_non_null(mkdtemp(folder));
  for (int allowed = 2; allowed <= 3; allowed++) {
    const Case problem = fourteen_givens(allowed);
    minclue_options *options = case_options(&problem);
    minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, 1);
    minclue_options_set(options, MINCLUE_OPTION_ALL, 1);
    /* The second round resumes files that are finished. */
    for (int run = 0; run < 2 * SHARDS; run++) {
      const int shard = run % SHARDS;
      snprintf(names[shard], sizeof names[shard], "%s/%d", folder, shard);
      paths[shard] = names[shard];
      minclue_options_set_shard(options, shard + 1, SHARDS);
      minclue_options_set_checkpoint(options, paths[shard]);
      minclue_answer *answer = search(&problem, options);
      assert_true(answer->ending == MINCLUE_FINISHED && !answer->impossible);
      minclue_answer_free(answer);
    }
    for (size_t count = allowed == 2 ? 1 : SHARDS; count <= SHARDS; count++) {
      minclue_answer *answer;
      assert_int_equal(minclue_merge(paths, count, &answer, NULL), MINCLUE_OK);
      assert_int_equal(answer->missing_count, SHARDS - count);
      assert_int_equal(answer->impossible, allowed == 2 && count == SHARDS);
      assert_int_equal(answer->proven && answer->complete, allowed == 3);
      minclue_answer_free(answer);
    }
    for (int shard = 0; shard < SHARDS; shard++)
      unlink(paths[shard]);
    minclue_options_free(options);
  }
  assert_int_equal(rmdir(folder), 0);
}

static void note_upper_bound(void *context, const minclue_progress *progress) {
  atomic_store((atomic_int *)context, progress->upper_bound);
}

static bool has_upper_bound(void *context) { return atomic_load((atomic_int *)context) != 0; }

/* Sixteen cells have no answer, and no exhaustive search will ever show it. */
static void stops_and_resumes_without_an_answer(void **state) {
  (void)state;
  char path[] = "allowed-XXXXXX";
  close(mkstemp(path));
  unlink(path);
  Case problem = {0};
  board_init(&problem.board, classic_rules());
  for (int cell = 0; cell < 81; cell++)
    problem.forbidden[cell] = cell % 5 || cell == 80;
  minclue_options *options = case_options(&problem);
  minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, 1);
  minclue_options_set_checkpoint(options, path);
  for (uint64_t threads = 1; threads <= 2; threads++) {
    atomic_int upper_bound = 0;
    minclue_options_set(options, MINCLUE_OPTION_THREADS, threads);
    minclue_options_on_progress(options, note_upper_bound, &upper_bound);
    minclue_options_on_cancel(options, has_upper_bound, &upper_bound);
    minclue_answer *answer = search(&problem, options);
    assert_int_equal(atomic_load(&upper_bound), -1);
    assert_true(answer->ending == MINCLUE_CANCELLED && !answer->found && !answer->impossible);
    minclue_answer_free(answer);
    Proof *stored = proof_new();
    assert_int_equal(checkpoint_load(path, stored, NULL, NULL), MINCLUE_OK);
    assert_true(stored->ledger.size > 0 && !stored->findings.count);
    proof_free(stored);
  }
  minclue_options_free(options);
  unlink(path);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(matches_brute_force),
      cmocka_unit_test(the_proposer_alone_matches_brute_force),
      cmocka_unit_test(no_prover_waits_for_a_feasible_solution),
      cmocka_unit_test(only_all_the_shards_show_that_there_is_no_answer),
      cmocka_unit_test(stops_and_resumes_without_an_answer)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
