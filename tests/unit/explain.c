/* Explanations, judged by the plain solver and by trying every subset. */
#include <stdlib.h>
#include <string.h>

#include "oracle/oracle.h"
#include "support/options.h"
#include "tests/support/plain.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"

static const struct {
  Kind kind;
  int fewest_clues, most_clues, rounds;
} KINDS[] = {{{2, 2, CLASSIC}, 0, 9, 150},   {{2, 2, DIAGONALS}, 0, 7, 100},
             {{1, 5, CLASSIC}, 3, 14, 30},   {{2, 3, CLASSIC}, 6, 16, 60},
             {{3, 2, DIAGONALS}, 5, 14, 30}, {{3, 3, CLASSIC}, 32, 50, 24},
             {{3, 4, CLASSIC}, 95, 110, 3},  {{2, 3, KNIGHTS}, 3, 10, 30}};

static minclue_explanation *explained(const minclue_board *board, const minclue_options *options) {
  minclue_explanation *explanation;
  assert_int_equal(minclue_explain(board, options, &explanation, NULL), MINCLUE_OK);
  return explanation;
}

static int solutions(const minclue_board *board, int limit) {
  return plain_solve(board->rules, board->cells, limit, NULL);
}

static minclue_board with(minclue_board board, int cell, int digit) {
  board.cells[cell] = (uint8_t)digit;
  return board;
}

static int cell_of(const minclue_board *board, minclue_clue clue) {
  return clue_cell(board->rules->side, clue);
}

static void assert_next(minclue_clues *clues, const minclue_board *board, int cell, int digit) {
  assert_true(clues->count > 0);
  assert_int_equal(cell_of(board, *clues->items), cell);
  assert_int_equal(clues->items->digit, digit);
  clues->items++;
  clues->count--;
}

static bool see_each_other(const Rules *rules, int a, int b) {
  const int side = rules->side;
  const int ax = a % side, ay = a / side, bx = b % side, by = b / side;
  return ax == bx || ay == by || (variant_of(rules) == KNIGHTS && is_knights_move(side, a, b)) ||
         (ax / rules->box.columns == bx / rules->box.columns &&
          ay / rules->box.rows == by / rules->box.rows) ||
         (variant_of(rules) == DIAGONALS &&
          ((ax == ay && bx == by) || (ax + ay == side - 1 && bx + by == side - 1)));
}

static bool clashes(const minclue_board *board, int cell, int digit) {
  for (int other = 0; other < board->rules->cell_count; other++)
    if (other != cell && board->cells[other] == digit && see_each_other(board->rules, cell, other))
      return true;
  return false;
}

static void judge_conflicts(const minclue_board *board, minclue_clues conflicts) {
  assert_true(conflicts.count > 0);
  for (int a = 0; a < board->rules->cell_count; a++)
    for (int b = a + 1; b < board->rules->cell_count; b++)
      if (board->cells[a] && board->cells[a] == board->cells[b] &&
          see_each_other(board->rules, a, b)) {
        assert_next(&conflicts, board, a, board->cells[a]);
        assert_next(&conflicts, board, b, board->cells[b]);
      }
  assert_int_equal(conflicts.count, 0);
}

static void judge_open(const minclue_board *board, minclue_clues open) {
  for (int cell = 0; cell < board->rules->cell_count; cell++) {
    int digits[MAX_SIDE];
    int count = 0;
    for (int digit = 1; !board->cells[cell] && digit <= board->rules->side; digit++) {
      const minclue_board tried = with(*board, cell, digit);
      if (solutions(&tried, 1))
        digits[count++] = digit;
    }
    for (int i = 0; count > 1 && i < count; i++)
      assert_next(&open, board, cell, digits[i]);
  }
  assert_int_equal(open.count, 0);
}

static void judge_redundant(const minclue_board *board, minclue_clues redundant) {
  for (int cell = 0; cell < board->rules->cell_count; cell++) {
    const minclue_board tried = with(*board, cell, 0);
    if (board->cells[cell] && solutions(&tried, 2) == 1)
      assert_next(&redundant, board, cell, board->cells[cell]);
  }
  assert_int_equal(redundant.count, 0);
}

/* Cores are sparse, and large sparse boards can stall the plain solver. */
static bool solvable(const minclue_board *board) {
  if (board->rules->side <= 6)
    return solutions(board, 1);
  Oracle *oracle = oracle_new(board->rules, NULL);
  assert_non_null(oracle);
  oracle_load(oracle, board->cells);
  const Probe probe = oracle_probe(oracle, &(Question){.one_is_enough = true});
  oracle_free(oracle);
  return probe != PROBE_NONE;
}

