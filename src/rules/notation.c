#include "rules/notation.h"

#include <stdlib.h>
#include <string.h>

#include "rules/variants.h"
#include "support/error.h"
#include "text/vocabulary.h"

static const char BOX[] = "box", REGION[] = "region", NO_REGIONS[] = "noregions";

/* ---- Writing ---- */

enum { NAME_BYTES = 32, ITEM_BYTES = sizeof " (25,25)" };

typedef struct {
  char **statements, *end;
  size_t count;
  int side;
} StatementWriter;

static void write_statement(StatementWriter *writer, const char *name, const Rule *rule) {
  writer->statements[writer->count++] = writer->end;
  writer->end = stpcpy(writer->end, name);
  for (int i = 0; i < rule->count; i++)
    writer->end += sprintf(writer->end, " (%d,%d)", rule->cells[i] % writer->side + 1,
                           rule->cells[i] / writer->side + 1);
  for (int i = 0; i < rule->value_count; i++)
    writer->end += sprintf(writer->end, " %d", rule->values[i]);
  writer->end++;
}

static void write_layout(StatementWriter *writer, const RuleBook *book) {
  Box usual;
  uint16_t cells[MAX_SIDE];
  if (!book->irregular && !(box_for_side(book->side, &usual) && box_equal(usual, book->box)))
    write_statement(writer, BOX,
                    &(Rule){.values = {book->box.rows, book->box.columns}, .value_count = 2});
  for (int region = 0; book->irregular && region < book->side; region++) {
    const Rule rule = {.cells = cells, .count = book_region(book, region, cells)};
    if (rule.count || !region)
      write_statement(writer, rule.count ? REGION : NO_REGIONS, &rule);
  }
}

char **notation_write(const RuleBook *book, size_t *count) {
  const size_t side = (size_t)book->side, layout = book->irregular ? side : 1;
  const size_t most = layout + book->count;
  size_t items = layout * side;
  for (size_t i = 0; i < book->count; i++)
    items += (size_t)(book->rules[i].count + book->rules[i].value_count);
  char **statements = malloc(most * (sizeof(char *) + NAME_BYTES) + items * ITEM_BYTES);
  if (!statements)
    return NULL;
  StatementWriter writer = {statements, (char *)(statements + most), 0, book->side};
  write_layout(&writer, book);
  for (size_t i = 0; i < book->count; i++)
    write_statement(&writer, book->rules[i].kind->name, &book->rules[i]);
  *count = writer.count;
  return statements;
}

/* ---- Reading ---- */

typedef struct {
  const char *at, *end;
} Cursor;

/* The bytes of the blank at the cursor, or 0. Text from the web has no-break spaces. */
static int blank_length(const Cursor *cursor) {
  if (cursor->end - cursor->at >= 2 && !memcmp(cursor->at, "\xC2\xA0", 2))
    return 2;
  return cursor->at < cursor->end && *cursor->at && strchr(" \t\r", *cursor->at);
}

static bool take(Cursor *cursor, char sign) {
  for (int length; (length = blank_length(cursor));)
    cursor->at += length;
  const bool found = cursor->at < cursor->end && sign && *cursor->at == sign;
  cursor->at += found;
  return found;
}

static bool is_over(Cursor *cursor) { return !take(cursor, 0) && cursor->at == cursor->end; }

static bool take_number(Cursor *cursor, int *number) {
  const char *start = is_over(cursor) ? cursor->end : cursor->at;
  for (*number = 0; cursor->at < cursor->end && *cursor->at >= '0' && *cursor->at <= '9' &&
                    *number <= MAX_RULE_VALUE;)
    *number = 10 * *number + *cursor->at++ - '0';
  return cursor->at > start && *number <= MAX_RULE_VALUE;
}

/* The word that starts a statement, in either case. */
typedef struct {
  const char *text;
  size_t length;
  const RuleKind *kind;
  bool box, region, no_regions;
} Name;

static Name take_name(Cursor *cursor) {
  take(cursor, 0);
  Name name = {.text = cursor->at};
  char lowered[NAME_BYTES] = "";
  for (; cursor->at < cursor->end && *cursor->at != '(' && !blank_length(cursor); cursor->at++) {
    if (name.length < sizeof lowered - 1)
      lowered[name.length] = letter_lower(*cursor->at);
    name.length++;
  }
  if (name.length != strlen(lowered))
    return name;
  name.kind = rule_kind_named(lowered, name.length);
  name.box = !strcmp(lowered, BOX);
  name.region = !strcmp(lowered, REGION);
  name.no_regions = !strcmp(lowered, NO_REGIONS);
  return name;
}

static Cursor take_statement(Cursor *cursor) {
  Cursor statement = {cursor->at, cursor->at};
  while (statement.end < cursor->end && *statement.end != ';' && *statement.end != '\n')
    statement.end++;
  cursor->at = statement.end + (statement.end < cursor->end);
  return statement;
}

/* The variant that is all of the statement, as variant_named gives it. */
static int variant_stated(Name name, Cursor rest) {
  return variant_named(name.text, is_over(&rest) ? name.length : (size_t)(rest.end - name.text));
}

