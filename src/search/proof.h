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
  bool impossible;         /* the options allow no answer */
  Findings findings;
  bool outside_census; /* the givens fit in none of the 49,158 puzzles with 17 clues */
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
/* Whether this shard has done its part towards the best answer being a minimum. */
bool proof_part_is_done(const Proof *proof);
/* Whether the findings are all the minimum sets. */
bool proof_is_complete(const Proof *proof);

#endif
