/* Fits into the catalogue, against a brute force over all 3,359,232 shuffles of the grid. */
#include <string.h>

#include "catalog/fit.h"
#include "oracle/oracle.h"
#include "rules/board.h"
#include "tests/support/kinds.h"
#include "tests/support/random_transform.h"
#include "tests/support/testing.h"

enum { NO_FIT = 99 };

typedef struct {
  minclue_catalog *catalog;
  Oracle *oracle;
  Random random;
  uint8_t shuffles[1296][9]; /* of nine lines, keeping bands together */
} FitFixture;

typedef struct {
  FitFixture *fixture;
  size_t index;
  uint8_t puzzle[81], puzzle_solution[81];
  uint8_t givens[81], grid[81];
  bool forbidden[81];
  FitRequest request;
  int visits, visit_limit;
} FitCase;

static void list_shuffles(uint8_t shuffles[1296][9]) {
  static const char orders[6][4] = {"012", "021", "102", "120", "201", "210"};
  for (int n = 0; n < 1296; n++)
    for (int band = 0, rest = n / 6; band < 3; band++, rest /= 6)
      for (int line = 0; line < 3; line++)
        shuffles[n][3 * band + line] =
            (uint8_t)(3 * (orders[n % 6][band] - '0') + orders[rest % 6][line] - '0');
}

static int set_up(void **state) {
  static FitFixture fixture = {.random = {17}};
  list_shuffles(fixture.shuffles);
  fixture.oracle = oracle_new(classic_rules(), NULL);
  *state = &fixture;
  return !fixture.oracle || minclue_catalog_new(true, &fixture.catalog) != MINCLUE_OK;
}

static int tear_down(void **state) {
  FitFixture *fixture = *state;
  oracle_free(fixture->oracle);
  minclue_catalog_free(fixture->catalog);
  return 0;
}

static const uint8_t *only_solution(FitFixture *fixture, const uint8_t *puzzle) {
  oracle_load(fixture->oracle, puzzle);
  assert_int_equal(oracle_probe(fixture->oracle, &(Question){0}), PROBE_ONE);
  return fixture->oracle->solutions[0];
}

/* Givens from a random puzzle in disguise: `on` of its clues and `off` other cells of its solution.
 * The `forbidden` cells miss its clues. So the puzzle fits with a slack of `off`. */
static void plant(FitCase *test, FitFixture *fixture, int on, int off, int forbidden) {
  Random *random = &fixture->random;
  *test = (FitCase){.fixture = fixture, .visit_limit = 20};
  test->index = (size_t)random_below(random, (int)minclue_catalog_size(fixture->catalog));
  minclue_catalog_get(fixture->catalog, test->index, test->puzzle);
  memcpy(test->puzzle_solution, only_solution(fixture, test->puzzle), 81);
  const Transform disguise = random_transform((Box){3, 3}, random);
  uint8_t clues[81];
  transform_grid(&disguise, 9, test->puzzle, clues);
  transform_grid(&disguise, 9, test->puzzle_solution, test->grid);
  test->request = (FitRequest){test->givens,
                               test->forbidden,
                               NULL,
                               off,
                               test->index,
                               test->index + 1,
                               (minclue_simd)random_below(random, 3)};
  while (on || off) {
    const int cell = random_below(random, 81);
    int *left = clues[cell] ? &on : &off;
    if (*left && !test->givens[cell]) {
      test->givens[cell] = test->grid[cell];
      --*left;
    }
  }
  for (; forbidden; forbidden--) {
    const int cell = random_below(random, 81);
    test->forbidden[cell] = !clues[cell] || test->givens[cell];
  }
}

static bool check_fit(void *context, const uint8_t *puzzle) {
  FitCase *test = context;
  assert_in_range(grid_clue_count(puzzle, 81), 17, 17 + test->request.slack);
  for (int cell = 0; cell < 81; cell++)
    if (test->givens[cell] || test->forbidden[cell])
      assert_int_equal(puzzle[cell], test->givens[cell]);
  const uint8_t *solution = only_solution(test->fixture, puzzle);
  if (test->request.solution)
    assert_memory_equal(solution, test->request.solution, 81);
  return ++test->visits < test->visit_limit;
}

static bool fits(FitCase *test) {
  test->visits = 0;
  const FitScan scan = catalog_fit(test->fixture->catalog, &test->request, NULL, check_fit, test);
  assert_int_equal(scan, test->visits == test->visit_limit ? FIT_CUT_SHORT : FIT_SCANNED);
  return test->visits > 0;
}

