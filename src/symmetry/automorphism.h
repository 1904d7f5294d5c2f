/* The symmetries of the grid that leave a board as it is. */
#ifndef MINCLUE_SYMMETRY_AUTOMORPHISM_H
#define MINCLUE_SYMMETRY_AUTOMORPHISM_H

#include "rules/rules.h"

enum { AUTOMORPHISM_MAX_SIDE = 9 };

/* Transposes if it says so, then moves rows and columns, and renames digits. Digits that the board
 * lacks keep their names. */
typedef struct {
  bool transposes;
  uint8_t rows[AUTOMORPHISM_MAX_SIDE], columns[AUTOMORPHISM_MAX_SIDE];
  uint8_t digits[AUTOMORPHISM_MAX_SIDE + 1];
} Automorphism;

typedef struct {
  Automorphism *items; /* release with free */
  size_t count, capacity;
} Automorphisms;

/* Lists up to `most` that keep the givens and the set of marked cells. It finds none for a larger
 * side or rules that lack either trait of symmetry, and may miss some when there are very many.
 * False if memory runs out. */
bool automorphisms_find(const Rules *rules, const uint8_t *givens, const bool *marked, size_t most,
                        Automorphisms *found);

static inline int automorphism_cell(const Automorphism *map, int side, int cell) {
  const int row = map->transposes ? cell % side : cell / side;
  const int column = map->transposes ? cell / side : cell % side;
  return map->rows[row] * side + map->columns[column];
}

#endif
