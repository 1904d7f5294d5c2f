/* The transforms that leave a board's open cells and their candidates as they are. Those alone
 * decide what its solutions are, so the givens themselves need not map to each other. */
#ifndef MINCLUE_SYMMETRY_AUTOMORPHISM_H
#define MINCLUE_SYMMETRY_AUTOMORPHISM_H

#include <string.h>

#include "rules/rules.h"
#include "symmetry/transform.h"

enum { AUTOMORPHISM_MAX_SIDE = 9, AUTOMORPHISM_BYTES = 3 * AUTOMORPHISM_MAX_SIDE + 2 };

/* There can be hundreds of thousands, so each is stored without the room that larger sides need:
 * its rows, its columns, its digits from the blank on, and whether it transposes. */
typedef struct {
  uint8_t (*items)[AUTOMORPHISM_BYTES]; /* release with free */
  size_t count, capacity;
  bool complete; /* they act on the open cells as a group, though several may act alike */
} Automorphisms;

/* Lists up to `most` that also keep the set of marked cells, which must be blank. Digits that the
 * board lacks keep their names. It finds none for a larger side, or for rules that are more than
 * units or lack either trait of symmetry, and may miss some when there are very many. False if
 * memory runs out. */
bool automorphisms_find(const Rules *rules, const uint8_t *givens, const bool *marked, size_t most,
                        Automorphisms *found);

static inline Transform automorphisms_get(const Automorphisms *all, size_t index) {
  enum { SIDE = AUTOMORPHISM_MAX_SIDE };
  const uint8_t *item = all->items[index];
  Transform transform = {.transposes = item[AUTOMORPHISM_BYTES - 1]};
  memcpy(transform.rows, item, SIDE);
  memcpy(transform.columns, item + SIDE, SIDE);
  memcpy(transform.digits, item + 2 * SIDE, SIDE + 1);
  return transform;
}

#endif
