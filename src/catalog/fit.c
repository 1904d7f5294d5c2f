/* Two ways lead to a fit. Without a solution to keep, the givens are matched to a puzzle's clues,
 * and any left off must then lie on its solution. With one, the puzzle's solution must be that grid
 * in disguise, which leaves few transforms to try. Either way, what is still undecided is then
 * searched in full for an image that obeys the forbidden cells and the symmetry. */
#include "catalog/fit.h"

#include <assert.h>
#include <string.h>

#include "catalog/catalog.h"
#include "catalog/fit/complete.h"
#include "catalog/fit/match.h"
#include "catalog/fit/symmetric.h"
#include "oracle/classic/solve.h"
#include "symmetry/partial.h"
#include "symmetry/same_grid.h"

/* Work is counted in rough microseconds. */
enum { WORK_BETWEEN_POLLS = 256 };

typedef struct {
  GivenPairs pairs;
  const FitRequest *request;
  const Deadline *deadline;
  FitVisitor *visit;
  void *context;
  SimdLevel level;
  int given_count, work;
  int slack;             /* for the givens */
  PackedClue givens[81]; /* the most constraining first */
  /* These two are indexed by whether the transform transposes. */
  uint16_t forbidden[2][9]; /* by row, a bit for each column; never a given's cell */
  uint64_t signatures[2];   /* of the solution to keep */

  SparseBoard puzzle; /* an added cell comes after the 17 clues */
  bool solved;        /* the next two are filled in */
  uint8_t clues[81], solution[81];
} Fitter;

static bool may_go_on(Fitter *fitter, int work) {
  fitter->work += work;
  if (fitter->work < WORK_BETWEEN_POLLS)
    return true;
  fitter->work = 0;
  return !deadline_passed(fitter->deadline);
}

static bool may_go_on_obeying(Fitter *fitter, int work) {
  if (fitter->request->work)
    *fitter->request->work += work;
  return may_go_on(fitter, work);
}

static void solve_puzzle(Fitter *fitter) {
  if (fitter->solved)
    return;
  classic_solve(&fitter->puzzle, fitter->level, fitter->solution);
  sparse_to_grid(&fitter->puzzle, fitter->clues);
  fitter->solved = true;
}

#ifndef NDEBUG
/* Whether this takes the givens, and any solution to keep, onto the puzzle's solution, and no
 * forbidden cell onto a clue. Until the puzzle is solved, every given must lie on a clue. */
static bool is_fit(const Fitter *fitter, const Transform *transform) {
  const FitRequest *request = fitter->request;
  uint8_t clues[81];
  sparse_to_grid(&fitter->puzzle, clues);
  const uint8_t *known = fitter->solved ? fitter->solution : clues;
  for (int cell = 0; cell < 81; cell++) {
    const int image = transform_cell(transform, 9, cell), given = request->givens[cell];
    if ((given && transform->digits[given] != known[image]) ||
        (request->solution && transform->digits[request->solution[cell]] != known[image]) ||
        (!given && request->forbidden && request->forbidden[cell] && clues[image]))
      return false;
  }
  return true;
}
#endif

/* Carries the puzzle's clues back to the board. Like all below, returns false to end the scan. */
static bool offer(void *context, const Transform *partial) {
  Fitter *fitter = context;
  Transform transform = *partial;
  const minclue_symmetry symmetry = fitter->request->symmetry;
  const uint16_t *forbidden = fitter->forbidden[transform.transposes];
  int work = 0;
  const bool completed =
      (!symmetry || symmetric_complete(&transform, &fitter->puzzle, symmetry, forbidden, &work)) &&
      complete_transform(&transform, &fitter->puzzle, forbidden, &work);
  if (!may_go_on_obeying(fitter, work))
    return false;
  if (!completed)
    return true;
  assert(transform_is_valid(&transform, (Box){3, 3}) && is_fit(fitter, &transform));
  const Transform back = transform_inverse(&transform, 9);
  uint8_t grid[81];
  memcpy(grid, fitter->request->givens, sizeof grid);
  for (int i = 0; i < fitter->puzzle.count; i++) {
    const PackedClue clue = fitter->puzzle.items[i];
    grid[transform_cell(&back, 9, packed_cell(clue))] = back.digits[packed_digit_index(clue) + 1];
  }
  return grid_clue_count(grid, 81) - fitter->puzzle.count > fitter->slack ||
         fitter->visit(fitter->context, grid);
}

/* Lays these givens on the puzzle's solution. Those that the match left off must miss the clues,
 * or another match has them; those that took no part in it may go anywhere while `slack` lasts. */
