/* Every oracle and both counters, on every kind of rules, against the plain backtracker. */
#include <stdlib.h>
#include <string.h>

#include "oracle/general/general_oracle.h"
#include "oracle/sat/sat_count.h"
#include "oracle/sat/sat_oracle.h"
#include "tests/support/cases.h"
#include "tests/support/dense.h"
#include "tests/support/testing.h"

typedef enum { SAT, FASTEST, GENERAL, GENERAL_PORTABLE, IMPATIENT, ORACLE_COUNT } Which;

static Oracle *new_oracle(Which which, const Rules *rules) {
  const minclue_simd simd = which == GENERAL_PORTABLE ? MINCLUE_SIMD_PORTABLE : MINCLUE_SIMD_BEST;
  Oracle *oracle = which == SAT       ? sat_oracle_new(rules)
                   : which == FASTEST ? oracle_new(rules, NULL)
                                      : general_oracle_new(rules, simd);
  assert_non_null(oracle);
  if (which == IMPATIENT)
    oracle->patience = 1;
  return oracle;
}

/* Small boards are sparse enough to need guesses that fail. */
static minclue_board draw_board(const Rules *rules, Random *random, uint8_t *grid) {
  const int cells = rules->cell_count;
  if (rules->side <= 9 && random_below(random, 4))
    return plain_random_board(rules, random, cells / 5 + random_below(random, cells / 4), grid);
  dense_grid(rules, random, grid);
  return dense_board(rules, grid, random, 200);
}

typedef struct {
  Oracle *oracles[ORACLE_COUNT];
  const Rules *rules;
  int results[PROBE_TWO + 1]; /* how often each was expected */
} Panel;

static void check_probe(Panel *panel, const Question *question, const uint8_t *clues) {
  const Rules *rules = panel->rules;
  const size_t bytes = (size_t)rules->cell_count;
  const int expected = plain_solve(rules, clues, question->one_is_enough ? 1 : 2, NULL);
  panel->results[expected]++;
  for (Which which = 0; which < ORACLE_COUNT; which++) {
    Oracle *oracle = panel->oracles[which];
    assert_int_equal(oracle_probe(oracle, question), expected);
    for (int i = 0; i < expected; i++)
      assert_true(rules_solved_by(rules, clues, oracle->solutions[i]));
    if (expected == 2)
      assert_memory_not_equal(oracle->solutions[0], oracle->solutions[1], bytes);
    if (question->known)
      assert_memory_equal(oracle->solutions[0], question->known, bytes);
  }
  if (expected)
    assert_memory_equal(panel->oracles[GENERAL]->solutions[0],
                        panel->oracles[GENERAL_PORTABLE]->solutions[0], bytes);
}

/* No digit of a solution may be lost, and no clue's digit may stay in its row. */
static void check_candidates(Panel *panel, int depth, const uint8_t *clues) {
  enum { MOST = 8 };
  const int side = panel->rules->side, cells = side * side;
  uint8_t solutions[MOST * MAX_CELLS];
  const int count = plain_solve(panel->rules, clues, MOST, solutions);
  for (Which which = 0; count && which < ORACLE_COUNT; which++) {
    uint32_t digits[MAX_CELLS];
    oracle_candidates(panel->oracles[which], depth, digits);
    for (int cell = 0; cell < cells; cell++) {
      for (int i = 0; i < count; i++)
        assert_true(digits[cell] >> (solutions[i * cells + cell] - 1) & 1);
      const int neighbour = cell - cell % side + (cell + 1) % side;
      assert_true(!clues[cell] || digits[cell] == 1U << (clues[cell] - 1));
      assert_true(!clues[cell] || !(digits[neighbour] & digits[cell]));
    }
  }
}

/* Adds clues one by one, most of them from the grid, and asks every kind of question on the way. A
 * literal is sometimes probed and left, since an oracle may remember that it failed. */
