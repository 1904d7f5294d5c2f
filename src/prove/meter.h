/* Counts a thread's work on a cube, ticks, and holds the reason why the cube must stop. */
#ifndef MINCLUE_PROVE_METER_H
#define MINCLUE_PROVE_METER_H

#include <assert.h>

#include "prove/prover.h"

typedef struct {
  const ProverCallbacks *callbacks; /* NULL outside a cube */
  CubeResult result;                /* CUBE_DONE while the cube may go on */
  int64_t unreported;               /* rough nanoseconds since the last tick */
  double share_done;
} Meter;

void meter_add(Meter *meter, int64_t nanoseconds);
/* Asks the oracle, and counts that. A probe that fails stops the cube. */
Probe meter_probe(Meter *meter, Oracle *oracle, const Question *question);

static inline bool meter_stopped(const Meter *meter) { return meter->result != CUBE_DONE; }

/* For work that cannot go on, as a rule because the meter has stopped. Whatever the cause, the cube
 * must not pass for done. */
static inline void meter_give_up(Meter *meter) {
  assert(meter_stopped(meter));
  if (!meter_stopped(meter))
    meter->result = CUBE_NO_MEMORY;
}

#endif
