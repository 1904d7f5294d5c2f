/* Reading a twin off two solutions. */
#ifndef MINCLUE_PROVE_BY_HINTS_TWIN_H
#define MINCLUE_PROVE_BY_HINTS_TWIN_H

#include "prove/by_hints/matrix.h"
#include "support/processor.h"

/* Sets the padded bitset to the ranks that both solutions hold. They have room for MAX_CELLS. */
typedef void TwinRead(const Problem *problem, const Order *order, const uint8_t *first,
                      const uint8_t *second, uint64_t *twin);
SIMD_DECLARE(TwinRead, twin_read);

#endif
