/* Nearly all the time goes here.
 *
 * For each child, a sample of twins covers all but the rare pairs. Those become suspects, which are
 * looked up among all the node's twins, and only what is then left goes to the oracle. */
#include "prove/by_hints/pairs.h"

#include <assert.h>
#include <string.h>

#include "prove/by_hints/forced.h"
#include "prove/by_hints/invariants.h"
#include "prove/by_hints/pattern.h"
#include "prove/by_hints/sample.h"
#include "prove/by_hints/settle.h"
#include "support/array.h"

static bool reserve(Grower *grower, GrowerNode *node) {
  const int count = grower->order->count;
  if (!node->nogoods)
    node->nogoods = array_aligned((size_t)count * (size_t)grower->words * sizeof(uint64_t));
  if (!grower->sample)
    grower->sample = array_aligned(sample_scratch_bytes(count));
  return node->nogoods && grower->sample && tiles_reserve(&grower->tiles, count);
}

/* Of the stored nogoods, those that consist of a pair, `last`, and this pick or (at `depth`) none.
 * A size that writes lists of some kind does not read them. */
static NogoodList stored_nogoods(const Grower *grower, int depth, int pick, int last) {
  const bool single = pick == depth;
  if (!grower->nogoods || grower->size <= (single ? 3 : 4))
    return (NogoodList){0};
  return nogood_store_find(grower->nogoods, single ? last : grower->picks[pick], last);
}

/* Starts the node's matrix from its parent's, and from what is stored about its last pick. The root
 * keeps what earlier sizes found. */
static void recall_nogoods(const Grower *grower, int depth, GrowerNode *node) {
  if (!depth)
    return;
  const int words = grower->words, last = grower_last_pick(grower, depth);
  memcpy(matrix_row(node->nogoods, words, last),
         matrix_row(grower->nodes[depth - 1]->nogoods, words, last),
         (size_t)(grower->order->count - last) * (size_t)words * sizeof(uint64_t));
  for (int pick = 0; pick < depth; pick++) {
    const NogoodList list = stored_nogoods(grower, depth - 1, pick, last);
    for (size_t i = 0; i < list.count; i++)
      bitset_add(matrix_row(node->nogoods, words, list.pairs[i].a), list.pairs[i].b);
  }
}

/* Fills the matrix with the pairs that cannot end a symmetric pattern. A row depends only on its
 * cell, whose ranks are neighbours. */
static void bar_broken_patterns(const Grower *grower, uint64_t *matrix) {
  const Order *order = grower->order;
  const int words = grower->words;
  uint64_t partners[MAX_RANK_WORDS] = {0};
  for (int a = 0; a < order->count; a++) {
    if (!a || order->cell_of[a] != order->cell_of[a - 1]) {
      for (int b = a; b < order->count; b++)
        bitset_add(partners, b);
      pattern_restrict(grower, a, 1, partners);
    }
    for (int word = 0; word < words; word++)
      matrix_row(matrix, words, a)[word] = ~partners[word];
  }
}

/* The pairs that are barred are the same at every node, so the root's matrix serves them all. */
static CubeResult prepare_symmetric(Grower *grower, int depth) {
  GrowerNode *root = grower->nodes[0];
  const bool filled = root->nogoods;
  const bool reserved = reserve(grower, root);
  if (!filled && root->nogoods)
    bar_broken_patterns(grower, root->nogoods);
  if (reserved)
    tiles_open(&grower->tiles, grower->nodes[depth]->allowed, root->nogoods, grower->words);
  return reserved ? CUBE_DONE : CUBE_NO_MEMORY;
}

static void strike_stored_nogoods(Grower *grower, int depth, int via) {
  for (int pick = 0; pick <= depth; pick++) {
    const NogoodList list = stored_nogoods(grower, depth, pick, via);
    for (size_t i = 0; i < list.count; i++)
      tiles_remove(&grower->tiles, grower->tiles.uncovered, list.pairs[i].a, list.pairs[i].b);
  }
}

static CubeResult add_range(Grower *grower, int depth, const PairRange *range) {
  const SimdLevel simd = grower->shared->simd;
  TwinTable *table = &grower->nodes[depth]->twins;
  SIMD_CHOOSE(simd, twin_table_index)(table);
  size_t tiles = SIMD_CHOOSE(simd, sample_strike)(&grower->tiles, range, table, grower->sample);
  assert(sample_is_sound(grower, depth, range, tiles));
  if (range->via != NO_RANK)
    strike_stored_nogoods(grower, depth, range->via);

  CubeResult result = grower_spend(grower, (int)(tiles / 128));
  while (!result && tiles) {
    tiles = SIMD_CHOOSE(simd, suspects_add)(&grower->suspects, &grower->tiles, range->via, tiles);
    if (grower->suspects.count >= FULL_SUSPECTS)
      result = pairs_finish(grower, depth);
  }
  return result;
}

/* The root's pairs need trying again only if it now allows other ranks, or its tiles are needed. */
static bool were_tried(Grower *grower, int depth) {
  if (depth)
    return false;
  const int before = grower->paired_ranks;
  grower->paired_ranks = bitset_count(grower->nodes[0]->allowed, grower->words);
  return grower->paired_ranks == before && grower->size > 3;
}

CubeResult pairs_prepare(Grower *grower, int depth) {
  GrowerNode *node = grower->nodes[depth];
  assert(!grower->suspects.count);
  if (grower->problem->symmetry)
    return grower->size - depth == 3 ? prepare_symmetric(grower, depth) : CUBE_DONE;
  if (!reserve(grower, node))
    return CUBE_NO_MEMORY;
  node->knows_nogoods = true;
  if (were_tried(grower, depth))
    return CUBE_DONE;
  recall_nogoods(grower, depth, node);
  tiles_open(&grower->tiles, node->allowed, node->nogoods, grower->words);
  const CubeResult result =
      add_range(grower, depth, &(PairRange){NO_RANK, node->allowed, node->allowed});
  return result ? result : pairs_finish(grower, depth);
}

CubeResult pairs_add_child(Grower *grower, int depth) {
  const int via = grower->picks[depth], words = grower->words;
  GrowerNode *child = grower->nodes[depth + 1];
  bitset_copy(child->choices, child->allowed, words);
  pattern_restrict(grower, via, 2, child->choices);
  return add_range(grower, depth, &(PairRange){via, child->choices, child->allowed});
}

static void look_up(Grower *grower, TwinTable *table) {
  const SimdLevel simd = grower->shared->simd;
  Suspects *suspects = &grower->suspects;
#ifndef NDEBUG
  const Suspect checked =
      suspects->count ? suspects->items[grower->node_count % suspects->count] : NO_SUSPECT;
#endif
  SIMD_CHOOSE(simd, twin_table_index)(table);
  SIMD_CHOOSE(simd, suspects_look_up)(suspects, table);
  assert(checked == NO_SUSPECT || suspect_is_listed_or_covered(suspects, table, checked));
}

CubeResult pairs_finish(Grower *grower, int depth) {
  if (!grower->suspects.count)
    return CUBE_DONE;
  const int work = (int)(grower->suspects.count / 128);
  /* Gaps say nothing about part of a set, and would hide nogoods from the sizes that store them. */
  if (grower->size > 4 && !suspect_is_pair(grower->suspects.items[0]))
    forced_drop_suspects(grower, depth);
  look_up(grower, &grower->nodes[depth]->twins);
  const CubeResult result = settle_suspects(grower, depth);
  grower->suspects.count = 0;
  return result ? result : grower_spend(grower, work);
}
