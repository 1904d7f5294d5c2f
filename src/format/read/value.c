#include "format/read/value.h"

#include <string.h>

#include "format/read/ruled.h"
#include "format/read/solo.h"
#include "support/array.h"

/* They last until the next call. */
static Glyphs glyphs_of(Values *values, const Node *node) {
  const Text text = node_text(values->tree, node);
  if (!ARRAY_RESERVE(values->glyphs, values->capacity, text.length + 1)) {
    source_fail_memory(values->tree->source);
    return (Glyphs){(const Glyph *)node, 0};
  }
  return glyphs_decode(values->dialect, text.bytes, text.length, values->glyphs);
}

static Cell place_of(const Values *values, const Node *node) {
  const bool quoted =
      node->kind == NODE_STRING && span_length(node->span) > node->length && !values->bare_text;
  return (Cell){node->line, node->column + quoted, 0};
}

static Cell cell_of(Values *values, const Node *node) {
  Cell cell = place_of(values, node);
  const Glyph first = (uint8_t)*node_text(values->tree, node).bytes;
  cell.glyph =
      node->length == 1 && first > ' ' && first < 0x7F
          ? first
          : glyphs_as_cell(glyphs_trim(glyphs_of(values, node), values->dialect, CLASS_SPACE),
                           values->dialect);
  return cell;
}

static bool is_empty(Values *values, const Node *node) {
  if (node_is_nested(node))
    return values->bare_text && !node->count;
  return node->length <= 4 && cell_of(values, node).glyph & GLYPH_EMPTY;
}

bool value_may_hide_board(const Tree *tree, const Node *node, int cells) {
  size_t digits = 0, length = 0;
  for (const Node *inner = node; inner < node + node->size; inner++) {
    const Text text = node_text(tree, inner);
    if (node->kind == NODE_OBJECT && inner->name_length)
      digits = length = 0;
    for (size_t i = 0; i < text.length; i++)
      digits += glyph_is_digit((Glyph)text.bytes[i]);
    length += text.length + 1;
    if (5 * digits >= (size_t)cells && length >= (size_t)cells)
      return true;
  }
  return false;
}

/* ---- Strings ---- */

/* Rows or cells may stand apart. */
static Glyphs close_up(const Dialect *dialect, Glyphs value, Glyph *items) {
  int count = 0, groups = 1;
  for (int i = 0; i < value.count && count <= MAX_CELLS; i++) {
    if (glyph_class(dialect, value.items[i]) & (CLASS_SPACE | CLASS_DELIMITER))
      groups++;
    else
      items[count++] = value.items[i];
  }
  const int side = dialect_side_for(dialect, count);
  return side && groups >= side ? (Glyphs){items, count} : value;
}

/* OpenSudoku's export: a line with the version, then "digit|notes|editable|" for each cell, with
 * more notes in later versions. What is editable is the player's, and no given. */
static void read_export(const Dialect *dialect, Glyphs text, Cell place, Draft *draft) {
  int bars = 0, at = (int)strlen("version: 1 ");
  for (int i = 0; i < text.count; i++)
    bars += text.items[i] == '|';
  const int parts = bars / 81;
  bool sound = bars % 81 == 0 && parts >= 3 && dialect_allows(dialect, 9);
  for (int cell = 0; sound && cell < 81; cell++) {
    place.glyph = glyphs_at(text, at);
    sound = glyphs_at(text, at + 1) == '|';
    for (int part = 0; part < parts; part++)
      at = glyphs_find(text, at, '|') + 1;
    sound &= glyph_in(glyphs_at(text, at - 2), "01") && glyphs_at(text, at - 3) == '|';
    place.glyph = glyphs_at(text, at - 2) == '1' ? '0' : place.glyph;
    draft->cells[cell] = place;
  }
  draft->side = 9;
  draft->count = sound ? 81 : 0;
  if (!sound)
    (void)DRAFT_FAIL(draft, place.line, place.column, "this saved game is damaged, or not 9x9");
}

/* Ids and hashes have the lengths of small boards, but seldom only their digits. */
static bool fits_small_board(const Dialect *dialect, Glyphs word) {
  const int side = dialect_side_for(dialect, word.count);
  for (int i = 0; side && i < word.count; i++)
    if (!(glyph_class(dialect, word.items[i]) & CLASS_CELL) ||
        (!dialect->alphabet_size && glyph_is_digit(word.items[i]) &&
         word.items[i] > (Glyph)('0' + side)))
      return false;
  return side;
}

