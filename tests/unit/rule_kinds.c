/* Each kind of rule, on seeded boards: the propagator, the CNF and the definition agree on every
 * grid, and the search agrees with brute force. A new kind is tested as soon as it has an entry. */
#include <string.h>

#include "oracle/general/general_oracle.h"
#include "oracle/sat/sat_oracle.h"
#include "rules/notation.h"
#include "tests/support/cases.h"
#include "tests/support/random_rules.h"
#include "tests/support/testing.h"

enum { MOST_GRIDS = 300, MOST_CELLS = 81 };

/* A board, and its solutions if it had only its rows, columns and regions. */
typedef struct {
  Case problem;
  int count;
  uint8_t grids[(MOST_GRIDS + 1) * MOST_CELLS];
} Trial;

static const Rules *compiled(const RuleBook *book) {
  const Rules *rules;
  assert_int_equal(rules_new(book, &rules, NULL), MINCLUE_OK);
  return rules;
}

static size_t count_kinds(void) {
  size_t count = 0;
  while (rule_kind_at(count))
    count++;
  return count;
}

/* Few grids obey a rule about the whole grid by chance, so there the library proposes one. */
static void follow_rules(const Rules *rules, uint8_t *grid) {
  Oracle *oracle = oracle_new(rules, NULL);
  assert_non_null(oracle);
  oracle_load(oracle, (const uint8_t[MAX_CELLS]){0});
  if (!plain_solve(rules, grid, 1, NULL) &&
      oracle_probe(oracle, &(Question){.one_is_enough = true}) == PROBE_ONE)
    memcpy(grid, oracle->solutions[0], (size_t)rules->cell_count);
  oracle_free(oracle);
}

/* The rounds vary the size, the regions, and whether rules of other kinds come too. */
static void draw_trial(Trial *trial, const RuleKind *kind, int round, Random *random) {
  static const Kind SIZES[] = {
      {2, 2, CLASSIC}, {2, 3, CLASSIC}, {1, 5, CLASSIC}, {3, 3, CLASSIC}, {3, 2, CLASSIC}};
  const Rules *usual = rules_of(SIZES[round % (int)COUNT_OF(SIZES)]);
  uint8_t grid[MAX_CELLS];
  plain_random_grid(usual, random, grid);
  RuleBook book = {0};
  book_begin(&book, usual->box);
  if (round % 3 == 2)
    scatter_regions(&book, grid, random);
  const Rules *bare = compiled(&book);
  for (int i = random_below(random, 2); i < 2; i++)
    add_random_rule(&book, kind, round % 10 == 5 ? NULL : grid, random);
  for (int i = 0; round % 2 && i < 2; i++) {
    const RuleKind *other = rule_kind_at((size_t)random_below(random, (int)count_kinds()));
    if (other->form != FORM_SWITCH && other->form != FORM_NEGATIVE)
      add_random_rule(&book, other, grid, random);
  }
  *trial = (Trial){.count = 0};
  minclue_board *board = &trial->problem.board;
  board_init(board, compiled(&book));
  book_release(&book);
  if (!board->rules->book.rules[0].count)
    follow_rules(board->rules, grid);

  /* The rules' own cells stay blank, as far as that leaves few enough grids. */
  memcpy(board->cells, grid, (size_t)bare->cell_count);
  const Rule *first = board->rules->book.rules;
  for (int i = 0; i < first->count + 3 * bare->side * bare->side / 2; i++) {
    const int cell = i < first->count ? first->cells[i] : random_below(random, bare->cell_count);
    board->cells[cell] = 0;
    if (plain_solve(bare, board->cells, MOST_GRIDS + 1, NULL) > MOST_GRIDS) {
      board->cells[cell] = grid[cell];
      break;
    }
  }
  trial->count = plain_solve(bare, board->cells, MOST_GRIDS, trial->grids);
  rules_release(bare);
}

static void describe(const minclue_board *board) {
  for (int cell = 0; cell < board->rules->cell_count; cell++)
    print_error("%d", board->cells[cell]);
  for (size_t i = 0; i < board->rules->statement_count; i++)
    print_error("; %s", board->rules->statements[i]);
  print_error("\n");
}

typedef struct {
  const Trial *trial;
  bool listed[MOST_GRIDS];
} Listing;

static bool tick_off(void *context, const uint8_t *solution) {
  Listing *listing = context;
  const size_t size = (size_t)listing->trial->problem.board.rules->cell_count;
  int index = 0;
  while (index < listing->trial->count &&
         memcmp(listing->trial->grids + (size_t)index * size, solution, size) != 0)
    index++;
  assert_true(index < listing->trial->count && !listing->listed[index]);
  listing->listed[index] = true;
  return true;
}

