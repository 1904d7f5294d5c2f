#include "format/read/table.h"

#include <string.h>

#include "format/read/layout.h"
#include "format/read/solo.h"
#include "text/csv.h"

enum { LONGEST_NAME = 256, SOLO_SAMPLE = 128 };

/* A line that has been parsed as the start of a row. */
typedef struct {
  const Line *line;
  char delimiter;
  bool spans_lines;
  uint32_t columns; /* up to the last that is not empty */
  const Find *find;
  Draft *draft;
} Reading;

void table_release(Table *table) {
  tree_release(&table->names);
  tree_release(&table->row);
}

/* The table's own if the line has it, else the commonest outside quotes; or NUL. */
static char find_delimiter(const Table *table, Text line) {
  if (table->state >= TABLE_UNNAMED && (memchr(line.bytes, table->delimiter, line.length) ||
                                        (table->state == TABLE_NAMED && *line.bytes == '"')))
    return table->delimiter;
  size_t counts[sizeof LAYOUT_DELIMITERS] = {0}, best = sizeof LAYOUT_DELIMITERS - 1;
  bool quoted = false;
  for (size_t at = 0; at < line.length; at++) {
    quoted ^= line.bytes[at] == '"' &&
              (quoted || !at || strchr(",;\t ", line.bytes[at - 1]) || line.bytes[at - 1] == '"');
    for (size_t i = 0; !quoted && LAYOUT_DELIMITERS[i]; i++)
      if (line.bytes[at] == LAYOUT_DELIMITERS[i] && ++counts[i] > counts[best])
        best = i;
  }
  if (table->state && (quoted || (table->header.columns == 1 && *line.bytes == '"') ||
                       counts[strchr(LAYOUT_DELIMITERS, table->delimiter) - LAYOUT_DELIMITERS]))
    return table->delimiter;
  /* The first field may go on in the next line, or be a header's only one. */
  const bool open = quoted && line.length > 1 && line.bytes[1] != '"';
  const bool name = line.length < 40 && glyph_is_letter((Glyph)line.bytes[line.length / 2]) &&
                    name_role(&table->lines->dialect, line) > ROLE_INPUT;
  return !counts[best] && (open || name) ? ',' : LAYOUT_DELIMITERS[best];
}

static void begin_table(Table *table, TableState state, char delimiter, Header header) {
  table->state = state;
  table->delimiter = delimiter;
  table->header = header;
  table->harvest->habit = (Habit){0};
}

/* By its letters, a row with one after its first field would pass for a header or a title. */
static bool has_solo_id(Lines *lines, const Reading *reading) {
  const Glyphs text = lines_glyphs(lines, reading->line);
  for (int at = 0; (at = glyphs_find(text, at, (Glyph)reading->delimiter) + 1) < text.count;) {
    const int start = at + (text.items[at] == '"'),
              end = text.count - start > SOLO_SAMPLE ? start + SOLO_SAMPLE : text.count;
    if (solo_resembles(glyphs_slice(text, start, end)))
      return true;
  }
  return false;
}

/* Returns what the line makes of the table, if it is a header or may be one. */
static TableState read_header(Table *table, const Reading *reading) {
  const Tree row = table->row;
  const LineKind kind = reading->line->kind;
  if ((kind == LINE_BOARD && !reading->line->features.count) ||
      (reading->spans_lines && (table->state || kind != LINE_TEXT)) ||
      (table->state != TABLE_NAMED && has_solo_id(table->lines, reading)))
    return TABLE_NONE;
  const Header header =
      header_judge(&row, reading->delimiter, &table->harvest->meanings, &table->lines->dialect);
  const bool worded = kind == LINE_TEXT || kind == LINE_ROW, inside = table->state == TABLE_NAMED;
  const bool repeated = inside && row.byte_count == table->names.byte_count &&
                        !memcmp(row.bytes, table->names.bytes, row.byte_count);
  if (header.cells || (worded && (repeated || (header.sure && !(inside && header.gaps)))))
    begin_table(table, TABLE_NAMED, reading->delimiter, header);
  else if (!inside && !reading->spans_lines &&
           (worded ? header.likely : kind == LINE_COMMENT && header.puzzles))
    begin_table(table, TABLE_TITLED, reading->delimiter, header);
  else
    return TABLE_NONE;
  table->row = table->names;
  table->names = row;
  return table->state;
}

