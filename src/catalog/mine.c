/* Random walks over puzzles with few clues. Those with 17 are too far apart to reach from each
 * other, but each lies among thousands with 18, and such neighbourhoods overlap. So a walk goes up
 * from a known puzzle, swaps clues among 18s, and tries to trade two clues for one wherever it is.
 * From an empty board the same moves carry a random puzzle down to 18 clues.
 *
 * Each generation of a walk is the most promising of the last one's neighbours. One best-first
 * queue for all is faster at first, but soon keeps returning to the same few regions. */
#include <stdlib.h>

#include "catalog/catalog.h"
#include "oracle/classic/neighbours/neighbours.h"
#include "oracle/oracle.h"
#include "support/error.h"
#include "support/options.h"
#include "support/random.h"
#include "support/thread.h"
#include "symmetry/class.h"

/* Puzzles a generation, and generations a walk, found by trial. New puzzles come in clusters, so
 * the ground near one is searched closely. Near an old one that has been done. */
enum { NEW_WIDTH = 8, NEW_LENGTH = 4, OLD_WIDTH = 3, OLD_LENGTH = 150 };
enum { SAMPLE_SIZE = 96, FIRST_LENGTH = 500, MOST_SEEN_MIB = 64 };

typedef struct {
  const minclue_options *options;
  const Rules *rules;
  Deadline deadline;
  NeighboursFunction *neighbours;
  LoosenessFunction *profile;
  /* Parts of the classes met so far. A newer one may displace an older, which only costs time. */
  _Atomic uint32_t *seen;
  size_t seen_count;
  atomic_bool halt;

  pthread_mutex_t lock; /* for all below */
  minclue_catalog *catalog;
  size_t next_new; /* no walk has started from this puzzle or any later one */
  uint64_t found;
  minclue_solution_callback *callback;
  void *context;
  minclue_status status;
  minclue_error *error;
} Mine;

typedef struct {
  SparseBoard members[SAMPLE_SIZE]; /* all with the same number of clues */
  int count;
  int offered; /* the members are a fair sample of this many */
} Generation;

typedef struct {
  Mine *mine;
  pthread_t thread;
  Oracle *oracle;
  Random random;
  Generation next;
} Worker;

/* Needs the lock. The first reason to stop stands. */
static void halt(Mine *mine, minclue_status status) {
  if (!atomic_exchange(&mine->halt, true))
    mine->status = status;
}

static bool seen_before(Mine *mine, uint64_t class) {
  _Atomic uint32_t *slot = &mine->seen[(class >> 32) * mine->seen_count >> 32];
  if (atomic_load_explicit(slot, memory_order_relaxed) == (uint32_t) class)
    return true;
  atomic_store_explicit(slot, (uint32_t) class, memory_order_relaxed);
  return false;
}

/* Reservoir sampling, except that a puzzle with fewer clues displaces all the others. */
static void offer(Worker *worker, const SparseBoard *clues) {
  Generation *next = &worker->next;
  if (next->count && clues->count > next->members[0].count)
    return;
  if (next->count && clues->count < next->members[0].count)
    next->count = next->offered = 0;
  next->offered++;
  const int place =
      next->count < SAMPLE_SIZE ? next->count++ : random_below(&worker->random, next->offered);
  if (place < SAMPLE_SIZE)
    next->members[place] = *clues;
}

static Probe probe(Worker *worker, const uint8_t *grid) {
  oracle_load(worker->oracle, grid);
  const Probe result = oracle_probe(worker->oracle, &(Question){0});
  if (result == PROBE_NO_MEMORY) {
    pthread_mutex_lock(&worker->mine->lock);
    halt(worker->mine, MINCLUE_NO_MEMORY);
    pthread_mutex_unlock(&worker->mine->lock);
  }
  return result;
}

/* Needs the lock. */
static void record(Mine *mine, uint64_t class, const uint8_t *grid) {
  if (mine->halt || catalog_has_class(mine->catalog, class))
    return;
  const SparseBoard puzzle = sparse_from_grid(grid);
  const minclue_status status = catalog_append(mine->catalog, &puzzle, mine->error);
  if (status != MINCLUE_OK) {
    halt(mine, status);
    return;
  }
  const bool wanted = !mine->callback || mine->callback(mine->context, grid);
  if (minclue_catalog_size(mine->catalog) == CENSUS_SIZE)
    halt(mine, MINCLUE_OK);
  else if (!wanted || ++mine->found == mine->options->limit)
    halt(mine, MINCLUE_STOPPED);
}

