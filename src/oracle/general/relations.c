#include "oracle/general/relations.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"

/* ---- Pairs ---- */

/* The index of the supports with these partners, which are made if they are new; or -1. */
static int supports_for(Relations *relations, const uint32_t *partners) {
  for (size_t i = relations->supports_count; i--;)
    if (!memcmp(relations->supports[i].partners, partners, MAX_SIDE * sizeof *partners))
      return (int)i;
  if (!ARRAY_RESERVE(relations->supports, relations->supports_capacity,
                     relations->supports_count + 1))
    return -1;
  Supports *supports = &relations->supports[relations->supports_count];
  memcpy(supports->partners, partners, sizeof supports->partners);
  for (int chunk = 0; chunk < CHUNK_COUNT; chunk++) {
    uint32_t *table = supports->by_chunk[chunk];
    table[0] = 0;
    for (unsigned bits = 1; bits < 1 << CHUNK_BITS; bits++)
      table[bits] = table[bits & (bits - 1)] | partners[CHUNK_BITS * chunk + __builtin_ctz(bits)];
  }
  return (int)relations->supports_count++;
}

/* `ends` lists the cell's ends of pairs, as 2 * pair + end. Those with the same other cell make one
 * arc, which also knows whether the two cells must differ. That prunes more than each alone. */
static bool link_cell(Relations *relations, int cell, const uint32_t *ends, uint32_t count) {
  const Rules *rules = relations->rules;
  uint32_t partners[MAX_CELLS][MAX_SIDE], arc_count = 0;
  int16_t arc_of[MAX_CELLS];
  Arc *arcs = relations->arcs + relations->first_arc[cell];
  memset(arc_of, -1, (size_t)rules->cell_count * sizeof *arc_of);
  for (uint32_t i = 0; i < count; i++) {
    const Pair pair = rules->pairs[ends[i] / 2];
    const uint16_t other = pair.cells[1 - ends[i] % 2];
    if (arc_of[other] < 0) {
      const uint32_t apart = rules_keep_apart(rules, cell, other);
      for (int digit = 0; digit < MAX_SIDE; digit++)
        partners[arc_count][digit] = ~(apart << digit);
      arcs[arc_count].other = other;
      arc_of[other] = (int16_t)arc_count++;
    }
    for (int digit = 0; digit < MAX_SIDE; digit++)
      partners[arc_of[other]][digit] &= rules->tables[pair.table].partners[ends[i] % 2][digit];
  }
  for (uint32_t arc = 0; arc < arc_count; arc++) {
    const int index = supports_for(relations, partners[arc]);
    if (index < 0)
      return false;
    arcs[arc].supports = (uint32_t)index;
  }
  relations->first_arc[cell + 1] = relations->first_arc[cell] + arc_count;
  return true;
}

/* Turns counts, each at its cell plus one, into the starts of the cells' stretches of a list. */
static void add_up(uint32_t *first, int cell_count) {
  for (int cell = 0; cell < cell_count; cell++)
    first[cell + 1] += first[cell];
}

static bool link_pairs(Relations *relations) {
  const Rules *rules = relations->rules;
  const uint32_t end_count = 2 * (uint32_t)rules->pair_count;
  uint32_t first[MAX_CELLS + 1] = {0}, filled[MAX_CELLS] = {0};
  uint32_t *ends = calloc(end_count + 1, sizeof *ends);
  relations->arcs = calloc(end_count + 1, sizeof *relations->arcs);
  bool linked = ends && relations->arcs;
  for (uint32_t end = 0; end < end_count; end++)
    first[rules->pairs[end / 2].cells[end % 2] + 1]++;
  add_up(first, rules->cell_count);
  for (uint32_t end = 0; linked && end < end_count; end++) {
    const int cell = rules->pairs[end / 2].cells[end % 2];
    ends[first[cell] + filled[cell]++] = end;
  }
  for (int cell = 0; linked && cell < rules->cell_count; cell++)
    linked = link_cell(relations, cell, ends + first[cell], filled[cell]);
  free(ends);
  return linked;
}

/* ---- Automata ---- */

