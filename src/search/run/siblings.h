/* What a shard learns from the checkpoints that lie beside its own. */
#ifndef MINCLUE_SEARCH_RUN_SIBLINGS_H
#define MINCLUE_SEARCH_RUN_SIBLINGS_H

#include "search/run/state.h"

/* Any worker calls this often, without the lock. It looks at the folder when that is due. */
void siblings_consult(Search *search, Stopwatch *stopwatch);
/* After the workers have ended. */
void siblings_finish(Search *search);

#endif
