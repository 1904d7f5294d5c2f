/* The canonical form of a solved 9x9 grid. */
#ifndef MINCLUE_SYMMETRY_CANONICAL_COMPLETE_H
#define MINCLUE_SYMMETRY_CANONICAL_COMPLETE_H

#include <stdbool.h>
#include <stdint.h>

/* False, with nothing written, unless every row, column and box of 3x3 holds every digit. */
bool canonical_of_complete(const uint8_t *grid, uint8_t *form);

#endif
