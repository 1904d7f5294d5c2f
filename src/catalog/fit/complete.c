#include "catalog/fit/complete.h"

#include <string.h>

#include "symmetry/partial.h"

enum { NODES_A_MICROSECOND = 12 };

/* An order that gives each of three things one of its choices, or NULL. */
static const uint8_t *match_three(unsigned first, unsigned second, unsigned third) {
  for (int i = 0; i < 6; i++) {
    const uint8_t *order = ORDERS_OF_THREE[i];
    if (first >> order[0] & second >> order[1] & third >> order[2] & 1)
      return order;
  }
  return NULL;
}

/* Gives each column one of its choices, keeping stacks together: first each stack is tried in each
 * place, whose three columns a shift brings down, and then the stacks are matched to places. */
static bool match_columns(const uint16_t choices[9], uint8_t *columns) {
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
    columns[column] = (uint8_t)(3 * to + orders[column / 3][to][column % 3]);
  }
  return stacks != NULL;
}

typedef struct {
  const uint16_t *forbidden;
  uint16_t clues[9]; /* of the puzzle: by row, a bit for each column */
  Transform *transform;
  int nodes;
} Completion;

/* Tries the rows' images in turn. Each takes choices from the columns, which then need no search:
 * they are a matching, and the rows are given up as soon as there is none. */
static bool complete_from(Completion *completion, int row, const uint16_t choices[9]) {
  Transform *transform = completion->transform;
  completion->nodes++;
  const bool narrowed = row == 9 || (row && completion->forbidden[row - 1]);
  if (narrowed && !match_columns(choices, transform->columns))
    return false;
  if (row == 9)
    return true;
  const uint8_t before = transform->rows[row];
  for (unsigned images = partial_line_choices(transform->rows, row); images; images &= images - 1) {
    const int image = __builtin_ctz(images);
    transform->rows[row] = (uint8_t)image;
    uint16_t fewer[9];
    memcpy(fewer, choices, sizeof fewer);
    for (unsigned cells = completion->forbidden[row]; cells; cells &= cells - 1)
      fewer[__builtin_ctz(cells)] &= (uint16_t)~completion->clues[image];
    if (complete_from(completion, row + 1, fewer))
      return true;
  }
  transform->rows[row] = before;
  return false;
}

bool complete_transform(Transform *transform, const SparseBoard *puzzle,
                        const uint16_t forbidden[9], int *work) {
  Completion completion = {forbidden, {0}, transform, 0};
  for (int i = 0; i < puzzle->count; i++) {
    const int cell = packed_cell(puzzle->items[i]);
    completion.clues[cell / 9] |= (uint16_t)(1 << cell % 9);
  }
  uint16_t choices[9];
  for (int column = 0; column < 9; column++)
    choices[column] = (uint16_t)partial_line_choices(transform->columns, column);
  const bool completed = complete_from(&completion, 0, choices);
  *work += 1 + completion.nodes / NODES_A_MICROSECOND;
  if (!completed)
    return false;
  for (int digit = 1; digit <= 9; digit++)
    transform->digits[digit] = (uint8_t)__builtin_ctz(partial_digit_choices(transform, digit));
  return true;
}
