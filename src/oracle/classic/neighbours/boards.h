/* Singles and locked candidates on many boards at once, one in each lane of a vector.
 *
 * A triad is three cells of a box in one line. A digit can stay in a triad only if the two other
 * boxes along that line can take it in the two other lines. That one rule gives locked candidates,
 * and turns every single of a row or column into a single of a box, so only boxes are searched. */
#ifndef MINCLUE_ORACLE_CLASSIC_NEIGHBOURS_BOARDS_H
#define MINCLUE_ORACLE_CLASSIC_NEIGHBOURS_BOARDS_H

#include "support/vector.h"

/* A solved board has three digits in each of its 54 triads. */
enum { ALL_DIGITS = 511, SOLVED_LOOSENESS = 54 * 3 };

/* Each lane holds a bit for each digit still possible. */
typedef struct {
  Vector16 cells[81];
  Vector16 across[9][3], down[9][3]; /* by box, then line: the union of a triad's cells */
} BoardVectors;

typedef struct {
  Vector16 changed; /* not 0 where a triad lost a digit */
  Vector16 present; /* the digits that every box can still take */
} BoxPass;

VECTOR_INLINE int box_cell(int box, int i) {
  return box / 3 * 27 + box % 3 * 3 + i / 3 * 9 + i % 3;
}

/* Stores a box's cells, and returns what changed in its triads. */
VECTOR_INLINE Vector16 boards_store_box(BoardVectors *boards, int box, const Vector16 cells[9]) {
  Vector16 changed = {0};
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++)
    boards->cells[box_cell(box, i)] = cells[i];
#pragma GCC unroll 3
  for (int line = 0; line < 3; line++) {
    const Vector16 across = cells[3 * line] | cells[3 * line + 1] | cells[3 * line + 2];
    const Vector16 down = cells[line] | cells[line + 3] | cells[line + 6];
    changed |= (across ^ boards->across[box][line]) | (down ^ boards->down[box][line]);
    boards->across[box][line] = across;
    boards->down[box][line] = down;
  }
  return changed;
}

/* The digits that two boxes can take in the two lines other than this, one way round or the other.
 */
VECTOR_INLINE Vector16 triad_support(const Vector16 one[3], const Vector16 other[3], int line) {
  const int next = (line + 1) % 3, last = (line + 2) % 3;
  return (one[next] & other[last]) | (one[last] & other[next]);
}

/* Taking one from a cell clears its lowest digit, so the two meet only if there is another. */
VECTOR_INLINE void box_naked_singles(Vector16 cells[9]) {
  Vector16 singles[9];
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++)
    singles[i] = vector16_if_meet(cells[i], cells[i] - 1, (Vector16){0}, cells[i]);
  const Vector16 placed = (singles[0] | singles[1] | singles[2]) |
                          (singles[3] | singles[4] | singles[5]) |
                          (singles[6] | singles[7] | singles[8]);
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++)
    cells[i] = (cells[i] & ~placed) | singles[i];
}

/* Returns the digits that the box can take. One occurs twice if it does so within a line, or is in
 * two lines. */
VECTOR_INLINE Vector16 box_hidden_singles(Vector16 cells[9]) {
  Vector16 any[3], twice = {0};
#pragma GCC unroll 3
  for (int line = 0; line < 3; line++) {
    any[line] = cells[3 * line] | cells[3 * line + 1] | cells[3 * line + 2];
    twice |= vector16_majority(cells[3 * line], cells[3 * line + 1], cells[3 * line + 2]);
  }
  const Vector16 once = ~(twice | vector16_majority(any[0], any[1], any[2]));
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++)
    cells[i] = vector16_if_meet(cells[i], once, cells[i] & once, cells[i]);
  return any[0] | any[1] | any[2];
}

/* One pass over the boxes. Three in a row share no line, so the processor can overlap them. */
VECTOR_INLINE BoxPass boards_pass(BoardVectors *boards) {
  BoxPass pass = {{0}, vector16_all(ALL_DIGITS)};
#pragma GCC unroll 9
  for (int step = 0; step < 9; step++) {
    const int band = step % 3, stack = (step + step / 3) % 3, box = 3 * band + stack;
    Vector16 cells[9];
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++)
      cells[i] = boards->cells[box_cell(box, i)] &
                 triad_support(boards->across[3 * band + (stack + 1) % 3],
                               boards->across[3 * band + (stack + 2) % 3], i / 3) &
                 triad_support(boards->down[(box + 3) % 9], boards->down[(box + 6) % 9], i % 3);
    box_naked_singles(cells);
    pass.present &= box_hidden_singles(cells);
    pass.changed |= boards_store_box(boards, box, cells);
    /* Or the compiler keeps the triads in registers, runs out of them and stores them twice. */
    __asm__ volatile("" ::: "memory");
  }
  return pass;
}

/* How far a board is from solved: the digits of all its triads, counted. */
VECTOR_INLINE Vector16 boards_looseness(const BoardVectors *boards) {
  Vector16 sum = {0};
  for (int box = 0; box < 9; box++)
    for (int line = 0; line < 3; line++)
      sum += vector16_counts(boards->across[box][line]) + vector16_counts(boards->down[box][line]);
  return sum;
}

#endif
