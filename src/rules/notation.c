#include "rules/notation.h"

#include <stdlib.h>
#include <string.h>

#include "rules/variants.h"
#include "support/error.h"

static const char BOX[] = "box", REGION[] = "region";

/* ---- Writing ---- */

enum { NAME_BYTES = 32, ITEM_BYTES = sizeof " (25,25)" };

typedef struct {
  char **statements, *end;
  size_t count;
  int side;
} Page;

static void write_statement(Page *page, const char *name, const Rule *rule) {
  page->statements[page->count++] = page->end;
  page->end = stpcpy(page->end, name);
  for (int i = 0; i < rule->count; i++)
    page->end += sprintf(page->end, " (%d,%d)", rule->cells[i] % page->side + 1,
                         rule->cells[i] / page->side + 1);
  for (int i = 0; i < rule->value_count; i++)
    page->end += sprintf(page->end, " %d", rule->values[i]);
  page->end++;
}

/* A board without any region has one statement of a region without cells. */
static void write_layout(Page *page, const RuleBook *book) {
  Box usual;
  uint16_t cells[MAX_SIDE];
  if (!book->irregular && !(box_for_side(book->side, &usual) && box_equal(usual, book->box)))
    write_statement(page, BOX,
                    &(Rule){.values = {book->box.rows, book->box.columns}, .value_count = 2});
  for (int region = 0; book->irregular && region < book->side; region++) {
    const Rule rule = {.cells = cells, .count = book_region(book, region, cells)};
    if (rule.count || !region)
      write_statement(page, REGION, &rule);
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
  Page page = {statements, (char *)(statements + most), 0, book->side};
  write_layout(&page, book);
  for (size_t i = 0; i < book->count; i++)
    write_statement(&page, book->rules[i].kind->name, &book->rules[i]);
  *count = page.count;
  return statements;
}

/* ---- Reading ---- */

typedef struct {
  const char *at, *end;
} Cursor;

static bool take(Cursor *cursor, char sign) {
  while (cursor->at < cursor->end && *cursor->at && strchr(" \t\r", *cursor->at))
    cursor->at++;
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

static size_t name_length(const char *text, size_t length) {
  size_t end = 0;
  while (end < length && !strchr(" \t\r(", text[end]))
    end++;
  return end;
}

static bool is_word(const char *text, size_t length, const char *word) {
  return length == strlen(word) && !memcmp(text, word, length);
}

bool notation_resembles(const char *text, size_t length) {
  const size_t name = name_length(text, length);
  const bool placed = memchr(text, '(', length);
  const RuleKind *kind = rule_kind_named(text, name);
  if (kind)
    return kind->form <= FORM_NEGATIVE ? name == length : placed;
  return is_word(text, name, REGION) ? placed || name == length
         : is_word(text, name, BOX)  ? length > name + 1 && text[name + 1] <= '9'
                                     : variant_named(text, length) > 0;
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

static minclue_status read_statement(RuleBook *book, Cursor cursor, minclue_error *error) {
  if (is_over(&cursor))
    return MINCLUE_OK;
  const char *name = cursor.at;
  const size_t length = name_length(name, (size_t)(cursor.end - name));
  const int shown = length < 40 ? (int)length : 40;
  const bool box = is_word(name, length, BOX), region = is_word(name, length, REGION);
  uint16_t cells[MAX_RULE_CELLS];
  Rule rule = {.kind = rule_kind_named(name, length), .cells = cells};
  cursor.at += length;
  if (!rule.kind && !box && !region) {
    const int variant = variant_named(name, length);
    if (variant < 0)
      return FAIL(error, MINCLUE_BAD_INPUT, "'%.*s' is no rule that this release knows", shown,
                  name);
    return is_over(&cursor)
               ? variants_add(book, (unsigned)variant, error)
               : FAIL(error, MINCLUE_BAD_INPUT, "'%.*s' takes no cells or values", shown, name);
  }
  const char *fault = read_operands(&cursor, book->side, &rule);
  if (fault)
    return FAIL(error, MINCLUE_BAD_INPUT, "'%.*s' %s", shown, name, fault);
  return box      ? read_box(book, &rule, error)
         : region ? read_region(book, &rule, error)
                  : book_add(book, &rule, error);
}

minclue_status notation_read(RuleBook *book, const char *text, size_t length,
                             minclue_error *error) {
  minclue_status status = MINCLUE_OK;
  for (size_t start = 0, end; start < length && !status; start = end + 1) {
    for (end = start; end < length && text[end] != ';' && text[end] != '\n';)
      end++;
    status = read_statement(book, (Cursor){text + start, text + end}, error);
  }
  return status;
}
