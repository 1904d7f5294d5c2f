/* Picks ranks in increasing order, propagating after all but the last few. A set is ruled out when
 * it lies in a twin, has no solution, or holds a literal that its others imply: without that
 * literal it is a smaller set, and those are ruled out already. Whatever remains is probed. */
#include "prove/by_hints/descent.h"

#include <assert.h>
#include <math.h>

#include "prove/by_hints/forced.h"
#include "prove/by_hints/invariants.h"
#include "prove/by_hints/orbits.h"
#include "prove/by_hints/pairs.h"
#include "prove/by_hints/pattern.h"
#include "prove/by_hints/probes.h"

enum { SCANNED_TWINS = 2000 };

static uint64_t *list_choices(const Grower *grower, int depth) {
  uint64_t *choices = grower->nodes[depth]->choices;
  bitset_copy(choices, grower->nodes[depth]->allowed, grower->words);
  pattern_restrict(grower, grower_last_pick(grower, depth), grower->size - depth, choices);
  return choices;
}

/* Tries each of `todo` as the last pick, and stops allowing those that have no solution. */
static CubeResult try_singles(Grower *grower, int depth, uint64_t *todo) {
  const bool owner = grower_has_twins_at(grower, depth);
  const TwinTable *table = &grower->nodes[owner ? depth : depth - 1]->twins;
  for (size_t i = table->count; i-- && i + SCANNED_TWINS >= table->count;)
    if (owner || bitset_has(twin_table_row(table, i), grower_last_pick(grower, depth)))
      bitset_subtract(todo, twin_table_row(table, i), grower->words);
  EACH_BIT (rank, todo, grower->words) {
    bitset_remove(todo, rank);
    const int count = bitset_list_shared(todo, todo, grower->words, grower->ranks);
    const Probe result =
        probe_rank(grower, &(Inquiry){depth, depth, depth, rank, grower->ranks, count});
    if (cube_result_of(result))
      return cube_result_of(result);
    if (result == PROBE_TWO)
      bitset_subtract(todo, grower->twin, grower->words);
    if (result == PROBE_NONE)
      bitset_remove(grower->nodes[depth]->allowed, rank);
  }
  return CUBE_DONE;
}

static CubeResult try_all_singles(Grower *grower, int depth) {
  return try_singles(grower, depth, list_choices(grower, depth));
}

/* Inheriting costs as much as the number of twins, and the probes that remain about as much as the
 * number of sets over that. The sum is least at a square root, whose factor was measured. */
static size_t twins_worth_taking(const Grower *grower, int depth) {
  const int allowed = bitset_count(grower->nodes[depth]->allowed, grower->words);
  double sets = 1;
  for (int i = 0; i < grower->size - depth && i < allowed && sets < 1e12; i++)
    sets = sets * (allowed - i) / (i + 1);
  return (size_t)(7 * sqrt(sets * grower->oracle->cost)) + 64;
}

static CubeResult inherit_twins(Grower *grower, int depth) {
  GrowerShared *shared = grower->shared;
  TwinTableInherit *const inherit = SIMD_CHOOSE(shared->simd, twin_table_inherit);
  TwinTable *table = &grower->nodes[depth]->twins;
  const int pick = grower_last_pick(grower, depth);
  const size_t most =
      depth || grower->size < FIRST_PAIRED_SIZE ? twins_worth_taking(grower, depth) : SCANNED_TWINS;
  twin_table_set_memory(table, grower_shared_table_memory(shared, grower->size, depth));
  twin_table_clear(table, pick + 1);
  bool stored;
  if (depth > 1) {
    stored = inherit(table, &grower->nodes[depth - 1]->twins, pick, most);
  } else {
    stored = !grower_share_twins(grower);
    pthread_mutex_lock(&shared->lock);
    stored = stored && inherit(table, &shared->twins, pick, most);
    pthread_mutex_unlock(&shared->lock);
  }
  assert(!stored || node_twins_hold_picks(grower, depth));
  return stored ? grower_spend(grower, (int)(table->count / 64)) : CUBE_NO_MEMORY;
}

/* Readies a node whose children will be visited. Trying its own shortest completions costs little
 * next to theirs, and tells all of them which ranks and pairs make nogoods. */
static CubeResult prepare_branching(Grower *grower, int depth) {
  const int left = grower->size - depth;
  if (!orbits_prepare(grower, depth))
    return CUBE_NO_MEMORY;
  CubeResult result = inherit_twins(grower, depth);
  /* A parent that has tried its pairs has tried these singles. */
  if (!result && left > 1 && !(depth && grower->nodes[depth - 1]->knows_nogoods))
    result = try_all_singles(grower, depth);
  if (!result && left >= 3)
    result = pairs_prepare(grower, depth);
  return result;
}

static bool reserve_node(Grower *grower, int depth) {
  if (!grower->nodes[depth])
    grower->nodes[depth] = node_new(grower->order->count);
  if (!grower->nodes[depth])
    return false;
  grower->nodes[depth]->knows_nogoods = false;
  return true;
}

static bool has_room(Grower *grower, int depth) {
  if (grower->may_be_forced && !forced_restrict(grower, depth))
    return false;
  int rank = NO_RANK;
  for (int left = grower->size - depth; left; left--) {
    rank = bitset_next(grower->nodes[depth]->allowed, grower->words, rank);
    if (rank == NO_RANK)
      return false;
  }
  return true;
}

