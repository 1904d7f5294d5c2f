/* Rare literals go first. The sets that hold them have the fewest solutions and need the most
 * probes, so they share their twins; and the later picks, which vary fastest, are then the common
 * literals that twins cover easily. */
#include "prove/order.h"

#include <stdlib.h>
#include <string.h>

enum { SCALING_ROUNDS = 6, CERTAIN = 1 << 15 };

static void number(Order *order, int side) {
  memset(order->rank_of, NO_RANK, sizeof order->rank_of);
  for (int rank = 0; rank < order->count; rank++) {
    const Literal literal = order->literals[rank];
    order->rank_of[literal] = (int16_t)rank;
    order->cell_of[rank] = (uint16_t)literal_cell(side, literal);
    order->digit_of[rank] = (uint8_t)literal_digit(side, literal);
  }
}

/* CERTAIN for each literal of an empty cell that no given in its units rules out. */
static void mark_candidates(const Problem *problem, uint16_t *chances) {
  const Rules *rules = problem->rules;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    const uint32_t candidates = rules_candidates(rules, problem->board.cells, cell);
    for (int digit = 1; digit <= rules->side; digit++)
      if (candidates >> (digit - 1) & 1)
        chances[literal_of(rules->side, cell, digit)] = CERTAIN;
  }
}

/* Scales the chances of literals of which exactly one holds, so that they add up to CERTAIN. */
static void normalise(uint16_t *chances, const Literal *literals, int count) {
  int sum = 0;
  for (int i = 0; i < count; i++)
    sum += chances[literals[i]];
  for (int i = 0; i < count; i++)
    if (chances[literals[i]])
      chances[literals[i]] = (uint16_t)(chances[literals[i]] * (CERTAIN - 1) / sum + 1);
}

/* Sinkhorn's scaling estimates the share of solutions that hold each literal. It runs in integers
 * so that every machine finds the same order. */
static void estimate_chances(const Rules *rules, uint16_t *chances) {
  Literal literals[MAX_SIDE];
  for (int round = 0; round < SCALING_ROUNDS; round++) {
    for (int unit = 0; unit < rules->unit_count; unit++)
      for (int digit = 1; digit <= rules->side; digit++) {
        for (int i = 0; i < rules->side; i++)
          literals[i] = literal_of(rules->side, rules->units[unit][i], digit);
        normalise(chances, literals, rules->side);
      }
    for (int cell = 0; cell < rules->cell_count; cell++) {
      for (int i = 0; i < rules->side; i++)
        literals[i] = literal_of(rules->side, cell, i + 1);
      normalise(chances, literals, rules->side);
    }
  }
}

static int compare_keys(const void *a, const void *b) {
  const uint32_t first = *(const uint32_t *)a;
  const uint32_t second = *(const uint32_t *)b;
  return (first > second) - (first < second);
}

static void sort_by_chance(Order *order, const uint16_t *chances) {
  uint32_t keys[MAX_LITERALS];
  for (int rank = 0; rank < order->count; rank++)
    keys[rank] = (uint32_t)chances[order->literals[rank]] << 16 | order->literals[rank];
  qsort(keys, (size_t)order->count, sizeof *keys, compare_keys);
  for (int rank = 0; rank < order->count; rank++)
    order->literals[rank] = (Literal)keys[rank];
}

void order_init(Order *order, const Problem *problem) {
  const int side = problem->rules->side;
  uint16_t chances[MAX_LITERALS] = {0};
  mark_candidates(problem, chances);
  order->count = 0;
  for (int i = 0; i < problem->allowed_count; i++)
    for (int digit = 1; digit <= side; digit++) {
      const int cell = problem->cells[i];
      const Literal literal = literal_of(side, cell, digit);
      if (chances[literal] && (!problem->fixed || problem->solution[cell] == digit))
        order->literals[order->count++] = literal;
    }
  if (!problem->symmetry && !problem->fixed) {
    estimate_chances(problem->rules, chances);
    sort_by_chance(order, chances);
  }
  number(order, side);
}

bool order_restore(Order *order, const Problem *problem, const Literal *literals, int count) {
  order_init(order, problem);
  if (count != order->count)
    return false;
  bool seen[MAX_LITERALS] = {0};
  for (int rank = 0; rank < count; rank++) {
    const Literal literal = literals[rank];
    if (literal >= MAX_LITERALS || order->rank_of[literal] == NO_RANK || seen[literal] ||
        (problem->symmetry && order->rank_of[literal] != rank))
      return false;
    seen[literal] = true;
  }
  memcpy(order->literals, literals, (size_t)count * sizeof *literals);
  number(order, problem->rules->side);
  return true;
}
