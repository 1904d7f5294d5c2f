/* The searcher, for callers whose options change from board to board. */
#ifndef MINCLUE_SEARCH_SEARCHER_H
#define MINCLUE_SEARCH_SEARCHER_H

#include "minclue.h"

/* As minclue_searcher_run, but with these options. Their engine, vectors and threads must be those
 * of the searcher's earlier runs. */
minclue_status searcher_run(minclue_searcher *searcher, const minclue_board *board,
                            const minclue_options *options, minclue_answer **answer,
                            minclue_error *error);

#endif