static void visit_neighbour(void *context, const SparseBoard *clues) {
  Worker *worker = context;
  Mine *mine = worker->mine;
  const uint64_t class = sparse_class(clues);
  if (mine->halt || seen_before(mine, class))
    return;
  if (clues->count > CLASSIC_MIN_CLUES) {
    offer(worker, clues);
    return;
  }
  uint8_t grid[81];
  sparse_to_grid(clues, grid);
  if (probe(worker, grid) != PROBE_ONE)
    return;
  pthread_mutex_lock(&mine->lock);
  record(mine, class, grid);
  pthread_mutex_unlock(&mine->lock);
}

/* The way up from 17 clues: add any other cell of the solution. */
static void offer_extensions(Worker *worker, SparseBoard puzzle) {
  uint8_t grid[81];
  sparse_to_grid(&puzzle, grid);
  if (probe(worker, grid) != PROBE_ONE)
    return;
  puzzle.count++;
  for (int cell = 0; cell < 81; cell++) {
    puzzle.items[CLASSIC_MIN_CLUES] = packed_clue(cell, worker->oracle->solutions[0][cell] - 1);
    if (!grid[cell])
      offer(worker, &puzzle);
  }
}

/* Adds random clues until one solution is left, then drops those that are not needed. */
static bool random_puzzle(Worker *worker, SparseBoard *clues) {
  uint8_t grid[81] = {0};
  for (Probe result = PROBE_TWO; result != PROBE_ONE;) {
    const int cell = random_below(&worker->random, 81);
    const uint8_t before = grid[cell];
    grid[cell] = before ? before : (uint8_t)(random_below(&worker->random, 9) + 1);
    result = probe(worker, grid);
    if (result == PROBE_NONE)
      grid[cell] = before;
    if (worker->mine->halt || result == PROBE_STOPPED)
      return false;
  }
  int count = 0;
  for (int cell = 0; cell < 81 && !worker->mine->halt; cell++) {
    const uint8_t before = grid[cell];
    grid[cell] = 0;
    if (before && probe(worker, grid) != PROBE_ONE) {
      grid[cell] = before;
      count++;
    }
  }
  if (worker->mine->halt || count > SPARSE_MAX_CLUES || deadline_passed(&worker->mine->deadline))
    return false;
  *clues = sparse_from_grid(grid);
  return true;
}

static void keep_most_promising(const Mine *mine, Generation *generation, int width,
                                Looseness weights) {
  if (generation->count <= width)
    return;
  int promises[SAMPLE_SIZE];
  for (int i = 0; i < generation->count; i++) {
    const Looseness is = mine->profile(&generation->members[i], 0);
    promises[i] = weights.mean * is.mean + weights.least * is.least + weights.last * is.last;
  }
  while (generation->count > width) {
    int worst = 0;
    for (int i = 1; i < generation->count; i++)
      worst = promises[i] < promises[worst] ? i : worst;
    generation->members[worst] = generation->members[--generation->count];
    promises[worst] = promises[generation->count];
  }
}

/* With `keep_last`, the last clue stays: whoever added it has seen the boards without it. */
static void expand(Worker *worker, const SparseBoard *puzzle, bool keep_last) {
  const uint32_t kept = keep_last ? 1U << puzzle->count >> 1 : 0;
  worker->mine->neighbours(&(Neighbourhood){*puzzle, kept, CLASSIC_MIN_CLUES}, visit_neighbour,
                           worker);
}

/* A puzzle is promising when one clue is nearly spare and the rest are badly needed, above all the
 * last, which then was a real change. Any fixed weights soon exhaust the regions that they favour.
 */
static Looseness random_weights(Random *random) {
  Looseness weights = {.least = -8};
  weights.mean = random_below(random, 12);
  weights.last = 2 + random_below(random, 8);
  return weights;
}

static void walk(Worker *worker, int width, int length, Looseness weights) {
  Mine *mine = worker->mine;
  for (int step = 0; step < length && worker->next.count; step++) {
    Generation now = worker->next;
    keep_most_promising(mine, &now, width, weights);
    worker->next.count = worker->next.offered = 0;
    for (int i = 0; i < now.count && !deadline_passed(&mine->deadline); i++)
      expand(worker, &now.members[i], true);
  }
}

typedef enum { START_NEW, START_OLD, START_EMPTY } Start;

