/* Inference from pairs and automata. It works on the cells' digits alone: told which cells have
 * lost some, it finds others that have no support left. */
#ifndef MINCLUE_ORACLE_GENERAL_RELATIONS_H
#define MINCLUE_ORACLE_GENERAL_RELATIONS_H

#include "rules/rules.h"

enum { CHUNK_BITS = 5, CHUNK_COUNT = MAX_SIDE / CHUNK_BITS };

/* The partners of any set of digits, looked up a few bits at a time. */
typedef struct {
  uint32_t partners[MAX_SIDE];
  uint32_t by_chunk[CHUNK_COUNT][1 << CHUNK_BITS];
} Supports;

/* All that the pairs say of one cell, given another. */
typedef struct {
  uint32_t supports;
  uint16_t other;
} Arc;

typedef struct {
  const Automaton *automaton;
  bool waiting;
  bool repeats; /* a cell comes twice, so one pass may leave work for another */
} AutomatonReader;

typedef struct {
  const Rules *rules;
  Supports *supports;
  size_t supports_count, supports_capacity;
  Arc *arcs;
  uint32_t *read_by;                                            /* indices of readers */
  uint32_t first_arc[MAX_CELLS + 1], first_read[MAX_CELLS + 1]; /* by cell */

  AutomatonReader *readers;
  uint32_t *queue; /* a ring of the readers that are waiting */
  uint32_t queue_mask, head, tail;
  uint8_t *marks; /* by state, for one pass */
} Relations;

/* The rules are borrowed. False when memory runs out; release the relations either way. */
bool relations_init(Relations *relations, const Rules *rules);
void relations_release(Relations *relations);

/* Narrows `digits`, which are by layer, to those on some way through the automaton. */
void relations_read(Relations *relations, const Automaton *automaton, uint32_t *digits);

static inline uint32_t relations_partners(const Relations *relations, Arc arc, uint32_t digits) {
  const Supports *supports = &relations->supports[arc.supports];
  uint32_t partners = supports->by_chunk[0][digits & 31] | supports->by_chunk[1][digits >> 5 & 31];
  for (int chunk = 2; digits >> CHUNK_BITS * chunk; chunk++)
    partners |= supports->by_chunk[chunk][digits >> CHUNK_BITS * chunk & 31];
  return partners;
}

static inline uint32_t relations_degree(const Relations *relations, int cell) {
  return relations->first_arc[cell + 1] - relations->first_arc[cell] +
         relations->first_read[cell + 1] - relations->first_read[cell];
}

/* Has the automata that read this cell wait for a pass. */
static inline void relations_wake(Relations *relations, int cell) {
  for (uint32_t i = relations->first_read[cell]; i < relations->first_read[cell + 1]; i++) {
    const uint32_t index = relations->read_by[i];
    relations->queue[relations->tail & relations->queue_mask] = index;
    relations->tail += !relations->readers[index].waiting;
    relations->readers[index].waiting = true;
  }
}

/* The reader that has waited longest, or NULL. It counts as waiting until the caller says not. */
static inline AutomatonReader *relations_next(Relations *relations) {
  return relations->head == relations->tail
             ? NULL
             : &relations->readers[relations->queue[relations->head++ & relations->queue_mask]];
}

#endif
