/* Giving a cell a new digit evicts that digit's holders in the cell's units, and they need new
 * digits in turn. When no cell is waiting, no unit holds a digit twice, so the changed cells are a
 * trade. Each trade is grown from its first cell, which is then frozen for the later ones. */
#include "prove/hitting/trades.h"

#include <assert.h>

#include "support/bitset.h"

typedef struct {
  const TradeGrid *grid;
  TradeQuery *query;
  uint32_t usable[MAX_UNITS]; /* digits whose holder may move, and that no other cell has taken */
  uint32_t freed[MAX_UNITS];  /* digits whose holder is a member */
  uint64_t set[BITSET_WORDS(MAX_CELLS)];
  uint16_t members[MAX_CELLS];     /* those with a new digit, then those waiting */
  uint8_t replacements[MAX_CELLS]; /* by place, from 0: those new digits */
  int size;
} PartialTrade;

void trade_grid_init(TradeGrid *grid, const Rules *rules, const uint8_t *solution) {
  grid->rules = rules;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    grid->digits[cell] = (uint8_t)(solution[cell] - 1);
    for (int i = 0; i < rules->unit_count_of_cell[cell]; i++)
      grid->holders[rules->units_of_cell[cell][i]][grid->digits[cell]] = (uint16_t)cell;
  }
}

/* Every cell has a row, a column and a box, so the first three units need no loop. */
static inline void flip(const Rules *rules, uint32_t *by_unit, int cell, int digit) {
  const uint8_t *units = rules->units_of_cell[cell];
  by_unit[units[0]] ^= 1U << digit;
  by_unit[units[1]] ^= 1U << digit;
  by_unit[units[2]] ^= 1U << digit;
  for (int i = 3; i < rules->unit_count_of_cell[cell]; i++)
    by_unit[units[i]] ^= 1U << digit;
}

static inline uint32_t common(const Rules *rules, const uint32_t *by_unit, int cell) {
  const uint8_t *units = rules->units_of_cell[cell];
  uint32_t digits = by_unit[units[0]] & by_unit[units[1]] & by_unit[units[2]];
  for (int i = 3; i < rules->unit_count_of_cell[cell]; i++)
    digits &= by_unit[units[i]];
  return digits;
}

static inline void join(PartialTrade *trade, int cell) {
  trade->members[trade->size++] = (uint16_t)cell;
  bitset_add(trade->set, cell);
  flip(trade->grid->rules, trade->freed, cell, trade->grid->digits[cell]);
}

static inline void shrink_to(PartialTrade *trade, int size) {
  while (trade->size > size) {
    const int cell = trade->members[--trade->size];
    bitset_remove(trade->set, cell);
    flip(trade->grid->rules, trade->freed, cell, trade->grid->digits[cell]);
  }
}

static inline uint32_t new_digits(const PartialTrade *trade, int cell) {
  const TradeGrid *grid = trade->grid;
  return common(grid->rules, trade->usable, cell) & ~(1U << grid->digits[cell]);
}

/* The place of the waiting member to assign next, or -1 if the trade cannot close. A member whose
 * every digit evicts a newcomer goes first, since that uses up the room soonest. */
static int most_pressed(const PartialTrade *trade, int assigned) {
  const bool full = trade->size == trade->query->largest;
  int best = -1, best_score = INT32_MAX;
  for (int place = assigned; place < trade->size; place++) {
    const int cell = trade->members[place];
    const uint32_t digits = new_digits(trade, cell);
    const uint32_t ready = digits & common(trade->grid->rules, trade->freed, cell);
    if (!(full ? ready : digits))
      return -1;
    /* Clearing the lowest bit tells one digit from several, with no need to count them. */
    const int score =
        (ready != 0) + (ready & (ready - 1) ? 1 : 0) + (digits & (digits - 1) ? 3 : 0);
    if (score < best_score) {
      best_score = score;
      best = place;
    }
  }
  return best;
}

static void swap_members(PartialTrade *trade, int a, int b) {
  const uint16_t cell = trade->members[a];
  trade->members[a] = trade->members[b];
  trade->members[b] = cell;
}

/* False if the holders of `digit` around `cell` do not all fit in the trade. */
static inline bool evict(PartialTrade *trade, int cell, int digit) {
  const Rules *rules = trade->grid->rules;
  for (int i = 0; i < rules->unit_count_of_cell[cell]; i++) {
    const int unit = rules->units_of_cell[cell][i];
    if (trade->freed[unit] >> digit & 1)
      continue;
    if (trade->size >= trade->query->largest)
      return false;
    join(trade, trade->grid->holders[unit][digit]);
  }
  return true;
}

#ifndef NDEBUG
/* Whether every member changes, and the grid then obeys each rule by its definition. */
static bool gives_other_solution(const PartialTrade *trade) {
  static const uint8_t NO_GIVENS[MAX_CELLS];
  const TradeGrid *grid = trade->grid;
  uint8_t other[MAX_CELLS] = {0};
  for (int cell = 0; cell < grid->rules->cell_count; cell++)
    other[cell] = (uint8_t)(grid->digits[cell] + 1);
  for (int place = 0; place < trade->size; place++) {
    if (trade->replacements[place] == grid->digits[trade->members[place]])
      return false;
    other[trade->members[place]] = (uint8_t)(trade->replacements[place] + 1);
  }
  return trade->size > 0 && rules_solved_by(grid->rules, NO_GIVENS, other);
}
#endif

static void extend(PartialTrade *trade, int assigned) {
  TradeQuery *query = trade->query;
  const Rules *rules = trade->grid->rules;
  const int size = trade->size;
  if (query->steps <= 0 || size > query->largest)
    return;
  if (--query->steps % TRADE_STEPS_PER_PAUSE == 0 && query->pause)
    query->pause(query);
  if (assigned == size) {
    assert(gives_other_solution(trade));
    query->found(query, trade->set, size);
    return;
  }
  const int place = most_pressed(trade, assigned);
  if (place < 0)
    return;
  const int cell = trade->members[place];
  uint32_t digits = new_digits(trade, cell);
  /* With room for one newcomer at most, the digit must be free in the row or in the column, since
   * their two holders are different cells. */
  if (size + 1 >= query->largest) {
    const uint8_t *units = rules->units_of_cell[cell];
    digits &= trade->freed[units[0]] | trade->freed[units[1]];
  }
  swap_members(trade, assigned, place);
  for (; digits; digits &= digits - 1) {
    const int digit = __builtin_ctz(digits);
    if (evict(trade, cell, digit)) {
      flip(rules, trade->usable, cell, digit);
      trade->replacements[assigned] = (uint8_t)digit;
      extend(trade, assigned + 1);
      flip(rules, trade->usable, cell, digit);
    }
    shrink_to(trade, size);
  }
  swap_members(trade, assigned, place);
}

void trades_list(const TradeGrid *grid, TradeQuery *query) {
  const Rules *rules = grid->rules;
  if (!rules->traits.units_only)
    return;
  PartialTrade trade = {.grid = grid, .query = query};
  uint16_t cells[MAX_CELLS];
  const int count =
      bitset_list_shared(query->within, query->within, BITSET_WORDS(rules->cell_count), cells);
  for (int i = 0; i < count; i++)
    flip(rules, trade.usable, cells[i], grid->digits[cells[i]]);
  for (int i = 0; i < count; i++) {
    join(&trade, cells[i]);
    extend(&trade, 0);
    shrink_to(&trade, 0);
    flip(rules, trade.usable, cells[i], grid->digits[cells[i]]);
  }
}
