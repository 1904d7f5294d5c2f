/* The last two picks together, where nearly all the time goes.
 *
 * A matrix holds the pairs that no twin has covered yet. A sample of twins, applied without a
 * branch, covers all but the rare ones. For each of those, the columns of the twin table are
 * searched for a twin that holds it, and only if there is none is the oracle asked. So a node
 * touches few of the many thousands of twins that hold its picks. */
#include "prove/by_hints/node.h"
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
} Pairs;

CHUNK_INLINE void strike(uint64_t *row, const uint64_t *twin, int words) {
  for (int word = 0; word < words; word += CHUNK_WORDS)
    CHUNK_AT(row + word) &= ~CHUNK_AT(twin + word);
}

/* Returns the number of rows. */
CHUNK_INLINE int fill_matrix(const Pairs *pairs, int words) {
  const Grower *grower = pairs->grower;
  const uint64_t *known[2];
  const int known_count = grower_useless_pairs(grower, pairs->depth, known);
  const uint64_t *allowed = pairs->allowed;
  uint64_t *uncovered = pairs->uncovered;
  uint64_t *learnt = pairs->learnt;
  int rows = 0;
  for (int at = 0; at < words; at++)
    for (uint64_t bits = pairs->active[at]; bits; bits &= bits - 1, rows++) {
      const int a = at * 64 + __builtin_ctzll(bits);
      for (int word = 0; word < words; word += CHUNK_WORDS) {
        const size_t offset = (size_t)a * (size_t)words + (size_t)word;
        Chunk useless = {0};
        if (known_count)
          useless = CHUNK_AT(known[0] + offset) | CHUNK_AT(known[known_count - 1] + offset);
        CHUNK_AT(uncovered + offset) = CHUNK_AT(allowed + word) & chunk_above(word, a) & ~useless;
        if (learnt)
          CHUNK_AT(learnt + offset) = useless;
      }
    }
  if (grower->problem->symmetry)
    EACH_RANK (a, pairs->active, words)
      pattern_restrict(grower, a, 1, matrix_row(uncovered, words, a));
  return rows;
}

static void strike_quads(const Pairs *pairs) {
  const Grower *grower = pairs->grower;
  const int depth = pairs->depth;
  /* The parent's useless pairs include those of the quads that lack the last pick. */
  for (int last = grower->nodes[depth - 1]->knows_useless ? depth - 1 : 1; last < depth; last++)
    for (int first = 0; first < last; first++) {
      size_t count;
      const RankPair *pair =
          quads_find(grower->quads, grower->picks[first], grower->picks[last], &count);
      for (; count--; pair++) {
        ranks_remove(matrix_row(pairs->uncovered, grower->words, pair->a), pair->b);
        if (pairs->learnt)
          ranks_add(matrix_row(pairs->learnt, grower->words, pair->a), pair->b);
      }
    }
}

CHUNK_INLINE void strike_sample(Pairs *pairs, int words) {
  const TwinTable *table = pairs->table;
  uint64_t *planes = pairs->grower->planes;
  uint32_t twins[SAMPLE_TWINS + 64 + LIST_SLACK];
  pairs->sampled = sample_choose(table, pairs->via, twins);
  if (!pairs->sampled)
    return;
  sample_lay_out(planes, table, twins, chunk_first_rank(pairs->active, words), words);
  for (int at = 0; at < words; at++) {
    uint64_t kept = 0;
    for (uint64_t bits = pairs->active[at]; bits; bits &= bits - 1) {
      const int a = at * 64 + __builtin_ctzll(bits);
      uint64_t *row = matrix_row(pairs->uncovered, words, a);
      kept |= -(uint64_t)sample_strike(planes, a, table->rank_count, row, words) & bits & -bits;
    }
    pairs->active[at] = kept;
  }
}

/* Whether any twin beyond the sample holds the pair. */
CHUNK_INLINE bool look_up(const Pairs *pairs, int a, int b) {
  const TwinTable *table = pairs->table;
  const uint64_t *first = twin_table_column(table, a);
  const uint64_t *second = twin_table_column(table, b);
  const uint64_t *third = pairs->via == NO_RANK ? first : twin_table_column(table, pairs->via);
  const size_t end = (table->indexed + 63) / 64;
  for (size_t at = pairs->sampled / STRETCH_BITS * STRETCH_WORDS; at < end; at += STRETCH_WORDS) {
    Chunk shared = {0};
#pragma GCC unroll 8
    for (size_t word = at; word < at + STRETCH_WORDS; word += CHUNK_WORDS)
      shared |= CHUNK_AT(first + word) & CHUNK_AT(second + word) & CHUNK_AT(third + word);
    if (chunk_nonzero(shared))
      return true;
  }
  return false;
}

