/* Naked and hidden singles: on bit masks, in the units alone. It is kept apart from the general
 * oracle's propagation, so that each engine can check the other. A position holds, by cell, a bit
 * (digit - 1) for each digit still possible. */
#ifndef MINCLUE_ORACLE_SAT_SINGLES_H
#define MINCLUE_ORACLE_SAT_SINGLES_H

#include "rules/rules.h"

/* Both leave every cell of the position without digits, and return false, at a contradiction. */
bool sat_singles_start(const Rules *rules, const uint8_t *givens, uint32_t *position);
bool sat_singles_place(const Rules *rules, Literal literal, uint32_t *position);

#endif
