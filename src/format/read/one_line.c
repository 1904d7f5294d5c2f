/* The longest word with a board's length sets the size. The words of about that length are the
 * grids: the first is the puzzle, even when it is damaged, and the second is its solution. */
#include "format/read/one_line.h"

enum { MOST_WORDS = 32 };

typedef struct {
  const Dialect *dialect;
  Glyphs text;
  Glyphs words[MOST_WORDS]; /* those that resemble boards */
  int word_count, size;
  Glyphs longest, puzzle, solution;
  bool stated;
} Finding;

static int start_of(const Finding *finding, Glyphs word) {
  return (int)(word.items - finding->text.items);
}

/* Ends at the first delimiter outside double quotes. */
static int field_end(Glyphs text, int at, Glyph delimiter) {
  for (bool quoted = false; at < text.count && (quoted || text.items[at] != delimiter); at++)
    quoted ^= text.items[at] == '"';
  return at;
}

/* The first word of a field. */
static Glyphs field_at(const Dialect *dialect, Glyphs text, Glyph delimiter, int column) {
  int start = 0;
  for (; column > 0 && start < text.count; column--)
    start = field_end(text, start, delimiter) + 1;
  start = start < text.count ? start : text.count;
  const Glyphs field = glyphs_trim(glyphs_slice(text, start, field_end(text, start, delimiter)),
                                   dialect, CLASS_SPACE | CLASS_QUOTE);
  int length = field.count > 0;
  while (length < field.count && !(glyph_class(dialect, field.items[length]) & CLASS_BREAK))
    length++;
  return glyphs_slice(field, 0, length);
}

static int column_of(Glyphs text, Glyph delimiter, int at) {
  int column = 0;
  for (int end = field_end(text, 0, delimiter); end < at; column++)
    end = field_end(text, end + 1, delimiter);
  return column;
}

bool columns_read_header(Columns *columns, const Dialect *dialect, Glyphs text) {
  bool header = false;
  Columns named = {0};
  for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
    Columns found = {.delimiter = (Glyph)*delimiter, .puzzle = -1, .solution = -1, .named = true};
    for (int start = 0, end, column = 0; start < text.count; start = end + 1, column++) {
      end = field_end(text, start, found.delimiter);
      const Role role = role_of_name(
          glyphs_trim(glyphs_slice(text, start, end), dialect, CLASS_SPACE | CLASS_QUOTE));
      int *place = role == ROLE_SOLUTION ? &found.solution : &found.puzzle;
      if (role != ROLE_NONE && *place < 0)
        *place = column;
    }
    header |= found.puzzle >= 0;
    if (found.puzzle >= 0 && found.solution >= 0)
      named = found;
    /* A title such as "Sudoku, part 2", or one padded by a spreadsheet, heads no table. */
    const Glyph second = glyphs_at(text, field_end(text, 0, found.delimiter) + 1);
    if (found.puzzle >= 0 && (found.solution >= 0 || glyph_is_letter(second) || second == '"'))
      named.table = found.delimiter;
  }
  if (header)
    *columns = named;
  return header;
}

static int comment_start(const Dialect *dialect, Glyphs text, int from) {
  int at = glyphs_find(text, from, '#');
  while (at < text.count && !(glyph_class(dialect, text.items[at - 1]) & CLASS_SPACE))
    at = glyphs_find(text, at + 1, '#');
  return glyph_class(dialect, '#') & CLASS_BREAK ? at : text.count;
}

static void find_words(Finding *finding) {
  const Dialect *dialect = finding->dialect;
  int at = 0, comment = finding->text.count;
  for (Glyphs word; finding->word_count < MOST_WORDS &&
                    (word = line_next_board_word(dialect, finding->text, &at)).count &&
                    start_of(finding, word) < comment;) {
    finding->words[finding->word_count++] = word;
    if (word.count > finding->longest.count)
      finding->longest = word;
    if (word.count <= finding->size || !dialect_side_for(dialect, word.count))
      continue;
    finding->size = word.count;
    comment = comment_start(dialect, finding->text, at);
  }
  /* A longer word is a damaged board of a larger size, and the other only an id. */
  if (4 * finding->longest.count > 5 * finding->size && finding->size < 81)
    finding->size = 0;
}

static bool is_grid(const Finding *finding, int length) {
  return finding->size < 64 ? length >= finding->size - 2 : 2 * length >= finding->size;
}

static bool is_full(const Finding *finding, Glyphs word) {
  int zeros = 0;
  for (int i = 0; i < word.count; i++) {
    if (!glyph_is_blank(finding->dialect, word.items[i]))
      continue;
    if (word.items[i] != '0' || word.count < 100)
      return false;
    zeros++;
  }
  return !zeros || zeros * zeros == word.count;
}