/* The usual case: nothing but the cells of a board that is too large to be an id. */
static bool is_plain(const Values *values, const Node *node) {
  const Text text = node_text(values->tree, node);
  bool plain = text.length >= 81 && text.length <= MAX_CELLS &&
               dialect_side_for(values->dialect, (int)text.length);
  for (size_t i = 0; i < text.length && plain; i++)
    plain = glyph_class(values->dialect, (uint8_t)text.bytes[i]) & CLASS_CELL &&
            !(text.bytes[i] & 0x80);
  return plain;
}

static bool read_string(Values *values, const Node *node, bool named, Draft *draft) {
  const Dialect *dialect = values->dialect;
  Glyph items[MAX_CELLS + 1];
  const Glyphs whole = glyphs_of(values, node);
  /* A spreadsheet keeps leading zeros by ="007" or by '007. */
  const int hash = glyphs_find(whole, 0, '#'),
            end = glyphs_at(whole, hash - 1) == ' ' && hash > SHORTEST_WORD ? hash : whole.count;
  const Glyphs text = glyphs_trim(glyphs_slice(whole, glyphs_at(whole, 0) == '=', end), dialect,
                                  CLASS_SPACE | CLASS_QUOTE);
  Cell place = place_of(values, node);
  place.column += (uint32_t)(text.items - whole.items);
  if (named && glyphs_start_with(text, "version: ")) {
    read_export(dialect, text, place, draft);
    return true;
  }
  const Glyphs word = close_up(dialect, text, items);
  int breaks = 0, cells = 0;
  for (int i = 0; i < word.count; i++) {
    breaks += (glyph_class(dialect, word.items[i]) & CLASS_BREAK) != 0;
    cells += (glyph_class(dialect, word.items[i]) & CLASS_CELL) != 0;
  }
  /* Without a name, it must look like a list, lines of XML, or little but cells. */
  const bool laid_out = glyph_in(glyphs_at(text, 0), "[{(") ||
                        (values->bare_text && (glyphs_find(text, 0, '\n') < text.count ||
                                               glyphs_find(text, 0, ' ') >= 81));
  const bool spread = 4 * breaks > word.count && 8 * (breaks + cells) >= 7 * word.count;
  const bool solo = breaks && solo_resembles(text);
  if (breaks && (named || laid_out || spread || solo) && values->read_text &&
      values->read_text(values->context, node_text(values->tree, node), draft)) {
    for (int i = 0; i < draft->side * draft->side; i++)
      draft->cells[i] = (Cell){place.line, place.column, draft->cells[i].glyph};
    draft->count = draft->side * draft->side;
    draft->fault.line = place.line;
    draft->fault.column = place.column;
    return named || (solo && draft->ruled) ||
           (draft->side ? laid_out || solo || draft->side > 4
                        : laid_out && 4 * cells > word.count && cells >= 2 * SMALLEST_BOARD);
  }
  if ((breaks && !named && !dialect_side_for(dialect, word.count) &&
       !dialect_side_for(dialect, word.count - 1)) ||
      !word_resembles_board(dialect, word) ||
      !(named || (word.count > 40 && word.count != 64) || fits_small_board(dialect, word)))
    return false;
  draft_read_word(draft, dialect, word, place);
  return true;
}

static bool read_link(const Values *values, const Node *node, LinkKind least, Draft *draft) {
  const Text text = node_text(values->tree, node);
  Link link = link_find(text);
  /* JSON in a string is read as that, whatever its words cite. */
  if (*text.bytes == '{' || link.kind < least)
    return false;
  ruled_read_link(values->tree->source, text, &link, place_of(values, node), draft);
  return true;
}

/* ---- Lists ---- */

static bool is_flat(const Node *node) {
  return node->kind == NODE_LIST && node->size == node->count + 1;
}

