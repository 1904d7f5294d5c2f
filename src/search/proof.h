/* All that is known about a problem: the best sets, and what has been ruled out. This is what a
 * checkpoint stores. */
#ifndef MINCLUE_SEARCH_PROOF_H
#define MINCLUE_SEARCH_PROOF_H

#include "prove/choose.h"
#include "search/findings.h"

typedef struct {
  Problem problem;
  minclue_method method;   /* as asked for */
  const Prover *prover;    /* of the ledger's size */
  minclue_verdict verdict; /* of the board as given */
  bool impossible;         /* no solution is feasible; see also proof_is_impossible */
  Findings findings;
  bool outside_census;    /* no image of the 49,158 puzzles with 17 clues is an answer */
  int finished_size;      /* this shard has tried all its sets up to this size */
  Order order;            /* valid, like the ledger, once the ledger has a size */
  int first_by_solutions; /* the sizes from this one on are done that way; 0 if none is yet */
  Division division;      /* valid if some are */
  Ledger ledger;
} Proof;

typedef struct {
  int hints;
  minclue_basis basis;
} Bound;

/* Zeroed, with one shard and an unknown verdict; NULL when memory runs out. */
Proof *proof_new(void);
void proof_free(Proof *proof);

/* Sets the method and the prover for the first sizes. */
void proof_set_method(Proof *proof, minclue_method method);
/* Starts the first size that is not finished, or a later one that the prover can skip to. */
void proof_start_work(Proof *proof);
/* The same with the prover by solutions, from now on. What was done of the ledger's size is lost.
 */
void proof_go_by_solutions(Proof *proof, const Division *division);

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
