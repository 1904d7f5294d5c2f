/* Whether a unique puzzle can do without some of its clues. */
#ifndef MINCLUE_ORACLE_SPARE_H
#define MINCLUE_ORACLE_SPARE_H

#include "oracle/oracle.h"

/* PROBE_ONE if `solution` is still the only one once these cells are emptied, and PROBE_TWO if it
 * is not. It polls the oracle's deadline, and loads the oracle anew. */
Probe oracle_probe_without(Oracle *oracle, const uint8_t *puzzle, const uint8_t *solution,
                           const uint16_t *cells, int count);

#endif
