/* What a line looks like. The tests are loose on purpose: a damaged board must still look like one,
 * so that it is reported and not skipped as a title. */
#include "format/read/lines.h"

#include <string.h>

#include "format/link/link.h"
#include "format/read/solo.h"
#include "text/vocabulary.h"

enum { LIST_SAMPLE = 128, LONGEST_TAG_NAME = 32, LONG_LINE = 1 << 14 };

Glyphs line_next_board_word(const Dialect *dialect, Glyphs text, int *at) {
  for (int start = *at; start < text.count;) {
    int end = start;
    while (end < text.count && !(glyph_class(dialect, text.items[end]) & CLASS_BREAK))
      end++;
    *at = end;
    if (word_resembles_board(dialect, glyphs_slice(text, start, end)))
      return glyphs_slice(text, start, end);
    start = end + 1;
  }
  *at = text.count;
  return glyphs_slice(text, *at, *at);
}

static int skip_spaces(Glyphs text, int at, int step) {
  while (glyph_in(glyphs_at(text, at), " \t"))
    at += step;
  return at;
}

/* Brackets in prose, as in "[1]" or "(hard)", open nothing. */
static bool opens_list(Glyphs line, int at) {
  const Glyphs text =
      glyphs_slice(line, 0, line.count - at > LIST_SAMPLE ? at + LIST_SAMPLE : line.count);
  const int inside = skip_spaces(text, at + 1, 1), outside = skip_spaces(text, at - 1, -1);
  const Glyph first = glyphs_at(text, inside), before = glyphs_at(text, outside);
  const bool leads = outside < 0 || glyph_in(before, "=(");
  if (text.items[at] == '(')
    return first == '(' || (before == '=' && inside == text.count);
  if (inside == text.count || glyph_in(first, "[{("))
    return true;
  if (glyph_in(first, "\"'"))
    return leads || glyph_in(before, ",;]}");
  int end = inside;
  while (end < text.count && !glyph_in(text.items[end], ",: ]}"))
    end++;
  if (glyph_in(glyphs_at(text, end), "]}"))
    return leads && end == inside && outside < 0;
  if (text.items[at] == '{' && glyphs_at(text, end) == ':')
    return leads;
  return (leads || glyph_in(before, "\",;]}")) &&
         (end - inside <= 2 || (glyph_in(first, "nN") && end - inside <= 4)) &&
         glyphs_find(text, end, ',') < text.count;
}

/* Where a list or an object opens; the count if none does. */
static int find_list(const Dialect *dialect, Glyphs text) {
  for (int at = 0; at < text.count; at++) {
    const Glyph glyph = text.items[at];
    if (!(glyph_class(dialect, glyph) & CLASS_BREAK))
      continue;
    if (glyph == '#' || glyph == '|' || (glyph == '/' && glyphs_at(text, at + 1) == '/'))
      break;
    if (glyph_in(glyph, "[{(") && opens_list(text, at))
      return at;
  }
  return text.count;
}

/* A mark that took the place of the first cell starts no comment, nor does a spreadsheet's #REF!.
 */
static bool hides_first_cell(const Dialect *dialect, Glyphs text) {
  int field = 1;
  while (field < text.count && !glyph_in(text.items[field], ",;\t "))
    field++;
  if (field <= 8 && glyph_in(glyphs_at(text, field), ",;") &&
      (field == 1 || glyph_in(text.items[field - 1], "!?") || glyphs_start_with(text, "#n/a")))
    return true;
  int length = 1;
  while (glyph_class(dialect, glyphs_at(text, length)) & CLASS_CELL)
    length++;
  return ((length > LONGEST_ROW || length == text.count) && dialect_side_for(dialect, length)) ||
         (length == 9 && text.count == 9) ||
         (glyphs_at(text, 3) == '|' && glyphs_at(text, 7) == '|');
}

/* As in "#12 <board>" and "#hard,<board>". */
static bool names_board(const Dialect *dialect, Glyphs text, bool linked) {
  int end = 1;
  while (glyph_is_digit(glyphs_at(text, end)))
    end++;
  const bool number =
      text.items[0] == '#' && end > 1 && end < 10 && glyph_in(glyphs_at(text, end), ":\t ");
  while (!number && end < text.count && !(glyph_class(dialect, text.items[end]) & CLASS_DELIMITER))
    end++;
  const bool field = end < 2 * LONGEST_ROW &&
                     (!glyph_in(glyphs_at(text, 1), " #") || glyphs_at(text, end - 1) == '"');
  if (linked)
    return number || (field && glyphs_at(text, end + 1) > ' ');
  const Glyphs word = line_next_board_word(dialect, text, &end);
  return word.count > LONGEST_ROW && (number || (field && word.items[-1] != ' '));
}

