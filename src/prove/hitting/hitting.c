/* With the solution fixed, each cell has one literal, so ranks stand for cells. */
#include "prove/hitting/hitting.h"

#include <stdlib.h>
#include <string.h>

#include "prove/hitting/hitter.h"

typedef struct {
  const ProverSetup *setup;
  ProverCallbacks callbacks;
  Hitter *hitter;
} HittingThread;

static Hitter *new_hitter(const ProverSetup *setup, Oracle *oracle, size_t memory) {
  const Problem *problem = setup->problem;
  return hitter_new(oracle, problem->board.cells, problem->solution, memory, setup->simd);
}

static bool plan(const ProverSetup *setup, Oracle *oracle) {
  const Problem *problem = setup->problem;
  Order *order = setup->order;
  order_init(order, problem);
  uint16_t cells[MAX_CELLS];
  memcpy(cells, order->cell_of, sizeof cells);
  Hitter *hitter = new_hitter(setup, oracle, setup->memory);
  const bool sorted = hitter && hitter_order(hitter, cells, order->count) == CUBE_DONE;
  hitter_free(hitter);
  Literal literals[MAX_CELLS];
  for (int rank = 0; rank < order->count; rank++)
    literals[rank] = literal_of(problem->rules->side, cells[rank], problem->solution[cells[rank]]);
  return sorted && order_restore(order, problem, literals, order->count);
}

static void thread_free(void *state) {
  HittingThread *thread = state;
  if (thread)
    hitter_free(thread->hitter);
  free(thread);
}

static void *thread_new(void *shared, Oracle *oracle, ProverCallbacks callbacks) {
  const ProverSetup *setup = shared;
  HittingThread *thread = malloc(sizeof *thread);
  if (!thread)
    return NULL;
  *thread = (HittingThread){setup, callbacks,
                            new_hitter(setup, oracle, setup->memory / (size_t)setup->thread_count)};
  if (thread->hitter)
    return thread;
  thread_free(thread);
  return NULL;
}

static CubeResult run(void *state, const Cube *cube) {
  HittingThread *thread = state;
  const Order *order = thread->setup->order;
  const int last = cube->second == NO_RANK ? cube->first : cube->second;
  const uint16_t picked[] = {order->cell_of[cube->first], order->cell_of[last]};
  const int picked_count = cube->second == NO_RANK ? 1 : 2;
  const CellCube cells = {picked, picked_count, order->cell_of + last + 1, order->count - last - 1,
                          cube->size - picked_count};
  return hitter_run(thread->hitter, &cells, &thread->callbacks);
}

static uint64_t node_count(const void *thread) {
  return hitter_node_count(((const HittingThread *)thread)->hitter);
}

/* The order starts with two unavoidable sets of about four cells, which every answer must hit. So
 * only these few cubes hold any work, and they hold about the same. */
enum { BUSY_FIRSTS = 4, BUSY_SECONDS = 8, BUSY_CUBES = 7 + 6 + 5 + 4 };

static double share_done(const Ledger *ledger) {
  uint16_t finished[MAX_LITERALS];
  ledger_finished(ledger, finished);
  int cubes = 0;
  for (int first = 0; first < BUSY_FIRSTS && first < ledger->rank_count; first++)
    for (int second = first + 1; second < BUSY_SECONDS; second++)
      cubes += second < finished[first];
  return cubes / (BUSY_CUBES + 1.0);
}

static double first_cube_share(const Ledger *ledger) {
  (void)ledger;
  return 2.0 / BUSY_CUBES;
}

/* Each further cell is a branch over a handful of them. */
static double growth(const Problem *problem, const Ledger *ledger, int size) {
  (void)problem, (void)ledger, (void)size;
  return 5;
}

/* On other boards the sizes within reach are far below any answer. */
static bool finds_answers_early(const Problem *problem) { return problem->rules->traits.classic; }

const Prover PROVER_HITTING = {.plan = plan,
                               .thread_new = thread_new,
                               .thread_free = thread_free,
                               .run = run,
                               .skips_sizes = true,
                               .restore = order_restore,
                               .node_count = node_count,
                               .share_done = share_done,
                               .first_cube_share = first_cube_share,
                               .growth = growth,
                               .equal_share_microseconds = 1000000,
                               .in_reach_microseconds = 1000000,
                               .reach = 2,
                               .finds_answers_early = finds_answers_early};
