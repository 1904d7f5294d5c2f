/* One round of inference on a vector of positions, without a branch.
 *
 * A triad is the three cells that a box shares with a row or a column (the idea of reasoning about
 * them is from Tom Dillon's tdoku). In a band, a digit takes one triad in each row and each box: a
 * perfect matching in a 3x3 table. A triad can hold the digit only if the 2x2 table that is left
 * without its row and box has such a matching too. That one rule covers all locked candidates, and
 * the same holds for the columns of a stack. A digit that has one triad left in its box must be
 * there; three such digits fill the triad; and a digit that must be in a row triad and in a column
 * triad is in the cell where they cross, which finds every hidden single. */
#ifndef MINCLUE_ORACLE_CLASSIC_LANE_INFERENCE_H
#define MINCLUE_ORACLE_CLASSIC_LANE_INFERENCE_H

#include "oracle/classic/lane_state.h"
#include "support/vector.h"

#define UNROLL _Pragma("GCC unroll 27")

enum { WORD_STRIDE = LANE_COUNT / VECTOR32_LANES };

/* A bit for each lane. */
typedef struct {
  unsigned dead, open, changed;
} Inference;

/* The row triads, indexed by 3 * row + stack. */
typedef struct {
  Vector32 may[9], must[9];
} Triads;

/* Adding FIELD to a field takes one from it, and sets its guard unless it was empty. */
VECTOR_INLINE Vector32 without_lowest(Vector32 fields) { return fields & (fields + FIELD_DIGITS); }
VECTOR_INLINE Vector32 guard_if_any(Vector32 fields) {
  return (fields + FIELD_DIGITS) & FIELD_GUARDS;
}

/* A guard less the lowest bit of its field is the nine bits between. */
VECTOR_INLINE Vector32 full_if_any(Vector32 fields) {
  const Vector32 guards = guard_if_any(fields);
  return guards - (guards >> 9);
}

/* These turn the three fields by one, and leave litter above them. */
VECTOR_INLINE Vector32 next_band(Vector32 fields) {
  return fields >> FIELD_BITS | fields << 2 * FIELD_BITS;
}
VECTOR_INLINE Vector32 previous_band(Vector32 fields) {
  return fields << FIELD_BITS | fields >> 2 * FIELD_BITS;
}

/* In a 3x3 table that wraps around: the index `turn` places to the right, or down. */
VECTOR_INLINE int beside(int index, int turn) { return index / 3 * 3 + (index + turn) % 3; }
VECTOR_INLINE int below(int index, int turn) { return (index + 3 * turn) % 9; }
/* The word that holds cell `at`, counted row by row, of the boxes of a stack. */
VECTOR_INLINE int box_word(int stack, int at) { return at / 3 * 9 + 3 * stack + at % 3; }

/* Keeps only the digits that a triad must hold, once there are three of them. */
VECTOR_INLINE Vector32 fill_triad(Vector32 may, Vector32 must) {
  return may & (must | ~full_if_any(without_lowest(without_lowest(must))));
}

/* The triads come with their candidates in `may` and their placed digits in `must`. These two
 * return the digits that still have a matching. */
VECTOR_INLINE Vector32 match_bands(Triads *triads) {
  Vector32 able[9], kept[9];
  UNROLL
  for (int at = 0; at < 9; at++)
    able[at] = triads->may[at] & ~(triads->must[below(at, 1)] | triads->must[below(at, 2)]);
  UNROLL
  for (int at = 0; at < 9; at++) {
    const int one = below(at, 1), two = below(at, 2);
    kept[at] = able[at] & ((able[beside(one, 1)] & able[beside(two, 2)]) |
                           (able[beside(one, 2)] & able[beside(two, 1)]));
  }
  UNROLL
  for (int at = 0; at < 9; at++) {
    triads->must[at] = kept[at] & ~(kept[below(at, 1)] | kept[below(at, 2)]);
    triads->may[at] = fill_triad(kept[at], triads->must[at]);
  }
  return kept[0] | kept[1] | kept[2];
}

VECTOR_INLINE Vector32 match_stack(Vector32 may[3], Vector32 must[3]) {
  Vector32 able[3], kept[3];
  UNROLL
  for (int at = 0; at < 3; at++)
    able[at] = may[at] & ~(must[beside(at, 1)] | must[beside(at, 2)]);
  UNROLL
  for (int at = 0; at < 3; at++) {
    const Vector32 one = able[beside(at, 1)], two = able[beside(at, 2)];
    kept[at] =
        able[at] & ((next_band(one) & previous_band(two)) | (previous_band(one) & next_band(two)));
  }
  UNROLL
  for (int at = 0; at < 3; at++) {
    must[at] = kept[at] & ~(kept[beside(at, 1)] | kept[beside(at, 2)]);
    may[at] = fill_triad(kept[at], must[at]);
  }
  return kept[0] | kept[1] | kept[2];
}

