/* Backtracking over where each row goes, then each column, then each digit. A cell may only go to
 * one of its kind, and each cell placed narrows the names that the digits may take. */
#include "symmetry/automorphism.h"

#include <assert.h>
#include <string.h>

#include "support/array.h"

enum { SIDE = AUTOMORPHISM_MAX_SIDE, MOST_STEPS = 8000000 };
enum { GIVEN, OPEN, MARKED = OPEN + SIDE + 1 };

typedef struct {
  uint16_t candidates; /* a bit (digit - 1) for each; none in a given's cell */
  uint8_t kind;        /* GIVEN; or OPEN or MARKED, plus the number of candidates */
} Square;

typedef struct {
  const Rules *rules;
  int side, steps;
  Square source[SIDE][SIDE], target[SIDE][SIDE];
  unsigned open_rows, open_columns; /* of the target: a bit for each line that is not full */
  Transform map;
  size_t most;
  Automorphisms *found;
  bool out_of_memory;
} AutomorphismSearch;

typedef struct {
  uint16_t names[SIDE]; /* by digit - 1: those that it may still take, as candidates are written */
} Renaming;

static bool finished(AutomorphismSearch *search) {
  return search->out_of_memory || search->found->count >= search->most ||
         ++search->steps > MOST_STEPS;
}

/* Whether line `index` may go to `to`, given where the earlier lines went: a band stays a band. */
static bool line_may_go(const uint8_t *lines, int index, int to, int band_size,
                        unsigned open_lines) {
  if (memchr(lines, to, (size_t)index) ||
      (index % band_size && lines[index - 1] / band_size != to / band_size))
    return false;
  if (open_lines >> to & 1)
    return true;
  /* A band's full lines are taken in order, since any other would do the same to the open cells. */
  for (int earlier = to - to % band_size; earlier < to; earlier++)
    if (!(open_lines >> earlier & 1) && !memchr(lines, earlier, (size_t)index))
      return false;
  return true;
}

static int kind_total(const Square *row) {
  int total = 0;
  for (int column = 0; column < SIDE; column++)
    total += row[column].kind;
  return total;
}

static bool column_fits(const AutomorphismSearch *search, int column, int to, Renaming *renaming) {
  const int side = search->side;
  for (int row = 0; row < side; row++) {
    const Square from = search->source[row][column];
    const Square image = search->target[search->map.rows[row]][to];
    if (from.kind != image.kind)
      return false;
    if (from.kind == GIVEN || from.kind == OPEN + side)
      continue; /* it tells no digits apart */
    for (int digit = 0; digit < side; digit++) {
      renaming->names[digit] &= from.candidates >> digit & 1 ? image.candidates : ~image.candidates;
      if (!renaming->names[digit])
        return false;
    }
  }
  return true;
}

#ifndef NDEBUG
static bool keeps_candidates(const AutomorphismSearch *search) {
  const int side = search->side;
  for (int cell = 0; cell < side * side; cell++) {
    const int image = transform_cell(&search->map, side, cell);
    const Square from = search->target[cell / side][cell % side];
    const Square to = search->target[image / side][image % side];
    unsigned renamed = 0;
    for (int digit = 1; digit <= side; digit++)
      renamed |= (from.candidates >> (digit - 1) & 1U) << (search->map.digits[digit] - 1);
    if (from.kind != to.kind || renamed != to.candidates)
      return false;
  }
  return true;
}
#endif

static void store(const Transform *transform, uint8_t item[AUTOMORPHISM_BYTES]) {
  memcpy(item, transform->rows, SIDE);
  memcpy(item + SIDE, transform->columns, SIDE);
  memcpy(item + 2 * SIDE, transform->digits, SIDE + 1);
  item[AUTOMORPHISM_BYTES - 1] = transform->transposes;
}

static void record(AutomorphismSearch *search) {
  Automorphisms *found = search->found;
  assert(transform_is_valid(&search->map, search->rules->box) && keeps_candidates(search));
  if (ARRAY_RESERVE(found->items, found->capacity, found->count + 1))
    store(&search->map, found->items[found->count++]);
  else
    search->out_of_memory = true;
}

