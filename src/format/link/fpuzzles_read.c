/* A document's grid and solution. Its other keys are rules, drawings or notes. */
#include "format/link/fpuzzles.h"

#include <stdlib.h>
#include <string.h>

#include "format/link/loader.h"
#include "text/json_document.h"

static const char DRAWINGS[] = "line cage text circle rectangle ";
/* These say nothing of which grids are solutions. */
static const char NOTES[] = "size grid solution title author ruleset disabledlogic "
                            "truecandidatesoptions successMessage highlightConflicts fogofwar "
                            "foglight triggereffect ";
static const char CELL_FIELDS[] = "value given region givenPencilMarks centerPencilMarks "
                                  "cornerPencilMarks c highlight cArray highlightArray parity ";

/* Other programs' cells are objects with a value too. Their blanks have one, but no `given`. */
static bool is_foreign_cell(const Tree *tree, const Node *cell) {
  const Node *value = node_find(tree, cell, "value");
  return value && !node_find(tree, cell, "given") &&
         (!value->length || node_is_null(tree, value) || text_is(node_text(tree, value), "0"));
}

bool fpuzzles_resembles(const Tree *tree, const Node *object) {
  const Node *grid = node_find(tree, object, "grid");
  if (!grid || grid->kind != NODE_LIST || !grid->count || grid[1].kind != NODE_LIST ||
      !grid[1].count || grid[2].kind != NODE_OBJECT || !node_find(tree, object, "size"))
    return false;
  for (const Node *cell = grid; cell < grid + grid->size; cell++)
    if (is_foreign_cell(tree, cell))
      return false;
  return true;
}

/* ---- The grid ---- */

static void load_marks(Loader *loader, const Node *marks, int cell) {
  Rule rule = {rule_kind_named("pencilmarks", strlen("pencilmarks")), &(uint16_t){(uint16_t)cell},
               .count = 1};
  uint32_t seen = 0;
  EACH_CHILD (mark, marks) {
    const int digit = loader_number(loader, mark);
    if (digit < 1 || digit > loader->side)
      loader_fail(loader, "has a pencil mark that is no digit of the board");
    else if (!(seen >> digit & 1))
      seen |= 1U << (rule.values[rule.value_count++] = digit);
  }
  loader_add(loader, &rule);
}

/* Returns the cell's region. A digit that is not `given` is a solver's. */
static int load_cell(Loader *loader, const Node *object, int cell, uint8_t *givens) {
  const Tree *tree = loader->tree;
  for (const Node *field = object + 1; field < object + object->size && !loader->status;
       field += field->size) {
    if (key_is_among(node_name(tree, field), CELL_FIELDS) &&
        !loader_is_repeat(loader, object, field))
      continue;
    loader->key = node_name(tree, field);
    loader_fail(loader, "is no field of a cell that this release knows");
  }
  if (node_find(tree, object, "parity"))
    loader_warn(loader, "a cell has a 'parity', which is no rule of f-puzzles and is ignored");
  const int digit = loader_is_true(loader, node_find(tree, object, "given"))
                        ? loader_number(loader, node_find(tree, object, "value"))
                        : NUMBER_ABSENT;
  if (digit == NUMBER_UNREADABLE || digit > loader->side)
    loader_fail(loader, "has a given that is no digit of the board");
  givens[cell] = (uint8_t)(digit > 0 ? digit : 0);
  const Node *marks = node_find(tree, object, "givenPencilMarks");
  if (!givens[cell] && loader_has_items(loader, marks))
    load_marks(loader, marks, cell);
  const Node *region = node_find(tree, object, "region");
  if (loader_number(loader, region) == NUMBER_UNREADABLE)
    loader_fail(loader, "has a region that is neither a number from 0 nor null");
  return region ? loader_number(loader, region) : (int)loader->book->regions[cell];
}

static bool is_square(const Node *grid) {
  bool square = true;
  EACH_CHILD (row, grid) {
    square &= row->kind == NODE_LIST && row->count == grid->count;
    EACH_CHILD (cell, row) {
      square &= cell->kind == NODE_OBJECT;
    }
  }
  return square;
}

static bool load_grid(Loader *loader, const Node *root, uint8_t *givens) {
  const Node *grid = node_find(loader->tree, root, "grid");
  const int size = loader_number(loader, node_find(loader->tree, root, "size"));
  loader->key = (Text){"grid", strlen("grid")};
  if (!grid || grid->kind != NODE_LIST || !is_square(grid))
    return loader_fail(loader, "must be a square of rows, with an object for each cell");
  if (grid->count < 4 || grid->count > MAX_SIDE)
    return loader_fail(loader, "is past the limit: boards go from 4x4 to 25x25");
  if (size != NUMBER_ABSENT && size != (int)grid->count)
    return loader_fail(loader, "does not have as many rows as 'size' says");
  book_begin(loader->book, box_squarest(loader->side = (int)grid->count));
  int labels[MAX_CELLS] = {0}, count = 0;
  EACH_CHILD (row, grid) {
    EACH_CHILD (cell, row) {
      labels[count] = load_cell(loader, cell, count, givens);
      count++;
    }
  }
  if (!loader->status)
    loader->status = book_set_regions(loader->book, labels, loader->error);
  return !loader->status;
}

