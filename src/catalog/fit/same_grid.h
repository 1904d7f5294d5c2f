/* Finding the symmetries that take one complete grid to another. */
#ifndef MINCLUE_CATALOG_FIT_SAME_GRID_H
#define MINCLUE_CATALOG_FIT_SAME_GRID_H

#include "catalog/fit/placement.h"

void grid_transpose(const uint8_t grid[81], uint8_t transposed[81]);
/* Equal for grids that differ by a symmetry other than transposing, and seldom otherwise. It looks
 * at the bands alone. */
uint64_t grid_band_signature(const uint8_t grid[81]);

/* False stops the search. */
typedef bool PlacementVisitor(void *context, const Placement *placement);
/* Visits each placement that takes `from` to `to`. False if it was stopped. */
bool grid_each_placement(const uint8_t from[81], const uint8_t to[81], PlacementVisitor *visit,
                         void *context);

#endif
