/* A grower's dealings with its oracle and its callbacks. */
#include "prove/by_hints/node.h"

enum { TICK_MICROSECONDS = 1000 };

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
  for (int i = 0, count = problem->cell_count; i < count; i++) {
    const int cell = problem->cells[i];
    const int rank = rank_of[literal_of(side, cell, first[cell])];
    twin[rank >> 6] |= (uint64_t)(first[cell] == second[cell]) << (rank & 63);
  }
}

static bool store_twin(Grower *grower, int node_depth) {
  /* From size 4 up, the nodes at depth 1 draw on the pool, so the root needs no copy. */
  const int top = node_depth && grower->size >= FIRST_PAIRED_SIZE;
  for (int depth = top; depth <= node_depth && node_owns_twins(grower, depth); depth++)
    if (!twin_table_add(&grower->nodes[depth]->twins, grower->twin))
      return false;
  return twin_table_add(&grower->outbox, grower->twin);
}

Probe grower_ask(Grower *grower, int node_depth, int depth, int rank, const uint64_t *wanted) {
  Oracle *oracle = grower->oracle;
  const Literal *literals = grower->order->literals;
  Question question = {.depth = depth,
                       .extra = &literals[rank],
                       .extra_count = 1,
                       .wanted = grower->wanted,
                       .known = problem_known_solution(grower->problem)};
  EACH_RANK (member, wanted, grower->words)
    grower->wanted[question.wanted_count++] = literals[member];

  const Probe result = oracle_probe(oracle, &question);
  if (result == PROBE_ONE && !report(grower, depth, rank))
    return PROBE_STOPPED;
  if (result == PROBE_TWO) {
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

void grower_narrow(Grower *grower, int depth, uint64_t *ranks) {
  const Order *order = grower->order;
  /* A symmetric pattern may need a clue that adds nothing. */
  const bool drop_implied = !grower->problem->symmetry;
  uint32_t candidates[MAX_CELLS];
  oracle_candidates(grower->oracle, depth, candidates);
  for (int word = 0; word * 64 < order->count; word++) {
    uint64_t useless = 0;
    for (uint64_t bits = ranks[word]; bits; bits &= bits - 1) {
      const int rank = word * 64 + __builtin_ctzll(bits);
      const uint32_t digits = candidates[order->cell_of[rank]];
      const uint32_t digit = 1U << (order->digit_of[rank] - 1);
      const bool impossible = !(digits & digit);
      const bool implied = digits == digit;
      useless |= (uint64_t)(impossible | (implied & drop_implied)) << (rank & 63);
    }
    ranks[word] &= ~useless;
  }
}

CubeResult grower_share_twins(Grower *grower) {
  Nursery *nursery = grower->nursery;
  bool stored = true;
  pthread_mutex_lock(&nursery->lock);
  for (size_t i = 0; i < grower->outbox.count && stored; i++)
    stored = twin_table_add(&nursery->pool, twin_table_row(&grower->outbox, i));
  pthread_mutex_unlock(&nursery->lock);
  twin_table_clear(&grower->outbox, 0);
  return stored ? CUBE_DONE : CUBE_NO_MEMORY;
}

CubeResult grower_spend(Grower *grower, int microseconds) {
  grower->work += microseconds;
  if (grower->outbox.count == grower->outbox.limit && grower_share_twins(grower))
    return CUBE_NO_MEMORY;
  if (grower->work < TICK_MICROSECONDS)
    return CUBE_DONE;
  const int work = grower->work;
  grower->work = 0;
  return grower->callbacks.tick(grower->callbacks.context, work, grower->share_done) ? CUBE_DONE
                                                                                     : CUBE_STOPPED;
}
