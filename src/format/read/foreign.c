#include "format/read/foreign.h"

#include "format/read/fields.h"

enum { LONGEST_FOREIGN_ROW = 100, MOST_COMMENTS = 64 };

static const char DIMACS[] = "this is DIMACS CNF, a formula's clauses, and no board";
static const char SUDOCUE[] =
    "these are pencil marks, as in SudoCue's .sdx, which are not read; export the givens";
static const char TOO_LARGE[] = "this grid is past the limit: boards go up to 25x25";

static Glyphs next_word(Glyphs text, int *at) {
  while (glyph_in(glyphs_at(text, *at), " \t|"))
    ++*at;
  const int start = *at;
  while (*at < text.count && !glyph_in(text.items[*at], " \t|"))
    ++*at;
  return glyphs_slice(text, start, *at);
}

/* Literals and a closing 0. A row has no negative number but -1, and no three digits unless all its
 * groups do. Courses number the variables by row, column and digit. */
static bool is_clause(Glyphs text) {
  bool telling = false, closed = false;
  int at = 0;
  for (Glyphs word; (word = next_word(text, &at)).count;) {
    const int sign = word.items[0] == '-';
    bool zeros = false;
    for (int i = sign; i < word.count; i++) {
      if (!glyph_is_digit(word.items[i]))
        return false;
      zeros |= word.items[i] == '0';
    }
    if (closed || word.count == sign || word.count > 8 ||
        (word.items[sign] == '0' && word.count > 1))
      return false;
    closed = word.items[0] == '0';
    telling |= sign ? !glyphs_equal(word, "-1") : word.count == 3 && !zeros;
  }
  return closed && telling && glyphs_find(text, 0, '|') == text.count;
}

/* Nine cells, each with its candidates in rising order, or with a u before the player's digit. */
static bool is_pencil_row(Glyphs text) {
  int at = 0, count = 0, marks = 0, singles = 0;
  for (Glyphs word; (word = next_word(text, &at)).count; count++) {
    const int player = word.items[0] == 'u' && word.count == 2;
    for (int i = player; i < word.count; i++)
      if (word.items[i] - '1' > 8 || (i > player && word.items[i] <= word.items[i - 1]))
        return false;
    marks += player || word.count > 2 ||
             (word.count == 2 && 10 * word.items[0] + word.items[1] > 11 * '0' + MAX_SIDE);
    singles += word.count < 9;
  }
  return count == 9 && marks >= 2 && singles;
}

/* A row of more than 25 cells has numbers past 9, or letters, and none of them twice. */
static bool is_too_long(const Row *row) {
  const RowFeatures *features = &row->features;
  bool seen[128 + LONGEST_FOREIGN_ROW + 1] = {false};
  int highs = 0;
  if (features->count <= MAX_SIDE || features->count > LONGEST_FOREIGN_ROW ||
      (features->written <= MAX_SIDE && features->count <= LONGEST_ROW))
    return false;
  for (int i = 0; i < features->count; i++) {
    const Glyph glyph = row->cells[i].glyph, value = glyph & GLYPH_VALUE;
    const bool number = glyph & GLYPH_NUMBER && value <= (Glyph)features->count;
    if (!number && !(features->group && glyph_is_letter(glyph) && glyph_lower(glyph) != 'x'))
      continue;
    if (seen[number ? 128 + value : glyph])
      return false;
    highs += seen[number ? 128 + value : glyph] = true;
  }
  return highs >= 3;
}

/* Large grids are told only from what has `failed` to be read. */
static const char *name_format(Lines *lines, const Line *line, bool failed) {
  const Glyphs text = lines_glyphs(lines, line);
  if (glyphs_start_with(text, "p cnf") || is_clause(text))
    return DIMACS;
  if (is_pencil_row(text))
    return SUDOCUE;
  /* A row of 36 or 64 passes for a whole board, and fails only when its digits are read. */
  const bool square = (line->features.count == 36 || line->features.count == 64) &&
                      !(line->features.counts_up && line->features.fields);
  return (failed || square) && is_too_long(lines_row(lines, line)) ? TOO_LARGE : NULL;
}

size_t foreign_map_end(Lines *lines, size_t from, int side) {
  Glyph cells[MAX_CELLS + 1];
  int count = 0, titles = 0, blanks = 0;
  for (size_t at = from; at < lines->count && at < from + 3 * (size_t)side; at++) {
    const Line *line = lines_at(lines, at);
    if (line->kind != LINE_ROW && line->kind != LINE_TEXT)
      continue;
    const Glyphs text = lines_glyphs(lines, line);
    int end = count, touching = 0;
    for (int i = 0; i < text.count && end <= count + side; i++)
      if (!(glyph_class(&lines->dialect, text.items[i]) & CLASS_BREAK))
        cells[end++] = text.items[i];
    for (int i = count; i < end; i++) {
      touching += i > count && cells[i] == cells[i - 1] && cells[i] != '.';
      blanks += cells[i] == '0' || cells[i] == '.';
    }
    if (blanks > side)
      return 0;
    if ((end != count + side || (!count && !touching)) && (count || titles++))
      return 0;
    count = end == count + side && (count || touching) ? end : 0;
    if (count == side * side)
      return field_of_word((Glyphs){cells, count}, &lines->dialect).content == HOLDS_REGIONS
                 ? at + 1
                 : 0;
  }
  return 0;
}

/* The comments above a formula may hold its board. */
static bool heads_formula(Lines *lines) {
  const Line *line = lines_at(lines, 0);
  for (size_t i = 1; line && i <= MOST_COMMENTS && !line->partial; line = lines_peek(lines, i++)) {
    const Glyphs text = lines_glyphs(lines, line);
    if (glyphs_at(text, 0) != 'c' || (text.count > 1 && text.items[1] != ' '))
      return glyphs_start_with(text, "p cnf");
  }
  return false;
}

bool foreign_takes(Foreign *foreign, Lines *lines, const Line *line, const char **news) {
  const bool cells = line->kind == LINE_ROW || line->kind == LINE_TEXT || line->kind == LINE_BOARD;
  const char *name = !cells                 ? NULL
                     : heads_formula(lines) ? DIMACS
                                            : name_format(lines, line, foreign->name);
  if (lines->starved)
    return false;
  /* A board on one line ends it, unless it stands in a comment of DIMACS. */
  const bool board = line->kind == LINE_BOARD && !line->features.count &&
                     *source_at(&lines->source, line->text.start) != 'c';
  foreign->inside = name || (foreign->inside && line->kind != LINE_BLANK && !board);
  *news = name == foreign->name ? NULL : name;
  foreign->name = name ? name : foreign->name;
  return foreign->inside && cells;
}

void foreign_explain(Foreign *foreign, Lines *lines, Draft *draft) {
  Line line = {.number = draft->line, .text.start = draft->text.start};
  while (!foreign->inside && line.text.start < draft->text.end &&
         line.number < draft->line + MAX_SIDE &&
         source_find_line(&lines->source, &line.text, &line.next)) {
    const char *name = name_format(lines, &line, true);
    if (name) {
      *foreign = (Foreign){name, true};
      (void)DRAFT_FAIL(draft, draft->line, 1, "%s", name);
    }
    line.number++;
    line.text.start = line.next;
  }
}
