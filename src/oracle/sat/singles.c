#include "oracle/sat/singles.h"

#include <string.h>

typedef struct {
  const Rules *rules;
  uint32_t *position;
  uint16_t decided[MAX_CELLS]; /* cells whose digit has yet to leave their units */
  int decided_count;
  bool changed[MAX_UNITS]; /* units to search for hidden singles */
} Propagation;

static bool is_single(uint32_t digits) { return !(digits & (digits - 1)); }

static bool narrow(Propagation *state, int cell, uint32_t allowed) {
  const uint32_t digits = state->position[cell] & allowed;
  if (!digits || digits == state->position[cell])
    return digits != 0;
  state->position[cell] = digits;
  if (is_single(digits))
    state->decided[state->decided_count++] = (uint16_t)cell;
  for (int i = 0; i < state->rules->unit_count_of_cell[cell]; i++)
    state->changed[state->rules->units_of_cell[cell][i]] = true;
  return true;
}

static bool clear_peers(Propagation *state, int cell) {
  const Rules *rules = state->rules;
  const uint32_t digit = state->position[cell];
  for (int i = 0; i < rules->unit_count_of_cell[cell]; i++) {
    const uint16_t *peers = rules->units[rules->units_of_cell[cell][i]];
    for (int j = 0; j < rules->side; j++)
      if ((state->position[peers[j]] & digit) && peers[j] != cell &&
          !narrow(state, peers[j], ~digit))
        return false;
  }
  return true;
}

static bool place_hidden(Propagation *state, int unit) {
  const int side = state->rules->side;
  const uint16_t *cells = state->rules->units[unit];
  uint32_t once = 0, twice = 0;
  for (int i = 0; i < side; i++) {
    twice |= once & state->position[cells[i]];
    once |= state->position[cells[i]];
  }
  for (int i = 0; i < side; i++) {
    const uint32_t hidden = state->position[cells[i]] & ~twice;
    if (hidden && !(is_single(hidden) && narrow(state, cells[i], hidden)))
      return false;
  }
  return once == (1U << side) - 1;
}

static bool propagate(Propagation *state) {
  for (;;) {
    while (state->decided_count)
      if (!clear_peers(state, state->decided[--state->decided_count]))
        return false;
    bool *changed = memchr(state->changed, true, (size_t)state->rules->unit_count);
    if (!changed)
      return true;
    *changed = false;
    if (!place_hidden(state, (int)(changed - state->changed)))
      return false;
  }
}

static bool finish(Propagation *state, bool consistent) {
  if (consistent && propagate(state))
    return true;
  memset(state->position, 0, (size_t)state->rules->cell_count * sizeof *state->position);
  return false;
}

bool sat_singles_start(const Rules *rules, const uint8_t *givens, uint32_t *position) {
  Propagation state = {.rules = rules, .position = position};
  bool consistent = true;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    position[cell] = rules_all_digits(rules);
    consistent &=
        narrow(&state, cell,
               rules->allowed[cell] & (givens[cell] ? 1U << (givens[cell] - 1) : UINT32_MAX));
  }
  return finish(&state, consistent);
}

bool sat_singles_place(const Rules *rules, Literal literal, uint32_t *position) {
  Propagation state = {.rules = rules};
  state.position = position;
  const uint32_t digit = 1U << (literal_digit(rules->side, literal) - 1);
  return finish(&state, narrow(&state, literal_cell(rules->side, literal), digit));
}