static bool link_automata(Relations *relations) {
  const Rules *rules = relations->rules;
  int most_states = 0;
  for (uint32_t index = 0; index < rules->strong_count; index++) {
    const Automaton *each = &rules->strong[index];
    most_states = each->state_count > most_states ? each->state_count : most_states;
    for (int layer = 0; layer < each->count; layer++)
      relations->first_read[each->cells[layer] + 1]++;
  }
  add_up(relations->first_read, rules->cell_count);
  while (relations->queue_mask < rules->strong_count)
    relations->queue_mask = 2 * relations->queue_mask + 1;
  relations->read_by = calloc(relations->first_read[rules->cell_count] + 1, sizeof(uint32_t));
  relations->readers = calloc(rules->strong_count + 1, sizeof *relations->readers);
  relations->queue = calloc(relations->queue_mask + 1, sizeof *relations->queue);
  relations->marks = malloc((size_t)most_states + 1);
  if (!relations->read_by || !relations->readers || !relations->queue || !relations->marks)
    return false;
  uint32_t filled[MAX_CELLS] = {0};
  for (uint32_t index = 0; index < rules->strong_count; index++) {
    AutomatonReader *reader = &relations->readers[index];
    reader->automaton = &rules->strong[index];
    for (int layer = 0; layer < reader->automaton->count; layer++) {
      const int cell = reader->automaton->cells[layer];
      uint32_t *slot = &relations->read_by[relations->first_read[cell] + filled[cell]];
      reader->repeats |= filled[cell]++ && slot[-1] == index;
      *slot = index;
    }
  }
  return true;
}

bool relations_init(Relations *relations, const Rules *rules) {
  *relations = (Relations){.rules = rules};
  return link_pairs(relations) && link_automata(relations);
}

void relations_release(Relations *relations) {
  free(relations->supports);
  free(relations->arcs);
  free(relations->read_by);
  free(relations->readers);
  free(relations->queue);
  free(relations->marks);
}

/* One pass is a search for ways through the automaton that visits each state once (Cheng and Yap,
 * 2010). Once the later layers have shown all their digits, one way on from a state is enough. */
enum { UNSEEN, DEAD, ALIVE };

typedef struct {
  const uint32_t *leads_on;
  const uint16_t *next;
  const uint32_t *digits; /* by layer */
  uint8_t *marks;
  int side, last;
  int settled; /* the layers from this one on have shown all their digits */
  uint32_t unshown[MAX_RULE_CELLS];
} Pass;

static inline void show(Pass *pass, int layer, uint32_t digits) {
  pass->unshown[layer] &= ~digits;
  while (pass->settled && !pass->unshown[pass->settled - 1])
    pass->settled--;
}

/* For a layer before the last. */
static bool leads_through(Pass *pass, int layer, int state) {
  const uint16_t *next = pass->next + state * pass->side;
  uint32_t todo = pass->leads_on[state] & pass->digits[layer], shown = 0;
  if (layer + 1 == pass->last) {
    uint32_t endings = 0;
    for (; todo; todo &= todo - 1) {
      const uint32_t ending = pass->leads_on[next[__builtin_ctz(todo)]] & pass->digits[layer + 1];
      shown |= ending ? todo & -todo : 0;
      endings |= ending;
    }
    pass->unshown[layer + 1] &= ~endings;
  }
  while (todo) {
    const int digit_index = __builtin_ctz(todo), target = next[digit_index];
    todo &= todo - 1;
    if (pass->marks[target] == UNSEEN)
      pass->marks[target] = leads_through(pass, layer + 1, target) ? ALIVE : DEAD;
    shown |= (uint32_t)(pass->marks[target] == ALIVE) << digit_index;
    todo &= shown && pass->settled <= layer + 1 ? pass->unshown[layer] : UINT32_MAX;
  }
  show(pass, layer, shown);
  return shown;
}

void relations_read(Relations *relations, const Automaton *automaton, uint32_t *digits) {
  const int count = automaton->count;
  if (count <= 1) {
    digits[0] &= automaton->digits[0];
    return;
  }
  Pass pass;
  pass.leads_on = automaton->digits;
  pass.next = automaton->next;
  pass.digits = digits;
  pass.marks = memset(relations->marks, UNSEEN, automaton->first[count - 1]);
  pass.side = automaton->side;
  pass.last = count - 1;
  pass.settled = count;
  for (int layer = 0; layer < count; layer++)
    pass.unshown[layer] = digits[layer];
  leads_through(&pass, 0, 0);
  for (int layer = 0; layer < count; layer++)
    digits[layer] &= ~pass.unshown[layer];
}
