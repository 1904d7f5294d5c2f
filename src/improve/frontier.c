#include "improve/frontier.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  uint32_t score;
  uint16_t group;
  uint8_t puzzle[]; /* as many cells as the board has */
} Move;

bool frontier_init(Frontier *frontier, int cell_count, size_t memory) {
  const size_t bytes = (sizeof(Move) + (size_t)cell_count + 3) / 4 * 4;
  *frontier = (Frontier){
      .cell_count = (size_t)cell_count, .move_bytes = bytes, .limit = memory / bytes + 1};
  frontier->moves = malloc(frontier->limit * bytes);
  return frontier->moves;
}

void frontier_release(Frontier *frontier) { free(frontier->moves); }

static Move *move_at(const Frontier *frontier, size_t index) {
  return (Move *)(frontier->moves + index * frontier->move_bytes);
}

void frontier_push(Frontier *frontier, Random *random, const uint8_t *puzzle, int group,
                   uint32_t score) {
  /* In a full heap it displaces a leaf, which is among the poorer moves. */
  const size_t leaves = (frontier->count + 1) / 2;
  size_t hole = frontier->count;
  if (hole < frontier->limit)
    frontier->count++;
  else
    hole -= 1 + (size_t)random_below(random, (int)leaves);
  for (; hole && move_at(frontier, (hole - 1) / 2)->score > score; hole = (hole - 1) / 2)
    memcpy(move_at(frontier, hole), move_at(frontier, (hole - 1) / 2), frontier->move_bytes);
  Move *move = move_at(frontier, hole);
  move->score = score;
  move->group = (uint16_t)group;
  memcpy(move->puzzle, puzzle, frontier->cell_count);
}

int frontier_pop(Frontier *frontier, uint8_t *puzzle) {
  if (!frontier->count)
    return NO_MOVE;
  const int group = move_at(frontier, 0)->group;
  memcpy(puzzle, move_at(frontier, 0)->puzzle, frontier->cell_count);
  const Move *last = move_at(frontier, --frontier->count);
  size_t hole = 0;
  for (size_t child; (child = 2 * hole + 1) < frontier->count; hole = child) {
    child += move_at(frontier, child + 1)->score < move_at(frontier, child)->score;
    if (move_at(frontier, child)->score >= last->score)
      break;
    memcpy(move_at(frontier, hole), move_at(frontier, child), frontier->move_bytes);
  }
  memmove(move_at(frontier, hole), last, frontier->move_bytes);
  return group;
}
