/* Why givens have no solution. A rough core and a rough set of removals come first, so that there
 * is something true to show whenever time runs out; then each is made tight. */
#include "explain/causes.h"
#include "explain/core_finder.h"

static SatResult try_givens(CoreFinder *finder, const Assumptions *kept, Assumptions *core,
                            Assumptions *smallest_core) {
  const SatResult result = core_finder_run(finder, kept, UNLIMITED_GUESSES, core);
  if (result == SAT_UNSATISFIABLE && core->count < smallest_core->count)
    *smallest_core = *core;
  return result;
}

/* The usual cause is one mistyped given. It is in every core, and the board is quick to solve
 * while all the others stand. */
static minclue_status find_lone_culprit(CoreFinder *finder, Assumptions *smallest_core) {
  Assumptions suspects = finder->givens;
  Assumptions kept = finder->givens;
  while (suspects.count) {
    Assumptions core;
    const SatResult result = try_givens(finder, &kept, &core, smallest_core);
    if (result == SAT_SATISFIABLE && !finder->broken.count)
      return MINCLUE_INTERNAL_ERROR; /* PicoSAT has solved what the oracle could not */
    if (result != SAT_UNSATISFIABLE)
      return sat_status(result);
    for (int i = suspects.count; i--;)
      if (assumptions_find(&core, suspects.items[i]) < 0)
        assumptions_drop(&suspects, i);
    kept = finder->givens;
    if (suspects.count)
      assumptions_drop(&kept, assumptions_find(&kept, suspects.items[0]));
  }
  return MINCLUE_OK;
}

/* Drops one given after another, each time the one that has been in most cores. */
static minclue_status remove_suspects(CoreFinder *finder, Assumptions *smallest_core) {
  const int side = finder->encoding.rules->side;
  Assumptions kept = finder->givens;
  int blame[MAX_CELLS] = {0};
  for (;;) {
    Assumptions core;
    const SatResult result = try_givens(finder, &kept, &core, smallest_core);
    if (result != SAT_UNSATISFIABLE)
      return sat_status(result);
    if (!core.count)
      return MINCLUE_INTERNAL_ERROR;
    int suspect = 0;
    int most = 0;
    for (int i = 0; i < core.count; i++) {
      const int count = ++blame[(core.items[i] - 1) / side];
      suspect = count >= most ? core.items[i] : suspect;
      most = count >= most ? count : most;
    }
    assumptions_drop(&kept, assumptions_find(&kept, suspect));
  }
}

/* Puts back each removed given that is quickly seen to do no harm. */
static minclue_status pardon_suspects(CoreFinder *finder) {
  const Assumptions suspects = finder->broken;
  for (int i = 0; i < suspects.count && finder->broken.count > 1; i++) {
    Assumptions kept = {0};
    for (int j = 0; j < finder->givens.count; j++) {
      const int given = finder->givens.items[j];
      if (given == suspects.items[i] || assumptions_find(&finder->broken, given) < 0)
        assumptions_add(&kept, given);
    }
    if (core_finder_run(finder, &kept, FEW_GUESSES, &kept) == SAT_NO_MEMORY)
      return MINCLUE_NO_MEMORY;
  }
  return MINCLUE_OK;
}

static void mark_givens(const Assumptions *givens, int side, uint32_t *marks) {
  for (int i = 0; i < givens->count; i++) {
    const Literal literal = (Literal)(givens->items[i] - 1);
    marks[literal_cell(side, literal)] = digit_bit(literal_digit(side, literal));
  }
}

minclue_status explain_unsolvable(const Rules *rules, const uint8_t *givens,
                                  const Deadline *deadline, uint32_t *core, uint32_t *remove,
                                  int *remove_lower_bound) {
  CoreFinder *finder = core_finder_new(rules, givens, deadline);
  if (!finder)
    return MINCLUE_NO_MEMORY;
  Assumptions members = finder->givens;
  minclue_status status = find_lone_culprit(finder, &members);
  if (status == MINCLUE_OK && !finder->broken.count)
    status = remove_suspects(finder, &members);
  if (status == MINCLUE_OK)
    status = pardon_suspects(finder);
  if (status == MINCLUE_OK)
    status = core_finder_shrink(finder, &members, UNLIMITED_GUESSES);
  if (status == MINCLUE_OK)
    status = core_finder_fewest_removals(finder, remove_lower_bound);
  mark_givens(&members, rules->side, core);
  mark_givens(&finder->broken, rules->side, remove);
  core_finder_free(finder);
  return status;
}
