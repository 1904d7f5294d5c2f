/* The fewest givens to remove, by the OLL method for MaxSAT.
 *
 * Each assumption costs one removal if it is broken. A core must have a broken member, so it raises
 * the lower bound by one. Its members then stop being assumed, and in their place stands "at most
 * one of them is broken". When that turns up in a core in its turn, "at most two" follows it, and
 * so on. Every removal is thus charged exactly once, and the first assumptions that hold together
 * give a model that breaks just as many givens as the bound. */

#include "explain/core_finder.h"

#include "cnf/cardinality.h"

typedef struct {
  CoreFinder *finder;
  Assumptions assumed;
  Assumptions waiting; /* held back until the others hold together, which keeps cores small */
  int variable_count;
  int counter_count;
  int last_outputs[MAX_CELLS]; /* of each counter */
} Relaxation;

/* A counter's outputs are consecutive variables, and are assumed false. */
static bool has_looser_bound(const Relaxation *relaxation, int literal) {
  for (int i = 0; i < relaxation->counter_count; i++)
    if (relaxation->last_outputs[i] == -literal)
      return false;
  return literal < 0;
}

static void allow_one_broken(Relaxation *relaxation, const Assumptions *core) {
  CoreFinder *finder = relaxation->finder;
  /* No count beyond the best known answer can matter. */
  const int width = core->count < finder->broken.count ? core->count : finder->broken.count;
  if (width < 2)
    return;
  Assumptions broken = *core;
  for (int i = 0; i < broken.count; i++)
    broken.items[i] = -broken.items[i];
  Cnf cnf = {.variable_count = relaxation->variable_count};
  const int first_output = cnf_count(&cnf, broken.items, broken.count, width);
  sat_solver_load(finder->solver, &cnf, finder->deadline);
  relaxation->variable_count = cnf.variable_count;
  cnf_free(&cnf);
  relaxation->last_outputs[relaxation->counter_count++] = first_output + width - 1;
  assumptions_add(&relaxation->waiting, -(first_output + 1));
}

static void relax(Relaxation *relaxation, const Assumptions *core) {
  Assumptions *assumed = &relaxation->assumed;
  for (int i = 0; i < core->count; i++) {
    assumptions_drop(assumed, assumptions_find(assumed, core->items[i]));
    if (has_looser_bound(relaxation, core->items[i]))
      assumptions_add(&relaxation->waiting, core->items[i] - 1);
  }
  allow_one_broken(relaxation, core);
}

minclue_status core_finder_fewest_removals(CoreFinder *finder, int *lower_bound) {
  Relaxation relaxation = {.finder = finder,
                           .assumed = finder->givens,
                           .variable_count = finder->encoding.last_variable};
  for (int cores = 0; *lower_bound < finder->broken.count;) {
    Assumptions core;
    const SatResult result = core_finder_run(finder, &relaxation.assumed, UNLIMITED_GUESSES, &core);
    if (result == SAT_SATISFIABLE && relaxation.waiting.count) {
      while (relaxation.waiting.count)
        assumptions_add(&relaxation.assumed, relaxation.waiting.items[--relaxation.waiting.count]);
      continue;
    }
    if (result == SAT_SATISFIABLE)
      return finder->broken.count == cores ? MINCLUE_OK : MINCLUE_INTERNAL_ERROR;
    if (result != SAT_UNSATISFIABLE)
      return sat_status(result);
    *lower_bound = ++cores;
    if (*lower_bound == finder->broken.count)
      break;
    const minclue_status status = core_finder_shrink(finder, &core, FEW_GUESSES);
    if (status != MINCLUE_OK)
      return status;
    relax(&relaxation, &core);
  }
  return MINCLUE_OK;
}
