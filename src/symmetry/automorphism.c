/* Backtracking over where each row goes, then each column. A row may only go to one with as many
 * clues, and each column placed must extend one consistent renaming of digits. */
#include "symmetry/automorphism.h"

#include <assert.h>
#include <string.h>

#include "support/array.h"

enum { SIDE = AUTOMORPHISM_MAX_SIDE, MARKED = SIDE + 1, MOST_STEPS = 4000000 };

typedef struct {
  const Rules *rules;
  const uint8_t *givens;
  const bool *marked;
  int side, steps;
  uint8_t source[SIDE][SIDE], target[SIDE][SIDE]; /* a digit, 0 or MARKED */
  Transform map;
  size_t most;
  Automorphisms *found;
  bool out_of_memory;
} AutomorphismSearch;

typedef struct {
  uint8_t to[MARKED + 1];
  unsigned used; /* a bit for each digit that is some digit's new name */
} Renaming;

static bool finished(AutomorphismSearch *search) {
  return search->out_of_memory || search->found->count >= search->most ||
         ++search->steps > MOST_STEPS;
}

/* Whether line `index` may go to `to`, given where the earlier lines went: a band stays a band. */
static bool line_may_go(const uint8_t *lines, int index, int to, int band_size) {
  return !memchr(lines, to, (size_t)index) &&
         (index % band_size == 0 || lines[index - 1] / band_size == to / band_size);
}

static int filled_count(const uint8_t *row) {
  int count = 0;
  for (int column = 0; column < SIDE; column++)
    count += row[column] != 0;
  return count;
}

static bool column_fits(const AutomorphismSearch *search, int column, int to, Renaming *renaming) {
  for (int row = 0; row < search->side; row++) {
    const int digit = search->source[row][column];
    const uint8_t image = search->target[search->map.rows[row]][to];
    if (digit && !renaming->to[digit] && !(renaming->used >> image & 1)) {
      renaming->to[digit] = image;
      renaming->used |= 1U << image;
    }
    if (renaming->to[digit] != image || (digit && !image))
      return false;
  }
  return true;
}

#ifndef NDEBUG
static bool keeps_board(const AutomorphismSearch *search) {
  for (int cell = 0; cell < search->side * search->side; cell++) {
    const int image = transform_cell(&search->map, search->side, cell);
    if (search->givens[image] != search->map.digits[search->givens[cell]] ||
        search->marked[image] != search->marked[cell])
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

static void record(AutomorphismSearch *search, const Renaming *renaming) {
  Automorphisms *found = search->found;
  for (int digit = 1; digit <= SIDE; digit++)
    search->map.digits[digit] = renaming->to[digit] ? renaming->to[digit] : (uint8_t)digit;
  assert(transform_is_valid(&search->map, search->rules->box) && keeps_board(search));
  if (ARRAY_RESERVE(found->items, found->capacity, found->count + 1))
    store(&search->map, found->items[found->count++]);
  else
    search->out_of_memory = true;
}

static void place_columns(AutomorphismSearch *search, int column, const Renaming *renaming) {
  if (column == search->side) {
    record(search, renaming);
    return;
  }
  for (int to = 0; to < search->side; to++) {
    Renaming extended = *renaming;
    if (!line_may_go(search->map.columns, column, to, search->rules->box.columns) ||
        finished(search) || !column_fits(search, column, to, &extended))
      continue;
    search->map.columns[column] = (uint8_t)to;
    place_columns(search, column + 1, &extended);
  }
}

static void place_rows(AutomorphismSearch *search, int row) {
  if (row == search->side) {
    /* Blanks and marks keep their names, so no digit may take either. */
    place_columns(search, 0, &(Renaming){.to[MARKED] = MARKED, .used = 1U | 1U << MARKED});
    return;
  }
  for (int to = 0; to < search->side; to++) {
    if (!line_may_go(search->map.rows, row, to, search->rules->box.rows) || finished(search) ||
        filled_count(search->source[row]) != filled_count(search->target[to]))
      continue;
    search->map.rows[row] = (uint8_t)to;
    place_rows(search, row + 1);
  }
}

bool automorphisms_find(const Rules *rules, const uint8_t *givens, const bool *marked, size_t most,
                        Automorphisms *found) {
  const int side = rules->side;
  if (side > SIDE || !rules->traits.lines_permutable || !rules->traits.digits_interchangeable)
    return true;
  AutomorphismSearch search = {.rules = rules,
                               .givens = givens,
                               .marked = marked,
                               .side = side,
                               .most = most,
                               .found = found};
  for (int transposes = 0; transposes <= (rules->box.rows == rules->box.columns); transposes++) {
    for (int row = 0; row < side; row++)
      for (int column = 0; column < side; column++) {
        const int cell = row * side + column;
        search.target[row][column] = marked[cell] ? MARKED : givens[cell];
        search.source[transposes ? column : row][transposes ? row : column] =
            search.target[row][column];
      }
    search.map.transposes = transposes;
    place_rows(&search, 0);
  }
  found->complete = !finished(&search);
  return !search.out_of_memory;
}
