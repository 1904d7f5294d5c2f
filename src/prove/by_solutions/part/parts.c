#include "prove/by_solutions/part/parts.h"

#include <string.h>

/* ---- The digits that solutions really have ---- */

static void note_solution(Parts *parts, const uint8_t *solution) {
  for (int cell = 0; cell < parts->problem->rules->cell_count; cell++)
    parts->digits[cell] |= 1U << (solution[cell] - 1);
}

/* Keeps the literals that no solution has shown yet. */
static int keep_unseen(const Parts *parts, Literal *literals, int count) {
  const int side = parts->problem->rules->side;
  int kept = 0;
  for (int i = 0; i < count; i++) {
    const uint32_t seen = parts->digits[literal_cell(side, literals[i])];
    if (!(seen >> (literal_digit(side, literals[i]) - 1) & 1))
      literals[kept++] = literals[i];
  }
  return kept;
}

static void find_digits(Parts *parts, Oracle *oracle, Meter *meter) {
  const Problem *problem = parts->problem;
  const Rules *rules = problem->rules;
  oracle_load(oracle, problem->board.cells);
  const Question any = {.one_is_enough = true, .known = problem_known_solution(problem)};
  if (meter_probe(meter, oracle, &any) != PROBE_ONE) {
    meter_give_up(meter);
    return;
  }
  memcpy(parts->solution, oracle->solutions[0], (size_t)rules->cell_count);
  note_solution(parts, parts->solution);

  uint32_t candidates[MAX_CELLS];
  oracle_candidates(oracle, 0, candidates);
  Literal unseen[MAX_LITERALS];
  int count = 0;
  for (int cell = 0; cell < rules->cell_count; cell++)
    for (uint32_t rest = candidates[cell] & ~parts->digits[cell]; rest; rest &= rest - 1)
      unseen[count++] = literal_of(rules->side, cell, first_digit(rest));
  while (count && !meter_stopped(meter)) {
    count--;
    const Question question = {.extra = &unseen[count],
                               .extra_count = 1,
                               .wanted = unseen,
                               .wanted_count = count,
                               .one_is_enough = true};
    if (meter_probe(meter, oracle, &question) != PROBE_ONE)
      continue;
    note_solution(parts, oracle->solutions[0]);
    count = keep_unseen(parts, unseen, count);
  }
}

/* ---- Linking cells ---- */

/* `labels` names each cell's class. Boards are small enough to rename a whole class at a join. */
static void link(int16_t *labels, int cell_count, int cell, int other) {
  const int16_t from = labels[other], to = labels[cell];
  for (int i = 0; from != to && i < cell_count; i++)
    if (labels[i] == from)
      labels[i] = to;
}

static void link_all_different(Parts *parts, const uint16_t *cells, int count) {
  for (int i = 0; i < count; i++)
    for (int j = 0; j < i; j++)
      if (parts->digits[cells[i]] & parts->digits[cells[j]])
        link(parts->part_of, parts->problem->rules->cell_count, cells[i], cells[j]);
}

/* Beside decided cells, a relation only narrows the digits of one that is not. */
static void link_undecided(Parts *parts, const uint16_t *cells, int count) {
  for (int i = 0, first = -1; i < count; i++) {
    if (is_one_digit(parts->digits[cells[i]]))
      continue;
    first = first < 0 ? cells[i] : first;
    link(parts->part_of, parts->problem->rules->cell_count, first, cells[i]);
  }
}

static bool forbids_a_combination(const Parts *parts, Pair pair) {
  const PairTable *table = &parts->problem->rules->tables[pair.table];
  for (uint32_t rest = parts->digits[pair.cells[0]]; rest; rest &= rest - 1)
    if (parts->digits[pair.cells[1]] & ~table->partners[0][first_digit(rest) - 1])
      return true;
  return false;
}

static void link_cells(Parts *parts) {
  const Problem *problem = parts->problem;
  const Rules *rules = problem->rules;
  for (int cell = 0; cell < rules->cell_count; cell++)
    parts->part_of[cell] = (int16_t)cell;
  for (int unit = 0; unit < rules->unit_count; unit++)
    link_all_different(parts, rules->units[unit], rules->side);
  for (size_t set = 0; set < rules->set_count; set++)
    link_all_different(parts, rules->sets[set].cells, rules->sets[set].size);
  for (size_t i = 0; i < rules->pair_count; i++)
    if (forbids_a_combination(parts, rules->pairs[i]))
      link_undecided(parts, rules->pairs[i].cells, 2);
  for (size_t i = 0; i < rules->automaton_count; i++)
    link_undecided(parts, rules->automata[i].cells, rules->automata[i].count);
  for (int group = 0; group < problem->group_count; group++)
    for (int i = problem->start[group] + 1; i < problem->start[group + 1]; i++)
      link(parts->part_of, rules->cell_count, problem->cells[i - 1], problem->cells[i]);
}

