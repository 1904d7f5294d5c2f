/* The prover by solutions against brute force, and against the prover by hints where brute force is
 * too slow. With --exhaustive, no local search can hide a set that it has lost. */
#include <stdlib.h>
#include <string.h>

#include "prove/by_solutions/plan.h"
#include "prove/by_solutions/tour.h"
#include "prove/choose.h"
#include "tests/support/cases.h"
#include "tests/support/dense.h"
#include "tests/support/testing.h"

static minclue_answer *exhaust(const Case *problem, minclue_method method, bool all,
                               Random *random) {
  minclue_options *options = case_options(problem);
  minclue_options_set(options, MINCLUE_OPTION_METHOD, method);
  minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, 1);
  minclue_options_set(options, MINCLUE_OPTION_ALL, all);
  minclue_options_set(options, MINCLUE_OPTION_SIMD, (uint64_t)random_below(random, 3));
  minclue_options_set(options, MINCLUE_OPTION_THREADS, 1 + (uint64_t)random_below(random, 2));
  minclue_answer *answer;
  assert_int_equal(minclue_hints(&problem->board, options, &answer, NULL), MINCLUE_OK);
  minclue_options_free(options);
  return answer;
}

static void expect_truth(const Case *problem, const Truth *truth, minclue_method method,
                         Random *random) {
  for (int all = 0; all < 2; all++) {
    minclue_answer *answer = exhaust(problem, method, all, random);
    expect_exact(problem, truth, answer);
    minclue_answer_free(answer);
  }
}

typedef struct {
  Problem problem;
  Oracle *oracle;
  Meter meter;
  Survey survey;
} Study;

static Study *study(const Case *problem) {
  Study *self = calloc(1, sizeof *self);
  minclue_options *options = case_options(problem);
  assert_int_equal(problem_init(&self->problem, &problem->board, options, NULL), MINCLUE_OK);
  minclue_options_free(options);
  self->oracle = oracle_new(problem->board.rules, NULL);
  survey_take(&self->survey, &self->problem, self->oracle, &self->meter);
  assert_false(meter_stopped(&self->meter));
  return self;
}

static void study_free(Study *self) {
  survey_release(&self->survey);
  oracle_free(self->oracle);
  problem_release(&self->problem);
  free(self);
}

/* Each row is the one above, shifted. Such a grid has many symmetries. */
static void shifted_grid(Box box, uint8_t *grid) {
  const int side = box_side(box);
  for (int cell = 0; cell < side * side; cell++) {
    const int row = cell / side;
    grid[cell] = (uint8_t)((row % box.rows * box.columns + row / box.rows + cell) % side + 1);
  }
}

/* Marks a whole row, column, box or digit. */
static void mark_something_whole(const Case *problem, Random *random, bool *marks) {
  const Rules *rules = problem->board.rules;
  const int unit = random_below(random, 4 * rules->side);
  for (int i = 0; unit < 3 * rules->side && i < rules->side; i++)
    marks[rules->units[unit][i]] = true;
  for (int cell = 0; cell < rules->cell_count; cell++)
    marks[cell] |= problem->solution.cells[cell] == unit - 3 * rules->side + 1;
}

static Case draw_regular_case(Random *random) {
  static const Kind KINDS[] = {{2, 2, CLASSIC}, {2, 3, CLASSIC},   {3, 2, CLASSIC},
                               {3, 3, CLASSIC}, {2, 3, DIAGONALS}, {2, 4, CLASSIC}};
  const Kind kind = KINDS[random_below(random, COUNT_OF(KINDS))];
  const Rules *rules = rules_of(kind);
  Case problem = {.fixed = !random_below(random, 8)};
  board_init(&problem.solution, rules);
  if (kind.variant == CLASSIC && random_below(random, 2))
    shifted_grid(rules->box, problem.solution.cells);
  else
    plain_random_grid(rules, random, problem.solution.cells);
  problem.board = problem.solution;
  bool blank[MAX_CELLS] = {0};
  for (int count = 2 + random_below(random, 6); count; count--)
    mark_something_whole(&problem, random, blank);
  for (int cell = 0; cell < rules->cell_count; cell++)
    problem.board.cells[cell] *= !blank[cell];
  if (!random_below(random, 3))
    problem.symmetry = (minclue_symmetry)(1 + random_below(random, 4));
  else if (random_below(random, 2))
    mark_something_whole(&problem, random, problem.forbidden);
  if (!random_below(random, 4))
    problem.forbidden[random_below(random, rules->cell_count)] = true;
  return problem;
}

