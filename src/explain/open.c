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
} Survey;

/* If this cell took the other digit, that digit's holders in its units would have to swap too. */
static void pin_chain(const Survey *survey, int cell, int other, bool *pinned) {
  if (pinned[cell])
    return;
  pinned[cell] = true;
  const Rules *rules = survey->rules;
  for (int i = 0; i < rules->unit_count_of_cell[cell]; i++)
    pin_chain(survey, survey->holder[rules->units_of_cell[cell][i]][other], survey->solution[cell],
              pinned);
}

/* Where units are all the rules, swapping two digits along a chain that meets no given makes
 * another solution, at no cost. */
static void see_swaps(Survey *survey, int first, int second) {
  const int side = survey->rules->side;
  bool pinned[MAX_CELLS] = {false};
  int cells[2 * MAX_SIDE] = {0};
  for (int i = 0; i < 2 * side; i++) {
    cells[i] = survey->holder[i / 2][i % 2 ? first : second]; /* the first units are the rows */
    if (survey->givens[cells[i]])
      pin_chain(survey, cells[i], i % 2 ? second : first, pinned);
  }
  for (int i = 0; i < 2 * side; i++)
    if (!pinned[cells[i]])
      survey->seen[cells[i]] |= digit_bit(first) | digit_bit(second);
}

static void see_solution(Survey *survey, const uint8_t *solution) {
  const Rules *rules = survey->rules;
  survey->solution = solution;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    survey->seen[cell] |= digit_bit(solution[cell]);
    for (int i = 0; i < rules->unit_count_of_cell[cell]; i++)
      survey->holder[rules->units_of_cell[cell][i]][solution[cell]] = (uint16_t)cell;
  }
  for (int first = 1; rules->traits.units_only && first < rules->side; first++)
    for (int second = first + 1; second <= rules->side; second++)
      see_swaps(survey, first, second);
}

static Literal first_unseen(const Survey *survey, int cell) {
  return literal_of(survey->rules->side, cell,
                    __builtin_ctz(survey->possible[cell] & ~survey->seen[cell]) + 1);
}

static minclue_status settle_digit(Survey *survey, Oracle *oracle, int cell) {
  const Literal literal = first_unseen(survey, cell);
  Question question = {
      .extra = &literal, .extra_count = 1, .wanted = survey->wanted, .one_is_enough = true};
  for (int later = cell + 1; later < survey->rules->cell_count; later++)
    if (survey->possible[later] & ~survey->seen[later])
      survey->wanted[question.wanted_count++] = first_unseen(survey, later);
  const Probe probe =
      deadline_passed(oracle->deadline) ? PROBE_STOPPED : oracle_probe(oracle, &question);
  if (probe == PROBE_NONE)
    survey->possible[cell] &= ~digit_bit(literal_digit(survey->rules->side, literal));
  if (probe == PROBE_ONE || probe == PROBE_TWO)
    see_solution(survey, oracle->solutions[0]);
  return probe_status(probe);
}

minclue_status explain_open(const Rules *rules, const uint8_t *givens, Oracle *oracle,
                            uint32_t *open) {
  Survey survey = {.rules = rules, .givens = givens, .seen = open};
  see_solution(&survey, oracle->solutions[0]);
  see_solution(&survey, oracle->solutions[1]);
  oracle_candidates(oracle, 0, survey.possible);
  minclue_status status = MINCLUE_OK;
  for (int cell = 0; cell < rules->cell_count; cell++)
    while (status == MINCLUE_OK && (survey.possible[cell] & ~open[cell]))
      status = settle_digit(&survey, oracle, cell);
  for (int cell = 0; cell < rules->cell_count; cell++)
    if (__builtin_popcount(open[cell]) < 2)
      open[cell] = 0;
  return status;
}