/* Word w of the positions is words[w * WORD_STRIDE]. A lane that is neither dead nor open is
 * solved: each cell has one digit, and each digit has a matching in every band and stack. */
VECTOR_INLINE Inference infer(Vector32 *words) {
  Triads rows = {0};
  Vector32 placed_in_column[9] = {0};
  Vector32 open = {0}, changed = {0}, crowded = {0}, filled = ~open;
  UNROLL
  for (int at = 0; at < LANE_WORDS; at++) {
    const Vector32 cells = words[at * WORD_STRIDE], rest = without_lowest(cells);
    const Vector32 placed = cells & ~full_if_any(rest);
    open |= rest;
    /* A guard survives only if none of its cells is empty. */
    filled &= cells + FIELD_DIGITS;
    rows.may[at / 3] |= cells;
    rows.must[at / 3] |= placed;
    placed_in_column[at % 9] |= placed;
  }
  Vector32 matched = match_bands(&rows);

  UNROLL
  for (int stack = 0; stack < 3; stack++) {
    Vector32 cells[9], may[3] = {0}, *must = &placed_in_column[3 * stack];
    UNROLL
    for (int at = 0; at < 9; at++) {
      cells[at] = words[box_word(stack, at) * WORD_STRIDE];
      may[at % 3] |= cells[at] & rows.may[at / 3 * 3 + stack];
    }
    matched &= match_stack(may, must);
    UNROLL
    for (int at = 0; at < 9; at++) {
      const int row = at / 3 * 3 + stack;
      const Vector32 hidden = cells[at] & rows.must[row] & must[at % 3];
      const Vector32 left =
          cells[at] & rows.may[row] & may[at % 3] & (hidden | ~full_if_any(hidden));
      /* Two digits need this one cell. */
      crowded |= without_lowest(hidden);
      changed |= left ^ cells[at];
      words[box_word(stack, at) * WORD_STRIDE] = left;
    }
  }
  const Vector32 dead = crowded | (~filled & FIELD_GUARDS) | (~matched & FIELD_DIGITS);
  return (Inference){vector32_nonzero(dead), vector32_nonzero(open), vector32_nonzero(changed)};
}

/* A choice is a number, so that the best is the greatest. From the top, it holds the number of open
 * cells in a box, its band, its stack, and a bit for each of its cells that has two candidates. It
 * is 0 when the position has no such cell. */
enum { CHOICE_STACK = 9, CHOICE_BAND = 11, CHOICE_OPEN = 13 };

/* A stuck position with at most six open cells has exactly two solutions. No unit has just one open
 * cell, so they form a 2x2 block or a ring of six with the same two digits throughout, or a 2x3
 * block with the pairs ab, bc and ca. Each can be filled in two ways, and the boxes agree, since
 * each has as many candidate digits as open cells. */
enum { FEW_OPEN = 6 };

typedef struct {
  Vector32 choices;
  unsigned few_open; /* a bit for each lane */
} GuessChoices;

/* Chooses the pairs of the emptiest box that has any. On hard boards this takes half the guesses of
 * the first pair, and not many more than rules that weigh every cell's peers. */
VECTOR_INLINE GuessChoices choose_guesses(const Vector32 *words) {
  Vector32 all_open = {0};
  SignedVector32 best = {0};
  UNROLL
  for (int stack = 0; stack < 3; stack++) {
    Vector32 open = {0}, pairs = {0};
    UNROLL
    for (int at = 0; at < 9; at++) {
      const Vector32 rest = without_lowest(words[box_word(stack, at) * WORD_STRIDE]);
      const Vector32 several = guard_if_any(rest);
      open += several >> 9;
      /* The guard says that there are two candidates and no third. The shifts that are still to
       * come take it down to bit `at` of its field. */
      pairs = (pairs | (several & ~(without_lowest(rest) + FIELD_DIGITS))) >> 1;
    }
    all_open += open;
    UNROLL
    for (int band = 0; band < 3; band++) {
      const Vector32 cells = pairs >> FIELD_BITS * band & FIELD;
      const Vector32 choice = (open >> FIELD_BITS * band & FIELD) << CHOICE_OPEN | cells |
                              (uint32_t)(band << CHOICE_BAND | stack << CHOICE_STACK);
      const SignedVector32 better = ((SignedVector32)choice > best) & (cells != 0);
      best = ((SignedVector32)choice & better) | (best & ~better);
    }
  }
  all_open = (all_open + (all_open >> FIELD_BITS) + (all_open >> 2 * FIELD_BITS)) & FIELD;
  return (GuessChoices){(Vector32)best,
                        vector32_nonzero((Vector32)((SignedVector32)all_open <= FEW_OPEN))};
}

#endif
