#include "solver.h"

#include <string.h>

/* Bit d - 1 of a cell's word is set while it may hold digit d. */
typedef uint32_t Digits;

typedef struct {
  const Shape *shape;
  Question question;
  Reply reply;
  int settled[MINCLUE_MAX_CELLS]; /* cells with one digit left, which their peers may still have */
  int settled_count;
  int64_t failures[MINCLUE_MAX_CELLS]; /* contradictions that the cell had a part in */
} Search;

static void add_peer(Shape *shape, int cell, uint16_t peer) {
  for (int i = 0; i < shape->peer_counts[cell]; i++)
    if (shape->peers[cell][i] == peer)
      return;
  if (peer != cell)
    shape->peers[cell][shape->peer_counts[cell]++] = peer;
}

void shape_init(Shape *shape, int box_rows, int box_columns, bool diagonals) {
  const int side = box_rows * box_columns;
  *shape = (Shape){.box_rows = box_rows,
                   .box_columns = box_columns,
                   .side = side,
                   .cell_count = side * side,
                   .unit_count = 3 * side + (diagonals ? 2 : 0),
                   .diagonals = diagonals};
  for (int i = 0; i < side; i++) {
    const int corner = i / box_rows * box_rows * side + i % box_rows * box_columns;
    for (int j = 0; j < side; j++) {
      shape->units[i][j] = (uint16_t)(i * side + j);
      shape->units[side + i][j] = (uint16_t)(j * side + i);
      shape->units[2 * side + i][j] = (uint16_t)(corner + j / box_columns * side + j % box_columns);
    }
    shape->units[3 * side][i] = (uint16_t)(i * (side + 1));
    shape->units[3 * side + 1][i] = (uint16_t)((i + 1) * (side - 1));
  }
  for (int unit = 0; unit < shape->unit_count; unit++)
    for (int i = 0; i < side; i++)
      for (int j = 0; j < side; j++)
        add_peer(shape, shape->units[unit][i], shape->units[unit][j]);
}

static Digits all_digits(const Shape *shape) { return ((Digits)1 << shape->side) - 1; }
static Digits only(int digit) { return (Digits)1 << (digit - 1); }
static bool several(Digits digits) { return digits & (digits - 1); }

static int size_of(Digits digits) {
  int size = 0;
  for (; digits; digits &= digits - 1)
    size++;
  return size;
}

/* This and the next four return false on a contradiction. */
static bool narrow(Search *search, Digits *cells, int cell, Digits allowed) {
  if (!(cells[cell] & ~allowed))
    return true;
  cells[cell] &= allowed;
  if (!cells[cell])
    return false;
  if (!several(cells[cell]))
    search->settled[search->settled_count++] = cell;
  return true;
}

static bool naked_singles(Search *search, Digits *cells) {
  while (search->settled_count) {
    const int cell = search->settled[--search->settled_count];
    for (int i = 0; i < search->shape->peer_counts[cell]; i++)
      if (!narrow(search, cells, search->shape->peers[cell][i], ~cells[cell])) {
        search->failures[cell]++;
        search->failures[search->shape->peers[cell][i]]++;
        return false;
      }
  }
  return true;
}

static bool hidden_singles(Search *search, Digits *cells, const uint16_t *unit) {
  const int side = search->shape->side;
  Digits once = 0, twice = 0, placed = 0;
  for (int i = 0; i < side; i++) {
    const Digits digits = cells[unit[i]];
    twice |= once & digits;
    once |= digits;
    placed |= several(digits) ? 0 : digits;
  }
  const Digits hidden = once & ~twice & ~placed;
  for (int i = 0; hidden && i < side; i++) {
    const Digits forced = cells[unit[i]] & hidden;
    if (several(forced) || (forced && !narrow(search, cells, unit[i], forced)))
      return false;
  }
  return once == all_digits(search->shape);
}

/* `first` is the unit of the first row or column, and a box spans `length` cells of `depth` such
 * lines. A digit that the rest of the line lacks leaves the rest of the box, and vice versa. */
