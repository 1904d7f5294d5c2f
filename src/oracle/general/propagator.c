#include "oracle/general/propagator.h"

#include <assert.h>
#include <stdlib.h>

enum { WIDEST_VECTOR_MASKS = 16 };

/* The queue holds the constraints that have come down to one literal or none. Only the loss of a
 * bit puts one there, so each comes at most twice. */
typedef struct {
  Propagator *propagator;
  const CellLinks *links;
  uint32_t *position;
  uint16_t *end; /* of the queue */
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
  return link_peers(propagator);
}

void propagator_release(Propagator *propagator) {
  free(propagator->links);
  free(propagator->peers);
  free(propagator->meanings);
  free(propagator->queue);
}

static Propagation begin(Propagator *propagator, uint32_t *position) {
  return (Propagation){propagator, propagator->links, position, propagator->queue};
}

/* The constraint is always written past the queue's end, and the end moves only if it belongs
 * there. A branch here would be mispredicted more often than any other. */
static inline void clear(Propagation *state, uint32_t constraint, uint32_t bit) {
  const uint32_t left = state->position[constraint] & ~bit;
  state->position[constraint] = left;
  *state->end = (uint16_t)constraint;
  state->end += !(left & (left - 1));
}

static inline void strike(Propagation *state, uint32_t cell, uint32_t digit_index) {
  const CellLinks *links = &state->links[cell];
  assert(state->position[cell] >> digit_index & 1);
  clear(state, cell, 1U << digit_index);
  /* Every cell has a row, a column and a box, and a constant lets that part unroll. */
  for (int i = 0; i < 3; i++)
    clear(state, links->units[i].first_constraint + digit_index, links->units[i].bit);
  for (int i = 3; i < links->unit_count; i++)
    clear(state, links->units[i].first_constraint + digit_index, links->units[i].bit);
}

/* Strikes every literal that shares a constraint or an all-different set with this open one. None
 * of them can be placed, or it would have struck this one. */
static inline __attribute__((always_inline)) void place(Propagation *state, Candidate candidate) {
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

static bool propagate(Propagation state) {
  Propagator *propagator = state.propagator;
  for (const uint16_t *next = propagator->queue; next < state.end; next++) {
    const uint32_t left = state.position[*next];
    if (left & SATISFIED)
      continue;
    if (!left) {
      propagator->conflict = *next;
      return false;
    }
    place(&state, propagator_candidate(propagator, *next, __builtin_ctz(left)));
  }
  return true;
}

bool propagator_place(Propagator *propagator, uint32_t *position, Candidate candidate) {
  propagator->conflict = candidate.cell;
  if (!candidate_is_open(position, candidate))
    return position[candidate.cell] >> candidate.digit_index & 1;
  Propagation state = begin(propagator, position);
  place(&state, candidate);
  return propagate(state);
}

bool propagator_strike(Propagator *propagator, uint32_t *position, Candidate candidate) {
  propagator->conflict = candidate.cell;
  if (!candidate_is_open(position, candidate))
    return !(position[candidate.cell] >> candidate.digit_index & 1);
  Propagation state = begin(propagator, position);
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
    position[cell] = digits = givens[cell] ? 1U << (givens[cell] - 1) : digits;
    for (; digits; digits &= digits - 1)
      for (int i = 0; i < links->unit_count; i++)
        position[links->units[i].first_constraint + __builtin_ctz(digits)] |= links->units[i].bit;
  }

  Propagation state = begin(propagator, position);
  for (int constraint = 0; constraint < propagator->constraint_count; constraint++)
    clear(&state, (uint32_t)constraint, 0);
  return propagate(state);
}