/* Counts the cells in the words before the puzzle, or after it: the pieces of a broken grid. */
static int cells_beside(const Finding *finding, bool before) {
  int total = 0;
  for (int i = 0; i < finding->word_count; i++)
    if (finding->words[i].items != finding->puzzle.items &&
        (finding->words[i].items < finding->puzzle.items) == before)
      total += finding->words[i].count;
  return total;
}

static void choose_by_order(Finding *finding) {
  for (int i = 0; i < finding->word_count && !finding->stated; i++) {
    if (!is_grid(finding, finding->words[i].count))
      continue;
    finding->stated = finding->puzzle.count;
    *(finding->stated ? &finding->solution : &finding->puzzle) = finding->words[i];
  }
  const Glyphs first = finding->puzzle, second = finding->solution;
  if (finding->stated && is_full(finding, first) && !is_full(finding, second) &&
      second.count == first.count) {
    finding->puzzle = second;
    finding->solution = first;
  }
  finding->stated |= is_grid(finding, cells_beside(finding, false));
}

static bool is_number(Glyphs field) {
  for (int i = 0; i < field.count; i++)
    if (!glyph_is_digit(field.items[i]))
      return false;
  return field.count >= 4;
}

/* False when the only grid is in the solutions' column. */
static bool choose_by_column(Finding *finding, const Columns *columns) {
  const Dialect *dialect = finding->dialect;
  const Glyphs puzzle = field_at(dialect, finding->text, columns->delimiter, columns->puzzle);
  const Glyphs solution = field_at(dialect, finding->text, columns->delimiter, columns->solution);
  if (puzzle.count != finding->size || !word_resembles_board(dialect, puzzle)) {
    const bool alone = !finding->stated && finding->puzzle.items == solution.items;
    return !alone || !(columns->named || is_full(finding, solution));
  }
  /* A lost delimiter shifts the solution into the puzzles' column. */
  const bool shifted = finding->puzzle.items < puzzle.items && !is_full(finding, finding->puzzle) &&
                       finding->puzzle.items != solution.items && is_full(finding, puzzle);
  if (solution.count && !shifted && (columns->named || is_number(solution))) {
    finding->puzzle = puzzle;
    finding->solution = solution;
    finding->stated = true;
  }
  return true;
}

static void learn_columns(const Finding *finding, Columns *columns) {
  const bool ordered = finding->puzzle.items < finding->solution.items;
  const Glyphs first = ordered ? finding->puzzle : finding->solution;
  const Glyph delimiter =
      glyphs_at(finding->text, start_of(finding, first) + first.count +
                                   (glyphs_at(finding->text, start_of(finding, first) - 1) == '"'));
  if (!glyph_in(delimiter, ",;\t|"))
    return;
  columns->delimiter = delimiter;
  columns->puzzle = column_of(finding->text, delimiter, start_of(finding, finding->puzzle));
  columns->solution = column_of(finding->text, delimiter, start_of(finding, finding->solution));
}

static PlainLayout plain_layout(const Finding *finding, const Columns *columns) {
  const bool quoted = glyphs_at(finding->text, start_of(finding, finding->puzzle) - 1) == '"';
  const int start = start_of(finding, finding->puzzle) - quoted,
            end = start + finding->puzzle.count + 2 * quoted;
  const Glyph separator = glyphs_at(finding->text, start ? start - 1 : end);
  PlainLayout layout = {.stated = finding->stated, .quoted = quoted, .separator = (char)separator};
  if ((start || finding->stated) && !glyph_in(separator, start ? ",;\t| " : ",;\t| :"))
    return layout;
  layout.fields_before = start ? column_of(finding->text, separator, start) : 0;
  const bool agrees = finding->stated && columns->delimiter == separator &&
                      columns->puzzle == layout.fields_before &&
                      columns->solution == layout.fields_before + 1;
  layout.known =
      finding->size == 81 && !finding->dialect->alphabet_size &&
      (agrees || (!columns->delimiter && (!finding->stated || glyph_in(separator, " :"))));
  return layout;
}

/* A stray character that ends words cuts a board in two, perhaps leaving a smaller board's length.
 * The other piece must have at least `least` cells. */
static bool find_cut(const Finding *finding, Glyphs word, int least, Draft *draft) {
  const Dialect *dialect = finding->dialect;
  const Glyphs text = finding->text;
  int start = start_of(finding, word), end = start + word.count, left = start - 1, right = end + 1;
  while (glyph_class(dialect, glyphs_at(text, left - 1)) & CLASS_CELL)
    left--;
  while (glyph_class(dialect, glyphs_at(text, right)) & CLASS_CELL)
    right++;
  for (int after = 0; after < 2; after++) {
    const int cut = after ? end : start - 1, length = after ? right - start : end - left;
    const bool fits = dialect_side_for(dialect, length) || dialect_side_for(dialect, length - 1);
    if (cut >= 0 && cut < text.count && fits && length > word.count + least &&
        (length > word.count + 1 ||
         !(glyph_class(dialect, text.items[cut]) & (CLASS_DELIMITER | CLASS_QUOTE))))
      return !draft_fail_stray(draft, (Cell){draft->line, (uint32_t)cut + 1, text.items[cut]});
  }
  return false;
}

