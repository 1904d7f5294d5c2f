/* The generator's puzzles, judged by the plain solver; their independence of threads; refusals. */
#include <stdlib.h>
#include <string.h>

#include "make/grade/grader.h"
#include "support/options.h"
#include "tests/support/plain.h"
#include "tests/support/testing.h"

typedef struct {
  int cells, count, most;
  uint8_t *grids; /* each puzzle, then its solution */
  minclue_status status;
  minclue_error error;
} Harvest;

static uint8_t *puzzle_at(const Harvest *harvest, int index) {
  return harvest->grids + 2 * index * harvest->cells;
}

static uint8_t *solution_at(const Harvest *harvest, int index) {
  return puzzle_at(harvest, index) + harvest->cells;
}

static bool gather(void *context, const minclue_board *puzzle, const uint8_t *solution) {
  Harvest *harvest = context;
  assert_in_range(harvest->count, 0, harvest->most - 1);
  memcpy(puzzle_at(harvest, harvest->count), puzzle->cells, (size_t)harvest->cells);
  memcpy(solution_at(harvest, harvest->count++), solution, (size_t)harvest->cells);
  return true;
}

/* Free its grids. */
static Harvest generate(const Rules *rules, const minclue_options *options, int count) {
  Harvest harvest = {rules->cell_count, .most = count,
                     .grids = calloc(2 * (size_t)count, (size_t)rules->cell_count)};
  minclue_board model;
  board_init(&model, rules);
  model.cells[0] = model.cells[1] = 1; /* givens play no part */
  harvest.status =
      minclue_generate(&model, (uint64_t)count, options, gather, &harvest, &harvest.error);
  assert_true(harvest.status || harvest.count == count);
  return harvest;
}

typedef struct {
  int box[2]; /* rows and columns */
  const char *rules;
  int count;
  minclue_symmetry symmetry;
  int clues, grade;
  const char *pattern;
  minclue_engine engine;
} Order;

static const Rules *rules_for(const Order *order) {
  return rules_stated((Box){(uint8_t)order->box[0], (uint8_t)order->box[1]}, order->rules);
}

static minclue_options options_for(const Order *order) {
  minclue_options options = *options_or_defaults(NULL);
  options.seed = 7;
  options.threads = 1;
  options.symmetry = order->symmetry;
  options.grade = order->grade;
  options.engine = order->engine;
  options.most_clues = order->clues ? order->clues : MAX_CELLS;
  for (const char *mark = order->pattern; mark && *mark; mark++)
    options.pattern[options.pattern_length++] = *mark != '.';
  return options;
}

#define PINWHEEL                                                                                   \
  "..#...#.."                                                                                      \
  ".#..#..#."                                                                                      \
  "#..#....#"                                                                                      \
  "..#..#..."                                                                                      \
  ".#..#..#."                                                                                      \
  "...#..#.."                                                                                      \
  "#....#..#"                                                                                      \
  ".#..#..#."                                                                                      \
  "..#...#.."

static const Order ORDERS[] = {
    {{3, 3}, "", .count = 70},
    {{3, 3}, "", .count = 2, .engine = MINCLUE_ENGINE_SAT},
    {{3, 3}, "", .count = 6, .symmetry = MINCLUE_SYMMETRY_ROT180, .grade = MINCLUE_GRADE_BASICS},
    {{3, 3}, "", .count = 6, .symmetry = MINCLUE_SYMMETRY_ROT90},
    {{3, 3}, "", .count = 6, .symmetry = MINCLUE_SYMMETRY_MIRROR, .grade = MINCLUE_GRADE_SINGLES},
    {{3, 3}, "", .count = 6, .symmetry = MINCLUE_SYMMETRY_DIAGONAL, .grade = MINCLUE_GRADE_TRIAL_1},
    {{3, 3}, "", .count = 2, .clues = 20},
    {{3, 3}, "", .count = 2, .symmetry = MINCLUE_SYMMETRY_ROT180, .clues = 22},
    {{3, 3}, "", .count = 4, .symmetry = MINCLUE_SYMMETRY_ROT180, .pattern = PINWHEEL},
    {{3, 3}, "", .count = 4, .grade = MINCLUE_GRADE_TRIAL_1, .pattern = PINWHEEL},
    {{3, 3}, "diagonal+; diagonal-", .count = 2, .grade = MINCLUE_GRADE_SINGLES},
    {{2, 2}, "", .count = 20, .clues = 4},
    {{2, 2}, "", .count = 3, .pattern = "################"},
    {{1, 5}, "", .count = 10, .symmetry = MINCLUE_SYMMETRY_ROT90},
    {{2, 3}, "", .count = 5, .clues = 8},
    {{3, 2}, "", .count = 3, .grade = MINCLUE_GRADE_TRIAL_1},
    {{2, 3},
     "",
     .count = 3,
     .symmetry = MINCLUE_SYMMETRY_ROT180,
     .clues = 10,
     .engine = MINCLUE_ENGINE_SAT},
    {{2, 3}, "antiknight", .count = 10, .symmetry = MINCLUE_SYMMETRY_MIRROR},
    {{2, 3}, "antiknight", .count = 4, .grade = MINCLUE_GRADE_SINGLES},
    {{2, 2}, "killercage (1,1) (2,1) 5; thermometer (1,3) (2,3) (2,4)", .count = 10},
    {{2, 4}, "", .count = 3, .symmetry = MINCLUE_SYMMETRY_DIAGONAL},
    {{2, 5}, "", .count = 2, .symmetry = MINCLUE_SYMMETRY_ROT180},
};

