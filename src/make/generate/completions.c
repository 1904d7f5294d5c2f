#include "make/generate/completions.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/general/general_oracle.h"

enum { STEPS_BETWEEN_POLLS = 4096, BUCKETS = 1021 };

Completions *completions_new(const Rules *rules, minclue_simd simd, const Deadline *deadline) {
  Completions *self = malloc(sizeof *self + (size_t)MOST_COMPLETIONS * (size_t)rules->cell_count);
  if (!self)
    return NULL;
  *self = (Completions){.deadline = deadline, .cell_count = rules->cell_count};
  if (rules->traits.classic)
    self->lanes = lane_solver_new(simd);
  else if ((self->oracle = general_oracle_new(rules, simd)))
    self->oracle->deadline = deadline;
  if (self->lanes || self->oracle)
    return self;
  free(self);
  return NULL;
}

void completions_free(Completions *self) {
  if (!self)
    return;
  free(self->lanes);
  oracle_free(self->oracle);
  free(self);
}

static bool add_solution(void *context, const uint8_t *solution) {
  Completions *self = context;
  memcpy(self->grids + self->count++ * self->cell_count, solution, (size_t)self->cell_count);
  return self->count < self->limit;
}

minclue_status completions_list(Completions *self, const uint8_t *clues, int limit) {
  assert(limit > 0 && limit <= MOST_COMPLETIONS);
  self->count = 0;
  self->limit = limit;
  if (self->oracle) {
    uint64_t count;
    oracle_load(self->oracle, clues);
    return general_oracle_count(self->oracle, 0, add_solution, self, &count);
  }
  LaneJob job = {.givens = clues};
  lane_solver_start(self->lanes, &(LanePlan){&job, 1, .visit = add_solution, .context = self});
  while (lane_solver_run(self->lanes, STEPS_BETWEEN_POLLS) == STEPS_BETWEEN_POLLS)
    if (deadline_passed(self->deadline))
      return MINCLUE_STOPPED;
  return self->count < limit ? MINCLUE_OK : MINCLUE_STOPPED;
}

/* Solutions with the same digits share a bucket, so one that is alone in its bucket is sure. */
int completions_singled_out(const Completions *self, const uint16_t *cells, int cell_count,
                            uint16_t *indices) {
  uint16_t buckets[MOST_COMPLETIONS], sizes[BUCKETS] = {0};
  for (int index = 0; index < self->count; index++) {
    unsigned digits = 0;
    for (int i = 0; i < cell_count; i++)
      digits = digits * MAX_SIDE + completions_at(self, index)[cells[i]];
    sizes[buckets[index] = (uint16_t)(digits % BUCKETS)]++;
  }
  int count = 0;
  for (int index = 0; index < self->count; index++)
    if (sizes[buckets[index]] == 1)
      indices[count++] = (uint16_t)index;
  return count;
}
