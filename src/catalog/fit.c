/* Two ways lead to a fit. Without a solution to keep, the givens are matched to a puzzle's clues,
 * and any left off must then lie on its solution. With one, the puzzle's solution must be that grid
 * in disguise, which leaves few placements to try. */
#include "catalog/fit.h"

#include <string.h>

#include "catalog/catalog.h"
#include "catalog/fit/match.h"
#include "catalog/fit/same_grid.h"
#include "oracle/classic/probe.h"
#include "rules/board.h"

/* Work is counted in rough microseconds. */
enum { WORK_BETWEEN_POLLS = 256, WORK_OF_COMPLETION = 16 };

/* The request, as given or transposed. */
typedef struct {
  PackedClue givens[81]; /* the most constraining first */
  uint16_t forbidden[9]; /* by row, a bit for each column; never a given's cell */
  uint8_t solution[81];
  uint64_t signature;
} Orientation;

typedef struct {
  GivenPairs pairs;
  const FitRequest *request;
  const Deadline *deadline;
  FitVisitor *visit;
  void *context;
  SimdLevel level;
  int given_count, work;
  Orientation orientations[2];

  SparseBoard puzzle;
  bool transposed; /* the side being placed */
  bool solved;     /* the next two are filled in */
  uint8_t clues[81], solution[81];
} Fitter;

static bool may_go_on(Fitter *fitter, int work) {
  fitter->work += work;
  if (fitter->work < WORK_BETWEEN_POLLS)
    return true;
  fitter->work = 0;
  return !deadline_passed(fitter->deadline);
}

/* The puzzle is known to have a solution, which no backtracker takes long to find. */
static void solve_puzzle(Fitter *fitter) {
  if (fitter->solved)
    return;
  Bands bands;
  bands_fill(&bands);
  for (int i = 0; i < CLASSIC_MIN_CLUES; i++) {
    const PackedClue clue = fitter->puzzle.items[i];
    bands_place(&bands, literal_of(9, packed_cell(clue), packed_digit_index(clue) + 1));
  }
  const Question question = {.one_is_enough = true};
  SIMD_CHOOSE(fitter->level, bands_probe)(&bands, &question, INT32_MAX, fitter->solution, NULL);
  sparse_to_grid(&fitter->puzzle, fitter->clues);
  fitter->solved = true;
}

/* Like all below, returns false to end the scan. */
static bool offer(void *context, const Placement *partial) {
  Fitter *fitter = context;
  Placement placement = *partial;
  if (!may_go_on(fitter, WORK_OF_COMPLETION))
    return false;
  if (!placement_complete(&placement, &fitter->puzzle,
                          fitter->orientations[fitter->transposed].forbidden))
    return true;
  uint8_t placed[81] = {0}, grid[81];
  placement_pull_back(&placement, &fitter->puzzle, placed);
  if (fitter->transposed)
    grid_transpose(placed, grid);
  else
    memcpy(grid, placed, sizeof grid);
  for (int cell = 0; cell < 81; cell++)
    grid[cell] = grid[cell] ? grid[cell] : fitter->request->givens[cell];
  return grid_clue_count(grid, 81) - CLASSIC_MIN_CLUES > fitter->request->slack ||
         fitter->visit(fitter->context, grid);
}

/* Lays these givens on the puzzle's solution. Those that the match left off must miss the clues,
 * or another match has them; those that took no part in it may go anywhere while `slack` lasts. */
static bool place_rest(Fitter *fitter, const Placement *placement, const uint8_t *rest, int count,
                       int slack) {
  if (!count)
    return offer(fitter, placement);
  if (!may_go_on(fitter, 1))
    return false;
  solve_puzzle(fitter);
  const PackedClue given = fitter->orientations[fitter->transposed].givens[*rest];
  const unsigned digits = mapping_digit_choices(&placement->digits, packed_digit_index(given));
  const unsigned all_columns = mapping_line_choices(&placement->columns, packed_cell(given) % 9);
  for (unsigned rows = mapping_line_choices(&placement->rows, packed_cell(given) / 9); rows;
       rows &= rows - 1)
    for (unsigned columns = all_columns; columns; columns &= columns - 1) {
      const int cell = __builtin_ctz(rows) * 9 + __builtin_ctz(columns);
      const bool off = !fitter->clues[cell];
      if (!(digits >> (fitter->solution[cell] - 1) & 1) ||
          (off ? !slack : *rest < MATCH_MAX_GIVENS))
        continue;
      Placement next = *placement;
      placement_set(&next, given, packed_clue(cell, fitter->solution[cell] - 1));
      if (!place_rest(fitter, &next, rest + 1, count - 1, slack - off))
        return false;
    }
  return true;
}

static bool visit_match(void *context, const Match *match) {
  Fitter *fitter = context;
  if (!match)
    return !deadline_passed(fitter->deadline);
  fitter->transposed = match->transposed;
  Placement placement = {0};
  uint8_t rest[81];
  int count = 0;
  for (int given = 0; given < fitter->given_count; given++)
    if (given >= MATCH_MAX_GIVENS || match->left_off >> given & 1)
      rest[count++] = (uint8_t)given;
    else
      placement_set(&placement, fitter->orientations[fitter->transposed].givens[given],
                    fitter->puzzle.items[match->clue_of[given]]);
  return place_rest(fitter, &placement, rest, count, fitter->request->slack);
}

