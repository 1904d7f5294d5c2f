/* The second half of a canonical form: the least digits, once the least pattern is known. The
 * search covers all swaps of lines that are alike, so of the arrangements that differ only by
 * those, its caller need offer just one. */
#ifndef MINCLUE_SYMMETRY_CANONICAL_DIGITS_H
#define MINCLUE_SYMMETRY_CANONICAL_DIGITS_H

#include "symmetry/canonical/backjump.h"
#include "symmetry/canonical/layout.h"

typedef struct {
  const uint8_t *grid;
  Layout layout;

  uint8_t best[CANONICAL_MAX_CELLS]; /* by clue */
  int known;                         /* how many of those hold */
  bool lowered, improved;            /* whether they fell since the last leaf; in this offer */
  Backjump backjump;
} DigitSearch;

/* `rows` is the grid's least pattern, as layout_init takes it. Every offer must show that. */
void digits_begin(DigitSearch *search, Shape shape, const unsigned *rows, const uint8_t *grid);
/* Says how the least digits of this arrangement compare with those of the earlier ones. */
Leaf digits_offer(DigitSearch *search, const Arrangement *arrangement);
void digits_finish(const DigitSearch *search, uint8_t *form);

#endif
