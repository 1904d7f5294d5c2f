/* Transforms, and the searches for those that keep a board or take one grid to another. */
#include <stdlib.h>
#include <string.h>

#include "symmetry/automorphism.h"
#include "symmetry/partial.h"
#include "symmetry/random_transform.h"
#include "symmetry/same_grid.h"
#include "symmetry/sparse_class.h"
#include "tests/support/plain.h"
#include "tests/support/testing.h"

static const Box CLASSIC_BOX = {3, 3};

static void transposes_before_it_moves_lines(void **state) {
  (void)state;
  const Transform transform = {true, {2, 3, 0, 1}, {1, 0, 2, 3}, {0, 2, 3, 4, 1}};
  uint8_t image[16];
  transform_grid(&transform, 4,
                 plain_board(".1.."
                             "...."
                             "...4"
                             "....")
                     .cells,
                 image);
  assert_memory_equal(image,
                      plain_board("...."
                                  "..1."
                                  "...."
                                  ".2..")
                          .cells,
                      16);
}

static void keeps_solutions_and_is_undone_at_every_size(void **state) {
  (void)state;
  static const Box BOXES[] = {{2, 2}, {2, 3}, {3, 2}, {3, 3}, {3, 4}, {4, 4}, {5, 5}};
  static const uint8_t BLANK[MAX_CELLS];
  Random random = {1};
  for (size_t round = 0; round < 10 * COUNT_OF(BOXES); round++) {
    const Box box = BOXES[round % COUNT_OF(BOXES)];
    const int side = box_side(box);
    uint8_t grid[MAX_CELLS], image[MAX_CELLS], back[MAX_CELLS];
    for (int row = 0; row < side; row++)
      for (int column = 0; column < side; column++)
        grid[row * side + column] =
            (uint8_t)((row * box.columns + row / box.rows + column) % side + 1);
    const Transform transform = random_transform(box, &random);
    const Transform inverse = transform_inverse(&transform, side);
    assert_true(transform_is_valid(&transform, box) && transform_is_valid(&inverse, box));
    transform_grid(&transform, side, grid, image);
    assert_true(rules_solved_by(rules_of((Kind){box.rows, box.columns, CLASSIC}), BLANK, image));
    assert_true(side < 9 || memcmp(image, grid, 81) != 0);
    transform_grid(&inverse, side, image, back);
    assert_memory_equal(back, grid, (size_t)(side * side));
  }
}

static void refuses_what_breaks_a_box(void **state) {
  (void)state;
  const Box box = {2, 3};
  const Transform identity = transform_identity();
  Transform broken[] = {identity, identity, identity, identity, identity};
  broken[0].transposes = true;
  broken[1].rows[1] = 2;
  broken[1].rows[2] = 1;
  broken[2].columns[0] = 1;
  broken[3].digits[6] = 7;
  broken[4].digits[0] = 1;
  broken[4].digits[1] = 0;
  assert_true(transform_is_valid(&identity, box));
  for (size_t i = 0; i < COUNT_OF(broken); i++)
    assert_false(transform_is_valid(&broken[i], box));
}

static void a_line_follows_its_band(void **state) {
  (void)state;
  Transform transform = partial_start(true);
  assert_int_equal(partial_line_choices(transform.rows, 4), 0777);
  partial_map_clue(&transform, packed_clue(9 * 0 + 4, 1), packed_clue(9 * 7 + 2, 4));
  assert_int_equal(partial_line_choices(transform.rows, 4), 0200);
  assert_int_equal(partial_line_choices(transform.rows, 5), 0500);
  assert_int_equal(partial_line_choices(transform.rows, 0), 0077);
  assert_int_equal(partial_line_choices(transform.columns, 1), 0003);
  assert_int_equal(partial_digit_choices(&transform, 2), 1 << 5);
  assert_int_equal(partial_digit_choices(&transform, 1), 01776 & ~(1 << 5));
}

typedef struct {
  uint8_t from[81], to[81];
  int count;
} GridPair;

static bool check_transform(void *context, const Transform *transform) {
  GridPair *pair = context;
  uint8_t image[81];
  assert_true(transform_is_valid(transform, CLASSIC_BOX));
  transform_grid(transform, 9, pair->from, image);
  assert_memory_equal(image, pair->to, 81);
  pair->count++;
  return true;
}

static int count_transforms(GridPair *pair, Random *random) {
  const Transform disguise = random_transform(CLASSIC_BOX, random);
  transform_grid(&disguise, 9, pair->from, pair->to);
  assert_int_equal(same_grid_signature(pair->from, disguise.transposes),
                   same_grid_signature(pair->to, false));
  pair->count = 0;
  for (int transposes = 0; transposes < 2; transposes++)
    assert_true(same_grid_visit(pair->from, transposes, pair->to, check_transform, pair));
  return pair->count;
}