static bool is_comment(const Dialect *dialect, Glyphs text, bool linked) {
  if (glyph_class(dialect, text.items[0]) & CLASS_SYMBOL)
    return false;
  return glyphs_start_with(text, "//") ||
         (glyph_in(text.items[0], "#%") && !hides_first_cell(dialect, text) &&
          !names_board(dialect, text, linked));
}

static bool is_section(Glyphs text) {
  if (text.count > 32 || text.items[0] != '[' || !glyph_is_letter(glyphs_at(text, 1)))
    return false;
  return glyphs_find(text, 0, ']') == text.count - 1 && glyphs_find(text, 0, ',') == text.count;
}

static bool is_html(Glyphs tag) {
  char name[LONGEST_TAG_NAME];
  int at = glyphs_start_with(tag, "<!doctype ") ? (int)strlen("<!doctype ") : 1;
  size_t length = 0;
  while (length < sizeof name && glyph_is_letter(glyphs_at(tag, at)))
    name[length++] = (char)tag.items[at++];
  return glyphs_start_with(tag, "</") || glyphs_start_with(tag, "<a href") ||
         (!glyph_in(glyphs_at(tag, at), "_-:") &&
          vocabulary_has(
              "html head meta link title style script body div span p pre code tt br hr h b i u em "
              "strong font center "
              "img ul ol li table thead tbody tr td th blockquote details summary textarea ",
              (Text){name, length}));
}

/* LINE_MARKUP for XML, LINE_COMMENT for HTML's tags, which may frame any text, or else LINE_TEXT.
 */
static LineKind kind_of_tag(const Dialect *dialect, Glyphs text, bool linked) {
  const Glyph second = glyphs_at(text, 1);
  const int close = glyphs_find(text, 0, '>'), space = glyphs_find(text, 0, ' ');
  if (text.items[0] != '<' || !(glyph_is_letter(second) || glyph_in(second, "?!/")) ||
      glyphs_start_with(text, "<http") ||
      (close > LONGEST_TAG_NAME && space > LONGEST_TAG_NAME && text.count > LONGEST_TAG_NAME))
    return LINE_TEXT;
  /* A board that follows the last tag is in a table whose first field has some. */
  int at = text.count;
  const bool worded =
      glyphs_find(text, 0, '@') < (space < close ? space : close) ||
      (glyph_is_letter(second) && space < close && glyph_is_letter(glyphs_at(text, space + 1)) &&
       glyphs_find(text, 0, '=') > close);
  /* Pieces of a payload pass for boards by chance, so they are not counted. */
  int boards = linked;
  for (int from = 0; !linked && from < text.count;)
    boards += line_next_board_word(dialect, text, &from).count > LONGEST_ROW;
  /* Only its tags tell what several boards on a line are to each other. */
  if ((is_html(text) && boards < 2) || worded)
    return boards ? LINE_TEXT : LINE_COMMENT;
  while (at && !glyph_in(text.items[at - 1], "<>"))
    at--;
  const bool tabled = glyph_class(dialect, glyphs_at(text, at)) & CLASS_DELIMITER &&
                      line_next_board_word(dialect, text, &at).count;
  return tabled ? LINE_TEXT : LINE_MARKUP;
}

/* LINE_DIVIDER, LINE_FILLER or LINE_TEXT. */
static LineKind kind_of_drawing(const Dialect *dialect, Glyphs text) {
  int strokes = 0, others = 0;
  Glyph filler = 0;
  bool uniform = true;
  for (int i = 0; i < text.count; i++) {
    const Glyph glyph = text.items[i];
    if (glyph_class(dialect, glyph) & CLASS_SYMBOL || !glyph_in(glyph, "-=~_*+.:'|! \t,;\""))
      return LINE_TEXT;
    if (glyph_in(glyph, "|! \t,;\""))
      continue;
    uniform &= !filler || filler == glyph;
    filler = glyph;
    strokes += glyph_in(glyph, "-=~");
    others += !glyph_in(glyph, "-=~");
  }
  if (uniform && glyph_in(filler, "-_*") && strokes + others >= 3)
    return LINE_FILLER;
  return strokes >= 3 && strokes >= others ? LINE_DIVIDER : LINE_TEXT;
}

/* A word as long as a row is a 4x4 board only when its digits are low and something stands beside.
 */
static bool is_small_board(const Dialect *dialect, Glyphs text, Glyphs word) {
  int highs = 0;
  for (int i = 0; i < word.count; i++)
    highs += word.items[i] > '4' && !glyph_is_blank(dialect, word.items[i]);
  const unsigned padding = CLASS_SPACE | CLASS_DELIMITER | CLASS_QUOTE;
  return word.count >= SMALLEST_BOARD - 2 && word.count <= SMALLEST_BOARD + 2 && highs <= 1 &&
         dialect_allows(dialect, 4) && glyphs_trim(text, dialect, padding).count > word.count;
}

