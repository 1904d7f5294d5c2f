/* An attempt draws fresh puzzles from random grids, and yields those that meet the request. Only if
 * none does, it walks from the nearest one: first to the wanted clues, and then to the grade. So
 * common requests get a plain sample, and no two puzzles come from one grid. */
#include "make/generate/maker.h"

#include <stdlib.h>
#include <string.h>

#include "improve/propagation_walk.h"
#include "improve/refill_walk.h"
#include "improve/thorough_walk.h"
#include "make/generate/ease.h"
#include "make/generate/filler.h"
#include "make/generate/harden.h"
#include "make/generate/hardness.h"
#include "make/generate/lane_draw.h"
#include "make/generate/thin.h"
#include "support/options.h"

/* A walk's memory is fixed, as its path depends on it. Its work is in probes. */
enum { WALK_BYTES = 1 << 20, SHORTEST_WALK = 400000 };

struct Maker {
  const PuzzleRequest *request;
  const Deadline *deadline;
  Filler filler;
  Walker *walker;    /* it never walks, but has the attempt's oracle, random state and result */
  LaneSolver *lanes; /* or NULL */
  Grader *grader;    /* or NULL */
  Puzzle drawn[];
};

static bool uses_lanes(const PuzzleRequest *request) {
  return request->problem.rules->traits.classic && !request->patterned &&
         request->options->engine != MINCLUE_ENGINE_SAT;
}

int maker_most_puzzles(const PuzzleRequest *request) {
  return uses_lanes(request) ? LANE_DRAW_PUZZLES : 1;
}

bool maker_always_succeeds(const PuzzleRequest *request) {
  return !request->patterned && !request->grade &&
         request->most_clues == request->problem.rules->cell_count;
}

/* PicoSAT remembers earlier questions, and its solutions would steer a walk by them. */
static bool renew_oracle(Maker *maker) {
  Oracle **oracle = &maker->walker->setup.oracle;
  oracle_free(*oracle);
  *oracle = oracle_new(maker->request->problem.rules, maker->request->options);
  if (*oracle)
    (*oracle)->deadline = maker->deadline;
  return *oracle;
}

Maker *maker_new(const PuzzleRequest *request, const Deadline *deadline) {
  const Rules *rules = request->problem.rules;
  Maker *maker = calloc(1, sizeof *maker + (size_t)maker_most_puzzles(request) * sizeof(Puzzle));
  if (!maker)
    return NULL;
  maker->request = request;
  maker->deadline = deadline;
  maker->walker = walker_new(sizeof(Walker), NULL, &(WalkSetup){.problem = &request->problem});
  if (maker->walker && renew_oracle(maker) &&
      filler_init(&maker->filler, rules, request->options->simd) &&
      (!uses_lanes(request) || (maker->lanes = lane_solver_new(request->options->simd))) &&
      (!request->grade || (maker->grader = grader_new(rules))))
    return maker;
  maker_free(maker);
  return NULL;
}

void maker_free(Maker *maker) {
  if (!maker)
    return;
  if (maker->walker)
    oracle_free(maker->walker->setup.oracle);
  walker_free(maker->walker);
  filler_release(&maker->filler);
  free(maker->lanes);
  grader_free(maker->grader);
  free(maker);
}

static int clue_count(const Maker *maker, const uint8_t *clues) {
  return grid_clue_count(clues, maker->request->problem.rules->cell_count);
}

static bool has_grade(Maker *maker, const Puzzle *puzzle) {
  const int wanted = maker->request->grade;
  return !wanted || grade_of(maker->walker, maker->grader, puzzle, wanted) == wanted;
}

static minclue_status status_of(const Walker *walker) {
  return walker->result == WALK_NO_MEMORY ? MINCLUE_NO_MEMORY
         : walker->result                 ? MINCLUE_STOPPED
                                          : MINCLUE_OK;
}

/* ---- Drawing ---- */

/* The result is the filler's, or PROBE_TWO for a grid that the pattern does not single out. */
static Probe draw(Maker *maker) {
  const Problem *problem = &maker->request->problem;
  Walker *walker = maker->walker;
  Puzzle *puzzle = maker->drawn;
  if (maker->lanes) {
    lane_draw(walker, maker->lanes, maker->drawn);
    return PROBE_ONE;
  }
  const Probe result =
      filler_fill(&maker->filler, &walker->random, maker->deadline, puzzle->solution);
  if (result != PROBE_ONE)
    return result;
  problem_fill(problem, puzzle->solution, puzzle->clues);
  if (maker->request->patterned)
    return walker_probe_clues(walker, puzzle->clues, puzzle->solution);
  if (problem->rules->side > 9)
    thin_out_large(walker, puzzle);
  else
    thin_out(walker, puzzle);
  return PROBE_ONE;
}

/* ---- Walking ---- */

/* 1, 1, 2, 1, 1, 2, 4, ... for 0, 1, 2, ... Whichever length would be best for every walk, these
 * lose at most a logarithmic factor to it (Luby, Sinclair and Zuckerman, 1993). */
