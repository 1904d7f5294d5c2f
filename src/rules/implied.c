/* Two inferences that people make, and that a search is slow to make up for.
 *
 * An automaton knows nothing of units: 4 may be 2 + 2. So where some of its cells in a row must
 * differ, it is rebuilt to remember their digits.
 *
 * Some whole units have a known sum. Taking away the sums that lie mostly inside them leaves a sum
 * of a few cells, which killer solvers call innies and outies. */
#include "rules/implied.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "support/bitset.h"

/* The first two were found by trial on published puzzles. */
enum { MOST_STATES = 600, MOST_LEFT_OVER = 8, STATE_BUDGET = 300000 };

typedef struct {
  Rules *rules;
  size_t capacity;
  int budget;
  uint64_t (*apart)[BITSET_WORDS(MAX_CELLS)]; /* by cell: those that must differ from it */
} Deriver;

static void note_apart(Deriver *deriver, const uint16_t *cells, int count) {
  for (int i = 0; i < count; i++)
    for (int j = 0; j < count; j++)
      if (i != j)
        bitset_add(deriver->apart[cells[i]], cells[j]);
}

/* ---- Remembering digits ---- */

typedef struct {
  const Automaton *plain;
  bool ends_run[MAX_RULE_CELLS];
} Runs;

/* The state is the plain one's, below a bit for each digit of the current run. */
static int64_t step_distinct(const Machine *machine, int index, int64_t state, int digit) {
  const Runs *runs = machine->context;
  const int plain = (int)(state & MAX_STATES);
  const int64_t used = state >> 16, bit = 1 << (digit - 1);
  if (!(runs->plain->digits[plain] & ~used & bit))
    return REJECT;
  if (index + 1 == machine->count)
    return 0;
  return automaton_next(runs->plain, plain, digit - 1) |
         (runs->ends_run[index] ? 0 : (used | bit) << 16);
}

/* A run is of cells that all differ, and is cut at `longest`. */
static void find_runs(const Deriver *deriver, Runs *runs, int longest) {
  const uint16_t *cells = runs->plain->cells;
  for (int start = 0, next = 1; next < runs->plain->count; next++) {
    bool joins = next - start < longest;
    for (int i = start; joins && i < next; i++)
      joins = bitset_has(deriver->apart[cells[next]], cells[i]);
    runs->ends_run[next - 1] = !joins;
    start = joins ? start : next;
  }
}

/* With runs of one cell, the result is a copy. */
static bool add_strong(Deriver *deriver, const Automaton *plain) {
  Rules *rules = deriver->rules;
  if (!ARRAY_RESERVE(rules->strong, deriver->capacity, rules->strong_count + 1))
    return false;
  Runs runs = {.plain = plain};
  const Machine machine = {step_distinct, 0, plain->cells, plain->count, plain->side, &runs};
  minclue_status status = MINCLUE_BAD_INPUT;
  for (int copies = deriver->budget <= 0; status == MINCLUE_BAD_INPUT; copies = true) {
    const int most = copies ? MAX_STATES : MOST_STATES;
    int budget = most;
    find_runs(deriver, &runs, copies ? 1 : MAX_SIDE);
    status = automaton_build(&machine, &budget, &rules->strong[rules->strong_count]);
    deriver->budget -= most - budget;
  }
  rules->strong_count += !status;
  return !status;
}

/* ---- What units leave over ---- */

/* Takes a multiple of the sum away, if that leaves fewer cells. */
static void cancel(const Sum *sum, int *weights, int *total) {
  for (int sign = -1; sign <= 1; sign += 2) {
    int gain = 0, i = 0;
    for (; i < sum->count; i++) {
      int *weight = &weights[sum->cells[i]];
      gain += abs(*weight);
      *weight -= i < sum->plus ? sign : -sign;
      gain -= abs(*weight);
    }
    if (gain > 0) {
      *total -= sign * sum->total;
      return;
    }
    while (i--)
      weights[sum->cells[i]] += i < sum->plus ? sign : -sign;
  }
}

static bool add_left_over(Deriver *deriver, int first_unit, int unit_count, const Sum *sums,
                          size_t sum_count) {
  const Rules *rules = deriver->rules;
  const int side = rules->side;
  int weights[MAX_CELLS] = {0};
  const int whole = unit_count * side * (side + 1) / 2;
  uint16_t cells[MAX_CELLS];
  Sum left = {cells, .total = whole};
  for (int i = 0; i < unit_count * side; i++)
    weights[rules->units[first_unit + i / side][i % side]] = 1;
  for (size_t i = 0; i < sum_count; i++)
    if (sums[i].count <= 2 * MAX_SIDE)
      cancel(&sums[i], weights, &left.total);
  for (int sign = 1; sign >= -1; sign -= 2) {
    left.plus = left.count;
    for (int cell = 0; cell < rules->cell_count; cell++)
      for (int times = sign * weights[cell]; times > 0; times--)
        cells[left.count++] = (uint16_t)cell;
  }
  if (!left.count || left.count > MOST_LEFT_OVER || left.count == unit_count * side)
    return true;
  const Machine machine = sum_machine(&left, side);
  Automaton plain;
  const minclue_status status = automaton_build(&machine, &deriver->budget, &plain);
  const bool added = status ? status == MINCLUE_BAD_INPUT : add_strong(deriver, &plain);
  automaton_release(&plain);
  return added;
}

/* Each unit, and each block of rows or of columns. */
static bool add_sums(Deriver *deriver, const Sum *sums, size_t sum_count) {
  const int side = deriver->rules->side;
  for (int unit = 0; unit < deriver->rules->unit_count; unit++) {
    const int most = unit < 2 * side ? side - unit % side : 1;
    for (int count = 1; count <= most && count < side && deriver->budget > 0; count++)
      if (!add_left_over(deriver, unit, count, sums, sum_count))
        return false;
  }
  return true;
}

bool implied_add(Rules *rules, const Sum *sums, size_t sum_count) {
  if (!rules->automaton_count)
    return true;
  Deriver deriver = {rules, 0, STATE_BUDGET,
                     calloc((size_t)rules->cell_count, sizeof *deriver.apart)};
  bool added = deriver.apart;
  for (int unit = 0; added && unit < rules->unit_count; unit++)
    note_apart(&deriver, rules->units[unit], rules->side);
  for (size_t set = 0; added && set < rules->set_count; set++)
    note_apart(&deriver, rules->sets[set].cells, rules->sets[set].size);
  for (size_t i = 0; added && i < rules->automaton_count; i++)
    added = add_strong(&deriver, &rules->automata[i]);
  added = added && (!sum_count || add_sums(&deriver, sums, sum_count));
  free(deriver.apart);
  return added;
}
