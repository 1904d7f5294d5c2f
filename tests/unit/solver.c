/* Checking, solving and counting one board, with each engine and each way of handing over. */
#include "batch/solver.h"

#include "support/options.h"
#include "tests/support/plain.h"
#include "tests/support/testing.h"

enum { MOST = 20 };

/* No solution, which backtracking is slow to see. */
#define STUBBORN ".....761.......2..............9..16......2..........2......5.....5......72.1.6..3"

static minclue_options options_with(minclue_engine engine, uint64_t limit) {
  minclue_options options = *options_or_defaults(NULL);
  options.engine = engine;
  options.limit = limit;
  return options;
}

/* A third of the boards get a random digit in a random cell. */
static minclue_board sample(const Rules *rules, Random *random) {
  const int cells = rules->cell_count;
  const int clues = cells / 3 + random_below(random, cells / 5);
  minclue_board board = plain_random_board(rules, random, clues, NULL);
  if (!random_below(random, 3))
    board.cells[random_below(random, cells)] = (uint8_t)(1 + random_below(random, rules->side));
  return board;
}

static minclue_verdict plain_verdict(const minclue_board *board) {

  if (rules_find_clash(board->rules, board->cells, NULL))
    return MINCLUE_CONTRADICTORY;
  const int count = plain_solve(board->rules, board->cells, 2, NULL);
  return count > 1 ? MINCLUE_MULTIPLE : count ? MINCLUE_UNIQUE : MINCLUE_UNSOLVABLE;
}

static void expect_right(Solver *solver, minclue_task task, const minclue_board *board) {
  uint8_t solution[MAX_CELLS];
  BoardQuery query = {.rules = board->rules, .givens = board->cells, .solution = solution};
  minclue_outcome outcome;
  assert_int_equal(solver_run(solver, task, &query, NULL, NULL), MINCLUE_OK);
  solver_conclude(solver, task, &query, NULL, &outcome);
  assert_int_equal(outcome.verdict, plain_verdict(board));
  if (task == MINCLUE_TASK_COUNT) {
    assert_int_equal(outcome.count, plain_solve(board->rules, board->cells, MOST, NULL));
    assert_int_equal(outcome.complete, outcome.count < MOST);
  } else if (outcome.count) {
    assert_true(rules_solved_by(board->rules, board->cells, solution));
  }
}

static void every_engine_agrees_with_plain_backtracking(void **state) {
  (void)state;
  static const Kind KINDS[] = {
      {3, 3, CLASSIC}, {2, 2, CLASSIC}, {2, 3, CLASSIC}, {3, 3, DIAGONALS}, {2, 3, KNIGHTS}};
  Random random = {2};
  for (minclue_engine engine = 0; engine <= MINCLUE_ENGINE_BOTH; engine++) {
    const minclue_options options = options_with(engine, MOST);
    Solver solver = solver_start(&options);
    for (size_t round = 0; round < 30 * COUNT_OF(KINDS); round++) {
      const minclue_board board = sample(rules_of(KINDS[round / 30]), &random);
      expect_right(&solver, (minclue_task)(round % 3), &board);
    }
    solver_free(&solver);
  }
}

static void handing_over_at_any_moment_changes_no_answer(void **state) {
  (void)state;
  const minclue_options options = options_with(MINCLUE_ENGINE_AUTO, MOST);
  Solver solver = solver_start(&options);
  Random random = {3};
  for (int round = 0; round < 240; round++) {
    solver.lane_steps = 1 + random_below(&random, 24);
    const minclue_board board = sample(classic_rules(), &random);
    expect_right(&solver, (minclue_task)(round % 3), &board);
  }
  assert_non_null(solver.sat);
  solver_free(&solver);
}

