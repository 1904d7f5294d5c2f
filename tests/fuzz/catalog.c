/* Any text as a catalogue: whatever is taken in has 17 clues and fits itself. */
#include <stdlib.h>

#include "catalog/fit.h"
#include "rules/board.h"
#include "tests/fuzz/target.h"

size_t deep_checks;

static bool stop(void *context, const uint8_t *puzzle) {
  (void)context;
  (void)puzzle;
  return false;
}

static void check_puzzles(const minclue_catalog *catalog) {
  uint8_t grid[81];
  for (size_t index = 0; minclue_catalog_get(catalog, index, grid) == MINCLUE_OK; index++) {
    const FitRequest request = {.givens = grid, .first = index, .end = index + 1};
    if (grid_clue_count(grid, 81) != 17 ||
        catalog_fit(catalog, &request, NULL, stop, NULL) != FIT_CUT_SHORT)
      abort();
    deep_checks++;
  }
  if (minclue_catalog_is_census(catalog) && minclue_catalog_size(catalog) != 49158)
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  minclue_reader *reader = NULL;
  minclue_catalog *catalog = NULL;
  minclue_error error = {0};
  if (minclue_reader_from_text((const char *)data, size, NULL, &reader, NULL) == MINCLUE_OK &&
      minclue_catalog_new(false, &catalog) == MINCLUE_OK) {
    const minclue_status status = minclue_catalog_add(catalog, reader, NULL, &error);
    if (status != MINCLUE_OK && (status != MINCLUE_BAD_INPUT || !error.message[0]))
      abort();
    check_puzzles(catalog);
  }
  minclue_catalog_free(catalog);
  minclue_reader_free(reader);
  return 0;
}
