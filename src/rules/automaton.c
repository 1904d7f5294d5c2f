/* The machine is run forward to find its states. A pass backward then merges those with equal rows
 * of successors and drops the dead ones, and a last pass forward numbers what is left. */
#include "rules/automaton.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "support/bitset.h"
#include "support/random.h"

enum { DEAD = -1 };

typedef struct {
  int64_t value;
  int32_t survivor; /* the state that it is merged into, or DEAD */
  int32_t number;   /* in the automaton, or DEAD */
} RawState;

typedef struct {
  const Machine *machine;
  RawState *states;
  int32_t *rows; /* by state * side + digit - 1: a state, or DEAD */
  int32_t *slots;
  size_t state_capacity, row_capacity, slot_capacity, slot_mask;
  int count;
  int first[MAX_CELLS + 2]; /* by layer */
} RawAutomaton;

static int32_t *row_of(const RawAutomaton *raw, int state) {
  return raw->rows + (size_t)state * (size_t)raw->machine->side;
}

/* An empty hash table, with room for so many states. */
static bool clear_slots(RawAutomaton *raw, size_t count) {
  size_t size = 16;
  while (size < 2 * count)
    size *= 2;
  if (!ARRAY_RESERVE(raw->slots, raw->slot_capacity, size))
    return false;
  memset(raw->slots, DEAD, size * sizeof *raw->slots);
  raw->slot_mask = size - 1;
  return true;
}

static int32_t state_for(RawAutomaton *raw, int64_t value) {
  for (uint64_t hash = (uint64_t)value * 0x9E3779B97F4A7C15ULL >> 40;; hash++) {
    int32_t *slot = &raw->slots[hash & raw->slot_mask];
    if (*slot == DEAD)
      raw->states[ *slot = raw->count++] = (RawState){value, DEAD, DEAD};
    if (raw->states[*slot].value == value)
      return *slot;
  }
}

static minclue_status explore(RawAutomaton *raw, int budget) {
  const Machine *machine = raw->machine;
  if (!ARRAY_RESERVE(raw->states, raw->state_capacity, 1))
    return MINCLUE_NO_MEMORY;
  raw->states[raw->count++] = (RawState){machine->start, DEAD, DEAD};
  for (int layer = 0; layer < machine->count; layer++) {
    const int end = raw->first[layer + 1] = raw->count;
    const int edges = (end - raw->first[layer]) * machine->side;
    const size_t most = (size_t)(edges < budget ? edges : budget) + MAX_SIDE;
    if (!ARRAY_RESERVE(raw->states, raw->state_capacity, (size_t)end + most) ||
        !ARRAY_RESERVE(raw->rows, raw->row_capacity, (size_t)end * (size_t)machine->side) ||
        !clear_slots(raw, most))
      return MINCLUE_NO_MEMORY;
    for (int state = raw->first[layer]; state < end; state++) {
      for (int digit = 1; digit <= machine->side; digit++) {
        const int64_t value = machine->step(machine, layer, raw->states[state].value, digit);
        const bool dies = value == REJECT || (value && layer + 1 == machine->count);
        row_of(raw, state)[digit - 1] = dies ? DEAD : state_for(raw, value);
      }
      if (raw->count > budget)
        return MINCLUE_BAD_INPUT;
    }
  }
  raw->first[machine->count + 1] = raw->count;
  return MINCLUE_OK;
}

static int32_t survivor_for(RawAutomaton *raw, int state) {
  const int side = raw->machine->side;
  int32_t *row = row_of(raw, state);
  uint64_t hash = 0;
  bool lives = false;
  for (int i = 0; i < side; i++) {
    row[i] = row[i] == DEAD ? DEAD : raw->states[row[i]].survivor;
    hash = hash * 1000003 + (uint64_t)(row[i] + 1);
    lives |= row[i] != DEAD;
  }
  for (hash = hash_mix(hash); lives; hash++) {
    int32_t *slot = &raw->slots[hash & raw->slot_mask];
    if (*slot == DEAD)
      return *slot = state;
    if (!memcmp(row_of(raw, *slot), row, (size_t)side * sizeof *row))
      return *slot;
  }
  return DEAD;
}

