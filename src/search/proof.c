#include "search/proof.h"

#include <stdlib.h>

#include "rules/census.h"

Proof *proof_new(void) {
  Proof *proof = calloc(1, sizeof *proof);
  if (proof) {
    proof->verdict = MINCLUE_UNKNOWN;
    proof->ledger.shard_count = 1;
  }
  return proof;
}

void proof_free(Proof *proof) {
  if (!proof)
    return;
  problem_release(&proof->problem);
  findings_free(&proof->findings);
  free(proof);
}

void proof_set_method(Proof *proof, minclue_method method) {
  proof->method = method;
  proof->prover = prover_for_first_sizes(&proof->problem, method);
}

void proof_start_work(Proof *proof) {
  Ledger *ledger = &proof->ledger;
  ledger->numbered = proof->first_by_solutions;
  ledger->rank_count = ledger->numbered ? proof->division.cube_count : proof->order.count;
  const int cited = proof->prover->skips_sizes ? proof_lower_bound(proof).hints : 0;
  ledger_start_size(ledger, cited > proof->finished_size ? cited : proof->finished_size + 1);
}

void proof_go_by_solutions(Proof *proof, const Division *division) {
  proof->prover = prover_for_solutions();
  proof->first_by_solutions = proof->finished_size + 1;
  proof->division = *division;
  proof_start_work(proof);
}

static void raise_bound(Bound *bound, int hints, minclue_basis basis) {
  if (hints > bound->hints)
    *bound = (Bound){hints, basis};
}

Bound proof_lower_bound(const Proof *proof) {
  const Problem *problem = &proof->problem;
  Bound bound = {problem->mate_count, MINCLUE_BASIS_SEARCH};
  if (proof->verdict != MINCLUE_MULTIPLE)
    return bound;
  const int searched = proof->ledger.shard_count == 1 ? proof->finished_size : 0;
  /* When all sets are wanted, the size that has them gets finished too. */
  const bool has_answers = proof->findings.count && proof->findings.size <= searched;
  raise_bound(&bound, has_answers ? proof->findings.size : searched + 1, MINCLUE_BASIS_SEARCH);
  if (problem->rules->traits.classic && !problem->exhaustive) {
    raise_bound(&bound, CLASSIC_MIN_CLUES - problem->given_count, MINCLUE_BASIS_THEOREM);
    if (proof->outside_census && !proof->impossible) /* which needs no such trust */
      raise_bound(&bound, CLASSIC_MIN_CLUES + 1 - problem->given_count, MINCLUE_BASIS_CENSUS);
  }
  return bound;
}

int proof_best_size(const Proof *proof) {
  return proof->findings.count ? proof->findings.size : proof->problem.allowed_count + 1;
}

bool proof_is_impossible(const Proof *proof) {
  return proof->impossible ||
         (!proof->findings.count && proof_lower_bound(proof).hints > proof->problem.allowed_count);
}

bool proof_part_is_done(const Proof *proof) {
  const Findings *findings = &proof->findings;
  if (!findings->count)
    return proof->verdict == MINCLUE_UNSOLVABLE || proof->verdict == MINCLUE_CONTRADICTORY ||
           proof_is_impossible(proof) ||
           (proof->verdict == MINCLUE_MULTIPLE &&
            proof->finished_size >= proof->problem.allowed_count);
  if (proof->verdict == MINCLUE_UNIQUE && findings->size == proof->problem.mate_count)
    return true;
  if (proof->problem.all)
    return proof->finished_size >= findings->size;
  return proof->finished_size + 1 >= findings->size ||
         proof_lower_bound(proof).hints >= findings->size;
}

bool proof_is_complete(const Proof *proof) {
  return proof->problem.all && proof->findings.count && proof_part_is_done(proof) &&
         (proof->ledger.shard_count == 1 || proof->verdict == MINCLUE_UNIQUE);
}
