/* Fitting a classic 9x9 board's givens into the catalogue's 17-clue puzzles. */
#ifndef MINCLUE_CATALOG_FIT_H
#define MINCLUE_CATALOG_FIT_H

#include "support/deadline.h"

typedef struct {
  const uint8_t *givens;
  const bool *forbidden;   /* by cell, or NULL: no added clue may lie here */
  const uint8_t *solution; /* or NULL: the puzzle must have this solution */
  /* How many givens may lie off the puzzle's clues, though on its solution. The givens and the
   * puzzle together then have at most 17 + slack clues. Under a symmetry no given may lie off, and
   * any slack instead adds one cell of the puzzle's solution, to make its pattern symmetric. */
  int slack;
  size_t first, end; /* the catalogue's puzzles to try, so that a scan can be done in parts */
  minclue_simd simd;
  minclue_symmetry symmetry; /* of the finished pattern of clues */
  /* Or NULL. Gains the rough microseconds spent on obeying the symmetry and the forbidden cells,
   * which the number of puzzles does not tell. */
  int64_t *work;
} FitRequest;

/* Gets the givens together with a puzzle's clues: a grid with one solution. False stops the scan.
 */
typedef bool FitVisitor(void *context, const uint8_t *puzzle);

typedef enum {
  FIT_SCANNED,  /* with slack 0, every puzzle that has an image that fits was visited */
  FIT_CUT_SHORT /* by the visitor or the deadline */
} FitScan;

/* Allocates nothing, and several threads may scan one catalogue. */
FitScan catalog_fit(const minclue_catalog *catalog, const FitRequest *request,
                    const Deadline *deadline, FitVisitor *visit, void *context);

#endif
