#include "oracle/classic/solve.h"

#include <assert.h>

#include "oracle/classic/probe.h"
#include "rules/rules.h"

void classic_solve(const SparseBoard *puzzle, SimdLevel level, uint8_t solution[81]) {
  Bands bands;
  bands_fill(&bands);
  for (int i = 0; i < puzzle->count; i++) {
    const PackedClue clue = puzzle->items[i];
    bands_place(&bands, literal_of(9, packed_cell(clue), packed_digit_index(clue) + 1));
  }
  const Question question = {.one_is_enough = true};
  SIMD_CHOOSE(level, bands_probe)(&bands, &question, INT32_MAX, solution, NULL);
#ifndef NDEBUG
  uint8_t givens[81];
  sparse_to_grid(puzzle, givens);
  assert(basic_rules_solved_by((Box){3, 3}, givens, solution));
#endif
}
