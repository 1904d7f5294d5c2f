/* Branches on the items of a set that the picks miss. An item that has been tried is dead in the
 * later branches, so no hint set is met twice; and each of several disjoint sets needs a pick of
 * its own (both as in McGuire, Tugemann and Civario's search for 16 clues).
 *
 * Any selection of unavoidable sets gives sound refutations, so a node looks only at the first few
 * of its table, in fixed runs that leave no jump to mispredict. Picks that get past them are tested
 * by all that is known, and then by the oracle. */
#include "prove/by_solutions/refute/search.h"

#include "prove/by_solutions/refute/sets.h"
#include "prove/by_solutions/refute/table.h"
#include "support/array.h"

enum {
  WEIGHED_SETS = 8,     /* among which the one to branch on is chosen */
  SPARE_SETS = 4,       /* that narrow the one pick which disjoint sets leave over */
  LAST_PICK_SETS = 6,   /* that the last pick must hit before it is looked at closely */
  FEW_MISSED_SETS = 12, /* below this, a deep subtree gets a table of its own */
  NODE_COST = 45,       /* in rough nanoseconds */
  EFFORT_PER_REPORT = 50000
};

typedef struct {
  SetTable *table;
  uint64_t hit; /* the table's sets that the picks hit */
  int depth;    /* the number of picks */
  int budget;   /* cells */
} PickNode;

/* Each returns false when the search must stop. Most parts have at most 64 cells, and for those the
 * loops over the words vanish, and all the arguments are in registers. */
static bool explore_one_word(Refuter *refuter, SetTable *table, uint64_t hit, int depth, int budget,
                             uint64_t live);
static bool explore_any_words(Refuter *refuter, PickNode node, uint64_t *live);

/* `live` is the node's own, to use up. */
VECTOR_INLINE bool descend(Refuter *refuter, PickNode node, uint64_t *live, int words) {
  return words == 1
             ? explore_one_word(refuter, node.table, node.hit, node.depth, node.budget, *live)
             : explore_any_words(refuter, node, live);
}

VECTOR_INLINE bool is_empty(const uint64_t *items, int words) {
  return !bitset_meets(items, items, words);
}

VECTOR_INLINE void keep_within(uint64_t *items, const SetTable *table, int set, int words) {
  for (int word = 0; word < words; word++)
    items[word] &= table->items[word][set];
}

/* Keeps the items that hit the first `count` of these sets. */
VECTOR_INLINE void keep_hitting(uint64_t *items, const SetTable *table, uint64_t sets, int count,
                                int words) {
#pragma GCC unroll 8
  for (int i = 0; i < count; i++, sets &= sets - 1)
    keep_within(items, table, table_first(sets), words);
}

/* Drops the items that the budget cannot pay for, and returns the most picks that it can. */
VECTOR_INLINE int count_picks(const Refuter *refuter, int budget, uint64_t *live, int words) {
  if (!refuter->grouped)
    return budget;
  int picks = 0, lighter = 0;
  for (int word = 0; budget < HEAVIEST_ITEM && word < words; word++)
    live[word] &= refuter->light[budget].bits[word];
  for (int weight = 1; weight <= HEAVIEST_ITEM; weight *= 2) {
    const int count = bitset_count_shared(live, refuter->light[weight].bits, words) - lighter;
    const int taken = count < budget / weight ? count : budget / weight;
    picks += taken;
    budget -= taken * weight;
    lighter += count;
  }
  return picks;
}

VECTOR_INLINE PickNode child_of(Refuter *refuter, PickNode node, int item) {
  refuter->picks[node.depth] = (uint16_t)item;
  return (PickNode){node.table, node.hit | node.table->hits[item], node.depth + 1,
                    node.budget - refuter->weights[item]};
}

/* For picks that hit the whole table. */
VECTOR_INLINE PicksVerdict test_picks(Refuter *refuter, PickNode node, uint64_t *missed,
                                      int words) {
  const PicksVerdict verdict = sets_test_picks(refuter, node.depth, missed);
  if (verdict == PICKS_MISS_A_SET)
    table_add(node.table, missed, words);
  return verdict;
}

VECTOR_INLINE bool try_last_picks(Refuter *refuter, PickNode node, uint64_t *live, int words) {
  for (uint64_t sets = node.table->present & ~node.hit; sets; sets &= sets - 1)
    keep_within(live, node.table, __builtin_ctzll(sets), words);
  EACH_BIT (item, live, words) {
    uint64_t missed[MOST_PLACE_WORDS];
    const PicksVerdict verdict = test_picks(refuter, child_of(refuter, node, item), missed, words);
    if (verdict == PICKS_STOPPED)
      return false;
    for (int word = 0; verdict == PICKS_MISS_A_SET && word < words; word++)
      live[word] &= missed[word];
  }
  return true;
}

/* False if there are more disjoint sets than picks. If there are as many, each pick lies in one of
 * them, and one pick alone must hit whatever the others leave; `choices` is narrowed to that. */
VECTOR_INLINE bool pack(const SetTable *table, uint64_t sets, int picks, uint64_t *live,
                        uint64_t *choices, int words) {
  uint64_t packed[MOST_PLACE_WORDS];
  for (int word = 0; word < words; word++)
    packed[word] = 0;
  for (int i = 1; i < picks; i++) {
    const int set = table_first(sets);
    for (int word = 0; word < words; word++)
      packed[word] |= table->items[word][set];
    sets &= ~table->meets[set];
  }
  if (!sets)
    return true;
  if (sets & ~table->meets[table_first(sets)])
    return false;
  keep_hitting(choices, table, sets, SPARE_SETS, words);
  for (int word = 0; word < words; word++)
    live[word] &= packed[word] | choices[word];
  return true;
}

