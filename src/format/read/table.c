#include "format/read/table.h"

#include <stdlib.h>
#include <string.h>

#include "text/csv.h"

enum { FEWEST_NUMBERED = 36 }; /* sixteen numbered columns head a grid */

void table_release(Table *table) {
  tree_release(&table->header);
  tree_release(&table->row);
}

static Text field_text(const Tree *row, uint32_t column) {
  return column < row->nodes->count ? node_text(row, &row->nodes[column + 1]) : (Text){"", 0};
}

static size_t count_digits(Text text) {
  size_t digits = 0;
  while (digits < text.length && glyph_is_digit((Glyph)text.bytes[text.length - 1 - digits]))
    digits++;
  return digits;
}

/* The table's own if the line has it, else the commonest outside quotes; or NUL. */
static char find_delimiter(const Table *table, Text line) {
  static const char DELIMITERS[] = ",;\t|";
  if (table->state >= TABLE_UNNAMED && (memchr(line.bytes, table->delimiter, line.length) ||
                                        (table->state == TABLE_NAMED && *line.bytes == '"')))
    return table->delimiter;
  size_t counts[sizeof DELIMITERS] = {0}, best = sizeof DELIMITERS - 1;
  bool quoted = false;
  for (size_t at = 0; at < line.length; at++) {
    quoted ^= line.bytes[at] == '"' &&
              (quoted || !at || strchr(",;\t ", line.bytes[at - 1]) || line.bytes[at - 1] == '"');
    for (size_t i = 0; !quoted && DELIMITERS[i]; i++)
      if (line.bytes[at] == DELIMITERS[i] && ++counts[i] > counts[best])
        best = i;
  }
  if (table->state && (quoted || (table->columns == 1 && *line.bytes == '"') ||
                       counts[strchr(DELIMITERS, table->delimiter) - DELIMITERS]))
    return table->delimiter;
  /* The first field may go on in the next line, or be a header's only one. */
  const bool open = quoted && line.length > 1 && line.bytes[1] != '"';
  const bool name = line.length < 40 && glyph_is_letter((Glyph)line.bytes[line.length / 2]) &&
                    name_role(&table->lines->dialect, line) > ROLE_INPUT;
  return !counts[best] && (open || name) ? ',' : DELIMITERS[best];
}

/* ---- The header ---- */

/* How many columns from this one are numbered in turn, if they are a board's cells; or 0. */
static uint32_t count_cell_columns(const Dialect *dialect, const Tree *header, uint32_t first) {
  const Text head = field_text(header, first);
  const size_t stem = head.length - count_digits(head);
  if (stem + 1 != head.length || head.bytes[stem] > '1')
    return 0;
  for (uint32_t count = 1;; count++) {
    char wanted[64];
    const Text name = field_text(header, first + count);
    const int length = snprintf(wanted, sizeof wanted, "%.*s%u", (int)(stem < 40 ? stem : 40),
                                head.bytes, count + (head.bytes[stem] == '1'));
    if (name.length != (size_t)length || memcmp(name.bytes, wanted, name.length) != 0)
      return count >= FEWEST_NUMBERED && dialect_side_for(dialect, (int)count) ? count : 0;
  }
}

