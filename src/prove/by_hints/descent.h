/* Exhaustion: trying every hint set of one size, a cube at a time. */
#ifndef MINCLUE_PROVE_BY_HINTS_DESCENT_H
#define MINCLUE_PROVE_BY_HINTS_DESCENT_H

#include "prove/prover.h"

/* For the Prover table. `thread` is a Grower. */
CubeResult descent_run(void *thread, const Cube *cube);

#endif
