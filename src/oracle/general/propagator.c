#include "oracle/general/propagator.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { WIDEST_VECTOR_MASKS = 16 };

/* The queue holds the constraints that have come down to one literal or none. Only the loss of a
 * bit puts one there, so each comes at most twice. */
typedef struct {
  Propagator *propagator;
  const CellLinks *links;
  uint32_t *position;
  uint16_t *end; /* of the queue */
  bool related;  /* a constant, so that other rules pay nothing for relations */
} Propagation;

static void link_units(Propagator *propagator) {
  const Rules *rules = propagator->rules;
  for (int unit = 0; unit < rules->unit_count; unit++) {
    const int first = rules->cell_count + unit * rules->side;
    for (int i = 0; i < rules->side; i++) {
      CellLinks *links = &propagator->links[rules->units[unit][i]];
      links->units[links->unit_count++] = (Membership){(uint16_t)unit, (uint16_t)first, 1U << i};
      propagator->meanings[first + i] = (UnitConstraint){(uint16_t)unit, (uint16_t)i};
    }
  }
}

/* Counts each cell's peers, sets a stretch of the list aside for them, and then fills it. */
static bool link_peers(Propagator *propagator) {
  const Rules *rules = propagator->rules;
  CellLinks *links = propagator->links;
  for (size_t set = 0; set < rules->set_count; set++)
    for (int i = 0; i < rules->sets[set].size; i++)
      links[rules->sets[set].cells[i]].end_peer += rules->sets[set].size - 1;
  int total = 0;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    const int count = links[cell].end_peer;
    links[cell].first_peer = links[cell].end_peer = total;
    total += count;
  }
  propagator->peers = calloc((size_t)total + 1, sizeof *propagator->peers);
  for (size_t index = 0; propagator->peers && index < rules->set_count; index++) {
    const AllDifferent *set = &rules->sets[index];
    for (int i = 0; i < set->size; i++)
      for (int j = 0; j < set->size; j++)
        if (i != j)
          propagator->peers[links[set->cells[i]].end_peer++] = set->cells[j];
  }
  return propagator->peers;
}

bool propagator_init(Propagator *propagator, const Rules *rules) {
  const int count = rules->cell_count + rules->unit_count * rules->side;
  *propagator = (Propagator){.rules = rules, .constraint_count = count};
  propagator->mask_count = (count + WIDEST_VECTOR_MASKS - 1) & -WIDEST_VECTOR_MASKS;
  propagator->links = calloc((size_t)rules->cell_count, sizeof *propagator->links);
  propagator->meanings = calloc((size_t)count, sizeof *propagator->meanings);
  propagator->queue = calloc(2 * (size_t)count + 1, sizeof *propagator->queue);
  if (!propagator->links || !propagator->meanings || !propagator->queue)
    return false;
  link_units(propagator);
  propagator->related = rules_have_relations(rules);
  if (propagator->related && (rules->set_count || rules->book.irregular) &&
      !(propagator->sights = locked_sights_new(rules)))
    return false;
  return link_peers(propagator) &&
         (!propagator->related || relations_init(&propagator->relations, rules));
}

void propagator_release(Propagator *propagator) {
  relations_release(&propagator->relations);
  free(propagator->sights);
  free(propagator->links);
  free(propagator->peers);
  free(propagator->meanings);
  free(propagator->queue);
}

#define ALWAYS_INLINE static inline __attribute__((always_inline))

ALWAYS_INLINE Propagation begin(Propagator *propagator, uint32_t *position, bool related) {
  return (Propagation){propagator, propagator->links, position, propagator->queue, related};
}

static bool blame(Propagator *propagator, const uint16_t *constraints, int count) {
  propagator->culprits = constraints;
  propagator->culprit_count = count;
  return false;
}

static bool blame_one(Propagator *propagator, uint16_t constraint) {
  propagator->own_culprits[0] = constraint;
  return blame(propagator, propagator->own_culprits, 1);
}

/* The constraint is always written past the queue's end, and the end moves only if it belongs
 * there. A branch here would be mispredicted more often than any other. */
static inline void clear(Propagation *state, uint32_t constraint, uint32_t bit) {
  const uint32_t left = state->position[constraint] & ~bit;
  state->position[constraint] = left;
  *state->end = (uint16_t)constraint;
  state->end += !(left & (left - 1));
}

ALWAYS_INLINE void strike(Propagation *state, uint32_t cell, uint32_t digit_index) {
  const CellLinks *links = &state->links[cell];
  assert(state->position[cell] >> digit_index & 1);
  clear(state, cell, 1U << digit_index);
  if (state->related)
    bitset_add(state->propagator->changed, (int)cell);
  /* Every cell has a row, a column and a box, and a constant lets that part unroll. */
  for (int i = 0; i < 3; i++)
    clear(state, links->units[i].first_constraint + digit_index, links->units[i].bit);
  for (int i = 3; i < links->unit_count; i++)
    clear(state, links->units[i].first_constraint + digit_index, links->units[i].bit);
}

