/* The public form of a proof. */
#ifndef MINCLUE_SEARCH_ANSWER_H
#define MINCLUE_SEARCH_ANSWER_H

#include "search/proof.h"

/* The arrays are owned, and minclue_answer_free releases them. */
typedef struct {
  minclue_answer view;
  minclue_board board; /* the answer holds a reference to its rules */
  minclue_statistics statistics;
  uint8_t puzzle[MAX_CELLS], solution[MAX_CELLS];
  minclue_clue *sets;
  uint8_t *pairs;
  int *missing;
} Answer;

/* Finished, with nothing found or shown. NULL when memory runs out. */
Answer *answer_without_hints(const minclue_board *board, minclue_verdict verdict);
/* With at most `limit` sets, unless that is 0. NULL when memory runs out. */
Answer *answer_new(const Proof *proof, uint64_t limit);

#endif
