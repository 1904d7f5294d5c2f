#include "prove/by_solutions/sides.h"

#include <stdlib.h>
#include <string.h>

#include "prove/by_solutions/tour.h"
#include "support/array.h"

void sides_release(Sides *sides) { free(sides->hints); }

/* The search for the minimum sets of one side. */
typedef struct {
  Sides *sides;
  Part part;
  size_t set_count;
} SideSearch;

static bool keep_set(void *context, const uint8_t *hints) {
  SideSearch *search = context;
  Sides *sides = search->sides;
  const size_t size = (size_t)search->part.count;
  const size_t start = sides->hint_count + search->set_count * size;
  /* An array may be twice as large as its contents. */
  if (search->set_count && start + size > sides->memory / 4) {
    sides->lacks_sets = true;
    return false;
  }
  if (!ARRAY_RESERVE(sides->hints, sides->hint_capacity, start + size)) {
    sides->meter->result = CUBE_NO_MEMORY;
    return false;
  }
  memcpy(sides->hints + start, hints, size);
  search->set_count++;
  return sides->parts->problem->all;
}

static void accept(Sides *sides, const SideSearch *search) {
  const Part *part = &search->part;
  sides->solved[sides->count++] =
      (Side){part->count, sides->cell_count, sides->hint_count, search->set_count};
  memcpy(sides->cells + sides->cell_count, part->cells, (size_t)part->count * sizeof *part->cells);
  sides->cell_count += (size_t)part->count;
  sides->hint_count += search->set_count * (size_t)part->count;
  sides->next_part++;
  sides->next_bound = 0;
}

static void solve_next(Sides *sides, int most) {
  const Problem *problem = sides->parts->problem;
  SideSearch search = {.sides = sides};
  part_take(&search.part, sides->parts, sides->next_part, NULL, 0);
  Refuter *refuter =
      refuter_new(&(RefuterSetup){&search.part, sides->oracle, sides->meter, sides->simd,
                                  sides->memory / 2, keep_set, &search});
  if (!refuter) {
    sides->meter->result = CUBE_NO_MEMORY;
    return;
  }
  Leaders leaders = {.absent = problem->all ? 0 : leaders_absent_digits(problem)};
  Tour tour = {&search.part, &leaders, sides->oracle, sides->meter, refuter, 0};
  for (; sides->needed <= most; sides->needed++, sides->next_bound++) {
    tour.budget = sides->next_bound;
    sides->nodes += tour_run(&tour, NULL, 0);
    if (meter_stopped(sides->meter))
      break;
    if (search.set_count) {
      accept(sides, &search);
      break;
    }
  }
  sides->nodes += refuter_node_count(refuter);
  refuter_free(refuter);
}

bool sides_solve(Sides *sides, int most) {
  while (sides->needed <= most && !meter_stopped(sides->meter)) {
    if (sides->next_part == sides->main_part)
      sides->next_part++;
    if (sides->next_part >= sides->parts->count)
      return true;
    solve_next(sides, most);
  }
  return false;
}

static bool complete_from(const Sides *sides, int index, uint8_t *puzzle) {
  if (index == sides->count)
    return sides->meter->callbacks->found(sides->meter->callbacks->context, puzzle);
  const Side *side = &sides->solved[index];
  const uint16_t *cells = sides->cells + side->first_cell;
  const uint8_t *hints = sides->hints + side->first_hint;
  for (size_t set = 0; set < side->set_count; set++) {
    for (int i = 0; i < side->cell_count; i++)
      puzzle[cells[i]] = *hints++;
    if (!complete_from(sides, index + 1, puzzle))
      return false;
  }
  return true;
}

bool sides_complete(Sides *sides, uint8_t *puzzle) {
  if (!complete_from(sides, 0, puzzle))
    sides->meter->result = CUBE_STOPPED;
  else if (sides->lacks_sets) /* the search has taken all that there was room for, and wants more */
    sides->meter->result = CUBE_TOO_MANY_SETS;
  return !meter_stopped(sides->meter);
}