/* "Sudoku, part 2", and a title that a spreadsheet has padded, head no table. */
static TableState read_header(Table *table, const Line *line, char delimiter) {
  const Dialect *dialect = &table->lines->dialect;
  const Tree *row = &table->row;
  Table found = {.solution = -1};
  bool cells = false, data = false;
  uint32_t names = 0;
  for (uint32_t column = 0; column < row->nodes->count; column++) {
    const Text name = field_text(row, column);
    const Meaning meaning = name_meaning(&table->harvest->meanings, dialect, name);
    const Role role = meaning.role;
    found.puzzles += role && role != ROLE_SOLUTION;
    found.outputs += meaning.output;
    found.solution = role == ROLE_SOLUTION && found.solution < 0 ? (int)column : found.solution;
    found.rules += meaning.may_state_rule;
    found.rule = meaning.may_state_rule ? (int)column : found.rule;
    cells = cells || count_cell_columns(dialect, row, column);
    data |= count_digits(name) == name.length &&
            (name.length || (column && column + 1 < row->nodes->count));
    names += name.length > count_digits(name);
    found.columns = name.length ? column + 1 : found.columns;
  }
  const Node *second = &row->nodes[row->nodes->count > 1 ? 2 : 1];
  const bool tight =
      found.columns > 1 && (delimiter == '|' || *source_at(row->source, second->span.start) != ' ');
  const bool named = found.puzzles && (found.solution >= 0 || (tight && names > 1) ||
                                       (tight && !field_text(row, 0).length));
  const bool repeated = table->state == TABLE_NAMED &&
                        row->byte_count == table->header.byte_count &&
                        !memcmp(row->bytes, table->header.bytes, row->byte_count);
  const bool worded = line->kind == LINE_TEXT || line->kind == LINE_ROW;
  const TableState state =
      cells || (worded && (repeated || (named && !(data && table->state == TABLE_NAMED))))
          ? TABLE_NAMED
      : table->state != TABLE_NAMED &&
              (found.puzzles || (worded && (found.rules || (tight && names)))) &&
              (worded || line->kind == LINE_COMMENT) && row->nodes->span.end == line->next
          ? TABLE_TITLED
          : TABLE_NONE;
  if (state) {
    found.harvest = table->harvest;
    found.lines = table->lines;
    found.state = state;
    found.delimiter = delimiter;
    found.header = table->row;
    found.row = table->header;
    *table = found;
  }
  return state;
}

/* ---- Rows ---- */