static bool read_word(const Finding *finding, Glyphs word, Draft *draft) {
  const Cell place = {draft->line, (uint32_t)start_of(finding, word) + 1, 0};
  return draft_read_word(draft, finding->dialect, word, place);
}

static bool read_words(Finding *finding, Columns *columns, Draft *draft, PlainLayout *layout) {
  if (finding->size < 81 && find_cut(finding, finding->longest, finding->size ? 8 : 0, draft))
    return false;
  if (!finding->size)
    return read_word(finding, finding->longest, draft);
  choose_by_order(finding);
  const bool placed = !columns->delimiter || choose_by_column(finding, columns);
  if (!placed || (!finding->stated && is_full(finding, finding->puzzle) &&
                  is_grid(finding, cells_beside(finding, true))))
    return DRAFT_FAIL(draft, draft->line, 1,
                      "the puzzle beside this solution is missing or broken");
  const Glyphs puzzle = finding->puzzle;
  if ((puzzle.count != finding->size && find_cut(finding, puzzle, 0, draft)) ||
      !read_word(finding, puzzle, draft))
    return false;
  if (puzzle.count != finding->size)
    return DRAFT_FAIL(draft, draft->line, start_of(finding, puzzle) + 1,
                      "line has %d cells, expected %d", puzzle.count, finding->size);
  if (finding->stated)
    draft_state_solution(draft, finding->solution);
  if (!columns->delimiter && finding->solution.count == finding->size)
    learn_columns(finding, columns);
  *layout = plain_layout(finding, columns);
  return true;
}

/* A board whose cells or rows stand apart, perhaps followed by its solution. */
static bool read_spread(const Dialect *dialect, Row *row, bool padded, Draft *draft) {
  const RowFeatures *features = &row->features;
  int count = features->count;
  if (padded && features->fields && count <= MAX_ROW_CELLS &&
      row->cells[count - 1].glyph == GLYPH_EMPTY)
    count--;
  if (features->marks && features->written < count && !dialect_side_for(dialect, count) &&
      row->cells[features->written < MAX_ROW_CELLS ? features->written : 0].glyph == GLYPH_EMPTY) {
    row_close_up(row);
    count = features->written;
  }
  const bool stated =
      count % 2 == 0 && features->group == 1 && dialect_side_for(dialect, count / 2);
  draft->side = dialect_side_for(dialect, stated ? count / 2 : count);
  const Cell place = count ? row->cells[0] : (Cell){draft->line, 1, 0};
  for (int i = 0; !draft->side && count < 100 && i < count; i++)
    if (!glyph_is_blank(dialect, row->cells[i].glyph) &&
        !(glyph_class(dialect, row->cells[i].glyph) & CLASS_SYMBOL))
      return draft_fail_stray(draft, row->cells[i]);
  if (!draft->side)
    return draft_fail_size(draft, dialect, place, "line", count);
  if (!features->group)
    return DRAFT_FAIL(draft, place.line, place.column, "the line's cells stand in uneven groups");
  const int size = draft->side * draft->side;
  draft->stated = stated;
  for (int i = 0; i < size; i++) {
    draft->cells[i] = row->cells[i];
    draft->solution[i] = stated ? row->cells[size + i].glyph : GLYPH_EMPTY;
  }
  return true;
}

/* The rows of a large board, side by side, are each as long as a small board. */
static bool has_many_rows(const Finding *finding) {
  int rows = 0, length = 0;
  for (int i = 0; i < finding->text.count; i++) {
    length = glyph_class(finding->dialect, finding->text.items[i]) & CLASS_BREAK ? 0 : length + 1;
    rows += length == 12;
  }
  return rows >= 10;
}

void one_line_read(Lines *lines, const Line *line, Columns *columns, Draft *draft,
                   PlainLayout *layout) {
  Finding finding;
  finding.dialect = &lines->dialect;
  finding.text = lines_glyphs(lines, line);
  finding.word_count = finding.size = 0;
  finding.longest = finding.puzzle = finding.solution = glyphs_slice(finding.text, 0, 0);
  finding.stated = false;
  find_words(&finding);
  if (finding.word_count && !(finding.longest.count <= MAX_SIDE + 2 && has_many_rows(&finding)))
    read_words(&finding, columns, draft, layout);
  else
    read_spread(&lines->dialect, lines_row(lines, line), columns->padded, draft);
}