static Start choose_start(Worker *worker, SparseBoard *puzzle) {
  Mine *mine = worker->mine;
  pthread_mutex_lock(&mine->lock);
  const size_t size = minclue_catalog_size(mine->catalog);
  const Start start = mine->next_new < size ? START_NEW : size ? START_OLD : START_EMPTY;
  if (start == START_NEW)
    *puzzle = catalog_puzzle(mine->catalog, mine->next_new++);
  if (start == START_OLD)
    *puzzle = catalog_puzzle(mine->catalog, (size_t)random_below(&worker->random, (int)size));
  pthread_mutex_unlock(&mine->lock);
  return start;
}

static void *work(void *context) {
  Worker *worker = context;
  Mine *mine = worker->mine;
  while (!deadline_passed(&mine->deadline)) {
    SparseBoard puzzle;
    const Start start = choose_start(worker, &puzzle);
    worker->next.count = worker->next.offered = 0;
    if (start != START_EMPTY) {
      expand(worker, &puzzle, false);
      offer_extensions(worker, puzzle);
      walk(worker, start == START_NEW ? NEW_WIDTH : OLD_WIDTH,
           start == START_NEW ? NEW_LENGTH : OLD_LENGTH, random_weights(&worker->random));
    } else if (random_puzzle(worker, &puzzle)) {
      offer(worker, &puzzle);
      /* The way down is through puzzles whose clues are all nearly spare. */
      walk(worker, NEW_WIDTH, FIRST_LENGTH, (Looseness){.mean = -1});
    }
  }
  return NULL;
}

static minclue_status run_workers(Mine *mine, Worker *workers, int count) {
  /* A resumed run must not retrace the last one's steps. */
  Random seeds = {hash_mix(mine->options->seed) + mine->next_new};
  for (int i = 0; i < count; i++) {
    workers[i].mine = mine;
    workers[i].random.state = random_next(&seeds);
    workers[i].oracle = oracle_new(mine->rules, mine->options);
    if (!workers[i].oracle)
      return MINCLUE_NO_MEMORY;
    workers[i].oracle->deadline = &mine->deadline;
  }
  int started = 1, code = 0;
  while (started < count &&
         !(code = thread_start(&workers[started].thread, work, &workers[started])))
    started++;
  if (code)
    mine->halt = true;
  else if (count > 0)
    work(&workers[0]);
  for (int i = 1; i < started; i++)
    pthread_join(workers[i].thread, NULL);
  if (code)
    return FAIL_SYSTEM(mine->error, code, "start", "a thread");
  return mine->status;
}

minclue_status minclue_catalog_mine(minclue_catalog *catalog, const minclue_options *options,
                                    minclue_solution_callback *callback, void *context,
                                    minclue_error *error) {
  if (minclue_catalog_size(catalog) == CENSUS_SIZE)
    return MINCLUE_OK;
  options = options_or_defaults(options);
  const SimdLevel level = processor_simd_level(options->simd);
  Mine mine = {.options = options,
               .rules = rules_new((Box){3, 3}, NULL, 0),
               .deadline = deadline_start(options),
               .neighbours = SIMD_CHOOSE(level, neighbours_visit),
               .profile = SIMD_CHOOSE(level, neighbours_looseness),
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .catalog = catalog,
               .next_new = minclue_catalog_size(catalog),
               .callback = callback,
               .context = context,
               .status = MINCLUE_STOPPED,
               .error = error};
  mine.deadline.halt = &mine.halt;
  const uint64_t half_memory = options->memory_mib << 19, most = MOST_SEEN_MIB << 20;
  mine.seen_count = (size_t)(half_memory < most ? half_memory : most) / sizeof *mine.seen;
  mine.seen = calloc(mine.seen_count, sizeof *mine.seen);
  const int count = options_thread_count(options);
  Worker *workers = calloc((size_t)count, sizeof *workers);
  minclue_status status = MINCLUE_NO_MEMORY;
  if (workers && mine.rules && mine.seen && catalog_prepare(catalog))
    status = run_workers(&mine, workers, count);
  for (int i = 0; workers && i < count; i++)
    oracle_free(workers[i].oracle);
  free(workers);
  free(mine.seen);
  rules_release(mine.rules);
  pthread_mutex_destroy(&mine.lock);
  if (status == MINCLUE_STOPPED)
    return FAIL(error, status, "stopped before every class was found");
  if (status == MINCLUE_NO_MEMORY)
    return FAIL_MEMORY(error);
  return status;
}