/* ---- The solution: a list, perhaps of rows, or a string with or without commas ---- */

/* Both count all the digits, and put those past the last cell in one spare place. */
static size_t take_listed(const Loader *loader, const Node *list, int *digits) {
  size_t count = 0;
  for (const Node *item = list + 1; item < list + list->size; item++)
    if (!node_is_nested(item))
      digits[count < MAX_CELLS ? count : MAX_CELLS] = loader_number(loader, item), count++;
  return count;
}

static size_t take_spelled(Text text, int *digits) {
  const bool commas = memchr(text.bytes, ',', text.length);
  size_t count = 0;
  for (size_t i = 0; i < text.length; i++) {
    const int sign = (uint8_t)text.bytes[i], letter = (sign | 0x20) - 'a';
    int *digit = &digits[count < MAX_CELLS ? count : MAX_CELLS];
    if (sign >= '0' && sign <= '9' && *digit <= MAX_SIDE)
      *digit = 10 * *digit + sign - '0';
    else if (letter >= 0 && letter < MAX_SIDE - 9)
      *digit = 10 + letter;
    count += !commas || sign == ',' || i + 1 == text.length;
  }
  return count;
}

static void load_solution(const Loader *loader, const Node *node, Sheet *sheet) {
  const size_t cell_count = (size_t)loader->side * (size_t)loader->side;
  int digits[MAX_CELLS + 1] = {0};
  const size_t count = node->kind == NODE_STRING
                           ? take_spelled(node_text(loader->tree, node), digits)
                           : take_listed(loader, node, digits);
  /* The editor writes blanks for a solution that it does not have. */
  for (size_t cell = 0; cell < cell_count; cell++) {
    const bool fits = digits[cell] > 0 && digits[cell] <= loader->side;
    sheet->solution[cell] = (uint8_t)(fits && count == cell_count ? digits[cell] : 0);
    sheet->stated |= digits[cell] > 0 && digits[cell] != sheet->givens[cell];
  }
}

/* ---- The keys ---- */

static void load_key(Loader *loader, const Node *root, const Node *value) {
  const Text key = loader->key = node_name(loader->tree, value);
  const RuleKind *kind = rule_kind_named(key.bytes, key.length);
  if (loader_is_repeat(loader, root, value))
    return;
  if (kind && kind->form != FORM_NEGATIVE && kind->form != FORM_MARKS)
    load_rules(loader, kind, value);
  else if (text_is(key, "negative"))
    load_negatives(loader, value);
  else if (!key_is_among(key, NOTES) && !key_is_among(key, DRAWINGS))
    loader_fail(loader, "is no key of f-puzzles that this release knows; it may state a rule, so "
                        "the board is not judged");
}

/* With no rule and no given there is no puzzle, so the digits were probably meant for one. */
static void check_digits(Loader *loader, const Node *grid, const uint8_t *givens) {
  bool puzzle = loader->book->count, digits = false;
  for (int cell = 0; cell < loader->side * loader->side; cell++)
    puzzle |= givens[cell];
  for (const Node *cell = grid; !puzzle && cell < grid + grid->size; cell++)
    digits |= loader_number(loader, node_find(loader->tree, cell, "value")) > 0;
  if (digits)
    loader_warn(loader, "no digit is marked 'given', so all count as a solver's and are left out");
}

static void load(Loader *loader, const Node *root, Sheet *sheet) {
  if (!load_grid(loader, root, sheet->givens))
    return;
  EACH_CHILD (value, root) {
    if (!loader->status)
      load_key(loader, root, value);
  }
  EACH_CHILD (value, root) {
    if (!loader->status && key_is_among(loader->key = node_name(loader->tree, value), DRAWINGS))
      load_drawings(loader, value);
  }
  check_digits(loader, node_find(loader->tree, root, "grid"), sheet->givens);
  const Node *solution = node_find(loader->tree, root, "solution");
  if (solution)
    load_solution(loader, solution, sheet);
}

minclue_status fpuzzles_read(Text json, Sheet *sheet, minclue_error *error) {
  JsonDocument document;
  const Node *root =
      json_document_read(&document, (Bytes){.text = json.bytes, .length = json.length});
  Loader loader = {&document.tree, sheet->book, .error = error};
  sheet->stated = false;
  if ((sheet->parsed = root))
    load(&loader, root, sheet);
  minclue_error cause;
  const minclue_status status = json_document_close(&document, &cause);
  if (status == MINCLUE_BAD_INPUT)
    return FAIL(error, status, "this f-puzzles puzzle cannot be read: %.200s", cause.message);
  if (loader.status)
    return loader.status;
  char *copy = status ? NULL : malloc(json.length);
  if (!copy)
    return FAIL_MEMORY(error);
  sheet->book->origin =
      (Origin){memcpy(copy, json.bytes, json.length), json.length, sheet->book->count, true};
  return MINCLUE_OK;
}
