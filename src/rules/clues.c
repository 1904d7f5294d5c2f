#include "rules/clues.h"

#include <string.h>

#include "support/random.h"

Clues clues_from_grid(const uint8_t grid[81]) {
  Clues clues = {0};
  for (int cell = 0; cell < 81; cell++)
    if (grid[cell])
      clues.items[clues.count++] = clue_make(cell, grid[cell] - 1);
  return clues;
}

void clues_to_grid(const Clues *clues, uint8_t grid[81]) {
  memset(grid, 0, 81);
  for (int i = 0; i < clues->count; i++)
    grid[clue_place(clues->items[i])] = (uint8_t)(clue_digit_index(clues->items[i]) + 1);
}

/* Colour refinement (Weisfeiler and Leman, 1968). All clues start alike, and each round recolours a
 * clue by the sums of the colours in its row, band, column, stack, box and digit. Sums ignore
 * order and no index enters a colour, so shuffling lines or digits changes nothing. Rows and
 * columns go through the same function and are added, so neither does transposing. */
enum { REFINEMENTS = 4 };

typedef struct {
  uint8_t row, column, band, stack, box, digit;
} ClueHomes;

static uint64_t stir(uint64_t value) {
  value = (value ^ value >> 32) * 0x9E3779B97F4A7C15ULL;
  return value ^ value >> 29;
}

static void refine(const ClueHomes *homes, int count, uint64_t *colours) {
  uint64_t rows[9] = {0}, columns[9] = {0}, boxes[9] = {0}, digits[9] = {0};
  for (int i = 0; i < count; i++) {
    rows[homes[i].row] += colours[i];
    columns[homes[i].column] += colours[i];
    boxes[homes[i].box] += colours[i];
    digits[homes[i].digit] += colours[i];
  }
  uint64_t bands[3], stacks[3];
  for (int k = 0; k < 3; k++) {
    bands[k] = stir(rows[3 * k] + rows[3 * k + 1] + rows[3 * k + 2]);
    stacks[k] = stir(columns[3 * k] + columns[3 * k + 1] + columns[3 * k + 2]);
  }
  for (int i = 0; i < count; i++) {
    const ClueHomes at = homes[i];
    const uint64_t lines =
        stir(rows[at.row] + bands[at.band]) + stir(columns[at.column] + stacks[at.stack]);
    colours[i] = stir(lines + colours[i] + 0x10001 * boxes[at.box] + 0x1000193 * digits[at.digit]);
  }
}

uint64_t clues_class(const Clues *clues) {
  ClueHomes homes[MOST_CLUES];
  uint64_t colours[MOST_CLUES];
  for (int i = 0; i < clues->count; i++) {
    const uint8_t row = (uint8_t)(clue_place(clues->items[i]) / 9);
    const uint8_t column = (uint8_t)(clue_place(clues->items[i]) % 9);
    homes[i] = (ClueHomes){row,
                           column,
                           row / 3,
                           column / 3,
                           (uint8_t)(row / 3 * 3 + column / 3),
                           (uint8_t)clue_digit_index(clues->items[i])};
    colours[i] = 0xD6E8FEB86659FD93ULL;
  }
  for (int round = 0; round < REFINEMENTS; round++)
    refine(homes, clues->count, colours);
  uint64_t sum = 0;
  for (int i = 0; i < clues->count; i++)
    sum += colours[i];
  return hash_mix(sum) | 1;
}
