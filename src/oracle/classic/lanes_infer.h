/* One round of inference on a vector of positions, without a branch.
 *
 * A triad is the three cells that a box shares with a row or a column (the idea of reasoning about
 * them is from Tom Dillon's tdoku). In a band, a digit takes one triad in each row and each box: a
 * perfect matching in a 3x3 table. A triad can hold the digit only if the 2x2 table that is left
 * without its row and box has such a matching too. That one rule covers all locked candidates, and
 * the same holds for the columns of a stack. A digit that has one triad left in its box must be
 * there; three such digits fill the triad; and a digit that must be in a row triad and in a column
 * triad is in the cell where they cross, which finds every hidden single. */
#ifndef MINCLUE_ORACLE_CLASSIC_LANES_INFER_H
#define MINCLUE_ORACLE_CLASSIC_LANES_INFER_H

#include "oracle/classic/lanes_state.h"

#if SIMD_BITS > 128
#include <immintrin.h>
#endif

#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 27")

typedef uint32_t Words __attribute__((vector_size(SIMD_BITS / 8), may_alias));
typedef int32_t SignedWords __attribute__((vector_size(SIMD_BITS / 8)));

enum { VECTOR_LANES = SIMD_BITS / 32, WORD_STRIDE = LANE_COUNT / VECTOR_LANES };

/* A bit for each lane. */
typedef struct {
  unsigned dead, open, changed;
} Findings;

/* The row triads, indexed by 3 * row + stack. */
typedef struct {
  Words may[9], must[9];
} Triads;

