/* Where digits are interchangeable, two that no clue shows can be swapped in any solution. Where
 * lines are permutable, so can two empty rows of a band, or two empty columns of a stack. Each kind
 * of gap therefore needs a number of further clues. */
#ifndef MINCLUE_PROVE_GAPS_H
#define MINCLUE_PROVE_GAPS_H

#include "rules/rules.h"

enum { GAP_DIGITS, GAP_ROWS, GAP_COLUMNS, GAP_KINDS };

typedef struct {
  uint32_t lacking[GAP_KINDS]; /* a bit for each digit or line that could be swapped with another */
  int needed[GAP_KINDS];
} Gaps;

/* The bit of a clue's digit, row or column. */
static inline uint32_t gap_bit(int kind, int side, int cell, int digit) {
  return 1U << (kind == GAP_DIGITS ? digit - 1 : kind == GAP_ROWS ? cell / side : cell % side);
}

Gaps gaps_find(const Rules *rules, const uint8_t *clues);
/* A lower bound on the clues that must be added to these. */
int gaps_hints_needed(const Rules *rules, const uint8_t *clues);

#endif
