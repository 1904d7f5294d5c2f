/* One thread's means of making puzzles. Its work comes in numbered attempts, and what one yields
 * follows from the request and its number alone. */
#ifndef MINCLUE_MAKE_GENERATE_MAKER_H
#define MINCLUE_MAKE_GENERATE_MAKER_H

#include "make/generate/request.h"
#include "support/deadline.h"

typedef struct Maker Maker;

/* Both arguments are borrowed. NULL when memory runs out. */
Maker *maker_new(const PuzzleRequest *request, const Deadline *deadline);
void maker_free(Maker *maker);

/* The most puzzles that an attempt yields. */
int maker_most_puzzles(const PuzzleRequest *request);
/* Whether each yields just so many. */
bool maker_always_succeeds(const PuzzleRequest *request);
/* Lays the puzzles end to end, each followed by its solution; there may be none. A failure leaves
 * the maker fit only to be freed, and MINCLUE_BAD_ARGUMENT says that the rules allow no grid. */
minclue_status maker_attempt(Maker *maker, uint64_t number, uint8_t *grids, int *count);

#endif