/* Returns how many of the grids obey the rules. */
static int expect_agreement(const Trial *trial) {
  const minclue_board *board = &trial->problem.board;
  const Rules *rules = board->rules;
  Listing listings[2] = {{.trial = trial}, {.trial = trial}};
  uint64_t count;
  Oracle *general = general_oracle_new(rules, MINCLUE_SIMD_BEST), *sat = sat_oracle_new(rules);
  assert_true(general && sat);
  general->patience = INT32_MAX; /* so that PicoSAT answers nothing for it */
  oracle_load(general, board->cells);
  assert_int_equal(general_oracle_count(general, 0, tick_off, &listings[0], &count), MINCLUE_OK);
  minclue_options *options = case_options(&trial->problem);
  minclue_options_set(options, MINCLUE_OPTION_ENGINE, MINCLUE_ENGINE_SAT);
  assert_int_equal(minclue_count(board, options, tick_off, &listings[1], &count, NULL), MINCLUE_OK);
  minclue_options_free(options);

  for (int i = 0; i < trial->count; i++) {
    const uint8_t *grid = trial->grids + i * rules->cell_count;
    const bool obeys = plain_solve(rules, grid, 1, NULL);
    bool agreed = listings[0].listed[i] == obeys && listings[1].listed[i] == obeys &&
                  rules_solved_by(rules, board->cells, grid) == obeys &&
                  rules_contradicted(rules, grid) <= !obeys;
    for (int which = 0; which < 2 && i % 16 == 0; which++) {
      oracle_load(which ? sat : general, grid);
      agreed &=
          oracle_probe(which ? sat : general, &(Question){0}) == (obeys ? PROBE_ONE : PROBE_NONE);
    }
    if (!agreed)
      describe(board);
    assert_true(agreed);
  }
  oracle_free(general);
  oracle_free(sat);
  return (int)count;
}

/* Returns the minimum, or -1. */
static int expect_true_minimum(const Case *problem, int round) {
  Truth truth;
  assert_true(brute_force(problem, MOST_GRIDS, &truth));
  for (int method = MINCLUE_METHOD_HINTS; method <= MINCLUE_METHOD_SOLUTIONS; method++) {
    minclue_options *options = case_options(problem);
    minclue_options_set(options, MINCLUE_OPTION_METHOD, (uint64_t)method);
    minclue_options_set(options, MINCLUE_OPTION_THREADS, 1);
    minclue_options_set(options, MINCLUE_OPTION_ALL, truth.sets < 100);
    minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, round % 2 == 1);
    minclue_answer *answer;
    assert_int_equal(minclue_hints(&problem->board, options, &answer, NULL), MINCLUE_OK);
    expect_exact(problem, &truth, answer);
    minclue_answer_free(answer);
    minclue_options_free(options);
  }
  return truth.minimum;
}

static void expect_statements_read_back(const Rules *rules) {
  Box box;
  RuleBook book = {0};
  book_begin(&book, box_for_side(rules->side, &box) ? box : (Box){1, (uint8_t)rules->side});
  for (size_t i = 0; i < rules->statement_count; i++)
    assert_int_equal(notation_read(&book, rules->statements[i], strlen(rules->statements[i]), NULL),
                     MINCLUE_OK);
  assert_memory_equal(book.regions, rules->book.regions, (size_t)rules->cell_count);
  assert_int_equal(book.count, rules->book.count);
  for (size_t i = 0; i < book.count; i++)
    assert_true(rule_equal(&book.rules[i], &rules->book.rules[i]));
  book_release(&book);
}

static void every_kind_means_one_thing(void **state) {
  (void)state;
  static Trial trial;
  int searched = 0;
  for (size_t index = 0; rule_kind_at(index); index++) {
    Random random = {index};
    int divided = 0; /* boards on which this kind alone left some of the grids, but not all */
    for (int round = 0; round < (divided ? scaled_rounds(6) : 60); round++) {
      draw_trial(&trial, rule_kind_at(index), round, &random);
      const int obeying = expect_agreement(&trial);
      divided += round % 2 == 0 && obeying > 0 && obeying < trial.count;
      searched += expect_true_minimum(&trial.problem, round) > 1;
      expect_statements_read_back(trial.problem.board.rules);
      rules_release(trial.problem.board.rules);
    }
    if (!divided)
      fail_msg("no board showed what '%s' allows and what it forbids", rule_kind_at(index)->name);
  }
  assert_true(searched > (int)count_kinds());
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_kind_means_one_thing)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
