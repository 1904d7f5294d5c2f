/* Certificates for answers made up here, true and false. Their formulas always match their
 * evidence, so a false one must be caught by its logic. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "certificate/cases.h"
#include "tests/support/plain.h"
#include "tests/support/testing.h"

enum { MOST_SOLUTIONS = 24, CELLS = 36 };

typedef struct {
  char directory[32];
  minclue_board board;
  minclue_answer answer;
  minclue_error error;
  int cells, solution_count;
  minclue_clue hints[CELLS];
  uint8_t solutions[(MOST_SOLUTIONS + 1) * CELLS];
  uint8_t pairs[MOST_SOLUTIONS * MOST_SOLUTIONS * CELLS];
} Fixture;

static int set_up(void **state) {
  Fixture *fixture = *state = calloc(1, sizeof *fixture);
  return !mkdtemp(memcpy(fixture->directory, "certificate-XXXXXX", 19));
}

static int tear_down(void **state) {
  static const char *const NAMES[] = {"evidence.json", "unique.cnf", "minimal.cnf"};
  Fixture *fixture = *state;
  for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
    char path[64];
    snprintf(path, sizeof path, "%s/%s", fixture->directory, NAMES[i]);
    unlink(path);
  }
  const int left_over = rmdir(fixture->directory);
  free(fixture);
  return left_over;
}

/* An answer with no hints yet, whose pairs are all the pairs there are. */
static bool begin_answer(Fixture *fixture, minclue_board board) {
  const int cells = fixture->cells = board.rules->cell_count;
  const int count = plain_solve(board.rules, board.cells, MOST_SOLUTIONS + 1, fixture->solutions);
  fixture->board = board;
  fixture->solution_count = count;
  fixture->answer = (minclue_answer){.board = &fixture->board,
                                     .found = true,
                                     .hints = fixture->hints,
                                     .solution = fixture->solutions,
                                     .has_pairs = true,
                                     .pairs = fixture->pairs};
  for (int i = 0; count <= MOST_SOLUTIONS && i < count; i++)
    for (int j = 0; j < i; j++) {
      uint8_t *pair = fixture->pairs + 2 * fixture->answer.pair_count++ * (size_t)cells;
      memcpy(pair, fixture->solutions + i * cells, (size_t)cells);
      memcpy(pair + cells, fixture->solutions + j * cells, (size_t)cells);
    }
  return count <= MOST_SOLUTIONS;
}

static void add_hint(Fixture *fixture, int cell) {
  fixture->hints[fixture->answer.hint_count++] =
      clue_at(fixture->board.rules->side, cell, fixture->solutions[cell]);
}

static void add_hints_until_unique(Fixture *fixture) {
  minclue_board puzzle = fixture->board;
  uint8_t two[2 * CELLS];
  while (plain_solve(puzzle.rules, puzzle.cells, 2, two) == 2) {
    int cell = 0;
    while (two[cell] == two[fixture->cells + cell])
      cell++;
    puzzle.cells[cell] = fixture->solutions[cell];
    add_hint(fixture, cell);
  }
}

/* Whether at most `hints` more cells, from `from` on, tell this grid from all its rivals. */
static bool can_pin(const Fixture *fixture, const uint8_t *grid, uint32_t rivals, int from,
                    int hints) {
  for (int cell = from; rivals && hints > 0 && cell < fixture->cells; cell++) {
    uint32_t left = rivals;
    for (int i = 0; i < fixture->solution_count; i++)
      if (fixture->solutions[i * fixture->cells + cell] != grid[cell])
        left &= ~(1U << i);
    if (left != rivals && can_pin(fixture, grid, left, cell + 1, hints - 1))
      return true;
  }
  return !rivals && hints >= 0;
}

static bool fewer_suffice(const Fixture *fixture) {
  const uint32_t all = (1U << fixture->solution_count) - 1;
  for (int i = 0; i < fixture->solution_count; i++)
    if (can_pin(fixture, fixture->solutions + i * fixture->cells, all & ~(1U << i), 0,
                fixture->answer.hint_count - 1))
      return true;
  return false;
}

static minclue_verification verify(Fixture *fixture) {
  minclue_verification verification;
  assert_int_equal(minclue_certificate_write(fixture->directory, &fixture->answer, NULL),
                   MINCLUE_OK);
  assert_int_equal(
      minclue_certificate_verify(fixture->directory, NULL, &verification, &fixture->error),
      MINCLUE_OK);
  return verification;
}

/* The short cut, with each solution but the `skipped` one paired with all the others. */
static SatResult refute_by_cases(const Fixture *fixture, int skipped) {
  static uint8_t pairs[2 * MOST_SOLUTIONS * MOST_SOLUTIONS * CELLS];
  const size_t cells = (size_t)fixture->cells;
  Evidence evidence = {
      .rules = fixture->board.rules, .hint_count = fixture->answer.hint_count, .pairs = pairs};
  memcpy(evidence.board, fixture->board.cells, cells);
  for (int i = 0; i < fixture->solution_count; i++)
    for (int j = 0; i != skipped && j < fixture->solution_count; j++)
      if (j != i) {
        uint8_t *pair = pairs + 2 * evidence.pair_count++ * cells;
        memcpy(pair, fixture->solutions + i * fixture->cells, cells);
        memcpy(pair + cells, fixture->solutions + j * fixture->cells, cells);
      }
  return cases_refute(&evidence, NULL);
}

