/* Grades, against a plain grader and under changes that must not matter. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "make/grade/grader.h"
#include "make/grade/subsets.h"

#include "symmetry/random_transform.h"
#include "tests/support/cases.h"
#include "tests/support/plain_grader.h"
#include "tests/support/random_rules.h"
#include "tests/support/testing.h"

enum { SINGLES = MINCLUE_GRADE_SINGLES, BASICS, TRIAL_1, TRIAL_2, GRADE_COUNT = 8 };

/* Arto Inkala's puzzle of 2012. */
#define HARD "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

static int grade_of(const minclue_board *board) {
  minclue_verdict verdict;
  int grade;
  assert_int_equal(minclue_rate(board, NULL, &verdict, &grade, NULL), MINCLUE_OK);
  assert_int_equal(verdict, MINCLUE_UNIQUE);
  return grade;
}

static int grade_up_to(Grader *grader, const uint8_t *puzzle, const uint8_t *grid, int hardest) {
  int grade;
  assert_int_equal(grader_rate(grader, puzzle, grid, hardest, NULL, &grade), MINCLUE_OK);
  return grade;
}

/* Takes clues from the grid in a random order while the grade stays within `hardest`, or for
 * INT_MAX while the puzzle stays unique. */
static minclue_board dig(const Rules *rules, const uint8_t *grid, int hardest, Random *random) {
  minclue_board board;
  board_init(&board, rules);
  memcpy(board.cells, grid, (size_t)rules->cell_count);
  Grader *grader = grader_new(rules);
  int order[MAX_CELLS] = {0};
  for (int i = 0; i < rules->cell_count; i++) {
    const int other = random_below(random, i + 1);
    order[i] = order[other];
    order[other] = i;
  }
  for (int i = 0; i < rules->cell_count; i++) {
    minclue_verdict verdict;
    board.cells[order[i]] = 0;
    assert_int_equal(minclue_check(&board, NULL, &verdict, NULL), MINCLUE_OK);
    if (verdict != MINCLUE_UNIQUE ||
        (hardest < INT_MAX && grade_up_to(grader, board.cells, grid, hardest) > hardest))
      board.cells[order[i]] = grid[order[i]];
  }
  grader_free(grader);
  return board;
}

/* Puts clues back until singles suffice. The graders are compared on either side of each change of
 * grade, where a step too many or too few is likeliest to show. `seen` counts by grade. */
static void compare_while_filling(minclue_board board, const uint8_t *grid, int hardest,
                                  Random *random, int *seen) {
  Grader *grader = grader_new(board.rules);
  minclue_board before = board;
  for (int last = 0, grade = 0; grade != SINGLES; last = grade) {
    grade = grade_up_to(grader, board.cells, grid, hardest);
    if (grade != last) {
      assert_int_equal(plain_grade(&board, hardest), grade);
      assert_true(!last || plain_grade(&before, hardest) == last);
      seen[grade]++;
    }
    before = board;
    const int cell = random_below(random, board.rules->cell_count);
    board.cells[cell] = grid[cell];
  }
  grader_free(grader);
}

static void usual_rules_match_the_plain_grader(void **state) {
  (void)state;
  static const struct {
    Kind kind;
    int rounds;
  } PLANS[] = {{{2, 2, CLASSIC}, 3},   {{2, 3, CLASSIC}, 20},  {{2, 4, CLASSIC}, 10},
               {{3, 3, CLASSIC}, 80},  {{3, 3, DIAGONALS}, 2}, {{2, 3, KNIGHTS}, 10},
               {{3, 3, NO_TRAITS}, 6}, {{3, 4, CLASSIC}, 1}};
  Random random = {15};
  int seen[GRADE_COUNT] = {0};
  for (size_t i = 0; i < COUNT_OF(PLANS); i++)
    for (int round = 0; round < scaled_rounds(PLANS[i].rounds); round++) {
      const Rules *rules = rules_of(PLANS[i].kind);
      uint8_t grid[MAX_CELLS];
      plain_random_grid(rules, &random, grid);
      compare_while_filling(dig(rules, grid, INT_MAX, &random), grid, TRIAL_1, &random, seen);
    }
  assert_true(seen[SINGLES] >= 50 && seen[BASICS] >= 10 && seen[TRIAL_1] >= 10);
}

