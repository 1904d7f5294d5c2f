/* Transforms of the classic 9x9 grid with some rows, columns and digits still undecided. */
#ifndef MINCLUE_SYMMETRY_PARTIAL_H
#define MINCLUE_SYMMETRY_PARTIAL_H

#include "rules/sparse.h"
#include "symmetry/transform.h"

/* Far enough up that its bit falls outside any set of lines or digits, and is masked away. */
enum { UNDECIDED = 31 };

/* The six orders of three things. They stand here so that loops over them unroll into constants. */
static const uint8_t ORDERS_OF_THREE[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                              {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

/* With nothing else decided. */
Transform partial_start(bool transposes);

/* Decides the row, column and digit that take one clue to another. They must be among the choices.
 */
static inline void partial_map_clue(Transform *transform, PackedClue from, PackedClue to) {
  transform->rows[transform_row_of(transform, 9, packed_cell(from))] =
      (uint8_t)(packed_cell(to) / 9);
  transform->columns[transform_column_of(transform, 9, packed_cell(from))] =
      (uint8_t)(packed_cell(to) % 9);
  transform->digits[packed_digit_index(from) + 1] = (uint8_t)(packed_digit_index(to) + 1);
}

/* A bit for each place that this line can still take, given a transform's rows or its columns. */
unsigned partial_line_choices(const uint8_t *lines, int line);
/* Bit d for each digit d that this one can still become. */
unsigned partial_digit_choices(const Transform *transform, int digit);

#endif
