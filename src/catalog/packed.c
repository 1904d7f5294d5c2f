/* Each character is a pair of numbers from 0 to 8. The first four say how many clues the top eight
 * rows have. The others are the clues in reading order: column, then digit - 1. No row of a puzzle
 * has nine clues, as one of them would be spare and leave a puzzle of 16. */
#include "catalog/packed.h"

#include <assert.h>
#include <string.h>

#include "rules/census.h"
#include "rules/grid.h"

enum { ROW_CHARACTERS = PACKED_CHARACTERS - CLASSIC_MIN_CLUES, NOT_A_PAIR = 16 };

/* The alphabet runs from `#`, without the two characters that are special in a C string. */
static int pair_of(char character) {
  return character - '#' - (character > '?') - (character > '\\');
}

static char character_of(int first, int second) {
  int character = '#' + 9 * first + second;
  character += character >= '?';
  character += character >= '\\';
  return (char)character;
}

/* `firsts` has the first number of each character's pair, or NOT_A_PAIR. Loading waits for this
 * check of every puzzle, so it does not unpack them: a column may only fail to grow where a row
 * begins. */
static bool is_well_formed(const char *text, const uint8_t *firsts) {
  unsigned seen = 0, row_starts = 1, retreats = 0;
  int counted = 0;
  for (int i = 0; i < ROW_CHARACTERS; i++) {
    const int first = firsts[(uint8_t)text[i]], second = pair_of(text[i]) - 9 * first;
    if (first == NOT_A_PAIR || counted + first + second > CLASSIC_MIN_CLUES)
      return false;
    row_starts |= 1U << (counted + first) | 1U << (counted + first + second);
    counted += first + second;
  }
  for (int i = PACKED_CHARACTERS - 1, next = 9; i >= ROW_CHARACTERS; i--) {
    const uint8_t column = firsts[(uint8_t)text[i]];
    retreats = 2 * retreats + (next <= column);
    seen |= column;
    next = column;
  }
  return !(seen & NOT_A_PAIR) && !(retreats << 1 & ~row_starts) && text[PACKED_CHARACTERS] == '\n';
}

bool packed_lines_are_well_formed(PackedList list) {
  uint8_t firsts[UINT8_MAX + 1];
  memset(firsts, NOT_A_PAIR, sizeof firsts);
  for (int pair = 0; pair < 81; pair++)
    firsts[(uint8_t)character_of(pair / 9, pair % 9)] = (uint8_t)(pair / 9);
  for (size_t index = 0; index < list.count; index++)
    if (!is_well_formed(packed_at(list, index), firsts))
      return false;
  return true;
}

SparseBoard packed_to_sparse(const char *text) {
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

void packed_from_grid(const uint8_t grid[81], char text[PACKED_CHARACTERS]) {
  assert(grid_clue_count(grid, 81) == CLASSIC_MIN_CLUES);
  for (int row = 0; row < 2 * ROW_CHARACTERS; row += 2)
    *text++ =
        character_of(grid_clue_count(grid + 9 * row, 9), grid_clue_count(grid + 9 * row + 9, 9));
  for (int cell = 0; cell < 81; cell++)
    if (grid[cell])
      *text++ = character_of(cell % 9, grid[cell] - 1);
}
