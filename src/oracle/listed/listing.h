/* All the solutions of one board, found a few at a time by whichever threads pay for them.
 *
 * A variant draft often has only some thousands, yet a probe costs milliseconds. Listing them then
 * takes as long as a few hundred probes, and answers all the rest. */
#ifndef MINCLUE_ORACLE_LISTED_LISTING_H
#define MINCLUE_ORACLE_LISTED_LISTING_H

#include <pthread.h>

#include "oracle/oracle.h"
#include "support/bitset.h"

/* A set of solutions has a spare bit, so that its last word is never full. */
enum { MOST_LISTED = 1 << 16, MOST_LISTED_WORDS = BITSET_WORDS(MOST_LISTED + 1) };

typedef enum { LISTING_GROWING, LISTING_WHOLE, LISTING_ABANDONED } ListingState;

typedef struct {
  const Rules *rules;
  uint8_t givens[MAX_CELLS];
  _Atomic ListingState state;
  atomic_int_fast64_t credit; /* guesses that have been paid for and not made */

  pthread_mutex_t lock; /* for the rest, until it is whole and so constant */
  Oracle *lister;
  uint8_t *grids; /* end to end */
  size_t count, capacity, most;
  int words;
  uint64_t *holders;          /* by literal, `words` apiece: the solutions that have it */
  uint32_t digits[MAX_CELLS]; /* by cell: those that some solution has */
} Listing;

/* The rules are borrowed. It is abandoned if it outgrows `memory`. NULL when memory runs out. */
Listing *listing_new(const Rules *rules, const uint8_t *givens, size_t memory, minclue_simd simd);
void listing_free(Listing *listing);

/* Pays for so many guesses, and makes those that are due unless another thread is at it. False when
 * memory runs out. */
bool listing_grow(Listing *listing, int64_t guesses, const Deadline *deadline);

static inline const uint8_t *listing_grid(const Listing *listing, size_t index) {
  return listing->grids + index * (size_t)listing->rules->cell_count;
}
static inline const uint64_t *listing_holders(const Listing *listing, Literal literal) {
  return listing->holders + literal * listing->words;
}

#endif