static int64_t luby(uint64_t number) {
  for (uint64_t place = number % (1U << 24) + 1;;) {
    const uint64_t power = 1ULL << (63 - __builtin_clzll(place));
    if (place == 2 * power - 1)
      return (int64_t)power;
    place -= power - 1;
  }
}

typedef struct {
  const Maker *maker;
  Puzzle *puzzle;
  bool arrived;
} Errand;

static bool note_arrival(void *context, const uint8_t *clues) {
  Errand *errand = context;
  const PuzzleRequest *request = errand->maker->request;
  errand->arrived = clue_count(errand->maker, clues) <= request->most_clues;
  if (errand->arrived)
    memcpy(errand->puzzle->clues, clues, (size_t)request->problem.rules->cell_count);
  return !errand->arrived;
}

static Walker *choose_walk(const PuzzleRequest *request, const WalkSetup *setup) {
  if (request->patterned)
    return refill_walk_new(setup);
  return propagation_walk_suits(&request->problem, request->options)
             ? propagation_walk_new(setup, request->options->simd)
             : thorough_walk_new(setup);
}

/* To a unique puzzle that has the pattern, or few enough clues. */
static bool walk_to_clues(Maker *maker, Puzzle *puzzle, int64_t work) {
  const PuzzleRequest *request = maker->request;
  Walker *own = maker->walker;
  if (!request->problem.allowed_count)
    return false;
  Errand errand = {maker, puzzle, false};
  const WalkSetup setup = {&request->problem, own->setup.oracle, random_next(&own->random),
                           WALK_BYTES,        note_arrival,      &errand};
  Walker *walk = choose_walk(request, &setup);
  if (!walk) {
    own->result = WALK_NO_MEMORY;
    return false;
  }
  walk->methods->adopt(walk, request->patterned ? puzzle->solution : puzzle->clues);
  /* The count moves on even if a step finds nothing to probe. */
  for (; walk->work < work && walker_goes_on(walk); walk->work++)
    walk->methods->step(walk);
  own->result = errand.arrived ? WALK_GOING : walk->result;
  walker_free(walk);
  if (!errand.arrived || !walker_solve(own, puzzle))
    return false;
  if (!request->patterned)
    thin_out(own, puzzle);
  return true;
}

/* The walk to a pattern favours easy puzzles already. */
static bool walk_to_grade(Maker *maker, Puzzle *puzzle, int64_t work) {
  const PuzzleRequest *request = maker->request;
  const int grade = grade_of(maker->walker, maker->grader, puzzle, request->grade);
  if (grade < request->grade)
    return harden(maker->walker, maker->grader, request, puzzle, work);
  return grade == request->grade ||
         (!request->patterned && ease(maker->walker, maker->grader, request, puzzle, work));
}

static bool walk_from(Maker *maker, Puzzle *puzzle, bool unique, uint64_t number) {
  const PuzzleRequest *request = maker->request;
  if (!renew_oracle(maker)) {
    maker->walker->result = WALK_NO_MEMORY;
    return false;
  }
  const int64_t work = SHORTEST_WALK * luby(number) * maker->walker->setup.oracle->cost;
  const bool fits = unique && clue_count(maker, puzzle->clues) <= request->most_clues;
  /* Walks take short cuts, so the oracle has the last word. */
  return (fits || walk_to_clues(maker, puzzle, work)) &&
         (!request->grade || walk_to_grade(maker, puzzle, work)) &&
         walker_probe_clues(maker->walker, puzzle->clues, puzzle->solution) == PROBE_ONE;
}

/* ---- An attempt ---- */

static void put_puzzle(const Maker *maker, const Puzzle *puzzle, uint8_t *grids, int *count) {
  const size_t cells = (size_t)maker->request->problem.rules->cell_count;
  uint8_t *place = grids + 2 * cells * (size_t)(*count)++;
  memcpy(place, puzzle->clues, cells);
  memcpy(place + cells, puzzle->solution, cells);
}

minclue_status maker_attempt(Maker *maker, uint64_t number, uint8_t *grids, int *count) {
  const PuzzleRequest *request = maker->request;
  Walker *walker = maker->walker;
  walker->random.state = hash_mix(hash_mix(request->options->seed + 1) + number);
  *count = 0;
  const Probe result = draw(maker);
  if (result == PROBE_NONE)
    return MINCLUE_BAD_ARGUMENT;
  if (result != PROBE_ONE && result != PROBE_TWO && !walker->result)
    walker->result = result == PROBE_STOPPED ? WALK_STOPPED : WALK_NO_MEMORY;
  const bool unique = result == PROBE_ONE;
  Puzzle *nearest = maker->drawn;
  int fewest = MAX_CELLS;
  for (int i = 0; unique && !walker->result && i < maker_most_puzzles(request); i++) {
    Puzzle *puzzle = &maker->drawn[i];
    const int clues = clue_count(maker, puzzle->clues);
    if (clues <= request->most_clues && has_grade(maker, puzzle))
      put_puzzle(maker, puzzle, grids, count);
    nearest = clues < fewest ? puzzle : nearest;
    fewest = clues < fewest ? clues : fewest;
  }
  if (!*count && !walker->result && walk_from(maker, nearest, unique, number))
    put_puzzle(maker, nearest, grids, count);
  return status_of(walker);
}
