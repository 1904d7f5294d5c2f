#include "symmetry/sparse_class.h"

#include "support/random.h"

/* Colour refinement (Weisfeiler and Leman, 1968). All clues start alike, and each round recolours a
 * clue by the sums of the colours in its row, band, column, stack, box and digit. Sums ignore
 * order and no index enters a colour, so shuffling lines or digits changes nothing. Rows and
 * columns go through the same function and are added, so neither does transposing. */
enum { REFINEMENTS = 4 };

typedef struct {
  uint8_t row, column, band, stack, box, digit;
} ClueCoordinates;

/* Half of hash_mix, which is enough between rounds. */
static uint64_t half_mix(uint64_t value) {
  value = (value ^ value >> 32) * 0x9E3779B97F4A7C15ULL;
  return value ^ value >> 29;
}

static void refine(const ClueCoordinates *coordinates, int count, uint64_t *colours) {
  uint64_t rows[9] = {0}, columns[9] = {0}, boxes[9] = {0}, digits[9] = {0};
  for (int i = 0; i < count; i++) {
    rows[coordinates[i].row] += colours[i];
    columns[coordinates[i].column] += colours[i];
    boxes[coordinates[i].box] += colours[i];
    digits[coordinates[i].digit] += colours[i];
  }
  uint64_t bands[3], stacks[3];
  for (int k = 0; k < 3; k++) {
    bands[k] = half_mix(rows[3 * k] + rows[3 * k + 1] + rows[3 * k + 2]);
    stacks[k] = half_mix(columns[3 * k] + columns[3 * k + 1] + columns[3 * k + 2]);
  }
  for (int i = 0; i < count; i++) {
    const ClueCoordinates at = coordinates[i];
    const uint64_t lines =
        half_mix(rows[at.row] + bands[at.band]) + half_mix(columns[at.column] + stacks[at.stack]);
    /* Different odd factors keep the box, the digit and the old colour from standing for each
     * other. */
    colours[i] =
        half_mix(lines + colours[i] + 0x10001 * boxes[at.box] + 0x1000193 * digits[at.digit]);
  }
}

uint64_t sparse_class(const SparseBoard *clues) {
  ClueCoordinates coordinates[SPARSE_MAX_CLUES];
  uint64_t colours[SPARSE_MAX_CLUES];
  for (int i = 0; i < clues->count; i++) {
    const uint8_t row = (uint8_t)(packed_cell(clues->items[i]) / 9);
    const uint8_t column = (uint8_t)(packed_cell(clues->items[i]) % 9);
    coordinates[i] = (ClueCoordinates){row,
                                       column,
                                       row / 3,
                                       column / 3,
                                       (uint8_t)(row / 3 * 3 + column / 3),
                                       (uint8_t)packed_digit_index(clues->items[i])};
    colours[i] = 0xD6E8FEB86659FD93ULL;
  }
  for (int round = 0; round < REFINEMENTS; round++)
    refine(coordinates, clues->count, colours);
  uint64_t sum = 0;
  for (int i = 0; i < clues->count; i++)
    sum += colours[i];
  return hash_mix(sum) | 1;
}