static bool place_rest(Fitter *fitter, const Transform *transform, const uint8_t *rest, int count,
                       int slack) {
  if (!count)
    return offer(fitter, transform);
  if (!may_go_on(fitter, 1))
    return false;
  solve_puzzle(fitter);
  const PackedClue given = fitter->givens[*rest];
  const int row = transform_row_of(transform, 9, packed_cell(given));
  const int column = transform_column_of(transform, 9, packed_cell(given));
  const unsigned digits = partial_digit_choices(transform, packed_digit_index(given) + 1);
  const unsigned all_columns = partial_line_choices(transform->columns, column);
  for (unsigned rows = partial_line_choices(transform->rows, row); rows; rows &= rows - 1)
    for (unsigned columns = all_columns; columns; columns &= columns - 1) {
      const int cell = __builtin_ctz(rows) * 9 + __builtin_ctz(columns);
      const bool off = !fitter->clues[cell];
      if (!(digits >> fitter->solution[cell] & 1) || (off ? !slack : *rest < MATCH_MAX_GIVENS))
        continue;
      Transform next = *transform;
      partial_map_clue(&next, given, packed_clue(cell, fitter->solution[cell] - 1));
      if (!place_rest(fitter, &next, rest + 1, count - 1, slack - off))
        return false;
    }
  return true;
}

static bool visit_match(void *context, const Match *match) {
  Fitter *fitter = context;
  if (!match)
    return !deadline_passed(fitter->deadline);
  Transform transform = partial_start(match->transposed);
  uint8_t rest[81];
  int count = 0;
  for (int given = 0; given < fitter->given_count; given++)
    if (given >= MATCH_MAX_GIVENS || match->left_off >> given & 1)
      rest[count++] = (uint8_t)given;
    else
      partial_map_clue(&transform, fitter->givens[given],
                       fitter->puzzle.items[match->clue_of[given]]);
  return place_rest(fitter, &transform, rest, count, fitter->slack);
}

static bool fit_givens(Fitter *fitter) {
  const int slack = fitter->slack < 81 ? fitter->slack : 81;
  /* Each given that may be left off makes a match about four times the work. */
  return may_go_on(fitter, 1 << (slack < 4 ? 2 * slack : 8)) &&
         SIMD_CHOOSE(fitter->level, match_givens)(&fitter->pairs, &fitter->puzzle, slack,
                                                  visit_match, fitter);
}

static bool fit_solution(Fitter *fitter) {
  solve_puzzle(fitter);
  const uint64_t signature = same_grid_signature(fitter->solution, false);
  for (int transposes = 0; transposes < 2; transposes++)
    if (signature == fitter->signatures[transposes] &&
        (!may_go_on(fitter, WORK_BETWEEN_POLLS) ||
         !same_grid_visit(fitter->request->solution, transposes, fitter->solution, offer, fitter)))
      return false;
  return may_go_on(fitter, 2);
}

static bool fit_puzzle(Fitter *fitter) {
  return fitter->request->solution ? fit_solution(fitter) : fit_givens(fitter);
}

/* Few patterns have any symmetric image, and that is quicker to tell than where the givens go. */
static bool fit_symmetric(Fitter *fitter) {
  int work = 0;
  const bool hopeful = symmetric_image_exists(&fitter->puzzle, fitter->request->symmetry, &work);
  return may_go_on_obeying(fitter, work) && (!hopeful || fit_puzzle(fitter));
}

static bool fit_with_added_cell(Fitter *fitter) {
  solve_puzzle(fitter);
  fitter->puzzle.count++;
  for (int cell = 0; cell < 81; cell++) {
    fitter->puzzle.items[CLASSIC_MIN_CLUES] = packed_clue(cell, fitter->solution[cell] - 1);
    if (!fitter->clues[cell] && !fit_symmetric(fitter))
      return false;
  }
  return true;
}

/* False if the request rules out every puzzle. */
static bool prepare(Fitter *fitter) {
  const FitRequest *request = fitter->request;
  fitter->given_count = givens_order(request->givens, fitter->givens);
  givens_compare(fitter->givens, fitter->given_count, &fitter->pairs);
  for (int cell = 0; request->forbidden && cell < 81; cell++)
    if (request->forbidden[cell] && !request->givens[cell]) {
      fitter->forbidden[false][cell / 9] |= (uint16_t)(1 << cell % 9);
      fitter->forbidden[true][cell % 9] |= (uint16_t)(1 << cell / 9);
    }
  if (request->solution) {
    for (int cell = 0; cell < 81; cell++)
      if (request->givens[cell] && request->givens[cell] != request->solution[cell])
        return false;
    for (int transposes = 0; transposes < 2; transposes++)
      fitter->signatures[transposes] = same_grid_signature(request->solution, transposes);
  }
  return request->slack >= 0 && fitter->given_count - CLASSIC_MIN_CLUES <= request->slack;
}

FitScan catalog_fit(const minclue_catalog *catalog, const FitRequest *request,
                    const Deadline *deadline, FitVisitor *visit, void *context) {
  Fitter fitter = {.request = request,
                   .deadline = deadline,
                   .visit = visit,
                   .context = context,
                   .slack = request->symmetry ? 0 : request->slack,
                   .level = processor_simd_level(request->simd)};
  if (!prepare(&fitter))
    return FIT_SCANNED;
  bool (*const fit)(Fitter *) = !request->symmetry ? fit_puzzle
                                : request->slack   ? fit_with_added_cell
                                                   : fit_symmetric;
  const size_t size = minclue_catalog_size(catalog);
  for (size_t index = request->first; index < request->end && index < size; index++) {
    fitter.puzzle = catalog_puzzle(catalog, index);
    fitter.solved = false;
    if (!fit(&fitter))
      return FIT_CUT_SHORT;
  }
  return FIT_SCANNED;
}
