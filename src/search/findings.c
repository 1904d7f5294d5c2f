#include "search/findings.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "support/random.h"

void findings_free(Findings *findings) {
  free(findings->sets);
  free(findings->slots);
  *findings = (Findings){0};
}

/* The slot that holds the set, or the empty one where it belongs. */
static uint32_t *slot_of(const Findings *findings, const Literal *set) {
  uint64_t hash = 0;
  for (int i = 0; i < findings->size; i++)
    hash = hash_mix(hash + set[i] + 1);
  for (;; hash++) {
    uint32_t *slot = &findings->slots[hash % findings->slot_count];
    if (!*slot ||
        !memcmp(findings_set(findings, *slot - 1), set, (size_t)findings->size * sizeof *set))
      return slot;
  }
}

bool findings_want(const Findings *findings, const Literal *set, int size, bool all) {
  return !findings->count || size < findings->size ||
         (all && size == findings->size && !*slot_of(findings, set));
}

static bool reserve_slots(Findings *findings, size_t count) {
  if (2 * count < findings->slot_count)
    return true;
  uint32_t *slots = calloc(4 * count, sizeof *slots);
  if (!slots)
    return false;
  free(findings->slots);
  findings->slots = slots;
  findings->slot_count = 4 * count;
  for (size_t i = 0; i < findings->count; i++)
    *slot_of(findings, findings_set(findings, i)) = (uint32_t)i + 1;
  return true;
}

bool findings_add(Findings *findings, const Literal *set, int size, const uint8_t *solution) {
  const size_t kept = size == findings->size ? findings->count : 0;
  if (!ARRAY_RESERVE(findings->sets, findings->capacity, (kept + 1) * (size_t)size + 1) ||
      !reserve_slots(findings, kept + 1))
    return false;
  if (!kept) {
    memset(findings->slots, 0, findings->slot_count * sizeof *findings->slots);
    memcpy(findings->solution, solution, sizeof findings->solution);
  }
  findings->size = size;
  findings->count = kept + 1;
  memcpy(findings->sets + kept * (size_t)size, set, (size_t)size * sizeof *set);
  *slot_of(findings, set) = (uint32_t)findings->count;
  return true;
}

int hints_from_puzzle(const Problem *problem, const uint8_t *puzzle, Literal *set) {
  int size = 0;
  for (int cell = 0; cell < problem->rules->cell_count; cell++)
    if (puzzle[cell] && !problem->board.cells[cell])
      set[size++] = literal_of(problem->rules->side, cell, puzzle[cell]);
  return size;
}

void puzzle_from_hints(const Problem *problem, const Literal *set, int size, uint8_t *puzzle) {
  const int side = problem->rules->side;
  memcpy(puzzle, problem->board.cells, (size_t)problem->rules->cell_count);
  for (int i = 0; i < size; i++)
    puzzle[literal_cell(side, set[i])] = (uint8_t)literal_digit(side, set[i]);
}