static bool locked_candidates(Search *search, Digits *cells, int first, int length, int depth) {
  const Shape *shape = search->shape;
  Digits segments[MINCLUE_MAX_SIDE][MINCLUE_MAX_SIDE] = {{0}}; /* by line, then box along it */
  for (int line = 0; line < shape->side; line++)
    for (int box = 0; box < depth; box++)
      for (int i = 0; i < length; i++)
        segments[line][box] |= cells[shape->units[first + line][box * length + i]];
  for (int line = 0; line < shape->side; line++) {
    const int top = line - line % depth;
    for (int box = 0; box < depth; box++) {
      Digits in_line = 0, in_box = 0;
      for (int i = 0; i < depth; i++) {
        in_line |= i == box ? 0 : segments[line][i];
        in_box |= top + i == line ? 0 : segments[top + i][box];
      }
      const Digits locked = segments[line][box] & (in_line ^ in_box);
      for (int i = 0; locked && i < shape->side; i++) {
        const int along = shape->units[first + line][i];
        const int beside = shape->units[first + top + i / length][box * length + i % length];
        if ((i / length != box && !narrow(search, cells, along, ~locked)) ||
            (top + i / length != line && !narrow(search, cells, beside, ~locked)))
          return false;
      }
    }
  }
  return true;
}

static bool infer(Search *search, Digits *cells) {
  const Shape *shape = search->shape;
  do {
    if (!naked_singles(search, cells))
      return false;
    for (int unit = 0; unit < shape->unit_count; unit++)
      if (!hidden_singles(search, cells, shape->units[unit])) {
        for (int i = 0; i < shape->side; i++)
          search->failures[shape->units[unit][i]]++;
        return false;
      }
    if (search->question.use_locks && !search->settled_count &&
        !(locked_candidates(search, cells, 0, shape->box_columns, shape->box_rows) &&
          locked_candidates(search, cells, shape->side, shape->box_rows, shape->box_columns)))
      return false;
  } while (search->settled_count);
  return true;
}

/* The open cell with the fewest digits for its failures (dom/wdeg: Boussemart, Hemery, Lecoutre
 * and Sais, 2004), or -1. */
static int tightest_cell(const Search *search, const Digits *cells) {
  int best = -1;
  int64_t best_size = 1, best_weight = 0;
  for (int cell = 0; cell < search->shape->cell_count; cell++) {
    if (!several(cells[cell]))
      continue;
    const int64_t size = size_of(cells[cell]), weight = 1 + search->failures[cell];
    if (size * best_weight < best_size * weight) {
      best = cell;
      best_size = size;
      best_weight = weight;
    }
  }
  return best;
}

static Digits pick_digit(Random *random, Digits digits) {
  for (int skip = random ? random_below(random, size_of(digits)) : 0; skip > 0; skip--)
    digits &= digits - 1;
  return digits & -digits;
}

static void note_solution(Search *search, const Digits *cells) {
  Reply *reply = &search->reply;
  if (reply->solutions++ == 0)
    for (int cell = 0; cell < search->shape->cell_count; cell++)
      reply->solution.digits[cell] = (uint8_t)(size_of(cells[cell] - 1) + 1);
  reply->complete = reply->solutions <= search->question.most_solutions;
}

static void explore(Search *search, Digits *cells) {
  while (search->reply.complete && infer(search, cells)) {
    const int cell = tightest_cell(search, cells);
    if (cell < 0) {
      note_solution(search, cells);
      return;
    }
    search->reply.complete = ++search->reply.guesses <= search->question.most_guesses;
    const Digits guess = pick_digit(search->question.random, cells[cell]);
    Digits branch[MINCLUE_MAX_CELLS];
    memcpy(branch, cells, (size_t)search->shape->cell_count * sizeof *cells);
    narrow(search, branch, cell, guess);
    explore(search, branch);
    search->settled_count = 0;
    narrow(search, cells, cell, ~guess);
  }
}

Reply solve(const Shape *shape, const Grid *board, Question question) {
  Search search = {.shape = shape, .question = question, .reply.complete = true};
  Digits cells[MINCLUE_MAX_CELLS] = {0};
  for (int cell = 0; cell < shape->cell_count; cell++) {
    cells[cell] = all_digits(shape);
    if (board->digits[cell])
      narrow(&search, cells, cell, only(board->digits[cell]));
  }
  if (!question.banned_digit ||
      narrow(&search, cells, question.banned_cell, ~only(question.banned_digit)))
    explore(&search, cells);
  return search.reply;
}
