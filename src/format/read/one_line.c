/* The longest word with a board's length sets the size. The words of about that length are the
 * record's fields, without names. */
#include "format/read/one_line.h"

#include "format/read/fields.h"

enum { MOST_WORDS = 32 };

typedef struct {
  const Lines *lines;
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

/* Counts the cells in the words before the puzzle, or after it: the pieces of a broken grid. */
static int cells_beside(const Finding *finding, bool before) {
  int total = 0;
  for (int i = 0; i < finding->word_count; i++)
    if (finding->words[i].items != finding->puzzle.items &&
        (finding->words[i].items < finding->puzzle.items) == before)
      total += finding->words[i].count;
  return total;
}

/* Returns why the line is no record, or NULL. */
static const char *choose(Finding *finding) {
  Glyphs grids[MOST_WORDS];
  Field fields[MOST_WORDS];
  int count = 0;
  for (int i = 0; i < finding->word_count; i++)
    if (is_grid(finding, finding->words[i].count))
      fields[count] = field_of_word(grids[count] = finding->words[i], finding->dialect), count++;
  const FieldChoice choice = fields_choose(fields, count, true);
  finding->puzzle = choice.puzzle < 0 ? finding->longest : grids[choice.puzzle];
  if (choice.solution >= 0)
    finding->solution = grids[choice.solution];
  finding->stated = choice.solution >= 0 || (choice.mask < 0 && choice.image < 0 &&
                                             is_grid(finding, cells_beside(finding, false)));
  /* HoDoKu's library has ":technique:candidate:board:removed candidates:". */
  const int end = start_of(finding, finding->puzzle) + finding->puzzle.count;
  if (glyphs_at(glyphs_trim(finding->text, finding->dialect, CLASS_SPACE), 0) == ':' &&
      glyphs_at(finding->text, end) == ':' && glyph_is_digit(glyphs_at(finding->text, end + 1)))
    return "this record of HoDoKu's library has removed candidates, which are not read; export the "
           "givens";
  if (choice.regions >= 0)
    return REGIONS_BESIDE;
  const bool solved = choice.puzzle >= 0 && fields[choice.puzzle].content == HOLDS_SOLVED;
  return solved && !finding->stated &&
                 (choice.mask >= 0 || is_grid(finding, cells_beside(finding, true)))
             ? LOST_PUZZLE
             : NULL;
}

/* Lines with a delimiter are a table's, which has a short cut of its own. */
static PlainLayout plain_layout(const Finding *finding) {
  const bool quoted = glyphs_at(finding->text, start_of(finding, finding->puzzle) - 1) == '"';
  const int start = start_of(finding, finding->puzzle) - quoted,
            end = start + finding->puzzle.count + 2 * quoted;
  const Glyph separator = glyphs_at(finding->text, start ? start - 1 : end);
  PlainLayout layout = {.quoted = quoted, .separator = (char)separator};
  for (int i = 0; i < start; i++)
    layout.puzzle += finding->text.items[i] == separator;
  layout.solution = finding->stated ? layout.puzzle + 1 : -1;
  layout.fields = layout.puzzle + 1 + finding->stated;
  layout.known = finding->size == 81 && !finding->dialect->alphabet_size &&
                 (!(start || finding->stated) || glyph_in(separator, start ? " " : " :"));
  return layout;
}

static Span span_of(const Finding *finding, const Line *line, Glyphs word) {
  const int start = start_of(finding, word);
  return (Span){lines_offset(finding->lines, line, start),
                lines_offset(finding->lines, line, start + word.count)};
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

static bool read_words(Finding *finding, const Line *line, Draft *draft, PlainLayout *layout) {
  if (finding->size < 81 && find_cut(finding, finding->longest, finding->size ? 8 : 0, draft))
    return false;
  if (!finding->size)
    return read_word(finding, finding->longest, draft);
  const char *cause = choose(finding);
  if (cause)
    return DRAFT_FAIL(draft, draft->line, 1, "%s", cause);
  const Glyphs puzzle = finding->puzzle;
  if ((puzzle.count != finding->size && find_cut(finding, puzzle, 0, draft)) ||
      !read_word(finding, puzzle, draft))
    return false;
  if (puzzle.count != finding->size)
    return DRAFT_FAIL(draft, draft->line, start_of(finding, puzzle) + 1,
                      "line has %d cells, expected %d", puzzle.count, finding->size);
  if (finding->stated)
    draft_state_solution(draft, finding->solution);
  draft->puzzle_text = span_of(finding, line, puzzle);
  if (finding->solution.count)
    draft->solution_text = span_of(finding, line, finding->solution);
  *layout = plain_layout(finding);
  return true;
}

/* A board whose cells or rows stand apart, perhaps followed by its solution. */
static bool read_spread(const Dialect *dialect, Row *row, bool padded, Draft *draft) {
  const RowFeatures *features = &row->features;
  int count = features->count;
  draft->carrier =
      count >= SMALLEST_BOARD && features->group != count ? CARRIER_LINES : CARRIER_LINE;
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

void one_line_read(Lines *lines, const Line *line, bool padded, Draft *draft, PlainLayout *layout) {
  Finding finding;
  finding.lines = lines;
  finding.dialect = &lines->dialect;
  finding.text = lines_glyphs(lines, line);
  finding.word_count = finding.size = 0;
  finding.longest = finding.puzzle = finding.solution = glyphs_slice(finding.text, 0, 0);
  finding.stated = false;
  find_words(&finding);
  if (finding.word_count && !(finding.longest.count <= LONGEST_ROW && has_many_rows(&finding)))
    read_words(&finding, line, draft, layout);
  else
    read_spread(&lines->dialect, lines_row(lines, line), padded, draft);
}
