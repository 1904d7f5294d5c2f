#include "improve/visited.h"

#include <stdlib.h>
#include <string.h>

#include "rules/sparse.h"
#include "support/random.h"
#include "symmetry/sparse_class.h"

bool visited_init(Visited *visited, const Problem *problem, size_t memory) {
  *visited = (Visited){.count = memory / sizeof *visited->tags + 1,
                       .cell_count = problem->rules->cell_count,
                       .by_class = problem->rules->traits.classic && !problem_is_narrowed(problem)};
  visited->tags = calloc(visited->count, sizeof *visited->tags);
  return visited->tags;
}

void visited_release(Visited *visited) { free(visited->tags); }

/* Eight cells at a time, each word salted by its place. */
static uint64_t grid_hash(const uint8_t *grid, size_t cell_count) {
  uint64_t hash = 0;
  for (size_t cell = 0; cell < cell_count; cell += 8) {
    uint64_t cells = 0;
    if (cell + 8 <= cell_count)
      memcpy(&cells, grid + cell, 8);
    else
      memcpy(&cells, grid + cell, cell_count - cell);
    hash += hash_mix(cells + (cell + 1) * 0x9E3779B97F4A7C15ULL);
  }
  return hash;
}

/* The hash's high half, scaled to the table without a division, picks the slot. Its low half is the
 * tag, made odd so that it differs from an empty slot. */
bool visited_add_class(Visited *visited, uint64_t class, Visit visit) {
  const uint64_t hash = visit == AS_BASE ? hash_mix(class) : class;
  uint32_t *slot = &visited->tags[(hash >> 32) * visited->count >> 32];
  const uint32_t tag = (uint32_t)hash | 1;
  const bool fresh = *slot != tag;
  *slot = tag;
  return fresh;
}

bool visited_add(Visited *visited, const uint8_t *board, Visit visit) {
  if (!visited->by_class || grid_clue_count(board, 81) > SPARSE_MAX_CLUES)
    return visited_add_class(visited, grid_hash(board, (size_t)visited->cell_count), visit);
  const SparseBoard clues = sparse_from_grid(board);
  return visited_add_class(visited, sparse_class(&clues), visit);
}