/* The number of cells in a row; 0 for a cell itself, and negative for what is neither. */
static int row_length(Values *values, const Node *node) {
  if (node_is_nested(node))
    return is_flat(node) && node->count && node->count <= LONGEST_ROW ? (int)node->count : -1;
  if (node->length <= 2 || is_empty(values, node))
    return 0;
  const int length =
      node->length <= UTF8_LONGEST * LONGEST_ROW ? glyphs_of(values, node).count : -1;
  return length > LONGEST_ROW ? -1
         : length <= 2 || (node->kind == NODE_WORD && length > 0 && length < SHORTEST_WORD)
             ? 0
             : length;
}

/* Keeps those that there is room for, and counts all. */
static void add_cells(Values *values, const Node *node, bool row, int *count, Draft *draft) {
  const Glyphs text = row && !node_is_nested(node) ? glyphs_of(values, node) : (Glyphs){0};
  const int length = !row ? 1 : node_is_nested(node) ? (int)node->count : text.count;
  for (int i = 0; i < length && *count + i < MAX_CELLS; i++) {
    Cell *cell = &draft->cells[*count + i];
    *cell = text.items ? place_of(values, node) : cell_of(values, node + (row ? i + 1 : 0));
    if (text.items)
      *cell = (Cell){cell->line, cell->column + (uint32_t)i,
                     text.items[i] == ' ' ? GLYPH_EMPTY : text.items[i]};
  }
  *count += length;
}

/* Letters are symbols only on large boards, so those need fewer of the surer ones. */
static bool resembles_cells(const Dialect *dialect, const Draft *draft, int count, bool named) {
  const bool large = count > 90;
  int cells = 0;
  count = count < MAX_CELLS ? count : MAX_CELLS;
  for (int i = 0; i < count; i++) {
    const Glyph glyph = draft->cells[i].glyph;
    cells += glyph & GLYPH_NUMBER
                 ? (glyph & GLYPH_VALUE) <= (named || large ? 2 * MAX_SIDE : 0)
                 : glyph_is_blank(dialect, glyph) ||
                       glyph_class(dialect, glyph) & (CLASS_SYMBOL | (large ? CLASS_LETTER : 0));
  }
  return 2 * cells >= count;
}

/* Whether rows of sixteen cells have only the digits of a 4x4 board, which no row may repeat. */
static bool is_low(const Dialect *dialect, const Draft *draft, int count, bool *repeats) {
  unsigned seen = 0;
  int highs = 0;
  for (int i = 0; i < count && i < MAX_CELLS; i++) {
    const Glyph digit = draft->cells[i].glyph - '0';
    seen = i % SMALLEST_BOARD ? seen : 0;
    if (digit >= 1 && digit <= 4) {
      *repeats |= seen >> digit & 1;
      seen |= 1U << digit;
    } else {
      highs += !glyph_is_blank(dialect, draft->cells[i].glyph);
    }
  }
  return highs <= (*repeats ? count / SMALLEST_BOARD : 0);
}

/* The first row's length is the norm, unless the next two agree on another. */
static int usual_length(Values *values, const Node *list) {
  const Node *second = list->count > 2 ? list + 1 + list[1].size : list + 1;
  const int length = row_length(values, second);
  return list->count > 2 && length == row_length(values, second + second->size)
             ? length
             : row_length(values, list + 1);
}

/* 36 lists of 36 may be 6x6 boards, but those have no number past 9. */
static bool is_too_large(const Dialect *dialect, const Tree *tree, const Node *list) {
  if (list->count <= LONGEST_ROW || list->size != 1 + (uint64_t)list->count * (list->count + 1))
    return false;
  const int side = dialect_side_for(dialect, (int)list->count);
  uint32_t numbers = 0;
  for (const Node *node = list; node < list + list->size; node++)
    numbers += node->length == 2 && glyph_is_digit((Glyph)*node_text(tree, node).bytes);
  return !side || (side <= 9 && numbers > list->count);
}

