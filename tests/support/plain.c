#include "tests/support/plain.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const Rules *rules;
  bool diagonals_differ[2], knights_differ;
  int side, limit, count;
  uint8_t grid[MAX_CELLS];
  uint32_t rows[MAX_SIDE], columns[MAX_SIDE], regions[MAX_SIDE], diagonals[2];
  uint8_t *solutions;
  Random *random;
} Plain;

/* Three rules prune as it goes, since tests use them on large boards. */
static Plain start(const Rules *rules, int limit, uint8_t *solutions) {
  Plain plain = {rules,
                 {book_find(&rules->book, "diagonal-"), book_find(&rules->book, "diagonal+")},
                 book_find(&rules->book, "antiknight"),
                 rules->side,
                 .limit = limit};
  plain.solutions = solutions;
  return plain;
}

static bool obeys_definitions(const Plain *plain) {
  const RuleBook *book = &plain->rules->book;
  for (size_t i = 0; i < book->count; i++)
    if (!book->rules[i].kind->holds(book, &book->rules[i], plain->grid))
      return false;
  return true;
}

static int masks_of(Plain *plain, int cell, uint32_t *masks[5]) {
  const int row = cell / plain->side;
  const int column = cell % plain->side;
  int count = 0;
  masks[count++] = &plain->rows[row];
  masks[count++] = &plain->columns[column];
  if (plain->rules->book.regions[cell] != NO_REGION)
    masks[count++] = &plain->regions[plain->rules->book.regions[cell]];
  if (plain->diagonals_differ[0] && row == column)
    masks[count++] = &plain->diagonals[0];
  if (plain->diagonals_differ[1] && row + column == plain->side - 1)
    masks[count++] = &plain->diagonals[1];
  return count;
}

static uint32_t taken(Plain *plain, int cell) {
  uint32_t *masks[5];
  uint32_t digits = 0;
  for (int i = masks_of(plain, cell, masks); i--;)
    digits |= *masks[i];
  for (int other = 0; plain->knights_differ && other < plain->side * plain->side; other++)
    if (plain->grid[other] && is_knights_move(plain->side, cell, other))
      digits |= 1U << plain->grid[other];
  return digits;
}

static void toggle(Plain *plain, int cell, int digit) {
  uint32_t *masks[5];
  for (int i = masks_of(plain, cell, masks); i--;)
    *masks[i] ^= 1U << digit;
  plain->grid[cell] ^= (uint8_t)digit;
}

static void descend(Plain *plain) {
  const int cell_count = plain->side * plain->side;
  int best = -1;
  int most = -1;
  for (int cell = 0; cell < cell_count && most < plain->side - 1; cell++) {
    const int blocked = plain->grid[cell] ? -1 : __builtin_popcount(taken(plain, cell));
    if (blocked > most) {
      most = blocked;
      best = cell;
    }
  }
  if (best < 0) {
    if (!obeys_definitions(plain))
      return;
    if (plain->solutions)
      memcpy(plain->solutions + (size_t)plain->count * (size_t)cell_count, plain->grid,
             (size_t)cell_count);
    plain->count++;
    return;
  }
  const uint32_t blocked = taken(plain, best);
  const int offset = plain->random ? random_below(plain->random, plain->side) : 0;
  for (int i = 0; i < plain->side && plain->count < plain->limit; i++) {
    const int digit = (offset + i) % plain->side + 1;
    if (blocked >> digit & 1)
      continue;
    toggle(plain, best, digit);
    descend(plain);
    toggle(plain, best, digit);
  }
}

int plain_solve(const Rules *rules, const uint8_t *givens, int limit, uint8_t *solutions) {
  Plain plain = start(rules, limit, solutions);
  for (int cell = 0; cell < rules->cell_count; cell++) {
    if (!givens[cell])
      continue;
    if (taken(&plain, cell) >> givens[cell] & 1)
      return 0;
    toggle(&plain, cell, givens[cell]);
  }
  descend(&plain);
  return plain.count;
}

void plain_random_grid(const Rules *rules, Random *random, uint8_t *grid) {
  Plain plain = start(rules, 1, grid);
  plain.random = random;
  descend(&plain);
}

minclue_board plain_random_board(const Rules *rules, Random *random, int clues, uint8_t *grid) {
  uint8_t full[MAX_CELLS] = {0};
  minclue_board board;
  board_init(&board, rules);
  plain_random_grid(rules, random, full);
  while (clues) {
    const int cell = random_below(random, rules->cell_count);
    clues -= !board.cells[cell];
    board.cells[cell] = full[cell];
  }
  if (grid)
    memcpy(grid, full, (size_t)rules->cell_count);
  return board;
}

minclue_board plain_board(const char *line) {
  int side = 1;
  while ((size_t)side * (size_t)side < strlen(line))
    side++;
  minclue_board board;
  board_init(&board, rules_for_side(side));
  if (!grid_from_line(line, side, board.cells))
    abort();
  return board;
}
