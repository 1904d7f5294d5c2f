/* A name for the class of a sparse classic board: the boards that transforms turn it into. */
#ifndef MINCLUE_SYMMETRY_SPARSE_CLASS_H
#define MINCLUE_SYMMETRY_SPARSE_CLASS_H

#include "rules/sparse.h"

/* Equal for boards that differ by a transform, and never 0. So different values prove
 * that two boards are essentially different; equal values only suggest the opposite. */
uint64_t sparse_class(const SparseBoard *clues);

#endif
