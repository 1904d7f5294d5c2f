/* The changes to a grid that keep its rows, columns and boxes: transposing, reordering bands,
 * stacks and the lines within them, and renaming digits. Whether one also keeps some other rule is
 * for the rules' traits to say. */
#ifndef MINCLUE_SYMMETRY_TRANSFORM_H
#define MINCLUE_SYMMETRY_TRANSFORM_H

#include "rules/grid.h"

/* Transposes if it says so, then moves rows and columns, and renames digits. Entries beyond the
 * side mean nothing. symmetry/partial.h builds one a little at a time. */
typedef struct {
  bool transposes;
  uint8_t rows[MAX_SIDE], columns[MAX_SIDE]; /* where each goes */
  uint8_t digits[MAX_SIDE + 1];              /* what each becomes; a blank stays 0 */
} Transform;

Transform transform_identity(void);
Transform transform_inverse(const Transform *transform, int side);
/* Whether it is one-to-one and takes boxes to boxes. */
bool transform_is_valid(const Transform *transform, Box box);

/* The entries of `rows` and `columns` that move this cell. */
static inline int transform_row_of(const Transform *transform, int side, int cell) {
  return transform->transposes ? cell % side : cell / side;
}
static inline int transform_column_of(const Transform *transform, int side, int cell) {
  return transform->transposes ? cell / side : cell % side;
}

static inline int transform_cell(const Transform *transform, int side, int cell) {
  return transform->rows[transform_row_of(transform, side, cell)] * side +
         transform->columns[transform_column_of(transform, side, cell)];
}

/* The two must not overlap. */
void transform_grid(const Transform *transform, int side, const uint8_t *grid, uint8_t *image);

#endif
