#include "explain/core_finder.h"

#include <stdlib.h>
#include <string.h>

int assumptions_find(const Assumptions *assumptions, int literal) {
  for (int i = 0; i < assumptions->count; i++)
    if (assumptions->items[i] == literal)
      return i;
  return -1;
}

void assumptions_drop(Assumptions *assumptions, int index) {
  assumptions->count--;
  memmove(&assumptions->items[index], &assumptions->items[index + 1],
          (size_t)(assumptions->count - index) * sizeof *assumptions->items);
}

CoreFinder *core_finder_new(const Rules *rules, const uint8_t *givens, const Deadline *deadline) {
  CoreFinder *finder = calloc(1, sizeof *finder);
  if (!finder)
    return NULL;
  finder->deadline = deadline;
  encoding_init(&finder->encoding, rules, NULL);
  finder->givens.count =
      encoding_grid_variables(&finder->encoding, givens, NULL, finder->givens.items);
  finder->solver = encoding_new_solver(&finder->encoding, deadline);
  if (finder->solver)
    return finder;
  free(finder);
  return NULL;
}

void core_finder_free(CoreFinder *finder) {
  sat_solver_free(finder->solver);
  free(finder);
}

static void note_model(CoreFinder *finder) {
  Assumptions broken = {0};
  for (int i = 0; i < finder->givens.count; i++)
    if (!sat_solver_value(finder->solver, finder->givens.items[i]))
      assumptions_add(&broken, finder->givens.items[i]);
  if (finder->broken.count && broken.count >= finder->broken.count)
    return;
  finder->broken = broken;
  /* This grid keeps most givens, so later models are likely to lie near it. */
  uint8_t grid[MAX_CELLS];
  int variables[MAX_CELLS];
  encoding_read_model(&finder->encoding, finder->solver, grid);
  const int count = encoding_grid_variables(&finder->encoding, grid, NULL, variables);
  sat_solver_forget_preferences(finder->solver, finder->encoding.variable_count);
  sat_solver_prefer(finder->solver, variables, count);
}

SatResult core_finder_run(CoreFinder *finder, const Assumptions *assumptions, int guesses,
                          Assumptions *core) {
  if (deadline_passed(finder->deadline))
    return SAT_STOPPED;
  const int count = assumptions->count;
  const SatResult result =
      sat_solver_try(finder->solver, assumptions->items, count, guesses, finder->deadline);
  if (result == SAT_SATISFIABLE)
    note_model(finder);
  if (result != SAT_UNSATISFIABLE)
    return result;
  core->count = 0;
  for (int i = 0; i < count; i++)
    if (sat_solver_failed(finder->solver, assumptions->items[i]))
      assumptions_add(core, assumptions->items[i]);
  return result;
}

/* A member without which the rest can hold is needed in every smaller core too. So the members
 * before `next` stay where they are as the core shrinks. */
minclue_status core_finder_shrink(CoreFinder *finder, Assumptions *core, int guesses) {
  for (int next = 0; next < core->count;) {
    Assumptions rest = *core;
    assumptions_drop(&rest, next);
    const SatResult result = core_finder_run(finder, &rest, guesses, core);
    const bool gave_up =
        result == SAT_STOPPED && guesses != UNLIMITED_GUESSES && !deadline_passed(finder->deadline);
    if (result == SAT_SATISFIABLE || gave_up)
      next++;
    else if (result != SAT_UNSATISFIABLE)
      return sat_status(result);
  }
  return MINCLUE_OK;
}
