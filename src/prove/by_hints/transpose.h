/* Turning rows of bits into columns, for `*_simd.c` files. */
#ifndef MINCLUE_PROVE_BY_HINTS_TRANSPOSE_H
#define MINCLUE_PROVE_BY_HINTS_TRANSPOSE_H

#include "support/processor.h"
#include "support/vector.h"

/* Each lane of the 64 vectors is a matrix of 64 by 64 bits, and is transposed by itself. */
void SIMD_NAME(transpose_block)(Vector64 *block);

#endif
