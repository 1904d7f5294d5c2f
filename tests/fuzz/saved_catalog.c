/* Whatever reads as a saved catalogue unpacks to 17 clues a puzzle, and packs to the same text. */
#include <stdlib.h>
#include <string.h>

#include "catalog/saved.h"
#include "rules/grid.h"
#include "tests/fuzz/target.h"

size_t deep_checks;

static void read_and_use(const char *text, size_t length) {
  PackedList puzzles = {0};
  bool census = false;
  minclue_error error = {0};
  if (saved_parse(text, length, &puzzles, &census, &error) && !error.message[0])
    abort();
  if (census && puzzles.count != CENSUS_SIZE)
    abort();
  for (size_t index = 0; index < puzzles.count; index++) {
    const SparseBoard clues = packed_to_sparse(packed_at(puzzles, index));
    uint8_t grid[81];
    sparse_to_grid(&clues, grid);
    if (grid_clue_count(grid, 81) != CLASSIC_MIN_CLUES)
      abort();
    char packed[PACKED_CHARACTERS];
    packed_from_grid(grid, packed);
    if (memcmp(packed, packed_at(puzzles, index), sizeof packed) != 0)
      abort();
    deep_checks++;
  }
}

/* The input is tried again with its checksum put right, or no mutation would get past that. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  enum { LAST_LINE = sizeof "checksum 0123456789abcdef\n" - 1 };
  read_and_use((const char *)data, size);
  char *sealed = size > LAST_LINE ? malloc(size + 1) : NULL;
  if (!sealed)
    return 0;
  memcpy(sealed, data, size);
  read_and_use(sealed, saved_seal(sealed, size - LAST_LINE));
  free(sealed);
  return 0;
}