static LineKind kind_of_cells(Lines *lines, Line *line, bool listed) {
  const bool narrow = lines_glyphs(lines, line).count <= MAX_ROW_WIDTH;
  const RowFeatures *features = &lines_row(lines, line)->features;
  line->features = *features;
  const int cells = features->fields && features->marks ? features->written : features->count;
  if (listed)
    return features->fields && !features->strays && cells <= LONGEST_ROW && narrow &&
                   features->count == features->written
               ? LINE_ROW
               : LINE_LIST;
  if (!row_is_plausible(features))
    return LINE_TEXT;
  if (features->fields && !features->written)
    return LINE_EMPTY_ROW;
  /* A row of pencil marks has many characters, but few cells. */
  return cells > LONGEST_ROW + 6 || !narrow ? LINE_BOARD : LINE_ROW;
}

static bool is_flat_list(Glyphs text) {
  for (int i = 1; i + 1 < text.count; i++)
    if (glyph_in(text.items[i], "[]{}():"))
      return false;
  return glyph_in(text.items[0], "[{") && glyph_in(text.items[text.count - 1], "]}");
}

static LineKind kind_of_content(Lines *lines, Line *line, Glyphs text, Glyphs core, Link link) {
  const Dialect *dialect = &lines->dialect;
  Glyphs word;
  bool small = false;
  for (int at = 0; (word = line_next_board_word(dialect, text, &at)).count;) {
    if (word.count > LONGEST_ROW)
      break;
    small |= is_small_board(dialect, text, word);
  }
  int before = (int)(word.items - text.items);
  before = link.kind > LINK_SHORT && link.start < (size_t)before ? (int)link.start : before;
  if (find_list(dialect, text) < before)
    return is_flat_list(core) ? kind_of_cells(lines, line, true) : LINE_LIST;
  line->linked = link.kind > LINK_SHORT;
  if (word.count || small || line->linked)
    return LINE_BOARD;
  return kind_of_cells(lines, line, false);
}

static LineKind kind_of(Lines *lines, Line *line) {
  const Dialect *dialect = &lines->dialect;
  const Glyphs text = lines_glyphs(lines, line);
  const Glyphs bare = glyphs_trim(text, dialect, CLASS_SPACE | CLASS_DELIMITER);
  if (glyphs_start_with(bare, "```") ||
      (glyphs_start_with(bare, "~~~") && glyphs_at(bare, 3) != '~'))
    return LINE_FENCE;
  const Glyphs core = glyphs_trim(bare, dialect, CLASS_SPACE | CLASS_DELIMITER | CLASS_QUOTE);
  if (!core.count)
    return kind_of_cells(lines, line, false) == LINE_EMPTY_ROW ? LINE_EMPTY_ROW : LINE_BLANK;
  const Link link = link_find(source_text(&lines->source, line->text));
  const bool linked = link.kind > LINK_SHORT;
  if (!glyph_in(glyphs_at(text, (int)(bare.items - text.items) - 1), ",;") &&
      is_comment(dialect, core, linked))
    return LINE_COMMENT;
  const LineKind tag = kind_of_tag(dialect, core, linked);
  if (tag != LINE_TEXT)
    return tag;
  if (is_section(core))
    return LINE_SECTION;
  if (solo_resembles(core))
    return LINE_SOLO;
  const LineKind drawing = kind_of_drawing(dialect, core);
  if (drawing == LINE_TEXT)
    return kind_of_content(lines, line, text, core, link);
  line->features = lines_row(lines, line)->features;
  /* Among empty fields, a dash is a blank. */
  return line->features.fields && drawing == LINE_DIVIDER && !line->features.strays ? LINE_ROW
                                                                                    : drawing;
}

void line_classify(Lines *lines, Line *line) {
  line->kind = kind_of(lines, line);
  if (line->kind < LINE_LIST)
    return;
  const Glyphs text = lines_glyphs(lines, line);
  line->opening = lines_offset(lines, line,
                               line->kind == LINE_LIST ? find_list(&lines->dialect, text)
                                                       : glyphs_find(text, 0, '<'));
}

bool line_classify_start(const Source *source, Line *line, bool ended) {
  const Text text = source_text(source, line->text);
  size_t at = 0;
  while (at < text.length && (text.bytes[at] == ' ' || text.bytes[at] == '\t'))
    at++;
  if (at + 2 > text.length || (!ended && text.length < 4 * LONGEST_TAG_NAME) || !text.bytes[at] ||
      !strchr("[{<", text.bytes[at]))
    return false;
  const bool markup = text.bytes[at] == '<';
  if (text.length < LONG_LINE &&
      (markup || text.bytes[at + 1] != (text.bytes[at] == '[' ? '{' : '"')))
    return false;
  line->kind = markup ? LINE_MARKUP : LINE_LIST;
  line->opening = line->text.start + at;
  return line->partial = true;
}
