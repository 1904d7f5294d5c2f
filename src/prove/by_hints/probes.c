#include "prove/by_hints/probes.h"

#include <assert.h>
#include <string.h>

#include "prove/by_hints/invariants.h"

static bool report(Grower *grower, int depth, int rank) {
  const Order *order = grower->order;
  uint8_t puzzle[MAX_CELLS];
  memcpy(puzzle, grower->problem->board.cells, sizeof puzzle);
  for (int i = 0; i < depth; i++)
    puzzle[order->cell_of[grower->picks[i]]] = order->digit_of[grower->picks[i]];
  puzzle[order->cell_of[rank]] = order->digit_of[rank];
  return !problem_allows(grower->problem, puzzle) ||
         grower->callbacks.found(grower->callbacks.context, puzzle);
}

static void read_twin(Grower *grower) {
  const Problem *problem = grower->problem;
  const int16_t *rank_of = grower->order->rank_of;
  const uint8_t *first = grower->oracle->solutions[0];
  const uint8_t *second = grower->oracle->solutions[1];
  const int side = problem->rules->side;
  uint64_t *twin = grower->twin;
  memset(twin, 0, (size_t)grower->words * sizeof *twin);
  for (int i = 0, count = problem->allowed_count; i < count; i++) {
    const int cell = problem->cells[i];
    const int rank = rank_of[literal_of(side, cell, first[cell])];
    assert(rank != NO_RANK);
    /* Whether the solutions agree in a cell cannot be predicted, so it is shifted in as 0 or 1. */
    twin[rank >> 6] |= (uint64_t)(first[cell] == second[cell]) << (rank & 63);
  }
}

static bool store_twin(Grower *grower, int node_depth) {
  assert(twin_holds_picks(grower, node_depth, grower->twin));
  /* From size 4 up, the nodes at depth 1 inherit the shared twins, so the root needs no copy. */
  const int top = node_depth && grower->size >= FIRST_PAIRED_SIZE;
  for (int depth = top; depth <= node_depth && grower_has_twins_at(grower, depth); depth++)
    if (!twin_table_add(&grower->nodes[depth]->twins, grower->twin))
      return false;
  return twin_table_add(&grower->unshared_twins, grower->twin);
}

Probe probe_rank(Grower *grower, int node_depth, int depth, int rank, const uint64_t *wanted) {
  assert(rank > grower_last_pick(grower, depth));
  Oracle *oracle = grower->oracle;
  const Literal *literals = grower->order->literals;
  Question question = {.depth = depth,
                       .extra = &literals[rank],
                       .extra_count = 1,
                       .wanted = grower->wanted,
                       .known = problem_known_solution(grower->problem)};
  EACH_BIT (member, wanted, grower->words)
    grower->wanted[question.wanted_count++] = literals[member];

  const Probe result = oracle_probe(oracle, &question);
  if (result == PROBE_ONE && !report(grower, depth, rank))
    return PROBE_STOPPED;
  if (result == PROBE_TWO) {
    assert(solutions_make_twin(grower, depth, rank));
    /* This check takes longer than a probe, so only some twins get it. */
    assert(oracle->statistics.twins % 32 != 1 || solutions_are_valid(grower));
    const ProverCallbacks *callbacks = &grower->callbacks;
    if (callbacks->pair &&
        !callbacks->pair(callbacks->context, oracle->solutions[0], oracle->solutions[1]))
      return PROBE_STOPPED;
    read_twin(grower);
    if (!store_twin(grower, node_depth))
      return PROBE_NO_MEMORY;
  }
  if (cube_result_of(result))
    return result;
  const CubeResult spent = grower_spend(grower, oracle->cost);
  return spent == CUBE_STOPPED ? PROBE_STOPPED : spent ? PROBE_NO_MEMORY : result;
}

void drop_nogood_ranks(Grower *grower, int depth, uint64_t *ranks) {
  const Order *order = grower->order;
  /* A symmetric pattern may need a clue that adds nothing. */
  const bool drop_implied = !grower->problem->symmetry;
  uint32_t candidates[MAX_CELLS];
  oracle_candidates(grower->oracle, depth, candidates);
  for (int word = 0; word * 64 < order->count; word++) {
    uint64_t dropped = 0;
    for (uint64_t bits = ranks[word]; bits; bits &= bits - 1) {
      const int rank = word * 64 + __builtin_ctzll(bits);
      const uint32_t digits = candidates[order->cell_of[rank]];
      const uint32_t digit = 1U << (order->digit_of[rank] - 1);
      const bool impossible = !(digits & digit);
      const bool implied = digits == digit;
      /* With | and &, not || and &&, there is no branch to mispredict. */
      dropped |= (uint64_t)(impossible | (implied & drop_implied)) << (rank & 63);
    }
    ranks[word] &= ~dropped;
  }
}
