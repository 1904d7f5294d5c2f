#include "format/read/draft.h"

#include <stdlib.h>

void draft_begin(Draft *draft, uint64_t line, Span text) {
  draft->line = line;
  draft->carrier = CARRIER_LINES;
  draft->text = text;
  draft->puzzle_text = text;
  draft->solution_text = (Span){0, 0};
  draft->made = (Text){0};
  draft->side = draft->count = 0;
  draft->box = (Box){0, 0};
  draft->diagonals = draft->ruled = false;
  draft->stated = draft->counted = false;
}

bool draft_fail_stray(Draft *draft, Cell cell) {
  char name[GLYPH_NAME_BYTES];
  return DRAFT_FAIL(draft, cell.line, cell.column, "unexpected %s", glyph_name(cell.glyph, name));
}

/* The allowed number of cells that is nearest in proportion. */
static int nearest_size(const Dialect *dialect, int count) {
  int best = 0;
  for (int side = 4; side <= MAX_SIDE; side++)
    if (dialect_allows(dialect, side) && (!best || (double)count * count > best * side * side))
      best = side * side;
  return best;
}

bool draft_fail_size(Draft *draft, const Dialect *dialect, Cell place, const char *what,
                     int count) {
  int side = 1;
  while (side <= MAX_SIDE && side * side < count)
    side++;
  if (count > MAX_CELLS + MAX_SIDE)
    return DRAFT_FAIL(draft, place.line, place.column, "%s has %d cells; the limit is %dx%d", what,
                      count, MAX_SIDE, MAX_SIDE);
  const bool other_size = side * side == count && side >= 4 && !dialect->side;
  /* What is not close to a smaller size is most likely a 9x9 board cut short. */
  const int nearest = nearest_size(dialect, count);
  const bool cut_short = nearest < 81 && count > 18 && abs(count - nearest) > 2 && !dialect->side;
  return DRAFT_FAIL(draft, place.line, place.column, "%s has %d cells, expected %d%s", what, count,
                    cut_short ? 81 : nearest, other_size ? "; other sizes need --box" : "");
}

bool draft_read_word(Draft *draft, const Dialect *dialect, Glyphs word, Cell place) {
  draft->side = dialect_side_for(dialect, word.count);
  const unsigned allowed = CLASS_CELL | (word.count >= 100 ? CLASS_LETTER : 0);
  draft->count = word.count < MAX_CELLS ? word.count : MAX_CELLS;
  for (int i = 0; i < draft->count; i++)
    draft->cells[i] = (Cell){place.line, place.column + (uint32_t)i, word.items[i]};
  for (int i = 0; !draft->side && i < draft->count; i++)
    if (!(glyph_class(dialect, word.items[i]) & allowed))
      return draft_fail_stray(draft, draft->cells[i]);
  return draft->side || draft_fail_size(draft, dialect, place, "line", word.count);
}

void draft_state_solution(Draft *draft, Glyphs word) {
  const int count = draft->side * draft->side;
  draft->stated = true;
  for (int i = 0; i < count; i++)
    draft->solution[i] = word.count == count ? word.items[i] : GLYPH_EMPTY;
}

bool word_resembles_board(const Dialect *dialect, Glyphs word) {
  if (word.count < SHORTEST_WORD)
    return false;
  int symbols = 0, blanks = 0, letters = 0, mimics = 0;
  for (int i = 0; i < word.count; i++) {
    const unsigned classes = glyph_class(dialect, word.items[i]);
    symbols += (classes & CLASS_SYMBOL) != 0;
    blanks += (classes & CLASS_BLANK) != 0;
    letters += (classes & CLASS_LETTER) != 0;
    mimics += !(classes & CLASS_CELL) && glyph_mimics_blank(word.items[i]);
  }
  int same = 0;
  while (same < word.count && word.items[same] == word.items[0])
    same++;
  if (same == word.count && glyph_in(word.items[0], "-_*xX?")) /* most likely an ornament */
    return word.count >= 81 && dialect_side_for(dialect, word.count);
  if (8 * (symbols + blanks) >= 7 * word.count || (word.count > 40 && 3 * blanks >= word.count))
    return true;
  if (symbols && word.count > 40 && 8 * (symbols + blanks + mimics) >= 7 * word.count)
    return true;
  const int size = nearest_size(dialect, word.count);
  /* Hashes are as full of letters, but none is about as long as one of these boards. */
  return size >= 81 && 10 * abs(word.count - size) <= size &&
         10 * (symbols + blanks + letters) >= 9 * word.count;
}
