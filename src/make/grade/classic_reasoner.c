/* Classic 9x9, on sets of cells. A set is three words, one for each band, and a fourth that stays
 * zero. Bit 9 * row + column is a cell of the band, so an octal digit is a triad of a row. Every
 * processor has vectors of this size, so there is one copy of the code. */
#include "make/grade/reasoner.h"

#include <stdlib.h>

#include "make/grade/subsets.h"
#include "support/vector.h"

typedef Vector32 BandCells;

typedef struct {
  BandCells places[9]; /* by digit - 1 */
  BandCells open;
} Position;

enum { BITS_OF_SET = 128, TRIAL_STEPS = 64 };

typedef struct {
  Reasoner base;
  BandCells alone[BITS_OF_SET], peers[BITS_OF_SET]; /* by a cell's bit */
  const Rules *rules;
} Classic;

static const BandCells BANDS = {1, 1, 1, 0}, ALL_CELLS = {0777777777, 0777777777, 0777777777, 0};

static int bit_of(int cell) { return cell / 27 * 32 + cell % 27; }

VECTOR_INLINE BandCells next_band(BandCells cells) { return VECTOR32_SHUFFLE(cells, 1, 2, 0, 3); }
VECTOR_INLINE BandCells previous_band(BandCells cells) {
  return VECTOR32_SHUFFLE(cells, 2, 0, 1, 3);
}
/* From the first cell of each triad to all three; from the first row to all three. */
VECTOR_INLINE BandCells fill_triads(BandCells firsts) { return (firsts << 3) - firsts; }
VECTOR_INLINE BandCells fill_columns(BandCells row) { return row | row << 9 | row << 18; }

/* ---- Singles ---- */

/* The bits that were met at least once, and at least twice. */
typedef struct {
  BandCells once, twice;
} Count;

VECTOR_INLINE Count add(Count a, Count b) {
  return (Count){a.once | b.once, a.twice | b.twice | (a.once & b.once)};
}

/* Adds to each bit those that lie one and two strides above it. */
VECTOR_INLINE Count fold(Count count, int stride) {
  return add(add(count, (Count){count.once >> stride, count.twice >> stride}),
             (Count){count.once >> 2 * stride, count.twice >> 2 * stride});
}

/* The places that are alone in a unit. `missing` gains bits for the units that have none. */
VECTOR_INLINE BandCells hidden_singles(BandCells places, BandCells *missing) {
  const Count each = {.once = places}, upright = fold(each, 9);
  const Count rows = fold(fold(each, 1), 3), boxes = fold(upright, 1);
  const Count columns =
      add(add(upright, (Count){next_band(upright.once), next_band(upright.twice)}),
          (Count){previous_band(upright.once), previous_band(upright.twice)});
  *missing |= (~rows.once & BANDS * 01001001) | (~boxes.once & BANDS * 0111) |
              (~columns.once & BANDS * 0777);
  const BandCells lone_rows = ~rows.twice & 01001001;
  return places & (((lone_rows << 9) - lone_rows) |
                   fill_columns(fill_triads(~boxes.twice & 0111) | (~columns.twice & 0777)));
}

/* False if two of the cells are in one unit. */
VECTOR_INLINE bool place_all(const Classic *classic, Position *position, int digit_index,
                             BandCells cells) {
  BandCells seen = {0};
  for (int half = 0; half < 2; half++)
    for (uint64_t rest = ((Vector64)cells)[half]; rest; rest &= rest - 1)
      seen |= classic->peers[64 * half + __builtin_ctzll(rest)];
  const BandCells kept = position->places[digit_index] & ~seen;
  for (int other = 0; other < 9; other++)
    position->places[other] &= ~cells;
  position->places[digit_index] = kept;
  position->open &= ~cells;
  return !vector32_any(cells & seen);
}

static bool draw_singles(const Classic *classic, Position *position) {
  for (BandCells before = ~position->open; vector32_any(before ^ position->open);) {
    before = position->open;
    Count digits = {0};
    for (int digit_index = 0; digit_index < 9; digit_index++)
      digits = add(digits, (Count){.once = position->places[digit_index]});
    BandCells missing = ALL_CELLS & ~digits.once;
    for (int digit_index = 0; digit_index < 9; digit_index++) {
      const BandCells places = position->places[digit_index];
      const BandCells singles =
          position->open & ((places & ~digits.twice) | hidden_singles(places, &missing));
      if (vector32_any(singles) && !place_all(classic, position, digit_index, singles))
        return false;
    }
    if (vector32_any(missing))
      return false;
    if (!vector32_any(position->open))
      break;
  }
  return true;
}

static bool start(Reasoner *reasoner, uint32_t *words, const uint8_t *givens) {
  const Classic *classic = (Classic *)reasoner;
  Position *position = (Position *)words;
  BandCells given[10] = {0}, seen[10] = {0}; /* by digit */
  for (int band = 0; band < 3; band++)
    for (int at = 0; at < 27; at++) {
      given[givens[27 * band + at]] |= classic->alone[32 * band + at];
      seen[givens[27 * band + at]] |= classic->peers[32 * band + at];
    }
  position->open = given[0];
  for (int digit = 1; digit <= 9; digit++)
    position->places[digit - 1] = (given[0] | given[digit]) & ~seen[digit];
  return draw_singles(classic, position);
}

static bool place(Reasoner *reasoner, uint32_t *words, int bit) {
  const Classic *classic = (Classic *)reasoner;
  place_all(classic, (Position *)words, bit / BITS_OF_SET, classic->alone[bit % BITS_OF_SET]);
  return effort_spend(&reasoner->effort, TRIAL_STEPS) && draw_singles(classic, (Position *)words);
}

