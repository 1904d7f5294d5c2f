#include "format/read/draft.h"

#include <stdlib.h>
#include <string.h>

void draft_begin(Draft *draft, uint64_t line, Span text) {
  draft->line = line;
  draft->text = text;
  draft->side = 0;
  draft->box = (Box){0, 0};
  draft->diagonals = false;
  draft->stated = draft->counted = false;
}

void draft_copy(Draft *copy, const Draft *draft) {
  const size_t count = (size_t)draft->side * (size_t)draft->side;
  memcpy(copy, draft, offsetof(Draft, cells) + count * sizeof(Cell));
  if (draft->stated)
    memcpy(copy->solution, draft->solution, count * sizeof(Glyph));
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
  for (int i = 0; i < word.count; i++) {
    const Cell cell = {place.line, place.column + (uint32_t)i, word.items[i]};
    if (draft->side)
      draft->cells[i] = cell;
    else if (!(glyph_class(dialect, cell.glyph) & allowed))
      return draft_fail_stray(draft, cell);
  }
  return draft->side || draft_fail_size(draft, dialect, place, "line", word.count);
}

void draft_state_solution(Draft *draft, Glyphs word) {
  const int count = draft->side * draft->side;
  draft->stated = true;
  for (int i = 0; i < count; i++)
    draft->solution[i] = word.count == count ? word.items[i] : GLYPH_EMPTY;
}

bool draft_is_complete(const Draft *draft, const Dialect *dialect) {
  int zeros = 0;
  for (int i = 0; i < draft->side * draft->side; i++) {
    const Glyph glyph = draft->cells[i].glyph;
    if (glyph != '0' && glyph_is_blank(dialect, glyph))
      return false;
    zeros += glyph == '0' && glyph_is_blank(dialect, glyph);
  }
  return draft->side && (!zeros || (draft->side > 9 && zeros == draft->side));
}

bool word_resembles_board(const Dialect *dialect, Glyphs word) {
  if (word.count < 12)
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
  if (same == word.count && glyph_in(word.items[0], "-_*")) /* most likely an ornament */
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

Role role_of_name(Glyphs name) {
  static const struct {
    char stem[9];
    Role role;
  } NAMES[] = {{"solution", ROLE_SOLUTION}, {"solved", ROLE_SOLUTION}, {"answer", ROLE_SOLUTION},
               {"board", ROLE_BOARD},       {"puzzle", ROLE_PUZZLE},   {"quiz", ROLE_PUZZLE},
               {"question", ROLE_PUZZLE},   {"problem", ROLE_PUZZLE},  {"grid", ROLE_PUZZLE},
               {"sudoku", ROLE_PUZZLE},     {"mission", ROLE_PUZZLE},  {"unsolved", ROLE_PUZZLE}};
  static const char ENDINGS[][8] = {"", "s", "zes", "_string", "_str", "_grid", "_board", "grid"};
  for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
    if (!glyphs_start_with(name, NAMES[i].stem))
      continue;
    const Glyphs rest = glyphs_slice(name, (int)strlen(NAMES[i].stem), name.count);
    for (size_t ending = 0; ending < sizeof ENDINGS / sizeof *ENDINGS; ending++)
      if (glyphs_equal(rest, ENDINGS[ending]))
        return NAMES[i].role;
  }
  return ROLE_NONE;
}
