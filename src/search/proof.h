/* All that is known about a problem: the best sets, and what has been ruled out. This is what a
 * checkpoint stores. */
#ifndef MINCLUE_SEARCH_PROOF_H
#define MINCLUE_SEARCH_PROOF_H

#include "prove/prover.h"
#include "search/findings.h"

typedef struct {
  Problem problem;
  const Prover *prover;    /* set with the problem */
  minclue_verdict verdict; /* of the board as given */
  bool impossible;         /* no solution is feasible; see also proof_is_impossible */
  Findings findings;
  bool outside_census; /* no image of the 49,158 puzzles with 17 clues is an answer */
  int finished_size;   /* this shard has tried all its sets up to this size */
  Order order;         /* valid, like the ledger, once the ledger has a size */
  Ledger ledger;
} Proof;

typedef struct {
  int hints;
  minclue_basis basis;
} Bound;

/* Zeroed, with one shard and an unknown verdict; NULL when memory runs out. */
Proof *proof_new(void);
void proof_free(Proof *proof);

/* What holds for the whole problem, so a lone shard's own work does not count. */
Bound proof_lower_bound(const Proof *proof);
/* The size of the best answer or, until there is one, one more than any answer can have. */
int proof_best_size(const Proof *proof);
/* Whether the board has solutions, but the options are shown to allow no answer. */
bool proof_is_impossible(const Proof *proof);
/* Whether this shard has done its part towards the best answer being a minimum, or towards there
 * being none. */
bool proof_part_is_done(const Proof *proof);
/* Whether the findings are all the minimum sets. */
bool proof_is_complete(const Proof *proof);

#endif