/* Replaces `choices` by the live items of any of the first sets that has fewer. */
VECTOR_INLINE void choose_set(const SetTable *table, uint64_t sets, const uint64_t *live,
                              uint64_t *choices, int words) {
  /* The set rides in the low bits, so that one minimum finds both. */
  unsigned best = -1U;
#pragma GCC unroll 8
  for (int i = 0; i < WEIGHED_SETS; i++, sets &= sets - 1) {
    const int set = table_first(sets);
    unsigned score = (unsigned)set;
    for (int word = 0; word < words; word++)
      score += TABLE_ROW * (unsigned)__builtin_popcountll(table->items[word][set] & live[word]);
    best = score < best ? score : best;
  }
  const bool has_fewer = (int)(best / TABLE_ROW) < bitset_count(choices, words);
  for (int word = 0; word < words; word++)
    choices[word] = has_fewer ? table->items[word][best % TABLE_ROW] & live[word] : choices[word];
}

VECTOR_INLINE bool branch(Refuter *refuter, PickNode node, int picks, uint64_t *live,
                          const uint64_t *choices, int words) {
  for (int word = 0; word < words; word++)
    for (uint64_t rest = choices[word]; rest; rest &= rest - 1) {
      const PickNode child = child_of(refuter, node, word * 64 + __builtin_ctzll(rest));
      live[word] ^= rest & -rest;
      uint64_t next[MOST_PLACE_WORDS];
      bitset_copy(next, live, words);
      const uint64_t missed = node.table->present & ~child.hit;
      /* Most nodes have one pick left, and nearly all of those end here. */
      if (picks == 2) {
        keep_hitting(next, node.table, missed, LAST_PICK_SETS, words);
        if (is_empty(next, words) && missed)
          continue;
      }
      if (!descend(refuter, child, next, words))
        return false;
    }
  return true;
}

/* A table of the sets that matter below a node, or NULL. Inlined, it would enlarge every frame of
 * the recursion. */
__attribute__((noinline)) static SetTable *start_table(Refuter *refuter, int depth,
                                                       const uint64_t *live) {
  const int words = refuter->words;
  SetTable **table = &refuter->tables[depth];
  if (!*table)
    *table = array_aligned(sizeof **table + (size_t)words * sizeof *(*table)->items);
  if (!*table) {
    refuter->setup.meter->result = CUBE_NO_MEMORY;
    return NULL;
  }
  Places picked = {{0}};
  for (int i = 0; i < depth; i++)
    bitset_add(picked.bits, refuter->picks[i]);
  if (words == 1)
    table_fill(*table, refuter, picked.bits, live, 1);
  else
    table_fill(*table, refuter, picked.bits, live, words);
  return *table;
}

VECTOR_INLINE bool wants_table(PickNode node, int picks) {
  return picks > 2 && node.table->is_partial &&
         __builtin_popcountll(node.table->present & ~node.hit) < FEW_MISSED_SETS;
}

VECTOR_INLINE bool explore(Refuter *refuter, PickNode node, uint64_t *live, int words) {
  refuter->nodes++;
  refuter->effort += NODE_COST * words;
  if (refuter->effort >= EFFORT_PER_REPORT) {
    meter_add(refuter->setup.meter, refuter->effort);
    refuter->effort = 0;
    if (meter_stopped(refuter->setup.meter))
      return false;
  }
  const int picks = count_picks(refuter, node.budget, live, words);
  if (!node.table || wants_table(node, picks)) {
    Places copy = {{0}}; /* so that `live` can stay in a register */
    bitset_copy(copy.bits, live, words);
    node.table = start_table(refuter, node.depth, copy.bits);
    node.hit = 0;
    if (!node.table)
      return false;
  }

  uint64_t choices[MOST_PLACE_WORDS];
  bitset_copy(choices, live, words);
  const uint64_t sets = node.table->present & ~node.hit;
  if (!sets) {
    uint64_t missed[MOST_PLACE_WORDS];
    const PicksVerdict verdict = test_picks(refuter, node, missed, words);
    if (verdict != PICKS_MISS_A_SET)
      return verdict == PICKS_ARE_REPORTED;
    for (int word = 0; word < words; word++)
      choices[word] &= missed[word];
  }
  if (picks < 2)
    return !picks || try_last_picks(refuter, node, choices, words);
  if (!pack(node.table, sets, picks, live, choices, words))
    return true;
  choose_set(node.table, sets, live, choices, words);
  return branch(refuter, node, picks, live, choices, words);
}

static bool explore_one_word(Refuter *refuter, SetTable *table, uint64_t hit, int depth, int budget,
                             uint64_t live) {
  return explore(refuter, (PickNode){table, hit, depth, budget}, &live, 1);
}

static bool explore_any_words(Refuter *refuter, PickNode node, uint64_t *live) {
  return explore(refuter, node, live, refuter->words);
}

bool SIMD_NAME(search_picks)(Refuter *refuter, int budget) {
  Places live = refuter->light[HEAVIEST_ITEM];
  return descend(refuter, (PickNode){.budget = budget}, live.bits, refuter->words);
}