/* Seeded boards seldom hinge on a subset of four or five. So in a unit of twelve, the first cells
 * are confined to their own digits, which makes them a naked subset and the rest a hidden one. */
static void subsets_end_at_four(void **state) {
  (void)state;
  enum { SIDE = 12, ALL = (1 << SIDE) - 1 };
  for (int size = 2; size <= SIDE - 2; size++)
    for (int is_unit = 0; is_unit < 2; is_unit++) {
      const uint32_t confined = (1U << size) - 1;
      uint16_t cells[SIDE];
      uint8_t solution[SIDE];
      uint32_t digits[SIDE], kept[SIDE];
      for (int i = 0; i < SIDE; i++) {
        cells[i] = (uint16_t)i;
        solution[i] = (uint8_t)(i + 1);
        digits[i] = i < size ? confined : ALL;
      }
      const bool struck = subsets_narrow(cells, SIDE, is_unit, digits, solution, kept);
      assert_int_equal(struck, size <= 4 || (is_unit && SIDE - size <= 4));
      for (int i = 0; struck && i < SIDE; i++)
        assert_int_equal(kept[i], i < size ? confined : ALL & ~confined);
    }
}

static void large_boards_match_the_plain_grader(void **state) {
  (void)state;
  Random random = {16};
  int seen[GRADE_COUNT] = {0};
  for (int round = 0; round < scaled_rounds(2); round++) {
    const Rules *rules = rules_for_side(round % 2 ? 25 : 16);
    const int side = rules->side, box = rules->box.rows;
    uint8_t plain[MAX_CELLS], grid[MAX_CELLS];
    for (int cell = 0; cell < rules->cell_count; cell++)
      plain[cell] = (uint8_t)((cell / side * box + cell / side / box + cell) % side + 1);
    const Transform transform = random_transform(rules->box, &random);
    transform_grid(&transform, side, plain, grid);
    /* What basics solve is unique, so no solver is needed. */
    minclue_board board;
    board_init(&board, rules);
    memcpy(board.cells, grid, sizeof grid);
    Grader *grader = grader_new(rules);
    int cell = 0;
    for (int failures = 0; failures < 40; failures += board.cells[cell] != 0) {
      board.cells[cell = random_below(&random, rules->cell_count)] = 0;
      if (grade_up_to(grader, board.cells, grid, BASICS) <= BASICS)
        continue;
      assert_true(failures % 20 || plain_grade(&board, BASICS) > BASICS);
      board.cells[cell] = grid[cell];
    }
    grader_free(grader);
    compare_while_filling(board, grid, BASICS, &random, seen);
  }
  assert_true(seen[BASICS] >= 2);
}

/* Short rules that the grid obeys. Their kinds come in turn. */
static const Rules *random_variant(Box box, size_t *kind, uint8_t *grid, Random *random) {
  RuleBook book = {0};
  plain_random_grid(rules_of((Kind){box.rows, box.columns, CLASSIC}), random, grid);
  book_begin(&book, box);
  if (!random_below(random, 4))
    scatter_regions(&book, grid, random);
  *kind = rule_kind_at(*kind + 1) ? *kind + 1 : 0;
  for (int i = 0; i < book.side; i++) {
    const RuleKind *chosen = i % 3 == 2 ? rule_kind_named("killercage", 10) : rule_kind_at(*kind);
    const size_t count = book.count;
    if (chosen->form == FORM_MARKS && book_find(&book, chosen->name))
      continue;
    add_random_rule(&book, chosen, grid, random);
    const Rule *rule = &book.rules[book.count - 1];
    const int longest = rule->kind->form == FORM_OUTSIDE && !i ? PLAIN_LONGEST_RULE : 4;
    if (book.count > count && (rule->count > longest || !chosen->holds(&book, rule, grid)))
      free(book.rules[--book.count].cells);
  }
  const Rules *rules;
  assert_int_equal(rules_new(&book, &rules, NULL), MINCLUE_OK);
  book_release(&book);
  return rules;
}

