/* Any size and rules. A position has a word for each cell, with bit digit - 1. */
#include "make/grade/reasoner.h"

#include <stdlib.h>

#include "make/grade/singles.h"
#include "make/grade/subsets.h"

typedef struct {
  Reasoner base;
  Singles singles;
} General;

static Singles *singles_of(Reasoner *reasoner) { return &((General *)reasoner)->singles; }

static bool start(Reasoner *reasoner, uint32_t *digits, const uint8_t *givens) {
  Singles *singles = singles_of(reasoner);
  const Rules *rules = singles->rules;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    digits[cell] = rules->allowed[cell] & (givens[cell] ? 1U << (givens[cell] - 1) : UINT32_MAX);
    singles_note_change(singles, cell);
  }
  return singles_draw(singles, digits);
}

static bool place(Reasoner *reasoner, uint32_t *digits, int bit) {
  singles_narrow(singles_of(reasoner), digits, bit / 32, 1U << bit % 32);
  return singles_draw(singles_of(reasoner), digits) &&
         effort_spend(&reasoner->effort, reasoner->position_words);
}

static bool strike(Reasoner *reasoner, uint32_t *digits, int bit) {
  singles_narrow(singles_of(reasoner), digits, bit / 32, ~(1U << bit % 32));
  return singles_draw(singles_of(reasoner), digits);
}

/* ---- Basics. These say whether they struck anything. ---- */

/* A digit that the unit has only where it meets the clique leaves the rest of the clique. `marks`
 * is by cell, and set for the unit's. */
static bool strike_locked_in(Singles *singles, uint32_t *digits, const Piece *unit,
                             const Piece *clique, uint8_t *marks) {
  uint32_t locked = rules_all_digits(singles->rules);
  bool struck = false;
  for (int i = 0; i < clique->count; i++)
    marks[clique->cells[i]] += 2;
  for (int i = 0; i < unit->count; i++)
    locked &= marks[unit->cells[i]] == 1 ? ~digits[unit->cells[i]] : UINT32_MAX;
  for (int i = 0; i < clique->count; i++)
    if (!(marks[clique->cells[i]] -= 2))
      struck |= singles_narrow(singles, digits, clique->cells[i], ~locked);
  return struck;
}

/* Such a clique holds the digit's first place in the unit, so only the cliques of those are tried.
 */
static bool strike_locked(Singles *singles, uint32_t *digits, const Piece *unit) {
  const Network *network = &singles->network;
  const CellLists *cliques = &network->cliques;
  uint8_t marks[MAX_CELLS] = {0};
  uint32_t seen = 0;
  bool struck = false;
  for (int i = 0; i < unit->count; i++)
    marks[unit->cells[i]] = 1;
  for (int i = 0; i < unit->count; i++) {
    const int cell = unit->cells[i];
    const bool has_first = digits[cell] & ~seen && digits[cell] & (digits[cell] - 1);
    seen |= digits[cell];
    for (uint32_t at = cliques->first[cell]; has_first && at < cliques->first[cell + 1]; at++) {
      const Piece *clique = &network->pieces[cliques->items[at]];
      if (clique != unit && clique->count > 2 && effort_spend(singles->effort, unit->count))
        struck |= strike_locked_in(singles, digits, unit, clique, marks);
    }
  }
  return struck;
}

static bool strike_by_subsets(Singles *singles, uint32_t *digits, const Piece *clique,
                              const uint8_t *solution) {
  uint32_t kept[MAX_SIDE];
  if (!subsets_narrow(clique->cells, clique->count, clique->kind == PIECE_UNIT, digits, solution,
                      kept))
    return false;
  for (int i = 0; i < clique->count; i++)
    singles_narrow(singles, digits, clique->cells[i], kept[i]);
  return true;
}

static bool apply_basics(Reasoner *reasoner, uint32_t *digits, const uint8_t *solution) {
  Singles *singles = singles_of(reasoner);
  const Network *network = &singles->network;
  for (uint32_t index = 0, idle = 0; idle < network->clique_count;
       index = (index + 1) % network->clique_count) {
    const Piece *clique = &network->pieces[index];
    bool struck = strike_by_subsets(singles, digits, clique, solution);
    struck |= clique->kind == PIECE_UNIT && strike_locked(singles, digits, clique);
    if (!singles_draw(singles, digits) || !effort_spend(&reasoner->effort, clique->count))
      return false;
    idle = struck ? 0 : idle + 1;
  }
  return true;
}

/* ---- Sets of literals ---- */

static bool is_solved(const Reasoner *reasoner, const uint32_t *digits) {
  for (int cell = 0; cell < reasoner->literal_words; cell++)
    if (digits[cell] & (digits[cell] - 1))
      return false;
  return true;
}

static void add_grid(const Reasoner *reasoner, const uint8_t *grid, uint32_t *literals) {
  for (int cell = 0; cell < reasoner->literal_words; cell++)
    literals[cell] |= 1U << (grid[cell] - 1);
}

static void add_placed(const Reasoner *reasoner, const uint32_t *digits, uint32_t *literals) {
  for (int cell = 0, count = reasoner->literal_words; cell < count; cell++)
    literals[cell] |= digits[cell] & (digits[cell] - 1) ? 0 : digits[cell];
}

static void add_paired(const Reasoner *reasoner, const uint32_t *digits, uint32_t *literals) {
  for (int cell = 0, count = reasoner->literal_words; cell < count; cell++) {
    const uint32_t rest = digits[cell] & (digits[cell] - 1);
    literals[cell] |= rest && !(rest & (rest - 1)) ? digits[cell] : 0;
  }
}

static void free_general(Reasoner *reasoner) {
  singles_release(singles_of(reasoner));
  free(reasoner);
}

Reasoner *general_reasoner_new(const Rules *rules) {
  static const ReasonerMethods METHODS = {start,    place,      strike,     apply_basics, is_solved,
                                          add_grid, add_placed, add_paired, free_general};
  General *general = malloc(sizeof *general);
  if (!general)
    return NULL;
  general->base = (Reasoner){&METHODS, rules->cell_count, .position_words = rules->cell_count};
  if (singles_init(&general->singles, rules, &general->base.effort))
    return &general->base;
  free_general(&general->base);
  return NULL;
}
