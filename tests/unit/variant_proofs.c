/* Seeded boards of mixed rules and regions, under every option that a proof depends on. Minima,
 * lists of sets, shards and explanations are all held to brute force. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "oracle/oracle.h"
#include "tests/support/cases.h"
#include "tests/support/random_rules.h"
#include "tests/support/testing.h"

/* Brute force goes through the grids that the rows, columns and regions leave. */
enum { MOST_GRIDS = 600, MOST_SOLUTIONS = 150, MOST_SETS = 300 };

static bool one_in(Random *random, int count) { return !random_below(random, count); }

static const Rules *compiled(const RuleBook *book, const bool *active) {
  const Rules *rules;
  assert_int_equal(rules_new_partly(book, active, &rules, NULL), MINCLUE_OK);
  return rules;
}

static const RuleKind *named(const char *name) { return rule_kind_named(name, strlen(name)); }

static const RuleKind *random_kind(Random *random) {
  size_t count = 0;
  while (rule_kind_at(count))
    count++;
  return rule_kind_at((size_t)random_below(random, (int)count));
}

/* ---- Boards ---- */

/* Few grids obey a rule about the whole grid by chance, so the library proposes one. */
static void add_wide_rule(RuleBook *book, const RuleKind *kind, uint8_t *grid, Random *random) {
  RuleBook wider;
  assert_true(book_copy(&wider, book));
  add_random_rule(&wider, kind, NULL, random);
  const Rules *rules = compiled(&wider, NULL);
  Oracle *oracle = oracle_new(rules, NULL);
  assert_non_null(oracle);
  oracle_load(oracle, (const uint8_t[MAX_CELLS]){grid[0], grid[1]});
  if (oracle_probe(oracle, &(Question){.one_is_enough = true}) == PROBE_ONE) {
    memcpy(grid, oracle->solutions[0], (size_t)rules->cell_count);
    add_random_rule(book, kind, NULL, random);
  }
  oracle_free(oracle);
  rules_release(rules);
  book_release(&wider);
}

/* One cell of each digit, however far apart. */
static void add_unit(RuleBook *book, const uint8_t *grid, Random *random) {
  uint16_t cells[MAX_SIDE];
  for (int i = 0; i < book->side; i++)
    do
      cells[i] = (uint16_t)random_below(random, book->side * book->side);
    while (grid[cells[i]] != i + 1);
  const Rule rule = {named("extraregion"), cells, .count = book->side};
  assert_int_equal(book_add(book, &rule, NULL), MINCLUE_OK);
}

/* The shortcuts differ with the traits, so boards come with each set of those. */
static const Rules *draw_rules(uint8_t *grid, Random *random) {
  enum { UNITS_ONLY, DIGITS_ALIKE, ANY };
  static const Kind SIZES[] = {{2, 2, CLASSIC}, {2, 4, CLASSIC}, {1, 5, CLASSIC}, {2, 3, CLASSIC},
                               {3, 2, CLASSIC}, {2, 4, CLASSIC}, {3, 3, CLASSIC}};
  static const char *const WIDE[] = {"diagonal+",   "disjointgroups", "antiking",      "antiknight",
                                     "negative-xv", "nonconsecutive", "negative-ratio"};
  static const int WIDE_COUNTS[] = {2, 4, COUNT_OF(WIDE)};
  const int level = one_in(random, 2) ? ANY : random_below(random, ANY);
  const Rules *usual = rules_of(SIZES[random_below(random, COUNT_OF(SIZES))]);
  RuleBook book = {0};
  book_begin(&book, usual->box);
  plain_random_grid(usual, random, grid);
  if (one_in(random, 3))
    scatter_regions(&book, grid, random);
  if (book.side < 8 && one_in(random, 3))
    add_wide_rule(&book, named(WIDE[random_below(random, WIDE_COUNTS[level])]), grid, random);
  for (int left = random_below(random, 4) + !book.irregular; left; left--) {
    const RuleKind *kind = level == ANY ? random_kind(random) : named("extraregion");
    const Rule marks = {kind, .count = 0};
    if (level == UNITS_ONLY)
      add_unit(&book, grid, random);
    else if (kind->form == FORM_MARKS ? !book_find(&book, kind->name)
                                      : rule_fault(&marks, book.side) != NULL)
      add_random_rule(&book, kind, grid, random);
  }
  const Rules *rules = compiled(&book, NULL);
  book_release(&book);
  return rules;
}

