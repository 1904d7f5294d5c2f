/* What a grower knows once it has made some picks. */
#ifndef MINCLUE_PROVE_BY_HINTS_NODE_H
#define MINCLUE_PROVE_BY_HINTS_NODE_H

#include "prove/by_hints/twin_table.h"
#include "prove/gaps.h"

typedef struct {
  _Alignas(64) uint64_t allowed[MAX_RANK_WORDS]; /* the ranks that may still be picked */
  /* Those that are being tried next. The descent can be deep, so they are not on the stack. */
  uint64_t choices[MAX_RANK_WORDS];
  /* Twins that hold the picks. A node with under three picks left uses its parent's instead. */
  TwinTable twins;
  /* If `knows_nogoods`, a matrix of the pairs that make a nogood with the picks. Under a symmetry
   * only the root has one, of the pairs that would break the pattern. */
  uint64_t *nogoods;
  bool knows_nogoods;
  /* Empty unless picks may be forced. With under three picks left they may be the parent's. */
  Gaps gaps;
  /* If `has_orbits`, by rank: the least rank that a symmetry of the board and picks maps it to. */
  uint16_t *least;
  uint64_t moved[MAX_RANK_WORDS]; /* the ranks that are not their own `least` */
  bool has_orbits;
  uint32_t *symmetries; /* the shared automorphisms that keep the picks */
  size_t symmetry_count, symmetry_capacity;
} GrowerNode;

/* NULL when memory runs out. */
GrowerNode *node_new(int rank_count);
void node_free(GrowerNode *node);

#endif