static int mate_of(minclue_symmetry symmetry, int side, int cell) {
  const int x = cell % side, y = cell / side, last = side - 1;
  const int mates[][2] = {{x, y}, {last - x, last - y}, {y, last - x}, {last - x, y}, {y, x}};
  return mates[symmetry][1] * side + mates[symmetry][0];
}

static void assert_none_spare(const Rules *rules, minclue_symmetry symmetry,
                              const uint8_t *puzzle) {
  for (int cell = 0; cell < rules->cell_count; cell++) {
    if (!puzzle[cell])
      continue;
    uint8_t fewer[MAX_CELLS];
    memcpy(fewer, puzzle, (size_t)rules->cell_count);
    for (int mate = cell; fewer[mate]; mate = mate_of(symmetry, rules->side, mate))
      fewer[mate] = 0;
    assert_int_equal(plain_solve(rules, fewer, 2, NULL), 2);
  }
}

static int grade_of_puzzle(const Rules *rules, const uint8_t *puzzle) {
  minclue_board board;
  board_init(&board, rules);
  memcpy(board.cells, puzzle, (size_t)rules->cell_count);
  minclue_verdict verdict;
  int grade;
  assert_int_equal(minclue_rate(&board, NULL, &verdict, &grade, NULL), MINCLUE_OK);
  return grade;
}

static void assert_meets(const Order *order, const Rules *rules, const uint8_t *puzzle,
                         const uint8_t *solution) {
  uint8_t found[2 * MAX_CELLS];
  assert_int_equal(plain_solve(rules, puzzle, 2, found), 1);
  assert_memory_equal(found, solution, (size_t)rules->cell_count);
  for (int cell = 0; cell < rules->cell_count; cell++) {
    assert_int_equal(!puzzle[cell], !puzzle[mate_of(order->symmetry, rules->side, cell)]);
    assert_true(!order->pattern || !puzzle[cell] == (order->pattern[cell] == '.'));
  }
  assert_true(!order->clues || grid_clue_count(puzzle, rules->cell_count) <= order->clues);
  assert_true(!order->grade || grade_of_puzzle(rules, puzzle) == order->grade);
  if (!order->pattern)
    assert_none_spare(rules, order->symmetry, puzzle);
}

static void puzzles_meet_the_request(void **state) {
  (void)state;
  for (const Order *order = ORDERS; order < ORDERS + COUNT_OF(ORDERS); order++) {
    const Rules *rules = rules_for(order);
    const minclue_options options = options_for(order);
    const Harvest harvest = generate(rules, &options, order->count);
    assert_int_equal(harvest.status, MINCLUE_OK);
    for (int i = 0; i < harvest.count; i++)
      assert_meets(order, rules, puzzle_at(&harvest, i), solution_at(&harvest, i));
    free(harvest.grids);
    rules_release(rules);
  }
}

static void only_the_seed_decides(void **state) {
  (void)state;
  for (const Order *order = ORDERS; order < ORDERS + COUNT_OF(ORDERS); order++) {
    const Rules *rules = rules_for(order);
    minclue_options options = options_for(order);
    const Harvest first = generate(rules, &options, order->count);
    const size_t bytes = 2 * (size_t)rules->cell_count;
    options.threads = 3;
    options.simd = (order - ORDERS) % 2 ? MINCLUE_SIMD_AVX2 : MINCLUE_SIMD_PORTABLE;
    const Harvest again = generate(rules, &options, order->count - 1);
    assert_int_equal(again.status, MINCLUE_OK);
    assert_memory_equal(first.grids, again.grids, bytes * (size_t)again.count);
    options.seed++;
    options.threads = 1;
    const Harvest other = generate(rules, &options, 1);
    assert_memory_not_equal(first.grids, other.grids, bytes);
    free(first.grids);
    free(again.grids);
    free(other.grids);
    rules_release(rules);
  }
}

/* The rectangles whose corners can be swapped, by the band or stack that holds each. Their total is
 * the same for every disguise of a grid. */
