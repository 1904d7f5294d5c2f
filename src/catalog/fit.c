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

/* Work is counted in units of about a microsecond. */
enum { WORK_BETWEEN_POLLS = 256, WORK_OF_COMPLETION = 16 };

/* The request, as given or transposed. */
typedef struct {
  Clue givens[81];       /* the most constraining first */
  uint16_t forbidden[9]; /* by row, a bit for each column; never a given's cell */
  uint8_t solution[81];
  uint64_t signature;
} Side;

typedef struct {
  Pattern pattern;
  const FitRequest *request;
  const Deadline *deadline;
  FitVisitor *visit;
  void *context;
  SimdLevel level;
  int given_count, work;
  Side sides[2];

  Clues puzzle;
  bool transposed; /* the side being placed */
  bool solved;     /* the next two are filled in */
  uint8_t clues[81], solution[81];
} Scan;

static bool may_go_on(Scan *scan, int work) {
  scan->work += work;
  if (scan->work < WORK_BETWEEN_POLLS)
    return true;
  scan->work = 0;
  return !deadline_passed(scan->deadline);
}

/* The puzzle is known to have a solution, which no backtracker takes long to find. */
static void solve_puzzle(Scan *scan) {
  if (scan->solved)
    return;
  Bands bands;
  bands_fill(&bands);
  for (int i = 0; i < FEWEST_CLUES; i++) {
    const Clue clue = scan->puzzle.items[i];
    bands_place(&bands, literal_of(9, clue_place(clue), clue_digit_index(clue) + 1));
  }
  const Question question = {.one_is_enough = true};
  SIMD_CHOOSE(scan->level, bands_probe)(&bands, &question, INT32_MAX, scan->solution, NULL);
  clues_to_grid(&scan->puzzle, scan->clues);
  scan->solved = true;
}

/* Like all below, returns false to end the scan. */
static bool offer(void *context, const Placement *partial) {
  Scan *scan = context;
  Placement placement = *partial;
  if (!may_go_on(scan, WORK_OF_COMPLETION))
    return false;
  if (!placement_complete(&placement, &scan->puzzle, scan->sides[scan->transposed].forbidden))
    return true;
  uint8_t placed[81] = {0}, grid[81];
  placement_pull_back(&placement, &scan->puzzle, placed);
  if (scan->transposed)
    grid_transpose(placed, grid);
  else
    memcpy(grid, placed, sizeof grid);
  for (int cell = 0; cell < 81; cell++)
    grid[cell] = grid[cell] ? grid[cell] : scan->request->givens[cell];
  return grid_clue_count(grid, 81) - FEWEST_CLUES > scan->request->slack ||
         scan->visit(scan->context, grid);
}

/* Lays these givens on the puzzle's solution. Those that the match left off must miss the clues,
 * or another match has them; those beyond the pattern may go anywhere while `slack` lasts. */
static bool place_rest(Scan *scan, const Placement *placement, const uint8_t *rest, int count,
                       int slack) {
  if (!count)
    return offer(scan, placement);
  if (!may_go_on(scan, 1))
    return false;
  solve_puzzle(scan);
  const Clue given = scan->sides[scan->transposed].givens[*rest];
  const unsigned digits = mapping_digit_choices(&placement->digits, clue_digit_index(given));
  const unsigned all_columns = mapping_line_choices(&placement->columns, clue_place(given) % 9);
  for (unsigned rows = mapping_line_choices(&placement->rows, clue_place(given) / 9); rows;
       rows &= rows - 1)
    for (unsigned columns = all_columns; columns; columns &= columns - 1) {
      const int cell = __builtin_ctz(rows) * 9 + __builtin_ctz(columns);
      const bool off = !scan->clues[cell];
      if (!(digits >> (scan->solution[cell] - 1) & 1) || (off ? !slack : *rest < PATTERN_SIZE))
        continue;
      Placement next = *placement;
      placement_set(&next, given, clue_make(cell, scan->solution[cell] - 1));
      if (!place_rest(scan, &next, rest + 1, count - 1, slack - off))
        return false;
    }
  return true;
}

static bool visit_match(void *context, const Match *match) {
  Scan *scan = context;
  if (!match)
    return !deadline_passed(scan->deadline);
  scan->transposed = match->transposed;
  Placement placement = {0};
  uint8_t rest[81];
  int count = 0;
  for (int given = 0; given < scan->given_count; given++)
    if (given >= PATTERN_SIZE || match->left_off >> given & 1)
      rest[count++] = (uint8_t)given;
    else
      placement_set(&placement, scan->sides[scan->transposed].givens[given],
                    scan->puzzle.items[match->clue_of[given]]);
  return place_rest(scan, &placement, rest, count, scan->request->slack);
}

