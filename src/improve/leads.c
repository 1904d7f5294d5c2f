/* What a walker remembers. */
#include <string.h>

#include "improve/moves.h"

static uint64_t grid_hash(const uint8_t *puzzle, size_t cell_count) {
  uint64_t hash = 0;
  for (size_t cell = 0; cell < cell_count; cell += 8) {
    uint64_t cells = 0;
    if (cell + 8 <= cell_count)
      memcpy(&cells, puzzle + cell, 8);
    else
      memcpy(&cells, puzzle + cell, cell_count - cell);
    hash += hash_mix(cells + (cell + 1) * 0x9E3779B97F4A7C15ULL);
  }
  return hash;
}

static bool meet_hash(Walker *walker, uint64_t hash) {
  uint32_t *slot = &walker->seen[(hash >> 32) * walker->seen_count >> 32];
  const uint32_t tag = (uint32_t)hash | 1;
  const bool fresh = *slot != tag;
  *slot = tag;
  return fresh;
}

bool walker_meet_class(Walker *walker, const Clues *clues) {
  return meet_hash(walker, clues_class(clues));
}

/* Salted, since the board may yet turn out to be a puzzle, which must then count as new. */
bool walker_meet_base(Walker *walker, const Clues *clues) {
  return meet_hash(walker, hash_mix(clues_class(clues)));
}

bool walker_meet(Walker *walker, const uint8_t *puzzle) {
  if (!walker->by_class || grid_clue_count(puzzle, 81) > MOST_CLUES)
    return meet_hash(walker, grid_hash(puzzle, (size_t)walker->problem->rules->cell_count));
  const Clues clues = clues_from_grid(puzzle);
  return walker_meet_class(walker, &clues);
}

void walker_report(Walker *walker, const uint8_t *puzzle) {
  const int size = walker_size_of(walker, puzzle);
  if (size > walker->best_size || walker->result)
    return;
  walker->best_size = size;
  memcpy(walker->best, puzzle, (size_t)walker->problem->rules->cell_count);
  if (!walker->found(walker->context, puzzle))
    walker->result = WALK_STOPPED;
}

static Lead *lead_at(const Walker *walker, size_t index) {
  return (Lead *)(walker->leads + index * walker->lead_bytes);
}

void walker_push(Walker *walker, const uint8_t *puzzle, int group, uint32_t score) {
  /* In a full heap it displaces a leaf, which is among the poorer leads. */
  const size_t leaves = (walker->lead_count + 1) / 2;
  size_t hole = walker->lead_count;
  if (hole < walker->lead_limit)
    walker->lead_count++;
  else
    hole -= 1 + (size_t)random_below(&walker->random, (int)leaves);
  for (; hole && lead_at(walker, (hole - 1) / 2)->score > score; hole = (hole - 1) / 2)
    memcpy(lead_at(walker, hole), lead_at(walker, (hole - 1) / 2), walker->lead_bytes);
  Lead *lead = lead_at(walker, hole);
  lead->score = score;
  lead->group = (uint16_t)group;
  memcpy(lead->puzzle, puzzle, (size_t)walker->problem->rules->cell_count);
}

int walker_pop(Walker *walker) {
  if (!walker->lead_count)
    return -1;
  const int group = lead_at(walker, 0)->group;
  memcpy(walker->current.puzzle, lead_at(walker, 0)->puzzle,
         (size_t)walker->problem->rules->cell_count);
  const Lead *last = lead_at(walker, --walker->lead_count);
  size_t hole = 0;
  for (size_t child; (child = 2 * hole + 1) < walker->lead_count; hole = child) {
    child += lead_at(walker, child + 1)->score < lead_at(walker, child)->score;
    if (lead_at(walker, child)->score >= last->score)
      break;
    memcpy(lead_at(walker, hole), lead_at(walker, child), walker->lead_bytes);
  }
  memmove(lead_at(walker, hole), last, walker->lead_bytes);
  return group;
}
