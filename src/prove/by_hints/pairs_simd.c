/* Nearly all the time goes here.
 *
 * A matrix holds the pairs that no twin has covered yet. A sample of twins, applied without a
 * branch, covers all but the rare ones. For each of those, the columns of the twin table are
 * searched for a twin that holds it, and only if there is none is the oracle asked. So a node
 * touches few of the many thousands of twins that hold its picks. */
#include "prove/by_hints/pairs.h"

#include <assert.h>
#include <string.h>

#include "prove/by_hints/bit_list.h"
#include "prove/by_hints/invariants.h"
#include "prove/by_hints/pattern.h"
#include "prove/by_hints/probes.h"
#include "prove/by_hints/sample.h"

enum { FEWEST_SAMPLED_ROWS = 16 };

typedef struct {
  Grower *grower;
  int depth;
  const uint64_t *allowed;
  uint64_t *active;             /* the rows that may hold uncovered pairs */
  uint64_t *uncovered, *learnt; /* the latter may be NULL */
  TwinTable *table;
  int via;        /* the pick that the table's twins need not hold, or NO_RANK */
  size_t sampled; /* the sample stands for the table's twins up to here */
} PairMatrix;

/* Like bitset_next from the start, but with one branch for each cache line. */
VECTOR_INLINE int first_rank(const uint64_t *ranks, int words) {
  for (int start = 0; start < words; start += CACHE_LINE_WORDS) {
    unsigned nonzero = 0;
    for (int word = 0; word < CACHE_LINE_WORDS; word += VECTOR64_LANES)
      nonzero |= vector64_nonzero(VECTOR_AT(ranks + start + word)) << word;
    if (nonzero) {
      const int word = start + __builtin_ctz(nonzero);
      return word * 64 + __builtin_ctzll(ranks[word]);
    }
  }
  return NO_RANK;
}

/* The ranks above `rank`, in the vector that starts at this word. */
VECTOR_INLINE Vector64 ranks_above(int word, int rank) {
  Vector64 positions;
  for (int i = 0; i < VECTOR64_LANES; i++)
    positions[i] = (uint64_t)word + (uint64_t)i;
  const uint64_t own = (uint64_t)rank >> 6;
  /* A comparison fills each lane where it holds. So the words after the rank's own are all ones,
   * and its own keeps the ones of ~1, shifted until that zero lies on the rank. */
  return (Vector64)(positions > own) | ((Vector64)(positions == own) & ~UINT64_C(1) << (rank & 63));
}

VECTOR_INLINE void strike(uint64_t *row, const uint64_t *twin, int words) {
  for (int word = 0; word < words; word += VECTOR64_LANES)
    VECTOR_AT(row + word) &= ~VECTOR_AT(twin + word);
}

/* Lists up to two matrices of pairs that are known to make a nogood with the picks. */
static int list_known_nogoods(const Grower *grower, int depth, const uint64_t *known[2]) {
  int count = 0;
  if (depth && grower->nodes[depth - 1]->knows_nogoods)
    known[count++] = grower->nodes[depth - 1]->nogoods;
  for (int i = depth - 1; grower->triples && grower->size > 3 && i >= 0 && count < 2; i--)
    known[count++] = nogood_triples_matrix(grower->triples, grower->order->count, grower->picks[i]);
  return count;
}

/* Returns the number of rows. */
VECTOR_INLINE int fill_matrix(const PairMatrix *pairs, int words) {
  const Grower *grower = pairs->grower;
  const uint64_t *known[2];
  const int known_count = list_known_nogoods(grower, pairs->depth, known);
  const uint64_t *allowed = pairs->allowed;
  uint64_t *uncovered = pairs->uncovered;
  uint64_t *learnt = pairs->learnt;
  int rows = 0;
  for (int at = 0; at < words; at++)
    for (uint64_t bits = pairs->active[at]; bits; bits &= bits - 1, rows++) {
      const int a = at * 64 + __builtin_ctzll(bits);
      for (int word = 0; word < words; word += VECTOR64_LANES) {
        const size_t offset = (size_t)a * (size_t)words + (size_t)word;
        Vector64 nogoods = {0};
        if (known_count) /* reading a lone matrix twice spares a second case */
          nogoods = VECTOR_AT(known[0] + offset) | VECTOR_AT(known[known_count - 1] + offset);
        VECTOR_AT(uncovered + offset) = VECTOR_AT(allowed + word) & ranks_above(word, a) & ~nogoods;
        if (learnt)
          VECTOR_AT(learnt + offset) = nogoods;
      }
    }
  if (grower->problem->symmetry)
    EACH_BIT (a, pairs->active, words)
      pattern_restrict(grower, a, 1, matrix_row(uncovered, words, a));
  return rows;
}