/* Moves from the node at `depth` to a child. False if no set below that can matter. */
static bool enter(Grower *grower, int depth, int pick) {
  assert(pick > grower_last_pick(grower, depth));
  const GrowerNode *node = grower->nodes[depth];
  uint64_t *allowed = grower->nodes[depth + 1]->allowed;
  /* For the last three picks, propagation would add little to the nogoods that are known. */
  const bool propagate = !node->knows_nogoods || grower->size - depth > 3;
  if ((node->has_orbits && node->least[pick] != pick) ||
      (propagate && !oracle_assume(grower->oracle, depth, grower->order->literals[pick])))
    return false;
  grower->node_count++;
  grower->picks[depth] = pick;
  bitset_copy(allowed, node->allowed, grower->words);
  bitset_remove_through(allowed, pick);
  orbits_restrict(grower, node, pick, allowed);
  if (propagate)
    drop_nogood_ranks(grower, depth + 1, allowed);
  if (node->knows_nogoods)
    bitset_subtract(allowed, matrix_row(node->nogoods, grower->words, pick), grower->words);
  return has_room(grower, depth + 1);
}

static CubeResult descend(Grower *grower, int depth, int pick, double share);

/* `share` is the node's part of the cube. Its sets divide among the choices like combinations. */
static CubeResult visit_children(Grower *grower, int depth, double share) {
  const GrowerNode *node = grower->nodes[depth];
  uint64_t *choices = list_choices(grower, depth);
  if (node->has_orbits)
    bitset_subtract(choices, node->moved, grower->words);
  const int left = grower->problem->symmetry ? 1 : grower->size - depth;
  const double end = grower->share_done + share;
  int remaining = bitset_count(choices, grower->words);
  EACH_BIT (pick, choices, grower->words) {
    const double part = share * left / (--remaining + left);
    const CubeResult result = descend(grower, depth, pick, part);
    if (result)
      return result;
    share -= part;
    grower->share_done = end - share;
  }
  return grower->size - depth == 3 ? pairs_finish(grower, depth) : CUBE_DONE;
}

/* Tries every set that goes on from the node at `depth` with this pick. */
static CubeResult descend(Grower *grower, int depth, int pick, double share) {
  if (!reserve_node(grower, depth + 1))
    return CUBE_NO_MEMORY;
  CubeResult result = grower_spend(grower, 1 + grower->words / CACHE_LINE_WORDS);
  if (result || !enter(grower, depth, pick))
    return result;
  const int left = grower->size - ++depth;
  if (left == 1)
    return try_all_singles(grower, depth);
  if (left == 2)
    return pairs_add_child(grower, depth - 1);
  result = prepare_branching(grower, depth);
  return result ? result : visit_children(grower, depth, share);
}

static CubeResult start_size(Grower *grower, int size) {
  if (!reserve_node(grower, 0) || !grower_shared_start_size(grower->shared, size, &grower->nogoods))
    return CUBE_NO_MEMORY;
  grower->size = size;
  grower->first = NO_RANK;
  for (int rank = 0; rank < grower->order->count; rank++)
    bitset_add(grower->nodes[0]->allowed, rank);
  oracle_load(grower->oracle, grower->problem->board.cells);
  drop_nogood_ranks(grower, 0, grower->nodes[0]->allowed);
  grower->root_alive = has_room(grower, 0);
  return grower->root_alive ? prepare_branching(grower, 0) : CUBE_DONE;
}

static bool is_choice(const Grower *grower, int depth, int rank) {
  return bitset_has(list_choices(grower, depth), rank);
}

static CubeResult run_single(Grower *grower, int rank) {
  uint64_t todo[MAX_RANK_WORDS] = {0};
  bitset_add(todo, rank);
  return try_singles(grower, 0, todo);
}

/* Tries the sets that go on from the node at `depth` with the cube's last rank. */
static CubeResult run_branch(Grower *grower, int depth, int pick) {
  grower->new_nogood_count = 0;
  CubeResult result = descend(grower, depth, pick, 1);
  if (result || grower->size - depth != 3)
    return result;
  result = pairs_finish(grower, depth);
  if (!result && grower->nogoods)
    nogood_store_add(grower->nogoods, depth ? grower->first : pick, pick,
                     (NogoodList){grower->new_nogoods, (size_t)grower->new_nogood_count});
  return result;
}

static CubeResult run_paired(Grower *grower, const Cube *cube) {
  if (grower->first != cube->first) {
    if (!reserve_node(grower, 1))
      return CUBE_NO_MEMORY;
    grower->first = cube->first;
    grower->first_alive = enter(grower, 0, cube->first);
    const CubeResult result = grower->first_alive ? prepare_branching(grower, 1) : CUBE_DONE;
    if (result)
      return result;
  }
  if (!grower->first_alive)
    return CUBE_SIBLINGS_DONE;
  return is_choice(grower, 1, cube->second) ? run_branch(grower, 1, cube->second) : CUBE_DONE;
}

static CubeResult run_cube(Grower *grower, const Cube *cube) {
  const CubeResult result = grower->size == cube->size ? CUBE_DONE : start_size(grower, cube->size);
  if (result)
    return result;
  if (!grower->root_alive || !is_choice(grower, 0, cube->first))
    return CUBE_SIBLINGS_DONE;
  if (cube->size == 1)
    return run_single(grower, cube->first);
  return cube->second == NO_RANK ? run_branch(grower, 0, cube->first) : run_paired(grower, cube);
}

CubeResult descent_run(void *thread, const Cube *cube) {
  Grower *grower = thread;
  grower->share_done = 0;
  const CubeResult result = run_cube(grower, cube);
  /* Nodes that were left half ready must not serve another cube. */
  if (result == CUBE_STOPPED || result == CUBE_NO_MEMORY) {
    grower->size = 0;
    grower->suspects.count = 0;
  }
  return result;
}