/* Strikes every literal that shares a constraint or an all-different set with this open one. None
 * of them can be placed, or it would have struck this one. */
ALWAYS_INLINE void place(Propagation *state, Candidate candidate) {
  const CellLinks *links = &state->links[candidate.cell];
  const Propagator *propagator = state->propagator;
  const uint32_t digit_index = candidate.digit_index;
  uint32_t *position = state->position;
  assert(candidate_is_open(position, candidate));
  uint32_t others = position[candidate.cell] & ~(1U << digit_index);
  position[candidate.cell] |= SATISFIED;
  for (; others; others &= others - 1)
    strike(state, candidate.cell, (uint32_t)__builtin_ctz(others));
  for (int i = 0; i < links->unit_count; i++)
    position[links->units[i].first_constraint + digit_index] |= SATISFIED;
  for (int i = 0; i < links->unit_count; i++) {
    const Membership own = links->units[i];
    const uint16_t *cells = propagator->rules->units[own.unit];
    others = position[own.first_constraint + digit_index] & ~(SATISFIED | own.bit);
    for (; others; others &= others - 1)
      strike(state, cells[__builtin_ctz(others)], digit_index);
  }
  for (int i = links->first_peer; i < links->end_peer; i++)
    if (position[propagator->peers[i]] >> digit_index & 1)
      strike(state, propagator->peers[i], digit_index);
}

/* Works off the queue from `*next`. */
ALWAYS_INLINE bool place_singles(Propagation *state, const uint16_t **next) {
  for (const uint16_t *at = *next; at < state->end; at++) {
    const uint32_t left = state->position[*at];
    if (left & SATISFIED)
      continue;
    if (!left)
      return blame_one(state->propagator, *at);
    place(state, propagator_candidate(state->propagator, *at, __builtin_ctz(left)));
  }
  *next = state->end;
  return true;
}

static bool propagate_units(Propagation state) {
  const uint16_t *next = state.propagator->queue;
  state.related = false;
  return place_singles(&state, &next);
}

/* ---- Relations ---- */

/* Strikes the cell's other digits. False if it has none of these. */
ALWAYS_INLINE bool narrow(Propagation *state, uint16_t cell, uint32_t kept) {
  const uint32_t digits = state->position[cell] & ~SATISFIED;
  if (!(digits & kept))
    return false;
  for (uint32_t lost = digits & ~kept; lost; lost &= lost - 1)
    strike(state, cell, (uint32_t)__builtin_ctz(lost));
  return true;
}

ALWAYS_INLINE void take_change(Propagator *propagator, int cell) {
  bitset_remove(propagator->changed, cell);
  relations_wake(&propagator->relations, cell);
}

ALWAYS_INLINE bool follow_arcs(Propagation *state, uint16_t cell) {
  Propagator *propagator = state->propagator;
  const Relations *relations = &propagator->relations;
  const uint32_t digits = state->position[cell] & ~SATISFIED;
  for (uint32_t i = relations->first_arc[cell]; i < relations->first_arc[cell + 1]; i++) {
    const Arc arc = relations->arcs[i];
    if (!narrow(state, arc.other, relations_partners(relations, arc, digits))) {
      propagator->own_culprits[0] = cell;
      propagator->own_culprits[1] = arc.other;
      return blame(propagator, propagator->own_culprits, 2);
    }
  }
  return true;
}

ALWAYS_INLINE bool follow_reader(Propagation *state, AutomatonReader *reader) {
  Relations *relations = &state->propagator->relations;
  const Automaton *automaton = reader->automaton;
  uint32_t digits[MAX_RULE_CELLS];
  for (int layer = 0; layer < automaton->count; layer++)
    digits[layer] = state->position[automaton->cells[layer]] & ~SATISFIED;
  relations_read(relations, automaton, digits);
  reader->waiting = false;
  uint16_t narrowed[MAX_RULE_CELLS + 1];
  int count = 0;
  for (int layer = 0; layer < automaton->count; layer++) {
    const uint16_t cell = narrowed[count] = automaton->cells[layer];
    count += (state->position[cell] & ~SATISFIED & ~digits[layer]) != 0;
    if (!narrow(state, cell, digits[layer]))
      return blame(state->propagator, automaton->cells, automaton->count);
  }
  /* What it has struck gives it no new work, unless it reads a cell twice. */
  reader->waiting = !reader->repeats;
  for (int i = 0; i < count; i++)
    /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): count grows by one at most. */
    take_change(state->propagator, narrowed[i]);
  reader->waiting &= reader->repeats;
  for (int i = 0; i < count; i++)
    if (!follow_arcs(state, narrowed[i]))
      return false;
  return true;
}

