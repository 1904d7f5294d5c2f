/* Locked candidates, under any rules: if a digit has at most three places in a unit, it is not in a
 * cell that must differ from them all. With chess moves or irregular regions that finds much. */
#ifndef MINCLUE_ORACLE_GENERAL_LOCKED_H
#define MINCLUE_ORACLE_GENERAL_LOCKED_H

#include "rules/rules.h"

/* By row: a bit for each column. */
typedef struct {
  uint32_t rows[MAX_SIDE];
} Sight;

/* By cell: the cells that must differ from it. The caller frees them. NULL when memory runs out. */
Sight *locked_sights_new(const Rules *rules);
/* `places` is the mask of this digit in the first unit of a position, as propagator.h has it. Fills
 * `lost` with the cells that cannot have the digit, and says whether there are any. */
bool locked_find(const Rules *rules, const Sight *sights, const uint32_t *places, Sight *lost);

#endif
