/* The pairs of solutions that show a lower bound to anyone, for a certificate. */
#ifndef MINCLUE_SEARCH_PAIRS_H
#define MINCLUE_SEARCH_PAIRS_H

#include "oracle/oracle.h"
#include "search/answer.h"

/* Gives the answer its pairs if it is proven, no option narrows the problem, and they can be had
 * within `memory` and the oracle's deadline. Going without is no error. */
minclue_status pairs_collect(Answer *answer, const Proof *proof, Oracle *oracle, size_t memory,
                             minclue_simd simd, minclue_error *error);

#endif
