/* Trades against the differences between a grid and each other solution. */
#include "prove/hitting/trades.h"
#include "tests/support/plain.h"
#include "tests/support/testing.h"

enum { MOST_SETS = 4000, MOST_CELLS = 64 };

/* Each set is one word, with a bit for each cell. */
typedef struct {
  uint64_t sets[MOST_SETS];
  int count;
} Family;

static void note_trade(TradeQuery *query, const uint64_t *trade, int size) {
  Family *trades = query->context;
  assert_int_equal(size, __builtin_popcountll(*trade));
  assert_true(size <= query->largest && trades->count < MOST_SETS);
  trades->sets[trades->count++] = *trade;
}

static void list_trades(const Rules *rules, const uint8_t *solution, uint64_t within, int largest,
                        Family *trades) {
  TradeGrid grid;
  trade_grid_init(&grid, rules, solution);
  TradeQuery query = {&within, largest, INT64_MAX, note_trade, NULL, trades};
  trades->count = 0;
  trades_list(&grid, &query);
}

static uint64_t differing_cells(const Rules *rules, const uint8_t *a, const uint8_t *b) {
  uint64_t cells = 0;
  for (int cell = 0; cell < rules->cell_count; cell++)
    cells |= (uint64_t)(a[cell] != b[cell]) << cell;
  return cells;
}

static bool contains(const Family *family, uint64_t set) {
  for (int i = 0; i < family->count; i++)
    if (family->sets[i] == set)
      return true;
  return false;
}

static bool is_minimal(const Family *family, uint64_t set) {
  for (int i = 0; i < family->count; i++)
    if (family->sets[i] != set && !(family->sets[i] & ~set))
      return false;
  return true;
}

/* Returns how many minimal trades there were. */
static int compare_board(const Rules *rules, Random *random, int clues, int largest) {
  static uint8_t solutions[MOST_SETS * MOST_CELLS];
  static Family differences, trades;
  uint8_t solution[MAX_CELLS];
  const minclue_board board = plain_random_board(rules, random, clues, solution);
  const int count = plain_solve(rules, board.cells, MOST_SETS, solutions);
  assert_true(count < MOST_SETS);
  differences.count = 0;
  for (int i = 0; i < count; i++) {
    const uint64_t set = differing_cells(rules, solution, solutions + i * rules->cell_count);
    if (set)
      differences.sets[differences.count++] = set;
  }

  list_trades(rules, solution, differing_cells(rules, solution, board.cells), largest, &trades);
  for (int i = 0; i < trades.count; i++)
    assert_true(contains(&differences, trades.sets[i]));
  int minimal = 0;
  for (int i = 0; i < differences.count; i++) {
    const uint64_t set = differences.sets[i];
    if (__builtin_popcountll(set) <= largest && is_minimal(&differences, set)) {
      assert_true(contains(&trades, set));
      minimal++;
    }
  }
  return minimal;
}

static void lists_every_minimal_trade_and_no_false_one(void **state) {
  (void)state;
  static const struct {
    Kind kind;
    int clues;
  } BOARDS[] = {
      {{2, 2, CLASSIC}, 0}, {{2, 2, DIAGONALS}, 0}, {{2, 3, CLASSIC}, 8}, {{3, 2, DIAGONALS}, 4}};
  Random random = {1};
  for (size_t i = 0; i < COUNT_OF(BOARDS); i++) {
    int minimal = 0;
    for (int largest = 4; largest <= 14; largest++)
      minimal += compare_board(rules_of(BOARDS[i].kind), &random, BOARDS[i].clues, largest);
    assert_true(minimal > 10);
  }
}

static void lists_nothing_unless_units_are_all_the_rules(void **state) {
  (void)state;
  static Family trades;
  Random random = {2};
  for (int columns = 2; columns <= 3; columns++) {
    const Rules *knights = rules_of((Kind){2, columns, KNIGHTS});
    const uint64_t all = (1ULL << knights->cell_count) - 1;
    uint8_t solution[MAX_CELLS];
    plain_random_grid(knights, &random, solution);
    list_trades(rules_of((Kind){2, columns, CLASSIC}), solution, all, 8, &trades);
    assert_true(trades.count > 0);
    list_trades(knights, solution, all, 8, &trades);
    assert_int_equal(trades.count, 0);

    /* A rule that adds no primitive leaves the trait true, so here it is withdrawn. */
    Rules traitless = *rules_of((Kind){2, columns, NO_TRAITS});
    traitless.traits.units_only = false;
    list_trades(&traitless, solution, all, 8, &trades);
    assert_int_equal(trades.count, 0);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(lists_every_minimal_trade_and_no_false_one),
      cmocka_unit_test(lists_nothing_unless_units_are_all_the_rules)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
