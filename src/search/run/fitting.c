#include "search/run/fitting.h"

#include <assert.h>

#include "catalog/catalog.h"
#include "rules/census.h"

enum {
  EXACT_SLICE = 2048,
  EXACT_A_MICROSECOND = 8,
  NEAR_SLICE = 256,
  NEAR_MICROSECONDS = 4,
  MOST_SLACK = 5,
  /* Obeying the options can make a puzzle hundreds of times the work, so slices are shorter. */
  NARROWED_DIVISOR = 32,
  /* An exact fit ends the search, so that scan may run this far ahead of the other efforts. The
   * first answer waits no longer than a scan takes that meets no trouble. */
  LEAD_MICROSECONDS = 250000,
  UNANSWERED_LEAD_MICROSECONDS = 10000
};

bool fitting_applies(const Problem *problem) {
  return catalog_applies(&problem->board, problem->exhaustive);
}

void fitting_init(Fitting *fitting, const minclue_catalog *catalog) {
  *fitting = (Fitting){.catalog = catalog,
                       .size = catalog ? minclue_catalog_size(catalog) : 0,
                       .is_census = catalog && minclue_catalog_is_census(catalog)};
}

/* Where few cells are allowed they seldom avoid the others, so they wait for a first answer. */
static bool near_fits_can_help(const Proof *proof, int slack) {
  const Problem *problem = &proof->problem;
  return proof->findings.count &&
         (problem->symmetry ? slack == 1 : slack <= MOST_SLACK && slack <= problem->given_count) &&
         CLASSIC_MIN_CLUES + slack < problem->given_count + proof->findings.size;
}

bool fitting_claim(Fitting *fitting, const Proof *proof, int64_t lead, FitSlice *slice) {
  const Problem *problem = &proof->problem;
  if (!fitting->size)
    return false;
  if (fitting->next == fitting->size || (!fitting->slack && proof->outside_census)) {
    fitting->slack++;
    fitting->next = 0;
  }
  const bool exact = !fitting->slack;
  if (exact ? lead >= (proof->findings.count ? LEAD_MICROSECONDS : UNANSWERED_LEAD_MICROSECONDS)
            : lead >= 0 || !near_fits_can_help(proof, fitting->slack))
    return false;
  const bool bars_cells = problem_bars_cells(problem);
  const size_t most = (size_t)(exact ? EXACT_SLICE : NEAR_SLICE) /
                      (bars_cells || problem->symmetry ? NARROWED_DIVISOR : 1);
  const size_t left = fitting->size - fitting->next;
  const size_t count = left < most ? left : most;
  *slice =
      (FitSlice){.request = {.givens = problem->board.cells,
                             .forbidden = bars_cells ? problem->forbidden : NULL,
                             .solution = problem_known_solution(problem),
                             .symmetry = problem->symmetry,
                             .slack = fitting->slack,
                             .first = fitting->next,
                             .end = fitting->next + count},
                 .work = exact ? (int)count / EXACT_A_MICROSECOND : (int)count * NEAR_MICROSECONDS};
  fitting->next += count;
  return true;
}

/* Any answer with 17 clues in all is an image of a puzzle in the census, and an exact scan meets
 * every puzzle that has such an image. */
void fitting_record_miss(Fitting *fitting, Proof *proof, const FitSlice *slice) {
  if (slice->request.slack)
    return;
  fitting->misses += slice->request.end - slice->request.first;
  assert(fitting->misses <= fitting->size);
  if (fitting->is_census && fitting->misses == fitting->size)
    proof->outside_census = true;
}
