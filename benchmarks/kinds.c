#include "kinds.h"

/* Enough to make a 9x9 puzzle minimal, and few enough to keep a 16x16 quick. */
enum { AMPLE_GUESSES = 300 };

static const char SEVENTEEN[][82] = {
#include "seventeen.inc"
};

typedef struct {
  int items[MINCLUE_MAX_CELLS];
} Order;

/* The numbers below `count`, shuffled. */
static Order random_order(Random *random, int count) {
  Order order = {{0}};
  for (int i = 0; i < count; i++) {
    const int other = random_below(random, i + 1);
    order.items[i] = order.items[other];
    order.items[other] = i;
  }
  return order;
}

/* An order of the rows, or columns, that keeps each group of `size` together. */
static Order line_order(const Shape *shape, Random *random, int size) {
  const Order groups = random_order(random, shape->side / size);
  Order lines = {{0}};
  for (int group = 0; group < shape->side / size; group++) {
    const Order within = random_order(random, size);
    for (int i = 0; i < size; i++)
      lines.items[group * size + i] = groups.items[group] * size + within.items[i];
  }
  return lines;
}

void disguise(const Shape *shape, Random *random, Sample *sample) {
  const int side = shape->side;
  const Order names = random_order(random, side);
  const Order rows = line_order(shape, random, shape->box_rows);
  const Order columns = line_order(shape, random, shape->box_columns);
  const bool transpose = shape->box_rows == shape->box_columns && random_below(random, 2);
  const Sample old = *sample;
  for (int cell = 0; cell < shape->cell_count; cell++) {
    const int row = rows.items[cell / side], column = columns.items[cell % side];
    const int moved = transpose ? column * side + row : row * side + column;
    const int from = shape->diagonals ? cell : moved;
    const uint8_t digit = (uint8_t)(names.items[old.solution.digits[from] - 1] + 1);
    sample->solution.digits[cell] = digit;
    sample->board.digits[cell] = old.board.digits[from] ? digit : 0;
  }
}

/* Every guess is random, so the grid has no pattern; the disguise hides the order in which the
 * cells were filled. A search that strays is cheaper to start again than to finish. */
static Sample full_grid(const Shape *shape, Random *random) {
  const Grid empty = {{0}};
  const Question question = {.most_guesses = 2 * shape->cell_count, .random = random};
  Reply reply;
  do
    reply = solve(shape, &empty, question);
  while (!reply.solutions);
  Sample sample = {.board = reply.solution, .solution = reply.solution, .solutions = 1};
  disguise(shape, random, &sample);
  return sample;
}

void remove_givens(const Shape *shape, Random *random, Sample *sample, int count) {
  const Order order = random_order(random, shape->cell_count);
  for (int i = 0; i < shape->cell_count && count > 0; i++) {
    if (!sample->board.digits[order.items[i]])
      continue;
    sample->board.digits[order.items[i]] = 0;
    sample->solutions = 0;
    sample->upper++;
    count--;
  }
}

/* Blanks each given in turn, if the solutions are then shown to be within the limit. The new ones
 * are those with another digit in its cell. Ends once there are over `enough`. */
static void thin_out(const Shape *shape, Random *random, Sample *sample, int64_t limit,
                     int64_t enough, int64_t guesses) {
  const Order order = random_order(random, shape->cell_count);
  for (int i = 0; i < shape->cell_count && sample->solutions <= enough; i++) {
    const int cell = order.items[i];
    const uint8_t digit = sample->board.digits[cell];
    if (!digit)
      continue;
    sample->board.digits[cell] = 0;
    const Question question = {.most_solutions = limit - sample->solutions,
                               .most_guesses = guesses,
                               .banned_cell = cell,
                               .banned_digit = digit};
    const Reply reply = solve(shape, &sample->board, question);
    if (!reply.complete) {
      sample->board.digits[cell] = digit;
      continue;
    }
    sample->solutions += reply.solutions;
    sample->upper += reply.solutions > 0;
  }
}

Sample make_givens(const Shape *shape, Random *random, int givens) {
  Sample sample = full_grid(shape, random);
  remove_givens(shape, random, &sample, shape->cell_count - givens);
  return sample;
}

Sample make_puzzle(const Shape *shape, Random *random, int guesses) {
  Sample sample = full_grid(shape, random);
  thin_out(shape, random, &sample, 1, 1, guesses);
  return sample;
}

