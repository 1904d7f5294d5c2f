/* One run on one board. Workers raise the lower bound and lower the upper one. */
#ifndef MINCLUE_SEARCH_RUN_RUN_H
#define MINCLUE_SEARCH_RUN_RUN_H

#include "search/run/state.h"

/* Works until the proof is done or something stops it; `ending` says which. The search must be
 * zeroed but for the options, proof, memory, workers, oracles, start, deadline and judge. With one
 * worker, no thread is started. */
minclue_status search_run(Search *search, const minclue_catalog *catalog, minclue_error *error);

#endif