/* Only the rows, columns and regions. */
static const Rules *layout_of(const Rules *rules) {
  RuleBook book = rules->book;
  book.count = 0;
  return compiled(&book, NULL);
}

/* Four cells that could trade their two digits, if some tries find them. */
static void blank_rectangle(minclue_board *board, const uint8_t *grid, Random *random) {
  const int side = board->rules->side;
  for (int tries = 0; tries < 100; tries++) {
    const int a = random_below(random, side * side), b = random_below(random, side * side);
    const int c = a - a % side + b % side, d = b - b % side + a % side;
    if (a != b && grid[a] == grid[b] && grid[c] == grid[d]) {
      board->cells[a] = board->cells[b] = board->cells[c] = board->cells[d] = 0;
      return;
    }
  }
}

/* Whole digits and lines are what the shortcuts look for. Rectangles make many parts, and so large
 * minima. */
typedef enum { BLANK_DIGITS, BLANK_ROWS, BLANK_COLUMNS, BLANK_CELLS, BLANK_RECTANGLES } Blanking;

static void blank_more(minclue_board *board, const uint8_t *grid, Blanking way, Random *random) {
  const int side = board->rules->side;
  for (int cell = 0; cell < side * side && way < BLANK_CELLS; cell++)
    if ((way == BLANK_DIGITS ? grid[cell] - 1 : way == BLANK_ROWS ? cell / side : cell % side) < 2)
      board->cells[cell] = 0;
  if (way == BLANK_RECTANGLES)
    blank_rectangle(board, grid, random);
  else
    board->cells[random_below(random, side * side)] = 0;
}

/* A rule on blank cells that need share no unit, so that it may be all that joins two parts. */
static void tie_blanks(minclue_board *board, const uint8_t *grid, Random *random) {
  static const char *const TIES[] = {"extraregion", "slowthermometer", "whispers",  "killercage",
                                     "doublearrow", "betweenline",     "quadruple", "lockout"};
  const int cell_count = board->rules->cell_count;
  const int choices = board->rules->traits.digits_interchangeable ? 1 : COUNT_OF(TIES);
  uint16_t cells[4];
  Rule rule = {named(TIES[random_below(random, choices)]), cells, .count = 0};
  RuleBook book;
  assert_true(book_copy(&book, &board->rules->book));
  for (int tries = 0; tries < 200 && book.count == board->rules->book.count; tries++) {
    rule.count = 2 + random_below(random, 3);
    for (int i = 0; i < rule.count; i += !board->cells[cells[i]])
      cells[i] = (uint16_t)random_below(random, cell_count);
    rule.value_count = rule.kind->value != VALUE_NONE;
    rule.values[0] = 2 + random_below(random, 3 * book.side);
    if (!rule_fault(&rule, book.side) && rule.kind->holds(&book, &rule, grid))
      assert_int_equal(book_add(&book, &rule, NULL), MINCLUE_OK);
  }
  rules_release(board->rules);
  board->rules = compiled(&book, NULL);
  book_release(&book);
}

static minclue_board draw_board(uint8_t *grid, Random *random) {
  minclue_board board;
  board_init(&board, draw_rules(grid, random));
  const Rules *layout = layout_of(board.rules);
  const Blanking way = layout->side > 6 && !one_in(random, 4)
                           ? BLANK_RECTANGLES
                           : (Blanking)random_below(random, BLANK_RECTANGLES);
  memcpy(board.cells, grid, (size_t)layout->cell_count);
  blank_more(&board, grid, BLANK_CELLS, random);
  for (int left = layout->cell_count, failures = 0; left && failures < 2; left--) {
    minclue_board wider = board;
    blank_more(&wider, grid, failures ? BLANK_CELLS : way, random);
    if (plain_solve(layout, wider.cells, MOST_GRIDS + 1, NULL) > MOST_GRIDS)
      failures++;
    else
      board = wider;
  }
  rules_release(layout);
  for (int left = random_below(random, 3); left && !board.rules->traits.units_only; left--)
    tie_blanks(&board, grid, random);
  return board;
}

