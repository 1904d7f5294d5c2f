/* The digits are laid one after another, each in a random layer of the cells that are still empty.
 * Those with the fewest candidates go first, which leaves the last ones so much freedom that they
 * often fit. One that does not is moved ahead of a few others. Nothing is propagated, so a step
 * costs a small part of a guess. */
#include "oracle/classic/layers.h"

#include "oracle/classic/rectangle.h"
#include "support/vector.h"

/* Some cells, as a word for each band and one that stays zero. */
typedef uint32_t Cells __attribute__((vector_size(16), may_alias));
/* A set of slants for each track. */
typedef uint8_t Slants __attribute__((vector_size(PADDED_TRACKS), may_alias));

/* A level is a digit's turn. */
typedef struct {
  const Cells *candidates; /* by digit - 1 */
  Cells laid[9];           /* likewise */
  Cells wanted[9];         /* likewise; one solution might hold all of these */
  Cells all_wanted;
  int digits[9];  /* by level, less 1 */
  Cells empty[9]; /* by level: before that digit is laid */
  Cells later[9]; /* by level: the candidates of the digits after it */
} Laying;

/* As occupied_rows in band_vector.h. */
VECTOR_INLINE Cells whole_rows(Cells cells) {
  const Cells tops = (((cells & 0377377377) + 0377377377) | cells) & 0400400400;
  return tops + tops - (tops >> 8);
}

VECTOR_INLINE bool cells_any(Cells cells) { return cells[0] | cells[1] | cells[2]; }

/* A set of slants is below 64, so adding 127 sets the top bit unless it is empty. */
VECTOR_INLINE uint32_t tracks_with_slants(const Slants *slants) {
#if SIMD_BITS > 128
  return (uint32_t)_mm256_movemask_epi8((__m256i)(*slants + 127));
#else
  const Vector8 *halves = (const Vector8 *)slants;
  return (uint32_t)(vector8_with_bit(halves[0] + 127, 7) | vector8_with_bit(halves[1] + 127, 7)
                                                               << VECTOR8_LANES);
#endif
}

VECTOR_INLINE uint32_t turn_right(uint32_t bits, unsigned by) {
  return bits >> (by & 31) | bits << (-by & 31);
}

/* Finds a track for each band, so that they share no column. Ten random bits say where to start. */
VECTOR_INLINE bool choose_tracks(const LayerTables *tables, const uint32_t usable[3], unsigned dice,
                                 unsigned tracks[3]) {
  for (uint32_t tops = turn_right(usable[0], dice); tops; tops &= tops - 1) {
    tracks[0] = ((unsigned)__builtin_ctz(tops) + dice) & 31;
    for (uint32_t middles = turn_right(usable[1] & tables->apart[tracks[0]], dice >> 5); middles;
         middles &= middles - 1) {
      tracks[1] = ((unsigned)__builtin_ctz(middles) + (dice >> 5)) & 31;
      tracks[2] = tables->third[tracks[0]][tracks[1]];
      if (usable[2] >> tracks[2] & 1)
        return true;
    }
  }
  return false;
}

/* False if there is no layer within the cells. It takes 19 random bits. */
VECTOR_INLINE bool find_layer(const LayerTables *tables, Cells cells, unsigned dice, Cells *layer) {
  Slants slants[3];
  uint32_t usable[3];
#pragma GCC unroll 3
  for (int band = 0; band < 3; band++) {
    slants[band] = *(const Slants *)tables->slants[0][cells[band] & 0777] &
                   *(const Slants *)tables->slants[1][cells[band] >> 9 & 0777] &
                   *(const Slants *)tables->slants[2][cells[band] >> 18];
    usable[band] = tracks_with_slants(&slants[band]);
  }
  unsigned tracks[3];
  if (!choose_tracks(tables, usable, dice, tracks))
    return false;
  *layer = (Cells){0};
#pragma GCC unroll 3
  for (int band = 0; band < 3; band++) {
    const uint8_t *some_slant = tables->some_slant[dice >> (10 + 3 * band) & 7];
    (*layer)[band] = tables->cells[tracks[band]][some_slant[slants[band][tracks[band]]]];
  }
  return true;
}

/* Lays the digit of this level. It has to take the cells that no later digit could, and so what is
 * empty after eight levels is a layer of the last digit's candidates. */
VECTOR_INLINE bool lay(Laying *laying, const LayerTables *tables, int level, bool steered,
                       unsigned dice) {
  const int digit = laying->digits[level];
  const Cells empty = laying->empty[level], needed = empty & ~laying->later[level];
  const Cells usable = empty & laying->candidates[digit] & (needed | ~whole_rows(needed));
  const Cells wanted = laying->wanted[digit] & usable;
  const Cells liked = needed | wanted | ~(laying->all_wanted | whole_rows(wanted));
  Cells layer;
  if (!(steered && find_layer(tables, usable & liked, dice, &layer)) &&
      !find_layer(tables, usable, dice, &layer))
    return false;
  laying->laid[digit] = layer;
  laying->empty[level + 1] = empty & ~layer;
  return !cells_any(needed & ~layer);
}

