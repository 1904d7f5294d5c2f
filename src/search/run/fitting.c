#include "search/run/fitting.h"

#include <assert.h>

#include "rules/census.h"

enum {
  EXACT_SLICE = 2048,
  EXACT_A_MICROSECOND = 8,
  NEAR_SLICE = 256,
  NEAR_MICROSECONDS = 4,
  MOST_SLACK = 5
};

bool fitting_applies(const Problem *problem) {
  return problem->rules->traits.classic && !problem->exhaustive &&
         problem->given_count < CLASSIC_MIN_CLUES;
}

void fitting_init(Fitting *fitting, const minclue_catalog *catalog) {
  *fitting = (Fitting){.catalog = catalog, .size = catalog ? minclue_catalog_size(catalog) : 0};
  if (!catalog || !minclue_catalog_is_census(catalog))
    fitting->census_next = fitting->size;
}

static size_t take_range(const Fitting *fitting, size_t *next, size_t most, FitRequest *request) {
  request->first = *next;
  request->end = *next = fitting->size - *next > most ? *next + most : fitting->size;
  return request->end - request->first;
}

bool fitting_claim(Fitting *fitting, const Proof *proof, bool near_fits, FitSlice *slice) {
  const Problem *problem = &proof->problem;
  *slice = (FitSlice){.request.givens = problem->board.cells};
  if (!fitting->size)
    return false;
  if (fitting->next == fitting->size) {
    fitting->slack++;
    fitting->next = 0;
  }
  /* An exact fit usually ends the search, so the census waits for that scan. */
  const bool exact = !fitting->slack && !problem->symmetry;
  if (!exact && fitting->census_next < fitting->size && !proof->outside_census) {
    slice->for_census = true;
    slice->work = (int)take_range(fitting, &fitting->census_next, EXACT_SLICE, &slice->request) /
                  EXACT_A_MICROSECOND;
    return true;
  }
  const int best_total = problem->given_count + proof_best_size(proof);
  if (problem->symmetry || fitting->slack > MOST_SLACK || fitting->slack > problem->given_count ||
      (!exact && (!near_fits || CLASSIC_MIN_CLUES + fitting->slack >= best_total)))
    return false;
  slice->request.slack = fitting->slack;
  slice->request.solution = problem_known_solution(problem);
  if (problem_bars_cells(problem))
    slice->request.forbidden = problem->forbidden;
  const size_t count =
      take_range(fitting, &fitting->next, exact ? EXACT_SLICE : NEAR_SLICE, &slice->request);
  slice->work = exact ? (int)count / EXACT_A_MICROSECOND : (int)count * NEAR_MICROSECONDS;
  return true;
}

void fitting_record_miss(Fitting *fitting, Proof *proof, const FitSlice *slice) {
  fitting->census_misses += slice->request.end - slice->request.first;
  assert(slice->for_census && minclue_catalog_is_census(fitting->catalog));
  assert(fitting->census_misses <= fitting->census_next);
  if (fitting->census_misses == fitting->size)
    proof->outside_census = true;
}
