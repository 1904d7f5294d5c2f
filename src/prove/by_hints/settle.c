/* The suspects that share their first two ranks make a row. One propagation often refutes several
 * of a row, and one twin can be steered to hold several. */
#include "prove/by_hints/settle.h"

#include <string.h>

#include "prove/by_hints/probes.h"

typedef struct {
  Grower *grower;
  int depth;
  TwinTable *table;
  size_t looked_up; /* how many twins the table had been given when the suspects were looked up */
  int assumed;      /* the `via` that the oracle holds, or NO_RANK */
  bool alive;       /* and whether that may have a solution */
} Settling;

static void note_nogood(const Settling *settling, Suspect suspect) {
  Grower *grower = settling->grower;
  const int a = suspect_a(suspect), b = suspect_b(suspect);
  if (suspect_is_pair(suspect)) {
    bitset_add(matrix_row(grower->nodes[settling->depth]->nogoods, grower->words, a), b);
    tiles_remove(&grower->tiles, grower->tiles.open, a, b);
  } else if (grower->new_nogood_count < MOST_NEW_NOGOODS) {
    grower->new_nogoods[grower->new_nogood_count++] = (RankPair){(uint16_t)a, (uint16_t)b};
  }
}

/* Whether a twin that came after the look-ups holds it. */
static bool is_newly_covered(const Settling *settling, Suspect suspect) {
  const TwinTable *table = settling->table;
  const size_t fresh = table->added - settling->looked_up;
  if (!fresh)
    return false;
  const uint64_t *via = twin_table_column(table, suspect_via(suspect));
  const uint64_t *a = twin_table_column(table, suspect_a(suspect));
  const uint64_t *b = twin_table_column(table, suspect_b(suspect));
  uint64_t shared = 0;
  for (size_t word = fresh < table->count ? (table->count - fresh) / 64 : 0;
       word * 64 < table->indexed; word++)
    shared |= via[word] & a[word] & b[word];
  return shared;
}

/* False if the picks with `via` and a have no solution. */
static bool assume_row(Settling *settling, int via, int a) {
  Oracle *oracle = settling->grower->oracle;
  const Literal *literals = settling->grower->order->literals;
  if (settling->assumed != via) {
    settling->assumed = via;
    settling->alive = oracle_assume(oracle, settling->depth, literals[via]);
  }
  return settling->alive && (via == a || oracle_assume(oracle, settling->depth + 1, literals[a]));
}

/* Notes the last ranks that propagation shows to make a nogood with the row, and drops them.
 * Returns how many are left. */
static int propagate_row(Settling *settling, int depth, int via, int a, uint16_t *lasts,
                         int count) {
  Grower *grower = settling->grower;
  const bool alive = assume_row(settling, via, a);
  uint32_t candidates[MAX_CELLS];
  if (alive)
    oracle_candidates(grower->oracle, depth, candidates);
  int kept = 0;
  for (int i = 0; i < count; i++)
    if (alive && !makes_nogood(grower, candidates, lasts[i]))
      lasts[kept++] = lasts[i];
    else
      note_nogood(settling, suspect_of(via, a, lasts[i]));
  return kept;
}

static int drop_held(const uint64_t *twin, uint16_t *ranks, int count) {
  int kept = 0;
  for (int i = 0; i < count; i++) {
    ranks[kept] = ranks[i];
    kept += !bitset_has(twin, ranks[i]);
  }
  return kept;
}

static CubeResult settle_row(Settling *settling, int via, int a, uint16_t *lasts, int count) {
  Grower *grower = settling->grower;
  const int depth = settling->depth + (via == a ? 1 : 2);
  grower->picks[settling->depth] = via;
  grower->picks[depth - 1] = a;
  /* Where probes are cheap, those for a short row may as well do all the propagating. */
  Inquiry inquiry = {.node_depth = settling->depth, .assumed = settling->depth, .depth = depth};
  if (count > 2 || grower->oracle->cost > 1) {
    count = propagate_row(settling, depth, via, a, lasts, count);
    inquiry.assumed = depth;
  } else if (settling->assumed == via && settling->alive) {
    inquiry.assumed++;
  }
  while (count) {
    inquiry.rank = *lasts++;
    inquiry.wanted = lasts;
    inquiry.wanted_count = --count;
    const Probe result = probe_rank(grower, &inquiry);
    if (cube_result_of(result))
      return cube_result_of(result);
    if (result == PROBE_NONE)
      note_nogood(settling, suspect_of(via, a, inquiry.rank));
    if (result == PROBE_TWO) {
      count = drop_held(grower->twin, lasts, count);
      SIMD_CHOOSE(grower->shared->simd, twin_table_index)(settling->table);
    }
  }
  return grower_spend(grower, grower->oracle->cost > 1);
}

/* Settles the first suspect's row, which is spread over those up to `end`, and marks its members.
 */
static CubeResult settle_first_row(Settling *settling, Suspect *first, const Suspect *end) {
  const int via = suspect_via(*first), a = suspect_a(*first);
  uint16_t *lasts = settling->grower->ranks;
  int count = 0;
  for (Suspect *suspect = first; suspect < end; suspect++)
    if (suspect_a(*suspect) == a) {
      lasts[count] = (uint16_t)suspect_b(*suspect);
      count += !is_newly_covered(settling, *suspect);
      *suspect = NO_SUSPECT;
    }
  return count ? settle_row(settling, via, a, lasts, count) : CUBE_DONE;
}

/* Whether they came from one row of tiles. */
static bool are_neighbours(Suspect first, Suspect second) {
  return suspect_a(first) / 8 == suspect_a(second) / 8 &&
         (suspect_is_pair(first) || suspect_via(first) == suspect_via(second));
}

CubeResult settle_suspects(Grower *grower, int depth) {
  TwinTable *table = &grower->nodes[depth]->twins;
  Settling settling = {grower, depth, table, table->added, NO_RANK, false};
  Suspect *next = grower->suspects.items;
  const Suspect *end = next + grower->suspects.count;
  while (next < end) {
    const Suspect *neighbours_end = next + 1;
    while (neighbours_end < end && are_neighbours(*next, *neighbours_end))
      neighbours_end++;
    for (; next < neighbours_end; next++) {
      const CubeResult result =
          *next == NO_SUSPECT ? CUBE_DONE : settle_first_row(&settling, next, neighbours_end);
      if (result)
        return result;
    }
  }
  return CUBE_DONE;
}
