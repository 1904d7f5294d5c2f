#include "search/judge.h"

#include <string.h>

#include "search/feasibility.h"
#include "support/error.h"

static minclue_status believe(const Problem *problem, const uint8_t *puzzle, Probe result,
                              const uint8_t *solution, minclue_error *error) {
  if (result == PROBE_STOPPED)
    return MINCLUE_STOPPED;
  if (result == PROBE_NO_MEMORY)
    return FAIL_MEMORY(error);
  if (result != PROBE_ONE || !problem_allows(problem, puzzle) ||
      !rules_solved_by(problem->rules, puzzle, solution))
    return FAIL(error, MINCLUE_INTERNAL_ERROR, "PicoSAT rejects a hint set that was thought valid");
  return MINCLUE_OK;
}

minclue_status judge_answer(const Problem *problem, Oracle *judge, const uint8_t *puzzle,
                            minclue_error *error) {
  oracle_load(judge, puzzle);
  return believe(problem, puzzle, oracle_probe(judge, &(Question){0}), judge->solutions[0], error);
}

minclue_status judge_by_deputy(const Problem *problem, Deputy *deputy, const uint8_t *puzzle,
                               minclue_error *error) {
  Oracle *solver = deputy->solver;
  if (!deputy->confirmer &&
      !(deputy->confirmer = confirmer_new(problem->rules, problem->board.cells)))
    return FAIL_MEMORY(error);
  const Listing *listing = deputy->listing;
  if (listing->state == LISTING_WHOLE)
    confirmer_suggest_all(deputy->confirmer, listing->grids, listing->count, solver->deadline);
  oracle_load(solver, puzzle);
  Probe result = oracle_probe(solver, &(Question){.one_is_enough = true});
  if (result == PROBE_ONE)
    result = confirmer_check(deputy->confirmer, puzzle, solver->solutions[0], solver->deadline);
  return believe(problem, puzzle, result, solver->solutions[0], error);
}

minclue_status judge_and_keep(Proof *proof, Oracle *judge, const uint8_t *puzzle,
                              minclue_error *error) {
  Literal set[MAX_CELLS];
  const int size = hints_from_puzzle(&proof->problem, puzzle, set);
  if (!findings_want(&proof->findings, set, size, proof->problem.all))
    return MINCLUE_OK;
  const minclue_status status = judge_answer(&proof->problem, judge, puzzle, error);
  if (!status && !findings_add(&proof->findings, set, size, judge->solutions[0]))
    return FAIL_MEMORY(error);
  return status;
}

static Probe find_feasible(const Problem *problem, Oracle *judge, int64_t microseconds,
                           uint8_t *solution) {
  Probe result = feasibility_check(problem, judge, solution);
  if (result != PROBE_TWO || !microseconds)
    return result;
  Proposer *proposer = proposer_new(problem, judge->deadline);
  if (!proposer)
    return PROBE_NO_MEMORY;
  for (int64_t work = 0; result == PROBE_TWO && work < microseconds;)
    result = proposer_step(proposer, judge, solution, &work);
  proposer_free(proposer);
  return result;
}

/* A unique board needs only the symmetry's mates. Any other starts with every cell it may have. */
static minclue_status hold_first_answer(Proof *proof, Oracle *judge, int64_t microseconds,
                                        minclue_error *error) {
  const Problem *problem = &proof->problem;
  uint8_t solution[MAX_CELLS];
  memcpy(solution, judge->solutions[0], sizeof solution);
  if (proof->verdict == MINCLUE_UNIQUE && !problem->mate_count)
    return findings_add(&proof->findings, &(Literal){0}, 0, solution) ? MINCLUE_OK
                                                                      : FAIL_MEMORY(error);
  const Probe feasible = find_feasible(problem, judge, microseconds, solution);
  if (feasible == PROBE_NO_MEMORY)
    return FAIL_MEMORY(error);
  proof->impossible = feasible == PROBE_NONE;
  if (feasible != PROBE_ONE)
    return feasible == PROBE_STOPPED ? MINCLUE_STOPPED : MINCLUE_OK;
  uint8_t puzzle[MAX_CELLS];
  problem_fill(problem, solution, puzzle);
  for (int i = problem->mate_count; proof->verdict == MINCLUE_UNIQUE && i < problem->allowed_count;
       i++)
    puzzle[problem->cells[i]] = 0;
  return judge_and_keep(proof, judge, puzzle, error);
}

minclue_status judge_board(Proof *proof, Oracle *judge, const uint8_t *answer, int64_t microseconds,
                           minclue_error *error) {
  const Problem *problem = &proof->problem;
  if (rules_contradicted(problem->rules, problem->board.cells)) {
    proof->verdict = MINCLUE_CONTRADICTORY;
    return MINCLUE_OK;
  }
  oracle_load(judge, problem->board.cells);
  switch (oracle_probe(judge, &(Question){.known = problem_known_solution(problem)})) {
  case PROBE_NO_MEMORY: return FAIL_MEMORY(error);
  case PROBE_STOPPED: return MINCLUE_STOPPED;
  case PROBE_NONE: proof->verdict = MINCLUE_UNSOLVABLE; return MINCLUE_OK;
  case PROBE_ONE: proof->verdict = MINCLUE_UNIQUE; break;
  case PROBE_TWO: proof->verdict = MINCLUE_MULTIPLE; break;
  }
  if (answer)
    return judge_and_keep(proof, judge, answer, error);
  if (proof->findings.count || proof_is_impossible(proof))
    return MINCLUE_OK;
  return hold_first_answer(proof, judge, microseconds, error);
}
