/* Singles and locked candidates on many boards at once, one in each lane of a vector.
 *
 * A triad is three cells of a box in one line. A digit can stay in a triad only if the two other
 * boxes along that line can take it in the two other lines. That one rule gives locked candidates,
 * and turns every single of a row or column into a single of a box, so only boxes are searched. */
#ifndef MINCLUE_ORACLE_CLASSIC_NEIGHBOURS_BOARDS_H
#define MINCLUE_ORACLE_CLASSIC_NEIGHBOURS_BOARDS_H

#include "oracle/classic/neighbours/lanes.h"

enum { ALL_DIGITS = 511, SOLVED_LOOSENESS = 162 };

/* Each lane holds a bit for each digit still possible. */
typedef struct {
  Lanes cells[81];
  Lanes across[9][3], down[9][3]; /* by box, then line: the union of a triad's cells */
} Boards;

typedef struct {
  Lanes changed; /* not 0 where a triad lost a digit */
  Lanes present; /* the digits that every box can still take */
} Sweep;

LANES_INLINE int box_cell(int box, int i) { return box / 3 * 27 + box % 3 * 3 + i / 3 * 9 + i % 3; }

/* Stores a box's cells, and returns what changed in its triads. */
LANES_INLINE Lanes boards_store_box(Boards *boards, int box, const Lanes cells[9]) {
  Lanes changed = {0};
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++)
    boards->cells[box_cell(box, i)] = cells[i];
#pragma GCC unroll 3
  for (int line = 0; line < 3; line++) {
    const Lanes across = cells[3 * line] | cells[3 * line + 1] | cells[3 * line + 2];
    const Lanes down = cells[line] | cells[line + 3] | cells[line + 6];
    changed |= (across ^ boards->across[box][line]) | (down ^ boards->down[box][line]);
    boards->across[box][line] = across;
    boards->down[box][line] = down;
  }
  return changed;
}

LANES_INLINE Lanes triad_support(const Lanes one[3], const Lanes other[3], int line) {
  const int next = (line + 1) % 3, last = (line + 2) % 3;
  return (one[next] & other[last]) | (one[last] & other[next]);
}

LANES_INLINE void box_naked_singles(Lanes cells[9]) {
  Lanes singles[9];
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++)
    singles[i] = lanes_if_meet(cells[i], cells[i] - 1, (Lanes){0}, cells[i]);
  const Lanes placed = (singles[0] | singles[1] | singles[2]) |
                       (singles[3] | singles[4] | singles[5]) |
                       (singles[6] | singles[7] | singles[8]);
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++)
    cells[i] = (cells[i] & ~placed) | singles[i];
}

/* Returns the digits that the box can take. */
LANES_INLINE Lanes box_hidden_singles(Lanes cells[9]) {
  Lanes any[3], twice = {0};
#pragma GCC unroll 3
  for (int line = 0; line < 3; line++) {
    any[line] = cells[3 * line] | cells[3 * line + 1] | cells[3 * line + 2];
    twice |= lanes_majority(cells[3 * line], cells[3 * line + 1], cells[3 * line + 2]);
  }
  const Lanes once = ~(twice | lanes_majority(any[0], any[1], any[2]));
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++)
    cells[i] = lanes_if_meet(cells[i], once, cells[i] & once, cells[i]);
  return any[0] | any[1] | any[2];
}

/* One pass over the boxes. Three in a row share no line, so the processor can overlap them. */
LANES_INLINE Sweep boards_sweep(Boards *boards) {
  Sweep sweep = {{0}, lanes_all(ALL_DIGITS)};
#pragma GCC unroll 9
  for (int step = 0; step < 9; step++) {
    const int band = step % 3, stack = (step + step / 3) % 3, box = 3 * band + stack;
    Lanes cells[9];
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++)
      cells[i] = boards->cells[box_cell(box, i)] &
                 triad_support(boards->across[3 * band + (stack + 1) % 3],
                               boards->across[3 * band + (stack + 2) % 3], i / 3) &
                 triad_support(boards->down[(box + 3) % 9], boards->down[(box + 6) % 9], i % 3);
    box_naked_singles(cells);
    sweep.present &= box_hidden_singles(cells);
    sweep.changed |= boards_store_box(boards, box, cells);
    /* Or the compiler keeps the triads in registers, runs out of them and stores them twice. */
    __asm__ volatile("" ::: "memory");
  }
  return sweep;
}

/* How far a board is from solved: the digits of all its triads, counted. */
LANES_INLINE Lanes boards_looseness(const Boards *boards) {
  Lanes sum = {0};
  for (int box = 0; box < 9; box++)
    for (int line = 0; line < 3; line++)
      sum += lanes_popcount(boards->across[box][line]) + lanes_popcount(boards->down[box][line]);
  return sum;
}

#endif
