/* Canonical forms, against a trial of every transform, and under random ones. */
#include <string.h>

#include "symmetry/canonical.h"
#include "symmetry/canonical/pattern.h"
#include "symmetry/random_transform.h"
#include "tests/support/plain.h"
#include "tests/support/testing.h"

enum { SIDE = CANONICAL_MAX_SIDE, CELLS = CANONICAL_MAX_CELLS, MAX_ORDERS = 1296 };

static const Box CLASSIC_BOX = {3, 3};

/* ---- The definition ---- */

typedef struct {
  int count;
  uint8_t lines[MAX_ORDERS][SIDE];
} Orders;

static void list_orders(int side, int size, uint8_t *order, int place, Orders *orders) {
  if (place == side)
    memcpy(orders->lines[orders->count++], order, SIDE);
  for (int line = 0; line < side && place < side; line++)
    if (!memchr(order, line, (size_t)place) &&
        (place % size == 0 || line / size == order[place - 1] / size)) {
      order[place] = (uint8_t)line;
      list_orders(side, size, order, place + 1, orders);
    }
}

static bool is_lesser(int side, const uint8_t *grid, const uint8_t *rows, const uint8_t *columns,
                      const uint8_t *least) {
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if (!grid[rows[y] * side + columns[x]] != !least[y * side + x])
        return least[y * side + x];
  uint8_t labels[SIDE + 1] = {0}, count = 0;
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++) {
      const int digit = grid[rows[y] * side + columns[x]];
      if (digit && !labels[digit])
        labels[digit] = ++count;
      if (labels[digit] != least[y * side + x])
        return labels[digit] < least[y * side + x];
    }
  return false;
}

static void write_image(int side, const uint8_t *grid, const uint8_t *rows, const uint8_t *columns,
                        uint8_t *image) {
  uint8_t labels[SIDE + 1] = {0}, count = 0;
  for (int cell = 0; cell < side * side; cell++) {
    const int digit = grid[rows[cell / side] * side + columns[cell % side]];
    if (digit && !labels[digit])
      labels[digit] = ++count;
    image[cell] = labels[digit];
  }
}

static void try_every_transform(Box box, const uint8_t *grid, uint8_t *least) {
  const int side = box_side(box);
  Orders rows = {0}, columns = {0};
  list_orders(side, box.rows, (uint8_t[SIDE]){0}, 0, &rows);
  list_orders(side, box.columns, (uint8_t[SIDE]){0}, 0, &columns);
  write_image(side, grid, rows.lines[0], columns.lines[0], least);
  for (int transposed = 0; transposed <= (box.rows == box.columns); transposed++) {
    uint8_t view[CELLS] = {0};
    for (int cell = 0; cell < side * side; cell++)
      view[cell] = grid[transposed ? cell % side * side + cell / side : cell];
    for (int i = 0; i < rows.count; i++)
      for (int j = 0; j < columns.count; j++)
        if (is_lesser(side, view, rows.lines[i], columns.lines[j], least))
          write_image(side, view, rows.lines[i], columns.lines[j], least);
  }
}

/* ---- Boards ---- */

/* Solved grids, the second with many automorphisms, and then ways to repeat digits. */
static void fill_grid(Box box, Random *random, uint8_t *grid) {
  const int side = box_side(box), kind = random_below(random, 8);
  if (kind < 2) {
    const Rules *rules = rules_new_usual(box, false);
    plain_random_grid(rules, random, grid);
    rules_release(rules);
    return;
  }
  const int digits = 1 + random_below(random, side);
  for (int cell = 0; cell < side * side; cell++) {
    const int y = cell / side, x = cell % side;
    const int shifted = (y % box.rows * box.columns + y / box.rows + x) % side;
    const int choices[] = {shifted,    shifted,          x % digits,
                           y % digits, (x + y) % digits, random_below(random, digits)};
    grid[cell] = (uint8_t)(1 + choices[kind - 2]);
  }
}