static minclue_board only(const minclue_board *board, minclue_clues clues) {
  minclue_board part;
  board_init(&part, board->rules);
  for (size_t i = 0; i < clues.count; i++) {
    assert_int_equal(board->cells[cell_of(board, clues.items[i])], clues.items[i].digit);
    minclue_board_set(&part, clues.items[i]);
  }
  return part;
}

static minclue_board without(minclue_board board, minclue_clues clues) {
  for (size_t i = 0; i < clues.count; i++)
    board.cells[cell_of(&board, clues.items[i])] = 0;
  return board;
}

static bool repairable(const minclue_board *board, int from, size_t removals) {
  if (!removals)
    return solutions(board, 1);
  for (int cell = from; cell < board->rules->cell_count; cell++) {
    const minclue_board less = with(*board, cell, 0);
    if (board->cells[cell] && repairable(&less, cell + 1, removals - 1))
      return true;
  }
  return false;
}

static void judge_unsolvable(const minclue_board *board, const minclue_explanation *explanation) {
  const minclue_board core = only(board, explanation->core);
  assert_false(solvable(&core));
  for (size_t i = 0; i < explanation->core.count; i++) {
    const minclue_board less = with(core, cell_of(board, explanation->core.items[i]), 0);
    assert_true(solvable(&less));
  }
  const minclue_board repaired = without(*board, explanation->remove);
  assert_true(solutions(&repaired, 1));
  assert_false(repairable(board, 0, explanation->remove.count - 1));
  assert_int_equal(explanation->remove_lower_bound, explanation->remove.count);
}

static void judge(const minclue_board *board, const minclue_explanation *explanation) {
  assert_true(explanation->complete);
  switch (explanation->verdict) {
  case MINCLUE_CONTRADICTORY: judge_conflicts(board, explanation->conflicts); break;
  case MINCLUE_UNSOLVABLE: judge_unsolvable(board, explanation); break;
  case MINCLUE_MULTIPLE:
    assert_int_equal(solutions(board, 2), 2);
    judge_open(board, explanation->open);
    break;
  default:
    assert_int_equal(explanation->verdict, MINCLUE_UNIQUE);
    assert_int_equal(solutions(board, 2), 1);
    judge_redundant(board, explanation->redundant);
  }
}

static void scribble(minclue_board *board, Random *random, int tries, bool may_clash) {
  while (tries--) {
    const int cell = random_below(random, board->rules->cell_count);
    const int digit = random_below(random, board->rules->side) + 1;
    if (may_clash || !clashes(board, cell, digit))
      board->cells[cell] = (uint8_t)digit;
  }
}

static void every_verdict_agrees_with_brute_force(void **state) {
  (void)state;
  Random random = {7};
  minclue_options options = *options_or_defaults(NULL);
  int verdicts[MINCLUE_UNREADABLE] = {0};
  for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++)
    for (int round = 0; round < KINDS[kind].rounds; round++) {
      const int spread = KINDS[kind].most_clues - KINDS[kind].fewest_clues + 1;
      const int clues = KINDS[kind].fewest_clues + random_below(&random, spread);
      minclue_board board = plain_random_board(rules_of(KINDS[kind].kind), &random, clues, NULL);
      scribble(&board, &random, round % 3 ? 0 : 8, round % 12 == 9);
      options.engine = round % 2 ? MINCLUE_ENGINE_SAT : MINCLUE_ENGINE_AUTO;
      minclue_explanation *explanation = explained(&board, &options);
      judge(&board, explanation);
      verdicts[explanation->verdict]++;
      minclue_explanation_free(explanation);
    }
  for (int verdict = MINCLUE_UNIQUE; verdict <= MINCLUE_CONTRADICTORY; verdict++)
    assert_true(verdicts[verdict] >= 20);
}

static void many_removals_are_still_the_fewest(void **state) {
  (void)state;
  Random random = {11};
  size_t most = 0;
  for (int round = 0; round < 90; round++) {
    minclue_board board;
    board_init(&board,
               rules_of((Kind){2, round % 3 ? 2 : 3, round % 3 == 1 ? DIAGONALS : CLASSIC}));
    scribble(&board, &random, 60, false);
    minclue_explanation *explanation = explained(&board, NULL);
    judge(&board, explanation);
    most = explanation->remove.count > most ? explanation->remove.count : most;
    minclue_explanation_free(explanation);
  }
  assert_true(most >= 5);
}