static void each_method_matches_brute_force_on_regular_boards(void **state) {
  (void)state;
  Random random = {1};
  int with_maps = 0, with_maps_and_groups = 0, with_renaming = 0, with_parts = 0;
  for (int round = 0; round < scaled_rounds(150);) {
    const Case problem = draw_regular_case(&random);
    Truth truth;
    if (!brute_force(&problem, 300, &truth) || truth.solutions < 2 || truth.sets > 1000)
      continue;
    round++;
    expect_truth(&problem, &truth, MINCLUE_METHOD_SOLUTIONS, &random);
    if (!problem.symmetry || truth.minimum < 8)
      expect_truth(&problem, &truth, MINCLUE_METHOD_HINTS, &random);
    Study *seen = study(&problem);
    const Leaders *leaders = &seen->survey.leaders;
    with_maps += leaders->map_count > 1;
    with_maps_and_groups += leaders->map_count > 1 && problem.symmetry;
    with_renaming += !is_one_digit(leaders->absent);
    with_parts += seen->survey.parts.count > 1;
    study_free(seen);
  }
  assert_true(with_maps > 20 && with_maps_and_groups > 2 && with_renaming > 20 && with_parts > 5);
}

/* Three absent digits of a 25x25 make a part of 75 cells, whose sets take two words. */
static void matches_brute_force_on_wide_parts(void **state) {
  (void)state;
  Random random = {2};
  const Rules *rules = rules_of((Kind){5, 5, CLASSIC});
  Case problem = {0};
  board_init(&problem.solution, rules);
  dense_grid(rules, &random, problem.solution.cells);
  for (int round = 0; round < scaled_rounds(2);) {
    problem.board = problem.solution;
    const int first = 1 + random_below(&random, 23);
    for (int cell = 0; cell < rules->cell_count; cell++) {
      if (problem.board.cells[cell] >= first && problem.board.cells[cell] < first + 3)
        problem.board.cells[cell] = 0;
      problem.forbidden[cell] = random_below(&random, 5) > 0;
    }
    Truth truth;
    if (!brute_force(&problem, 200, &truth) || truth.minimum < 0 || truth.sets > 200)
      continue;
    Study *seen = study(&problem);
    if (seen->survey.main_part.count > 64) {
      round++;
      expect_truth(&problem, &truth, MINCLUE_METHOD_SOLUTIONS, &random);
    }
    study_free(seen);
  }
}

static void expect_methods_to_agree(const Case *problem, Random *random) {
  minclue_answer *expected = exhaust(problem, MINCLUE_METHOD_HINTS, true, random);
  minclue_answer *answer = exhaust(problem, MINCLUE_METHOD_SOLUTIONS, true, random);
  assert_true(expected->complete && answer->complete);
  assert_int_equal(answer->hint_count, expected->hint_count);
  assert_int_equal(answer->set_count, expected->set_count);
  assert_memory_equal(answer->sets, expected->sets,
                      answer->set_count * (size_t)answer->hint_count * sizeof *answer->sets);
  minclue_answer_free(expected);
  minclue_answer_free(answer);
}

