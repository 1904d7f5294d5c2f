/* Skipping the parts of a search tree that an automorphism maps onto parts already searched, as in
 * McKay's nauty (1981). When a leaf ties with the best one, some automorphism takes the one to the
 * other. At the node where their paths fork, it takes the finished branch to the present one, so
 * the rest of that has nothing new. */
#ifndef MINCLUE_SYMMETRY_CANONICAL_BACKJUMP_H
#define MINCLUE_SYMMETRY_CANONICAL_BACKJUMP_H

#include <limits.h>
#include <stdbool.h>

/* How a leaf compares with the best before it. */
typedef enum { LEAF_WORSE, LEAF_TIED, LEAF_BETTER } Leaf;

typedef struct {
  int fork; /* the depth at which the present path leaves that of the best leaf */
  bool jumping;
} Backjump;

/* A node at this depth calls the first before each of its branches, and the second after. */
static inline void backjump_enter(Backjump *backjump, int depth) {
  backjump->fork = depth < backjump->fork ? depth : backjump->fork;
}
static inline bool backjump_skips_rest(Backjump *backjump, int depth) {
  backjump->jumping &= depth > backjump->fork;
  return backjump->jumping;
}

static inline void backjump_at_leaf(Backjump *backjump, Leaf leaf) {
  backjump->jumping = leaf == LEAF_TIED;
  if (leaf == LEAF_BETTER)
    backjump->fork = INT_MAX;
}

#endif
