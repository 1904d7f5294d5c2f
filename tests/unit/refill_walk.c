/* The walk to a first answer, on the patterns of planted puzzles, within a budget of counted work.
 */
#include <string.h>

#include "improve/refill_walk.h"
#include "tests/support/cases.h"
#include "tests/support/dense.h"
#include "tests/support/testing.h"

enum { BUDGET_MICROSECONDS = 3000000, PUZZLES_WANTED = 2 };

typedef struct {
  const Problem *problem;
  int count;
  uint8_t last[MAX_CELLS];
} Finds;

static bool check_find(void *context, const uint8_t *puzzle) {
  Finds *finds = context;
  const Problem *problem = finds->problem;
  assert_true(problem_allows(problem, puzzle));
  assert_int_equal(grid_clue_count(puzzle, problem->rules->cell_count),
                   problem->given_count + problem->allowed_count);
  assert_int_equal(plain_solve(problem->rules, puzzle, 2, NULL), 1);
  memcpy(finds->last, puzzle, (size_t)problem->rules->cell_count);
  return ++finds->count < PUZZLES_WANTED;
}

static Finds expect_answers(const Case *stated, minclue_engine engine, uint64_t seed) {
  minclue_options *options = case_options(stated);
  minclue_options_set(options, MINCLUE_OPTION_ENGINE, engine);
  Problem problem;
  assert_int_equal(problem_init(&problem, &stated->board, options, NULL), MINCLUE_OK);
  Finds finds = {.problem = &problem};
  Oracle *oracle = oracle_new(problem.rules, options);
  Walker *walker = refill_walk_new(&(WalkSetup){&problem, oracle, seed, 0, check_find, &finds});
  while (!walker->result && walker->work < BUDGET_MICROSECONDS)
    walker->methods->step(walker);
  assert_int_equal(finds.count, PUZZLES_WANTED);
  walker_free(walker);
  oracle_free(oracle);
  problem_release(&problem);
  minclue_options_free(options);
  finds.problem = NULL;
  return finds;
}

static Case empty_board_with(const char *pattern) {
  Case problem = {0};
  board_init(&problem.board, classic_rules());
  for (int cell = 0; cell < 81; cell++)
    problem.forbidden[cell] = pattern[cell] == '.';
  return problem;
}

static void fills_the_patterns_of_real_puzzles(void **state) {
  (void)state;
  static const char *const PATTERNS[] = {
      "......##..##.......#.#.##.#......#...#...##....##.#...#..#.....#...##...........#",
      "#.#...#...#....#.........##..##.#......#.#......#.#.#..#...#..........#..##....##"};
  for (uint64_t seed = 0; seed < (uint64_t)scaled_rounds(6); seed++) {
    const Case problem = empty_board_with(PATTERNS[seed % 2]);
    const Finds finds = expect_answers(&problem, MINCLUE_ENGINE_AUTO, seed);
    assert_memory_equal(finds.last, expect_answers(&problem, MINCLUE_ENGINE_AUTO, seed).last, 81);
  }
}

static void keeps_a_symmetry(void **state) {
  (void)state;
  Case problem = empty_board_with(
      "....#.#...#.....#.#....#.....##.#...#.......#...#.##.....#....#.#.....#...#.#....");
  problem.symmetry = MINCLUE_SYMMETRY_ROT180;
  problem.board.cells[4] = 8;
  /* This cell's mate is forbidden, so it must stay empty too. */
  problem.forbidden[0] = false;
  assert_int_equal(grid_clue_count(expect_answers(&problem, MINCLUE_ENGINE_AUTO, 1).last, 81), 20);
}

/* Just those cells are allowed that it takes to single out one solution. */
static void suits_every_kind(void **state) {
  (void)state;
  Random random = {1};
  for (size_t kind = 0; kind < EVERY_KIND_COUNT; kind++) {
    const Rules *rules = rules_of(EVERY_KIND[kind]);
    uint8_t grid[MAX_CELLS], puzzle[MAX_CELLS];
    dense_grid(rules, &random, grid);
    Case problem = {.board = dense_board(rules, grid, &random, 32)};
    memcpy(puzzle, grid, sizeof puzzle);
    for (int cell = 0; cell < rules->cell_count; cell++) {
      puzzle[cell] = problem.board.cells[cell];
      problem.forbidden[cell] = puzzle[cell] || plain_solve(rules, puzzle, 2, NULL) == 1;
      puzzle[cell] = problem.forbidden[cell] ? puzzle[cell] : grid[cell];
    }
    expect_answers(&problem, MINCLUE_ENGINE_AUTO, kind);
    expect_answers(&problem, MINCLUE_ENGINE_SAT, kind);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(fills_the_patterns_of_real_puzzles),
                                     cmocka_unit_test(keeps_a_symmetry),
                                     cmocka_unit_test(suits_every_kind)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