/* Finds the record among the row's fields, with the header's names or without. */
static const Find *judge_row(Table *table, bool named, Draft *draft) {
  Harvest *harvest = table->harvest;
  Tree *tree = &harvest->tree;
  const Tree *row = &table->row;
  bool sound =
      tree_begin(tree, row->source, (Place){row->nodes->span.start, row->nodes->line, 1, 0});
  for (uint32_t column = 0, cells = 0; sound && column < row->nodes->count; column++) {
    const Node *field = &row->nodes[column + 1];
    const Place place = {field->span.start, field->line, field->column, 0};
    const Text text = node_text(row, field);
    const Text name = named ? field_text(&table->header, column) : (Text){"", 0};
    if (named && !cells &&
        (cells = count_cell_columns(harvest->values.dialect, &table->header, column)))
      sound = tree_name(tree, (Text){name.bytes, name.length - 1}, place.offset) &&
              tree_open(tree, NODE_LIST, place);
    sound = sound && (cells || tree_name(tree, name, place.offset)) &&
            tree_add(tree, NODE_STRING, place, field->span.end, text);
    if (sound && cells && (!--cells || column + 1 == row->nodes->count))
      tree_close(tree, field->span.end);
  }
  if (!sound)
    return NULL;
  tree_close(tree, row->nodes->span.end);
  harvest->notation = NOTATION_ROW;
  harvest_all(harvest, false);
  const bool found = harvest_next(harvest, draft);
  harvest->delivered = harvest->find_count;
  return found ? harvest->finds : NULL;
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
static bool is_clean(const Table *table, const Find *find, int cells) {
  const Tree *row = &table->row;
  EACH_CHILD (field, row->nodes) {
    const int column = (int)(field - row->nodes) - 1;
    if (!is_quoted(row, field) && field->length != (uint32_t)cells &&
        column != column_at(row, find->puzzle) && column != column_at(row, find->solution) &&
        value_may_hide_board(row, field, cells / 2))
      return false;
  }
  return true;
}

static PlainLayout plain_layout(const Table *table, const Find *find, const Draft *draft) {
  const int puzzle = column_at(&table->row, find->puzzle),
            solution = column_at(&table->row, find->solution);
  const Dialect *dialect = &table->lines->dialect;
  const Text rule = field_text(&table->row, (uint32_t)table->rule);
  PlainLayout layout = {
      .known = draft->side == 9 && !dialect->alphabet_size && table->rules <= 1 &&
               find->puzzle->kind == NODE_STRING &&
               (solution >= 0
                    ? table->solution < 0 || solution == table->solution
                    : table->solution < 0 && !table->outputs && !table->harvest->habit.solution) &&

               table->puzzles == (name_meaning(&table->harvest->meanings, dialect,
                                               node_name(&table->harvest->tree, find->puzzle))
                                      .role != ROLE_NONE),

      .quoted = is_quoted(&table->row, find->puzzle),
      .table = true,
      .separator = table->delimiter,
      .fields = (int)table->row.nodes->count,
      .puzzle = puzzle,
      .solution = solution,
      .named = table->puzzles,
      .rule = table->rules ? table->rule : -1};
  memcpy(layout.harmless, rule.bytes,
         table->rules && rule.length < sizeof layout.harmless ? rule.length : 0);
  return layout;
}

/* Whether the row is a record of the table that has a header. If its fields are too few or too
 * many, the names may have slipped. */
static bool read_named(Table *table, const Line *line, uint32_t columns, const Find **find,
                       Draft *draft) {
  const Tree *row = &table->row;
  const bool fits = columns <= table->columns && row->nodes->count >= table->columns;
  const bool spans_lines = row->nodes->span.end > line->next,
             board = line->kind == LINE_BOARD || spans_lines;
  if (!(*find = judge_row(table, true, draft)))
    return false;
  if (table->state == TABLE_TITLED)
    return fits && (*find)->content >= HOLDS_PUZZLE && (board || draft->side) &&
           line->kind != LINE_COMMENT;
  if (line->kind == LINE_COMMENT)
    return fits && name_role(&table->lines->dialect, field_text(&table->header, 0)) == ROLE_NONE &&
           (draft->side ||
            (columns > 1 && field_text(row, 0).length > 1 && field_text(row, 0).bytes[1] != ' '));
  /* A spreadsheet pads a title with delimiters. */
  if (fits || line->kind == LINE_TEXT)
    if (!board && !draft->side)
      return columns > 1 || (*find)->content >= HOLDS_PUZZLE ||
             glyph_is_digit((Glyph)*field_text(row, 0).bytes);
  if (fits ||
      (!board && line->kind != LINE_TEXT && !is_quoted(row, &row->nodes[row->nodes->count])))
    return fits;
  if (table->rules)
    return !DRAFT_FAIL(draft, line->number, 1, "row has %u fields, expected %u", row->nodes->count,
                       table->columns);
  if (draft->side && field_of_draft(draft, &table->lines->dialect).content == HOLDS_PUZZLE &&
      ((*find)->puzzle->name_length || (*find)->solution))
    return true;
  if ((*find = judge_row(table, false, draft)) && draft->side && (*find)->content == HOLDS_SOLVED &&
      table->solution >= 0)
    (void)DRAFT_FAIL(draft, line->number, 1, LOST_PUZZLE);
  return *find && (spans_lines || (*find)->content >= HOLDS_PUZZLE);
}

static bool read_unnamed(Table *table, const Line *line, char delimiter, const Find **find,
                         Draft *draft) {
  const Tree *row = &table->row;
  const bool spans_lines = row->nodes->span.end > line->next;
  const bool continues = table->state == TABLE_UNNAMED && table->delimiter == delimiter &&
                         table->columns == row->nodes->count;
  if (line->kind != LINE_BOARD && (!spans_lines || line->kind == LINE_COMMENT))
    return false;
  if (!continues) {
    *table = (Table){
        table->harvest,          table->lines,     TABLE_NONE, delimiter, row->nodes->count, -1,
        .header = table->header, .row = table->row};
    table->harvest->habit = (Habit){0};
  }
  if (!(*find = judge_row(table, false, draft)))
    return false;
  /* What spans lines must be a row beyond doubt, and no board with a comment. */
  if (spans_lines && draft->side && !is_quoted(row, (*find)->puzzle) &&
      (*find)->puzzle->length != (uint32_t)(draft->side * draft->side))
    return false;
  if (draft->side ? is_clean(table, *find, draft->side * draft->side)
                  : (*find)->flaw == FLAW_REGIONS)
    return true;
  return spans_lines ? continues || (*find)->content >= HOLDS_PUZZLE
                     : !draft->side && continues &&
                           ((*find)->content < HOLDS_PUZZLE || (*find)->flaw == FLAW_LOST_PUZZLE) &&
                           is_clean(table, *find, 81);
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

/* `headed` says that the header's names may apply. */
static TableFinding read_parsed(Table *table, const Line *line, const CsvRow *row, bool headed,
                                Draft *draft, PlainLayout *layout) {
  const bool spans_lines = row->end.offset > line->next;
  const bool may_head = (line->kind != LINE_BOARD || line->features.count) &&
                        (!spans_lines || (!table->state && line->kind == LINE_TEXT));
  const TableState header = may_head ? read_header(table, line, row->delimiter) : TABLE_NONE;
  if (header) {
    table->harvest->habit = (Habit){0};
    return header == TABLE_NAMED ? TABLE_HEADER : TABLE_OTHER;
  }
  uint32_t columns = table->row.nodes->count;
  while (columns && !table->row.nodes[columns].length)
    columns--;
  const Find *find = NULL;
  const bool named = headed && read_named(table, line, columns, &find, draft);
  if (!named && ((headed && table->state == TABLE_NAMED) || row->quotes_are_text ||
                 !read_unnamed(table, line, row->delimiter, &find, draft)))
    return TABLE_OTHER;
  table->state = named ? TABLE_NAMED : TABLE_UNNAMED;
  draft->text = (Span){line->text.start, row->end.offset};
  if (!named || (columns <= table->columns && find->keyed))
    *layout = plain_layout(table, find, draft);
  return TABLE_RECORD;
}

TableFinding table_read(Table *table, Line line, bool after_gap, Draft *draft,
                        PlainLayout *layout) {
  Lines *lines = table->lines;
  const Text text = source_text(&lines->source, line.text);
  const bool underlines =
      table->state == TABLE_NAMED && line.number == table->header.nodes->line + 1;
  if (underlines && (line.kind == LINE_RULE || line.kind == LINE_FILLER)) {
    lines_drop(lines, 1);
    return TABLE_HEADER;
  }
  CsvRow row = {.start = {line.text.start, line.number, 1, 0}};
  if (!is_offered(table, &line) || !(row.delimiter = find_delimiter(table, text)))
    return TABLE_OTHER;
  /* After an empty line, prose is a title again. */
  const char *delimiter = memchr(text.bytes, row.delimiter, text.length - 1);
  const bool prose =
      after_gap && line.kind == LINE_TEXT &&
      (delimiter ? delimiter[1] == ' ' && row.delimiter != '|'
                 : text.bytes[0] != '"' || memchr(text.bytes + 1, '"', text.length - 1));
  const bool headed = (table->state == TABLE_NAMED || table->state == TABLE_TITLED) &&
                      row.delimiter == table->delimiter && !prose;
  const bool strict = headed && table->state == TABLE_NAMED;
  if (!strict && has_stray_quote(lines, row.delimiter))
    return TABLE_OTHER;
  const Parse parse = parse_row(table, &row);
  lines->starved = parse == PARSE_STARVED;
  if (parse == PARSE_DAMAGED && strict && (line.kind == LINE_TEXT || line.kind == LINE_BOARD)) {
    draft_begin(draft, line.number, line_span(&line));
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
