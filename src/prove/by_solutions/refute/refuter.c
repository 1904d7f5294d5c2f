#include "prove/by_solutions/refute/refuter.h"

#include <stdlib.h>
#include <string.h>

#include "prove/by_solutions/refute/cycles.h"
#include "prove/by_solutions/refute/search.h"

enum { PLACE_COST = 4 }; /* of moving to another solution, in rough nanoseconds */

static void describe_item(Refuter *refuter, int place) {
  const Part *part = refuter->setup.part;
  const Problem *problem = part->problem;
  const int group = problem->group_of[part->cells[place]];
  refuter->item_of[place] = NO_PLACE;
  if (group < problem->mate_count) {
    if (group >= 0)
      bitset_add(refuter->mates.bits, place);
    return;
  }
  const int16_t item = part->place_of[problem->cells[problem->start[group]]];
  refuter->item_of[place] = item;
  refuter->weights[item] = (uint8_t)problem_group_size(problem, group);
  for (int weight = refuter->weights[item]; weight <= HEAVIEST_ITEM; weight++)
    bitset_add(refuter->light[weight].bits, item);
}

static void describe_cell(Refuter *refuter, int place) {
  const Part *part = refuter->setup.part;
  const Rules *rules = part->problem->rules;
  const int cell = part->cells[place];
  for (uint32_t rest = part->digits[place]; rest; rest &= rest - 1)
    bitset_add(refuter->possible[first_digit(rest)].bits, place);
  for (int kind = 0; kind < UNIT_KINDS; kind++) {
    const int unit = rules->units_of_cell[cell][kind] - kind * rules->side;
    refuter->unit_of[kind][place] = (uint8_t)unit;
    if (rules->unit_count_of_cell[cell] == UNIT_KINDS) /* a swap of lines would disturb a fourth */
      bitset_add(refuter->units[kind][unit].bits, place);
  }
  for (int i = 0; i < rules->unit_count_of_cell[cell]; i++)
    for (int j = 0; j < rules->side; j++) {
      const int peer = part->place_of[rules->units[rules->units_of_cell[cell][i]][j]];
      if (peer != NO_PLACE)
        bitset_add(refuter->peers + place * refuter->words, peer);
    }
}

Refuter *refuter_new(const RefuterSetup *setup) {
  const Part *part = setup->part;
  const Problem *problem = part->problem;
  Refuter *refuter = calloc(1, sizeof *refuter);
  if (!refuter)
    return NULL;
  refuter->setup = *setup;
  refuter->simd = processor_simd_level(setup->simd);
  refuter->words = BITSET_WORDS(part->count);
  refuter->grouped = problem->symmetry;
  refuter->inherits = problem->rules->traits.units_only && !setup->meter->callbacks->pair;
  const size_t set_bytes = (size_t)refuter->words * sizeof(uint64_t);
  refuter->peers = calloc((size_t)part->count, set_bytes);
  refuter->known = malloc(2 * MOST_KNOWN_SETS * set_bytes);
  const size_t archive_memory = refuter->inherits && !problem->fixed ? setup->memory : 0;
  if (!refuter->peers || !refuter->known ||
      !archive_init(&refuter->archive, part->count, problem->rules->side, archive_memory)) {
    refuter_free(refuter);
    return NULL;
  }
  for (int place = 0; place < part->count; place++) {
    describe_item(refuter, place);
    describe_cell(refuter, place);
  }
  return refuter;
}

void refuter_free(Refuter *refuter) {
  if (!refuter)
    return;
  archive_release(&refuter->archive);
  for (int depth = 0; depth <= MAX_CELLS; depth++)
    free(refuter->tables[depth]);
  free(refuter->peers);
  free(refuter->known);
  free(refuter);
}

uint64_t refuter_node_count(const Refuter *refuter) { return refuter->nodes; }

static void take_digits(Refuter *refuter, const uint8_t *solution) {
  const Part *part = refuter->setup.part;
  Places changed = {{0}};
  for (int place = 0; place < part->count; place++)
    changed.bits[place >> 6] |= (uint64_t)(solution[part->cells[place]] != refuter->digits[place])
                                << (place & 63);
  EACH_BIT (place, changed.bits, refuter->words) {
    bitset_remove(refuter->holders[refuter->digits[place]].bits, place);
    refuter->digits[place] = solution[part->cells[place]];
    bitset_add(refuter->holders[refuter->digits[place]].bits, place);
  }
  memcpy(refuter->solution, solution, (size_t)part->problem->rules->cell_count);
  refuter->archive.knows_fitting = false;
  refuter->changed = changed;
}

/* Keeps the sets whose cells have not changed. */
static inline void inherit(Refuter *refuter, int words) {
  int kept = 0;
  for (int index = 0; index < refuter->known_count; index++) {
    const uint64_t *set = known_places(refuter, index, words);
    const bool stays = !bitset_meets(set, refuter->changed.bits, words);
    /* Which sets stay cannot be predicted, so each is copied, and counted if it does. */
    for (int word = 0; word < 2 * words; word++)
      known_places(refuter, kept, words)[word] = set[word];
    kept += stays;
  }
  refuter->known_count = kept;
}

bool refuter_search(Refuter *refuter, const uint8_t *solution, int budget) {
  take_digits(refuter, solution);
  meter_add(refuter->setup.meter, PLACE_COST * refuter->setup.part->count);
  if (!refuter->inherits) {
    refuter->known_count = 0;
  } else {
    if (refuter->words == 1) /* a constant lets the loops over the words vanish */
      inherit(refuter, 1);
    else
      inherit(refuter, refuter->words);
    SIMD_CHOOSE(refuter->simd, cycles_list)(refuter);
  }
  return SIMD_CHOOSE(refuter->simd, search_picks)(refuter, budget);
}

static inline int last_place(const uint64_t *places, int words) {
  int word = words - 1;
  while (word && !places[word])
    word--;
  return word * 64 + 63 - __builtin_clzll(places[word]);
}

/* Packs disjoint sets, always the one that ends first. Returns where the last of them ends. */
static inline int pack_early_sets(const Refuter *refuter, int count, int words) {
  const int place_count = refuter->setup.part->count;
  Places packed = {{0}};
  int end = 0;
  for (; count && end < place_count; count--) {
    /* The index rides in the low bits, so that one minimum finds both. */
    int first = (place_count - 1) * MOST_KNOWN_SETS;
    for (int index = 0; index < refuter->known_count; index++) {
      const int score =
          last_place(known_places(refuter, index, words), words) * MOST_KNOWN_SETS + index;
      const bool fits = !bitset_meets(known_items(refuter, index, words), packed.bits, words);
      first = (fits & (score < first)) ? score : first;
    }
    end = first / MOST_KNOWN_SETS + 1;
    for (int word = 0; end < place_count && word < words; word++)
      packed.bits[word] |= known_items(refuter, first % MOST_KNOWN_SETS, words)[word];
  }
  return end;
}

/* Such a solution has these sets too, and one more among the later places: those in which it
 * differs from this one. A group could hit that one and another at once. */
int refuter_refuting_places(const Refuter *refuter, int budget) {
  if (!refuter->inherits || refuter->grouped)
    return refuter->setup.part->count;
  return refuter->words == 1 ? pack_early_sets(refuter, budget, 1)
                             : pack_early_sets(refuter, budget, refuter->words);
}
