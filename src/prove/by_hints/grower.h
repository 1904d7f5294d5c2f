/* One thread of the search by hints: its picks, a node for each, and its account of its work. */
#ifndef MINCLUE_PROVE_BY_HINTS_GROWER_H
#define MINCLUE_PROVE_BY_HINTS_GROWER_H

#include "prove/by_hints/node.h"
#include "prove/by_hints/shared.h"
#include "prove/by_hints/suspects.h"

enum { MOST_NEW_NOGOODS = 8192 };

typedef struct {
  _Alignas(64) uint64_t twin[MAX_RANK_WORDS]; /* from the last probe that found two solutions */
  GrowerShared *shared;
  const Problem *problem;
  const Order *order;
  Oracle *oracle;
  ProverCallbacks callbacks;
  int words; /* in a set of ranks */
  int work;  /* rough microseconds since the last tick */
  uint64_t node_count;
  double share_done; /* of the cube in hand */

  int size;  /* the root is set up for this size */
  int first; /* and the node at depth 1 for this rank, or NO_RANK */
  bool root_alive, first_alive;
  int paired_ranks;                 /* how many the root allowed when its pairs were last tried */
  bool may_be_forced;               /* the board lacks enough digits or lines to force picks */
  int picks[MAX_CELLS];             /* increasing ranks */
  GrowerNode *nodes[MAX_CELLS + 1]; /* by depth, made when first reached */
  Tiles tiles;                      /* of the node whose pairs are being tried */
  Suspects suspects;                /* likewise */
  void *sample;                     /* scratch for sample_strike */
  NogoodStore *nogoods;             /* the shared one, as of this size */
  /* The first pairs that were found to make a nogood with the ranks of the cube in hand. */
  RankPair new_nogoods[MOST_NEW_NOGOODS];
  int new_nogood_count;
  TwinTable unshared_twins;     /* kept back so that the lock is taken seldom */
  uint16_t ranks[MAX_LITERALS]; /* scratch */
  Literal wanted[MAX_LITERALS];
} Grower;

/* For the Prover table. `state` is a GrowerShared, and each `thread` is a Grower. */
void *grower_new(void *state, Oracle *oracle, ProverCallbacks callbacks);
void grower_free(void *thread);
uint64_t grower_node_count(const void *thread);

/* Counts work, and now and then shares twins and ticks. */
CubeResult grower_spend(Grower *grower, int microseconds);
CubeResult grower_share_twins(Grower *grower);

static inline int grower_last_pick(const Grower *grower, int depth) {
  return depth ? grower->picks[depth - 1] : NO_RANK;
}

/* Whether the node at this depth has a table of its own. */
static inline bool grower_has_twins_at(const Grower *grower, int depth) {
  return !depth || grower->size - depth >= 3;
}

#endif