static Case draw_case(Random *random, Truth *truth) {
  for (;;) {
    Case problem = {.fixed = one_in(random, 4)};
    uint8_t grid[MAX_CELLS] = {0};
    problem.solution = problem.board = draw_board(grid, random);
    const Rules *rules = problem.board.rules;
    memcpy(problem.solution.cells, grid, sizeof grid);
    if (one_in(random, 4))
      problem.symmetry = (minclue_symmetry)(1 + random_below(random, 4));
    for (int left = one_in(random, 3) ? random_below(random, 2 * rules->cell_count) : 0; left;
         left--)
      problem.forbidden[random_below(random, rules->cell_count)] = !problem.symmetry || left < 3;
    if (rules_solved_by(rules, grid, grid) && brute_force(&problem, MOST_SOLUTIONS, truth) &&
        truth->solutions > 1)
      return problem;
    rules_release(rules);
  }
}

/* ---- The search ---- */

static minclue_options *draw_options(const Case *problem, const Truth *truth, minclue_method method,
                                     Random *random) {
  minclue_options *options = case_options(problem);
  minclue_options_set(options, MINCLUE_OPTION_METHOD, method);
  minclue_options_set(options, MINCLUE_OPTION_THREADS, 1 + one_in(random, 4));
  minclue_options_set(options, MINCLUE_OPTION_ENGINE, one_in(random, 4) ? MINCLUE_ENGINE_SAT : 0);
  minclue_options_set(options, MINCLUE_OPTION_ALL, truth->sets <= MOST_SETS && !one_in(random, 4));
  minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, !one_in(random, 4));
  return options;
}

static void expect_whole_proof(const Case *problem, const Truth *truth, minclue_options *options) {
  minclue_answer *answer;
  assert_int_equal(minclue_hints(&problem->board, options, &answer, NULL), MINCLUE_OK);
  expect_exact(problem, truth, answer);
  minclue_answer_free(answer);
}

/* Each shard has another engine. Its checkpoint must then be refused under other rules. */
static void expect_joint_proof(const Case *problem, const Truth *truth, minclue_options *options) {
  char folder[] = "variants-XXXXXX", names[2][32];
  const char *const paths[] = {names[0], names[1]};
  minclue_answer *answer;
  assert_non_null(mkdtemp(folder));
  for (int shard = 0; shard < 2; shard++) {
    snprintf(names[shard], sizeof *names, "%s/%d", folder, shard);
    minclue_options_set_shard(options, shard + 1, 2);
    minclue_options_set_checkpoint(options, paths[shard]);
    minclue_options_set(options, MINCLUE_OPTION_ENGINE, shard ? MINCLUE_ENGINE_SAT : 0);
    assert_int_equal(minclue_hints(&problem->board, options, &answer, NULL), MINCLUE_OK);
    expect_sound(problem, truth, answer);
    minclue_answer_free(answer);
  }
  assert_int_equal(minclue_merge(paths, 2, &answer, NULL), MINCLUE_OK);
  expect_exact(problem, truth, answer);
  minclue_answer_free(answer);

  minclue_board *other;
  minclue_error error;
  assert_int_equal(minclue_board_copy(&problem->board, &other), MINCLUE_OK);
  assert_int_equal(minclue_board_add_rules(other, "extraregion (1,1) (2,1)", NULL), MINCLUE_OK);
  assert_int_equal(minclue_hints(other, options, &answer, &error), MINCLUE_BAD_INPUT);
  assert_non_null(strstr(error.message, "another board"));
  minclue_board_free(other);
  assert_false(unlink(paths[0]) || unlink(paths[1]) || rmdir(folder));
}

static void minima_and_their_sets_are_true(void **state) {
  (void)state;
  int deep = 0, impossible = 0;
  for (int round = 0; round < scaled_rounds(100); round++) {
    Random random = {(uint64_t)round};
    Truth truth;
    const Case problem = draw_case(&random, &truth);
    for (minclue_method method = 0; method <= MINCLUE_METHOD_SOLUTIONS; method++) {
      /* By hints, that could take minutes. */
      if (method == MINCLUE_METHOD_HINTS && (truth.minimum < 0 || truth.minimum > 6))
        continue;
      minclue_options *options = draw_options(&problem, &truth, method, &random);
      (one_in(&random, 6) ? expect_joint_proof : expect_whole_proof)(&problem, &truth, options);
      minclue_options_free(options);
    }
    deep += truth.minimum >= 3;
    impossible += truth.minimum < 0;
    rules_release(problem.board.rules);
  }
  assert_true(deep > 10 && impossible > 2);
}