/* Turns classes into parts, numbered from 0. A class of decided cells is none. */
static void number_parts(Parts *parts) {
  const int cell_count = parts->problem->rules->cell_count;
  int16_t numbers[MAX_CELLS];
  memset(numbers, NO_PART, sizeof numbers);
  parts->count = 0;
  for (int cell = 0; cell < cell_count; cell++)
    if (!is_one_digit(parts->digits[cell]) && numbers[parts->part_of[cell]] == NO_PART)
      numbers[parts->part_of[cell]] = (int16_t)parts->count++;
  for (int cell = 0; cell < cell_count; cell++)
    if (parts->part_of[cell] != NO_PART)
      parts->part_of[cell] = numbers[parts->part_of[cell]];
}

void parts_find(Parts *parts, const Problem *problem, Oracle *oracle, Meter *meter) {
  *parts = (Parts){.problem = problem};
  find_digits(parts, oracle, meter);
  if (meter_stopped(meter))
    return;
  link_cells(parts);
  number_parts(parts);
}

int parts_largest(const Parts *parts) {
  int sizes[MAX_CELLS] = {0};
  int largest = 0;
  for (int cell = 0; cell < parts->problem->rules->cell_count; cell++) {
    const int part = parts->part_of[cell];
    if (part != NO_PART && ++sizes[part] > sizes[largest])
      largest = part;
  }
  return largest;
}

int parts_join(Parts *parts, const uint16_t *cells, int count, bool every) {
  const int cell_count = parts->problem->rules->cell_count;
  int first = -1;
  for (int i = 0; i < (every ? cell_count : count); i++) {
    const int cell = every ? i : cells[i];
    if (parts->part_of[cell] == NO_PART)
      continue;
    first = first < 0 ? cell : first;
    link(parts->part_of, cell_count, first, cell);
  }
  number_parts(parts);
  return first < 0 ? 0 : parts->part_of[first];
}

/* ---- One part ---- */

static bool is_unplaced(const Part *part, const Parts *parts, int index, int cell) {
  return parts->part_of[cell] == index && part->place_of[cell] == NO_PLACE;
}

static void place_cells(Part *part, const Parts *parts, int index, const uint16_t *cells,
                        int count) {
  for (int i = 0; i < count; i++) {
    const uint16_t cell = cells[i];
    if (!is_unplaced(part, parts, index, cell))
      continue;
    part->place_of[cell] = (int16_t)part->count;
    part->digits[part->count] = parts->digits[cell];
    part->cells[part->count++] = cell;
    if (!is_one_digit(parts->digits[cell]))
      part->board[cell] = 0;
  }
}

/* Of the units that have cells left to place, the one with the fewest; or -1. */
static int fullest_unit(const Part *part, const Parts *parts, int index) {
  const Rules *rules = part->problem->rules;
  int best = -1, fewest = MAX_SIDE + 1;
  for (int unit = 0; unit < rules->unit_count; unit++) {
    int left = 0;
    for (int i = 0; i < rules->side; i++)
      left += is_unplaced(part, parts, index, rules->units[unit][i]);
    if (left && left < fewest) {
      best = unit;
      fewest = left;
    }
  }
  return best;
}

/* Finishing one unit after another leaves the last cells close together. Solutions that follow each
 * other then differ in few cells, and share most of their unavoidable sets. */
void part_take(Part *part, const Parts *parts, int index, const uint16_t *first, int first_count) {
  const Rules *rules = parts->problem->rules;
  part->problem = parts->problem;
  part->count = 0;
  memset(part->place_of, NO_PLACE, sizeof part->place_of);
  memcpy(part->board, parts->solution, sizeof part->board);
  place_cells(part, parts, index, first, first_count);
  for (int unit; (unit = fullest_unit(part, parts, index)) >= 0;)
    place_cells(part, parts, index, rules->units[unit], rules->side);
}
