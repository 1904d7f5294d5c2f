/* A record's rules: those that it shows or brings, and those of the flags. */
#ifndef MINCLUE_FORMAT_READ_RECORD_RULES_H
#define MINCLUE_FORMAT_READ_RECORD_RULES_H

#include "format/read/draft.h"

/* Starts as zeroes. */
typedef struct {
  const Rules *rules; /* a reference */
  bool reusable;      /* they follow from the next two, and the flags */
  Box box;
  bool diagonals;
} RecordRules;

/* For a readable draft, whose book it uses up. MINCLUE_BAD_INPUT leaves the cause in its fault. */
minclue_status record_rules_set(RecordRules *current, Draft *draft, const Dialect *dialect);
/* Warns if a link's solution is complete and does not solve it: some rule may be unknown. */
void record_rules_check_solution(RecordRules *current, const uint8_t *givens,
                                 const uint8_t *solution);

#endif
