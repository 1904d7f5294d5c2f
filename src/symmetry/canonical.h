/* The canonical form, which the forum calls "pattern minlex". Among all the images of a board under
 * transforms, it has the least pattern, read row by row with a blank before a clue, and then the
 * least digits. Two boards have one form exactly when they are of one class. */
#ifndef MINCLUE_SYMMETRY_CANONICAL_H
#define MINCLUE_SYMMETRY_CANONICAL_H

#include "rules/rules.h"
#include "support/processor.h"
#include "symmetry/canonical/size.h"

bool canonical_applies(const Rules *rules);
/* For rules to which it does not apply: says why, and returns MINCLUE_BAD_INPUT. */
minclue_status canonical_refuse(const Rules *rules, minclue_error *error);

/* The grid may repeat digits anywhere, and `form` may be the grid itself. */
void canonical_form(Box box, const uint8_t *grid, SimdLevel level, uint8_t *form);

#endif
