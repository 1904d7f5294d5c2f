#include "oracle/listed/listing.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/general/general_oracle.h"
#include "support/array.h"

Listing *listing_new(const Rules *rules, const uint8_t *givens, size_t memory, minclue_simd simd) {
  Listing *listing = calloc(1, sizeof *listing);
  if (!listing)
    return NULL;
  listing->rules = rules;
  memcpy(listing->givens, givens, (size_t)rules->cell_count);
  listing->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
  /* The array of grids may be twice as large as its contents. */
  const size_t fitting = memory / (size_t)(rules->cell_count * (2 + (rules->side + 7) / 8));
  listing->most = fitting < MOST_LISTED ? fitting : MOST_LISTED;
  if (!(listing->lister = general_oracle_new(rules, simd))) {
    listing_free(listing);
    return NULL;
  }
  oracle_load(listing->lister, givens);
  general_oracle_begin_listing(listing->lister);
  return listing;
}

void listing_free(Listing *listing) {
  if (!listing)
    return;
  pthread_mutex_destroy(&listing->lock);
  oracle_free(listing->lister);
  free(listing->grids);
  free(listing->holders);
  free(listing);
}

static bool index_grids(Listing *listing) {
  const Rules *rules = listing->rules;
  const int words = listing->words = BITSET_WORDS((int)listing->count + 1);
  listing->holders =
      calloc((size_t)rules->cell_count * (size_t)rules->side * (size_t)words, sizeof(uint64_t));
  for (size_t index = 0; listing->holders && index < listing->count; index++)
    for (int cell = 0; cell < rules->cell_count; cell++) {
      const int digit = listing_grid(listing, index)[cell];
      bitset_add(listing->holders + literal_of(rules->side, cell, digit) * words, (int)index);
      listing->digits[cell] |= 1U << (digit - 1);
    }
  return listing->holders;
}

/* A list that was cut short, for whatever cause, is never used. */
static bool add_next(Listing *listing) {
  const size_t bytes = (size_t)listing->rules->cell_count;
  const uint64_t before = listing->lister->guesses;
  const Probe result = general_oracle_next(listing->lister);
  listing->credit -= (int64_t)(listing->lister->guesses - before) + 1;
  const bool grows = result == PROBE_ONE && listing->count < listing->most;
  if (grows &&
      array_reserve(&listing->grids, &listing->capacity, (listing->count + 1) * bytes, 1)) {
    memcpy(listing->grids + listing->count++ * bytes, listing->lister->solutions[0], bytes);
    return true;
  }
  const bool whole = result == PROBE_NONE && index_grids(listing);
  if (!whole) {
    free(listing->grids);
    listing->grids = NULL;
  }
  listing->state = whole ? LISTING_WHOLE : LISTING_ABANDONED;
  return whole || !(grows || result == PROBE_NONE || result == PROBE_NO_MEMORY);
}

bool listing_grow(Listing *listing, int64_t guesses, const Deadline *deadline) {
  if (listing->state != LISTING_GROWING ||
      atomic_fetch_add(&listing->credit, guesses) + guesses <= 0 ||
      pthread_mutex_trylock(&listing->lock))
    return true;
  bool enough_memory = true;
  listing->lister->deadline = deadline;
  while (listing->state == LISTING_GROWING && listing->credit > 0 && !deadline_passed(deadline))
    enough_memory = add_next(listing);
  pthread_mutex_unlock(&listing->lock);
  return enough_memory;
}