static bool read_list(Values *values, const Node *list, bool named, Draft *draft) {
  const Dialect *dialect = values->dialect;
  const Cell place = place_of(values, list);
  const int rows = (int)list->count, length = usual_length(values, list);
  if (is_too_large(dialect, values->tree, list))
    return !draft_fail_size(draft, dialect, place, "grid", rows * rows);
  const Node *odd = NULL;
  int count = 0;
  EACH_CHILD (item, list) {
    const int cells = row_length(values, item);
    if (cells < 0 || (length && count > 2 * MAX_CELLS))
      return false;
    odd = odd || cells == length || (!length && !node_is_nested(item)) ? odd : item;
    add_cells(values, item, cells && length, &count, draft);
  }
  bool repeats = false;
  if (length >= SMALLEST_BOARD - 1 && length <= SMALLEST_BOARD + 1 && dialect_allows(dialect, 4) &&
      (dialect->side || (odd && rows < MAX_SIDE / 3) || is_low(dialect, draft, count, &repeats))) {
    if (rows != SMALLEST_BOARD || repeats || dialect->side)
      return false;
    if (!node_is_nested(list + 1))
      return !DRAFT_FAIL(
          draft, place.line, place.column,
          "this could be sixteen 4x4 boards or one 16x16; --box 2x2 or --box 4x4 settles it");
  }
  /* Pairs, and short lists of numbers or names, are other data. */
  const bool shaped =
      length ? length >= 3 && (rows >= 3 || length >= 9) : count >= SMALLEST_BOARD - 1;
  if (!shaped || !resembles_cells(dialect, draft, count, named))
    return false;
  draft->count = count < MAX_CELLS ? count : MAX_CELLS;
  draft->side = odd      ? 0
                : length ? rows * (rows == length && dialect_allows(dialect, rows))
                         : dialect_side_for(dialect, count);
  if (odd && length && row_length(values, odd))
    (void)DRAFT_FAIL(draft, odd->line, place_of(values, odd).column,
                     "row has %d cells, expected %d", row_length(values, odd), length);
  else if (odd)
    (void)DRAFT_FAIL(draft, odd->line, odd->column, "a list mixes cells and rows");
  else if (length && rows != length)
    (void)DRAFT_FAIL(draft, place.line, place.column, "grid has %d rows of %d cells", rows, length);
  else if (!draft->side)
    draft_fail_size(draft, dialect, place, length ? "grid" : "list", count);
  return draft->side > (length || named || is_low(dialect, draft, count, &repeats) ? 0 : 4) ||
         named || (length && rows >= length - 1 && rows <= length + 1 && length > 3) ||
         !list->name_length;
}

bool value_read(Values *values, const Node *node, bool named, Draft *draft) {
  draft_begin(draft, node->line, node->span);
  if (node->kind == NODE_LIST)
    return node->count && !node->cut && read_list(values, node, named, draft);
  if (is_plain(values, node))
    return draft_read_word(draft, values->dialect, glyphs_of(values, node), place_of(values, node));
  if (node->kind == NODE_OBJECT)
    return !values->bare_text && ruled_read_object(values->tree, node, draft);
  return node->length >= SHORTEST_WORD &&
         (read_link(values, node, LINK_OTHER, draft) || read_string(values, node, named, draft) ||
          (named && read_link(values, node, LINK_SHORT, draft)));
}

/* The same for one puzzle in two spellings, such as its links to two sites. */
static uint32_t hash_rules(const Draft *draft) {
  const RuleBook *book = &draft->book;
  uint32_t hash = 0;
  for (int cell = 0; cell < draft->side * draft->side; cell++)
    hash = 31 * (31 * hash + draft->cells[cell].glyph) + (uint8_t)book->regions[cell];
  for (size_t index = 0; draft->side && index < book->count; index++) {
    const Rule *rule = &book->rules[index];
    for (const char *letter = rule->kind->name; *letter; letter++)
      hash = 31 * hash + (uint8_t)*letter;
    for (int i = 0; i < rule->count + rule->value_count; i++)
      hash =
          631 * hash + (uint32_t)(i < rule->count ? rule->cells[i] : rule->values[i - rule->count]);
  }
  return hash;
}

Field value_judge(Values *values, const Node *node, bool named, Draft *scratch) {
  if (is_plain(values, node))
    return field_of_word(glyphs_of(values, node), values->dialect);
  if (value_read(values, node, named, scratch)) {
    Field field = field_of_draft(scratch, values->dialect);
    field.rules = scratch->ruled ? FIELD_HAS_RULES | hash_rules(scratch) : 0;
    return field;
  }
  return (Field){.content = is_empty(values, node) ? HOLDS_NOTHING : HOLDS_OTHER};
}
