/* The canonical form for boxes of any shape. */
#ifndef MINCLUE_SYMMETRY_CANONICAL_PATTERN_H
#define MINCLUE_SYMMETRY_CANONICAL_PATTERN_H

#include "rules/grid.h"

void canonical_of_any(Box box, const uint8_t *grid, uint8_t *form);

#endif
