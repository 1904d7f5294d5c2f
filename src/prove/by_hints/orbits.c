/* List each answer's ranks in increasing order, and take the answer that comes first. If a symmetry
 * kept its first picks and mapped one of its other ranks below its next pick, the image would come
 * earlier still. So refusing such ranks never loses that answer. The argument holds for any
 * selection of symmetries, so shards and resumed runs need not agree on which they use. */
#include "prove/by_hints/orbits.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "support/random.h"

/* A few random members of a group nearly always generate it. */
enum { SAMPLED_SYMMETRIES = 24, MOST_SYMMETRIES = 400000 };

static bool may_prune(const Grower *grower) {
  const Problem *problem = grower->problem;
  return !problem->all && !problem->fixed && !problem->symmetry && !grower->callbacks.pair &&
         grower->size >= 3;
}

static bool seek_automorphisms(GrowerShared *shared) {
  const Problem *problem = shared->problem;
  const size_t affordable = shared->spare_memory / (2 * AUTOMORPHISM_BYTES);
  bool enough_memory = true;
  pthread_mutex_lock(&shared->lock);
  if (!shared->sought_automorphisms)
    enough_memory = automorphisms_find(problem->rules, problem->board.cells, problem->forbidden,
                                       affordable < MOST_SYMMETRIES ? affordable : MOST_SYMMETRIES,
                                       &shared->automorphisms);
  shared->sought_automorphisms = true;
  pthread_mutex_unlock(&shared->lock);
  return enough_memory;
}

static int image_of(const Grower *grower, const Transform *map, int rank) {
  const Order *order = grower->order;
  const int side = grower->problem->rules->side;
  return order->rank_of[literal_of(side, transform_cell(map, side, order->cell_of[rank]),
                                   map->digits[order->digit_of[rank]])];
}

static bool select_symmetries(Grower *grower, int depth) {
  const Automorphisms *all = &grower->shared->automorphisms;
  GrowerNode *node = grower->nodes[depth];
  const GrowerNode *parent = depth ? grower->nodes[depth - 1] : NULL;
  node->symmetry_count = 0;
  for (size_t i = 0; i < (parent ? parent->symmetry_count : all->count); i++) {
    const uint32_t index = parent ? parent->symmetries[i] : (uint32_t)i;
    const Transform map = automorphisms_get(all, index);
    if (parent && image_of(grower, &map, grower->picks[depth - 1]) != grower->picks[depth - 1])
      continue;
    if (!ARRAY_RESERVE(node->symmetries, node->symmetry_capacity, node->symmetry_count + 1))
      return false;
    node->symmetries[node->symmetry_count++] = index;
  }
  return true;
}

/* `least` is a union-find forest whose roots are the least ranks of their trees. */
static int root_of(uint16_t *least, int rank) {
  while (least[rank] != rank)
    rank = least[rank] = least[least[rank]];
  return rank;
}

static void join(uint16_t *least, int rank, int other) {
  const int first = root_of(least, rank);
  const int second = root_of(least, other);
  least[first > second ? first : second] = (uint16_t)(first > second ? second : first);
}

/* The digits that any renaming among themselves leaves the board and the picks as they are. */
static uint32_t absent_digits(const Grower *grower, int depth) {
  const Problem *problem = grower->problem;
  if (!problem->rules->traits.digits_interchangeable)
    return 0;
  uint32_t present = 1; /* a bit for each digit, and bit 0 for the blank, which is no digit */
  for (int cell = 0; cell < problem->rules->cell_count; cell++)
    present |= 1U << problem->board.cells[cell];
  for (int i = 0; i < depth; i++)
    present |= 1U << grower->order->digit_of[grower->picks[i]];
  return ~present & ((2U << problem->rules->side) - 1);
}

static void find_orbits(const Grower *grower, GrowerNode *node, uint32_t absent) {
  const Order *order = grower->order;
  for (int rank = 0; rank < order->count; rank++)
    node->least[rank] = (uint16_t)rank;
  Random random = {0};
  for (size_t i = 0; i < node->symmetry_count && i < SAMPLED_SYMMETRIES; i++) {
    const size_t chosen = node->symmetry_count <= SAMPLED_SYMMETRIES
                              ? i
                              : (size_t)random_below(&random, (int)node->symmetry_count);
    const Transform map =
        automorphisms_get(&grower->shared->automorphisms, node->symmetries[chosen]);
    for (int rank = 0; rank < order->count; rank++)
      join(node->least, rank, image_of(grower, &map, rank));
  }
  for (int rank = 0; rank < order->count; rank++)
    if (absent >> order->digit_of[rank] & 1)
      join(node->least, rank,
           order->rank_of[literal_of(grower->problem->rules->side, order->cell_of[rank],
                                     __builtin_ctz(absent))]);
  memset(node->moved, 0, (size_t)grower->words * sizeof *node->moved);
  for (int rank = 0; rank < order->count; rank++) {
    node->least[rank] = (uint16_t)root_of(node->least, rank);
    if (node->least[rank] != rank)
      bitset_add(node->moved, rank);
  }
}

bool orbits_prepare(Grower *grower, int depth) {
  GrowerNode *node = grower->nodes[depth];
  node->has_orbits = false;
  if (!may_prune(grower) || (depth && !grower->nodes[depth - 1]->has_orbits))
    return true;
  if ((!depth && !seek_automorphisms(grower->shared)) || !select_symmetries(grower, depth))
    return false;
  const uint32_t absent = absent_digits(grower, depth);
  /* Clearing the lowest bit leaves none unless two digits are absent, as a swap needs. */
  if (node->symmetry_count <= 1 && !(absent & (absent - 1)))
    return true;
  if (!node->least)
    node->least = calloc((size_t)grower->order->count + 1, sizeof *node->least);
  if (!node->least)
    return false;
  find_orbits(grower, node, absent);
  node->has_orbits = true;
  return true;
}

void orbits_restrict(const Grower *grower, const GrowerNode *node, int pick, uint64_t *ranks) {
  if (!node->has_orbits)
    return;
  for (int word = 0; word < grower->words; word++)
    for (uint64_t bits = ranks[word] & node->moved[word]; bits; bits &= bits - 1)
      if (node->least[word * 64 + __builtin_ctzll(bits)] < pick)
        ranks[word] ^= bits & -bits; /* the lowest bit, which is this rank's */
}
