/* A first try at a board whose solution is fixed and that lacks only a few clues, as the rows of a
 * data set do. Setting up the provers and the walks would cost several times as much. */
#ifndef MINCLUE_SEARCH_OPENING_H
#define MINCLUE_SEARCH_OPENING_H

#include "oracle/oracle.h"
#include "search/proof.h"

bool opening_applies(const Proof *proof, const minclue_options *options);
/* Raises the proof's finished size as far as a little work allows. PROBE_ONE if `puzzle` then holds
 * an answer of the next size, which the judge has yet to confirm. */
Probe opening_search(Proof *proof, Oracle *oracle, uint8_t *puzzle, uint64_t *nodes);

#endif
