/* The canonical form for boxes of 3x3, by vectors. */
#ifndef MINCLUE_SYMMETRY_CANONICAL_CLASSIC_H
#define MINCLUE_SYMMETRY_CANONICAL_CLASSIC_H

#include "support/processor.h"

typedef void ClassicCanonicalizer(const uint8_t *grid, uint8_t *form);
SIMD_DECLARE(ClassicCanonicalizer, canonical_of_classic);

#endif
