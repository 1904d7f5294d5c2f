/* The smallest hint sets found so far, each once, in the order found. */
#ifndef MINCLUE_SEARCH_FINDINGS_H
#define MINCLUE_SEARCH_FINDINGS_H

#include "rules/problem.h"

/* All zeroes is empty. */
typedef struct {
  size_t count;
  int size;      /* of each set, once there is one */
  Literal *sets; /* end to end, each in increasing order */
  size_t capacity;
  uint32_t *slots; /* a hash table of set numbers, from 1 */
  size_t slot_count;
  uint8_t solution[MAX_CELLS]; /* of the first set */
} Findings;

void findings_free(Findings *findings);
/* Whether the set is smaller than those held or, when `all` are wanted, a new one of their size. */
bool findings_want(const Findings *findings, const Literal *set, int size, bool all);
/* The set must be wanted. False when memory runs out; what was held is then kept. */
bool findings_add(Findings *findings, const Literal *set, int size, const uint8_t *solution);

static inline const Literal *findings_set(const Findings *findings, size_t index) {
  return findings->sets + index * (size_t)findings->size;
}

/* Between a set and the grid that holds it together with the givens. */
int hints_from_puzzle(const Problem *problem, const uint8_t *puzzle, Literal *set);
void puzzle_from_hints(const Problem *problem, const Literal *set, int size, uint8_t *puzzle);

#endif
