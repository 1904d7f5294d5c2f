#include "format/read/row.h"

static int comment_start(Glyphs text) {
  for (int i = 1; i + 2 < text.count; i++) {
    const bool opens = text.items[i] == '#' || (text.items[i] == '/' && text.items[i + 1] == '/');
    if (!opens || !glyph_in(text.items[i - 1], " \t"))
      continue;
    /* Without a word, the mark could be a stray character beside a blank. */
    for (int j = i + 1; j < text.count && j < i + 16 && text.items[j] != '|'; j++)
      if (glyph_is_letter(text.items[j]))
        return i;
  }
  return text.count;
}

static int count_class(const Dialect *dialect, Glyphs text, unsigned classes) {
  int count = 0;
  for (int i = 0; i < text.count; i++)
    count += (glyph_class(dialect, text.items[i]) & classes) != 0;
  return count;
}

/* NumPy saves 5 as 5.000000000000000000e+00. */
static void blank_exponents(Glyph *items, int count) {
  const Glyphs text = {items, count};
  for (int end = 0; (end = glyphs_find(text, end + 1, 'e')) < count;) {
    int start = end - 1;
    while (glyphs_at(text, start) == '0')
      start--;
    if (glyphs_at(text, start) == '.' && glyphs_start_with(glyphs_slice(text, end, count), "e+00"))
      while (start < end + 4)
        items[start++] = ' ';
  }
}

Glyphs row_tidy(const Dialect *dialect, Glyph *items, int count) {
  Glyphs text = {items, count};
  blank_exponents(items, count);
  if (glyph_class(dialect, '#') & CLASS_BREAK)
    text.count = comment_start(text);
  const Glyphs inner = glyphs_trim(text, dialect, CLASS_SPACE | CLASS_DELIMITER);
  const int first = (int)(inner.items - items), end = first + inner.count;
  const bool framed = glyphs_find(text, 0, '|') < text.count;
  if (inner.count >= 2 && glyph_in(items[first], "[({") && glyph_in(items[end - 1], "])}") &&
      !(glyph_class(dialect, items[first]) & CLASS_SYMBOL)) {
    items[first] = ' ';
    text.count = end - 1;
  } else if (framed) {
    const int padding = count_class(dialect, glyphs_slice(text, end, text.count), CLASS_DELIMITER);
    if (padding > 1 || glyphs_at(text, end - 1) == '"')
      text.count = end;
  }
  const int quotes = count_class(dialect, text, CLASS_QUOTE);
  if (quotes == 1 && !framed && glyphs_at(text, first) == '\'' &&
      glyph_class(dialect, glyphs_at(text, first + 1)) & CLASS_CELL)
    items[first] = ' '; /* how a spreadsheet keeps leading zeros */
  for (int i = 0; quotes && quotes % 2 == 0 && i < text.count; i++)
    if (glyph_class(dialect, items[i]) & CLASS_QUOTE)
      items[i] = ' ';
  return text;
}

typedef struct {
  const Dialect *dialect;
  Glyphs text;
  uint64_t line;
  Row *row;
} Splitter;

static void add_cell(const Splitter *splitter, const Glyph *place, Glyph glyph) {
  RowFeatures *features = &splitter->row->features;
  const uint32_t column = (uint32_t)(place - splitter->text.items) + 1;
  if (features->count < MAX_ROW_CELLS)
    splitter->row->cells[features->count] = (Cell){splitter->line, column, glyph};
  features->count++;
  features->written += glyph != GLYPH_EMPTY;
}

/* Whether the token is one cell and no group of them. */
static bool is_short(const Dialect *dialect, Glyphs token) {
  return token.count <= 2 ||
         (token.count <= 4 &&
          (token.items[token.count - 2] == '.' || glyph_is_letter(token.items[0])) &&
          !(glyphs_as_cell(token, dialect) & GLYPH_WORD));
}

static bool split_fields(const Splitter *splitter, Glyph delimiter) {
  const Glyphs text = splitter->text;
  int long_fields = 0;
  splitter->row->features = (RowFeatures){.fields = true, .group = 1};
  for (int start = 0, end; start <= text.count; start = end + 1) {
    end = glyphs_find(text, start, delimiter);
    const Glyphs field =
        glyphs_trim(glyphs_slice(text, start, end), splitter->dialect, CLASS_SPACE);
    long_fields += !is_short(splitter->dialect, field);
    add_cell(splitter, field.items, glyphs_as_cell(field, splitter->dialect));
  }
  const RowFeatures *features = &splitter->row->features;
  return features->count >= 4 && 4 * long_fields < features->written + !long_fields;
}

