/* Finding the transforms that take one complete classic grid to another. */
#ifndef MINCLUE_SYMMETRY_SAME_GRID_H
#define MINCLUE_SYMMETRY_SAME_GRID_H

#include "symmetry/transform.h"

/* Equal for grids that differ by a transform that does not transpose, and seldom otherwise. It
 * looks at the bands alone: of the grid, or of its transpose. */
uint64_t same_grid_signature(const uint8_t grid[81], bool transposed);

/* False stops the search. */
typedef bool TransformVisitor(void *context, const Transform *transform);
/* Visits each transform that takes `from` to `to`, among those that transpose or among those that
 * do not. False if it was stopped. */
bool same_grid_visit(const uint8_t from[81], bool transposes, const uint8_t to[81],
                     TransformVisitor *visit, void *context);

#endif