CHUNK_INLINE void strike_stored(const Pairs *pairs, int words) {
  const int end_word = (pairs->table->rank_count + 63) / 64;
  for (int at = 0; at < end_word; at++)
    for (uint64_t rows = pairs->active[at]; rows; rows &= rows - 1) {
      const int a = at * 64 + __builtin_ctzll(rows);
      uint64_t *row = matrix_row(pairs->uncovered, words, a);
      uint64_t left = 0;
      for (int word = at; word < end_word; word++) {
        for (uint64_t bits = row[word]; bits; bits &= bits - 1)
          if (look_up(pairs, a, word * 64 + __builtin_ctzll(bits)))
            row[word] ^= bits & -bits;
        left |= row[word];
      }
      if (!left)
        ranks_remove(pairs->active, a);
    }
}

/* Strikes the twin's pairs from row `a` on. */
CHUNK_INLINE void cover(const Pairs *pairs, const uint64_t *twin, int a, int words) {
  uint32_t list[MAX_CELLS + LIST_SLACK];
  uint32_t *end = list;
  for (int word = a >> 6; word * 64 < pairs->table->rank_count; word++)
    end = list_bits(end, twin[word] & pairs->active[word], (uint32_t)word * 64);
  for (const uint32_t *row = list; row < end; row++)
    strike(matrix_row(pairs->uncovered, words, (int)*row), twin, words);
}

static void note_useless(const Pairs *pairs, int a, int b) {
  Grower *grower = pairs->grower;
  if (pairs->learnt)
    ranks_add(matrix_row(pairs->learnt, grower->words, a), b);
  if (grower->lesson_count < MOST_LESSONS)
    grower->lessons[grower->lesson_count++] = (RankPair){(uint16_t)a, (uint16_t)b};
}

/* Picks `a`, and strikes from its row what propagation then settles. */
static void propagate_row(const Pairs *pairs, int a) {
  Grower *grower = pairs->grower;
  const int words = grower->words;
  uint64_t *row = matrix_row(pairs->uncovered, words, a);
  uint64_t struck[MAX_WORDS];
  ranks_copy(struck, row, words);
  grower->picks[pairs->depth] = a;
  if (oracle_assume(grower->oracle, pairs->depth, grower->order->literals[a]))
    grower_narrow(grower, pairs->depth + 1, row);
  else
    memset(row, 0, (size_t)words * sizeof *row);
  ranks_subtract(struck, row, words);
  EACH_RANK (b, struck, words)
    note_useless(pairs, a, b);
}

CHUNK_INLINE CubeResult settle_row(const Pairs *pairs, int a, int words) {
  uint64_t *row = matrix_row(pairs->uncovered, words, a);
  if (chunk_first_rank(row, words) != NO_RANK)
    propagate_row(pairs, a);
  for (int b; (b = chunk_first_rank(row, words)) != NO_RANK;) {
    ranks_remove(row, b);
    const Probe result = grower_ask(pairs->grower, pairs->depth, pairs->depth + 1, b, row);
    if (cube_result_of(result))
      return cube_result_of(result);
    if (result == PROBE_NONE)
      note_useless(pairs, a, b);
    if (result == PROBE_TWO)
      cover(pairs, pairs->grower->twin, a, words);
  }
  return CUBE_DONE;
}

CHUNK_INLINE CubeResult settle_pairs(Pairs *pairs, int words) {
  Grower *grower = pairs->grower;
  ranks_copy(pairs->active, pairs->allowed, words);
  pattern_restrict(grower, pairs->depth ? grower->picks[pairs->depth - 1] : NO_RANK, 2,
                   pairs->active);
  const int rows = fill_matrix(pairs, words);
  SIMD_NAME(twin_table_index)(pairs->table);
  if (grower->quads && grower->size > 4 && pairs->depth >= 2)
    strike_quads(pairs);
  if (rows >= FEWEST_SAMPLED_ROWS)
    strike_sample(pairs, words);
  strike_stored(pairs, words);
  EACH_RANK (a, pairs->active, words) {
    const CubeResult result = settle_row(pairs, a, words);
    if (result)
      return result;
    ranks_remove(pairs->active, a);
  }
  return grower_spend(grower, rows * words / 128);
}

CubeResult SIMD_NAME(grow_pairs)(Grower *grower, int depth, uint64_t *learnt) {
  const bool owner = node_owns_twins(grower, depth);
  _Alignas(64) uint64_t active[MAX_WORDS];
  Pairs pairs = {.grower = grower,
                 .depth = depth,
                 .allowed = grower->nodes[depth]->allowed,
                 .active = active,
                 .uncovered = grower->uncovered,
                 .table = &grower->nodes[owner ? depth : depth - 1]->twins,
                 .via = owner ? NO_RANK : grower->picks[depth - 1]};
  pairs.learnt = learnt;
  /* Nearly every 9x9 board fits in one line, and a constant lets the loops over it vanish. */
  return grower->words == LINE_WORDS ? settle_pairs(&pairs, LINE_WORDS)
                                     : settle_pairs(&pairs, grower->words);
}