static bool parts_tokens(const Dialect *dialect, Glyph glyph) {
  const unsigned classes = glyph_class(dialect, glyph);
  return classes & (CLASS_SPACE | CLASS_DELIMITER) ||
         (!(classes & CLASS_SYMBOL) && (glyph == '|' || glyph == '!' || glyph == '/'));
}

/* The token at or after `*at`, which moves past it. It is empty at the end. */
static Glyphs next_token(const Splitter *splitter, int *at) {
  const Glyphs text = splitter->text;
  while (*at < text.count && parts_tokens(splitter->dialect, text.items[*at]))
    ++*at;
  const int start = *at;
  while (*at < text.count && !parts_tokens(splitter->dialect, text.items[*at]))
    ++*at;
  return glyphs_slice(text, start, *at);
}

/* Also measures the groups. Pairs are groups in the small boards, and numbers in the large ones. */
static bool tokens_are_cells(const Splitter *splitter, int *group) {
  int count = 0, singles = 0, shorts = 0, at = 0;
  for (Glyphs token; (token = next_token(splitter, &at)).count; count++) {
    *group = !count || *group == token.count ? token.count : 0;
    singles += token.count == 1;
    shorts += is_short(splitter->dialect, token);
  }
  return (count >= 4 && singles) || (count >= 9 && shorts == count);
}

static void split_tokens(const Splitter *splitter) {
  int group = 0, at = 0, last_end = 0;
  const bool whole = tokens_are_cells(splitter, &group);
  RowFeatures *features = &splitter->row->features;
  *features = (RowFeatures){.group = whole ? 1 : group};
  for (Glyphs token; (token = next_token(splitter, &at)).count; last_end = at) {
    for (const Glyph *gap = splitter->text.items + last_end; features->count && gap < token.items;
         gap++) {
      if (glyph_in(*gap, "|!") && features->count < 32)
        features->partition |= 1U << features->count;
      else if (!features->group && glyph_in(*gap, ",;/"))
        add_cell(splitter, gap, *gap);
    }
    if (whole)
      add_cell(splitter, token.items, glyphs_as_cell(token, splitter->dialect));
    for (int i = 0; !whole && i < token.count; i++)
      add_cell(splitter, token.items + i, token.items[i]);
  }
  features->stacks = __builtin_popcount(features->partition) + 1;
}

static bool is_prose(const Dialect *dialect, const RowFeatures *features, Glyphs token) {
  if (features->count > LONGEST_ROW)
    return features->count < 100 || (token.count != features->group && token.count < 11);
  return !features->bars &&
         (features->count <= 9 || (token.count > 2 && token.count != features->group &&
                                   count_class(dialect, token, CLASS_LETTER) == token.count));
}

/* Words also give themselves away by letters that repeat or lie beyond the alphabet. */
static bool is_stray_letter(const RowFeatures *features, Glyph glyph, uint32_t *seen) {
  const int index = (int)glyph_lower(glyph) - 'a';
  const bool repeated = *seen >> index & 1;
  *seen |= 1U << index;
  if (features->bars)
    return repeated && glyph >= 'a';
  const bool surely_cells =
      features->marks && (features->group == features->count || features->group == 1);
  return features->count <= LONGEST_ROW && (index > features->count || (repeated && !surely_cells));
}

static bool is_blank_or_real(const Dialect *dialect, Glyphs token) {
  return token.count > 2 ? is_short(dialect, token) : glyphs_equal(token, "na");
}

