/* A hint set that leaves one solution lies in that solution, and hits all its unavoidable sets. So
 * a size is ruled out once every solution has been refuted. The cubes divide the solutions of the
 * main part, which gets the hints that the mates and the other parts leave over. */
#include "prove/by_solutions/by_solutions.h"

#include <stdlib.h>
#include <string.h>

#include "prove/by_solutions/plan.h"
#include "prove/by_solutions/sides.h"
#include "prove/by_solutions/tour.h"

typedef struct {
  const ProverSetup *setup;
  ProverCallbacks callbacks;
  Oracle *oracle;
  Meter meter;
  uint64_t nodes;

  /* The first cube fills these in, since that takes probes, and so time. */
  Parts parts;
  Part main_part;
  Leaders leaders;
  Sides sides;
  Refuter *refuter;
} SolutionsThread;

static void *thread_new(void *shared, Oracle *oracle, ProverCallbacks callbacks) {
  SolutionsThread *self = calloc(1, sizeof *self);
  if (!self)
    return NULL;
  self->setup = shared;
  self->callbacks = callbacks;
  self->oracle = oracle;
  self->meter.callbacks = &self->callbacks;
  return self;
}

static void thread_free(void *thread) {
  SolutionsThread *self = thread;
  if (!self)
    return;
  refuter_free(self->refuter);
  leaders_release(&self->leaders);
  sides_release(&self->sides);
  free(self);
}

static bool report(void *context, const uint8_t *hints) {
  SolutionsThread *self = context;
  const Problem *problem = self->setup->problem;
  uint8_t puzzle[MAX_CELLS];
  memcpy(puzzle, problem->board.cells, sizeof puzzle);
  /* This settles the mates that lie in no part. The others are overwritten. */
  for (int i = 0; i < problem->mate_count; i++)
    puzzle[problem->cells[i]] = self->parts.solution[problem->cells[i]];
  for (int place = 0; place < self->main_part.count; place++)
    puzzle[self->main_part.cells[place]] = hints[place];
  /* Most images of a set under many symmetries are repeats, which nothing else would count. */
  meter_add(&self->meter, 1000);
  return !meter_stopped(&self->meter) && sides_complete(&self->sides, puzzle);
}

static bool report_with_images(void *context, const uint8_t *hints) {
  SolutionsThread *self = context;
  if (!self->setup->problem->all)
    return report(self, hints);
  return leaders_each_image(&self->leaders, &self->main_part, hints, report, self);
}

static void prepare(SolutionsThread *self) {
  const ProverSetup *setup = self->setup;
  const Division *division = setup->division;
  Parts *parts = &self->parts;
  parts_find(parts, setup->problem, self->oracle, &self->meter);
  if (meter_stopped(&self->meter))
    return;
  /* A pair speaks of whole grids, and of no others that are like them. */
  const bool wants_pairs = self->callbacks.pair;
  const int main_part = parts_join(parts, division->cells, division->cell_count, wants_pairs);
  part_take(&self->main_part, parts, main_part, division->cells, division->cell_count);
  const size_t memory = setup->memory / (size_t)setup->thread_count / 2;
  self->sides = (Sides){.parts = parts,
                        .main_part = main_part,
                        .oracle = self->oracle,
                        .meter = &self->meter,
                        .simd = setup->simd,
                        .memory = memory};
  if (wants_pairs || leaders_init(&self->leaders, &self->main_part))
    self->refuter = refuter_new(&(RefuterSetup){&self->main_part, self->oracle, &self->meter,
                                                setup->simd, memory, report_with_images, self});
  if (!self->refuter)
    self->meter.result = CUBE_NO_MEMORY;
}

static CubeResult run(void *thread, const Cube *cube) {
  SolutionsThread *self = thread;
  const Division *division = self->setup->division;
  Meter *meter = &self->meter;
  meter->share_done = SHARE_UNKNOWN;
  if (!self->refuter)
    prepare(self);
  const int beside_mates = cube->size - self->setup->problem->mate_count;
  if (meter_stopped(meter) || !sides_solve(&self->sides, beside_mates))
    return meter->result;
  /* Where cubes hold a solution or two, the tour says nothing of how far the work has come. */
  if (division->cube_count > FEWEST_CUBES)
    meter->share_done = 0;
  const Tour tour = {&self->main_part, &self->leaders,
                     self->oracle,     meter,
                     self->refuter,    beside_mates - self->sides.needed};
  self->nodes += tour_run(&tour, division, cube->first);
  return meter->result;
}

static uint64_t node_count(const void *thread) {
  const SolutionsThread *self = thread;
  return self->nodes + self->sides.nodes + (self->refuter ? refuter_node_count(self->refuter) : 0);
}

static double first_cube_share(const Ledger *ledger) {
  return ledger->shard_count < ledger->rank_count ? (double)ledger->shard_count / ledger->rank_count
                                                  : 1;
}

static double growth(const Problem *problem, const Ledger *ledger, int size) {
  (void)problem, (void)ledger, (void)size;
  return GROWTH_BY_SOLUTIONS;
}

/* With one solution, this is the search of a hitter. */
static bool finds_answers_early(const Problem *problem) {
  return problem->fixed && problem->rules->traits.classic;
}

const Prover PROVER_BY_SOLUTIONS = {.thread_new = thread_new,
                                    .thread_free = thread_free,
                                    .run = run,
                                    .skips_sizes = true,
                                    .node_count = node_count,
                                    .share_done = ledger_share_of_cubes,
                                    .first_cube_share = first_cube_share,
                                    .growth = growth,
                                    .equal_share_microseconds = 1000000,
                                    .in_reach_microseconds = 250000,
                                    .reach = 2,
                                    .finds_answers_early = finds_answers_early};
