/* Backtracking over where each row goes, then each column. A row may only go to one with as many
 * clues, and each column placed must extend one consistent renaming of digits. */
#include "symmetry/automorphism.h"

#include <string.h>

#include "support/array.h"

enum { SIDE = AUTOMORPHISM_MAX_SIDE, MARKED = SIDE + 1, MOST_STEPS = 4000000 };

typedef struct {
  const Rules *rules;
  int side, steps;
  uint8_t source[SIDE][SIDE], target[SIDE][SIDE]; /* a digit, 0 or MARKED */
  Automorphism map;
  size_t most;
  Automorphisms *found;
  bool out_of_memory;
} Finder;

typedef struct {
  uint8_t to[MARKED + 1];
  unsigned used; /* a bit for each digit that is some digit's new name */
} Renaming;

static bool finished(Finder *finder) {
  return finder->out_of_memory || finder->found->count >= finder->most ||
         ++finder->steps > MOST_STEPS;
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

static bool column_fits(const Finder *finder, int column, int to, Renaming *renaming) {
  for (int row = 0; row < finder->side; row++) {
    const int digit = finder->source[row][column];
    const uint8_t image = finder->target[finder->map.rows[row]][to];
    if (digit && !renaming->to[digit] && !(renaming->used >> image & 1)) {
      renaming->to[digit] = image;
      renaming->used |= 1U << image;
    }
    if (renaming->to[digit] != image || (digit && !image))
      return false;
  }
  return true;
}

static void record(Finder *finder, const Renaming *renaming) {
  Automorphisms *found = finder->found;
  for (int digit = 1; digit <= SIDE; digit++)
    finder->map.digits[digit] = renaming->to[digit] ? renaming->to[digit] : (uint8_t)digit;
  if (ARRAY_RESERVE(found->items, found->capacity, found->count + 1))
    found->items[found->count++] = finder->map;
  else
    finder->out_of_memory = true;
}

static void place_columns(Finder *finder, int column, const Renaming *renaming) {
  if (column == finder->side) {
    record(finder, renaming);
    return;
  }
  for (int to = 0; to < finder->side; to++) {
    Renaming extended = *renaming;
    if (!line_may_go(finder->map.columns, column, to, finder->rules->box.columns) ||
        finished(finder) || !column_fits(finder, column, to, &extended))
      continue;
    finder->map.columns[column] = (uint8_t)to;
    place_columns(finder, column + 1, &extended);
  }
}

static void place_rows(Finder *finder, int row) {
  if (row == finder->side) {
    place_columns(finder, 0, &(Renaming){.to[MARKED] = MARKED, .used = 1U | 1U << MARKED});
    return;
  }
  for (int to = 0; to < finder->side; to++) {
    if (!line_may_go(finder->map.rows, row, to, finder->rules->box.rows) || finished(finder) ||
        filled_count(finder->source[row]) != filled_count(finder->target[to]))
      continue;
    finder->map.rows[row] = (uint8_t)to;
    place_rows(finder, row + 1);
  }
}

bool automorphisms_find(const Rules *rules, const uint8_t *givens, const bool *marked, size_t most,
                        Automorphisms *found) {
  const int side = rules->side;
  if (side > SIDE || !rules->traits.lines_permutable || !rules->traits.digits_interchangeable)
    return true;
  Finder finder = {.rules = rules, .side = side, .most = most, .found = found};
  for (int transposes = 0; transposes <= (rules->box.rows == rules->box.columns); transposes++) {
    for (int row = 0; row < side; row++)
      for (int column = 0; column < side; column++) {
        const int cell = row * side + column;
        finder.target[row][column] = marked[cell] ? MARKED : givens[cell];
        finder.source[transposes ? column : row][transposes ? row : column] =
            finder.target[row][column];
      }
    finder.map.transposes = transposes;
    place_rows(&finder, 0);
  }
  return !finder.out_of_memory;
}
