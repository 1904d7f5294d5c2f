#include "tests/support/brute.h"

#include <stdlib.h>
#include <string.h>

__extension__ typedef unsigned __int128 Cells;
enum { MOST_BLANKS = 128 };

static int count_of(Cells cells) {
  return __builtin_popcountll((uint64_t)cells) + __builtin_popcountll((uint64_t)(cells >> 64));
}

/* Lists the cell and all that must have a clue if it does, perhaps more than once. */
static void list_mates(const Case *problem, int cell, int mates[4]) {
  const int side = problem->board.rules->side, last = side - 1;
  const int x = cell % side, y = cell / side;
  const int opposite = (last - y) * side + last - x;
  mates[0] = mates[1] = mates[2] = mates[3] = cell;
  switch (problem->symmetry) {
  case MINCLUE_SYMMETRY_ROT180: mates[1] = opposite; break;
  case MINCLUE_SYMMETRY_ROT90:
    mates[1] = opposite;
    mates[2] = (last - x) * side + y;
    mates[3] = x * side + last - y;
    break;
  case MINCLUE_SYMMETRY_MIRROR: mates[1] = y * side + last - x; break;
  case MINCLUE_SYMMETRY_DIAGONAL: mates[1] = x * side + y; break;
  default: break;
  }
}

/* A set of Cells has a bit for each blank. */
typedef struct {
  int cell_count, blank_count, rival_count;
  int blanks[MOST_BLANKS];
  Cells mates[MOST_BLANKS], start, banned;
  Cells *rivals; /* where each other solution differs */
} Brute;

static void list_blanks(Brute *brute, const Case *problem) {
  int blank_of[MAX_CELLS] = {0};
  for (int cell = 0; cell < brute->cell_count; cell++)
    if (!problem->board.cells[cell]) {
      if (brute->blank_count == MOST_BLANKS)
        abort();
      blank_of[cell] = brute->blank_count;
      brute->blanks[brute->blank_count++] = cell;
    }
  for (int blank = 0; blank < brute->blank_count; blank++) {
    int mates[4];
    list_mates(problem, brute->blanks[blank], mates);
    for (int i = 0; i < 4; i++)
      if (problem->board.cells[mates[i]])
        brute->start |= (Cells)1 << blank;
      else
        brute->mates[blank] |= (Cells)1 << blank_of[mates[i]];
    if (problem->forbidden[brute->blanks[blank]])
      brute->banned |= brute->mates[blank];
  }
}

/* Counts the ways to reach exactly `total` hints, each by the first cell that it has in a rival. */
static long count_ways(const Brute *brute, Cells clues, Cells banned, int rival, int total) {
  if (count_of(clues) > total || clues & banned)
    return 0;
  while (rival < brute->rival_count && brute->rivals[rival] & clues)
    rival++;
  if (rival == brute->rival_count)
    return count_of(clues) == total;
  long ways = 0;
  for (int blank = 0; blank < brute->blank_count && count_of(clues) < total; blank++)
    if ((brute->rivals[rival] & ~banned) >> blank & 1) {
      ways += count_ways(brute, clues | brute->mates[blank], banned, rival, total);
      banned |= brute->mates[blank];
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
    for (int blank = 0; blank < brute->blank_count; blank++) {
      const int cell = brute->blanks[blank];
      differ |= (Cells)(solutions[other * brute->cell_count + cell] != own[cell]) << blank;
    }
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
    const long ways = count_ways(brute, brute->start, brute->banned, 0, size);
    if (ways) {
      truth->sets = size == truth->minimum ? truth->sets + ways : ways;
      truth->minimum = size;
    }
  }
}

bool brute_force(const Case *problem, int most_solutions, Truth *truth) {
  Brute brute = {.cell_count = problem->board.rules->cell_count};
  list_blanks(&brute, problem);
  uint8_t *solutions = malloc((size_t)(most_solutions + 1) * (size_t)brute.cell_count);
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
  for (int cell = 0; cell < side * side; cell++) {
    int mates[4];
    list_mates(problem, cell, mates);
    for (int i = 0; i < 4; i++)
      if (puzzle.cells[cell] && !puzzle.cells[mates[i]])
        return false;
  }
  return plain_solve(puzzle.rules, puzzle.cells, 2, NULL) == 1;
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