static const Rules *in_reverse_order(const Rules *rules) {
  RuleBook book;
  assert_true(book_copy(&book, &rules->book));
  for (size_t i = 0; i < book.count / 2; i++) {
    const Rule rule = book.rules[i];
    book.rules[i] = book.rules[book.count - 1 - i];
    book.rules[book.count - 1 - i] = rule;
  }
  assert_int_equal(rules_new(&book, &rules, NULL), MINCLUE_OK);
  book_release(&book);
  return rules;
}

static void variants_match_the_plain_grader(void **state) {
  (void)state;
  Random random = {17};
  int seen[GRADE_COUNT] = {0};
  size_t kind = 0;
  for (int round = 0; round < scaled_rounds(126); round++) {
    uint8_t grid[MAX_CELLS];
    const Rules *rules = random_variant((Box){2, round % 5 ? 3 : 2}, &kind, grid, &random);
    /* A later rule may have changed what an earlier one means. */
    if (rules_solved_by(rules, grid, grid)) {
      minclue_board board = dig(rules, grid, INT_MAX, &random);
      const int grade = grade_of(&board);
      compare_while_filling(board, grid, TRIAL_2, &random, seen);
      board.rules = in_reverse_order(rules);
      assert_int_equal(grade_of(&board), grade);
      rules_release(board.rules);
    }
    rules_release(rules);
  }
  assert_true(seen[SINGLES] >= 100 && seen[BASICS] >= 10 && seen[TRIAL_1] >= 10);
}

/* The copies fill the cells' room for units, so the last region is kept as a plain set. */
static void a_unit_past_the_limit_counts_as_one(void **state) {
  (void)state;
#define ROW "extraregion (1,1) (2,1) (3,1) (4,1) (5,1) (6,1);"
  const Rules *late = rules_stated((Box){2, 3}, ROW ROW ROW ROW ROW "diagonal-;diagonal+");
  const Rules *usual = rules_of((Kind){2, 3, DIAGONALS});
  assert_int_equal(late->set_count, 2);
  Random random = {18};
  for (int round = 0; round < 30; round++) {
    uint8_t grid[MAX_CELLS];
    plain_random_grid(usual, &random, grid);
    minclue_board board = dig(usual, grid, SINGLES, &random);
    board.rules = late;
    assert_int_equal(grade_of(&board), SINGLES);
  }
  rules_release(late);
}

static void transforms_keep_the_grade(void **state) {
  (void)state;
  Random random = {19};
  for (int round = 0; round < scaled_rounds(24); round++) {
    minclue_board board = plain_board(HARD), image;
    uint8_t grid[MAX_CELLS];
    if (round) {
      const Rules *rules = rules_for_side(round % 6 ? 9 : 8);
      plain_random_grid(rules, &random, grid);
      board = dig(rules, grid, INT_MAX, &random);
    } else {
      assert_int_equal(plain_solve(board.rules, board.cells, 1, grid), 1);
      assert_int_equal(grade_of(&board), TRIAL_2);
      assert_int_equal(plain_grade(&board, TRIAL_1), TRIAL_2);
    }
    const Rules *rules = board.rules;
    for (int cell = 0; cell <= rules->cell_count; cell += 1 + cell / 8) {
      const Transform transform = random_transform(rules->box, &random);
      memcpy(board.cells, grid, (size_t)cell);
      /* Rules without traits take the general way. */
      board_init(&image, rules_of((Kind){rules->box.rows, rules->box.columns,
                                         cell % 2 ? CLASSIC : NO_TRAITS}));
      transform_grid(&transform, rules->side, board.cells, image.cells);
      assert_int_equal(grade_of(&image), grade_of(&board));
    }
    memcpy(board.cells, grid, (size_t)rules->cell_count);
    assert_int_equal(grade_of(&board), SINGLES);
  }
}