static bool fit_givens(Scan *scan) {
  const int slack = scan->request->slack < 81 ? scan->request->slack : 81;
  return may_go_on(scan, 1 << (slack < 4 ? 2 * slack : 8)) &&
         SIMD_CHOOSE(scan->level, match_pattern)(&scan->pattern, &scan->puzzle, slack, visit_match,
                                                 scan);
}

static bool fit_solution(Scan *scan) {
  solve_puzzle(scan);
  const uint64_t signature = grid_band_signature(scan->solution);
  for (int side = 0; side < 2; side++) {
    if (signature != scan->sides[side].signature)
      continue;
    scan->transposed = side;
    if (!may_go_on(scan, WORK_BETWEEN_POLLS) ||
        !grid_each_placement(scan->sides[side].solution, scan->solution, offer, scan))
      return false;
  }
  return may_go_on(scan, 2);
}

static int shared_traits(Clue one, Clue other) {
  int these[TRAIT_COUNT], those[TRAIT_COUNT], shared = 0;
  clue_traits(one, these);
  clue_traits(other, those);
  for (int trait = 0; trait < TRAIT_COUNT; trait++)
    shared |= (these[trait] == those[trait]) << trait;
  return shared;
}

/* The more traits two givens share, the fewer pairs of clues can stand for them. */
static int constraint_of(const Clue *givens, int count, int given) {
  int sum = 0;
  for (int other = 0; other < count; other++)
    sum += 1 << __builtin_popcount((unsigned)shared_traits(givens[given], givens[other]));
  return sum;
}

static void order_givens(Scan *scan) {
  Clue givens[81];
  int count = 0, constraints[81];
  for (int cell = 0; cell < 81; cell++)
    if (scan->request->givens[cell])
      givens[count++] = clue_make(cell, scan->request->givens[cell] - 1);
  for (int given = 0; given < count; given++)
    constraints[given] = constraint_of(givens, count, given) * 81 + given;
  for (int given = 0; given < count; given++) {
    int rank = 0;
    for (int other = 0; other < count; other++)
      rank += constraints[other] > constraints[given];
    const int cell = clue_place(givens[given]);
    scan->sides[0].givens[rank] = givens[given];
    scan->sides[1].givens[rank] =
        clue_make(cell % 9 * 9 + cell / 9, clue_digit_index(givens[given]));
  }
  scan->given_count = count;
}

static void make_pattern(Pattern *pattern, const Clue *givens, int count) {
  pattern->count = count < PATTERN_SIZE ? count : PATTERN_SIZE;
  for (int given = 0; given < pattern->count; given++)
    for (int other = 0; other < pattern->count; other++) {
      const int shared = shared_traits(givens[given], givens[other]);
      for (int trait = 0; trait < TRAIT_COUNT; trait++)
        pattern->differs[given][trait][other] = shared >> trait & 1 ? 0 : UINT32_MAX;
    }
}

/* False if the request rules out every puzzle. */
static bool prepare(Scan *scan) {
  const FitRequest *request = scan->request;
  order_givens(scan);
  make_pattern(&scan->pattern, scan->sides[0].givens, scan->given_count);
  for (int cell = 0; request->forbidden && cell < 81; cell++)
    if (request->forbidden[cell] && !request->givens[cell]) {
      scan->sides[0].forbidden[cell / 9] |= (uint16_t)(1 << cell % 9);
      scan->sides[1].forbidden[cell % 9] |= (uint16_t)(1 << cell / 9);
    }
  if (request->solution) {
    for (int cell = 0; cell < 81; cell++)
      if (request->givens[cell] && request->givens[cell] != request->solution[cell])
        return false;
    memcpy(scan->sides[0].solution, request->solution, 81);
    grid_transpose(request->solution, scan->sides[1].solution);
    for (int side = 0; side < 2; side++)
      scan->sides[side].signature = grid_band_signature(scan->sides[side].solution);
  }
  return request->slack >= 0 && scan->given_count - FEWEST_CLUES <= request->slack;
}

FitScan catalog_fit(const minclue_catalog *catalog, const FitRequest *request,
                    const Deadline *deadline, FitVisitor *visit, void *context) {
  Scan scan = {.request = request,
               .deadline = deadline,
               .visit = visit,
               .context = context,
               .level = processor_simd_level(request->simd)};
  if (!prepare(&scan))
    return FIT_SCANNED;
  const size_t size = minclue_catalog_size(catalog);
  for (size_t index = request->first; index < request->end && index < size; index++) {
    scan.puzzle = catalog_puzzle(catalog, index);
    scan.solved = false;
    if (!(request->solution ? fit_solution(&scan) : fit_givens(&scan)))
      return FIT_CUT_SHORT;
  }
  return FIT_SCANNED;
}