VECTOR_INLINE void order_digits(Laying *laying) {
  const Cells *candidates = laying->candidates;
  int keys[16] = {0};
  for (int digit = 0; digit < 9; digit++)
    keys[digit] =
        16 * (__builtin_popcount(candidates[digit][0]) + __builtin_popcount(candidates[digit][1]) +
              __builtin_popcount(candidates[digit][2])) +
        digit;
  /* Counting the smaller keys sorts without a branch. */
  for (int digit = 0; digit < 9; digit++) {
    int level = 0;
    for (int other = 0; other < 9; other++)
      level += keys[other] < keys[digit];
    laying->digits[level] = digit;
  }
  laying->later[8] = (Cells){0};
  for (int level = 8; level--;)
    laying->later[level] = laying->later[level + 1] | candidates[laying->digits[level + 1]];
}

VECTOR_INLINE void move_ahead(Laying *laying, int from, int to) {
  const int digit = laying->digits[from];
  for (int level = from; level > to; level--) {
    laying->digits[level] = laying->digits[level - 1];
    laying->later[level - 1] = laying->later[level] | laying->candidates[laying->digits[level]];
  }
  laying->digits[to] = digit;
}

/* Takes each wanted candidate that shares no unit or cell with those taken before it. */
VECTOR_INLINE void choose_wanted(Laying *laying, const Question *question) {
  memset(laying->wanted, 0, sizeof laying->wanted);
  laying->all_wanted = (Cells){0};
  for (int i = 0; i < question->wanted_count; i++) {
    const unsigned cell = question->wanted[i] / 9U, digit = question->wanted[i] % 9U;
    const unsigned band = cell / 27, bit = cell % 27;
    const Cells taken = laying->wanted[digit];
    if ((laying->candidates[digit][band] & ~laying->all_wanted[band]) >> bit & 1 &&
        !(taken[band] & band_peers(bit)) && !cells_any(taken & 01001001U << bit % 9)) {
      laying->wanted[digit][band] |= 1U << bit;
      laying->all_wanted[band] |= 1U << bit;
    }
  }
}

/* Whether some unit has too few cells for the first `count` digits. That is the usual flaw of a
 * position that has no solution and yet survives propagation, and such digits drift to the front.
 */
VECTOR_INLINE bool are_crowded(const Laying *laying, int count) {
  Cells cells = {0};
  for (int level = 0; level < count; level++)
    cells |= laying->candidates[laying->digits[level]];
  bool crowded = false;
#pragma GCC unroll 9
  for (int unit = 0; unit < 9; unit++) {
    const Cells column = cells >> unit & 01001001;
    crowded |= __builtin_popcount(cells[unit / 3] & 0777U << unit % 3 * 9) < count;
    crowded |= __builtin_popcount(cells[unit / 3] & 07007007U << unit % 3 * 3) < count;
    crowded |= __builtin_popcount(column[0] | column[1] << 1 | column[2] << 2) < count;
  }
  return crowded;
}

VECTOR_INLINE bool finish(Laying *laying, uint8_t *first, uint8_t *second) {
  laying->laid[laying->digits[8]] = laying->empty[8];
  Cells once = {0}, twice = {0};
  for (int digit = 0; digit < 9; digit++) {
    twice |= once & laying->candidates[digit];
    once |= laying->candidates[digit];
  }
  const Cells fixed = ~twice;
  return SIMD_NAME(rectangle_swap)((const uint32_t *)laying->laid, (const uint32_t *)&fixed, first,
                                   second);
}

Probe SIMD_NAME(layers_solve)(const LayerTables *tables, const Bands *position,
                              const Question *question, Random *random, uint8_t *first,
                              uint8_t *second) {
  enum {
    STEPS = 80,         /* about as dear as the search that follows a failure */
    STEERED_STEPS = 30, /* after these, the advice may be what stands in the way */
    OVERTAKEN = 3,      /* by a digit that does not fit */
    KEPT = 3,           /* layers of a solution that has no rectangle */
    MOST_CROWDED = 5
  };
  Laying laying;
  laying.candidates = (const Cells *)position->words;
  laying.empty[0] = (Cells){BAND_FULL, BAND_FULL, BAND_FULL};
  order_digits(&laying);
  choose_wanted(&laying, question);
  const int steered_steps = cells_any(laying.all_wanted) ? STEERED_STEPS : 0;
  for (int step = 0, level = 0; step < STEPS; step++) {
    if (!lay(&laying, tables, level, step < steered_steps, (unsigned)random_next(random))) {
      if (level >= 2 && level < MOST_CROWDED && are_crowded(&laying, level + 1))
        return PROBE_NONE;
      if (!level)
        break;
      const int to = level > OVERTAKEN ? level - OVERTAKEN : 0;
      move_ahead(&laying, level, to);
      level = to;
    } else if (++level == 8) {
      if (finish(&laying, first, second))
        return PROBE_TWO;
      level = KEPT;
    }
  }
  return PROBE_STOPPED;
}
