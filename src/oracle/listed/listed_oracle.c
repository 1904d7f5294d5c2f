#include "oracle/listed/listed_oracle.h"

#include <stdlib.h>
#include <string.h>

#include "support/random.h"

enum {
  LISTING_SHARE = 8, /* guesses for the listing, for each that a probe makes */
  SAMPLE = 64,       /* solutions among which the best two are sought */
  LISTED_COST = 3
};

typedef struct {
  Oracle oracle;
  Oracle *other;
  Listing *listing;
  bool listed; /* the listing answers for the loaded board */
  Random random;
  uint8_t givens[MAX_CELLS];
  Literal picks[MAX_CELLS];
  uint64_t loaded[MOST_LISTED_WORDS], members[MOST_LISTED_WORDS];
} ListedOracle;

static void keep_holders(const Listing *listing, uint64_t *restrict members,
                         const Literal *literals, int count) {
  for (int i = 0, words = listing->words; i < count; i++) {
    const uint64_t *holders = listing_holders(listing, literals[i]);
    for (int word = 0; word < words; word++)
      members[word] &= holders[word];
  }
}

/* Goes over to the listing, if that is whole and has all the loaded board's solutions. */
static bool try_listing(ListedOracle *self) {
  const Listing *listing = self->listing;
  const Rules *rules = listing->rules;
  if (listing->state != LISTING_WHOLE)
    return false;
  Literal added[MAX_CELLS];
  int count = 0;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    if (self->givens[cell] == listing->givens[cell])
      continue;
    if (listing->givens[cell])
      return false;
    added[count++] = literal_of(rules->side, cell, self->givens[cell]);
  }
  memset(self->loaded, 0xFF, (size_t)listing->words * sizeof *self->loaded);
  self->loaded[listing->words - 1] = (1ULL << listing->count % 64) - 1;
  keep_holders(listing, self->loaded, added, count);
  self->oracle.cost = LISTED_COST;
  return true;
}

static uint64_t *members_at(ListedOracle *self, int depth) {
  bitset_copy(self->members, self->loaded, self->listing->words);
  keep_holders(self->listing, self->members, self->picks, depth);
  return self->members;
}

static void load(Oracle *oracle, const uint8_t *givens) {
  ListedOracle *self = (ListedOracle *)oracle;
  memcpy(self->givens, givens, (size_t)oracle->rules->cell_count);
  if (!(self->listed = try_listing(self)))
    oracle_load(self->other, givens);
}

static bool assume(Oracle *oracle, int depth, Literal literal) {
  ListedOracle *self = (ListedOracle *)oracle;
  self->picks[depth] = literal;
  if (!self->listed)
    return oracle_assume(self->other, depth, literal);
  return bitset_next(members_at(self, depth + 1), self->listing->words, NO_BIT) != NO_BIT;
}

static void candidates(Oracle *oracle, int depth, uint32_t *digits) {
  ListedOracle *self = (ListedOracle *)oracle;
  if (!self->listed) {
    oracle_candidates(self->other, depth, digits);
    return;
  }
  const Listing *listing = self->listing;
  const uint64_t *members = members_at(self, depth);
  uint16_t filled[MOST_LISTED_WORDS + 1]; /* the words that have members */
  int count = 0;
  for (int word = 0; word < listing->words; word++) {
    filled[count] = (uint16_t)word;
    count += members[word] != 0;
  }
  for (int cell = 0; cell < oracle->rules->cell_count; cell++) {
    digits[cell] = 0;
    for (uint32_t rest = listing->digits[cell]; rest; rest &= rest - 1) {
      const uint64_t *holders =
          listing_holders(listing, literal_of(oracle->rules->side, cell, __builtin_ctz(rest) + 1));
      int i = 0;
      while (i < count && !(holders[filled[i]] & members[filled[i]]))
        i++;
      digits[cell] |= i < count ? rest & -rest : 0;
    }
  }
}

