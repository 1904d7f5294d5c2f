/* A given is redundant when the puzzle's solution is still the only one without it. */
#include "explain/causes.h"

#include <string.h>

#include "oracle/spare.h"

minclue_status explain_redundant(const Rules *rules, const uint8_t *givens, Oracle *oracle,
                                 uint32_t *redundant) {
  uint8_t solution[MAX_CELLS];
  memcpy(solution, oracle->solutions[0], sizeof solution);
  for (int cell = 0; cell < rules->cell_count; cell++) {
    if (!givens[cell])
      continue;
    const Probe probe =
        oracle_probe_without(oracle, givens, solution, &(uint16_t){(uint16_t)cell}, 1);
    if (probe_status(probe) != MINCLUE_OK)
      return probe_status(probe);
    if (probe == PROBE_ONE)
      redundant[cell] = digit_bit(givens[cell]);
  }
  return MINCLUE_OK;
}
