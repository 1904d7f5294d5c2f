/* The inside of a grower: a node for each pick made so far. */
#ifndef MINCLUE_PROVE_BY_HINTS_NODE_H
#define MINCLUE_PROVE_BY_HINTS_NODE_H

#include <pthread.h>

#include "prove/by_hints/grower.h"
#include "prove/by_hints/quads.h"
#include "prove/by_hints/twin_table.h"
#include "symmetry/automorphism.h"

/* Five planes, or 320 twins, cost about as much to apply as the lookups that they save. */
enum { SAMPLE_PLANES = 5, MOST_LESSONS = 1024 };

typedef struct {
  _Alignas(64) uint64_t allowed[MAX_WORDS]; /* the ranks that may still be picked */
  /* Twins that hold the picks. A node with under three picks left uses its parent's instead. */
  TwinTable twins;
  /* By rank a, if `knows_useless`: the later ranks b that are impossible, or implied, once a is
   * picked. No minimum set holds both. */
  uint64_t *useless;
  bool knows_useless;
  /* If `has_orbits`, by rank: the least rank that a symmetry of the board and picks maps it to. */
  uint16_t *least;
  bool has_orbits;
  uint32_t *symmetries; /* the nursery's automorphisms that keep the picks */
  size_t symmetry_count, symmetry_capacity;
} Node;

/* Tries the pairs of allowed ranks at a node. It marks the useless ones in `learnt`, or NULL. */
typedef CubeResult GrowPairs(Grower *grower, int depth, uint64_t *learnt);
SIMD_DECLARE(GrowPairs, grow_pairs);

struct Nursery {
  const Problem *problem;
  const Order *order;
  int words;
  size_t pool_memory, grower_memory;
  size_t spare_memory; /* for each of the automorphisms, the triples and the quads */
  TwinTableInherit *inherit;
  GrowPairs *pairs;

  pthread_mutex_t lock; /* for what follows */
  TwinTable pool;
  bool sought_automorphisms;
  Automorphisms automorphisms;
  /* Or NULL. By first pick, the useless pairs of later ranks. Size 3 writes each part from one
   * thread, and larger sizes only read. */
  uint64_t *triples;
  Quads *quads; /* or NULL */
};

struct Grower {
  Nursery *nursery;
  const Problem *problem;
  const Order *order;
  Oracle *oracle;
  ProverCallbacks callbacks;
  int words;
  int work; /* rough microseconds since the last tick */
  uint64_t node_count;

  int size;  /* the root is set up for this size */
  int first; /* and the node at depth 1 for this rank, or NO_RANK */
  bool root_alive, first_alive;
  bool may_be_forced; /* the board lacks enough digits or lines to force picks */
  double share_done;  /* of the cube in hand */
  int picks[MAX_CELLS];
  Node *nodes[MAX_CELLS + 1];     /* by depth, made when first reached */
  uint64_t *uncovered;            /* grow_pairs' matrix */
  uint64_t *planes;               /* and its sample */
  uint64_t *triples;              /* the nursery's, as of this size */
  Quads *quads;                   /* likewise */
  RankPair lessons[MOST_LESSONS]; /* the first useless pairs that grow_pairs has found */
  int lesson_count;
  TwinTable outbox; /* twins on their way to the pool */
  Literal wanted[MAX_LITERALS];
  _Alignas(64) uint64_t twin[MAX_WORDS]; /* from the last probe that found two solutions */
};

static inline uint64_t *matrix_row(uint64_t *matrix, int words, int rank) {
  return matrix + (size_t)rank * (size_t)words;
}

/* The matrix for this first pick. It lacks the rows up to the pick, so the matrices overlap. */
static inline uint64_t *triples_matrix(const Grower *grower, int pick) {
  const size_t count = (size_t)grower->order->count;
  const size_t rows = (size_t)pick * (2 * count - (size_t)pick - 3) / 2;
  return grower->triples ? grower->triples + rows * (size_t)grower->words : NULL;
}

/* Lists up to two matrices of pairs that are known to be useless at this depth. */
static inline int grower_useless_pairs(const Grower *grower, int depth, const uint64_t *known[2]) {
  int count = 0;
  if (depth && grower->nodes[depth - 1]->knows_useless)
    known[count++] = grower->nodes[depth - 1]->useless;
  for (int i = depth - 1; grower->triples && grower->size > 3 && i >= 0 && count < 2; i--)
    known[count++] = triples_matrix(grower, grower->picks[i]);
  return count;
}

static inline bool node_owns_twins(const Grower *grower, int depth) {
  return !depth || grower->size - depth >= 3;
}

/* ---- nursery.c ---- */

/* Each grower calls this as it comes to a size. False when memory runs out. */
bool nursery_start_size(Grower *grower, int size);

/* ---- asking.c ---- */

/* Probes the picks above `depth` with one rank more, steering towards the `wanted` ranks. A twin
 * goes to `grower->twin` and the tables of the nodes down to `node_depth`; a unique set that is
 * complete goes to the callback, which may turn the result into PROBE_STOPPED. */
Probe grower_ask(Grower *grower, int node_depth, int depth, int rank, const uint64_t *wanted);
/* Removes the ranks that propagation at this depth shows to be impossible or implied. */
void grower_narrow(Grower *grower, int depth, uint64_t *ranks);
/* Counts work, and now and then shares twins and ticks. */
CubeResult grower_spend(Grower *grower, int microseconds);
CubeResult grower_share_twins(Grower *grower);

static inline CubeResult cube_result_of(Probe probe) {
  return probe == PROBE_STOPPED     ? CUBE_STOPPED
         : probe == PROBE_NO_MEMORY ? CUBE_NO_MEMORY
                                    : CUBE_DONE;
}

/* ---- pattern.c: whole groups of cells, under a symmetry of the clue pattern ---- */

/* Keeps the ranks that may follow `last` (NO_RANK at the root) when `left` picks remain. */
void pattern_restrict(const Grower *grower, int last, int left, uint64_t *ranks);

/* ---- forced.c ---- */

/* Narrows the node's allowed ranks. False if the picks left are too few. */
bool forced_restrict(Grower *grower, int depth);

/* ---- orbits.c ---- */

/* Sets the node's orbits. False when memory runs out. */
bool orbits_prepare(Grower *grower, int depth);
/* Removes the ranks that a symmetry of the node maps below `pick`. */
void orbits_restrict(const Grower *grower, const Node *node, int pick, uint64_t *ranks);

#endif
