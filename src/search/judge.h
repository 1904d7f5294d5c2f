/* What PicoSAT alone decides: the board's verdict, and whether a hint set may be believed. */
#ifndef MINCLUE_SEARCH_JUDGE_H
#define MINCLUE_SEARCH_JUDGE_H

#include "oracle/listed/listing.h"
#include "oracle/sat/confirmer.h"
#include "search/proof.h"

/* The judge may run this far past the time limit, so that the last find is not lost. */
#define JUDGE_GRACE_SECONDS 0.2

/* Sets the verdict. Then it holds `answer`, unless that is NULL. Or else it holds a first answer or
 * sets `impossible`, if either can be had from quick checks and about `microseconds` of counted
 * work on proposing solutions. MINCLUE_STOPPED at the deadline, with the proof still sound. */
minclue_status judge_board(Proof *proof, Oracle *judge, const uint8_t *answer, int64_t microseconds,
                           minclue_error *error);
/* MINCLUE_OK if the problem allows the puzzle and it has just one solution, which is then the
 * judge's first. MINCLUE_STOPPED at the deadline; MINCLUE_INTERNAL_ERROR if it is no answer. */
minclue_status judge_answer(const Problem *problem, Oracle *judge, const uint8_t *puzzle,
                            minclue_error *error);
/* Under relations PicoSAT is slow, so each worker has its own, which learns from set to set. */
typedef struct {
  Oracle *solver;       /* it only suggests the solution, and holds the deadline */
  Confirmer *confirmer; /* made when first needed */
  const Listing *listing;
} Deputy;

/* As judge_answer. The solution is then the solver's first. */
minclue_status judge_by_deputy(const Problem *problem, Deputy *deputy, const uint8_t *puzzle,
                               minclue_error *error);
/* Adds the set to the findings if they want it and the judge confirms it. */
minclue_status judge_and_keep(Proof *proof, Oracle *judge, const uint8_t *puzzle,
                              minclue_error *error);

#endif