/* Says whether it struck anything. */
ALWAYS_INLINE bool strike_locked(Propagation *state) {
  const Propagator *propagator = state->propagator;
  const Rules *rules = propagator->rules;
  bool any = false;
  for (int digit_index = 0; propagator->sights && digit_index < rules->side; digit_index++) {
    Sight lost;
    if (!locked_find(rules, propagator->sights, state->position + rules->cell_count + digit_index,
                     &lost))
      continue;
    for (int y = 0; y < rules->side; y++)
      for (uint32_t rest = lost.rows[y]; rest; rest &= rest - 1)
        strike(state, (uint32_t)(y * rules->side + __builtin_ctz(rest)), (uint32_t)digit_index);
    any = true;
  }
  return any;
}

/* The cheapest inference goes first: singles, pairs, one automaton, and then locked candidates. */
ALWAYS_INLINE bool follow_relations(Propagation *state) {
  Propagator *propagator = state->propagator;
  const int words = BITSET_WORDS(propagator->rules->cell_count);
  for (const uint16_t *next = propagator->queue; place_singles(state, &next);) {
    bool any = false;
    for (int word = 0; word < words; word++)
      for (; propagator->changed[word]; any = true) {
        const int cell = 64 * word + __builtin_ctzll(propagator->changed[word]);
        take_change(propagator, cell);
        if (!follow_arcs(state, (uint16_t)cell))
          return false;
      }
    if (any)
      continue;
    AutomatonReader *reader = relations_next(&propagator->relations);
    if (reader ? !follow_reader(state, reader) : !strike_locked(state))
      return !reader;
  }
  return false;
}

static bool propagate_related(Propagation state) {
  Propagator *propagator = state.propagator;
  state.related = true;
  if (follow_relations(&state))
    return true;
  memset(propagator->changed, 0, sizeof propagator->changed);
  for (AutomatonReader *reader; (reader = relations_next(&propagator->relations));)
    reader->waiting = false;
  return false;
}

/* ---- Where it starts ---- */

ALWAYS_INLINE bool propagate(Propagation state) {
  return state.related ? propagate_related(state) : propagate_units(state);
}

ALWAYS_INLINE bool place_and_propagate(Propagation state, Candidate candidate) {
  place(&state, candidate);
  return propagate(state);
}

bool propagator_place(Propagator *propagator, uint32_t *position, Candidate candidate) {
  if (!candidate_is_open(position, candidate))
    return position[candidate.cell] >> candidate.digit_index & 1 ||
           blame_one(propagator, candidate.cell);
  return propagator->related ? place_and_propagate(begin(propagator, position, true), candidate)
                             : place_and_propagate(begin(propagator, position, false), candidate);
}

bool propagator_strike(Propagator *propagator, uint32_t *position, Candidate candidate) {
  if (!candidate_is_open(position, candidate))
    return !(position[candidate.cell] >> candidate.digit_index & 1) ||
           blame_one(propagator, candidate.cell);
  Propagation state = begin(propagator, position, propagator->related);
  strike(&state, candidate.cell, candidate.digit_index);
  return propagate(state);
}

/* Leaving out at once what the givens rule out in their units is far quicker than striking it. */
bool propagator_start(Propagator *propagator, uint32_t *position, const uint8_t *givens) {
  const Rules *rules = propagator->rules;
  uint32_t given_digits[MAX_UNITS] = {0};
  for (int cell = 0; cell < rules->cell_count; cell++)
    for (int i = 0; givens[cell] && i < rules->unit_count_of_cell[cell]; i++)
      given_digits[rules->units_of_cell[cell][i]] |= 1U << (givens[cell] - 1);

  for (int constraint = rules->cell_count; constraint < propagator->mask_count; constraint++)
    position[constraint] = constraint < propagator->constraint_count ? 0 : SATISFIED;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    const CellLinks *links = &propagator->links[cell];
    uint32_t digits = (1U << rules->side) - 1;
    for (int i = 0; i < links->unit_count; i++)
      digits &= ~given_digits[links->units[i].unit];
    position[cell] = digits =
        rules->allowed[cell] & (givens[cell] ? 1U << (givens[cell] - 1) : digits);
    if (propagator->related)
      bitset_add(propagator->changed, cell);
    for (; digits; digits &= digits - 1)
      for (int i = 0; i < links->unit_count; i++)
        position[links->units[i].first_constraint + __builtin_ctz(digits)] |= links->units[i].bit;
  }

  Propagation state = begin(propagator, position, propagator->related);
  for (int constraint = 0; constraint < propagator->constraint_count; constraint++)
    clear(&state, (uint32_t)constraint, 0);
  return propagate(state);
}
