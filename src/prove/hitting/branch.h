/* The hitter's search, which branches by splitting domains. */
#ifndef MINCLUE_PROVE_HITTING_BRANCH_H
#define MINCLUE_PROVE_HITTING_BRANCH_H

#include "prove/hitting/hitter.h"
#include "support/processor.h"

/* Does the hitter's cube, given its live cells and no domains. The meter holds the result. */
typedef void BranchFromRoot(Hitter *hitter);
SIMD_DECLARE(BranchFromRoot, branch_from_root);

#endif
