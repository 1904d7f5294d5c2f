/* The puzzles that ship with the library. scripts/pack-catalog writes them. */
#ifndef MINCLUE_CATALOG_BUILT_IN_H
#define MINCLUE_CATALOG_BUILT_IN_H

#include "catalog/packed.h"

PackedList built_in_puzzles(void);

#endif
