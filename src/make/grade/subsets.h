/* Naked and hidden subsets among cells that all differ. */
#ifndef MINCLUE_MAKE_GRADE_SUBSETS_H
#define MINCLUE_MAKE_GRADE_SUBSETS_H

#include "rules/grid.h"

/* `digits` and `solution` are by cell, and no placed digit is left in another of the `cells`. Fills
 * `kept`, by index in `cells`, with what subsets of up to four leave. Only a unit has hidden ones.
 * False, perhaps with `kept` unfilled, if they strike nothing. */
bool subsets_narrow(const uint16_t *cells, int count, bool is_unit, const uint32_t *digits,
                    const uint8_t *solution, uint32_t *kept);

#endif