/* ---- Explanations ---- */

/* Of the 4x4 grids with these givens, those that obey the active rules. */
static int count_under(const RuleBook *book, const bool *active, const uint8_t *givens,
                       uint8_t *last) {
  static uint8_t grids[576 * 16];
  const Rules *rules = compiled(book, active), *layout = layout_of(rules);
  int count = 0;
  for (int i = plain_solve(layout, givens, 576, grids); i--;)
    if (rules_solved_by(rules, givens, grids + 16 * i)) {
      count++;
      if (last)
        memcpy(last, grids + 16 * i, 16);
    }
  rules_release(layout);
  rules_release(rules);
  return count;
}

static void put_clues(minclue_clues clues, size_t skipped, uint8_t *grid) {
  memset(grid, 0, MAX_CELLS);
  for (size_t i = 0; i < clues.count; i++)
    grid[clue_cell(4, clues.items[i])] = (uint8_t)(i == skipped ? 0 : clues.items[i].digit);
}

static void expect_tight_core(const Rules *rules, const minclue_explanation *explanation) {
  bool active[MAX_RULES] = {false};
  uint8_t givens[MAX_CELLS];
  for (size_t i = 0; i < explanation->core_rules.count; i++)
    active[explanation->core_rules.items[i] - rules->first_rule] = true;
  for (size_t i = 0; i <= explanation->core.count; i++) {
    put_clues(explanation->core, i, givens);
    assert_int_equal(count_under(&rules->book, active, givens, NULL) > 0,
                     i < explanation->core.count);
  }
  for (size_t i = 0; i < rules->book.count; i++) {
    if (!active[i])
      continue;
    active[i] = false;
    assert_true(count_under(&rules->book, active, givens, NULL));
    active[i] = true;
  }
}

static void expect_fewest_removals(const minclue_board *board, minclue_clues remove) {
  static uint8_t grids[576 * 16];
  uint8_t removed[MAX_CELLS];
  put_clues(remove, SIZE_MAX, removed);
  size_t fewest = SIZE_MAX;
  bool repaired = false;
  const int count = plain_solve(board->rules, (const uint8_t[MAX_CELLS]){0}, 576, grids);
  for (int i = 0; i < count; i++) {
    size_t broken = 0, left = 0;
    for (int cell = 0; cell < 16; cell++) {
      const bool differs = board->cells[cell] && board->cells[cell] != grids[16 * i + cell];
      broken += differs;
      left += differs && !removed[cell];
    }
    fewest = broken < fewest ? broken : fewest;
    repaired |= !left;
  }
  assert_int_equal(remove.count, count ? fewest : 0);
  assert_int_equal(repaired, count > 0);
}

/* A rule can go if the same solution is the only one without it. */
static void expect_redundant_rules(const minclue_board *board, minclue_rules listed) {
  const RuleBook *book = &board->rules->book;
  uint8_t solution[16], other[16];
  count_under(book, NULL, board->cells, solution);
  for (size_t gone = 0; gone < book->count; gone++) {
    Rule rules[40];
    RuleBook fewer = *book;
    fewer.rules = rules;
    fewer.count = 0;
    for (size_t i = 0; i < book->count; i++)
      if (i != gone)
        rules[fewer.count++] = book->rules[i];
    if (count_under(&fewer, NULL, board->cells, other) != 1 || memcmp(solution, other, 16) != 0)
      continue;
    assert_true(listed.count--);
    assert_int_equal(*listed.items++, board->rules->first_rule + gone);
  }
  assert_int_equal(listed.count, 0);
}

static void expect_real_breaches(const Rules *rules, const minclue_explanation *explanation) {
  for (size_t i = 0; i < explanation->breach_count; i++) {
    bool active[MAX_RULES] = {false};
    uint8_t givens[MAX_CELLS];
    active[explanation->breaches[i].rule - rules->first_rule] = true;
    put_clues(explanation->breaches[i].givens, SIZE_MAX, givens);
    assert_int_equal(count_under(&rules->book, active, givens, NULL), 0);
  }
  assert_true(explanation->breach_count || explanation->conflicts.count);
}

