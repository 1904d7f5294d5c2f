/* The inside of a hitter: the node that its search has come to, and how to go back from there. */
#ifndef MINCLUE_PROVE_HITTING_STATE_H
#define MINCLUE_PROVE_HITTING_STATE_H

#include "prove/hitting/discovery.h"
#include "prove/hitting/hitter.h"
#include "prove/hitting/shortlist.h"

/* Cells of which the answer holds at least one: `size` of the hitter's `members` from `start`. */
typedef struct {
  int start, size;
} Domain;

/* How to undo the narrowing of a domain. */
typedef struct {
  int index;
  Domain domain;
} Narrowing;

struct Hitter {
  Shortlist shortlist;
  Discovery discovery;
  Meter meter;
  SimdLevel simd;
  const CellCube *cube;
  int words;    /* in a set of cells */
  CellSet live; /* allowed, and not ruled out by an earlier branch */

  int domain_count;
  Domain domains[MAX_CELLS];
  StoredMask *touched; /* by domain: the sets that hold one of its cells */
  uint16_t *members;   /* a stack; narrowing a domain only reorders its part */
  size_t member_count, member_capacity;
  Narrowing *trail; /* a stack */
  size_t trail_count, trail_capacity;

  uint64_t nodes;
  int effort; /* rough nanoseconds that the meter has not heard of */

  int wide_count;
  uint16_t wide[MAX_CELLS + 1]; /* the current node's domains of several cells */
  StoredMask *narrowed;         /* scratch, by domain */
};

#endif