/* Data sets describe classic Sudoku with words such as "region" and "Box 3x3". */
static bool resembles_statement(Cursor cursor) {
  const Name name = take_name(&cursor);
  const bool bare = is_over(&cursor);
  const bool placed = !bare && memchr(cursor.at, '(', (size_t)(cursor.end - cursor.at));
  if (name.kind)
    return name.kind->form <= FORM_NEGATIVE ? bare : placed;
  int rows, columns;
  if (name.box)
    return take_number(&cursor, &rows) && take_number(&cursor, &columns) && is_over(&cursor);
  return name.region ? placed : name.no_regions || variant_stated(name, cursor) > 0;
}

bool notation_resembles(const char *text, size_t length) {
  for (Cursor cursor = {text, text + length}; cursor.at < cursor.end;)
    if (resembles_statement(take_statement(&cursor)))
      return true;
  return false;
}

/* Returns what is wrong, or NULL. */
static const char *read_operands(Cursor *cursor, int side, Rule *rule) {
  for (int x, y; take(cursor, '(');) {
    if (!take_number(cursor, &x) || !take(cursor, ',') || !take_number(cursor, &y) ||
        !take(cursor, ')'))
      return "has a cell that is not written as (x,y)";
    if (!is_on_grid(side, x - 1, y - 1))
      return "has a cell outside the board";
    if (rule->count == MAX_RULE_CELLS)
      return "is over the limit of 625 cells";
    rule->cells[rule->count++] = (uint16_t)((y - 1) * side + x - 1);
  }
  while (!is_over(cursor))
    if (rule->value_count == MAX_RULE_VALUES ||
        !take_number(cursor, &rule->values[rule->value_count++]))
      return "takes cells as (x,y), and then up to 25 numbers of up to six digits";
  return NULL;
}

static minclue_status read_box(RuleBook *book, const Rule *rule, minclue_error *error) {
  const int rows = rule->values[0], columns = rule->values[1];
  if (rule->count || rule->value_count != 2 || !box_is_valid(rows, columns) ||
      rows * columns != book->side)
    return FAIL(error, MINCLUE_BAD_INPUT, "'box' takes rows and columns that make %d cells",
                book->side);
  const Box box = {(uint8_t)rows, (uint8_t)columns};
  book->origin.has_regions &= !book->irregular && box_equal(box, book->box);
  book_set_box(book, box);
  return MINCLUE_OK;
}

/* The first region takes the boxes away. */
static minclue_status read_region(RuleBook *book, const Rule *rule, minclue_error *error) {
  if (!rule->count)
    return FAIL(error, MINCLUE_BAD_INPUT, "'region' needs cells");
  int labels[MAX_CELLS];
  for (int cell = 0; cell < MAX_CELLS; cell++)
    labels[cell] = book->irregular ? book->regions[cell] : NO_REGION;
  for (int i = 0; i < rule->count; i++) {
    if (labels[rule->cells[i]] != NO_REGION)
      return FAIL(error, MINCLUE_BAD_INPUT, "(%d,%d) is in a region already",
                  rule->cells[i] % book->side + 1, rule->cells[i] / book->side + 1);
    labels[rule->cells[i]] = MAX_SIDE;
  }
  return rule->value_count ? FAIL(error, MINCLUE_BAD_INPUT, "'region' takes no value")
                           : book_set_regions(book, labels, error);
}

static minclue_status read_no_regions(RuleBook *book, const Rule *rule, minclue_error *error) {
  int labels[MAX_CELLS];
  for (int cell = 0; cell < MAX_CELLS; cell++)
    labels[cell] = NO_REGION;
  return rule->count || rule->value_count
             ? FAIL(error, MINCLUE_BAD_INPUT, "'noregions' takes no cells or values")
             : book_set_regions(book, labels, error);
}

static minclue_status read_statement(RuleBook *book, Cursor cursor, minclue_error *error) {
  if (is_over(&cursor))
    return MINCLUE_OK;
  const Name name = take_name(&cursor);
  const int shown = name.length < 40 ? (int)name.length : 40;
  if (!name.kind && !name.box && !name.region && !name.no_regions) {
    const int variant = variant_stated(name, cursor);
    if (variant >= 0)
      return variants_add(book, (unsigned)variant, error);
    return FAIL(error, MINCLUE_BAD_INPUT, "'%.*s' %s", shown, name.text,
                variant_named(name.text, name.length) < 0 ? "is no rule that this release knows"
                                                          : "takes no cells or values");
  }
  uint16_t cells[MAX_RULE_CELLS];
  Rule rule = {.kind = name.kind, .cells = cells};
  const char *fault = read_operands(&cursor, book->side, &rule);
  if (fault)
    return FAIL(error, MINCLUE_BAD_INPUT, "'%.*s' %s", shown, name.text, fault);
  return name.box          ? read_box(book, &rule, error)
         : name.region     ? read_region(book, &rule, error)
         : name.no_regions ? read_no_regions(book, &rule, error)
                           : book_add(book, &rule, error);
}

minclue_status notation_read(RuleBook *book, const char *text, size_t length,
                             minclue_error *error) {
  if (!length) /* the text may then be NULL */
    return MINCLUE_OK;
  minclue_status status = MINCLUE_OK;
  for (Cursor cursor = {text, text + length}; cursor.at < cursor.end && !status;)
    status = read_statement(book, take_statement(&cursor), error);
  return status;
}