/* The givens that this shuffle leaves off the clues, or NO_FIT. */
static int slack_of(const FitCase *test, const uint8_t *cells, const uint8_t *rows,
                    const uint8_t *columns, int row_step, int column_step) {
  uint8_t image_of[10] = {0}, source_of[10] = {0};
  int slack = 0;
  for (; *cells < 81; cells++) {
    const int image = rows[*cells / 9] * row_step + columns[*cells % 9] * column_step;
    const uint8_t from = test->givens[*cells], to = test->puzzle_solution[image];
    if (!from && test->puzzle[image])
      return NO_FIT;
    if (!from)
      continue;
    if (image_of[from] != to && (image_of[from] || source_of[to]))
      return NO_FIT;
    image_of[from] = to;
    source_of[to] = from;
    if (!test->puzzle[image] && ++slack > 3)
      return NO_FIT;
  }
  return slack;
}

static int least_slack(const FitCase *test) {
  uint8_t cells[82];
  int count = 0, least = NO_FIT;
  for (uint8_t cell = 0; cell < 81; cell++)
    if (test->givens[cell] || test->forbidden[cell])
      cells[count++] = cell;
  cells[count] = 81;
  for (int n = 0; n < 1296 * 1296 * 2 && least; n++) {
    const int slack = slack_of(test, cells, test->fixture->shuffles[n / 2 / 1296],
                               test->fixture->shuffles[n / 2 % 1296], n % 2 ? 1 : 9, n % 2 ? 9 : 1);
    least = slack < least ? slack : least;
  }
  return least;
}

/* The givens come from one puzzle and are fitted to another, so that either answer is likely. */
static void agrees_with_brute_force(void **state) {
  int seen[5] = {0};
  for (int round = 0; round < 30; round++) {
    FitCase test, other;
    plant(&test, *state, 0, 0, 0);
    plant(&other, *state, round % 3, 3 + round % 4, round % 5 < 3 ? 0 : 25);
    memcpy(test.givens, other.givens, 81);
    memcpy(test.forbidden, other.forbidden, 81);
    const int least = least_slack(&test);
    seen[least == NO_FIT ? 4 : least]++;
    for (int simd = 0; simd < 3; simd++)
      for (int slack = 0; slack <= 3; slack++) {
        test.request.simd = (minclue_simd)simd;
        test.request.slack = slack;
        assert_int_equal(fits(&test), slack >= least);
      }
  }
  assert_true(seen[0] && seen[1] && seen[2] + seen[3] + seen[4]);
}

static void misses_no_planted_fit(void **state) {
  for (int round = 0; round < 3000; round++) {
    FitCase test;
    plant(&test, *state, round % 18, round % 5 % 4, round % 7 < 4 ? 0 : round % 100);
    test.visit_limit = 3;
    assert_true(fits(&test));
  }
}

static void keeps_a_solution(void **state) {
  int strangers_that_fit = 0;
  for (int round = 0; round < 100; round++) {
    FitCase test, other;
    plant(&test, *state, round % 18, round % 4, round % 3 * 20);
    test.request.solution = test.grid;
    assert_true(fits(&test));
    test.request.slack--;
    assert_false(fits(&test));

    plant(&other, *state, 0, 0, 0);
    other.request.solution = test.grid;
    strangers_that_fit += fits(&other);
  }
  assert_in_range(strangers_that_fit, 0, 2); /* two puzzles can share a grid */
}

static void a_scan_cut_short_says_so(void **state) {
  FitCase test;
  plant(&test, *state, 0, 14, 0);
  test.request.first = 0;
  test.request.end = SIZE_MAX;
  test.visit_limit = INT32_MAX;
  const Deadline passed = {.end = clock_seconds() - 1};
  for (int round = 0; round < 4; round++) {
    test.request.slack = round % 2 * 12;
    test.request.solution = round / 2 ? test.grid : NULL;
    assert_int_equal(catalog_fit(test.fixture->catalog, &test.request, &passed, check_fit, &test),
                     FIT_CUT_SHORT);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(agrees_with_brute_force),
      cmocka_unit_test(misses_no_planted_fit),
      cmocka_unit_test(keeps_a_solution),
      cmocka_unit_test(a_scan_cut_short_says_so),
  };
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
