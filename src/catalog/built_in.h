/* The puzzles that ship with the library, unpacked one at a time. */
#ifndef MINCLUE_CATALOG_BUILT_IN_H
#define MINCLUE_CATALOG_BUILT_IN_H

#include "rules/sparse.h"

size_t built_in_count(void);
SparseBoard built_in_puzzle(size_t index);

#endif
