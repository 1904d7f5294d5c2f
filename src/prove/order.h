/* The literals that may become hints, in the one order in which sets of them are tried. A literal's
 * place in that order is its rank. */
#ifndef MINCLUE_PROVE_ORDER_H
#define MINCLUE_PROVE_ORDER_H

#include "rules/problem.h"

enum { MAX_LITERALS = MAX_CELLS * MAX_SIDE, NO_RANK = -1 };

typedef struct {
  int count;
  Literal literals[MAX_LITERALS]; /* by rank */
  uint16_t cell_of[MAX_LITERALS]; /* by rank */
  uint8_t digit_of[MAX_LITERALS]; /* by rank */
  int16_t rank_of[MAX_LITERALS];  /* by literal, or NO_RANK */
} Order;

/* The order depends on the problem alone. Under a symmetry it follows the problem's cells. */
void order_init(Order *order, const Problem *problem);
/* False, and no change, unless `literals` is another valid order of the same literals. */
bool order_replace(Order *order, const Problem *problem, const Literal *literals, int count);

#endif
