/* The only file that knows the provers by name. */
#include "prove/choose.h"

#include <stdlib.h>

#include "prove/by_hints/by_hints.h"
#include "prove/by_hints/cost.h"
#include "prove/by_solutions/by_solutions.h"
#include "prove/by_solutions/plan.h"
#include "prove/hitting/hitting.h"

/* A survey costs about this many probes, for each blank cell. */
enum { SURVEY_PROBES = 100 };

/* Under a symmetry, clues come in groups, which a hitter cannot express. */
static bool suits_hitter(const Problem *problem) { return problem->fixed && !problem->symmetry; }

const Prover *prover_for_first_sizes(const Problem *problem, minclue_method method) {
  return suits_hitter(problem) && method != MINCLUE_METHOD_HINTS ? &PROVER_HITTING
                                                                 : &PROVER_BY_HINTS;
}

const Prover *prover_for_solutions(void) { return &PROVER_BY_SOLUTIONS; }

/* By hints, a size must be dear enough to pay for a survey several times over. */
static double cost_worth_a_survey(const Problem *problem) {
  return 4.0 * SURVEY_PROBES * (problem->rules->cell_count - problem->given_count);
}

bool choice_is_open(const Choice *choice) {
  const Problem *problem = choice->problem;
  return !suits_hitter(problem) && choice->method != MINCLUE_METHOD_HINTS &&
         (choice->method == MINCLUE_METHOD_SOLUTIONS ||
          by_hints_most_cost(problem, choice->size) > cost_worth_a_survey(problem));
}

static bool is_cheaper(const Choice *choice, const Survey *survey, Oracle *oracle) {
  double symmetry_count = survey->leaders.map_count ? survey->leaders.map_count : 1;
  for (int digits = __builtin_popcount(survey->leaders.absent); digits > 1; digits--)
    symmetry_count *= digits;
  /* A near tie goes to solutions, which need little memory and gain at every later size. */
  return survey_cost(survey, choice->size) / 2 <
         by_hints_cost(choice->problem, oracle, choice->size, symmetry_count);
}

static bool weigh(const Choice *choice, Oracle *oracle, Meter *meter, Division *division) {
  const bool forced = choice->method == MINCLUE_METHOD_SOLUTIONS;
  if (!forced && by_hints_cost(choice->problem, oracle, choice->size, 1) <
                     cost_worth_a_survey(choice->problem))
    return false;
  Survey *survey = malloc(sizeof *survey);
  if (!survey) {
    meter->result = CUBE_NO_MEMORY;
    return false;
  }
  survey_take(survey, choice->problem, oracle, meter);
  const bool chosen = !meter_stopped(meter) && (forced || is_cheaper(choice, survey, oracle));
  if (chosen)
    survey_divide(survey, oracle, meter, division);
  survey_release(survey);
  free(survey);
  return chosen;
}

bool choice_is_solutions(const Choice *choice, Meter *meter, Division *division) {
  /* An oracle of its own, since estimates depend on what an oracle propagates. */
  Oracle *oracle = oracle_new(choice->problem->rules, &(minclue_options){.simd = choice->simd});
  if (!oracle) {
    meter->result = CUBE_NO_MEMORY;
    return false;
  }
  oracle->deadline = choice->deadline;
  const bool chosen = weigh(choice, oracle, meter, division);
  oracle_free(oracle);
  return chosen;
}

double choice_seconds_by_hints(const Problem *problem, Oracle *oracle, int size) {
  return by_hints_cost(problem, oracle, size, 1) * oracle->cost * 1e-6;
}