/* Finds the record among the row's fields, with the header's names or without. */
static bool judge_row(Table *table, bool named, Reading *reading) {
  Harvest *harvest = table->harvest;
  Tree *tree = &harvest->tree;
  const Tree *row = &table->row;
  bool sound =
      tree_begin(tree, row->source, (Place){row->nodes->span.start, row->nodes->line, 1, 0});
  for (uint32_t column = 0, cells = 0; sound && column < row->nodes->count; column++) {
    const Node *field = &row->nodes[column + 1];
    const Place place = {field->span.start, field->line, field->column, 0};
    Text name = named ? csv_field(&table->names, column) : (Text){"", 0};
    name.length = name.length < LONGEST_NAME ? name.length : LONGEST_NAME;
    if (named && table->header.cells && !cells &&
        (cells = header_count_cells(&table->names, column, harvest->values.dialect)))
      sound = tree_name(tree, (Text){name.bytes, name.length - 1}, place.offset) &&
              tree_open(tree, NODE_LIST, place);
    sound = sound && (cells || tree_name(tree, name, place.offset)) &&
            tree_add(tree, NODE_STRING, place, field->span.end, node_text(row, field));
    if (sound && cells && (!--cells || column + 1 == row->nodes->count))
      tree_close(tree, field->span.end);
  }
  if (!sound)
    return false;
  tree_close(tree, row->nodes->span.end);
  harvest->notation = NOTATION_ROW;
  harvest_all(harvest, false);
  const bool found = harvest_next(harvest, reading->draft);
  harvest->delivered = harvest->find_count;
  reading->find = harvest->finds;
  return found;
}

static int column_at(const Tree *row, const Node *value) {
  int column = 0;
  while (value && column + 1 < (int)row->nodes->count &&
         row->nodes[column + 1].span.start < value->span.start)
    column++;
  return value ? column : -1;
}

static bool is_quoted(const Tree *row, const Node *field) {
  return field->length && *source_at(row->source, field->span.start) == '"';
}

/* Whether no bare field has a board among other words, as in free text. */
static bool is_clean(const Tree *row, const Find *find, int cells) {
  const Node *puzzle = row->nodes + 1 + column_at(row, find->puzzle),
             *solution = row->nodes + 1 + column_at(row, find->solution);
  EACH_CHILD (field, row->nodes) {
    if (field != puzzle && field != solution && !is_quoted(row, field) &&
        field->length != (uint32_t)cells && value_may_hide_board(row, field, cells / 2))
      return false;
  }
  return true;
}

static PlainLayout plain_layout(const Table *table, const Reading *reading) {
  const Header *header = &table->header;
  const Dialect *dialect = &table->lines->dialect;
  const Node *puzzle = reading->find->puzzle;
  PlainLayout layout = {.quoted = is_quoted(&table->row, puzzle),
                        .table = true,
                        .named = header->puzzles,
                        .separator = table->delimiter,
                        .fields = (int)table->row.nodes->count,
                        .puzzle = column_at(&table->row, puzzle),
                        .solution = column_at(&table->row, reading->find->solution),
                        .rule = header->rules ? header->rule : -1};
  const Text rule = csv_field(&table->row, (uint32_t)layout.rule);
  memcpy(layout.harmless, rule.bytes, rule.length < sizeof layout.harmless ? rule.length : 0);
  /* No column that it skips may have a claim to be the puzzle or the solution. */
  const bool named =
      name_meaning(&table->harvest->meanings, dialect, node_name(&table->harvest->tree, puzzle))
          .role;
  const bool answered =
      header->solution >= 0
          ? layout.solution == header->solution
          : layout.solution >= 0 || (!header->outputs && !table->harvest->habit.solution);
  layout.known = reading->draft->side == 9 && !dialect->alphabet_size &&
                 puzzle->kind == NODE_STRING && header->rules <= 1 && header->puzzles == named &&
                 answered;
  return layout;
}

/* With too few fields or too many, the names may have slipped, so they count only if they find a
 * puzzle with blanks. */