static void count_strays(const Splitter *splitter) {
  const Dialect *dialect = splitter->dialect;
  RowFeatures *features = &splitter->row->features;
  uint32_t seen = 0;
  Glyph mimic = 0; /* counts only once */
  int at = 0;
  for (Glyphs token; (token = next_token(splitter, &at)).count;) {
    if (token.count > 1 && is_blank_or_real(dialect, token))
      continue;
    const bool prose = is_prose(dialect, features, token);
    int strays = 0;
    for (int i = 0; i < token.count; i++) {
      const unsigned classes = glyph_class(dialect, token.items[i]);
      features->lettered |= (classes & CLASS_LETTER) != 0;
      if (token.items[i] == mimic)
        continue;
      mimic = !mimic && glyph_mimics_blank(token.items[i]) ? token.items[i] : mimic;
      strays += classes & CLASS_LETTER ? prose || is_stray_letter(features, token.items[i], &seen)
                                       : !(classes & CLASS_CELL);
    }
    features->strays += features->fields ? strays > 0 : strays;
  }
}

static Glyph rank(Glyph glyph) {
  return glyph & GLYPH_NUMBER ? '0' + (glyph & GLYPH_VALUE) : glyph_lower(glyph);
}

bool row_label_follows(Glyph label, Glyph previous) { return rank(label) == rank(previous) + 1; }

static unsigned mark_of(Glyph blank) {
  switch (blank) {
  case GLYPH_EMPTY: return 0;
  case '-': return MARKED_DASH;
  case '_': return MARKED_SCORE;
  case '*': return MARKED_STAR;
  default: return MARKED_OTHERWISE;
  }
}

static void describe_cells(const Dialect *dialect, Row *row) {
  RowFeatures *features = &row->features;
  unsigned seen = 0;
  features->counts_up = true;
  for (int i = 0; i < features->count && i < MAX_ROW_CELLS; i++) {
    const Glyph glyph = row->cells[i].glyph;
    features->counts_up &= i <= (row->cells[0].glyph == GLYPH_EMPTY) ||
                           row_label_follows(glyph, row->cells[i - 1].glyph);
    const int digit = dialect->alphabet_size ? dialect_digit(dialect, glyph) : (int)glyph - '0';
    if (glyph_is_blank(dialect, glyph)) {
      features->marks |= mark_of(glyph);
    } else if (digit < 1 || digit > 4) {
      features->highs++;
    } else {
      features->repeats |= seen >> digit & 1;
      seen |= 1U << digit;
    }
  }
}

void row_split(const Dialect *dialect, Glyphs text, uint64_t line, Row *row) {
  const Splitter splitter = {dialect, text, line, row};
  row->cells[0] = (Cell){line, 1, GLYPH_EMPTY}; /* the place of a row without cells */
  int bars = 0, commas = 0, semicolons = 0, tabs = 0;
  for (int i = 0; i < text.count; i++) {
    bars += text.items[i] == '|';
    commas += text.items[i] == ',';
    semicolons += text.items[i] == ';';
    tabs += text.items[i] == '\t';
  }
  const Glyph delimiter = commas + semicolons < 3 ? '\t' : commas >= semicolons ? ',' : ';';
  if (bars || commas + semicolons + tabs < 3 || !split_fields(&splitter, delimiter))
    split_tokens(&splitter);
  row->features.bars = bars;
  describe_cells(dialect, row);
  count_strays(&splitter);
}

bool row_is_plausible(const RowFeatures *features) {
  if (features->bars)
    return features->strays <= 3 && (features->bars > 1 || features->strays <= 1);
  return features->count >= 4 && features->strays <= (features->written + 8) / 8;
}

void row_close_up(Row *row) {
  int count = 0;
  for (int i = 0; i < row->features.count && i < MAX_ROW_CELLS; i++)
    if (row->cells[i].glyph != GLYPH_EMPTY)
      row->cells[count++] = row->cells[i];
}

bool row_fail(const Row *row, const Dialect *dialect, int count, int side, Draft *draft) {
  const unsigned allowed = CLASS_CELL | (side > 9 ? CLASS_LETTER : 0);
  for (int i = 0; i < row->features.count && i < MAX_ROW_CELLS; i++) {
    const Glyph glyph = row->cells[i].glyph;
    if (!(glyph & (GLYPH_EMPTY | GLYPH_NUMBER)) && !(glyph_class(dialect, glyph) & allowed))
      return draft_fail_stray(draft, row->cells[i]);
  }
  const Cell place =
      row->cells[row->features.count > side ? side
                                            : row->features.count - (row->features.count > 0)];
  return DRAFT_FAIL(draft, place.line, place.column + (count < side),
                    "row has %d cells, expected %d", count, side);
}
