/* The fewest givens to keep. */
#ifndef MINCLUE_MAKE_TRIM_H
#define MINCLUE_MAKE_TRIM_H

#include "minclue.h"

/* As minclue_trim, on a searcher that is kept warm. See searcher_run for the options. */
minclue_status trim_run(minclue_searcher *searcher, const minclue_board *board,
                        const minclue_options *options, minclue_answer **answer,
                        minclue_error *error);

#endif