/* There is a choice where digits are candidates of just the same cells. */
static void name_digits(AutomorphismSearch *search, int digit, const Renaming *renaming,
                        unsigned taken) {
  if (digit > search->side) {
    record(search);
    return;
  }
  for (unsigned names = renaming->names[digit - 1] & ~taken; names && !finished(search);
       names &= names - 1) {
    search->map.digits[digit] = (uint8_t)(__builtin_ctz(names) + 1);
    name_digits(search, digit + 1, renaming, taken | (names & -names));
  }
}

static void place_columns(AutomorphismSearch *search, int column, const Renaming *renaming) {
  if (column == search->side) {
    name_digits(search, 1, renaming, 0);
    return;
  }
  for (int to = 0; to < search->side; to++) {
    Renaming narrowed = *renaming;
    if (!line_may_go(search->map.columns, column, to, search->rules->box.columns,
                     search->open_columns) ||
        finished(search) || !column_fits(search, column, to, &narrowed))
      continue;
    search->map.columns[column] = (uint8_t)to;
    place_columns(search, column + 1, &narrowed);
  }
}

static void place_rows(AutomorphismSearch *search, int row, const Renaming *renaming) {
  if (row == search->side) {
    place_columns(search, 0, renaming);
    return;
  }
  for (int to = 0; to < search->side; to++) {
    if (!line_may_go(search->map.rows, row, to, search->rules->box.rows, search->open_rows) ||
        finished(search) || kind_total(search->source[row]) != kind_total(search->target[to]))
      continue;
    search->map.rows[row] = (uint8_t)to;
    place_rows(search, row + 1, renaming);
  }
}

static Square square_of(const Rules *rules, const uint8_t *givens, const bool *marked, int cell) {
  if (givens[cell])
    return (Square){0, GIVEN};
  const uint32_t candidates = rules_candidates(rules, givens, cell);
  return (Square){(uint16_t)candidates,
                  (uint8_t)((marked[cell] ? MARKED : OPEN) + __builtin_popcount(candidates))};
}

/* Fills in the target. Absent digits keep their names, since the provers rename those themselves.
 * So do digits that are candidates nowhere, for which it would change nothing. */
static Renaming describe_board(AutomorphismSearch *search, const uint8_t *givens,
                               const bool *marked) {
  const int side = search->side;
  unsigned given = 0, wanted = 0;
  for (int cell = 0; cell < side * side; cell++) {
    const Square square = square_of(search->rules, givens, marked, cell);
    search->target[cell / side][cell % side] = square;
    search->open_rows |= (unsigned)!givens[cell] << cell / side;
    search->open_columns |= (unsigned)!givens[cell] << cell % side;
    given |= 1U << givens[cell] >> 1;
    wanted |= square.candidates;
  }
  Renaming renaming = {{0}};
  for (int digit = 0; digit < side; digit++)
    renaming.names[digit] =
        (uint16_t)((given & wanted) >> digit & 1 ? given & wanted : 1U << digit);
  return renaming;
}

bool automorphisms_find(const Rules *rules, const uint8_t *givens, const bool *marked, size_t most,
                        Automorphisms *found) {
  const int side = rules->side;
  if (side > SIDE || !rules->traits.lines_permutable || !rules->traits.digits_interchangeable ||
      !rules->traits.units_only)
    return true;
  AutomorphismSearch search = {
      .rules = rules, .side = side, .map = transform_identity(), .most = most, .found = found};
  const Renaming renaming = describe_board(&search, givens, marked);
  for (int transposes = 0; transposes <= (rules->box.rows == rules->box.columns); transposes++) {
    for (int row = 0; row < side; row++)
      for (int column = 0; column < side; column++)
        search.source[transposes ? column : row][transposes ? row : column] =
            search.target[row][column];
    search.map.transposes = transposes;
    place_rows(&search, 0, &renaming);
  }
  found->complete = !finished(&search);
  return !search.out_of_memory;
}
