/* The only file that knows the provers by name. */
#include "prove/by_hints/by_hints.h"
#include "prove/hitting/hitting.h"

const Prover *prover_choose(const Problem *problem) {
  /* Under a symmetry, clues come in groups, which hitting sets of cells cannot express. */
  return problem->fixed && !problem->symmetry ? &PROVER_HITTING : &PROVER_BY_HINTS;
}
