/* True candidates. A solution vouches for one digit in every cell, so only digits that none has
 * vouched for need a probe, and each probe asks for a solution with as many of them as it can. */
#include "explain/causes.h"

typedef struct {
  const Rules *rules;
  const uint8_t *givens;
  uint32_t *seen;
  uint32_t possible[MAX_CELLS];
  const uint8_t *solution;
  uint16_t holder[MAX_UNITS][MAX_SIDE + 1]; /* by unit and digit: its cell in that solution */
  Literal wanted[MAX_CELLS];
} Sightings;

/* If this cell took the other digit, that digit's holders in its units would have to swap too. */
static void pin_chain(const Sightings *sightings, int cell, int other, bool *pinned) {
  if (pinned[cell])
    return;
  pinned[cell] = true;
  const Rules *rules = sightings->rules;
  for (int i = 0; i < rules->unit_count_of_cell[cell]; i++)
    pin_chain(sightings, sightings->holder[rules->units_of_cell[cell][i]][other],
              sightings->solution[cell], pinned);
}

/* Where units are all the rules, swapping two digits along a chain that meets no given makes
 * another solution, at no cost. */
static void see_swaps(Sightings *sightings, int first, int second) {
  const int side = sightings->rules->side;
  bool pinned[MAX_CELLS] = {false};
  int cells[2 * MAX_SIDE] = {0};
  for (int i = 0; i < 2 * side; i++) {
    cells[i] = sightings->holder[i / 2][i % 2 ? first : second]; /* the first units are the rows */
    if (sightings->givens[cells[i]])
      pin_chain(sightings, cells[i], i % 2 ? second : first, pinned);
  }
  for (int i = 0; i < 2 * side; i++)
    if (!pinned[cells[i]])
      sightings->seen[cells[i]] |= digit_bit(first) | digit_bit(second);
}

static void see_solution(Sightings *sightings, const uint8_t *solution) {
  const Rules *rules = sightings->rules;
  sightings->solution = solution;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    sightings->seen[cell] |= digit_bit(solution[cell]);
    for (int i = 0; i < rules->unit_count_of_cell[cell]; i++)
      sightings->holder[rules->units_of_cell[cell][i]][solution[cell]] = (uint16_t)cell;
  }
  for (int first = 1; rules->traits.units_only && first < rules->side; first++)
    for (int second = first + 1; second <= rules->side; second++)
      see_swaps(sightings, first, second);
}

static Literal first_unseen(const Sightings *sightings, int cell) {
  return literal_of(sightings->rules->side, cell,
                    __builtin_ctz(sightings->possible[cell] & ~sightings->seen[cell]) + 1);
}

static minclue_status settle_digit(Sightings *sightings, Oracle *oracle, int cell) {
  const Literal literal = first_unseen(sightings, cell);
  Question question = {
      .extra = &literal, .extra_count = 1, .wanted = sightings->wanted, .one_is_enough = true};
  for (int later = cell + 1; later < sightings->rules->cell_count; later++)
    if (sightings->possible[later] & ~sightings->seen[later])
      sightings->wanted[question.wanted_count++] = first_unseen(sightings, later);
  const Probe probe =
      deadline_passed(oracle->deadline) ? PROBE_STOPPED : oracle_probe(oracle, &question);
  if (probe == PROBE_NONE)
    sightings->possible[cell] &= ~digit_bit(literal_digit(sightings->rules->side, literal));
  if (probe == PROBE_ONE || probe == PROBE_TWO)
    see_solution(sightings, oracle->solutions[0]);
  return probe_status(probe);
}

minclue_status explain_open(const Rules *rules, const uint8_t *givens, Oracle *oracle,
                            uint32_t *open) {
  Sightings sightings = {.rules = rules, .givens = givens, .seen = open};
  see_solution(&sightings, oracle->solutions[0]);
  see_solution(&sightings, oracle->solutions[1]);
  oracle_candidates(oracle, 0, sightings.possible);
  minclue_status status = MINCLUE_OK;
  for (int cell = 0; cell < rules->cell_count; cell++)
    while (status == MINCLUE_OK && (sightings.possible[cell] & ~open[cell]))
      status = settle_digit(&sightings, oracle, cell);
  for (int cell = 0; cell < rules->cell_count; cell++)
    if (__builtin_popcount(open[cell]) < 2)
      open[cell] = 0;
  return status;
}
