#include "tests/support/cases.h"

#include <stdlib.h>

#include "symmetry/random_transform.h"
#include "tests/support/testing.h"

static bool one_in(Random *random, int count) { return !random_below(random, count); }

static Case draw_case(Random *random) {
  static const struct {
    Kind kind;
    int least_clues, spread;
  } KINDS[] = {{{2, 2, CLASSIC}, 0, 6},    {{2, 2, DIAGONALS}, 0, 4}, {{2, 3, CLASSIC}, 9, 8},
               {{3, 2, DIAGONALS}, 6, 6},  {{3, 3, CLASSIC}, 28, 12}, {{3, 3, CLASSIC}, 26, 6},
               {{3, 3, DIAGONALS}, 24, 10}};
  const int kind = random_below(random, COUNT_OF(KINDS));
  const Rules *rules = rules_of(KINDS[kind].kind);
  const int cell_count = rules->cell_count;
  Case problem = {.fixed = one_in(random, 4)};
  board_init(&problem.solution, rules);
  problem.board = plain_random_board(
      rules, random, KINDS[kind].least_clues + random_below(random, KINDS[kind].spread),
      problem.solution.cells);
  if (!problem.fixed && one_in(random, 12))
    problem.board.cells[random_below(random, cell_count)] = 1;
  if (one_in(random, 3))
    problem.symmetry = (minclue_symmetry)(1 + random_below(random, 4));
  for (int marks = one_in(random, 3) ? random_below(random, cell_count) : 0; marks; marks--)
    problem.forbidden[random_below(random, cell_count)] = !problem.symmetry || marks < 3;
  return problem;
}

Case random_case(Random *random, Truth *truth) {
  for (;;) {
    const Case problem = draw_case(random);
    if (brute_force(&problem, problem.board.rules->side == 4 ? 288 : 100, truth) &&
        truth->sets < 1500)
      return problem;
  }
}

/* Blanks four cells, in two rows of a band, that can trade digits; if this place has such. */
static bool blank_rectangle(Case *problem, Random *random) {
  const int top = random_below(random, 9);
  const int bottom = top / 3 * 3 + (top + 1) % 3;
  const int left = random_below(random, 9);
  const uint8_t *grid = problem->solution.cells;
  for (int right = 0; right < 9; right++) {
    const int corners[] = {9 * top + left, 9 * top + right, 9 * bottom + left, 9 * bottom + right};
    if (grid[corners[0]] == grid[corners[3]] && grid[corners[1]] == grid[corners[2]]) {
      for (int i = 0; i < 4; i++)
        problem->board.cells[corners[i]] = 0;
      return true;
    }
  }
  return false;
}

/* Forbidding cells raises the minimum and thins out its sets. The top two rows stay alike. */
static bool forbid_until(Case *problem, Random *random, int minimum, Truth *truth) {
  for (int tries = 0; tries < 40; tries++) {
    Case trial = *problem;
    for (int i = 0; i < 3; i++) {
      const int cell = random_below(random, 81);
      trial.forbidden[cell] = trial.forbidden[cell < 18 ? (cell + 9) % 18 : cell] = true;
    }
    if (!brute_force(&trial, 100, truth))
      return false;
    if (truth->minimum < 0 || truth->minimum > minimum)
      continue;
    if (truth->minimum < minimum - 1)
      return false;
    *problem = trial;
    if (truth->minimum == minimum && truth->sets < 3000)
      return true;
  }
  return false;
}

Case deep_case(Random *random, int minimum, Truth *truth) {
  for (;;) {
    Case problem = {0};
    board_init(&problem.solution, classic_rules());
    problem.board = plain_random_board(classic_rules(), random, 68, problem.solution.cells);
    const bool rows = one_in(random, 2);
    for (int cell = 0; cell < 81; cell++)
      if (rows ? cell < 18 : problem.board.cells[cell] <= 2)
        problem.board.cells[cell] = 0;
    /* Each needed hint at least doubles the solutions, which is far quicker to test. */
    int solutions = 0;
    for (int tries = 0; tries < 200 && solutions < 3 << (minimum - 1); tries++)
      if (blank_rectangle(&problem, random))
        solutions = plain_solve(classic_rules(), problem.board.cells, 400, NULL);
    if (solutions >= 1 << minimum && forbid_until(&problem, random, minimum, truth))
      return problem;
  }
}

Case scrambled_case(const Case *original, Random *random) {
  const Rules *rules = original->board.rules;
  const int side = rules->side;
  const bool moves = variant_of(rules) == CLASSIC && !original->symmetry;
  Transform transform =
      moves ? random_transform(rules->box, random) : random_upright_transform(rules->box, random);
  /* A half turn keeps the diagonals and every symmetry of the pattern. */
  for (int line = 0; !moves && line < side; line++)
    transform.rows[line] = transform.columns[line] = (uint8_t)(side - 1 - line);
  Case problem = *original;
  transform_grid(&transform, side, original->board.cells, problem.board.cells);
  transform_grid(&transform, side, original->solution.cells, problem.solution.cells);
  for (int cell = 0; cell < side * side; cell++)
    problem.forbidden[transform_cell(&transform, side, cell)] = original->forbidden[cell];
  return problem;
}

void expect_sound(const Case *problem, const Truth *truth, const minclue_answer *answer) {
  if (answer->verdict != MINCLUE_UNKNOWN) {
    assert_int_equal(answer->verdict == MINCLUE_UNIQUE, truth->solutions == 1);
    assert_int_equal(answer->verdict == MINCLUE_MULTIPLE, truth->solutions > 1);
  }
  assert_true(!answer->impossible || truth->minimum < 0);
  if (!answer->found)
    return;
  assert_in_range(truth->minimum, answer->lower_bound, answer->hint_count);
  assert_int_equal(answer->proven, answer->lower_bound == answer->hint_count);
  assert_true(brute_accepts(problem, answer->hints, answer->hint_count));
  for (size_t i = 0; i < answer->set_count; i += 1 + answer->set_count / 50)
    assert_true(
        brute_accepts(problem, answer->sets + i * (size_t)answer->hint_count, answer->hint_count));
  if (answer->complete)
    assert_int_equal(answer->set_count, truth->sets);
}

void expect_exact(const Case *problem, const Truth *truth, const minclue_answer *answer) {
  expect_sound(problem, truth, answer);
  assert_int_equal(answer->ending, MINCLUE_FINISHED);
  assert_int_equal(answer->proven, truth->minimum >= 0);
  assert_int_equal(answer->impossible, truth->solutions && truth->minimum < 0);
  assert_true(!answer->sets || answer->complete);
}

int scaled_rounds(int rounds) {
  const char *scale = getenv("MINCLUE_TEST_SCALE");
  return rounds * (scale ? (int)strtol(scale, NULL, 10) : 1);
}