/* Some members that follow each other in the list, and so are much alike. */
static int take_sample(ListedOracle *self, const uint64_t *members, const uint8_t **grids) {
  const int words = self->listing->words, start = random_below(&self->random, words);
  int count = 0;
  for (int i = 0; i < words && count < SAMPLE; i++) {
    const int word = start + i - (start + i < words ? 0 : words);
    for (uint64_t rest = members[word]; rest && count < SAMPLE; rest &= rest - 1)
      grids[count++] =
          listing_grid(self->listing, (size_t)word * 64 + (size_t)__builtin_ctzll(rest));
  }
  return count;
}

/* Brings those to the front that hold each wanted literal, for as long as enough of them do. */
static void favour_wanted(const Question *question, int side, const uint8_t **grids, int count) {
  const int needed = question->one_is_enough ? 1 : 2;
  for (int i = 0; i < question->wanted_count && count > needed; i++) {
    const int cell = literal_cell(side, question->wanted[i]);
    const int digit = literal_digit(side, question->wanted[i]);
    int kept = 0;
    for (int j = 0; j < count; j++) {
      const uint8_t *grid = grids[j];
      if (grid[cell] != digit)
        continue;
      grids[j] = grids[kept];
      grids[kept++] = grid;
    }
    count = kept >= needed ? kept : count;
  }
}

static void favour_near(const uint8_t *known, int cell_count, const uint8_t **grids, int count) {
  const uint8_t *nearest = grids[0];
  for (int i = 0, fewest = MAX_CELLS + 1; i < count; i++) {
    int changed = 0;
    for (int cell = 0; cell < cell_count; cell++)
      changed += grids[i][cell] != known[cell];
    if (changed && changed < fewest) {
      fewest = changed;
      nearest = grids[i];
    }
  }
  grids[0] = known;
  grids[1] = nearest;
}

static Probe look_up(ListedOracle *self, const Question *question) {
  const Rules *rules = self->oracle.rules;
  uint64_t *members = members_at(self, question->depth);
  keep_holders(self->listing, members, question->extra, question->extra_count);
  const uint8_t *grids[SAMPLE];
  const int count = take_sample(self, members, grids);
  if (!count)
    return PROBE_NONE;
  if (question->known)
    favour_near(question->known, rules->cell_count, grids, count);
  else
    favour_wanted(question, rules->side, grids, count);
  const bool two = count > 1 && !question->one_is_enough;
  for (int i = 0; i <= two; i++)
    memmove(self->oracle.solutions[i], grids[i], (size_t)rules->cell_count);
  return two ? PROBE_TWO : PROBE_ONE;
}

static Probe probe(Oracle *oracle, const Question *question) {
  ListedOracle *self = (ListedOracle *)oracle;
  Oracle *other = self->other;
  if (self->listed || (self->listed = try_listing(self)))
    return look_up(self, question);
  const uint64_t before = other->guesses;
  other->deadline = oracle->deadline;
  const Probe result = other->methods->probe(other, question);
  memcpy(oracle->solutions, other->solutions, sizeof oracle->solutions);
  const int64_t paid = LISTING_SHARE * (int64_t)(other->guesses - before + 1);
  return listing_grow(self->listing, paid, oracle->deadline) ? result : PROBE_NO_MEMORY;
}

static void release(Oracle *oracle) {
  ListedOracle *self = (ListedOracle *)oracle;
  self->other->statistics.probes += oracle->statistics.probes;
  self->other->statistics.twins += oracle->statistics.twins;
  free(self);
}

Oracle *listed_oracle_new(Listing *listing, Oracle *other) {
  static const OracleMethods METHODS = {load, assume, candidates, probe, release};
  ListedOracle *self = calloc(1, sizeof *self);
  if (!self)
    return NULL;
  self->oracle =
      (Oracle){&METHODS, rules_retain(other->rules), other->deadline, .cost = other->cost};
  self->other = other;
  self->listing = listing;
  return &self->oracle;
}
