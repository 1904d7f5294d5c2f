/* Random walks over puzzles with few clues. Those with 17 are too far apart to reach from each
 * other, but each lies among thousands with 18, and such neighbourhoods overlap. So a walk goes up
 * from a known puzzle, swaps clues among 18s, and tries to swap two clues for one wherever it is.
 * From an empty board the same moves carry a random puzzle down to 18 clues.
 *
 * Each generation of a walk is the most promising of the last one's neighbours. One best-first
 * queue for all is faster at first, but soon keeps returning to the same few regions. */
#include "catalog/miner.h"

#include "rules/census.h"
#include "symmetry/sparse_class.h"

/* Puzzles a generation, and generations a walk, found by experiment. New puzzles come in clusters,
 * so the ground near one is searched closely. Near an old one that has been done. */
enum { NEW_WIDTH = 8, NEW_LENGTH = 4, OLD_WIDTH = 3, OLD_LENGTH = 150 };
enum { FIRST_LENGTH = 500 };

/* How much each part of a Looseness adds to a puzzle's promise. */
typedef struct {
  int mean, least, last;
} Weights;

/* Reservoir sampling, except that a puzzle with fewer clues displaces all the others. */
static void offer(Miner *miner, const SparseBoard *clues) {
  Generation *next = &miner->next;
  if (next->count && clues->count > next->members[0].count)
    return;
  if (next->count && clues->count < next->members[0].count)
    next->count = next->offered = 0;
  next->offered++;
  const int index =
      next->count < GENERATION_SIZE ? next->count++ : random_below(&miner->random, next->offered);
  if (index < GENERATION_SIZE)
    next->members[index] = *clues;
}

static Probe probe(Miner *miner, const uint8_t *grid) {
  oracle_load(miner->oracle, grid);
  const Probe result = oracle_probe(miner->oracle, &(Question){0});
  if (result == PROBE_NO_MEMORY)
    mining_halt(miner->mining, MINCLUE_NO_MEMORY);
  return result;
}

static void visit_neighbour(void *context, const SparseBoard *clues) {
  Miner *miner = context;
  Mining *mining = miner->mining;
  const uint64_t class = sparse_class(clues);
  if (mining->halt || mining_seen_before(mining, class))
    return;
  if (clues->count > CLASSIC_MIN_CLUES) {
    offer(miner, clues);
    return;
  }
  uint8_t grid[81];
  sparse_to_grid(clues, grid);
  if (probe(miner, grid) == PROBE_ONE)
    mining_record(mining, class, grid);
}

/* The way up from 17 clues: add any other cell of the solution. */
static void offer_extensions(Miner *miner, SparseBoard puzzle) {
  uint8_t grid[81];
  sparse_to_grid(&puzzle, grid);
  if (probe(miner, grid) != PROBE_ONE)
    return;
  puzzle.count++;
  for (int cell = 0; cell < 81; cell++) {
    puzzle.items[CLASSIC_MIN_CLUES] = packed_clue(cell, miner->oracle->solutions[0][cell] - 1);
    if (!grid[cell])
      offer(miner, &puzzle);
  }
}

/* Adds random clues until one solution is left, then drops those that are not needed. */
static bool random_puzzle(Miner *miner, SparseBoard *clues) {
  uint8_t grid[81] = {0};
  for (Probe result = PROBE_TWO; result != PROBE_ONE;) {
    const int cell = random_below(&miner->random, 81);
    const uint8_t before = grid[cell];
    grid[cell] = before ? before : (uint8_t)(random_below(&miner->random, 9) + 1);
    result = probe(miner, grid);
    if (result == PROBE_NONE)
      grid[cell] = before;
    if (miner->mining->halt || result == PROBE_STOPPED)
      return false;
  }
  int count = 0;
  for (int cell = 0; cell < 81 && !miner->mining->halt; cell++) {
    const uint8_t before = grid[cell];
    grid[cell] = 0;
    if (before && probe(miner, grid) != PROBE_ONE) {
      grid[cell] = before;
      count++;
    }
  }
  if (miner->mining->halt || count > SPARSE_MAX_CLUES || deadline_passed(&miner->mining->deadline))
    return false;
  *clues = sparse_from_grid(grid);
  return true;
}

static void keep_most_promising(const Mining *mining, Generation *generation, int width,
                                Weights weights) {
  if (generation->count <= width)
    return;
  int promises[GENERATION_SIZE];
  for (int i = 0; i < generation->count; i++) {
    const Looseness is = mining->looseness(&generation->members[i], 0);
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
static void expand(Miner *miner, const SparseBoard *puzzle, bool keep_last) {
  const uint32_t kept = keep_last ? 1U << (puzzle->count - 1) : 0;
  miner->mining->neighbours(&(Neighbourhood){*puzzle, kept, CLASSIC_MIN_CLUES}, visit_neighbour,
                            miner);
}

/* A puzzle is promising when one clue is nearly spare and the rest are badly needed, above all the
 * last, which then was a real change. Any fixed weights soon exhaust the regions that they favour.
 */
static Weights random_weights(Random *random) {
  Weights weights = {.least = -8};
  weights.mean = random_below(random, 12);
  weights.last = 2 + random_below(random, 8);
  return weights;
}

static void walk(Miner *miner, int width, int length, Weights weights) {
  Mining *mining = miner->mining;
  for (int step = 0; step < length && miner->next.count; step++) {
    Generation now = miner->next;
    keep_most_promising(mining, &now, width, weights);
    miner->next.count = miner->next.offered = 0;
    for (int i = 0; i < now.count && !deadline_passed(&mining->deadline); i++)
      expand(miner, &now.members[i], true);
  }
}

void *miner_run(void *context) {
  Miner *miner = context;
  Mining *mining = miner->mining;
  while (!deadline_passed(&mining->deadline)) {
    SparseBoard puzzle;
    const WalkStart start = mining_choose_start(mining, &miner->random, &puzzle);
    miner->next.count = miner->next.offered = 0;
    if (start != START_EMPTY) {
      expand(miner, &puzzle, false);
      offer_extensions(miner, puzzle);
      walk(miner, start == START_NEW ? NEW_WIDTH : OLD_WIDTH,
           start == START_NEW ? NEW_LENGTH : OLD_LENGTH, random_weights(&miner->random));
    } else if (random_puzzle(miner, &puzzle)) {
      offer(miner, &puzzle);
      /* The way down is through puzzles whose clues are all nearly spare. */
      walk(miner, NEW_WIDTH, FIRST_LENGTH, (Weights){.mean = -1});
    }
  }
  return NULL;
}