/* A random grid has no automorphism but the identity, and the most symmetric one has 648. */
static void finds_every_transform_between_grids(void **state) {
  (void)state;
  Random random = {2};
  GridPair pair;
  for (int round = 0; round < 6; round++) {
    plain_random_grid(classic_rules(), &random, pair.from);
    assert_true(!round ||
                same_grid_signature(pair.from, false) != same_grid_signature(pair.to, false));
    assert_int_equal(count_transforms(&pair, &random), 1);
  }
  for (int row = 0; row < 9; row++)
    for (int column = 0; column < 9; column++)
      pair.from[9 * row + column] =
          (uint8_t)((row + column / 3) % 3 * 3 + (row / 3 + column) % 3 + 1);
  assert_int_equal(count_transforms(&pair, &random), 648);
}

/* Checks too that each takes a solution's open cells to another's. */
static size_t count_automorphisms(const char *line, const bool *marked) {
  const minclue_board board = plain_board(line);
  const int side = board.rules->side;
  uint8_t solution[MAX_CELLS];
  assert_int_equal(plain_solve(board.rules, board.cells, 1, solution), 1);
  Automorphisms all = {0};
  assert_true(automorphisms_find(board.rules, board.cells, marked, 1000, &all));
  assert_true(all.complete);
  for (size_t i = 0; i < all.count; i++) {
    const Transform transform = automorphisms_get(&all, i);
    uint8_t image[81];
    assert_true(transform_is_valid(&transform, board.rules->box));
    transform_grid(&transform, side, solution, image);
    for (int cell = 0; cell < side * side; cell++) {
      const int to = transform_cell(&transform, side, cell);
      assert_int_equal(marked[to], marked[cell]);
      assert_int_equal(!board.cells[to], !board.cells[cell]);
      image[cell] = board.cells[cell] ? board.cells[cell] : image[cell];
    }
    assert_true(rules_solved_by(board.rules, board.cells, image));
  }
  free(all.items);
  return all.count;
}

/* The 4x4 grid has 128 shuffles, so a board has 128 divided by its number of images. */
static void automorphisms_keep_givens_and_marks(void **state) {
  (void)state;
  const bool none[16] = {0}, second[16] = {[1] = true};
  assert_int_equal(count_automorphisms("1...............", none), 128 / 16);
  assert_int_equal(count_automorphisms("1.2.............", none), 128 / 32);
  assert_int_equal(count_automorphisms("1...............", second), 128 / 32);
}

/* Below a full band only the digits of each column count, and not their order. Of all renamings, 4
 * keep this band's columns in their boxes. Its empty rows can be shuffled in 72 ways. */
static void automorphisms_need_keep_only_the_candidates(void **state) {
  (void)state;
  char band[82];
  bool marked[81] = {0};
  memset(band, '.', 81);
  band[81] = '\0';
  memcpy(band, "145726983837495261926381574", 27);
  assert_int_equal(count_automorphisms(band, marked), 4 * 72);
  memset(marked + 27, true, 9);
  assert_int_equal(count_automorphisms(band, marked), 4 * 12);
  /* 1 and 3 are candidates of the same cells, as are 2 and 4. So to 2 orders of the rows and 4 of
   * the columns come 4 renamings. */
  assert_int_equal(count_automorphisms("12343412........", (bool[16]){0}), 2 * 4 * 4);
}

static void a_class_survives_transforms_but_not_a_new_digit(void **state) {
  (void)state;
  Random random = {3};
  for (int round = 0; round < 200; round++) {
    const minclue_board board = plain_random_board(classic_rules(), &random, 17 + round % 15, NULL);
    const Transform disguise = random_transform(CLASSIC_BOX, &random);
    uint8_t image[81];
    transform_grid(&disguise, 9, board.cells, image);
    const SparseBoard original = sparse_from_grid(board.cells);
    SparseBoard other = sparse_from_grid(image);
    assert_int_equal(sparse_class(&other), sparse_class(&original));
    /* Two clues in a row never share a digit in the original. */
    int first = 0;
    while (packed_cell(other.items[first]) / 9 != packed_cell(other.items[first + 1]) / 9)
      first++;
    other.items[first] =
        packed_clue(packed_cell(other.items[first]), packed_digit_index(other.items[first + 1]));
    assert_int_not_equal(sparse_class(&other), sparse_class(&original));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(transposes_before_it_moves_lines),
      cmocka_unit_test(keeps_solutions_and_is_undone_at_every_size),
      cmocka_unit_test(refuses_what_breaks_a_box),
      cmocka_unit_test(a_line_follows_its_band),
      cmocka_unit_test(finds_every_transform_between_grids),
      cmocka_unit_test(automorphisms_keep_givens_and_marks),
      cmocka_unit_test(automorphisms_need_keep_only_the_candidates),
      cmocka_unit_test(a_class_survives_transforms_but_not_a_new_digit),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
