#include "prove/by_solutions/tour.h"

#include <assert.h>
#include <string.h>

enum {
  NODE_COST = 300, /* in rough nanoseconds, for each microsecond of a probe */
  MAP_COST = 10,
  /* After this many dead ends in a row, the oracle is asked before each subtree is entered. It has
   * the means to refute a large barren one, and plain backtracking has not. */
  PATIENCE = 100
};

typedef struct {
  Tour tour;
  const Division *division; /* or NULL */
  int hashed_count, cube;
  int start_count, most_starts; /* the latter is 0 unless the starts are only being counted */
  int dead_ends;
  int refuting_places; /* the tour backs out of every node at which these are decided */
  uint64_t nodes;
  uint32_t candidates[MAX_CELLS]; /* of the node last entered */
  uint8_t solution[MAX_CELLS];
} Descent;

typedef struct {
  int depth;       /* the oracle's */
  int place;       /* the earlier ones are decided */
  uint32_t unused; /* the absent digits that those do not show */
  int map_count;   /* the undecided ones */
  bool started;    /* the hashed cells are decided, and belong to the cube */
  double share;    /* of the cube, once started */
} Stop;

/* Moves past the decided places. False if they show an absent digit before a lesser one. */
static bool advance(const Descent *descent, Stop *stop) {
  const Part *part = descent->tour.part;
  for (; stop->place < part->count; stop->place++) {
    const uint32_t digits = descent->candidates[part->cells[stop->place]];
    if (!is_one_digit(digits))
      break;
    if (digits & stop->unused & (stop->unused - 1))
      return false;
    stop->unused &= ~digits;
  }
  return true;
}

static bool is_in_cube(const Descent *descent) {
  uint64_t hash = 0;
  for (int place = 0; place < descent->hashed_count; place++)
    hash = division_hash(hash, first_digit(descent->candidates[descent->tour.part->cells[place]]));
  return division_cube_of(descent->division, hash) == descent->cube;
}

static bool visit_solution(Descent *descent) {
  const Part *part = descent->tour.part;
  const Rules *rules = part->problem->rules;
  for (int place = 0; place < part->count; place++)
    descent->solution[part->cells[place]] =
        (uint8_t)first_digit(descent->candidates[part->cells[place]]);
  /* Every oracle propagates units, but it need not know other rules before a probe. */
  if (!rules->traits.units_only && !rules_solved_by(rules, part->board, descent->solution)) {
    descent->dead_ends++;
    return true;
  }
  assert(rules_solved_by(rules, part->board, descent->solution));
  descent->dead_ends = 0;
  if (!refuter_search(descent->tour.refuter, descent->solution, descent->tour.budget))
    return false;
  descent->refuting_places = refuter_refuting_places(descent->tour.refuter, descent->tour.budget);
  return true;
}

static bool is_barren(const Descent *descent, int depth) {
  const Question question = {.depth = depth, .one_is_enough = true};
  return descent->dead_ends > PATIENCE &&
         meter_probe(descent->tour.meter, descent->tour.oracle, &question) != PROBE_ONE;
}

static bool enter(Descent *descent, Stop stop);

static bool branch(Descent *descent, Stop stop) {
  const Tour *tour = &descent->tour;
  const int side = tour->part->problem->rules->side, cell = tour->part->cells[stop.place];
  uint32_t choices = tour_choices(tour->part, stop.place, descent->candidates, stop.unused);
  Stop next = stop;
  next.depth++;
  next.share = choices ? stop.share / __builtin_popcount(choices) : 0;
  for (; choices; choices &= choices - 1) {
    descent->refuting_places = MAX_CELLS;
    const double before = tour->meter->share_done;
    if (!oracle_assume(tour->oracle, stop.depth, literal_of(side, cell, first_digit(choices))))
      descent->dead_ends++;
    else if (!is_barren(descent, next.depth) && !enter(descent, next))
      return false;
    if (stop.share > 0)
      tour->meter->share_done = before + next.share;
    if (descent->refuting_places <= stop.place)
      break;
  }
  return !meter_stopped(tour->meter);
}

/* False when the tour must end. */
static bool enter(Descent *descent, Stop stop) {
  const Tour *tour = &descent->tour;
  descent->nodes++;
  meter_add(tour->meter, tour->oracle->cost * NODE_COST + stop.map_count * MAP_COST);
  if (meter_stopped(tour->meter))
    return false;
  oracle_candidates(tour->oracle, stop.depth, descent->candidates);
  /* An oracle that is out of memory assumes nothing more, and says so at the next probe. */
  if (stop.depth && !is_one_digit(descent->candidates[tour->part->cells[stop.place]])) {
    meter_probe(tour->meter, tour->oracle, &(Question){0});
    meter_give_up(tour->meter);
    return false;
  }
  if (!advance(descent, &stop))
    return true;
  stop.map_count = leaders_sift(tour->leaders, tour->part, descent->candidates, stop.map_count);
  if (stop.map_count == NOT_A_LEADER)
    return true;
  if (!stop.started && stop.place >= descent->hashed_count) {
    if (descent->most_starts)
      return ++descent->start_count < descent->most_starts;
    if (descent->division && !is_in_cube(descent))
      return true;
    /* The number of starts is not known in advance, so each gets a share of what is left. */
    stop.started = true;
    if (tour->meter->share_done >= 0)
      stop.share = (1 - tour->meter->share_done) / STARTS_A_CUBE;
  }
  return stop.place == tour->part->count ? visit_solution(descent) : branch(descent, stop);
}

static void descend_from_root(Descent *descent) {
  const Tour *tour = &descent->tour;
  if (descent->hashed_count > tour->part->count)
    descent->hashed_count = tour->part->count;
  memcpy(descent->solution, tour->part->board, sizeof descent->solution);
  oracle_load(tour->oracle, tour->part->board);
  enter(descent, (Stop){.unused = tour->leaders->absent, .map_count = tour->leaders->map_count});
}

uint64_t tour_run(const Tour *tour, const Division *division, int cube) {
  Descent descent = {.tour = *tour,
                     .division = division,
                     .hashed_count = division ? division->hashed_count : 0,
                     .cube = cube};
  descend_from_root(&descent);
  return descent.nodes;
}

int tour_count_starts(const Tour *tour, int hashed_count, int most) {
  Descent descent = {.tour = *tour, .hashed_count = hashed_count, .most_starts = most};
  descend_from_root(&descent);
  return descent.start_count;
}