/* The fewest guesses over a few disguises, so that it is not the luck of one order of guesses. */
static int64_t effort(const Shape *shape, Random *random, Sample sample) {
  const Question question = {
      .most_solutions = 1, .most_guesses = 100 * AMPLE_GUESSES, .use_locks = true};
  int64_t fewest = INT64_MAX;
  for (int i = 0; i < 3; i++) {
    disguise(shape, random, &sample);
    const int64_t guesses = solve(shape, &sample.board, question).guesses;
    fewest = guesses < fewest ? guesses : fewest;
  }
  return fewest;
}

/* A puzzle near this one: it loses a clue or two, and gains what singles out a random solution. */
static Sample neighbour(const Shape *shape, Random *random, Sample sample) {
  remove_givens(shape, random, &sample, 1 + random_below(random, 2));
  const Question any = {.most_guesses = INT64_MAX, .random = random};
  sample.solution = solve(shape, &sample.board, any).solution;
  const Order order = random_order(random, shape->cell_count);
  for (int i = 0; i < shape->cell_count; i++) {
    const int cell = order.items[i];
    const uint8_t digit = sample.solution.digits[cell];
    const Question other = {.most_guesses = INT64_MAX, .banned_cell = cell, .banned_digit = digit};
    if (solve(shape, &sample.board, other).solutions)
      sample.board.digits[cell] = digit;
    else if (solve(shape, &sample.board, (Question){.most_solutions = 1, .most_guesses = INT64_MAX})
                 .complete)
      break;
  }
  sample.solutions = 1;
  sample.upper = 0;
  thin_out(shape, random, &sample, 1, 1, AMPLE_GUESSES);
  return sample;
}

Sample make_hard(const Shape *shape, Random *random, int tries) {
  Sample best = make_puzzle(shape, random, AMPLE_GUESSES);
  int64_t best_effort = 0;
  for (int i = 0; i < tries; i++) {
    const Sample sample = neighbour(shape, random, best);
    const int64_t sample_effort = effort(shape, random, sample);
    if (sample_effort >= best_effort) {
      best = sample;
      best_effort = sample_effort;
    }
  }
  return best;
}

Sample make_ambiguous(const Shape *shape, Random *random, int solutions) {
  Sample sample = make_puzzle(shape, random, 0);
  thin_out(shape, random, &sample, solutions, solutions / 2, AMPLE_GUESSES + 4LL * solutions);
  sample.lower = sample.solutions > 1;
  return sample;
}

Sample make_seventeen(const Shape *shape, Random *random, int removed) {
  const char *line = SEVENTEEN[random_below(random, sizeof SEVENTEEN / sizeof *SEVENTEEN)];
  Sample sample = {.solutions = 1};
  for (int cell = 0; line[cell]; cell++)
    sample.board.digits[cell] = (uint8_t)(line[cell] == '.' ? 0 : line[cell] - '0');
  sample.solution = solve(shape, &sample.board, (Question){.most_guesses = INT64_MAX}).solution;
  disguise(shape, random, &sample);
  remove_givens(shape, random, &sample, removed);
  /* No puzzle has 16 clues (McGuire, Tugemann and Civario, 2014). */
  sample.lower = sample.upper;
  return sample;
}

/* Blanks the rectangle with these opposite corners, if its digits can be swapped and that just
 * doubles the solutions. It then needs one hint of its own. */
static void add_island(const Shape *shape, Sample *sample, int first, int last) {
  const int side = shape->side;
  const int corners[] = {first, last, first / side * side + last % side,
                         last / side * side + first % side};
  const uint8_t *digits = sample->board.digits;
  if (first == last || !digits[first] || digits[first] != digits[last] || !digits[corners[2]] ||
      digits[corners[2]] != digits[corners[3]])
    return;
  Sample trial = *sample;
  for (int i = 0; i < 4; i++)
    trial.board.digits[corners[i]] = 0;
  trial.solutions *= 2;
  trial.lower = ++trial.upper;
  const Question question = {.most_solutions = trial.solutions,
                             .most_guesses = 8 * trial.solutions};
  const Reply reply = solve(shape, &trial.board, question);
  if (reply.complete && reply.solutions == trial.solutions)
    *sample = trial;
}

Sample make_islands(const Shape *shape, Random *random, int count) {
  enum { GRIDS = 100 };
  Sample best = full_grid(shape, random);
  for (int tries = 0; tries < GRIDS && best.upper < count; tries++) {
    Sample sample = full_grid(shape, random);
    const Order order = random_order(random, shape->cell_count);
    for (int i = 0; i < shape->cell_count; i++)
      for (int last = 0; last < shape->cell_count && sample.upper < count; last++)
        add_island(shape, &sample, order.items[i], last);
    if (sample.upper > best.upper)
      best = sample;
  }
  return best;
}