static bool read_ragged(Table *table, Reading *reading) {
  Draft *draft = reading->draft;
  if (table->header.rules)
    return !DRAFT_FAIL(draft, reading->line->number, 1, "row has %u fields, expected %u",
                       table->row.nodes->count, table->header.columns);
  if (draft->side && field_of_draft(draft, &table->lines->dialect).content == HOLDS_PUZZLE &&
      (reading->find->puzzle->name_length || reading->find->solution))
    return true;
  if (!judge_row(table, false, reading))
    return false;
  if (draft->side && reading->find->content == HOLDS_SOLVED && table->header.solution >= 0)
    (void)DRAFT_FAIL(draft, reading->line->number, 1, LOST_PUZZLE);
  return reading->spans_lines || reading->find->content >= HOLDS_PUZZLE;
}

/* These two say whether the row is a record of the table, and not a line of something else. */
static bool read_named(Table *table, Reading *reading) {
  const Tree *row = &table->row;
  const LineKind kind = reading->line->kind;
  const Text first = csv_field(row, 0);
  if (!judge_row(table, true, reading))
    return false;
  const bool fits =
      reading->columns <= table->header.columns && row->nodes->count >= table->header.columns;
  const bool board = kind == LINE_BOARD || reading->spans_lines, sound = reading->draft->side,
             grid = reading->find->content >= HOLDS_PUZZLE;
  if (table->state == TABLE_TITLED)
    return fits && grid && (board || sound) && kind != LINE_COMMENT;
  if (kind == LINE_COMMENT)
    return fits && !name_role(&table->lines->dialect, csv_field(&table->names, 0)) &&
           (sound || (reading->columns > 1 && first.length > 1 && first.bytes[1] != ' '));
  /* A spreadsheet pads a title with delimiters. */
  if (!board && !sound && (fits || kind == LINE_TEXT))
    return reading->columns > 1 || grid || (first.length && glyph_is_digit((Glyph)first.bytes[0]));
  return fits || ((board || kind == LINE_TEXT || is_quoted(row, &row->nodes[row->nodes->count])) &&
                  read_ragged(table, reading));
}

static bool read_unnamed(Table *table, Reading *reading) {
  const Tree *row = &table->row;
  const LineKind kind = reading->line->kind;
  const bool continues = table->state == TABLE_UNNAMED && table->delimiter == reading->delimiter &&
                         table->header.columns == row->nodes->count;
  if (kind == LINE_COMMENT ||
      (kind != LINE_BOARD && !reading->spans_lines && !has_solo_id(table->lines, reading)))
    return false;
  if (!continues)
    begin_table(table, TABLE_NONE, reading->delimiter, (Header){row->nodes->count, .solution = -1});
  if (!judge_row(table, false, reading))
    return false;
  const Find *find = reading->find;
  const int cells = reading->draft->side * reading->draft->side;
  const bool grid = find->content >= HOLDS_PUZZLE;
  /* What spans lines must be a row beyond doubt, and no board with a comment. */
  if (reading->spans_lines)
    return cells ? is_quoted(row, find->puzzle) || find->puzzle->length == (uint32_t)cells
                 : continues || grid;
  if (cells)
    return is_clean(row, find, cells);
  /* Other damage is better described by the reader of words. */
  return find->flaw == FLAW_REGIONS ||
         (continues && (!grid || find->flaw == FLAW_LOST_PUZZLE) && is_clean(row, find, 81));
}

/* A quote inside a bare field, as in 5" disk, is text to every spreadsheet. Tabs and bars seldom
 * come with quoting at all. */
static Parse parse_row(Table *table, CsvRow *row) {
  const Parse parse = csv_read_row(row, &table->lines->source, &table->row);
  row->quotes_are_text = parse == PARSE_DAMAGED &&
                         table->lines->source.status != MINCLUE_NO_MEMORY &&
                         (!row->quoted || row->delimiter == '\t' || row->delimiter == '|');
  return row->quotes_are_text ? csv_read_row(row, &table->lines->source, &table->row) : parse;
}

/* Without a header, a quote that the line leaves open may be a mere slip or a ditto mark. So it is,
 * if the lines that it would swallow read as rows of their own. */
