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
  int32_t leader; /* the state that it is merged into, or DEAD */
  int32_t number; /* in the automaton, or DEAD */
} State;

typedef struct {
  const Machine *machine;
  State *states;
  int32_t *rows; /* by state * side + digit - 1: a state, or DEAD */
  int32_t *slots;
  size_t state_capacity, row_capacity, slot_capacity, slot_mask;
  int count;
  int first[MAX_CELLS + 2]; /* by layer */
} Draft;

static int32_t *row_of(const Draft *draft, int state) {
  return draft->rows + (size_t)state * (size_t)draft->machine->side;
}

/* An empty hash table, with room for so many states. */
static bool clear_slots(Draft *draft, size_t count) {
  size_t size = 16;
  while (size < 2 * count)
    size *= 2;
  if (!ARRAY_RESERVE(draft->slots, draft->slot_capacity, size))
    return false;
  memset(draft->slots, DEAD, size * sizeof *draft->slots);
  draft->slot_mask = size - 1;
  return true;
}

static int32_t state_for(Draft *draft, int64_t value) {
  for (uint64_t hash = (uint64_t)value * 0x9E3779B97F4A7C15ULL >> 40;; hash++) {
    int32_t *slot = &draft->slots[hash & draft->slot_mask];
    if (*slot == DEAD)
      draft->states[ *slot = draft->count++] = (State){value, DEAD, DEAD};
    if (draft->states[*slot].value == value)
      return *slot;
  }
}

static minclue_status explore(Draft *draft, int budget) {
  const Machine *machine = draft->machine;
  if (!ARRAY_RESERVE(draft->states, draft->state_capacity, 1))
    return MINCLUE_NO_MEMORY;
  draft->states[draft->count++] = (State){machine->start, DEAD, DEAD};
  for (int layer = 0; layer < machine->count; layer++) {
    const int end = draft->first[layer + 1] = draft->count;
    const int edges = (end - draft->first[layer]) * machine->side;
    const size_t most = (size_t)(edges < budget ? edges : budget) + MAX_SIDE;
    if (!ARRAY_RESERVE(draft->states, draft->state_capacity, (size_t)end + most) ||
        !ARRAY_RESERVE(draft->rows, draft->row_capacity, (size_t)end * (size_t)machine->side) ||
        !clear_slots(draft, most))
      return MINCLUE_NO_MEMORY;
    for (int state = draft->first[layer]; state < end; state++) {
      for (int digit = 1; digit <= machine->side; digit++) {
        const int64_t value = machine->step(machine, layer, draft->states[state].value, digit);
        const bool dies = value == REJECT || (value && layer + 1 == machine->count);
        row_of(draft, state)[digit - 1] = dies ? DEAD : state_for(draft, value);
      }
      if (draft->count > budget)
        return MINCLUE_BAD_INPUT;
    }
  }
  draft->first[machine->count + 1] = draft->count;
  return MINCLUE_OK;
}

static int32_t leader_for(Draft *draft, int state) {
  const int side = draft->machine->side;
  int32_t *row = row_of(draft, state);
  uint64_t hash = 0;
  bool lives = false;
  for (int i = 0; i < side; i++) {
    row[i] = row[i] == DEAD ? DEAD : draft->states[row[i]].leader;
    hash = hash * 1000003 + (uint64_t)(row[i] + 1);
    lives |= row[i] != DEAD;
  }
  for (hash = hash_mix(hash); lives; hash++) {
    int32_t *slot = &draft->slots[hash & draft->slot_mask];
    if (*slot == DEAD)
      return *slot = state;
    if (!memcmp(row_of(draft, *slot), row, (size_t)side * sizeof *row))
      return *slot;
  }
  return DEAD;
}

/* Returns the number of leaders, or DEAD when memory runs out. */
static int merge(Draft *draft) {
  const int layers = draft->machine->count;
  if (draft->first[layers] == draft->count)
    return 0;
  int leaders = 1;
  draft->states[draft->count - 1].leader = draft->count - 1;
  for (int layer = layers; layer--;) {
    if (!clear_slots(draft, (size_t)(draft->first[layer + 1] - draft->first[layer])))
      return DEAD;
    for (int state = draft->first[layer]; state < draft->first[layer + 1]; state++)
      leaders += (draft->states[state].leader = leader_for(draft, state)) == state;
  }
  return leaders;
}

/* The slots, which are free by now, list the states by their new numbers. */
static void renumber(Draft *draft, Automaton *automaton) {
  int count = 1;
  draft->slots[0] = 0;
  for (int layer = 0; layer < automaton->count; layer++) {
    const int end = automaton->first[layer + 1] = (uint16_t)count;
    for (int state = automaton->first[layer]; state < end; state++)
      for (int i = 0; i < automaton->side; i++) {
        const int32_t target = row_of(draft, draft->slots[state])[i];
        if (target == DEAD)
          continue;
        if (draft->states[target].number == DEAD)
          draft->slots[draft->states[target].number = count++] = target;
        automaton->digits[state] |= 1U << i;
        automaton->next[state * automaton->side + i] = (uint16_t)draft->states[target].number;
      }
  }
  automaton->first[automaton->count + 1] = (uint16_t)count;
}

size_t automaton_bytes(const Automaton *automaton) {
  const size_t states = (size_t)automaton->state_count + 1;
  return states * sizeof(uint32_t) +
         (states * (size_t)automaton->side + 2 * (size_t)automaton->count + 2) * sizeof(uint16_t);
}

static minclue_status finish(Draft *draft, Automaton *automaton) {
  const int count = automaton->state_count = merge(draft);
  if (count > MAX_STATES)
    return MINCLUE_BAD_INPUT;
  if (count == DEAD || !clear_slots(draft, (size_t)count) ||
      !(automaton->digits = calloc(1, automaton_bytes(automaton))))
    return MINCLUE_NO_MEMORY;
  automaton->next = (uint16_t *)(automaton->digits + count + 1);
  automaton->first = automaton->next + (count + 1) * automaton->side;
  automaton->cells = automaton->first + automaton->count + 2;
  memcpy(automaton->cells, draft->machine->cells, (size_t)automaton->count * sizeof(uint16_t));
  if (count)
    renumber(draft, automaton);
  return MINCLUE_OK;
}

minclue_status automaton_build(const Machine *machine, int *budget, Automaton *automaton) {
  *automaton = (Automaton){.side = machine->side, .count = machine->count};
  Draft draft = {.machine = machine};
  minclue_status status = *budget > 0 ? explore(&draft, *budget) : MINCLUE_BAD_INPUT;
  if (!status)
    status = finish(&draft, automaton);
  *budget -= draft.count;
  free(draft.states);
  free(draft.rows);
  free(draft.slots);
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
