/* The literals that may become hints, in the one order in which sets of them are tried. A literal's
 * place in that order is its rank. */
#ifndef MINCLUE_PROVE_ORDER_H
#define MINCLUE_PROVE_ORDER_H

#include "rules/problem.h"
#include "support/bitset.h"

enum { NO_RANK = NO_BIT };

typedef struct {
  int count;
  Literal literals[MAX_LITERALS]; /* by rank */
  uint16_t cell_of[MAX_LITERALS]; /* by rank */
  uint8_t digit_of[MAX_LITERALS]; /* by rank */
  int16_t rank_of[MAX_LITERALS];  /* by literal, or NO_RANK */
} Order;

/* The order depends on the problem alone. Under a symmetry it follows the problem's cells. */
void order_init(Order *order, const Problem *problem);
/* Takes this order instead. False unless it is a valid one, of the same literals. */
bool order_restore(Order *order, const Problem *problem, const Literal *literals, int count);

#endif
