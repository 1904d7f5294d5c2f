/* What PicoSAT alone decides: the board's verdict, and whether a hint set may be believed. */
#ifndef MINCLUE_SEARCH_JUDGE_H
#define MINCLUE_SEARCH_JUDGE_H

#include "oracle/oracle.h"
#include "search/proof.h"

/* Sets the verdict. Then it holds a first answer or sets `impossible`, if either can be had from
 * quick checks and about `microseconds` of counted work on proposing solutions. MINCLUE_STOPPED at
 * the deadline, with the proof still sound. */
minclue_status judge_board(Proof *proof, Oracle *judge, int64_t microseconds, minclue_error *error);
/* MINCLUE_OK if the problem allows the puzzle and it has just one solution, which is then the
 * judge's first. MINCLUE_STOPPED at the deadline; MINCLUE_INTERNAL_ERROR if it is no answer. */
minclue_status judge_answer(const Problem *problem, Oracle *judge, const uint8_t *puzzle,
                            minclue_error *error);
/* Adds the set to the findings if they want it and the judge confirms it. */
minclue_status judge_and_keep(Proof *proof, Oracle *judge, const uint8_t *puzzle,
                              minclue_error *error);

#endif