static bool has_stray_quote(Lines *lines, char delimiter) {
  int quotes = 0;
  for (size_t i = 0; i < 2 * (size_t)MAX_SIDE + 2; i++) {
    const Line *line = lines_peek(lines, i);
    if (!line || line->partial)
      return true;
    const Text text = source_text(&lines->source, line->text);
    const char *quote = memchr(text.bytes, '"', text.length);
    if (i && line->kind == LINE_BOARD &&
        (!quote || memchr(text.bytes, delimiter, (size_t)(quote - text.bytes))))
      return true;
    for (; quote; quote = memchr(quote + 1, '"', (size_t)(text.bytes + text.length - quote - 1))) {
      /* After a space, it opens a field for libcsv but not for the standard. */
      if (!i && quotes % 2 == 0 && quote > text.bytes && quote[-1] == ' ' &&
          !memchr(quote + 1, '"', (size_t)(text.bytes + text.length - quote - 1)))
        return true;
      quotes += i || quotes % 2 || quote == text.bytes || quote[-1] == delimiter ||
                quote[-1] == '"' || quote[-1] == ' ';
    }
    if (quotes % 2 == 0)
      return false;
  }
  return true;
}

static bool is_offered(const Table *table, const Line *line) {
  if (line->kind > LINE_BOARD)
    return !line->partial && (table->state == TABLE_TITLED || table->state == TABLE_NAMED);
  return line->kind == LINE_COMMENT || line->kind == LINE_TEXT || line->kind >= LINE_ROW;
}

/* After an empty line, such a one is a title again. */
static bool is_prose(Text text, char delimiter) {
  const char *first = memchr(text.bytes, delimiter, text.length - 1);
  if (first)
    return first[1] == ' ' && delimiter != '|';
  return text.bytes[0] != '"' || memchr(text.bytes + 1, '"', text.length - 1);
}

/* `headed` says that the header's names may apply. */
static TableFinding read_parsed(Table *table, const Line *line, const CsvRow *row, bool headed,
                                Draft *draft, PlainLayout *layout) {
  Reading reading = {line, row->delimiter, row->end.offset > line->next, table->row.nodes->count,
                     NULL, draft};
  while (reading.columns && !csv_field(&table->row, reading.columns - 1).length)
    reading.columns--;
  const TableState header = read_header(table, &reading);
  if (header)
    return header == TABLE_NAMED ? TABLE_HEADER : TABLE_OTHER;
  const bool named = headed && read_named(table, &reading);
  if (!named && ((headed && table->state == TABLE_NAMED) || row->quotes_are_text ||
                 !read_unnamed(table, &reading)))
    return TABLE_OTHER;
  table->state = named ? TABLE_NAMED : TABLE_UNNAMED;
  draft->text = (Span){line->text.start, row->end.offset};
  if (!named || (reading.columns <= table->header.columns && reading.find->keyed))
    *layout = plain_layout(table, &reading);
  return TABLE_RECORD;
}

TableFinding table_read(Table *table, Line line, bool after_gap, Draft *draft,
                        PlainLayout *layout) {
  Lines *lines = table->lines;
  const Text text = source_text(&lines->source, line.text);
  const bool underlines =
      table->state == TABLE_NAMED && line.number == table->names.nodes->line + 1;
  if (underlines && (line.kind == LINE_DIVIDER || line.kind == LINE_FILLER)) {
    lines_drop(lines, 1);
    return TABLE_HEADER;
  }
  CsvRow row = {.start = {line.text.start, line.number, 1, 0}};
  if (!is_offered(table, &line) || !(row.delimiter = find_delimiter(table, text)))
    return TABLE_OTHER;
  const bool prose = after_gap && line.kind == LINE_TEXT && is_prose(text, row.delimiter);
  const bool headed = (table->state == TABLE_NAMED || table->state == TABLE_TITLED) &&
                      row.delimiter == table->delimiter && !prose;
  const bool strict = headed && table->state == TABLE_NAMED;
  if (!strict && has_stray_quote(lines, row.delimiter))
    return TABLE_OTHER;
  const Parse parse = parse_row(table, &row);
  lines->starved = parse == PARSE_STARVED;
  if (parse == PARSE_DAMAGED && strict && (line.kind == LINE_TEXT || line.kind == LINE_BOARD)) {
    draft_begin(draft, line.number, line_span(&line));
    draft->carrier = CARRIER_LINE;
    draft->fault = row.fault;
    lines_drop(lines, 1);
    return TABLE_RECORD;
  }
  const TableFinding finding =
      parse == PARSE_DONE ? read_parsed(table, &line, &row, headed, draft, layout) : TABLE_OTHER;
  if (finding && row.end.offset > line.next)
    lines_seek(lines, row.end.offset, row.end.line);
  else if (finding)
    lines_drop(lines, 1);
  return finding;
}
