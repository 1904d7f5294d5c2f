/* Trimming, held to brute force over every subset of the givens. */
#include <string.h>

#include "support/options.h"
#include "tests/support/cases.h"
#include "tests/support/random_rules.h"
#include "tests/support/testing.h"

static int mate_of(minclue_symmetry symmetry, int side, int cell) {
  const int y = cell / side, x = cell % side, last = side - 1;
  const int mates[] = {cell, (last - y) * side + last - x, x * side + last - y, y * side + last - x,
                       x * side + y};
  return mates[symmetry];
}

static void set_orbit(minclue_symmetry symmetry, int side, int cell, const uint8_t *grid,
                      uint8_t *puzzle) {
  for (int turn = 0; turn < 4; turn++, cell = mate_of(symmetry, side, cell))
    puzzle[cell] = grid ? grid[cell] : 0;
}

static bool is_unique(const Rules *rules, const uint8_t *puzzle) {
  return plain_solve(rules, puzzle, 2, NULL) == 1;
}

/* The fewest clues of a unique part that has lost only orbits from `first` on. A part of an
 * ambiguous board is ambiguous, so nothing is missed by stopping there. */
static int fewest(const Rules *rules, minclue_symmetry symmetry, const uint8_t *puzzle, int first) {
  if (!is_unique(rules, puzzle))
    return MAX_CELLS;
  int best = grid_clue_count(puzzle, rules->cell_count);
  for (int cell = first; cell < rules->cell_count; cell++) {
    uint8_t part[MAX_CELLS];
    memcpy(part, puzzle, sizeof part);
    set_orbit(symmetry, rules->side, cell, NULL, part);
    if (!puzzle[cell] || memcmp(part, puzzle, (size_t)cell) != 0)
      continue;
    const int count = fewest(rules, symmetry, part, cell + 1);
    best = count < best ? count : best;
  }
  return best;
}

/* A puzzle without a spare orbit, and then up to `extra` orbits more. */
static minclue_board padded_puzzle(const Rules *rules, minclue_symmetry symmetry,
                                   const uint8_t *grid, int extra, Random *random) {
  minclue_board board;
  board_init(&board, rules);
  memcpy(board.cells, grid, (size_t)rules->cell_count);
  /* Under relations the plain solver is slow on sparse boards. */
  const int tries = rules->cell_count * (rules_have_relations(rules) ? 1 : 3);
  for (int i = 0; i < tries; i++) {
    const int cell = random_below(random, rules->cell_count);
    const bool given = board.cells[cell];
    set_orbit(symmetry, rules->side, cell, NULL, board.cells);
    if (given && !is_unique(rules, board.cells))
      set_orbit(symmetry, rules->side, cell, grid, board.cells);
  }
  while (extra--)
    set_orbit(symmetry, rules->side, random_below(random, rules->cell_count), grid, board.cells);
  return board;
}

static void expect_valid(const minclue_board *board, minclue_symmetry symmetry,
                         const minclue_answer *answer, int minimum) {
  const Rules *rules = board->rules;
  assert_true(answer->found && answer->verdict == MINCLUE_UNIQUE);
  assert_memory_equal(answer->board->cells, board->cells, (size_t)rules->cell_count);
  assert_true(is_unique(rules, answer->puzzle));
  assert_true(rules_solved_by(rules, board->cells, answer->solution));
  uint8_t kept[MAX_CELLS] = {0};
  for (int i = 0; i < answer->hint_count; i++)
    kept[clue_cell(rules->side, answer->hints[i])] = (uint8_t)answer->hints[i].digit;
  assert_memory_equal(kept, answer->puzzle, (size_t)rules->cell_count);
  for (int cell = 0; cell < rules->cell_count; cell++) {
    assert_true(!kept[cell] || kept[cell] == board->cells[cell]);
    assert_int_equal(!kept[cell], !kept[mate_of(symmetry, rules->side, cell)]);
  }
  assert_in_range(minimum, answer->lower_bound, answer->hint_count);
  assert_int_equal(answer->proven, answer->lower_bound == answer->hint_count);
}

static void expect_no_spare(const Rules *rules, minclue_symmetry symmetry, const uint8_t *puzzle) {
  for (int cell = 0; cell < rules->cell_count; cell++) {
    uint8_t part[MAX_CELLS];
    memcpy(part, puzzle, (size_t)rules->cell_count);
    set_orbit(symmetry, rules->side, cell, NULL, part);
    assert_false(puzzle[cell] && is_unique(rules, part));
  }
}

/* Says whether being quick cost a clue. */
static bool compare(const minclue_board *board, minclue_symmetry symmetry, Random *random) {
  const int minimum = fewest(board->rules, symmetry, board->cells, 0);
  minclue_options options = *options_or_defaults(NULL);
  options.symmetry = symmetry;
  options.threads = 1 + random_below(random, 2);
  options.method = (minclue_method)random_below(random, 3);
  /* Without local search, a false lower bound cannot hide behind a lucky find. */
  options.exhaustive = random_below(random, 2);
  options.engine = random_below(random, 8) ? MINCLUE_ENGINE_AUTO : MINCLUE_ENGINE_SAT;
  minclue_answer *answer;
  assert_int_equal(minclue_trim(board, &options, &answer, NULL), MINCLUE_OK);
  expect_valid(board, symmetry, answer, minimum);
  assert_true(answer->proven && answer->ending == MINCLUE_FINISHED);
  minclue_answer_free(answer);

  options.quick = true;
  assert_int_equal(minclue_trim(board, &options, &answer, NULL), MINCLUE_OK);
  expect_valid(board, symmetry, answer, minimum);
  expect_no_spare(board->rules, symmetry, answer->puzzle);
  const bool worse = answer->hint_count > minimum;
  minclue_answer_free(answer);
  return worse;
}

