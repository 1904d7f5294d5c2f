/* A second solution without a search. Where the corners of a rectangle lie in two boxes and read
 * a b over b a, swapping them leaves every unit as it was. */
#ifndef MINCLUE_ORACLE_CLASSIC_RECTANGLE_H
#define MINCLUE_ORACLE_CLASSIC_RECTANGLE_H

#include <stdbool.h>
#include <stdint.h>

#include "support/processor.h"

/* `solved` is a grid in the words of Bands, and `fixed` has a word of cells for each band. If there
 * is such a rectangle with no fixed corner, writes the grid to `first` and the swapped one to
 * `second`. */
typedef bool RectangleSwap(const uint32_t *solved, const uint32_t *fixed, uint8_t *first,
                           uint8_t *second);
SIMD_DECLARE(RectangleSwap, rectangle_swap);

#endif
