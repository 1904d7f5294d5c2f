#include "certificate/cases.h"

#include <stdlib.h>
#include <string.h>

#include "certificate/claims.h"
#include "support/bitset.h"

typedef struct {
  uint64_t bits[BITSET_WORDS(MAX_CELLS)];
} Cells;

typedef struct {
  int words;
  size_t count;
  Cells *differences; /* by pair */
  const Deadline *deadline;
  uint64_t nodes;
} Case;

/* Whether at most `left` of the `open` cells, with those `chosen`, hold a difference of every pair.
 */
static SatResult choose_cells(Case *self, Cells chosen, Cells open, int left) {
  if (deadline_passed_at(self->deadline, self->nodes++, 1024))
    return SAT_STOPPED;
  const Cells *smallest = NULL;
  int fewest = MAX_CELLS + 1, disjoint = 0;
  Cells taken = {{0}};
  for (const Cells *set = self->differences; set < self->differences + self->count; set++) {
    if (bitset_meets(set->bits, chosen.bits, self->words))
      continue;
    const int size = bitset_count_shared(set->bits, open.bits, self->words);
    smallest = size < fewest ? set : smallest;
    fewest = size < fewest ? size : fewest;
    if (bitset_meets(set->bits, taken.bits, self->words))
      continue;
    if (++disjoint > left)
      return SAT_UNSATISFIABLE;
    for (int word = 0; word < self->words; word++)
      taken.bits[word] |= set->bits[word] & open.bits[word];
  }
  if (!smallest)
    return SAT_SATISFIABLE;
  EACH_BIT (cell, smallest->bits, self->words) {
    if (!bitset_has(open.bits, cell))
      continue;
    bitset_remove(open.bits, cell);
    Cells more = chosen;
    bitset_add(more.bits, cell);
    const SatResult result = choose_cells(self, more, open, left - 1);
    if (result != SAT_UNSATISFIABLE)
      return result;
  }
  return SAT_UNSATISFIABLE;
}

static SatResult refute_case(const Evidence *evidence, const uint8_t *pairs, size_t count,
                             const Deadline *deadline) {
  const int cell_count = evidence->rules->cell_count;
  Case self = {BITSET_WORDS(cell_count), count, calloc(count, sizeof(Cells)), deadline, 0};
  if (!self.differences)
    return SAT_NO_MEMORY;
  for (size_t i = 0; i < count; i++, pairs += 2 * (size_t)cell_count)
    for (int cell = 0; cell < cell_count; cell++)
      if (pairs[cell] != pairs[cell_count + cell])
        bitset_add(self.differences[i].bits, cell);
  Cells every;
  memset(&every, 0xFF, sizeof every);
  const SatResult result = choose_cells(&self, (Cells){{0}}, every, evidence->hint_count - 1);
  free(self.differences);
  return result;
}

/* With no slot and no pair, the claim of fewer hints is just that the board has a solution. */
static SatSolver *load_board(const Evidence *evidence, const Deadline *deadline) {
  Evidence bare = *evidence;
  bare.hint_count = 1;
  bare.pair_count = 0;
  Cnf cnf = {0};
  Slots slots;
  SatSolver *solver = claim_fewer_hints(&cnf, &bare, &slots, NULL, NULL) ? NULL : sat_solver_new();
  if (solver)
    sat_solver_load(solver, &cnf, deadline);
  cnf_free(&cnf);
  return solver;
}

static void exclude(SatSolver *solver, const Rules *rules, const uint8_t *grid) {
  int clause[MAX_CELLS];
  for (int cell = 0; cell < rules->cell_count; cell++)
    clause[cell] = -(literal_of(rules->side, cell, grid[cell]) + 1);
  sat_solver_add(solver, clause, rules->cell_count);
}

SatResult cases_refute(const Evidence *evidence, const Deadline *deadline) {
  const size_t cells = (size_t)evidence->rules->cell_count;
  SatSolver *others = load_board(evidence, deadline);
  SatResult result = others ? SAT_UNSATISFIABLE : SAT_NO_MEMORY;
  for (size_t first = 0, end = 0; end < evidence->pair_count && result == SAT_UNSATISFIABLE;
       first = end) {
    const uint8_t *grid = evidence->pairs + 2 * cells * first;
    while (end < evidence->pair_count && !memcmp(evidence->pairs + 2 * cells * end, grid, cells))
      end++;
    result = deadline_passed(deadline) ? SAT_STOPPED
                                       : refute_case(evidence, grid, end - first, deadline);
    exclude(others, evidence->rules, grid);
  }
  if (result == SAT_UNSATISFIABLE)
    result = sat_solver_solve(others, NULL, 0, deadline);
  sat_solver_free(others);
  return result;
}
