#include "catalog/fit/placement.h"

#include <string.h>

const uint8_t ORDERS_OF_THREE[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                       {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

/* All the lines of each band that holds one of these. */
static unsigned whole_bands(unsigned lines) {
  return ((lines | lines >> 1 | lines >> 2) & 0111) * 7;
}

unsigned mapping_digit_choices(const Mapping *digits, int digit) {
  return digits->images[digit] ? digits->images[digit] : 0777U & ~(unsigned)digits->used;
}

unsigned mapping_line_choices(const Mapping *lines, int line) {
  if (lines->images[line])
    return lines->images[line];
  const uint16_t *band = &lines->images[line - line % 3];
  const unsigned mates = band[0] | band[1] | band[2];
  return mates ? whole_bands(mates) & ~mates : 0777U & ~whole_bands(lines->used);
}

/* An order that gives each of three things one of its choices, or NULL. */
static const uint8_t *match_three(unsigned first, unsigned second, unsigned third) {
  for (int i = 0; i < 6; i++) {
    const uint8_t *order = ORDERS_OF_THREE[i];
    if (first >> order[0] & second >> order[1] & third >> order[2] & 1)
      return order;
  }
  return NULL;
}

/* Gives each column one of its choices, keeping stacks together. */
static bool match_columns(const uint16_t choices[9], Mapping *columns) {
  const uint8_t *orders[3][3];
  unsigned stack_choices[3] = {0};
  for (int from = 0; from < 3; from++)
    for (int to = 0; to < 3; to++) {
      const uint16_t *stack = &choices[3 * from];
      orders[from][to] = match_three((unsigned)stack[0] >> 3 * to, (unsigned)stack[1] >> 3 * to,
                                     (unsigned)stack[2] >> 3 * to);
      stack_choices[from] |= (unsigned)(orders[from][to] != NULL) << to;
    }
  const uint8_t *stacks = match_three(stack_choices[0], stack_choices[1], stack_choices[2]);
  for (int column = 0; stacks && column < 9; column++) {
    const int to = stacks[column / 3];
    mapping_set(columns, column, 3 * to + orders[column / 3][to][column % 3]);
  }
  return stacks != NULL;
}

typedef struct {
  const uint16_t *forbidden;
  uint16_t clues[9]; /* of the puzzle: by row, a bit for each column */
  Placement *result;
} Completion;

/* Tries the rows' images in turn. Each takes choices from the columns, which then need no search:
 * they are a matching, and the rows are given up as soon as there is none. */
static bool complete_from(const Completion *completion, int row, const Mapping *rows,
                          const uint16_t choices[9]) {
  const bool narrowed = row == 9 || (row && completion->forbidden[row - 1]);
  if (narrowed && !match_columns(choices, &completion->result->columns))
    return false;
  if (row == 9) {
    completion->result->rows = *rows;
    return true;
  }
  for (unsigned images = mapping_line_choices(rows, row); images; images &= images - 1) {
    const int image = __builtin_ctz(images);
    Mapping next = *rows;
    mapping_set(&next, row, image);
    uint16_t fewer[9];
    memcpy(fewer, choices, sizeof fewer);
    for (unsigned cells = completion->forbidden[row]; cells; cells &= cells - 1)
      fewer[__builtin_ctz(cells)] &= (uint16_t)~completion->clues[image];
    if (complete_from(completion, row + 1, &next, fewer))
      return true;
  }
  return false;
}

bool placement_complete(Placement *placement, const SparseBoard *puzzle,
                        const uint16_t forbidden[9]) {
  Completion completion = {forbidden, {0}, placement};
  for (int i = 0; i < puzzle->count; i++) {
    const int cell = packed_cell(puzzle->items[i]);
    completion.clues[cell / 9] |= (uint16_t)(1 << cell % 9);
  }
  uint16_t choices[9];
  for (int column = 0; column < 9; column++)
    choices[column] = (uint16_t)mapping_line_choices(&placement->columns, column);
  const Mapping rows = placement->rows;
  if (!complete_from(&completion, 0, &rows, choices))
    return false;
  for (int digit = 0; digit < 9; digit++)
    mapping_set(&placement->digits, digit,
                __builtin_ctz(mapping_digit_choices(&placement->digits, digit)));
  return true;
}

void placement_pull_back(const Placement *placement, const SparseBoard *puzzle, uint8_t grid[81]) {
  uint8_t rows[9], columns[9], digits[9];
  for (uint8_t i = 0; i < 9; i++) {
    rows[mapping_get(&placement->rows, i)] = i;
    columns[mapping_get(&placement->columns, i)] = i;
    digits[mapping_get(&placement->digits, i)] = i;
  }
  for (int i = 0; i < puzzle->count; i++) {
    const int cell = packed_cell(puzzle->items[i]);
    grid[rows[cell / 9] * 9 + columns[cell % 9]] =
        (uint8_t)(digits[packed_digit_index(puzzle->items[i])] + 1);
  }
}
