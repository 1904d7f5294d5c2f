/* Rules: that they compile to what they mean, claim only traits that they have, and can be stored.
 */
#include <string.h>

#include "rules/stored.h"
#include "symmetry/random_transform.h"
#include "tests/support/dense.h"
#include "tests/support/testing.h"

static const uint8_t BLANK[MAX_CELLS];

static bool is_solution(const Rules *rules, const uint8_t *grid) {
  const bool expected = plain_solve(rules, grid, 1, NULL);
  assert_int_equal(rules_solved_by(rules, BLANK, grid), expected);
  assert_int_equal(rules_find_clash(rules, grid, NULL), !expected);
  return expected;
}

/* The grids are solutions with two cells swapped, and solutions without the variant. */
static void primitives_and_definitions_agree(void **state) {
  (void)state;
  Random random = {1};
  for (size_t kind = 0; kind < EVERY_KIND_COUNT; kind++) {
    const Rules *rules = rules_of(EVERY_KIND[kind]);
    const Rules *basic = rules_of((Kind){rules->box.rows, rules->box.columns, CLASSIC});
    uint8_t grid[MAX_CELLS], changed[MAX_CELLS];
    dense_grid(rules, &random, grid);
    assert_true(is_solution(rules, grid));
    for (int round = 0; round < 40; round++) {
      const int cell = random_below(&random, rules->cell_count);
      const int other = (cell + (round % 2 ? 1 : rules->side)) % rules->cell_count;
      memcpy(changed, grid, sizeof grid);
      changed[cell] = grid[other];
      changed[other] = grid[cell];
      assert_int_equal(is_solution(rules, changed), grid[cell] == grid[other]);
      const Transform transform = random_transform(basic->box, &random);
      transform_grid(&transform, rules->side, grid, changed);
      assert_true(is_solution(basic, changed));
      is_solution(rules, changed);
    }
  }
}

static void a_solution_is_complete_and_keeps_the_givens(void **state) {
  (void)state;
  const minclue_board grid = plain_board("1234341221434321");
  const minclue_board part = plain_board("1234341221434.21");
  const minclue_board latin = plain_board("1234234134124123");
  assert_true(rules_solved_by(grid.rules, part.cells, grid.cells));
  assert_false(rules_solved_by(grid.rules, BLANK, part.cells));
  assert_false(rules_solved_by(grid.rules, plain_board("2...............").cells, grid.cells));
  assert_false(rules_solved_by(grid.rules, BLANK, latin.cells));
}

static void traits_are_true_of_the_solutions(void **state) {
  (void)state;
  Random random = {2};
  for (size_t kind = 0; kind < EVERY_KIND_COUNT; kind++) {
    const Rules *rules = rules_of(EVERY_KIND[kind]);
    const Variant variant = EVERY_KIND[kind].variant;
    assert_int_equal(rules->traits.classic, rules == classic_rules());
    assert_int_equal(rules->traits.digits_interchangeable, variant != NO_TRAITS);
    assert_int_equal(rules->traits.lines_permutable, variant == CLASSIC);
    assert_int_equal(rules->traits.units_only, variant != KNIGHTS);
    uint8_t grid[MAX_CELLS], image[MAX_CELLS];
    dense_grid(rules, &random, grid);
    int broken = 0;
    for (int round = 0; round < 30; round++) {
      const Transform transform = random_transform(rules->box, &random);
      transform_grid(&transform, rules->side, grid, image);
      broken += !is_solution(rules, image);
      Transform renaming = transform_identity();
      memcpy(renaming.digits, transform.digits, sizeof renaming.digits);
      transform_grid(&renaming, rules->side, grid, image);
      assert_true(is_solution(rules, image));
    }
    assert_int_equal(broken > 0, variant == DIAGONALS || variant == KNIGHTS);
  }
  assert_false(rules_of((Kind){1, 9, CLASSIC})->traits.classic);
}

/* The diagonals come when their cells are in all the units that they can be. */
static void a_unit_past_the_limit_still_holds(void **state) {
  (void)state;
#define FOUR_TIMES(text) text text text text
  const Rules *rules =
      rules_stated((Box){2, 2}, FOUR_TIMES(FOUR_TIMES("extraregion (1,1) (2,1) (3,1) (4,1);")) "x");
  assert_false(rules->traits.units_only);
  assert_true(rules_keep_apart(rules, 0, 15));
  assert_false(rules_keep_apart(rules, 0, 14));
  minclue_board board;
  board_init(&board, rules);
  minclue_options *options;
  assert_int_equal(minclue_options_new(&options), MINCLUE_OK);
  minclue_options_set(options, MINCLUE_OPTION_ENGINE, MINCLUE_ENGINE_BOTH);
  uint64_t count;
  assert_int_equal(minclue_count(&board, options, NULL, NULL, &count, NULL), MINCLUE_OK);
  assert_int_equal(count, 48);
  minclue_options_free(options);
  rules_release(rules);
}

static const Rules *store_and_restore(const Rules *rules) {
  StoredRules stored = {rules->box.rows, rules->box.columns, .variant = stored_variant_of(rules)};
  for (size_t i = 0; stored.variant == STORED_LISTED && i < rules->statement_count; i++)
    stored_add(&stored, rules->statements[i], strlen(rules->statements[i]), true);
  const Rules *restored;
  assert_int_equal(rules_restore(&stored, &restored, NULL), MINCLUE_OK);
  stored_release(&stored);
  return restored;
}

static void stored_rules_come_back(void **state) {
  (void)state;
  for (size_t kind = 0; kind < EVERY_KIND_COUNT; kind++) {
    const Rules *restored = store_and_restore(rules_of(EVERY_KIND[kind]));
    for (size_t other = 0; EVERY_KIND[kind].variant != NO_TRAITS && other < EVERY_KIND_COUNT;
         other++)
      if (EVERY_KIND[other].variant != NO_TRAITS)
        assert_int_equal(rules_equal(restored, rules_of(EVERY_KIND[other])), other == kind);
    rules_release(restored);
  }
  static const char *const FAULTY[] = {"x,x", "x,", "X", "classic,x", "antiknight"};
  for (size_t i = 0; i < COUNT_OF(FAULTY); i++)
    assert_int_equal(stored_variant_named(FAULTY[i], strlen(FAULTY[i])), STORED_UNKNOWN);
}

/* A board or an answer must outlive whatever it was made from. */
static void what_the_library_hands_out_keeps_its_rules(void **state) {
  (void)state;
  minclue_board *board, *copy;
  minclue_answer *answer;
  assert_int_equal(minclue_board_parse("12343412........", NULL, &board, NULL), MINCLUE_OK);
  assert_int_equal(minclue_board_copy(board, &copy), MINCLUE_OK);
  minclue_board_free(board);
  assert_int_equal(minclue_hints(copy, NULL, &answer, NULL), MINCLUE_OK);
  minclue_board_free(copy);
  assert_int_equal(answer->board->rules->references, 1);
  assert_int_equal(minclue_board_side(answer->board), 4);
  minclue_answer_free(answer);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(primitives_and_definitions_agree),
                                     cmocka_unit_test(a_solution_is_complete_and_keeps_the_givens),
                                     cmocka_unit_test(traits_are_true_of_the_solutions),
                                     cmocka_unit_test(a_unit_past_the_limit_still_holds),
                                     cmocka_unit_test(stored_rules_come_back),
                                     cmocka_unit_test(what_the_library_hands_out_keeps_its_rules)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
