/* Giving a cell a new digit evicts that digit's holders in the cell's units, and they need new
 * digits in turn. When no cell is waiting, no unit holds a digit twice, so the changed cells are a
 * trade. Each trade is grown from its first cell, which is then frozen for the later ones. */
#include "prove/hitting/trades.h"

typedef struct {
  const Grid *grid;
  TradeQuery *query;
  uint32_t usable[MAX_UNITS]; /* digits whose holder may move, and that no other cell has taken */
  uint32_t freed[MAX_UNITS];  /* digits whose holder is a member */
  Cells set;
  uint16_t members[MAX_CELLS]; /* those with a new digit, then those waiting */
  int size;
} Growth;

void grid_init(Grid *grid, const Rules *rules, const uint8_t *solution) {
  grid->rules = rules;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    grid->digits[cell] = (uint8_t)(solution[cell] - 1);
    for (int i = 0; i < rules->unit_count_of_cell[cell]; i++)
      grid->holders[rules->units_of_cell[cell][i]][grid->digits[cell]] = (uint16_t)cell;
  }
}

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

static inline void join(Growth *growth, int cell) {
  growth->members[growth->size++] = (uint16_t)cell;
  cells_add(growth->set.bits, cell);
  flip(growth->grid->rules, growth->freed, cell, growth->grid->digits[cell]);
}

static inline void shrink_to(Growth *growth, int size) {
  while (growth->size > size) {
    const int cell = growth->members[--growth->size];
    cells_remove(growth->set.bits, cell);
    flip(growth->grid->rules, growth->freed, cell, growth->grid->digits[cell]);
  }
}

static inline uint32_t new_digits(const Growth *growth, int cell) {
  const Grid *grid = growth->grid;
  return common(grid->rules, growth->usable, cell) & ~(1U << grid->digits[cell]);
}

/* The place of the waiting member to settle next, or -1 if the trade cannot close. A member whose
 * every digit evicts a newcomer goes first, since that uses up the room soonest. */
static int most_pressed(const Growth *growth, int settled) {
  const bool full = growth->size == growth->query->largest;
  int best = -1, best_score = INT32_MAX;
  for (int place = settled; place < growth->size; place++) {
    const int cell = growth->members[place];
    const uint32_t digits = new_digits(growth, cell);
    const uint32_t ready = digits & common(growth->grid->rules, growth->freed, cell);
    if (!(full ? ready : digits))
      return -1;
    const int score =
        (ready != 0) + (ready & (ready - 1) ? 1 : 0) + (digits & (digits - 1) ? 3 : 0);
    if (score < best_score) {
      best_score = score;
      best = place;
    }
  }
  return best;
}

static void swap_members(Growth *growth, int a, int b) {
  const uint16_t cell = growth->members[a];
  growth->members[a] = growth->members[b];
  growth->members[b] = cell;
}

/* False if the holders of `digit` around `cell` do not all fit in the trade. */
static inline bool evict(Growth *growth, int cell, int digit) {
  const Rules *rules = growth->grid->rules;
  for (int i = 0; i < rules->unit_count_of_cell[cell]; i++) {
    const int unit = rules->units_of_cell[cell][i];
    if (growth->freed[unit] >> digit & 1)
      continue;
    if (growth->size >= growth->query->largest)
      return false;
    join(growth, growth->grid->holders[unit][digit]);
  }
  return true;
}

static void grow(Growth *growth, int settled) {
  TradeQuery *query = growth->query;
  const Rules *rules = growth->grid->rules;
  const int size = growth->size;
  if (query->steps <= 0 || size > query->largest)
    return;
  if (--query->steps % TRADE_STEPS_PER_PAUSE == 0 && query->pause)
    query->pause(query);
  if (settled == size) {
    query->found(query, growth->set.bits, size);
    return;
  }
  const int place = most_pressed(growth, settled);
  if (place < 0)
    return;
  const int cell = growth->members[place];
  uint32_t digits = new_digits(growth, cell);
  if (size + 1 >= query->largest) { /* a row's holder is never the column's */
    const uint8_t *units = rules->units_of_cell[cell];
    digits &= growth->freed[units[0]] | growth->freed[units[1]];
  }
  swap_members(growth, settled, place);
  for (; digits; digits &= digits - 1) {
    const int digit = __builtin_ctz(digits);
    if (evict(growth, cell, digit)) {
      flip(rules, growth->usable, cell, digit);
      grow(growth, settled + 1);
      flip(rules, growth->usable, cell, digit);
    }
    shrink_to(growth, size);
  }
  swap_members(growth, settled, place);
}

void trades_list(const Grid *grid, TradeQuery *query) {
  const Rules *rules = grid->rules;
  if (!rules->traits.units_only)
    return;
  Growth growth = {.grid = grid, .query = query};
  uint16_t cells[MAX_CELLS];
  const int count = cells_list(query->within, query->within, (rules->cell_count + 63) / 64, cells);
  for (int i = 0; i < count; i++)
    flip(rules, growth.usable, cells[i], grid->digits[cells[i]]);
  for (int i = 0; i < count; i++) {
    join(&growth, cells[i]);
    grow(&growth, 0);
    shrink_to(&growth, 0);
    flip(rules, growth.usable, cells[i], grid->digits[cells[i]]);
  }
}