static void expect_open_digits(const minclue_board *board, minclue_clues open) {
  static uint8_t grids[576 * 16];
  uint32_t digits[16] = {0}, listed[16] = {0};
  for (int i = 16 * plain_solve(board->rules, board->cells, 576, grids); i--;)
    digits[i % 16] |= 1U << grids[i];
  for (size_t i = 0; i < open.count; i++)
    listed[clue_cell(4, open.items[i])] |= 1U << open.items[i].digit;
  for (int cell = 0; cell < 16; cell++)
    assert_int_equal(listed[cell], digits[cell] & (digits[cell] - 1) ? digits[cell] : 0);
}

/* Marks that change what other rules mean come often, and some rules and givens are false. */
static minclue_board draw_flawed_board(Random *random) {
  static const char *const MEDDLERS[] = {"difference",  "ratio",          "xv",
                                         "minimum",     "ratio",          "minimum",
                                         "negative-xv", "negative-ratio", "nonconsecutive"};
  const Rules *usual = rules_of((Kind){2, 2, CLASSIC});
  uint8_t grid[MAX_CELLS];
  minclue_board board = plain_random_board(usual, random, random_below(random, 5), grid);
  RuleBook book = {0};
  book_begin(&book, usual->box);
  if (one_in(random, 3))
    scatter_regions(&book, grid, random);
  for (int left = 1 + random_below(random, 8); left; left--) {
    const RuleKind *kind = one_in(random, 2)
                               ? named(MEDDLERS[random_below(random, COUNT_OF(MEDDLERS))])
                               : random_kind(random);
    const bool is_wide = kind->form <= FORM_NEGATIVE;
    if (kind->form != FORM_MARKS && (!is_wide || one_in(random, 4)))
      add_random_rule(&book, kind, one_in(random, 20) ? NULL : grid, random);
  }
  /* Dots on all the edges that break a negative rule let it hold. */
  for (int cell = 0; cell < 16 && book_find(&book, "nonconsecutive"); cell++)
    for (int other = cell + 1; other <= cell + 4 && other < 16; other += 3)
      if ((other % 4 || other == cell + 4) && abs(grid[cell] - grid[other]) == 1) {
        const Rule dot = {named("difference"), (uint16_t[]){(uint16_t)cell, (uint16_t)other},
                          .count = 2};
        assert_int_equal(book_add(&book, &dot, NULL), MINCLUE_OK);
      }
  if (one_in(random, 3))
    board.cells[random_below(random, 16)] = (uint8_t)(1 + random_below(random, 4));
  board.rules = compiled(&book, NULL);
  book_release(&book);
  return board;
}

static void explanations_are_true_and_tight(void **state) {
  (void)state;
  int verdicts[MINCLUE_UNKNOWN] = {0};
  for (int round = 0; round < scaled_rounds(150); round++) {
    Random random = {(uint64_t)round};
    const minclue_board board = draw_flawed_board(&random);
    minclue_explanation *explanation;
    assert_int_equal(minclue_explain(&board, NULL, &explanation, NULL), MINCLUE_OK);
    assert_true(explanation->complete);
    const minclue_verdict verdict = explanation->verdict;
    assert_int_equal(plain_solve(board.rules, board.cells, 2, NULL),
                     verdict == MINCLUE_MULTIPLE ? 2 : verdict == MINCLUE_UNIQUE);
    if (verdict == MINCLUE_UNIQUE)
      expect_redundant_rules(&board, explanation->redundant_rules);
    if (verdict == MINCLUE_MULTIPLE)
      expect_open_digits(&board, explanation->open);
    if (verdict == MINCLUE_CONTRADICTORY)
      expect_real_breaches(board.rules, explanation);
    if (verdict == MINCLUE_UNSOLVABLE) {
      expect_tight_core(board.rules, explanation);
      expect_fewest_removals(&board, explanation->remove);
    }
    verdicts[verdict]++;
    minclue_explanation_free(explanation);
    rules_release(board.rules);
  }
  for (int verdict = 0; verdict < MINCLUE_UNKNOWN; verdict++)
    assert_true(verdicts[verdict] > 5);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(minima_and_their_sets_are_true),
                                     cmocka_unit_test(explanations_are_true_and_tight)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