static void strike_quadruples(const PairMatrix *pairs) {
  const Grower *grower = pairs->grower;
  const int depth = pairs->depth;
  /* The parent's nogoods include the quadruples that lack the last pick. */
  for (int last = grower->nodes[depth - 1]->knows_nogoods ? depth - 1 : 1; last < depth; last++)
    for (int first = 0; first < last; first++) {
      size_t count;
      const RankPair *pair = nogood_quadruples_find(grower->quadruples, grower->picks[first],
                                                    grower->picks[last], &count);
      for (; count--; pair++) {
        bitset_remove(matrix_row(pairs->uncovered, grower->words, pair->a), pair->b);
        if (pairs->learnt)
          bitset_add(matrix_row(pairs->learnt, grower->words, pair->a), pair->b);
      }
    }
}

/* Whether any twin beyond the sample holds the pair. */
VECTOR_INLINE bool look_up(const PairMatrix *pairs, int a, int b) {
  const TwinTable *table = pairs->table;
  const uint64_t *first = twin_table_column(table, a);
  const uint64_t *second = twin_table_column(table, b);
  /* Without a `via`, the first column stands in for it and changes nothing. */
  const uint64_t *third = pairs->via == NO_RANK ? first : twin_table_column(table, pairs->via);
  const size_t end = (table->indexed + 63) / 64;
  for (size_t at = pairs->sampled / STRETCH_BITS * STRETCH_WORDS; at < end; at += STRETCH_WORDS) {
    Vector64 shared = {0};
#pragma GCC unroll 8
    for (size_t word = at; word < at + STRETCH_WORDS; word += VECTOR64_LANES)
      shared |= VECTOR_AT(first + word) & VECTOR_AT(second + word) & VECTOR_AT(third + word);
    if (vector64_nonzero(shared))
      return true;
  }
  return false;
}

VECTOR_INLINE void strike_stored(const PairMatrix *pairs, int words) {
  const int end_word = (pairs->table->rank_count + 63) / 64;
  for (int at = 0; at < end_word; at++)
    for (uint64_t rows = pairs->active[at]; rows; rows &= rows - 1) {
      const int a = at * 64 + __builtin_ctzll(rows);
      uint64_t *row = matrix_row(pairs->uncovered, words, a);
      uint64_t left = 0;
      for (int word = at; word < end_word; word++) {
        for (uint64_t bits = row[word]; bits; bits &= bits - 1)
          if (look_up(pairs, a, word * 64 + __builtin_ctzll(bits)))
            row[word] ^= bits & -bits; /* the lowest bit, which is this pair's */
        left |= row[word];
      }
      if (!left)
        bitset_remove(pairs->active, a);
    }
}

#ifndef NDEBUG
/* To check every strike would take far longer than the search. So one node in a few has one row
 * checked, a different one each time. Returns that row, or NO_RANK. */
static int row_to_check(const PairMatrix *pairs, int rows) {
  enum { NODES_PER_CHECK = 4 };
  const uint64_t turn = pairs->grower->node_count;
  if (!rows || turn % NODES_PER_CHECK)
    return NO_RANK;
  int skipped = (int)(turn / NODES_PER_CHECK % (uint64_t)rows);
  EACH_BIT (a, pairs->active, pairs->grower->words)
    if (!skipped--)
      return a;
  return NO_RANK;
}
#endif

/* Strikes the pairs that the table's twins hold. */
VECTOR_INLINE void strike_covered(PairMatrix *pairs, int rows, int words) {
  Grower *grower = pairs->grower;
#ifndef NDEBUG
  const int checked = row_to_check(pairs, rows);
  uint64_t struck[MAX_RANK_WORDS];
  if (checked != NO_RANK)
    bitset_copy(struck, matrix_row(pairs->uncovered, words, checked), words);
#endif
  if (rows >= FEWEST_SAMPLED_ROWS)
    pairs->sampled = SIMD_NAME(sample_strike)(grower->planes, pairs->table, pairs->via,
                                              pairs->uncovered, pairs->active);
  strike_stored(pairs, words);
#ifndef NDEBUG
  if (checked == NO_RANK)
    return;
  if (bitset_has(pairs->active, checked))
    bitset_subtract(struck, matrix_row(pairs->uncovered, words, checked), words);
  assert(pairs_are_covered(grower, pairs->depth, pairs->table, checked, struck));
#endif
}