/* From empty to full, or in a pattern of whole lines, boxes or diagonals. */
static void clear_cells(Box box, Random *random, uint8_t *grid) {
  const int side = box_side(box), kind = random_below(random, 9), share = random_below(random, 33);
  const uint64_t some = random_next(random), others = random_next(random);
  const bool opposite = random_below(random, 2);
  for (int cell = 0; cell < side * side; cell++) {
    const int y = cell / side, x = cell % side;
    const bool scattered = random_below(random, 32) < share;
    const bool chosen_box = some >> box_of_cell(box, cell) & 1;
    const bool choices[] = {scattered,
                            scattered,
                            !opposite,
                            !opposite,
                            some >> y & others >> x & 1,
                            chosen_box,
                            chosen_box && y % box.rows == x % box.columns,
                            some >> (x + y) % side & 1,
                            some >> (y % 2 * 3 + x % 3) & 1};
    if (choices[kind] == opposite)
      grid[cell] = 0;
  }
}

static void scramble(Box box, Random *random, const uint8_t *grid, uint8_t *image) {
  const Transform transform = random_transform(box, random);
  transform_grid(&transform, box_side(box), grid, image);
}

/* A flaw or two make some branches tie for a long way, and yet differ in the end. */
static void random_board(Box box, Random *random, uint8_t *board) {
  const int side = box_side(box);
  uint8_t grid[MAX_CELLS];
  fill_grid(box, random, grid);
  clear_cells(box, random, grid);
  for (int flaws = random_below(random, 5) - 2; flaws > 0; flaws--)
    grid[random_below(random, side * side)] = (uint8_t)random_below(random, side + 1);
  scramble(box, random, grid, board);
}

static void expect_form(Box box, const uint8_t *grid, const uint8_t *expected) {
  for (minclue_simd simd = MINCLUE_SIMD_BEST; simd <= MINCLUE_SIMD_PORTABLE; simd++) {
    uint8_t form[CELLS];
    canonical_form(box, grid, processor_simd_level(simd), form);
    assert_memory_equal(form, expected, (size_t)(box_side(box) * box_side(box)));
    if (!box_equal(box, CLASSIC_BOX))
      break;
  }
}

/* ---- Tests ---- */

static void is_the_least_of_all_images(void **state) {
  (void)state;
  static const struct {
    Box box;
    int rounds;
  } SHAPES[] = {{{2, 2}, 1000}, {{1, 4}, 1000}, {{4, 1}, 200}, {{1, 5}, 200},
                {{5, 1}, 50},   {{2, 3}, 400},  {{3, 2}, 400}, {{1, 6}, 6},
                {{2, 4}, 6},    {{4, 2}, 6},    {{3, 3}, 4}};
  Random random = {1};
  for (size_t i = 0; i < COUNT_OF(SHAPES); i++)
    for (int round = 0; round < SHAPES[i].rounds; round++) {
      uint8_t board[CELLS], least[CELLS];
      random_board(SHAPES[i].box, &random, board);
      try_every_transform(SHAPES[i].box, board, least);
      expect_form(SHAPES[i].box, board, least);
    }
}

static void is_unchanged_by_transforms(void **state) {
  (void)state;
  Random random = {2};
  for (int rows = 1; rows <= SIDE; rows++)
    for (int columns = 1; rows * columns <= SIDE; columns++)
      for (int round = 0; round < (rows * columns < SIDE ? 100 : 30) && box_is_valid(rows, columns);
           round++) {
        const Box box = {(uint8_t)rows, (uint8_t)columns};
        uint8_t board[CELLS], image[CELLS], form[CELLS];
        random_board(box, &random, board);
        canonical_form(box, board, SIMD_LEVEL_PORTABLE, form);
        scramble(box, &random, board, image);
        expect_form(box, image, form);
        expect_form(box, form, form);
      }
}

static void expect_the_general_form(Random *random, const uint8_t *grid) {
  uint8_t image[CELLS], form[CELLS];
  canonical_of_any(CLASSIC_BOX, grid, form);
  scramble(CLASSIC_BOX, random, grid, image);
  expect_form(CLASSIC_BOX, image, form);
}

