/* Where a second solution differs from the wanted one, some hint must go. So each size is a search
 * over the cells of such sets, which are remembered. A cell that one branch has tried is barred
 * from the later ones, since those would only find its answers again. */
#include "search/opening.h"

#include "support/options.h"

enum { WORDS = BITSET_WORDS(81), MOST_SIZE = 5, MOST_SETS = 128, MOST_NODES = 3000 };

typedef struct {
  uint64_t bits[WORDS];
} Cells;

typedef struct {
  const Problem *problem;
  Oracle *oracle;
  Literal picks[MOST_SIZE];
  int size, set_count, nodes;
  Cells sets[MOST_SETS];
} Opening;

/* Runs that store or compare their work keep to the provers' own order of it. */
bool opening_applies(const Proof *proof, const minclue_options *options) {
  const Problem *problem = &proof->problem;
  return problem->fixed && problem->rules->traits.classic && !problem->symmetry && !problem->all &&
         !problem->exhaustive && !options->checkpoint && !options->evidence &&
         options->method == MINCLUE_METHOD_AUTO && options->engine == MINCLUE_ENGINE_AUTO;
}

/* Of the known sets that no pick hits, the one with the fewest open cells; or NULL. */
static const Cells *tightest_set(const Opening *opening, const Cells *picked, const Cells *open) {
  const Cells *best = NULL;
  int fewest = MAX_CELLS;
  for (const Cells *set = opening->sets; set < opening->sets + opening->set_count; set++) {
    if (bitset_meets(set->bits, picked->bits, WORDS))
      continue;
    int count = 0;
    for (int word = 0; word < WORDS; word++)
      count += __builtin_popcountll(set->bits[word] & open->bits[word]);
    best = count < fewest ? set : best;
    fewest = count < fewest ? count : fewest;
  }
  return best;
}

/* PROBE_TWO if the picks are not enough, and then the last set is one that they miss. */
static Probe learn_set(Opening *opening, int count) {
  if (opening->set_count == MOST_SETS)
    return PROBE_STOPPED;
  const uint8_t *solution = opening->problem->solution;
  const Probe probe =
      oracle_probe(opening->oracle,
                   &(Question){.extra = opening->picks, .extra_count = count, .known = solution});
  if (probe != PROBE_TWO)
    return probe;
  Cells *set = &opening->sets[opening->set_count++];
  *set = (Cells){{0}};
  for (int cell = 0; cell < 81; cell++)
    if (opening->oracle->solutions[1][cell] != solution[cell])
      bitset_add(set->bits, cell);
  return PROBE_TWO;
}

/* PROBE_TWO if no answer of this size has these picks and otherwise only open cells. */
static Probe extend(Opening *opening, int count, Cells picked, Cells open) {
  if (++opening->nodes > MOST_NODES)
    return PROBE_STOPPED;
  const Cells *set = tightest_set(opening, &picked, &open);
  Probe probe = set ? PROBE_TWO : learn_set(opening, count);
  if (probe != PROBE_TWO || count == opening->size)
    return probe;
  set = set ? set : &opening->sets[opening->set_count - 1];
  uint16_t cells[81];
  const int choices = bitset_list_shared(set->bits, open.bits, WORDS, cells);
  for (int i = 0; i < choices && probe == PROBE_TWO; i++) {
    Cells more = picked;
    bitset_add(more.bits, cells[i]);
    bitset_remove(open.bits, cells[i]);
    opening->picks[count] = literal_of(9, cells[i], opening->problem->solution[cells[i]]);
    probe = extend(opening, count + 1, more, open);
  }
  return probe;
}

Probe opening_search(Proof *proof, Oracle *oracle, uint8_t *puzzle, uint64_t *nodes) {
  const Problem *problem = &proof->problem;
  Opening opening = {.problem = problem, .oracle = oracle};
  Cells allowed = {{0}};
  for (int i = 0; i < problem->allowed_count; i++)
    bitset_add(allowed.bits, problem->cells[i]);
  oracle_load(oracle, problem->board.cells);
  Probe probe;
  while ((probe = extend(&opening, 0, (Cells){{0}}, allowed)) == PROBE_TWO) {
    proof->finished_size = opening.size;
    if (opening.size++ == MOST_SIZE)
      break;
  }
  *nodes += (uint64_t)opening.nodes;
  if (probe != PROBE_ONE)
    return probe;
  /* That a board needs nothing is for the judge to say. */
  if (!opening.size)
    return PROBE_STOPPED;
  puzzle_from_hints(problem, opening.picks, opening.size, puzzle);
  return PROBE_ONE;
}