static int count_rectangles(const uint8_t *grid, int *by_band) {
  int count = 0;
  for (int a = 0; a < 81; a++)
    for (int b = a / 9 * 9 + 9; b < 81; b++) {
      const bool in_band = a / 27 == b / 27, in_stack = a % 9 / 3 == b % 9 / 3;
      if (b % 9 > a % 9 && (in_band || in_stack) && grid[a] == grid[b] &&
          grid[a / 9 * 9 + b % 9] == grid[b / 9 * 9 + a % 9]) {
        by_band[in_band ? a / 27 : 3 + a % 9 / 3]++;
        count++;
      }
    }
  return count;
}

/* Each bound is about five standard deviations from what a uniform choice gives. */
static void classic_grids_are_well_mixed(void **state) {
  (void)state;
  enum { COUNT = 1800 };
  const minclue_options options = options_for(ORDERS);
  const Harvest harvest = generate(classic_rules(), &options, COUNT);
  int digits[81][10] = {{0}}, clues[81] = {0}, by_band[6] = {0};
  uint64_t kinds = 0;
  for (int i = 0; i < COUNT; i++) {
    kinds |= 1ULL << count_rectangles(solution_at(&harvest, i), by_band);
    for (int cell = 0; cell < 81; cell++) {
      digits[cell][solution_at(&harvest, i)[cell]]++;
      clues[cell] += puzzle_at(&harvest, i)[cell] != 0;
    }
  }
  assert_in_range(__builtin_popcountll(kinds), 18, 40);
  for (int band = 0; band < 6; band++)
    assert_in_range(by_band[band], 3200, 3750);
  for (int cell = 0; cell < 81; cell++) {
    assert_in_range(clues[cell], 445, 640);
    for (int digit = 1; digit <= 9; digit++)
      assert_in_range(digits[cell][digit], 135, 265);
  }
  free(harvest.grids);
}

static void every_grid_of_small_rules_comes_up(void **state) {
  (void)state;
  static const Order SMALL[] = {{{2, 2}, "", .count = 288},
                                {{2, 2}, "antiknight", .count = 24},
                                {{2, 3}, "nonconsecutive", .count = 48}};
  for (const Order *order = SMALL; order < SMALL + COUNT_OF(SMALL); order++) {
    const Rules *rules = rules_for(order);
    const minclue_options options = options_for(order);
    const Harvest harvest = generate(rules, &options, 12 * order->count);
    int different = 0;
    for (int i = 0; i < harvest.count; i++) {
      int first = 0;
      while (memcmp(solution_at(&harvest, first), solution_at(&harvest, i),
                    (size_t)harvest.cells) != 0)
        first++;
      different += first == i;
    }
    assert_int_equal(different, order->count);
    free(harvest.grids);
    rules_release(rules);
  }
}

static void impossible_requests_are_refused(void **state) {
  (void)state;
  static const struct {
    Order order;
    const char *reason;
  } CASES[] = {
      {{{3, 3}, "", .clues = 16}, "fewer than 17 clues"},
      {{{2, 2}, "", .clues = 3}, "fewer than 4 clues"},
      {{{3, 2}, "", .clues = 7}, "fewer than 8 clues"},
      {{{2, 4}, "", .symmetry = MINCLUE_SYMMETRY_ROT90, .clues = 15}, "symmetry allows only 12"},
      {{{3, 3}, "antiking", .clues = 7}, "two digits are absent"},
      {{{2, 2}, "", .pattern = "#....#....#....."}, "the pattern has 3"},
      {{{2, 2}, "", .pattern = "########........"}, "rows 3 and 4"},
      {{{2, 2}, "", .pattern = "..##..##..##..##"}, "columns 1 and 2"},
      {{{1, 4}, "", .pattern = "....####....####"}, "rows 1 and 3"},
      {{{2, 2}, "", .clues = 7, .pattern = "####....####...."}, "at most 7"},
      {{{2, 2}, "", .symmetry = MINCLUE_SYMMETRY_ROT180, .pattern = "####....####...."},
       "(1,1) but not (4,4)"},
      {{{2, 3}, "", .pattern = PINWHEEL}, "has 81 cells"},
      {{{2, 2}, "", .grade = MINCLUE_GRADE_BASICS}, "singles solve"},
      {{.box = {2, 2}, "nonconsecutive"}, "no grid"},
      {{.box = {2, 2}, "antiking"}, "no grid"},
  };
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    const Rules *rules = rules_for(&CASES[i].order);
    minclue_options options = options_for(&CASES[i].order);
    options.threads = 1 + (int)i % 2;
    const Harvest harvest = generate(rules, &options, 2);
    assert_int_equal(harvest.status, MINCLUE_BAD_ARGUMENT);
    assert_non_null(strstr(harvest.error.message, CASES[i].reason));
    free(harvest.grids);
    rules_release(rules);
  }
}

