#include "prove/by_hints/cost.h"

#include <math.h>

#include "prove/digits.h"

enum { SAMPLES = 24 };
/* Fitted to 9x9 boards: for each set, and for each node with two picks left. */
#define SET_COST 0.0003
#define NODE_COST 2.0
#define ENDLESS 1e30

static uint32_t choices_at(const Problem *problem, const uint32_t *candidates, int cell) {
  if (problem->fixed)
    return 1U << (problem->solution[cell] - 1);
  return candidates[cell];
}

typedef struct {
  const Problem *problem;
  Oracle *oracle;
  Random random;
  uint32_t candidates[MAX_CELLS];
  bool taken[MAX_CELLS]; /* by group */
  int depth;
  double sets; /* how many of this depth the path stands for */
} Path;

static void fill_group(Path *path, int group) {
  const Problem *problem = path->problem;
  path->taken[group] = true;
  for (int at = problem->start[group]; at < problem->start[group + 1] && path->sets > 0; at++) {
    const int cell = problem->cells[at];
    const uint32_t choices = choices_at(problem, path->candidates, cell);
    const int digit = first_digit(digit_at_random(&path->random, choices));
    path->sets *= __builtin_popcount(choices);
    if (!oracle_assume(path->oracle, path->depth++, literal_of(problem->rules->side, cell, digit)))
      path->sets = 0;
    oracle_candidates(path->oracle, path->depth, path->candidates);
  }
}

/* Adds a random group of at most `room` cells. It is the `count`th, and so any of that many could
 * have come last. */
static void add_group(Path *path, int room, int count) {
  const Problem *problem = path->problem;
  int groups[MAX_CELLS], group_count = 0;
  for (int group = problem->mate_count; group < problem->group_count; group++)
    if (!path->taken[group] && problem_group_size(problem, group) <= room &&
        (problem->symmetry || !is_one_digit(path->candidates[problem->cells[group]])))
      groups[group_count++] = group;
  path->sets *= (double)group_count / count;
  if (group_count)
    fill_group(path, groups[random_below(&path->random, group_count)]);
}

/* Knuth's estimate, from one random hint set. */
static double sample_cost(const Problem *problem, Oracle *oracle, int size, uint64_t seed) {
  Path path = {.problem = problem, .oracle = oracle, .random = {hash_mix(seed)}, .sets = 1};
  oracle_candidates(oracle, 0, path.candidates);
  double nodes = 1;
  for (int step = 0; path.depth < size && path.sets > 0 && path.sets < ENDLESS; step++) {
    if (step < problem->mate_count)
      fill_group(&path, step);
    else
      add_group(&path, size - path.depth, step - problem->mate_count + 1);
    nodes += path.depth <= size - 2 ? path.sets : 0;
  }
  return SET_COST * path.sets + NODE_COST * nodes;
}

double by_hints_most_cost(const Problem *problem, int size) {
  const double literals = problem->allowed_count * (problem->fixed ? 1 : problem->rules->side);
  double sets = 1, cost = NODE_COST;
  for (int depth = 1; depth <= size && sets < ENDLESS; depth++) {
    sets *= literals / depth;
    cost += sets * (depth <= size - 2 ? NODE_COST : SET_COST);
  }
  return cost;
}

double by_hints_cost(const Problem *problem, Oracle *oracle, int size, double symmetry_count) {
  oracle_load(oracle, problem->board.cells);
  double total = 0;
  for (int sample = 0; sample < SAMPLES; sample++)
    total += sample_cost(problem, oracle, size, (uint64_t)sample);
  /* Only the first picks are pruned, which saves about the power 5/8. Roots, unlike powers, round
   * alike on every machine. */
  const double root = problem->all || problem->symmetry ? 1 : sqrt(symmetry_count);
  return total / SAMPLES / (root * sqrt(sqrt(root)));
}