static void minima_are_those_of_brute_force(void **state) {
  (void)state;
  static const Kind KINDS[] = {{2, 2, CLASSIC}, {2, 3, CLASSIC}, {3, 2, DIAGONALS}, {2, 3, KNIGHTS},
                               {2, 3, CLASSIC}, {2, 4, CLASSIC}, {3, 3, CLASSIC}};
  Random random = {15};
  int worse = 0;
  for (int round = 0; round < scaled_rounds(56); round++) {
    const Rules *rules = rules_of(KINDS[round % (int)COUNT_OF(KINDS)]);
    const minclue_symmetry symmetry = (minclue_symmetry)(round % 2 ? round / 2 % 4 + 1 : 0);
    uint8_t grid[MAX_CELLS];
    plain_random_grid(rules, &random, grid);
    const minclue_board board =
        padded_puzzle(rules, symmetry, grid, rules->side > 6 ? 4 : 7, &random);
    worse += compare(&board, symmetry, &random);
  }
  assert_true(worse > 0);
}

static void so_are_they_under_every_kind_of_rule(void **state) {
  (void)state;
  Random random = {16};
  const Rules *plain = rules_for_side(4);
  int compared = 0;
  for (size_t index = 0; rule_kind_at(index); index++) {
    uint8_t grid[MAX_CELLS];
    plain_random_grid(plain, &random, grid);
    RuleBook book;
    const Rules *rules;
    assert_true(book_copy(&book, &plain->book));
    add_random_rule(&book, rule_kind_at(index), grid, &random);
    assert_int_equal(rules_new(&book, &rules, NULL), MINCLUE_OK);
    if (rules_solved_by(rules, grid, grid)) {
      const minclue_symmetry symmetry = (minclue_symmetry)(index % 5);
      const minclue_board board = padded_puzzle(rules, symmetry, grid, 2, &random);
      compare(&board, symmetry, &random);
      compared++;
    }
    rules_release(rules);
    book_release(&book);
  }
  assert_true(compared > 15);
}

static minclue_answer *trim_line(const char *line, const minclue_options *options) {
  const minclue_board board = plain_board(line);
  minclue_answer *answer;
  assert_int_equal(minclue_trim(&board, options, &answer, NULL), MINCLUE_OK);
  return answer;
}

static void other_boards_get_only_their_verdict(void **state) {
  (void)state;
  static const char *const LINES[] = {[MINCLUE_MULTIPLE] = "12..3...........",
                                      [MINCLUE_UNSOLVABLE] = "12....3.........",
                                      [MINCLUE_CONTRADICTORY] = "11.............."};
  for (minclue_verdict verdict = MINCLUE_MULTIPLE; verdict <= MINCLUE_CONTRADICTORY; verdict++) {
    minclue_answer *answer = trim_line(LINES[verdict], NULL);
    assert_int_equal(answer->verdict, verdict);
    assert_true(!answer->found && !answer->impossible && answer->ending == MINCLUE_FINISHED);
    minclue_answer_free(answer);
  }
}

static void givens_without_mates_go_if_they_can(void **state) {
  (void)state;
  minclue_options options = *options_or_defaults(NULL);
  options.symmetry = MINCLUE_SYMMETRY_ROT180;
  minclue_answer *answer = trim_line(".234341221434321", &options);
  assert_true(answer->proven && !answer->puzzle[15]);
  minclue_answer_free(answer);
  answer = trim_line("123434.22..3....", &options);
  assert_true(answer->verdict == MINCLUE_UNIQUE && answer->impossible && !answer->found);
  minclue_answer_free(answer);
}

typedef struct {
  int polls_left;
} Countdown;

static bool count_down(void *context) { return --((Countdown *)context)->polls_left < 0; }

static void a_stop_at_any_point_claims_nothing_false(void **state) {
  (void)state;
  Random random = {17};
  uint8_t grid[MAX_CELLS];
  plain_random_grid(rules_for_side(6), &random, grid);
  const minclue_board board =
      padded_puzzle(rules_for_side(6), MINCLUE_SYMMETRY_NONE, grid, 9, &random);
  const int minimum = fewest(board.rules, MINCLUE_SYMMETRY_NONE, board.cells, 0);
  minclue_options options = *options_or_defaults(NULL);
  options.threads = 1;
  int unproven = 0;
  for (int polls = 0; polls < 80; polls++) {
    Countdown countdown = {polls / 2};
    options.quick = polls % 2;
    minclue_options_on_cancel(&options, count_down, &countdown);
    minclue_answer *answer;
    assert_int_equal(minclue_trim(&board, &options, &answer, NULL), MINCLUE_OK);
    assert_false(answer->impossible);
    if (answer->found)
      expect_valid(&board, MINCLUE_SYMMETRY_NONE, answer, minimum);
    if (options.quick && answer->ending == MINCLUE_FINISHED)
      expect_no_spare(board.rules, MINCLUE_SYMMETRY_NONE, answer->puzzle);
    unproven += !answer->proven && answer->ending == MINCLUE_CANCELLED;
    minclue_answer_free(answer);
  }
  assert_true(unproven > 10);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(minima_are_those_of_brute_force),
                                     cmocka_unit_test(so_are_they_under_every_kind_of_rule),
                                     cmocka_unit_test(other_boards_get_only_their_verdict),
                                     cmocka_unit_test(givens_without_mates_go_if_they_can),
                                     cmocka_unit_test(a_stop_at_any_point_claims_nothing_false)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