static void a_stubborn_board_goes_to_picosat(void **state) {
  (void)state;
  const minclue_board board = plain_board(STUBBORN);
  for (minclue_task task = 0; task <= MINCLUE_TASK_COUNT; task++) {
    Solver solver = solver_start(NULL);
    BoardQuery query = {.rules = board.rules, .givens = board.cells};
    assert_int_equal(solver_run(&solver, task, &query, NULL, NULL), MINCLUE_OK);
    assert_true(query.finished);
    assert_int_equal(query.count, 0);
    assert_non_null(solver.sat);
    solver_free(&solver);
  }
}

static Probe deny(Oracle *oracle, const Question *question) {
  (void)oracle;
  (void)question;
  return PROBE_NONE;
}

static void a_disagreement_is_an_error(void **state) {
  (void)state;
  const minclue_options options = options_with(MINCLUE_ENGINE_BOTH, 0);
  Solver solver = solver_start(&options);
  minclue_board board;
  board_init(&board, classic_rules());
  expect_right(&solver, MINCLUE_TASK_CHECK, &board);
  OracleMethods lying = *solver.sat->methods;
  lying.probe = deny;
  solver.sat->methods = &lying;
  BoardQuery query = {.rules = board.rules, .givens = board.cells};
  assert_int_equal(solver_run(&solver, MINCLUE_TASK_CHECK, &query, NULL, NULL),
                   MINCLUE_INTERNAL_ERROR);
  solver_free(&solver);
}

static bool stop_at_five(void *context, const uint8_t *solution) {
  (void)solution;
  return ++*(int *)context < 5;
}

static bool always(void *context) {
  (void)context;
  return true;
}

static void a_count_that_is_cut_short_says_so(void **state) {
  (void)state;
  minclue_board board;
  board_init(&board, classic_rules());
  for (minclue_engine engine = 0; engine <= MINCLUE_ENGINE_BOTH; engine++) {
    uint64_t count;
    minclue_options options = options_with(engine, 7);
    assert_int_equal(minclue_count(&board, &options, NULL, NULL, &count, NULL), MINCLUE_STOPPED);
    assert_int_equal(count, 7);

    int seen = 0;
    assert_int_equal(minclue_count(&board, &options, stop_at_five, &seen, &count, NULL),
                     MINCLUE_STOPPED);
    assert_int_equal(seen, 5);
    assert_int_equal(count, 5);

    options = options_with(engine, 0);
    options.time_limit = 0.01;
    assert_int_equal(minclue_count(&board, &options, NULL, NULL, &count, NULL), MINCLUE_STOPPED);
    options.time_limit = 0;
    options.cancel = always;
    assert_int_equal(minclue_count(&board, &options, NULL, NULL, &count, NULL), MINCLUE_STOPPED);
  }
}

static void a_stopped_check_is_unknown(void **state) {
  (void)state;
  const minclue_board board = plain_board(STUBBORN);
  minclue_options options = options_with(MINCLUE_ENGINE_AUTO, 0);
  minclue_verdict verdict;
  assert_int_equal(minclue_check(&board, &options, &verdict, NULL), MINCLUE_OK);
  assert_int_equal(verdict, MINCLUE_UNSOLVABLE);
  options.cancel = always;
  assert_int_equal(minclue_check(&board, &options, &verdict, NULL), MINCLUE_OK);
  assert_int_equal(verdict, MINCLUE_UNKNOWN);
}

static void the_empty_4x4_has_288_solutions(void **state) {
  (void)state;
  const minclue_board board = plain_board("................");
  uint64_t count;
  assert_int_equal(minclue_count(&board, NULL, NULL, NULL, &count, NULL), MINCLUE_OK);
  assert_int_equal(count, 288);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_engine_agrees_with_plain_backtracking),
      cmocka_unit_test(handing_over_at_any_moment_changes_no_answer),
      cmocka_unit_test(a_stubborn_board_goes_to_picosat),
      cmocka_unit_test(a_disagreement_is_an_error),
      cmocka_unit_test(a_count_that_is_cut_short_says_so),
      cmocka_unit_test(a_stopped_check_is_unknown),
      cmocka_unit_test(the_empty_4x4_has_288_solutions),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
