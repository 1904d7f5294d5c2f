#include "prove/hitting/discovery.h"

#include <assert.h>
#include <string.h>

/* Times are in rough nanoseconds. */
enum {
  STEP_COST = 60,
  INITIAL_STEPS = 4400,
  SHRINKING_STEPS = 300,
  SEARCH_PER_LISTING = 4, /* listing gets this fraction of the search's time */
  ENOUGH_LISTED = 3000,
  SMALLEST_TRADE = 4
};

void discovery_init(Discovery *discovery, Meter *meter, Oracle *oracle, const uint8_t *givens,
                    const uint8_t *solution, size_t memory) {
  const int cell_count = oracle->rules->cell_count;
  *discovery = (Discovery){
      .meter = meter, .oracle = oracle, .initial_count = -1, .listed_size = SMALLEST_TRADE - 1};
  trade_grid_init(&discovery->grid, oracle->rules, solution);
  memcpy(discovery->givens, givens, (size_t)cell_count);
  memcpy(discovery->solution, solution, (size_t)cell_count);
  for (int cell = 0; cell < cell_count; cell++)
    if (!givens[cell])
      bitset_add(discovery->open.bits, cell);
  pool_init(&discovery->pool, BITSET_WORDS(cell_count), memory);
}

static void keep(Discovery *discovery, const uint64_t *set) {
  assert(bitset_count(set, discovery->pool.words) > 0);
  assert(bitset_within(set, discovery->open.bits, discovery->pool.words));
  if (!pool_add(&discovery->pool, set))
    discovery->meter->result = CUBE_NO_MEMORY;
}

static bool wants_listing(const Discovery *discovery) {
  const SetPool *pool = &discovery->pool;
  return discovery->grid.rules->traits.units_only && !meter_stopped(discovery->meter) &&
         pool->count < pool->limit && discovery->listed_count < ENOUGH_LISTED &&
         discovery->listed_size < bitset_count(discovery->open.bits, pool->words);
}

static void keep_if_minimal(TradeQuery *query, const uint64_t *trade, int size) {
  Discovery *discovery = query->context;
  if (size <= discovery->listed_size)
    return;
  if (!pool_find_within(&discovery->pool, trade)) {
    keep(discovery, trade);
    discovery->listed_count++;
  }
  meter_add(discovery->meter, discovery->pool.count / 2);
  if (meter_stopped(discovery->meter) || discovery->pool.count == discovery->pool.limit)
    query->steps = 0;
}

static void pause_listing(TradeQuery *query) {
  Discovery *discovery = query->context;
  meter_add(discovery->meter, TRADE_STEPS_PER_PAUSE * STEP_COST);
  if (meter_stopped(discovery->meter))
    query->steps = 0;
}

/* Returns the steps taken. If they were too few, the same size is tried again later. */
static int64_t list_next_size(Discovery *discovery, int64_t steps) {
  TradeQuery query = {discovery->open.bits,
                      discovery->listed_size + 1,
                      steps,
                      keep_if_minimal,
                      pause_listing,
                      discovery};
  trades_list(&discovery->grid, &query);
  if (query.steps > 0)
    discovery->listed_size++;
  const int64_t taken = steps - query.steps;
  discovery->listing_cost =
      (taken + 1) * STEP_COST * 5 / 2; /* the usual growth from size to size */
  return taken;
}

void discovery_start(Discovery *discovery) {
  if (discovery->initial_count >= 0)
    return;
  const int open_count = bitset_count(discovery->open.bits, discovery->pool.words);
  int64_t steps = INITIAL_STEPS + open_count * open_count / 4;
  while (steps * STEP_COST > discovery->listing_cost && wants_listing(discovery))
    steps -= list_next_size(discovery, steps);
  const int count = discovery->pool.count;
  discovery->initial_count = count < POOL_LEAST_LIMIT / 2 ? count : POOL_LEAST_LIMIT / 2;
}

void discovery_spend(Discovery *discovery, int64_t nanoseconds) {
  meter_add(discovery->meter, nanoseconds);
  discovery->listing_credit += nanoseconds / SEARCH_PER_LISTING;
  if (discovery->listing_credit >= discovery->listing_cost && wants_listing(discovery))
    discovery->listing_credit -=
        STEP_COST * list_next_size(discovery, 3 * discovery->listing_cost / STEP_COST);
}

static void keep_smaller(TradeQuery *query, const uint64_t *trade, int size) {
  memcpy(query->context, trade, sizeof(CellSet));
  query->largest = size - 1;
}

/* The cells in which the oracle's second solution differs, or a smaller trade among them. */
static void learn(Discovery *discovery, CellSet *missed) {
  assert(
      rules_solved_by(discovery->grid.rules, discovery->givens, discovery->oracle->solutions[1]));
  CellSet changed = {{0}};
  for (int cell = 0; cell < discovery->grid.rules->cell_count; cell++)
    if (discovery->oracle->solutions[1][cell] != discovery->solution[cell])
      bitset_add(changed.bits, cell);
  *missed = changed;
  const int size = bitset_count(changed.bits, discovery->pool.words);
  TradeQuery query = {changed.bits, size - 1, SHRINKING_STEPS, keep_smaller, NULL, missed};
  trades_list(&discovery->grid, &query);
  keep(discovery, missed->bits);
  discovery_spend(discovery, (SHRINKING_STEPS - query.steps) * STEP_COST);
}

static Probe ask_oracle(Discovery *discovery, const uint16_t *cells, int count) {
  if (!discovery->oracle_loaded)
    oracle_load(discovery->oracle, discovery->givens);
  discovery->oracle_loaded = true;
  Literal hints[MAX_CELLS];
  for (int i = 0; i < count; i++)
    hints[i] = literal_of(discovery->grid.rules->side, cells[i], discovery->solution[cells[i]]);
  const Question question = {.extra = hints, .extra_count = count, .known = discovery->solution};
  return oracle_probe(discovery->oracle, &question);
}

static bool report(const Discovery *discovery, const uint16_t *cells, int count) {
  const ProverCallbacks *callbacks = discovery->meter->callbacks;
  uint8_t puzzle[MAX_CELLS];
  memcpy(puzzle, discovery->givens, sizeof puzzle);
  for (int i = 0; i < count; i++)
    puzzle[cells[i]] = discovery->solution[cells[i]];
  return callbacks->found(callbacks->context, puzzle);
}

bool discovery_refute(Discovery *discovery, const uint16_t *cells, int count, CellSet *missed) {
  CellSet others = discovery->open;
  for (int i = 0; i < count; i++)
    bitset_remove(others.bits, cells[i]);
  const uint64_t *known = pool_find_within(&discovery->pool, others.bits);
  if (known)
    bitset_copy(missed->bits, known, discovery->pool.words);
  discovery_spend(discovery, discovery->pool.count / 2);
  if (known || meter_stopped(discovery->meter))
    return !meter_stopped(discovery->meter);

  const Probe probe = ask_oracle(discovery, cells, count);
  if (probe == PROBE_TWO)
    learn(discovery, missed);
  else if (probe == PROBE_NO_MEMORY)
    discovery->meter->result = CUBE_NO_MEMORY;
  else if (probe != PROBE_ONE || !report(discovery, cells, count))
    discovery->meter->result = CUBE_STOPPED;
  discovery_spend(discovery, (int64_t)discovery->oracle->cost * 1000);
  return probe == PROBE_TWO && !meter_stopped(discovery->meter);
}
