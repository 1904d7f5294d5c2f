#include "tests/support/dense.h"

#include <string.h>

#include "oracle/oracle.h"
#include "tests/support/testing.h"

const Kind EVERY_KIND[] = {
    {2, 2, CLASSIC}, {2, 2, DIAGONALS}, {2, 2, KNIGHTS},   {2, 2, NO_TRAITS}, {1, 5, CLASSIC},
    {2, 3, CLASSIC}, {3, 2, DIAGONALS}, {2, 3, KNIGHTS},   {7, 1, CLASSIC},   {2, 4, CLASSIC},
    {3, 3, CLASSIC}, {3, 3, DIAGONALS}, {3, 3, NO_TRAITS}, {5, 2, CLASSIC},   {3, 4, CLASSIC},
    {4, 4, CLASSIC}, {4, 4, DIAGONALS}, {4, 5, CLASSIC},   {5, 5, CLASSIC},   {5, 5, DIAGONALS}};
const size_t EVERY_KIND_COUNT = COUNT_OF(EVERY_KIND);

void dense_grid(const Rules *rules, Random *random, uint8_t *grid) {
  Literal wanted[MAX_SIDE];
  for (int i = 0; i < rules->side; i++)
    wanted[i] = (Literal)random_below(random, rules->cell_count * rules->side);
  Oracle *oracle = oracle_new(rules, NULL);
  assert_non_null(oracle);
  oracle_load(oracle, (const uint8_t[MAX_CELLS]){0});
  const Question question = {.wanted = wanted, .wanted_count = rules->side, .one_is_enough = true};
  assert_int_equal(oracle_probe(oracle, &question), PROBE_ONE);
  memcpy(grid, oracle->solutions[0], (size_t)rules->cell_count);
  oracle_free(oracle);
  assert_int_equal(grid_clue_count(grid, rules->cell_count), rules->cell_count);
  assert_int_equal(plain_solve(rules, grid, 2, NULL), 1);
}

/* Without two of its digits a grid has other solutions at once, whereas a large one can lose many
 * random cells and have none. */
minclue_board dense_board(const Rules *rules, const uint8_t *grid, Random *random,
                          int most_solutions) {
  enum { MOST_BLANKS = 128 };
  const int cells = rules->cell_count;
  const int most_blanks = cells < MOST_BLANKS ? cells : MOST_BLANKS;
  minclue_board board;
  board_init(&board, rules);
  for (;;) {
    const int first = 1 + random_below(random, rules->side);
    const int second = 1 + random_below(random, rules->side);
    const int third = rules->side > 6 ? 1 + random_below(random, rules->side) : first;
    for (int cell = 0; cell < cells; cell++) {
      const bool gone = grid[cell] == first || grid[cell] == second ||
                        (grid[cell] == third && random_below(random, 4));
      board.cells[cell] = gone ? 0 : grid[cell];
    }
    const int room = most_blanks - cells + grid_clue_count(board.cells, cells);
    for (int more = random_below(random, room + 1); more; more--)
      board.cells[random_below(random, cells)] = 0;
    const int count = plain_solve(rules, board.cells, most_solutions + 1, NULL);
    if (count >= 2 && count <= most_solutions)
      return board;
  }
}
