/* A run under relations, where probes are dear. The workers' oracles stand behind ones that list
 * the board's solutions, and each worker has a deputy of the judge. */
#ifndef MINCLUE_SEARCH_RUN_LISTING_RUN_H
#define MINCLUE_SEARCH_RUN_LISTING_RUN_H

#include "search/run/state.h"

/* As search_run, with no catalogue. */
minclue_status search_run_listing(Search *search, minclue_error *error);

#endif
