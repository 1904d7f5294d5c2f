#include "prove/hitting/supply.h"

#include <string.h>

/* Times are in rough nanoseconds. */
enum {
  TICK_INTERVAL = 2000000,
  STEP_COST = 60,
  STARTER_STEPS = 4400,
  SHRINKING_STEPS = 300,
  SEARCH_PER_LISTING = 4, /* listing gets this fraction of the search's time */
  ENOUGH_LISTED = 3000,
  SMALLEST_TRADE = 4
};

void supply_init(Supply *supply, Oracle *oracle, const uint8_t *givens, const uint8_t *solution,
                 size_t memory) {
  const int cell_count = oracle->rules->cell_count;
  *supply = (Supply){.oracle = oracle, .starter_count = -1, .listed_size = SMALLEST_TRADE - 1};
  grid_init(&supply->grid, oracle->rules, solution);
  memcpy(supply->givens, givens, (size_t)cell_count);
  memcpy(supply->solution, solution, (size_t)cell_count);
  for (int cell = 0; cell < cell_count; cell++)
    if (!givens[cell])
      cells_add(supply->open.bits, cell);
  pool_init(&supply->pool, (cell_count + 63) / 64, memory);
}

static void meter(Supply *supply, int64_t nanoseconds) {
  const HittingCallbacks *callbacks = supply->callbacks;
  supply->unreported += nanoseconds;
  if (supply->unreported < TICK_INTERVAL || !callbacks || supply_stopped(supply))
    return;
  const int microseconds = (int)(supply->unreported / 1000);
  supply->unreported = 0;
  if (!callbacks->tick(callbacks->context, microseconds, supply->share_done))
    supply->result = HITTING_STOPPED;
}

static void keep(Supply *supply, const uint64_t *set) {
  if (!pool_add(&supply->pool, set))
    supply->result = HITTING_NO_MEMORY;
}

static bool wants_listing(const Supply *supply) {
  const Pool *pool = &supply->pool;
  return supply->grid.rules->traits.units_only && !supply_stopped(supply) &&
         pool->count < pool->limit && supply->listed_count < ENOUGH_LISTED &&
         supply->listed_size < cells_count(supply->open.bits, pool->words);
}

static void keep_if_minimal(TradeQuery *query, const uint64_t *trade, int size) {
  Supply *supply = query->context;
  if (size <= supply->listed_size)
    return;
  if (!pool_find_within(&supply->pool, trade)) {
    keep(supply, trade);
    supply->listed_count++;
  }
  meter(supply, supply->pool.count / 2);
  if (supply_stopped(supply) || supply->pool.count == supply->pool.limit)
    query->steps = 0;
}

static void pause_listing(TradeQuery *query) {
  Supply *supply = query->context;
  meter(supply, TRADE_STEPS_PER_PAUSE * STEP_COST);
  if (supply_stopped(supply))
    query->steps = 0;
}

/* Returns the steps taken. If they were too few, the same size is tried again later. */
static int64_t list_next_size(Supply *supply, int64_t steps) {
  TradeQuery query = {supply->open.bits, supply->listed_size + 1, steps,
                      keep_if_minimal,   pause_listing,           supply};
  trades_list(&supply->grid, &query);
  if (query.steps > 0)
    supply->listed_size++;
  const int64_t taken = steps - query.steps;
  supply->listing_cost = (taken + 1) * STEP_COST * 5 / 2; /* the usual growth from size to size */
  return taken;
}

void supply_start(Supply *supply) {
  if (supply->starter_count >= 0)
    return;
  const int open_count = cells_count(supply->open.bits, supply->pool.words);
  int64_t steps = STARTER_STEPS + open_count * open_count / 4;
  while (steps * STEP_COST > supply->listing_cost && wants_listing(supply))
    steps -= list_next_size(supply, steps);
  const int count = supply->pool.count;
  supply->starter_count = count < POOL_LEAST_LIMIT / 2 ? count : POOL_LEAST_LIMIT / 2;
}

void supply_spend(Supply *supply, int64_t nanoseconds) {
  meter(supply, nanoseconds);
  supply->listing_credit += nanoseconds / SEARCH_PER_LISTING;
  if (supply->listing_credit >= supply->listing_cost && wants_listing(supply))
    supply->listing_credit -=
        STEP_COST * list_next_size(supply, 3 * supply->listing_cost / STEP_COST);
}

static void keep_smaller(TradeQuery *query, const uint64_t *trade, int size) {
  memcpy(query->context, trade, sizeof(Cells));
  query->largest = size - 1;
}

/* The cells in which the oracle's second solution differs, or a smaller trade among them. */
static void learn(Supply *supply, Cells *missed) {
  Cells changed = {{0}};
  for (int cell = 0; cell < supply->grid.rules->cell_count; cell++)
    if (supply->oracle->solutions[1][cell] != supply->solution[cell])
      cells_add(changed.bits, cell);
  *missed = changed;
  const int size = cells_count(changed.bits, supply->pool.words);
  TradeQuery query = {changed.bits, size - 1, SHRINKING_STEPS, keep_smaller, NULL, missed};
  trades_list(&supply->grid, &query);
  keep(supply, missed->bits);
  supply_spend(supply, (SHRINKING_STEPS - query.steps) * STEP_COST);
}

static Probe ask_oracle(Supply *supply, const uint16_t *cells, int count) {
  if (!supply->oracle_loaded)
    oracle_load(supply->oracle, supply->givens);
  supply->oracle_loaded = true;
  Literal hints[MAX_CELLS];
  for (int i = 0; i < count; i++)
    hints[i] = literal_of(supply->grid.rules->side, cells[i], supply->solution[cells[i]]);
  const Question question = {.extra = hints, .extra_count = count, .known = supply->solution};
  return oracle_probe(supply->oracle, &question);
}

bool supply_refute(Supply *supply, const uint16_t *cells, int count, Cells *missed) {
  Cells others = supply->open;
  for (int i = 0; i < count; i++)
    cells_remove(others.bits, cells[i]);
  const uint64_t *known = pool_find_within(&supply->pool, others.bits);
  if (known)
    cells_copy(missed->bits, known, supply->pool.words);
  supply_spend(supply, supply->pool.count / 2);
  if (known || supply_stopped(supply))
    return !supply_stopped(supply);

  const Probe probe = ask_oracle(supply, cells, count);
  if (probe == PROBE_TWO)
    learn(supply, missed);
  else if (probe == PROBE_NO_MEMORY)
    supply->result = HITTING_NO_MEMORY;
  else if (probe != PROBE_ONE ||
           !supply->callbacks->found(supply->callbacks->context, cells, count))
    supply->result = HITTING_STOPPED;
  supply_spend(supply, (int64_t)supply->oracle->cost * 1000);
  return probe == PROBE_TWO && !supply_stopped(supply);
}
