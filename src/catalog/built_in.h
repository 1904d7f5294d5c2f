/* The puzzles that ship with the library, unpacked one at a time. */
#ifndef MINCLUE_CATALOG_BUILT_IN_H
#define MINCLUE_CATALOG_BUILT_IN_H

#include "rules/clues.h"

size_t built_in_count(void);
Clues built_in_puzzle(size_t index);

#endif
