/* The boards that a walk has met. A newcomer may displace an old one, which only costs time. */
#ifndef MINCLUE_IMPROVE_VISITED_H
#define MINCLUE_IMPROVE_VISITED_H

#include "rules/problem.h"

typedef struct {
  uint32_t *tags;
  size_t count;
  int cell_count;
  /* Sparse boards have symmetries, and their puzzles many copies, of which one is enough. */
  bool by_class;
} Visited;

/* A base is a puzzle less a hint, whose completions are being tried. It may yet turn out to be a
 * puzzle itself, and must then count as new. */
typedef enum { AS_PUZZLE, AS_BASE } Visit;

/* False when memory runs out; release it either way. */
bool visited_init(Visited *visited, const Problem *problem, size_t memory);
void visited_release(Visited *visited);

/* Both note the board, and say whether it was new. The second takes the name of its class. */
bool visited_add(Visited *visited, const uint8_t *board, Visit visit);
bool visited_add_class(Visited *visited, uint64_t class, Visit visit);

#endif