static void accepts_exactly_the_minimum_answers(void **state) {
  static const Kind KINDS[] = {
      {2, 2, CLASSIC}, {2, 2, DIAGONALS}, {3, 2, CLASSIC}, {2, 3, DIAGONALS}};
  Fixture *fixture = *state;
  Random random = {4};
  int outcomes[2] = {0};
  for (int round = 0; round < 100; round++) {
    const Rules *rules = rules_of(KINDS[round % 4]);
    const int clues = (rules->side == 4                 ? 1
                       : variant_of(rules) == DIAGONALS ? 5
                                                        : 9) +
                      random_below(&random, 4);
    if (!begin_answer(fixture, plain_random_board(rules, &random, clues, NULL)))
      continue;
    add_hints_until_unique(fixture);
    const bool wasteful = fewer_suffice(fixture);
    outcomes[wasteful]++;
    assert_int_equal(verify(fixture), wasteful ? MINCLUE_VERIFIED_FALSE : MINCLUE_VERIFIED_MINIMUM);
    if (fixture->solution_count < 2)
      continue;
    assert_int_equal(refute_by_cases(fixture, -1), wasteful ? SAT_SATISFIABLE : SAT_UNSATISFIABLE);
    assert_int_equal(refute_by_cases(fixture, round % fixture->solution_count), SAT_SATISFIABLE);
  }
  assert_true(outcomes[0] >= 10 && outcomes[1] >= 10);
}

/* A true certificate with two hints. */
static Fixture *begin_sound(void **state) {
  Fixture *fixture = *state;
  assert_true(begin_answer(fixture, plain_board("12343412........")));
  add_hints_until_unique(fixture);
  assert_int_equal(fixture->answer.hint_count, 2);
  assert_int_equal(verify(fixture), MINCLUE_VERIFIED_MINIMUM);
  return fixture;
}

static void assert_false_because(Fixture *fixture, const char *cause) {
  assert_int_equal(verify(fixture), MINCLUE_VERIFIED_FALSE);
  if (!strstr(fixture->error.message, cause))
    fail_msg("the cause was '%s'", fixture->error.message);
}

static void rejects_false_pairs(void **state) {
  Fixture *fixture = begin_sound(state);
  fixture->pairs[16 + 15] = fixture->pairs[16 + 14];
  assert_false_because(fixture, "pair 1 is not");
  memcpy(fixture->pairs + 16, fixture->pairs, 16);
  assert_false_because(fixture, "pair 1 is not");
  grid_from_line("2143341212344321", 4, fixture->pairs); /* valid, but of another board */
  assert_false_because(fixture, "pair 1 is not");
  begin_sound(state)->answer.pair_count = 1;
  assert_false_because(fixture, "do not rule out");
  fixture->answer.hint_count = 1;
  assert_false_because(fixture, "leave another solution");
}

static void rejects_false_hints(void **state) {
  Fixture *fixture = begin_sound(state);
  fixture->hints[0].digit = fixture->hints[0].digit % 4 + 1;
  assert_false_because(fixture, "does not solve");
  add_hint(begin_sound(state), 0);
  assert_false_because(fixture, "not in a blank cell");
  add_hint(begin_sound(state), clue_cell(4, fixture->hints[0]));
  assert_false_because(fixture, "not in a blank cell");
  add_hint(begin_sound(state), 15);
  assert_false_because(fixture, "do not rule out");
}

static void a_needless_hint_is_no_minimum(void **state) {
  Fixture *fixture = *state;
  assert_true(begin_answer(fixture, plain_board("123434122143432.")));
  assert_int_equal(verify(fixture), MINCLUE_VERIFIED_MINIMUM);
  add_hint(fixture, 15);
  assert_false_because(fixture, "do not rule out");
}

static void without_pairs_it_shows_uniqueness_alone(void **state) {
  Fixture *fixture = begin_sound(state);
  fixture->answer.has_pairs = false;
  assert_int_equal(verify(fixture), MINCLUE_VERIFIED_UNIQUE);
  fixture->answer.found = false;
  assert_int_equal(minclue_certificate_write(fixture->directory, &fixture->answer, NULL),
                   MINCLUE_BAD_ARGUMENT);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(accepts_exactly_the_minimum_answers),
      cmocka_unit_test(rejects_false_pairs),
      cmocka_unit_test(rejects_false_hints),
      cmocka_unit_test(a_needless_hint_is_no_minimum),
      cmocka_unit_test(without_pairs_it_shows_uniqueness_alone),
  };
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