static bool strike(Reasoner *reasoner, uint32_t *words, int bit) {
  const Classic *classic = (Classic *)reasoner;
  Position *position = (Position *)words;
  position->places[bit / BITS_OF_SET] &= ~classic->alone[bit % BITS_OF_SET];
  return draw_singles(classic, position);
}

/* ---- Basics ---- */

/* Of three fields a stride apart, the first of which is `first`: each gets the two others' bits. */
VECTOR_INLINE BandCells others(BandCells fields, int stride, uint32_t first) {
  const BandCells a = fields & first, b = fields >> stride & first,
                  c = fields >> 2 * stride & first;
  return (b | c) | (a | c) << stride | (a | b) << 2 * stride;
}

VECTOR_INLINE BandCells other_bands(BandCells cells) {
  return next_band(cells) | previous_band(cells);
}

/* A triad with the only places in its line or in its box takes the digit from the rest of both. */
VECTOR_INLINE BandCells locked_out(BandCells places) {
  const BandCells flat = fold((Count){.once = places}, 1).once & 0111111111;
  const BandCells upright = fold((Count){.once = places}, 9).once & 0777;
  const BandCells sure_flat = flat & ~(others(flat, 3, 01001001) & others(flat, 9, 0111));
  const BandCells sure_upright = upright & ~(other_bands(upright) & others(upright, 1, 0111));
  return places & (fill_triads(others(sure_flat, 3, 01001001) | others(sure_flat, 9, 0111)) |
                   fill_columns(other_bands(sure_upright) | others(sure_upright, 1, 0111)));
}

static bool strike_locked(Position *position) {
  BandCells struck = {0};
  for (int digit_index = 0; digit_index < 9; digit_index++) {
    const BandCells places = locked_out(position->places[digit_index]);
    position->places[digit_index] ^= places;
    struck |= places;
  }
  return vector32_any(struck);
}

static bool strike_by_subsets(const Classic *classic, Position *position, const uint8_t *solution) {
  uint32_t digits[81] = {0}, kept[9];
  for (int digit_index = 0; digit_index < 9; digit_index++)
    for (int band = 0; band < 3; band++)
      for (uint32_t rest = position->places[digit_index][band]; rest; rest &= rest - 1)
        digits[27 * band + __builtin_ctz(rest)] |= 1U << digit_index;
  bool struck = false;
  for (int unit = 0; unit < 27; unit++) {
    const uint16_t *cells = classic->rules->units[unit];
    if (!subsets_narrow(cells, 9, true, digits, solution, kept))
      continue;
    struck = true;
    for (int i = 0; i < 9; i++)
      for (uint32_t rest = digits[cells[i]] & ~kept[i]; rest; rest &= rest - 1)
        position->places[__builtin_ctz(rest)] &= ~classic->alone[bit_of(cells[i])];
  }
  return struck;
}

static bool apply_basics(Reasoner *reasoner, uint32_t *words, const uint8_t *solution) {
  const Classic *classic = (Classic *)reasoner;
  Position *position = (Position *)words;
  while (vector32_any(position->open) &&
         (strike_locked(position) || strike_by_subsets(classic, position, solution)))
    if (!draw_singles(classic, position))
      return false;
  return true;
}

/* ---- Sets of literals ---- */

static bool is_solved(const Reasoner *reasoner, const uint32_t *words) {
  return (void)reasoner, !vector32_any(((const Position *)words)->open);
}

static void add_grid(const Reasoner *reasoner, const uint8_t *grid, uint32_t *literals) {
  for (int band = 0; band < 3; band++)
    for (int at = 0; at < 27; at++)
      ((BandCells *)literals)[grid[27 * band + at] - 1] |=
          ((const Classic *)reasoner)->alone[32 * band + at];
}

static void add_cells(const Position *position, BandCells cells, BandCells *literals) {
  for (int digit_index = 0; digit_index < 9; digit_index++)
    literals[digit_index] |= position->places[digit_index] & cells;
}

static void add_placed(const Reasoner *reasoner, const uint32_t *words, uint32_t *literals) {
  (void)reasoner;
  const Position *position = (const Position *)words;
  add_cells(position, ~position->open, (BandCells *)literals);
}

static void add_paired(const Reasoner *reasoner, const uint32_t *words, uint32_t *literals) {
  (void)reasoner;
  const Position *position = (const Position *)words;
  Count digits = {0};
  BandCells thrice = {0};
  for (int digit_index = 0; digit_index < 9; digit_index++) {
    thrice |= digits.twice & position->places[digit_index];
    digits = add(digits, (Count){.once = position->places[digit_index]});
  }
  add_cells(position, digits.twice & ~thrice, (BandCells *)literals);
}

static void free_classic(Reasoner *reasoner) { free(reasoner); }

Reasoner *classic_reasoner_new(const Rules *rules) {
  static const ReasonerMethods METHODS = {start,    place,      strike,     apply_basics, is_solved,
                                          add_grid, add_placed, add_paired, free_classic};
  Classic *classic = calloc(1, sizeof *classic);
  if (!classic)
    return NULL;
  classic->base = (Reasoner){&METHODS, 9 * VECTOR32_LANES, .position_words = 10 * VECTOR32_LANES};
  classic->rules = rules;
  for (int cell = 0; cell < 81; cell++)
    classic->alone[bit_of(cell)][cell / 27] = 1U << cell % 27;
  for (int unit = 0; unit < 27; unit++) {
    BandCells cells = {0};
    for (int i = 0; i < 9; i++)
      cells |= classic->alone[bit_of(rules->units[unit][i])];
    for (int i = 0; i < 9; i++) {
      const int bit = bit_of(rules->units[unit][i]);
      classic->peers[bit] |= cells & ~classic->alone[bit];
    }
  }
  return &classic->base;
}
