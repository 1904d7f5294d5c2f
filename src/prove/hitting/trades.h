/* Lists small trades of a grid: sets of cells whose digits can be rearranged into another solution.
 * Every trade is an unavoidable set. */
#ifndef MINCLUE_PROVE_HITTING_TRADES_H
#define MINCLUE_PROVE_HITTING_TRADES_H

#include "rules/rules.h"

enum { TRADE_STEPS_PER_PAUSE = 1024 };

typedef struct {
  const Rules *rules;
  uint8_t digits[MAX_CELLS];             /* from 0 */
  uint16_t holders[MAX_UNITS][MAX_SIDE]; /* the cell of each digit in each unit */
} TradeGrid;

typedef struct TradeQuery TradeQuery;
struct TradeQuery {
  const uint64_t *within;
  int largest;   /* `found` may lower it */
  int64_t steps; /* counts down; the listing ends at 0, which the callbacks may also set */
  void (*found)(TradeQuery *query, const uint64_t *trade, int size);
  void (*pause)(TradeQuery *query); /* or NULL; called every TRADE_STEPS_PER_PAUSE steps */
  void *context;
};

void trade_grid_init(TradeGrid *grid, const Rules *rules, const uint8_t *solution);

/* Unless the steps run out, reports each minimal trade that fits the query, and some others. Unless
 * units are all the rules, a rearrangement need not be a solution, and none is reported. */
void trades_list(const TradeGrid *grid, TradeQuery *query);

#endif