static void walk_down(Panel *panel, Random *random, uint8_t *clues, const uint8_t *grid) {
  const int side = panel->rules->side;
  bool on_grid = true;
  for (int depth = 0, step = 0; step < 8 && memchr(clues, 0, (size_t)side * (size_t)side); step++) {
    int cell = random_below(random, side * side);
    while (clues[cell])
      cell = (cell + 1) % (side * side);
    const bool stays = random_below(random, 2);
    const bool right = random_below(random, stays ? 6 : 2);
    clues[cell] = (uint8_t)(right ? grid[cell] : 1 + random_below(random, side));
    const Literal literal = literal_of(side, cell, clues[cell]);
    const Literal wanted = (Literal)random_below(random, side * side * side);
    check_probe(panel,
                &(Question){depth, &literal, 1, &wanted, 1, step % 3 == 0, NULL, step % 2, 0},
                clues);
    for (Which which = 0; stays && which < ORACLE_COUNT; which++)
      if (!oracle_assume(panel->oracles[which], depth, literal))
        assert_int_equal(plain_solve(panel->rules, clues, 1, NULL), 0);
    depth += stays;
    on_grid &= !stays || clues[cell] == grid[cell];
    clues[cell] = stays ? clues[cell] : 0;
    check_candidates(panel, depth, clues);
    check_probe(panel, &(Question){.depth = depth, .known = on_grid ? grid : NULL}, clues);
  }
}

static void all_agree_with_plain_backtracking(void **state) {
  (void)state;
  Random random = {1};
  uint64_t handovers = 0;
  Panel panel = {0};
  for (size_t kind = 0; kind < EVERY_KIND_COUNT; kind++) {
    const Rules *rules = panel.rules = rules_of(EVERY_KIND[kind]);
    for (Which which = 0; which < ORACLE_COUNT; which++)
      panel.oracles[which] = new_oracle(which, rules);
    for (int round = 0; round < scaled_rounds(rules->side > 9 ? 3 : 30); round++) {
      uint8_t grid[MAX_CELLS];
      minclue_board board = draw_board(rules, &random, grid);
      for (Which which = 0; which < ORACLE_COUNT; which++)
        oracle_load(panel.oracles[which], board.cells);
      check_probe(&panel, &(Question){0}, board.cells);
      walk_down(&panel, &random, board.cells, grid);
    }
    handovers += panel.oracles[IMPATIENT]->statistics.handovers;
    assert_int_equal(panel.oracles[GENERAL]->statistics.handovers, 0);
    for (Which which = 0; which < ORACLE_COUNT; which++)
      oracle_free(panel.oracles[which]);
  }
  assert_true(handovers > 50);
  for (Probe result = PROBE_NONE; result <= PROBE_TWO; result++)
    assert_true(panel.results[result] > 200);
}

static void clashing_clues_have_no_solution(void **state) {
  (void)state;
  const Rules *rules = rules_of((Kind){2, 3, KNIGHTS});
  /* The same digit in the first cell and one of its row, column or box, or a knight's move away. */
  static const int OTHERS[] = {5, 30, 7, 13};
  for (Which which = 0; which < ORACLE_COUNT; which++) {
    Oracle *oracle = new_oracle(which, rules);
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
      uint8_t clues[36] = {1};
      clues[OTHERS[i]] = 1;
      oracle_load(oracle, clues);
      assert_int_equal(oracle_probe(oracle, &(Question){0}), PROBE_NONE);
    }
    const Literal other = literal_of(6, 0, 2);
    oracle_load(oracle, (uint8_t[36]){1});
    assert_int_equal(oracle_probe(oracle, &(Question){.extra = &other, .extra_count = 1}),
                     PROBE_NONE);
    assert_false(oracle_assume(oracle, 0, other));
    assert_int_equal(oracle_probe(oracle, &(Question){.depth = 1}), PROBE_NONE);
    assert_int_equal(oracle_probe(oracle, &(Question){0}), PROBE_TWO);
    oracle_free(oracle);
  }
}

/* A family of grids, whatever their order. */
typedef struct {
  int cell_count;
  uint64_t sum;
} Digest;

static bool add_grid(void *context, const uint8_t *grid) {
  Digest *digest = context;
  uint64_t hash = 0;
  for (int cell = 0; cell < digest->cell_count; cell++)
    hash = hash_mix(hash + grid[cell]);
  digest->sum += hash;
  return true;
}

static minclue_status count_with(Oracle *oracle, Which which, const uint8_t *clues, uint64_t limit,
                                 minclue_solution_callback *callback, void *context,
                                 uint64_t *count) {
  if (which == SAT)
    return sat_count(oracle->rules, clues, limit, oracle->deadline, callback, context, count);
  oracle_load(oracle, clues);
  return general_oracle_count(oracle, limit, callback, context, count);
}

static const Which COUNTERS[] = {SAT, GENERAL, IMPATIENT};

