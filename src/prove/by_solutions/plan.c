#include "prove/by_solutions/plan.h"

#include <string.h>

#include "prove/by_solutions/tour.h"

enum { MOST_SAMPLES = 200, FEWEST_SAMPLES = 8 };
/* Past this many nodes, the estimate need not be a good one. */
#define ENDLESS 1e13

/* Those of the choices that propagation does not refute. */
static uint32_t living_choices(Oracle *oracle, int depth, int cell, uint32_t choices) {
  for (uint32_t rest = choices; rest; rest &= rest - 1)
    if (!oracle_assume(oracle, depth, literal_of(oracle->rules->side, cell, first_digit(rest))))
      choices ^= rest & -rest;
  return choices;
}

/* One random path down the tour. The product of the numbers of choices on the way is an unbiased
 * estimate of the nodes at each depth (Knuth, 1975). */
static void sample_path(Survey *survey, Oracle *oracle, Meter *meter, Random *random) {
  const Part *part = &survey->main_part;
  uint32_t candidates[MAX_CELLS];
  uint32_t unused = survey->leaders.absent;
  double width = 1;
  oracle_candidates(oracle, 0, candidates);
  for (int place = 0, depth = 0; place < part->count; place++) {
    const int cell = part->cells[place];
    uint32_t choices = tour_choices(part, place, candidates, unused);
    const bool branches = !is_one_digit(candidates[cell]);
    if (branches)
      choices = living_choices(oracle, depth, cell, choices);
    if (!choices)
      return;
    if (branches) {
      width *= __builtin_popcount(choices);
      survey->nodes += width;
      choices = digit_at_random(random, choices);
      oracle_assume(oracle, depth, literal_of(oracle->rules->side, cell, first_digit(choices)));
      oracle_candidates(oracle, ++depth, candidates);
      meter_add(meter, (int64_t)oracle->cost * 1000);
    }
    unused &= ~choices;
    if (width > ENDLESS * ENDLESS)
      break;
  }
  survey->solutions += width;
}

void survey_take(Survey *survey, const Problem *problem, Oracle *oracle, Meter *meter) {
  survey->leaders = (Leaders){0};
  survey->nodes = survey->solutions = 0;
  parts_find(&survey->parts, problem, oracle, meter);
  if (meter_stopped(meter))
    return;
  part_take(&survey->main_part, &survey->parts, parts_largest(&survey->parts), NULL, 0);
  if (!leaders_init(&survey->leaders, &survey->main_part))
    meter->result = CUBE_NO_MEMORY;
  oracle_load(oracle, survey->main_part.board);
  Random random = {0};
  int samples = 0;
  for (; samples < MOST_SAMPLES && !meter_stopped(meter); samples++) {
    if (samples >= FEWEST_SAMPLES && survey->nodes > ENDLESS * samples)
      break;
    sample_path(survey, oracle, meter, &random);
  }
  const double copies = survey->leaders.map_count ? survey->leaders.map_count : 1;
  survey->nodes = 1 + survey->nodes / (samples + !samples) / copies;
  survey->solutions = 1 + survey->solutions / (samples + !samples) / copies;
}

void survey_release(Survey *survey) { leaders_release(&survey->leaders); }

/* The constants were fitted to 9x9 boards with millions of solutions. */
double survey_cost(const Survey *survey, int size) {
  const Problem *problem = survey->parts.problem;
  const int budget = size - problem->mate_count - (survey->parts.count - 1);
  double search = 0.002;
  for (int picks = problem->symmetry ? budget / 2 : budget; picks > 0 && search < ENDLESS; picks--)
    search *= GROWTH_BY_SOLUTIONS;
  const double each = problem->rules->traits.units_only ? 5 + search : 30 + 2 * search;
  /* Paths can die early where solutions abound, so the nodes vouch for some too. */
  const double solutions =
      survey->solutions > survey->nodes / 8 ? survey->solutions : survey->nodes / 8;
  return 0.3 * survey->nodes + each * solutions;
}

/* Each cube walks past the starts of all the others, so their number is kept near the square root
 * of the solutions'. */
static int count_cubes(double solutions) {
  int count = 1;
  while (count < MOST_NUMBERED_CUBES &&
         (count < FEWEST_CUBES ? count + 1 < solutions : 50.0 * count * count < solutions))
    count++;
  return count;
}

void survey_divide(Survey *survey, Oracle *oracle, Meter *meter, Division *division) {
  const Part *part = &survey->main_part;
  *division = (Division){.cube_count = count_cubes(survey->solutions), .cell_count = part->count};
  memcpy(division->cells, part->cells, (size_t)part->count * sizeof *part->cells);
  /* The next hashed cell usually multiplies the starts by two or three. */
  const int wanted = division->cube_count > 1 ? STARTS_A_CUBE * division->cube_count * 2 / 3 : 1;
  const Tour tour = {.part = part, .leaders = &survey->leaders, .oracle = oracle, .meter = meter};
  while (division->hashed_count < part->count && !meter_stopped(meter) &&
         tour_count_starts(&tour, division->hashed_count, wanted) < wanted)
    division->hashed_count++;
}