/* Thousands of solutions give the inherited and archived sets their turn. */
static void agrees_with_hints_on_many_solutions(void **state) {
  (void)state;
  static const struct {
    Kind kind;
    int clues;
  } KINDS[] = {{{3, 3, CLASSIC}, 25}, {{2, 4, CLASSIC}, 18}, {{3, 3, DIAGONALS}, 19}};
  Random random = {3};
  for (int round = 0; round < scaled_rounds(6);) {
    const Rules *rules = rules_of(KINDS[round % 3].kind);
    const Case problem = {.board =
                              plain_random_board(rules, &random, KINDS[round % 3].clues, NULL)};
    const int count = plain_solve(rules, problem.board.cells, 10000, NULL);
    if (count < 1500 || count == 10000)
      continue;
    round++;
    expect_methods_to_agree(&problem, &random);
  }
}

/* One solution with many groups to pick has more sets than a table holds. */
static void agrees_with_hints_on_a_kept_solution(void **state) {
  (void)state;
  Random random = {4};
  for (int round = 0; round < scaled_rounds(4); round++) {
    const Rules *rules = rules_of((Kind){2, 3 + (round % 4 == 1), CLASSIC});
    Case problem = {.fixed = true, .symmetry = (minclue_symmetry)(1 + round % 4)};
    board_init(&problem.solution, rules);
    problem.board = plain_random_board(rules, &random, 0, problem.solution.cells);
    expect_methods_to_agree(&problem, &random);
  }
}

static int count_leaders(Kind kind) {
  Case problem = {0};
  board_init(&problem.board, rules_of(kind));
  Study *seen = study(&problem);
  const Tour tour = {.part = &seen->survey.main_part,
                     .leaders = &seen->survey.leaders,
                     .oracle = seen->oracle,
                     .meter = &seen->meter};
  const int count = tour_count_starts(&tour, MAX_CELLS, 1000);
  study_free(seen);
  return count;
}

/* The numbers of classes are Russell and Jarvis's. */
static void visits_one_solution_of_each_class(void **state) {
  (void)state;
  assert_int_equal(count_leaders((Kind){2, 2, CLASSIC}), 2);
  assert_int_equal(count_leaders((Kind){2, 3, CLASSIC}), 49);
  assert_int_equal(count_leaders((Kind){2, 2, NO_TRAITS}), 288);
}

static bool chooses_solutions(const Case *problem, int size, minclue_simd simd,
                              Division *division) {
  Study *seen = study(problem);
  const Choice choice = {&seen->problem, MINCLUE_METHOD_AUTO, size, simd, NULL};
  const bool chosen =
      choice_is_open(&choice) && choice_is_solutions(&choice, &seen->meter, division);
  study_free(seen);
  return chosen;
}

static void chooses_the_cheaper_method(void **state) {
  (void)state;
  Random random = {5};
  Case problem = {0};
  board_init(&problem.solution, classic_rules());
  Division division, other;
  problem.board = plain_random_board(classic_rules(), &random, 13, problem.solution.cells);
  assert_false(chooses_solutions(&problem, 6, MINCLUE_SIMD_BEST, &division));
  for (int cell = 0; cell < 81; cell++)
    problem.board.cells[cell] = cell < 27 ? problem.solution.cells[cell] : 0;
  assert_false(chooses_solutions(&problem, 4, MINCLUE_SIMD_BEST, &division));
  assert_true(chooses_solutions(&problem, 7, MINCLUE_SIMD_BEST, &division));
  assert_in_range(division.cube_count, 500, 5000);
  assert_true(chooses_solutions(&problem, 7, MINCLUE_SIMD_PORTABLE, &other));
  assert_true(division_equal(&division, &other));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_method_matches_brute_force_on_regular_boards),
      cmocka_unit_test(matches_brute_force_on_wide_parts),
      cmocka_unit_test(agrees_with_hints_on_many_solutions),
      cmocka_unit_test(agrees_with_hints_on_a_kept_solution),
      cmocka_unit_test(visits_one_solution_of_each_class),
      cmocka_unit_test(chooses_the_cheaper_method)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