static void counters_list_each_solution_once(void **state) {
  (void)state;
  enum { MOST = 400 }; /* several of PicoSAT's batches */
  uint8_t *solutions = malloc((size_t)MOST * MAX_CELLS);
  Random random = {2};
  uint64_t handovers = 0, largest = 0;
  for (size_t kind = 0; kind < EVERY_KIND_COUNT; kind++) {
    const Rules *rules = rules_of(EVERY_KIND[kind]);
    for (int round = 0; round < scaled_rounds(rules->side > 9 ? 2 : 12); round++) {
      uint8_t grid[MAX_CELLS];
      const minclue_board board = draw_board(rules, &random, grid);
      const int expected = plain_solve(rules, board.cells, MOST, solutions);
      Digest truth = {rules->cell_count, 0};
      for (int i = 0; i < expected; i++)
        add_grid(&truth, solutions + i * rules->cell_count);
      for (size_t i = 0; expected < MOST && i < COUNT_OF(COUNTERS); i++) {
        Oracle *oracle = new_oracle(COUNTERS[i], rules);
        Digest digest = {rules->cell_count, 0};
        uint64_t count;
        assert_int_equal(count_with(oracle, COUNTERS[i], board.cells, 0, add_grid, &digest, &count),
                         MINCLUE_OK);
        assert_int_equal(count, expected);
        assert_int_equal(digest.sum, truth.sum);
        largest = count > largest ? count : largest;
        handovers += oracle->statistics.handovers;
        oracle_free(oracle);
      }
    }
  }
  free(solutions);
  assert_true(largest > 256 && handovers > 50);
}

static bool refuse(void *context, const uint8_t *grid) { return context == grid; }

static void counting_stops_when_told(void **state) {
  (void)state;
  const uint8_t empty[16] = {0}, clash[16] = {1, 1};
  for (size_t i = 0; i < COUNT_OF(COUNTERS); i++) {
    const Which which = COUNTERS[i];
    Oracle *oracle = new_oracle(which, rules_for_side(4));
    uint64_t count;
    assert_int_equal(count_with(oracle, which, empty, 0, NULL, NULL, &count), MINCLUE_OK);
    assert_int_equal(count, 288);
    assert_int_equal(count_with(oracle, which, clash, 0, NULL, NULL, &count), MINCLUE_OK);
    assert_int_equal(count, 0);
    assert_int_equal(count_with(oracle, which, empty, 200, NULL, NULL, &count), MINCLUE_STOPPED);
    assert_int_equal(count, 200);
    assert_int_equal(count_with(oracle, which, empty, 0, refuse, NULL, &count), MINCLUE_STOPPED);
    assert_int_equal(count, 1);
    oracle->deadline = &(Deadline){.end = 0};
    assert_int_equal(count_with(oracle, which, empty, 0, NULL, NULL, &count), MINCLUE_STOPPED);
    assert_true(count < 288);
    oracle_free(oracle);
  }
}

/* Three digits are shut out of all but two cells of a box, which singles cannot see. */
static void a_probe_that_is_cut_short_says_nothing(void **state) {
  (void)state;
  const minclue_board board = plain_board(
      "......1........2........3.............................123..............4.......5.");
  const Literal literal = literal_of(9, 40, 9);
  const Question question = {.extra = &literal, .extra_count = 1};
  Oracle *oracle = new_oracle(IMPATIENT, board.rules);
  oracle_load(oracle, board.cells);
  oracle->deadline = &(Deadline){.end = 0};
  assert_int_equal(oracle_probe(oracle, &question), PROBE_STOPPED);
  uint32_t digits[81];
  oracle_candidates(oracle, 0, digits);
  assert_true(digits[40] >> 8 & 1);
  uint64_t count;
  assert_int_equal(general_oracle_count(oracle, 0, NULL, NULL, &count), MINCLUE_STOPPED);

  oracle->deadline = NULL;
  assert_int_equal(oracle_probe(oracle, &question), PROBE_NONE);
  assert_int_equal(oracle->statistics.handovers, 1);
  oracle_candidates(oracle, 0, digits);
  assert_false(digits[40] >> 8 & 1);
  oracle_free(oracle);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(all_agree_with_plain_backtracking),
                                     cmocka_unit_test(clashing_clues_have_no_solution),
                                     cmocka_unit_test(counters_list_each_solution_once),
                                     cmocka_unit_test(counting_stops_when_told),
                                     cmocka_unit_test(a_probe_that_is_cut_short_says_nothing)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