static void a_large_empty_board_is_wide_open(void **state) {
  (void)state;
  minclue_board board;
  board_init(&board, rules_of((Kind){4, 4, CLASSIC}));
  minclue_explanation *explanation = explained(&board, NULL);
  assert_int_equal(explanation->open.count, 16 * 16 * 16);
  minclue_explanation_free(explanation);
}

static bool count_down(void *context) { return --*(int *)context < 0; }

static void judge_partial(const minclue_board *board, const minclue_explanation *explanation) {
  const minclue_board core = only(board, explanation->core);
  const minclue_board repaired = without(*board, explanation->remove);
  assert_true(explanation->verdict != MINCLUE_UNSOLVABLE || !solutions(&core, 1));
  assert_true(!explanation->remove.count || solutions(&repaired, 1));
  if (explanation->remove_lower_bound)
    assert_false(repairable(board, 0, (size_t)explanation->remove_lower_bound - 1));
  for (size_t i = 0; i < explanation->open.count; i++) {
    const minclue_clue clue = explanation->open.items[i];
    const minclue_board tried = with(*board, cell_of(board, clue), clue.digit);
    assert_true(solutions(&tried, 1));
  }
  for (size_t i = 0; i < explanation->redundant.count; i++) {
    const minclue_board tried = with(*board, cell_of(board, explanation->redundant.items[i]), 0);
    assert_int_equal(solutions(&tried, 2), 1);
  }
}

static void stopping_anywhere_leaves_only_truths(void **state) {
  (void)state;
  Random random = {3};
  int polls;
  minclue_options options = *options_or_defaults(NULL);
  minclue_options_on_cancel(&options, count_down, &polls);
  bool stopped[MINCLUE_UNREADABLE] = {false};
  size_t open = 0, redundant = 0, removals = 0; /* in the partial explanations */
  for (int round = 0; round < 6; round++) {
    minclue_board board =
        plain_random_board(rules_of((Kind){2, 3, CLASSIC}), &random, 8 + round * 3, NULL);
    scribble(&board, &random, round % 3 == 1 ? 60 : 0, false);
    for (int allowed = 0, complete = 0; !complete; allowed++) {
      polls = allowed;
      minclue_explanation *explanation = explained(&board, &options);
      complete = explanation->complete;
      stopped[explanation->verdict] |= !complete;
      if (!complete) {
        open += explanation->open.count;
        redundant += explanation->redundant.count;
        removals += explanation->remove.count;
      }
      (complete ? judge : judge_partial)(&board, explanation);
      minclue_explanation_free(explanation);
    }
  }
  assert_true(stopped[MINCLUE_UNIQUE] && stopped[MINCLUE_MULTIPLE] && stopped[MINCLUE_UNSOLVABLE]);
  assert_true(open > 0 && redundant > 0 && removals > 0);
}

static void an_incomplete_explanation_claims_no_minimum(void **state) {
  (void)state;
  const minclue_board board = plain_board("12....3...4.....");
  const minclue_clue clues[] = {{1, 1, 1}, {2, 1, 2}, {3, 2, 3}, {5, 1, 1}};
  minclue_explanation explanation = {.verdict = MINCLUE_UNSOLVABLE,
                                     .core = {clues, 3},
                                     .remove = {clues, 2},
                                     .remove_lower_bound = 1};
  Capture capture;
  FILE *stream = capture_begin(&capture);
  assert_int_equal(minclue_explanation_print(stream, &board, &explanation, MINCLUE_PRINT_GRID),
                   MINCLUE_OK);
  explanation.core.count = 4; /* the last is off the board */
  assert_int_equal(minclue_explanation_print(stream, &board, &explanation, MINCLUE_PRINT_GRID),
                   MINCLUE_BAD_ARGUMENT);
  char *text = capture_end(&capture);
  assert_non_null(strstr(text, "though some may be spare"));
  assert_non_null(strstr(text, "though as few as 1 may do"));
  assert_non_null(strstr(text, "incomplete"));
  free(text);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_verdict_agrees_with_brute_force),
      cmocka_unit_test(many_removals_are_still_the_fewest),
      cmocka_unit_test(a_large_empty_board_is_wide_open),
      cmocka_unit_test(stopping_anywhere_leaves_only_truths),
      cmocka_unit_test(an_incomplete_explanation_claims_no_minimum),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
