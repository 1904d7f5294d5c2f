/* A result for a 4x4 formula with hardly any clauses must never decode to a wrong grid. */
#include <stdlib.h>

#include "tests/fuzz/target.h"
#include "tests/support/plain.h"
#include "tests/support/streams.h"

size_t deep_checks;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char FORMULA[] = "c minclue formula, version 1\nc board 1...............\n"
                                "c box 2x2\np cnf 64 2\n1 0\n6 -7 0\n";
  minclue_formula *formula;
  FILE *stream = stream_reading(FORMULA, sizeof FORMULA - 1);
  if (minclue_formula_read(stream, &formula, NULL) != MINCLUE_OK)
    abort();
  fclose(stream);

  minclue_solver_result result;
  minclue_board *grid;
  stream = stream_reading(data, size);
  const minclue_status status =
      minclue_decode(formula, stream, &result, &grid, &(minclue_error){0});
  fclose(stream);
  if ((grid != NULL) != (status == MINCLUE_OK && result == MINCLUE_SATISFIABLE))
    abort();
  if (grid && (grid->cells[0] != 1 || grid_clue_count(grid->cells, 16) != 16 ||
               plain_solve(grid->rules, grid->cells, 1, NULL) != 1))
    abort();
  deep_checks += grid != NULL;
  minclue_board_free(grid);
  minclue_formula_free(formula);
  return 0;
}
