#include "search/run/listing_run.h"

#include <stdlib.h>

#include "oracle/listed/listed_oracle.h"
#include "search/run/run.h"
#include "support/error.h"

/* One worker's. Its deputy's solver stands before an oracle of its own. */
static bool equip(const Search *search, Listing *listing, Oracles plain, Oracles *listed,
                  Deputy *deputy, Oracle **spare) {
  deputy->listing = listing;
  return (listed->proving = listed_oracle_new(listing, plain.proving)) &&
         (listed->improving = listed_oracle_new(listing, plain.improving)) &&
         (*spare = oracle_new(listing->rules, search->options)) &&
         (deputy->solver = listed_oracle_new(listing, *spare));
}

minclue_status search_run_listing(Search *search, minclue_error *error) {
  const Problem *problem = &search->proof->problem;
  const size_t count = (size_t)search->worker_count;
  Oracles *const plain = search->oracles;
  Listing *listing =
      listing_new(problem->rules, problem->board.cells, search->memory / 16, search->options->simd);
  Oracles *listed = search->oracles = calloc(count, sizeof *listed);
  Deputy *deputies = search->deputies = calloc(count, sizeof *deputies);
  Oracle **spares = calloc(count, sizeof(Oracle *));
  const bool allocated = listing && listed && deputies && spares;
  bool ready = allocated;
  for (size_t i = 0; ready && i < count; i++)
    ready = equip(search, listing, plain[i], &listed[i], &deputies[i], &spares[i]);

  const minclue_status status = ready ? search_run(search, NULL, error) : FAIL_MEMORY(error);

  for (size_t i = 0; allocated && i < count; i++) {
    oracle_free(listed[i].proving);
    oracle_free(listed[i].improving);
    oracle_free(deputies[i].solver);
    confirmer_free(deputies[i].confirmer);
    if (spares[i])
      statistics_add(&search->statistics, &spares[i]->statistics);
    oracle_free(spares[i]);
  }
  free((void *)spares);
  free(deputies);
  free(listed);
  listing_free(listing);
  search->oracles = plain;
  search->deputies = NULL;
  return status;
}
