/* Fits into the catalogue, against a brute force over all 3,359,232 shuffles of the grid. */
#include <string.h>

#include "catalog/fit.h"
#include "catalog/fit/symmetric.h"
#include "oracle/oracle.h"
#include "rules/board.h"
#include "symmetry/partial.h"
#include "symmetry/random_transform.h"
#include "tests/support/kinds.h"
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
  uint8_t givens[81], grid[81], last_fit[81];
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
  test->request = (FitRequest){.givens = test->givens,
                               .forbidden = test->forbidden,
                               .slack = off,
                               .first = test->index,
                               .end = test->index + 1,
                               .simd = (minclue_simd)random_below(random, 3)};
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

static int mate_of(minclue_symmetry symmetry, int cell) {
  const int row = cell / 9, column = cell % 9;
  switch (symmetry) {
  case MINCLUE_SYMMETRY_ROT180: return 80 - cell;
  case MINCLUE_SYMMETRY_ROT90: return column * 9 + 8 - row;
  case MINCLUE_SYMMETRY_MIRROR: return row * 9 + 8 - column;
  case MINCLUE_SYMMETRY_DIAGONAL: return column * 9 + row;
  default: return cell;
  }
}

static bool check_fit(void *context, const uint8_t *puzzle) {
  FitCase *test = context;
  assert_in_range(grid_clue_count(puzzle, 81), 17, 17 + test->request.slack);
  for (int cell = 0; cell < 81; cell++)
    if (test->givens[cell] || test->forbidden[cell])
      assert_int_equal(puzzle[cell], test->givens[cell]);
  for (int cell = 0; cell < 81; cell++)
    assert_int_equal(!puzzle[cell], !puzzle[mate_of(test->request.symmetry, cell)]);
  memcpy(test->last_fit, puzzle, 81);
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

/* A pattern of clues, and what an image of it must obey. */
typedef struct {
  uint8_t clues[81];
  minclue_symmetry symmetry;
  bool forbidden[81];
  Transform start; /* partly decided, from the board to the pattern */
} PatternCase;

static bool obeys(const PatternCase *test, const Transform *transform) {
  for (int cell = 0; cell < 81; cell++)
    if (test->clues[transform_cell(transform, 9, cell)] &&
        (test->forbidden[cell] ||
         !test->clues[transform_cell(transform, 9, mate_of(test->symmetry, cell))]))
      return false;
  return true;
}

static bool extends(const uint8_t *lines, const uint8_t *start) {
  for (int line = 0; line < 9; line++)
    if (start[line] != UNDECIDED && start[line] != lines[line])
      return false;
  return true;
}

static bool some_shuffle_obeys(const FitFixture *fixture, const PatternCase *test) {
  Transform transform = test->start;
  for (int rows = 0; rows < 1296; rows++)
    for (int columns = 0; columns < 1296 && extends(fixture->shuffles[rows], test->start.rows);
         columns++) {
      memcpy(transform.rows, fixture->shuffles[rows], 9);
      memcpy(transform.columns, fixture->shuffles[columns], 9);
      if (extends(transform.columns, test->start.columns) && obeys(test, &transform))
        return true;
    }
  return false;
}

/* A symmetric pattern in disguise, with forbidden cells that miss it. */
static PatternCase plant_pattern(Random *random, int decided, int forbidden) {
  PatternCase test = {.symmetry = (minclue_symmetry)(1 + random_below(random, 4))};
  uint8_t board[81] = {0};
  while (grid_clue_count(board, 81) < 17)
    for (int cell = random_below(random, 81); !board[cell]; cell = mate_of(test.symmetry, cell))
      board[cell] = 1;
  const Transform disguise = random_transform((Box){3, 3}, random);
  transform_grid(&disguise, 9, board, test.clues);
  test.start = partial_start(disguise.transposes);
  for (; decided; decided--) {
    const int row = random_below(random, 9), column = random_below(random, 9);
    test.start.rows[row] = disguise.rows[row];
    test.start.columns[column] = disguise.columns[column];
  }
  for (; forbidden; forbidden--) {
    const int cell = random_below(random, 81);
    test.forbidden[cell] = !board[cell];
  }
  return test;
}

static bool completes(const PatternCase *test) {
  uint16_t forbidden[9] = {0};
  for (int cell = 0; cell < 81; cell++)
    forbidden[transform_row_of(&test->start, 9, cell)] |=
        (uint16_t)(test->forbidden[cell] << transform_column_of(&test->start, 9, cell));
  const SparseBoard puzzle = sparse_from_grid(test->clues);
  Transform transform = test->start;
  int work = 0;
  if (!symmetric_complete(&transform, &puzzle, test->symmetry, forbidden, &work))
    return false;
  memcpy(transform.digits, transform_identity().digits, sizeof transform.digits);
  assert_true(transform_is_valid(&transform, (Box){3, 3}) && obeys(test, &transform));
  assert_true(extends(transform.rows, test->start.rows));
  assert_true(extends(transform.columns, test->start.columns));
  assert_true(symmetric_image_exists(&puzzle, test->symmetry, &work));
  return true;
}

static void misses_no_planted_symmetry(void **state) {
  FitFixture *fixture = *state;
  for (int round = 0; round < 5000; round++) {
    const PatternCase test = plant_pattern(&fixture->random, round % 7, round % 5 * 40);
    assert_true(completes(&test));
  }
}

/* Forbidding any cells spoils the planted image, but often not all the others. */
static void symmetries_agree_with_brute_force(void **state) {
  FitFixture *fixture = *state;
  int outcomes[2] = {0};
  for (int round = 0; round < 120; round++) {
    PatternCase test = plant_pattern(&fixture->random, round % 12 ? 1 + round % 2 : 0, 0);
    for (int i = 0; i < 12; i++)
      test.forbidden[random_below(&fixture->random, 81)] = true;
    if (round % 5 == 0)
      test.clues[random_below(&fixture->random, 81)] = 1;
    const bool exists = some_shuffle_obeys(fixture, &test);
    assert_int_equal(completes(&test), exists);
    outcomes[exists]++;
  }
  assert_true(outcomes[0] > 20 && outcomes[1] > 20);
}

/* A symmetric fit of the empty board is found again from any part of it, under any flags. */
static void expect_symmetric_fits(FitFixture *fixture, minclue_symmetry symmetry, int slack) {
  FitCase test;
  plant(&test, fixture, 0, 0, 0);
  test.request.symmetry = symmetry;
  test.request.slack = slack;
  test.request.end = 0;
  test.visit_limit = 1;
  do {
    test.request.first = test.request.end++;
    assert_true(test.request.first < minclue_catalog_size(fixture->catalog));
  } while (!fits(&test));
  uint8_t puzzle[81];
  memcpy(puzzle, test.last_fit, 81);
  memcpy(test.grid, only_solution(fixture, puzzle), 81);
  for (int round = 0; round < 60; round++) {
    for (int cell = 0; cell < 81; cell++) {
      /* Givens are not matched to an added cell. */
      const bool given = !slack && random_below(&fixture->random, 20) < round % 16;
      test.givens[cell] = given ? puzzle[cell] : 0;
      test.forbidden[cell] = !puzzle[cell] && random_below(&fixture->random, 4) < round % 5;
    }
    test.request.solution = round % 3 ? NULL : test.grid;
    assert_true(fits(&test));
  }
}

static void fits_under_a_symmetry(void **state) {
  expect_symmetric_fits(*state, MINCLUE_SYMMETRY_DIAGONAL, 0);
  expect_symmetric_fits(*state, MINCLUE_SYMMETRY_ROT180, 1);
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
      cmocka_unit_test(misses_no_planted_symmetry),
      cmocka_unit_test(symmetries_agree_with_brute_force),
      cmocka_unit_test(fits_under_a_symmetry),
      cmocka_unit_test(a_scan_cut_short_says_so),
  };
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