static void classic_boards_get_the_general_form(void **state) {
  (void)state;
  Random random = {3};
  for (int round = 0; round < 1500; round++) {
    uint8_t board[CELLS];
    random_board(CLASSIC_BOX, &random, board);
    expect_the_general_form(&random, board);
  }
}

static void solved_grids_get_the_general_form(void **state) {
  (void)state;
  Random random = {4};
  const Rules *rules = rules_new_usual(CLASSIC_BOX, false);
  uint8_t grid[MAX_CELLS];
  for (int round = 0; round < 300; round++) {
    plain_random_grid(rules, &random, grid);
    expect_the_general_form(&random, grid);
  }
  rules_release(rules);
  /* A rare class, whose second row begins neither with 456 nor with 4571. */
  assert_true(grid_from_line("123456789457893612986217354274538196531964827"
                             "698721435342685971715349268869172543",
                             SIDE, grid));
  assert_true(basic_rules_solved_by(CLASSIC_BOX, grid, grid));
  expect_the_general_form(&random, grid);
  /* Grids whose digits are linear in the places have many automorphisms. */
  int solved = 0;
  for (int map = 0; map < 81 * 81; map += 7) {
    for (int cell = 0; cell < CELLS; cell++) {
      int high = 0, low = 0;
      for (int power = 1; power < 81; power *= 3) {
        high += map / 81 / power * (cell / power);
        low += map % 81 / power * (cell / power);
      }
      grid[cell] = (uint8_t)(1 + high % 3 * 3 + low % 3);
    }
    if (basic_rules_solved_by(CLASSIC_BOX, grid, grid)) {
      expect_the_general_form(&random, grid);
      solved++;
    }
  }
  assert_true(solved > 10);
}

static void may_overwrite_the_grid(void **state) {
  (void)state;
  Random random = {5};
  for (int round = 0; round < 100; round++) {
    const Box box = round % 2 ? CLASSIC_BOX : (Box){2, 3};
    uint8_t board[CELLS], form[CELLS];
    random_board(box, &random, board);
    memcpy(form, board, sizeof form);
    canonical_form(box, form, SIMD_LEVEL_PORTABLE, form);
    expect_form(box, board, form);
  }
}

static void puts_blanks_first_and_then_low_digits(void **state) {
  (void)state;
  const minclue_board board = plain_board("43.."
                                          "...."
                                          "..3."
                                          "....");
  uint8_t form[16];
  char line[17];
  assert_int_equal(minclue_canon(&board, form, NULL), MINCLUE_OK);
  minclue_grid_line(form, 4, line);
  assert_string_equal(line, "...."
                            "...1"
                            "...."
                            "12..");
}

static void expect_refusal(int box_rows, int box_columns, const char *rules, const char *reason) {
  minclue_board *board;
  minclue_error error;
  uint8_t form[MAX_CELLS];
  assert_int_equal(minclue_board_new(box_rows, box_columns, false, &board, NULL), MINCLUE_OK);
  if (rules)
    assert_int_equal(minclue_board_add_rules(board, rules, NULL), MINCLUE_OK);
  assert_int_equal(minclue_canon(board, form, &error), MINCLUE_BAD_INPUT);
  assert_non_null(strstr(error.message, reason));
  assert_int_equal(minclue_canon(board, form, NULL), MINCLUE_BAD_INPUT);
  minclue_board_free(board);
}

static void refuses_large_boards_and_other_rules(void **state) {
  (void)state;
  expect_refusal(2, 5, NULL, "at most 9x9, not 10x10");
  expect_refusal(4, 4, NULL, "at most 9x9, not 16x16");
  expect_refusal(3, 3, "antiknight", "other rules");
  expect_refusal(2, 2, "killercage (1,1) (2,1) 3", "other rules");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(is_the_least_of_all_images),
      cmocka_unit_test(is_unchanged_by_transforms),
      cmocka_unit_test(classic_boards_get_the_general_form),
      cmocka_unit_test(solved_grids_get_the_general_form),
      cmocka_unit_test(may_overwrite_the_grid),
      cmocka_unit_test(puts_blanks_first_and_then_low_digits),
      cmocka_unit_test(refuses_large_boards_and_other_rules),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