/* Strikes the twin's pairs from row `a` on. */
VECTOR_INLINE void cover(const PairMatrix *pairs, const uint64_t *twin, int a, int words) {
  uint32_t list[MAX_CELLS + LIST_SLACK];
  uint32_t *end = list;
  for (int word = a >> 6; word * 64 < pairs->table->rank_count; word++)
    end = list_bits(end, twin[word] & pairs->active[word], (uint32_t)word * 64);
  for (const uint32_t *row = list; row < end; row++) {
    assert(bitset_has(twin, (int)*row));
    strike(matrix_row(pairs->uncovered, words, (int)*row), twin, words);
  }
}

static void note_nogood(const PairMatrix *pairs, int a, int b) {
  Grower *grower = pairs->grower;
  if (pairs->learnt)
    bitset_add(matrix_row(pairs->learnt, grower->words, a), b);
  if (grower->new_nogood_count < MOST_NEW_NOGOODS)
    grower->new_nogoods[grower->new_nogood_count++] = (RankPair){(uint16_t)a, (uint16_t)b};
}

/* Picks `a`, and strikes from its row what propagation then shows to be impossible or implied. */
static void propagate_row(const PairMatrix *pairs, int a) {
  Grower *grower = pairs->grower;
  const int words = grower->words;
  uint64_t *row = matrix_row(pairs->uncovered, words, a);
  uint64_t struck[MAX_RANK_WORDS];
  bitset_copy(struck, row, words);
  assert(a > grower_last_pick(grower, pairs->depth));
  grower->picks[pairs->depth] = a;
  if (oracle_assume(grower->oracle, pairs->depth, grower->order->literals[a]))
    drop_nogood_ranks(grower, pairs->depth + 1, row);
  else
    memset(row, 0, (size_t)words * sizeof *row);
  bitset_subtract(struck, row, words);
  EACH_BIT (b, struck, words)
    note_nogood(pairs, a, b);
}

VECTOR_INLINE CubeResult probe_row(const PairMatrix *pairs, int a, int words) {
  uint64_t *row = matrix_row(pairs->uncovered, words, a);
  if (first_rank(row, words) != NO_RANK)
    propagate_row(pairs, a);
  for (int b; (b = first_rank(row, words)) != NO_RANK;) {
    bitset_remove(row, b);
    const Probe result = probe_rank(pairs->grower, pairs->depth, pairs->depth + 1, b, row);
    if (cube_result_of(result))
      return cube_result_of(result);
    if (result == PROBE_NONE)
      note_nogood(pairs, a, b);
    if (result == PROBE_TWO)
      cover(pairs, pairs->grower->twin, a, words);
  }
  return CUBE_DONE;
}

VECTOR_INLINE CubeResult try_matrix(PairMatrix *pairs, int words) {
  Grower *grower = pairs->grower;
  bitset_copy(pairs->active, pairs->allowed, words);
  pattern_restrict(grower, grower_last_pick(grower, pairs->depth), 2, pairs->active);
  const int rows = fill_matrix(pairs, words);
  SIMD_NAME(twin_table_index)(pairs->table);
  if (grower->quadruples && grower->size > 4 && pairs->depth >= 2)
    strike_quadruples(pairs);
  strike_covered(pairs, rows, words);
  EACH_BIT (a, pairs->active, words) {
    const CubeResult result = probe_row(pairs, a, words);
    if (result)
      return result;
    bitset_remove(pairs->active, a);
  }
  return grower_spend(grower, rows * words / 128);
}

CubeResult SIMD_NAME(pairs_try)(Grower *grower, int depth, uint64_t *learnt) {
  const bool owner = grower_has_twins_at(grower, depth);
  _Alignas(64) uint64_t active[MAX_RANK_WORDS];
  PairMatrix pairs = {.grower = grower,
                      .depth = depth,
                      .allowed = grower->nodes[depth]->allowed,
                      .active = active,
                      .uncovered = grower->uncovered,
                      .table = &grower->nodes[owner ? depth : depth - 1]->twins,
                      .via = owner ? NO_RANK : grower->picks[depth - 1]};
  pairs.learnt = learnt;
  /* Nearly every 9x9 board fits in one cache line, and a constant lets the loops over it vanish. */
  return grower->words == CACHE_LINE_WORDS ? try_matrix(&pairs, CACHE_LINE_WORDS)
                                           : try_matrix(&pairs, grower->words);
}
