/* The studies of a board's own rules. Each tries the board under other rules, with an oracle for
 * each try. MINCLUE_STOPPED leaves marks that are true, but perhaps too few or too many. */
#ifndef MINCLUE_EXPLAIN_RULE_CAUSES_H
#define MINCLUE_EXPLAIN_RULE_CAUSES_H

#include "explain/causes.h"

typedef struct {
  const Rules *rules;
  const minclue_options *options;
  const Deadline *deadline;
  bool marked[MAX_RULES]; /* by rule of the book; starts as false */
} RuleStudy;

/* The givens have no solution. Marks rules under which that stays so, none of them spare. */
minclue_status explain_core_rules(RuleStudy *study, const uint8_t *givens);
/* The givens have just this solution. Marks each rule without which that stays so. */
minclue_status explain_redundant_rules(RuleStudy *study, const uint8_t *givens,
                                       const uint8_t *solution);
/* If the givens break the rule outright, moves some that do so, none spare, into `culprits`. */
bool explain_breach(const Rules *rules, size_t rule, uint8_t *givens, uint8_t *culprits);

#endif
