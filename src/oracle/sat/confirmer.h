/* Has PicoSAT confirm that many puzzles on one board are unique, where each would be slow alone.
 *
 * The solutions of the puzzles so far are blocked for good. So every question is the same formula
 * under other assumptions, and all that one refutation learns serves the next. A puzzle is unique
 * if one blocked grid solves it, and the formula leaves it no solution. */
#ifndef MINCLUE_ORACLE_SAT_CONFIRMER_H
#define MINCLUE_ORACLE_SAT_CONFIRMER_H

#include "oracle/oracle.h"

typedef struct Confirmer Confirmer;

/* The rules are borrowed. NULL when memory runs out. */
Confirmer *confirmer_new(const Rules *rules, const uint8_t *givens);
void confirmer_free(Confirmer *confirmer);

/* These grids, end to end, are thought to be all the board's solutions. Once there have been enough
 * checks to be worth it, it blocks them together. No result depends on the list's being right. */
void confirmer_suggest_all(Confirmer *self, const uint8_t *grids, size_t count,
                           const Deadline *deadline);

/* The puzzle must hold the givens. PROBE_ONE says that this is its only solution, PROBE_TWO that it
 * has another, and PROBE_NONE that the grid does not solve it. */
Probe confirmer_check(Confirmer *self, const uint8_t *puzzle, const uint8_t *solution,
                      const Deadline *deadline);

#endif
