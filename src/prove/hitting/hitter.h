/* The search below a node when the solution is fixed: a hint set must then hit every unavoidable
 * set of that grid, which makes it a hitting set problem over cells. */
#ifndef MINCLUE_PROVE_HITTING_HITTER_H
#define MINCLUE_PROVE_HITTING_HITTER_H

#include "oracle/oracle.h"

typedef struct Hitter Hitter;

typedef struct {
  const uint16_t *picked; /* cells that every set holds */
  int picked_count;
  const uint16_t *allowed; /* the cells that may join them */
  int allowed_count;
  int left; /* at most this many may join; it can be 0 */
} HittingTask;

typedef struct {
  /* Gets the cells, the picked ones too, of a set that leaves one solution. False stops the task.
   */
  bool (*found)(void *context, const uint16_t *cells, int count);
  /* Called every few milliseconds' worth of work, by count and not by the clock, with the rough
   * microseconds since the last call and the share of the task done. It may use the thread for
   * other work, but not the hitter's oracle. False stops the task. */
  bool (*tick)(void *context, int microseconds, double share_done);
  void *context;
} HittingCallbacks;

typedef enum { HITTING_EXHAUSTED, HITTING_STOPPED, HITTING_NO_MEMORY } HittingResult;

/* The oracle is borrowed, and the grids are copied. Cheap: unavoidable sets are collected when a
 * task needs them, and kept for later tasks within `memory` bytes. NULL when memory runs out. */
Hitter *hitter_new(Oracle *oracle, const uint8_t *givens, const uint8_t *solution, size_t memory,
                   minclue_simd simd);
void hitter_free(Hitter *hitter);
uint64_t hitter_node_count(const Hitter *hitter);

/* Sorts `cells` so that splitting the work by a set's first two cells wastes little: the cells of
 * small disjoint unavoidable sets lead. The same input always gives the same order. */
HittingResult hitter_order(Hitter *hitter, uint16_t *cells, int count);

/* HITTING_EXHAUSTED promises that, if any set of the task gives uniqueness, one was reported; and
 * that if none with fewer than `left` joiners does, each with `left` was reported exactly once. */
HittingResult hitter_run(Hitter *hitter, const HittingTask *task,
                         const HittingCallbacks *callbacks);

#endif
