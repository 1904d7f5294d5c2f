/* The search for one solution grid. A hint set must hit every unavoidable set of that grid, which
 * makes it a hitting set problem over cells. A hitter needs no Problem, order or ledger. */
#ifndef MINCLUE_PROVE_HITTING_HITTER_H
#define MINCLUE_PROVE_HITTING_HITTER_H

#include "prove/prover.h"

typedef struct Hitter Hitter;

/* A cube in terms of cells, so that it needs no order of literals. No cell is listed twice. */
typedef struct {
  const uint16_t *picked; /* cells that every set holds */
  int picked_count;
  const uint16_t *allowed; /* the cells that may join them */
  int allowed_count;
  int left; /* at most this many may join; it can be 0 */
} CellCube;

/* The oracle is borrowed, and the grids are copied. Cheap: unavoidable sets are collected when a
 * cube needs them, and kept for later cubes within `memory` bytes. NULL when memory runs out. */
Hitter *hitter_new(Oracle *oracle, const uint8_t *givens, const uint8_t *solution, size_t memory,
                   minclue_simd simd);
void hitter_free(Hitter *hitter);
uint64_t hitter_node_count(const Hitter *hitter);

/* Sorts `cells` so that splitting the work by a set's first two cells wastes little: the cells of
 * small disjoint unavoidable sets lead. The same input always gives the same order. */
CubeResult hitter_order(Hitter *hitter, uint16_t *cells, int count);

/* CUBE_DONE promises that, if any set of the cube gives uniqueness, one was reported; and that if
 * none with fewer than `left` joiners does, each with `left` was reported exactly once. It never
 * calls `pair`, and never gives CUBE_SIBLINGS_DONE. */
CubeResult hitter_run(Hitter *hitter, const CellCube *cube, const ProverCallbacks *callbacks);

#endif
