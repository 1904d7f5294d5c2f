/* The moves that a walk has yet to try, best first. When it is full, it forgets a poor one. */
#ifndef MINCLUE_IMPROVE_FRONTIER_H
#define MINCLUE_IMPROVE_FRONTIER_H

#include <stdbool.h>
#include <stddef.h>

#include "support/random.h"

enum { NO_MOVE = -1 };

typedef struct {
  unsigned char *moves; /* a binary heap */
  size_t cell_count, move_bytes, count, limit;
} Frontier;

/* False when memory runs out; release it either way. */
bool frontier_init(Frontier *frontier, int cell_count, size_t memory);
void frontier_release(Frontier *frontier);

/* A move is a puzzle and a group of its hints to try without. The lowest score goes first. */
void frontier_push(Frontier *frontier, Random *random, const uint8_t *puzzle, int group,
                   uint32_t score);
/* Returns the best move's group, or NO_MOVE. */
int frontier_pop(Frontier *frontier, uint8_t *puzzle);

static inline void frontier_clear(Frontier *frontier) { frontier->count = 0; }

#endif