static void refusals_ask_the_traits(void **state) {
  (void)state;
  static const Order POSSIBLE[] = {
      {{2, 2}, "antiknight", .clues = 3},
      {{2, 2}, "antiknight", .pattern = "########........"},
      {{2, 2}, "antiknight; thermometer (1,1) (2,1) (3,1) (4,1)", .pattern = "................"},
  };
  for (const Order *order = POSSIBLE; order < POSSIBLE + COUNT_OF(POSSIBLE); order++) {
    const Rules *rules = rules_for(order);
    const minclue_options options = options_for(order);
    const Harvest harvest = generate(rules, &options, 1);
    assert_int_equal(harvest.status, MINCLUE_OK);
    assert_meets(order, rules, puzzle_at(&harvest, 0), solution_at(&harvest, 0));
    free(harvest.grids);
    rules_release(rules);
  }
}

/* What two of the refusals rest on. Renaming digits changes neither a count nor a grade. */
static void every_4x4_puzzle_has_four_clues_and_falls_to_singles(void **state) {
  (void)state;
  const Rules *rules = rules_for_side(4);
  uint8_t grids[288][16];
  assert_int_equal(plain_solve(rules, (uint8_t[16]){0}, 288, *grids), 288);
  Grader *grader = grader_new(rules);
  for (int own = 0; own < 288; own++) {
    if (memcmp(grids[own], "\1\2\3\4", 4) != 0)
      continue;
    bool ambiguous[1 << 16] = {false}; /* by set of cells */
    for (int other = 0; other < 288; other++) {
      unsigned shared = 0;
      for (int cell = 0; cell < 16; cell++)
        shared |= (unsigned)(grids[own][cell] == grids[other][cell]) << cell;
      for (unsigned part = shared; other != own && part; part = (part - 1) & shared)
        ambiguous[part] = true;
    }
    for (unsigned cells = 1; cells < 1 << 16; cells++) {
      bool minimal = !ambiguous[cells];
      for (unsigned rest = cells; minimal && rest; rest &= rest - 1)
        minimal = ambiguous[cells ^ (rest & -rest)];
      if (!minimal)
        continue;
      uint8_t puzzle[16];
      for (int cell = 0; cell < 16; cell++)
        puzzle[cell] = cells >> cell & 1 ? grids[own][cell] : 0;
      int grade;
      assert_int_equal(grader_rate(grader, puzzle, grids[own], 1, NULL, &grade), MINCLUE_OK);
      assert_int_equal(grade, MINCLUE_GRADE_SINGLES);
      assert_in_range(grid_clue_count(puzzle, 16), 4, 6);
    }
  }
  grader_free(grader);
}

static bool cancel_soon(void *context) { return atomic_fetch_add((atomic_int *)context, 1) > 0; }

static bool refuse_puzzle(void *context, const minclue_board *puzzle, const uint8_t *solution) {
  (void)puzzle;
  (void)solution;
  return !++*(int *)context;
}

static void limits_and_callbacks_stop_it(void **state) {
  (void)state;
  static const Order HOPELESS[] = {{{3, 3}, "", .symmetry = MINCLUE_SYMMETRY_ROT90, .clues = 17},
                                   {{3, 3}, "", .grade = MINCLUE_GRADE_TRIAL_1 + 8},
                                   {{5, 5}, "", .clues = 30}};
  for (int round = 0; round < 12; round++) {
    const Order *order = &HOPELESS[round % 3];
    const Rules *rules = rules_for(order);
    minclue_options options = options_for(order);
    atomic_int polls = 0;
    options.threads = 1 + round % 2;
    if (round < 6)
      options.time_limit = 0.01;
    else
      minclue_options_on_cancel(&options, cancel_soon, &polls);
    const Harvest harvest = generate(rules, &options, 1);
    assert_int_equal(harvest.status, MINCLUE_STOPPED);
    assert_int_equal(harvest.count, 0);
    free(harvest.grids);
    rules_release(rules);
  }
  minclue_board *model;
  int calls = 0;
  assert_int_equal(minclue_board_from_options(NULL, &model, NULL), MINCLUE_OK);
  assert_int_equal(minclue_generate(model, UINT64_MAX, NULL, refuse_puzzle, &calls, NULL),
                   MINCLUE_STOPPED);
  assert_int_equal(calls, 1);
  minclue_board_free(model);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(puzzles_meet_the_request),
      cmocka_unit_test(only_the_seed_decides),
      cmocka_unit_test(classic_grids_are_well_mixed),
      cmocka_unit_test(every_grid_of_small_rules_comes_up),
      cmocka_unit_test(impossible_requests_are_refused),
      cmocka_unit_test(refusals_ask_the_traits),
      cmocka_unit_test(every_4x4_puzzle_has_four_clues_and_falls_to_singles),
      cmocka_unit_test(limits_and_callbacks_stop_it),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
