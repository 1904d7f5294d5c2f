#include "tests/support/brute.h"

#include <stdlib.h>
#include <string.h>

__extension__ typedef unsigned __int128 Cells;

static int count_of(Cells cells) {
  return __builtin_popcountll((uint64_t)cells) + __builtin_popcountll((uint64_t)(cells >> 64));
}

/* The cell and all that must have a clue if it does. */
static Cells mates_of(const Case *problem, int cell) {
  const int last = problem->board.rules->side - 1;
  const int x = cell % (last + 1);
  const int y = cell / (last + 1);
#define AT(x, y) ((Cells)1 << ((y) * (last + 1) + (x)))
  switch (problem->symmetry) {
  case MINCLUE_SYMMETRY_ROT180: return AT(x, y) | AT(last - x, last - y);
  case MINCLUE_SYMMETRY_ROT90:
    return AT(x, y) | AT(last - x, last - y) | AT(y, last - x) | AT(last - y, x);
  case MINCLUE_SYMMETRY_MIRROR: return AT(x, y) | AT(last - x, y);
  case MINCLUE_SYMMETRY_DIAGONAL: return AT(x, y) | AT(y, x);
  default: return AT(x, y);
  }
}

typedef struct {
  int cell_count, rival_count;
  Cells mates[81], givens, start, banned;
  Cells *rivals; /* where each other solution differs */
} Brute;

/* Counts the ways to reach exactly `total` clues, each by the first cell that it has in a rival. */
static long count_ways(const Brute *brute, Cells clues, Cells banned, int rival, int total) {
  if (count_of(clues) > total || clues & banned)
    return 0;
  while (rival < brute->rival_count && brute->rivals[rival] & clues)
    rival++;
  if (rival == brute->rival_count)
    return count_of(clues) == total;
  long ways = 0;
  for (int cell = 0; cell < brute->cell_count && count_of(clues) < total; cell++)
    if ((brute->rivals[rival] & ~banned) >> cell & 1) {
      ways += count_ways(brute, clues | brute->mates[cell], banned, rival, total);
      banned |= brute->mates[cell];
    }
  return ways;
}

static int by_size(const void *a, const void *b) {
  return count_of(*(const Cells *)a) - count_of(*(const Cells *)b);
}

/* False if the allowed cells cannot tell this solution from the others. */
static bool list_rivals(Brute *brute, const uint8_t *solutions, int count, const uint8_t *own) {
  brute->rival_count = 0;
  for (int other = 0; other < count; other++) {
    Cells differ = 0;
    for (int cell = 0; cell < brute->cell_count; cell++)
      differ |= (Cells)(solutions[other * brute->cell_count + cell] != own[cell]) << cell;
    if (differ && !(differ & ~brute->banned))
      return false;
    if (differ)
      brute->rivals[brute->rival_count++] = differ;
  }
  qsort(brute->rivals, (size_t)brute->rival_count, sizeof(Cells), by_size);
  return !(brute->start & brute->banned);
}

static void tally(const Brute *brute, Truth *truth) {
  for (int size = 0; truth->minimum < 0 || size <= truth->minimum; size++) {
    const long ways =
        count_ways(brute, brute->start, brute->banned, 0, count_of(brute->givens) + size);
    if (ways) {
      truth->sets = size == truth->minimum ? truth->sets + ways : ways;
      truth->minimum = size;
    }
  }
}

bool brute_force(const Case *problem, int most_solutions, Truth *truth) {
  Brute brute = {.cell_count = problem->board.rules->cell_count};
  for (int cell = 0; cell < brute.cell_count; cell++) {
    brute.mates[cell] = mates_of(problem, cell);
    if (problem->board.cells[cell]) {
      brute.givens |= (Cells)1 << cell;
      brute.start |= brute.mates[cell];
    } else if (problem->forbidden[cell]) {
      brute.banned |= brute.mates[cell];
    }
  }
  uint8_t *solutions = malloc((size_t)(most_solutions + 1) * 81);
  brute.rivals = malloc((size_t)(most_solutions + 1) * sizeof(Cells));
  if (!solutions || !brute.rivals)
    abort();
  const int count =
      plain_solve(problem->board.rules, problem->board.cells, most_solutions + 1, solutions);
  *truth = (Truth){count, -1, 0};
  for (int i = 0; i < count && count <= most_solutions; i++) {
    const uint8_t *own = solutions + i * brute.cell_count;
    if ((!problem->fixed || !memcmp(own, problem->solution.cells, (size_t)brute.cell_count)) &&
        list_rivals(&brute, solutions, count, own))
      tally(&brute, truth);
  }
  free(solutions);
  free(brute.rivals);
  return count <= most_solutions;
}

bool brute_accepts(const Case *problem, const minclue_clue *hints, int count) {
  minclue_board puzzle = problem->board;
  const int side = puzzle.rules->side;
  for (int i = 0; i < count; i++) {
    const int cell = (hints[i].y - 1) * side + hints[i].x - 1;
    if (puzzle.cells[cell] || problem->forbidden[cell] ||
        (problem->fixed && hints[i].digit != problem->solution.cells[cell]))
      return false;
    puzzle.cells[cell] = (uint8_t)hints[i].digit;
  }
  Cells clues = 0;
  Cells needed = 0;
  for (int cell = 0; cell < side * side; cell++)
    if (puzzle.cells[cell]) {
      clues |= (Cells)1 << cell;
      needed |= mates_of(problem, cell);
    }
  return clues == needed && plain_solve(puzzle.rules, puzzle.cells, 2, NULL) == 1;
}

minclue_options *case_options(const Case *problem) {
  minclue_options *options;
  if (minclue_options_new(&options))
    abort();
  const int side = problem->board.rules->side;
  for (int cell = 0; cell < side * side; cell++)
    if (problem->forbidden[cell])
      minclue_options_forbid(options, cell % side + 1, cell / side + 1);
  minclue_options_set(options, MINCLUE_OPTION_SYMMETRY, problem->symmetry);
  minclue_options_set_solution(options, problem->fixed ? &problem->solution : NULL);
  return options;
}
