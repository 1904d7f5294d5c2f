#include "prove/by_hints/probes.h"

#include <assert.h>
#include <string.h>

#include "prove/by_hints/invariants.h"
#include "prove/by_hints/twin.h"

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

static bool store_twin(Grower *grower, int node_depth) {
  assert(twin_holds_picks(grower, node_depth, grower->twin));
  /* From size 4 up, the nodes at depth 1 inherit the shared twins, so the root needs no copy. */
  const int top = node_depth && grower->size >= FIRST_PAIRED_SIZE;
  for (int depth = top; depth <= node_depth && grower_has_twins_at(grower, depth); depth++)
    if (!twin_table_add(&grower->nodes[depth]->twins, grower->twin))
      return false;
  return twin_table_add(&grower->unshared_twins, grower->twin);
}

Probe probe_rank(Grower *grower, const Inquiry *inquiry) {
  const int depth = inquiry->depth, rank = inquiry->rank;
  assert(rank > grower_last_pick(grower, depth) && depth - inquiry->assumed <= 2);
  Oracle *oracle = grower->oracle;
  const Literal *literals = grower->order->literals;
  Literal extra[3];
  Question question = {.depth = inquiry->assumed,
                       .extra = extra,
                       .wanted = grower->wanted,
                       .wanted_count = inquiry->wanted_count,
                       .known = problem_known_solution(grower->problem),
                       .expects_many = true};
  for (int i = inquiry->assumed; i < depth; i++)
    extra[question.extra_count++] = literals[grower->picks[i]];
  extra[question.extra_count++] = literals[rank];
  for (int i = 0; i < inquiry->wanted_count; i++)
    grower->wanted[i] = literals[inquiry->wanted[i]];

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
    TwinRead *const read = SIMD_CHOOSE(grower->shared->simd, twin_read);
    read(grower->problem, grower->order, oracle->solutions[0], oracle->solutions[1], grower->twin);
    if (!store_twin(grower, inquiry->node_depth))
      return PROBE_NO_MEMORY;
  }
  if (cube_result_of(result))
    return result;
  const CubeResult spent = grower_spend(grower, oracle->cost);
  return spent == CUBE_STOPPED ? PROBE_STOPPED : spent ? PROBE_NO_MEMORY : result;
}

void drop_nogood_ranks(Grower *grower, int depth, uint64_t *ranks) {
  const Order *order = grower->order;
  uint32_t candidates[MAX_CELLS];
  oracle_candidates(grower->oracle, depth, candidates);
  for (int word = 0; word * 64 < order->count; word++) {
    uint64_t dropped = 0;
    for (uint64_t bits = ranks[word]; bits; bits &= bits - 1) {
      const int rank = word * 64 + __builtin_ctzll(bits);
      dropped |= (uint64_t)makes_nogood(grower, candidates, rank) << (rank & 63);
    }
    ranks[word] &= ~dropped;
  }
}
