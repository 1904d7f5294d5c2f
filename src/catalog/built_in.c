/* A puzzle is 21 characters, each a pair of numbers from 0 to 8. The first four say how many clues
 * the top eight rows have. The others are the clues in reading order: column, then digit - 1.
 * scripts/pack-catalog writes them. */
#include "catalog/built_in.h"

#include "rules/census.h"

enum { FORMAT_VERSION = 1, ROW_CHARACTERS = 4 };

static const char PACKED[][ROW_CHARACTERS + CLASSIC_MIN_CLUES + 1] = {
#include "catalog/built_in.inc"
};
_Static_assert(BUILT_IN_FORMAT == FORMAT_VERSION, "built_in.inc is in another format");

size_t built_in_count(void) { return sizeof PACKED / sizeof *PACKED; }

/* The alphabet runs from `#`, without the two characters that are special in a C string. */
static int pair_of(char character) {
  return character - '#' - (character > '?') - (character > '\\');
}

SparseBoard built_in_puzzle(size_t index) {
  const char *text = PACKED[index];
  uint8_t rows_ending[CLASSIC_MIN_CLUES + 1] = {0}; /* just before each clue */
  for (int i = 0, seen = 0; i < ROW_CHARACTERS; i++) {
    rows_ending[seen += pair_of(text[i]) / 9]++;
    rows_ending[seen += pair_of(text[i]) % 9]++;
  }
  SparseBoard clues = {.count = CLASSIC_MIN_CLUES};
  for (int i = 0, row = 0; i < CLASSIC_MIN_CLUES; i++) {
    const int pair = pair_of(text[ROW_CHARACTERS + i]);
    row += rows_ending[i];
    clues.items[i] = packed_clue(row * 9 + pair / 9, pair % 9);
  }
  return clues;
}