static void limits_are_kept(void **state) {
  (void)state;
  const minclue_board board = plain_board(HARD);
  const Deadline passed = {.end = 0};
  uint8_t grid[MAX_CELLS];
  assert_int_equal(plain_solve(board.rules, board.cells, 1, grid), 1);
  for (int general = 0; general < 2; general++) {
    const Rules *rules = general ? rules_of((Kind){3, 3, NO_TRAITS}) : board.rules;
    Grader *grader = grader_new(rules);
    int grade = -1;
    assert_ptr_equal(grader_rules(grader), rules);
    assert_int_equal(grader_rate(grader, board.cells, grid, INT_MAX, &passed, &grade),
                     MINCLUE_STOPPED);
    assert_int_equal(grade, MINCLUE_GRADE_NONE);
    for (int hardest = SINGLES; hardest <= TRIAL_2; hardest++)
      assert_int_equal(grade_up_to(grader, board.cells, grid, hardest),
                       hardest < TRIAL_2 ? hardest + 1 : TRIAL_2);
    grader_free(grader);
  }
}

static void only_unique_boards_get_a_grade(void **state) {
  (void)state;
  static const struct {
    const char *line;
    minclue_verdict verdict;
  } CASES[] = {{"1...............", MINCLUE_MULTIPLE},
               {"11..............", MINCLUE_CONTRADICTORY},
               {"12....3.........", MINCLUE_UNSOLVABLE}};
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    const minclue_board board = plain_board(CASES[i].line);
    minclue_verdict verdict;
    int grade = -1;
    assert_int_equal(minclue_rate(&board, NULL, &verdict, &grade, NULL), MINCLUE_OK);
    assert_int_equal(verdict, CASES[i].verdict);
    assert_int_equal(grade, MINCLUE_GRADE_NONE);
  }
}

static void names_go_both_ways(void **state) {
  (void)state;
  static const char *const NAMES[] = {"", "singles", "basics", "trial-1", "trial-2"};
  static const char *const OTHERS[] = {"single",   "basics ",  "trial",
                                       "trial-",   "trial-0",  "trial-01",
                                       "trial-+1", "trial-1x", "trial-99999999999"};
  char name[MINCLUE_GRADE_NAME_BYTES];
  for (int grade = 0; grade < (int)COUNT_OF(NAMES); grade++) {
    minclue_grade_name(grade, name);
    assert_string_equal(name, NAMES[grade]);
    assert_int_equal(minclue_grade_from_name(name), grade);
  }
  assert_int_equal(minclue_grade_from_name("TRIAL-12"), BASICS + 12);
  assert_int_equal(minclue_grade_from_name("Basics"), BASICS);
  for (size_t i = 0; i < COUNT_OF(OTHERS); i++)
    assert_int_equal(minclue_grade_from_name(OTHERS[i]), MINCLUE_GRADE_NONE);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(usual_rules_match_the_plain_grader),
      cmocka_unit_test(subsets_end_at_four),
      cmocka_unit_test(large_boards_match_the_plain_grader),
      cmocka_unit_test(variants_match_the_plain_grader),
      cmocka_unit_test(a_unit_past_the_limit_counts_as_one),
      cmocka_unit_test(transforms_keep_the_grade),
      cmocka_unit_test(limits_are_kept),
      cmocka_unit_test(only_unique_boards_get_a_grade),
      cmocka_unit_test(names_go_both_ways),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