INLINE unsigned nonzero_lanes(Words words) {
#if SIMD_BITS == 512
  return _mm512_test_epi32_mask((__m512i)words, (__m512i)words);
#elif SIMD_BITS == 256
  return (unsigned)_mm256_movemask_ps((__m256)(words == 0)) ^ 0xFF;
#else
  const Words bits = (Words)(words != 0) & (Words){1, 2, 4, 8};
  return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

/* Adding FIELD to a field takes one from it, and sets its guard unless it was empty. */
INLINE Words without_lowest(Words fields) { return fields & (fields + FIELD_DIGITS); }
INLINE Words guard_if_any(Words fields) { return (fields + FIELD_DIGITS) & FIELD_GUARDS; }

INLINE Words full_if_any(Words fields) {
  const Words guards = guard_if_any(fields);
  return guards - (guards >> 9);
}

/* These leave litter above the fields. */
INLINE Words next_band(Words fields) { return fields >> FIELD_BITS | fields << 2 * FIELD_BITS; }
INLINE Words previous_band(Words fields) { return fields << FIELD_BITS | fields >> 2 * FIELD_BITS; }

/* In a 3x3 table that wraps around: the index `turn` places to the right, or down. */
INLINE int beside(int index, int turn) { return index / 3 * 3 + (index + turn) % 3; }
INLINE int below(int index, int turn) { return (index + 3 * turn) % 9; }
/* The word that holds cell `at`, counted row by row, of the boxes of a stack. */
INLINE int box_word(int stack, int at) { return at / 3 * 9 + 3 * stack + at % 3; }

/* Keeps only the digits that a triad must hold, once there are three of them. */
INLINE Words fill_triad(Words may, Words must) {
  return may & (must | ~full_if_any(without_lowest(without_lowest(must))));
}

/* The triads come with their candidates in `may` and their placed digits in `must`. These two
 * return the digits that still have a matching. */
INLINE Words match_bands(Triads *triads) {
  Words able[9], kept[9];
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

INLINE Words match_stack(Words may[3], Words must[3]) {
  Words able[3], kept[3];
  UNROLL
  for (int at = 0; at < 3; at++)
    able[at] = may[at] & ~(must[beside(at, 1)] | must[beside(at, 2)]);
  UNROLL
  for (int at = 0; at < 3; at++) {
    const Words one = able[beside(at, 1)], two = able[beside(at, 2)];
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
INLINE Findings infer(Words *words) {
  Triads rows = {0};
  Words placed_in_column[9] = {0};
  Words open = {0}, changed = {0}, crowded = {0}, filled = ~open;
  UNROLL
  for (int at = 0; at < LANE_WORDS; at++) {
    const Words cells = words[at * WORD_STRIDE], rest = without_lowest(cells);
    const Words placed = cells & ~full_if_any(rest);
    open |= rest;
    filled &= cells + FIELD_DIGITS;
    rows.may[at / 3] |= cells;
    rows.must[at / 3] |= placed;
    placed_in_column[at % 9] |= placed;
  }
  Words matched = match_bands(&rows);

  UNROLL
  for (int stack = 0; stack < 3; stack++) {
    Words cells[9], may[3] = {0}, *must = &placed_in_column[3 * stack];
    UNROLL
    for (int at = 0; at < 9; at++) {
      cells[at] = words[box_word(stack, at) * WORD_STRIDE];
      may[at % 3] |= cells[at] & rows.may[at / 3 * 3 + stack];
    }
    matched &= match_stack(may, must);
    UNROLL
    for (int at = 0; at < 9; at++) {
      const int row = at / 3 * 3 + stack;
      const Words hidden = cells[at] & rows.must[row] & must[at % 3];
      const Words left = cells[at] & rows.may[row] & may[at % 3] & (hidden | ~full_if_any(hidden));
      crowded |= without_lowest(hidden);
      changed |= left ^ cells[at];
      words[box_word(stack, at) * WORD_STRIDE] = left;
    }
  }
  const Words dead = crowded | (~filled & FIELD_GUARDS) | (~matched & FIELD_DIGITS);
  return (Findings){nonzero_lanes(dead), nonzero_lanes(open), nonzero_lanes(changed)};
}

/* A choice, from the top: the number of open cells in a box, its band, its stack, and a bit for
 * each of its cells that has two candidates. It is 0 when the position has no such cell. */
enum { CHOICE_STACK = 9, CHOICE_BAND = 11, CHOICE_OPEN = 13 };

/* A stuck position with at most six open cells has exactly two solutions. No unit has just one open
 * cell, so they form a 2x2 block or a ring of six with the same two digits throughout, or a 2x3
 * block with the pairs ab, bc and ca. Each can be filled in two ways, and the boxes agree, since
 * each has as many candidate digits as open cells. */
enum { FEW_OPEN = 6 };

typedef struct {
  Words choices;
  unsigned few_open; /* a bit for each lane */
} Survey;

/* Chooses the pairs of the emptiest box that has any. On hard boards this takes half the guesses of
 * the first pair, and not many more than rules that weigh every cell's peers. */
INLINE Survey survey(const Words *words) {
  Words all_open = {0};
  SignedWords best = {0};
  UNROLL
  for (int stack = 0; stack < 3; stack++) {
    Words open = {0}, pairs = {0};
    UNROLL
    for (int at = 0; at < 9; at++) {
      const Words rest = without_lowest(words[box_word(stack, at) * WORD_STRIDE]);
      const Words several = guard_if_any(rest);
      open += several >> 9;
      pairs = (pairs | (several & ~(without_lowest(rest) + FIELD_DIGITS))) >> 1;
    }
    all_open += open;
    UNROLL
    for (int band = 0; band < 3; band++) {
      const Words cells = pairs >> FIELD_BITS * band & FIELD;
      const Words choice = (open >> FIELD_BITS * band & FIELD) << CHOICE_OPEN | cells |
                           (uint32_t)(band << CHOICE_BAND | stack << CHOICE_STACK);
      const SignedWords better = ((SignedWords)choice > best) & (cells != 0);
      best = ((SignedWords)choice & better) | (best & ~better);
    }
  }
  all_open = (all_open + (all_open >> FIELD_BITS) + (all_open >> 2 * FIELD_BITS)) & FIELD;
  return (Survey){(Words)best, nonzero_lanes((Words)((SignedWords)all_open <= FEW_OPEN))};
}

#endif
