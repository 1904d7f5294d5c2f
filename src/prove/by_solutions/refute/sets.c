#include "prove/by_solutions/refute/sets.h"

#include <assert.h>
#include <string.h>

enum { LOOK_UP_COST = 1500 }; /* in rough nanoseconds, with what usually follows */

const uint64_t *sets_add(Refuter *refuter, const uint64_t *places) {
  const int words = refuter->words;
  assert(bitset_count(places, words) > 0);
  if (bitset_meets(places, refuter->mates.bits, words))
    return NULL;
  /* The first half stays, since the earliest sets are the small cycles. */
  enum { HALF = MOST_KNOWN_SETS / 2 };
  const int index = refuter->known_count < MOST_KNOWN_SETS ? refuter->known_count++
                                                           : HALF + (int)(refuter->nodes % HALF);
  uint64_t *items = known_items(refuter, index, words);
  const bool grouped = refuter->grouped;
  for (int word = 0; word < words; word++) {
    known_places(refuter, index, words)[word] = places[word];
    items[word] = grouped ? 0 : places[word] & refuter->light[HEAVIEST_ITEM].bits[word];
  }
  if (grouped)
    EACH_BIT (place, places, words)
      if (refuter->item_of[place] != NO_PLACE)
        bitset_add(items, refuter->item_of[place]);
  return items;
}

/* The places of the mates and the picks. */
static Places places_of_clues(const Refuter *refuter, int count) {
  const Part *part = refuter->setup.part;
  const Problem *problem = part->problem;
  Places clues = refuter->mates;
  for (int i = 0; i < count; i++) {
    const int group = problem->group_of[part->cells[refuter->picks[i]]];
    for (int at = problem->start[group]; at < problem->start[group + 1]; at++)
      bitset_add(clues.bits, part->place_of[problem->cells[at]]);
  }
  return clues;
}

static const uint64_t *find_known(Refuter *refuter, const Places *clues) {
  const int words = refuter->words;
  refuter->effort += refuter->known_count;
  for (int index = refuter->known_count; index--;)
    if (!bitset_meets(known_places(refuter, index, words), clues->bits, words))
      return known_items(refuter, index, words);
  return NULL;
}

static Probe seek_rival(Refuter *refuter, const Places *clues) {
  const RefuterSetup *setup = &refuter->setup;
  Literal literals[MAX_CELLS];
  Question question = {.extra = literals, .known = refuter->solution};
  EACH_BIT (place, clues->bits, refuter->words)
    literals[question.extra_count++] =
        literal_of(setup->oracle->rules->side, setup->part->cells[place], refuter->digits[place]);
  const Probe result = meter_probe(setup->meter, setup->oracle, &question);
  assert(result != PROBE_NONE);
  return meter_stopped(setup->meter) ? PROBE_STOPPED : result;
}

/* From the rival that the oracle has just found. NULL if the callback for pairs stops the cube. */
static const uint64_t *learn(Refuter *refuter) {
  const RefuterSetup *setup = &refuter->setup;
  const Part *part = setup->part;
  const uint8_t *rival = setup->oracle->solutions[1];
  assert(rules_solved_by(part->problem->rules, part->board, rival));
  const ProverCallbacks *callbacks = setup->meter->callbacks;
  if (callbacks->pair && !callbacks->pair(callbacks->context, refuter->solution, rival)) {
    setup->meter->result = CUBE_STOPPED;
    return NULL;
  }
  Places changed = {{0}};
  for (int place = 0; place < part->count; place++)
    changed.bits[place >> 6] |= (uint64_t)(rival[part->cells[place]] != refuter->digits[place])
                                << (place & 63);
  archive_add(&refuter->archive, changed.bits, refuter->digits);
  return sets_add(refuter, changed.bits);
}

static bool report(const Refuter *refuter, const Places *clues) {
  uint8_t hints[MAX_CELLS];
  for (int place = 0; place < refuter->setup.part->count; place++)
    hints[place] = bitset_has(clues->bits, place) ? refuter->digits[place] : 0;
  return refuter->setup.found(refuter->setup.context, hints);
}

PicksVerdict sets_test_picks(Refuter *refuter, int count, uint64_t *items) {
  const Places clues = places_of_clues(refuter, count);
  const uint64_t *missed = find_known(refuter, &clues);
  if (!missed) {
    refuter->effort += LOOK_UP_COST;
    const uint64_t *places =
        SIMD_CHOOSE(refuter->simd, archive_find)(&refuter->archive, refuter->digits, clues.bits);
    missed = places ? sets_add(refuter, places) : NULL;
  }
  if (!missed) {
    const Probe result = seek_rival(refuter, &clues);
    if (result == PROBE_ONE)
      return report(refuter, &clues) ? PICKS_ARE_REPORTED : PICKS_STOPPED;
    missed = result == PROBE_TWO ? learn(refuter) : NULL;
  }
  if (!missed) {
    meter_give_up(refuter->setup.meter);
    return PICKS_STOPPED;
  }
  bitset_copy(items, missed, refuter->words);
  return PICKS_MISS_A_SET;
}