static bool fit_givens(Fitter *fitter) {
  const int slack = fitter->request->slack < 81 ? fitter->request->slack : 81;
  return may_go_on(fitter, 1 << (slack < 4 ? 2 * slack : 8)) &&
         SIMD_CHOOSE(fitter->level, match_givens)(&fitter->pairs, &fitter->puzzle, slack,
                                                  visit_match, fitter);
}

static bool fit_solution(Fitter *fitter) {
  solve_puzzle(fitter);
  const uint64_t signature = grid_band_signature(fitter->solution);
  for (int side = 0; side < 2; side++) {
    if (signature != fitter->orientations[side].signature)
      continue;
    fitter->transposed = side;
    if (!may_go_on(fitter, WORK_BETWEEN_POLLS) ||
        !grid_each_placement(fitter->orientations[side].solution, fitter->solution, offer, fitter))
      return false;
  }
  return may_go_on(fitter, 2);
}

static int shared_coordinates(PackedClue one, PackedClue other) {
  int these[COORDINATE_COUNT], those[COORDINATE_COUNT], shared = 0;
  clue_coordinates(one, these);
  clue_coordinates(other, those);
  for (int coordinate = 0; coordinate < COORDINATE_COUNT; coordinate++)
    shared |= (these[coordinate] == those[coordinate]) << coordinate;
  return shared;
}

/* The more coordinates two givens share, the fewer pairs of clues can stand for them. */
static int constraint_of(const PackedClue *givens, int count, int given) {
  int sum = 0;
  for (int other = 0; other < count; other++)
    sum += 1 << __builtin_popcount((unsigned)shared_coordinates(givens[given], givens[other]));
  return sum;
}

static void order_givens(Fitter *fitter) {
  PackedClue givens[81];
  int count = 0, constraints[81];
  for (int cell = 0; cell < 81; cell++)
    if (fitter->request->givens[cell])
      givens[count++] = packed_clue(cell, fitter->request->givens[cell] - 1);
  for (int given = 0; given < count; given++)
    constraints[given] = constraint_of(givens, count, given) * 81 + given;
  for (int given = 0; given < count; given++) {
    int rank = 0;
    for (int other = 0; other < count; other++)
      rank += constraints[other] > constraints[given];
    const int cell = packed_cell(givens[given]);
    fitter->orientations[0].givens[rank] = givens[given];
    fitter->orientations[1].givens[rank] =
        packed_clue(cell % 9 * 9 + cell / 9, packed_digit_index(givens[given]));
  }
  fitter->given_count = count;
}

static void compare_givens(GivenPairs *pairs, const PackedClue *givens, int count) {
  pairs->count = count < MATCH_MAX_GIVENS ? count : MATCH_MAX_GIVENS;
  for (int given = 0; given < pairs->count; given++)
    for (int other = 0; other < pairs->count; other++) {
      const int shared = shared_coordinates(givens[given], givens[other]);
      for (int coordinate = 0; coordinate < COORDINATE_COUNT; coordinate++)
        pairs->differs[given][coordinate][other] = shared >> coordinate & 1 ? 0 : UINT32_MAX;
    }
}

/* False if the request rules out every puzzle. */
static bool prepare(Fitter *fitter) {
  const FitRequest *request = fitter->request;
  order_givens(fitter);
  compare_givens(&fitter->pairs, fitter->orientations[0].givens, fitter->given_count);
  for (int cell = 0; request->forbidden && cell < 81; cell++)
    if (request->forbidden[cell] && !request->givens[cell]) {
      fitter->orientations[0].forbidden[cell / 9] |= (uint16_t)(1 << cell % 9);
      fitter->orientations[1].forbidden[cell % 9] |= (uint16_t)(1 << cell / 9);
    }
  if (request->solution) {
    for (int cell = 0; cell < 81; cell++)
      if (request->givens[cell] && request->givens[cell] != request->solution[cell])
        return false;
    memcpy(fitter->orientations[0].solution, request->solution, 81);
    grid_transpose(request->solution, fitter->orientations[1].solution);
    for (int side = 0; side < 2; side++)
      fitter->orientations[side].signature =
          grid_band_signature(fitter->orientations[side].solution);
  }
  return request->slack >= 0 && fitter->given_count - CLASSIC_MIN_CLUES <= request->slack;
}

FitScan catalog_fit(const minclue_catalog *catalog, const FitRequest *request,
                    const Deadline *deadline, FitVisitor *visit, void *context) {
  Fitter fitter = {.request = request,
                   .deadline = deadline,
                   .visit = visit,
                   .context = context,
                   .level = processor_simd_level(request->simd)};
  if (!prepare(&fitter))
    return FIT_SCANNED;
  const size_t size = minclue_catalog_size(catalog);
  for (size_t index = request->first; index < request->end && index < size; index++) {
    fitter.puzzle = catalog_puzzle(catalog, index);
    fitter.solved = false;
    if (!(request->solution ? fit_solution(&fitter) : fit_givens(&fitter)))
      return FIT_CUT_SHORT;
  }
  return FIT_SCANNED;
}
