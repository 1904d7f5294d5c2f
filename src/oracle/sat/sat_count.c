/* Each solution found is blocked by a clause, and a solver slows down as those pile up. So a board
 * gets only a batch of them. If it has more, it is split by the digit in one cell, and each part is
 * counted by a new, smaller solver that blocks only the solutions found in that part. */
#include "oracle/sat/sat_count.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/sat/encoding.h"
#include "support/array.h"

enum { BATCH = 128 };

typedef struct {
  const Rules *rules;
  Encoding encoding;
  uint8_t clues[MAX_CELLS];
  /* A stack of the solutions found in unfinished parts; those of the current part are on top. */
  uint8_t *found;
  size_t found_count, capacity;
  uint64_t count, limit;
  const Deadline *deadline;
  minclue_solution_callback *callback;
  void *context;
} Counter;

static uint8_t *found_at(const Counter *counter, size_t index) {
  return counter->found + index * (size_t)counter->rules->cell_count;
}

static void block(const Counter *counter, SatSolver *solver, const uint8_t *grid) {
  int clause[MAX_CELLS];
  sat_solver_add(solver, clause, encoding_blocking_clause(&counter->encoding, grid, NULL, clause));
}

/* SAT_SATISFIABLE says that the batch is full. */
static SatResult fill_batch(Counter *counter, SatSolver *solver, size_t start) {
  for (size_t i = start; i < counter->found_count; i++)
    block(counter, solver, found_at(counter, i));
  while (counter->found_count < start + BATCH) {
    if (deadline_passed(counter->deadline))
      return SAT_STOPPED;
    const SatResult result = sat_solver_solve(solver, NULL, 0, counter->deadline);
    if (result != SAT_SATISFIABLE)
      return result;
    uint8_t *grid = found_at(counter, counter->found_count++);
    encoding_read_model(&counter->encoding, solver, grid);
    counter->count++;
    if ((counter->callback && !counter->callback(counter->context, grid)) ||
        counter->count == counter->limit)
      return SAT_STOPPED;
    block(counter, solver, grid);
  }
  return SAT_SATISFIABLE;
}

static SatResult solve_batch(Counter *counter, size_t start) {
  if (!ARRAY_RESERVE(counter->found, counter->capacity,
                     (start + BATCH) * (size_t)counter->rules->cell_count))
    return SAT_NO_MEMORY;
  SatSolver *solver = encoding_new_solver(&counter->encoding, counter->deadline);
  const SatResult result = solver ? fill_batch(counter, solver, start) : SAT_NO_MEMORY;
  sat_solver_free(solver);
  return result;
}

/* The blank cell with the fewest digits, which go to `digits`; their number is returned. */
static int choose_split(const Counter *counter, int *chosen, uint8_t *digits) {
  int fewest = MAX_SIDE + 1;
  for (int cell = 0; cell < counter->rules->cell_count; cell++) {
    uint8_t open[MAX_SIDE];
    int count = 0;
    for (int digit = 1; digit <= counter->rules->side; digit++)
      if (encoding_variable(&counter->encoding, cell, digit))
        open[count++] = (uint8_t)digit;
    if (count && count < fewest) {
      fewest = count;
      *chosen = cell;
      memcpy(digits, open, (size_t)count);
    }
  }
  return fewest;
}

/* Moves the part's solutions with this digit to the top, and returns where they start. */
static size_t gather(const Counter *counter, size_t start, int cell, int digit) {
  const size_t bytes = (size_t)counter->rules->cell_count;
  size_t top = counter->found_count;
  for (size_t i = top; i-- > start;)
    if (found_at(counter, i)[cell] == digit && i != --top) {
      uint8_t held[MAX_CELLS];
      memcpy(held, found_at(counter, i), bytes);
      memcpy(found_at(counter, i), found_at(counter, top), bytes);
      memcpy(found_at(counter, top), held, bytes);
    }
  return top;
}

static SatResult count_part(Counter *counter, size_t start);

static SatResult count_digit(Counter *counter, size_t start, int cell, int digit) {
  counter->clues[cell] = (uint8_t)digit;
  const SatResult result = count_part(counter, gather(counter, start, cell, digit));
  counter->clues[cell] = 0;
  return result;
}

static SatResult split(Counter *counter, size_t start) {
  int cell = 0;
  uint8_t digits[MAX_SIDE] = {0};
  const int count = choose_split(counter, &cell, digits);
  /* A part known to have solutions goes first: the others may be hard, and empty. */
  const int promising = found_at(counter, counter->found_count - 1)[cell];
  SatResult result = count_digit(counter, start, cell, promising);
  for (int i = 0; i < count && result == SAT_UNSATISFIABLE; i++)
    if (digits[i] != promising)
      result = count_digit(counter, start, cell, digits[i]);
  return result;
}

/* SAT_UNSATISFIABLE says that the part has no solutions left. */
static SatResult count_part(Counter *counter, size_t start) {
  encoding_init(&counter->encoding, counter->rules, counter->clues);
  SatResult result = SAT_SATISFIABLE;
  if (counter->found_count - start < BATCH / 2)
    result = solve_batch(counter, start);
  if (result == SAT_SATISFIABLE)
    result = split(counter, start);
  counter->found_count = start;
  return result;
}

minclue_status sat_count(const Rules *rules, const uint8_t *givens, uint64_t limit,
                         const Deadline *deadline, minclue_solution_callback *callback,
                         void *context, uint64_t *count) {
  *count = 0;
  Counter *counter = calloc(1, sizeof *counter);
  if (!counter)
    return MINCLUE_NO_MEMORY;
  counter->rules = rules;
  memcpy(counter->clues, givens, (size_t)counter->rules->cell_count);
  counter->limit = limit;
  counter->deadline = deadline;
  counter->callback = callback;
  counter->context = context;
  const SatResult result = count_part(counter, 0);
  *count = counter->count;
  free(counter->found);
  free(counter);
  if (result == SAT_NO_MEMORY)
    return MINCLUE_NO_MEMORY;
  return result == SAT_STOPPED ? MINCLUE_STOPPED : MINCLUE_OK;
}
