/* Stronger automata, for the general oracle. They reject only what the rules as a whole reject, but
 * sooner. The first are the rules' own, in their order. */
#ifndef MINCLUE_RULES_IMPLIED_H
#define MINCLUE_RULES_IMPLIED_H

#include "rules/builder.h"

/* Fills in `strong`, once all the primitives are there. False when memory runs out. */
bool implied_add(Rules *rules, const Sum *sums, size_t sum_count);

#endif
