/* What the rules say of a grid, without any search. */
#include "rules/rules.h"

#include <string.h>

static bool set_holds(const AllDifferent *set, int cell) {
  for (int i = 0; i < set->size; i++)
    if (set->cells[i] == cell)
      return true;
  return false;
}

bool rules_keep_apart(const Rules *rules, int cell, int other) {
  for (int i = 0; i < rules->unit_count_of_cell[cell]; i++)
    if (memchr(rules->units_of_cell[other], rules->units_of_cell[cell][i],
               rules->unit_count_of_cell[other]))
      return true;
  for (size_t i = 0; i < rules->set_count; i++)
    if (set_holds(&rules->sets[i], cell) && set_holds(&rules->sets[i], other))
      return true;
  return false;
}

static bool find_repeat(const uint16_t *cells, int count, const uint8_t *grid, int clash[2]) {
  int holder[MAX_SIDE + 1] = {0}; /* by digit: its cell, plus one */
  for (int i = 0; i < count; i++) {
    const int digit = grid[cells[i]];
    if (digit && holder[digit]) {
      if (clash) {
        clash[0] = holder[digit] - 1;
        clash[1] = cells[i];
      }
      return true;
    }
    holder[digit] = cells[i] + 1;
  }
  return false;
}

uint32_t rules_candidates(const Rules *rules, const uint8_t *grid, int cell) {
  if (grid[cell])
    return 0;
  uint32_t seen = 0;
  for (int i = 0; i < rules->unit_count_of_cell[cell]; i++)
    for (int position = 0; position < rules->side; position++)
      seen |= 1U << grid[rules->units[rules->units_of_cell[cell][i]][position]];
  return ~seen >> 1 & rules->allowed[cell];
}

bool rules_find_clash(const Rules *rules, const uint8_t *grid, int clash[2]) {
  for (int unit = 0; unit < rules->unit_count; unit++)
    if (find_repeat(rules->units[unit], rules->side, grid, clash))
      return true;
  for (size_t i = 0; i < rules->set_count; i++)
    if (find_repeat(rules->sets[i].cells, rules->sets[i].size, grid, clash))
      return true;
  return false;
}

/* ---- One rule against the givens ---- */

typedef struct {
  uint32_t digits[MAX_CELLS];
  bool changed, emptied;
} Candidates;

static void narrow(Candidates *candidates, int cell, uint32_t digits) {
  candidates->changed |= (candidates->digits[cell] & ~digits) != 0;
  candidates->emptied |= !(candidates->digits[cell] &= digits);
}

static void narrow_by_set(Candidates *candidates, const uint16_t *cells, int count) {
  for (int i = 0; i < count; i++) {
    const uint32_t digits = candidates->digits[cells[i]];
    for (int other = 0; other < count && !(digits & (digits - 1)); other++)
      narrow(candidates, cells[other], other == i ? digits : ~digits);
  }
}

static void narrow_by_pair(Candidates *candidates, const Rules *rules, Pair pair) {
  for (int end = 0; end < 2; end++) {
    uint32_t partners = 0;
    for (uint32_t rest = candidates->digits[pair.cells[end]]; rest; rest &= rest - 1)
      partners |= rules->tables[pair.table].partners[end][__builtin_ctz(rest)];
    narrow(candidates, pair.cells[!end], partners);
  }
}

static bool may_hold(const Rules *rules, size_t rule, const uint8_t *givens) {
  const Tally first = rules->starts[rule], end = rules->starts[rule + 1];
  Candidates candidates = {.changed = true};
  for (int cell = 0; cell < rules->cell_count; cell++)
    candidates.digits[cell] =
        givens && givens[cell] ? 1U << (givens[cell] - 1) : rules_all_digits(rules);
  for (size_t i = first.restrictions; i < end.restrictions; i++)
    narrow(&candidates, rules->restrictions[i].cell, rules->restrictions[i].digits);
  while (candidates.changed && !candidates.emptied) {
    candidates.changed = false;
    for (size_t i = first.units; i < end.units; i++)
      narrow_by_set(&candidates, rules->units[i], rules->side);
    for (size_t i = first.sets; i < end.sets; i++)
      narrow_by_set(&candidates, rules->sets[i].cells, rules->sets[i].size);
    for (size_t i = first.pairs; i < end.pairs; i++)
      narrow_by_pair(&candidates, rules, rules->pairs[i]);
  }
  for (size_t i = first.automata; i < end.automata && !candidates.emptied; i++)
    candidates.emptied = !automaton_admits(&rules->automata[i], candidates.digits);
  return !candidates.emptied;
}

bool rules_breached(const Rules *rules, size_t rule, const uint8_t *givens) {
  return !may_hold(rules, rule, givens) && may_hold(rules, rule, NULL);
}

bool rules_contradicted(const Rules *rules, const uint8_t *givens) {
  bool contradicted = rules_find_clash(rules, givens, NULL);
  for (size_t rule = 0; !contradicted && rule < rules->book.count; rule++)
    contradicted = rules_breached(rules, rule, givens);
  return contradicted;
}

/* ---- Complete grids, by the definitions ---- */

/* Notes the digit in a mask of those seen. False if it was there already. */
static bool is_first(uint32_t *seen, int digit) {
  const bool first = !(*seen >> digit & 1);
  *seen |= 1U << digit;
  return first;
}

static bool solves_basic(int side, const int8_t *regions, const uint8_t *givens,
                         const uint8_t *grid) {
  uint32_t in_column[MAX_SIDE] = {0}, in_region[MAX_SIDE] = {0};
  for (int y = 0, cell = 0; y < side; y++) {
    uint32_t in_row = 0;
    for (int x = 0; x < side; x++, cell++) {
      const int digit = grid[cell];
      if (!digit || digit > side || (givens[cell] && givens[cell] != digit) ||
          !is_first(&in_row, digit) || !is_first(&in_column[x], digit) ||
          (regions[cell] != NO_REGION && !is_first(&in_region[regions[cell]], digit)))
        return false;
    }
  }
  return true;
}

bool basic_rules_solved_by(Box box, const uint8_t *givens, const uint8_t *grid) {
  RuleBook book;
  book_set_box(&book, box);
  return solves_basic(book.side, book.regions, givens, grid);
}

bool rules_solved_by(const Rules *rules, const uint8_t *givens, const uint8_t *grid) {
  const RuleBook *book = &rules->book;
  bool solved = solves_basic(rules->side, book->regions, givens, grid);
  for (size_t i = 0; solved && i < book->count; i++)
    solved = !rules->active[i] || book->rules[i].kind->holds(book, &book->rules[i], grid);
  return solved;
}