/* Returns the number of survivors, or DEAD when memory runs out. */
static int merge(RawAutomaton *raw) {
  const int layers = raw->machine->count;
  if (raw->first[layers] == raw->count)
    return 0;
  int survivors = 1;
  raw->states[raw->count - 1].survivor = raw->count - 1;
  for (int layer = layers; layer--;) {
    if (!clear_slots(raw, (size_t)(raw->first[layer + 1] - raw->first[layer])))
      return DEAD;
    for (int state = raw->first[layer]; state < raw->first[layer + 1]; state++)
      survivors += (raw->states[state].survivor = survivor_for(raw, state)) == state;
  }
  return survivors;
}

/* The slots, which are free by now, list the states by their new numbers. */
static void renumber(RawAutomaton *raw, Automaton *automaton) {
  int count = 1;
  raw->slots[0] = 0;
  for (int layer = 0; layer < automaton->count; layer++) {
    const int end = automaton->first[layer + 1] = (uint16_t)count;
    for (int state = automaton->first[layer]; state < end; state++)
      for (int i = 0; i < automaton->side; i++) {
        const int32_t target = row_of(raw, raw->slots[state])[i];
        if (target == DEAD)
          continue;
        if (raw->states[target].number == DEAD)
          raw->slots[raw->states[target].number = count++] = target;
        automaton->digits[state] |= 1U << i;
        automaton->next[state * automaton->side + i] = (uint16_t)raw->states[target].number;
      }
  }
  automaton->first[automaton->count + 1] = (uint16_t)count;
}

size_t automaton_bytes(const Automaton *automaton) {
  const size_t states = (size_t)automaton->state_count + 1;
  return states * sizeof(uint32_t) +
         (states * (size_t)automaton->side + 2 * (size_t)automaton->count + 2) * sizeof(uint16_t);
}

static minclue_status finish(RawAutomaton *raw, Automaton *automaton) {
  const int count = automaton->state_count = merge(raw);
  if (count > MAX_STATES)
    return MINCLUE_BAD_INPUT;
  if (count == DEAD || !clear_slots(raw, (size_t)count) ||
      !(automaton->digits = calloc(1, automaton_bytes(automaton))))
    return MINCLUE_NO_MEMORY;
  automaton->next = (uint16_t *)(automaton->digits + count + 1);
  automaton->first = automaton->next + (count + 1) * automaton->side;
  automaton->cells = automaton->first + automaton->count + 2;
  memcpy(automaton->cells, raw->machine->cells, (size_t)automaton->count * sizeof(uint16_t));
  if (count)
    renumber(raw, automaton);
  return MINCLUE_OK;
}

minclue_status automaton_build(const Machine *machine, int *budget, Automaton *automaton) {
  *automaton = (Automaton){.side = machine->side, .count = machine->count};
  RawAutomaton raw = {.machine = machine};
  minclue_status status = *budget > 0 ? explore(&raw, *budget) : MINCLUE_BAD_INPUT;
  if (!status)
    status = finish(&raw, automaton);
  *budget -= raw.count;
  free(raw.states);
  free(raw.rows);
  free(raw.slots);
  return status;
}

void automaton_release(Automaton *automaton) { free(automaton->digits); }

bool automaton_admits(const Automaton *automaton, const uint32_t *digits) {
  uint64_t reached[BITSET_WORDS(MAX_STATES)];
  memset(reached, 0, (size_t)BITSET_WORDS(automaton->state_count) * sizeof *reached);
  reached[0] = 1;
  for (int layer = 0; layer < automaton->count; layer++)
    for (int state = automaton->first[layer]; state < automaton->first[layer + 1]; state++) {
      uint32_t rest = automaton->digits[state] & digits[automaton->cells[layer]];
      for (; rest && bitset_has(reached, state); rest &= rest - 1)
        bitset_add(reached, automaton_next(automaton, state, __builtin_ctz(rest)));
    }
  return automaton->state_count && bitset_has(reached, automaton->state_count - 1);
}
