#include "oracle/spare.h"

#include <string.h>

Probe oracle_probe_without(Oracle *oracle, const uint8_t *puzzle, const uint8_t *solution,
                           const uint16_t *cells, int count) {
  if (deadline_passed(oracle->deadline))
    return PROBE_STOPPED;
  uint8_t rest[MAX_CELLS];
  memcpy(rest, puzzle, (size_t)oracle->rules->cell_count);
  for (int i = 0; i < count; i++)
    rest[cells[i]] = 0;
  oracle_load(oracle, rest);
  return oracle_probe(oracle, &(Question){.known = solution});
}
