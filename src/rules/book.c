#include "rules/book.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "support/error.h"

void book_set_box(RuleBook *book, Box box) {
  const int side = book->side = box_side(box);
  book->box = box;
  book->irregular = false;
  for (int cell = 0; cell < side * side; cell++)
    book->regions[cell] = (int8_t)box_of_cell(box, cell);
}

void book_begin(RuleBook *book, Box box) {
  book_release(book);
  book_set_box(book, box);
}

void book_release(RuleBook *book) {
  for (size_t i = 0; i < book->count; i++)
    free(book->rules[i].cells);
  free(book->rules);
  free(book->origin.text);
  *book = (RuleBook){0};
}

static bool append(RuleBook *book, const Rule *rule) {
  if (!ARRAY_RESERVE(book->rules, book->capacity, book->count + 1))
    return false;
  uint16_t *cells = calloc((size_t)rule->count + 1, sizeof *cells);
  if (!cells)
    return false;
  if (rule->count)
    memcpy(cells, rule->cells, (size_t)rule->count * sizeof *cells);
  book->rules[book->count] = *rule;
  book->rules[book->count++].cells = cells;
  return true;
}

bool book_copy(RuleBook *copy, const RuleBook *book) {
  *copy = *book;
  copy->rules = NULL;
  copy->count = copy->capacity = 0;
  if (book->origin.text) {
    if (!(copy->origin.text = malloc(book->origin.length)))
      return false;
    memcpy(copy->origin.text, book->origin.text, book->origin.length);
  }
  for (size_t i = 0; i < book->count; i++)
    if (!append(copy, &book->rules[i]))
      return false;
  return true;
}

/* Regions that are boxes become those, so that the traits see them. */
static void recognise_boxes(RuleBook *book) {
  const int side = book->side;
  book->box = (Box){1, (uint8_t)side};
  book->irregular = true;
  for (int rows = 1; rows <= side; rows++) {
    const Box box = {(uint8_t)rows, (uint8_t)(side / rows)};
    int cell = 0;
    while (side % rows == 0 && cell < side * side && book->regions[cell] == box_of_cell(box, cell))
      cell++;
    if (cell == side * side)
      book_set_box(book, box);
  }
}

minclue_status book_set_regions(RuleBook *book, const int *labels, minclue_error *error) {
  const int side = book->side, cell_count = side * side;
  int8_t regions[MAX_CELLS], count = 0;
  memset(regions, NO_REGION, sizeof regions);
  for (int first = 0; first < cell_count; first++) {
    if (labels[first] < 0 || regions[first] != NO_REGION)
      continue;
    int size = 0;
    for (int cell = first; cell < cell_count; cell++)
      if (labels[cell] == labels[first]) {
        regions[cell] = count;
        size++;
      }
    if (size != side)
      return FAIL(error, MINCLUE_BAD_INPUT, "the region at (%d,%d) has %d cell%s, expected %d",
                  first % side + 1, first / side + 1, size, size == 1 ? "" : "s", side);
    count++;
  }
  book->origin.has_regions &= !memcmp(book->regions, regions, (size_t)cell_count);
  memcpy(book->regions, regions, sizeof regions);
  recognise_boxes(book);
  return MINCLUE_OK;
}

minclue_status book_add(RuleBook *book, const Rule *rule, minclue_error *error) {
  const char *fault = rule_fault(rule, book->side);
  if (fault)
    return FAIL(error, MINCLUE_BAD_INPUT, "'%s' %s", rule->kind->name, fault);
  if (!rule->count && book_has(book, rule))
    return MINCLUE_OK;
  for (size_t i = 0; rule->kind->form == FORM_MARKS && i < book->count; i++)
    if (book->rules[i].kind == rule->kind && book->rules[i].cells[0] == rule->cells[0])
      return FAIL(error, MINCLUE_BAD_INPUT, "'%s' is given twice for one cell", rule->kind->name);
  if (book->count == MAX_RULES)
    return FAIL(error, MINCLUE_BAD_INPUT, "the board is over the limit of %d rules", MAX_RULES);
  return append(book, rule) ? MINCLUE_OK : FAIL_MEMORY(error);
}

bool book_has(const RuleBook *book, const Rule *rule) {
  for (size_t i = 0; i < book->count; i++)
    if (rule_equal(&book->rules[i], rule))
      return true;
  return false;
}

const Rule *book_find(const RuleBook *book, const char *name) {
  for (size_t i = 0; i < book->count; i++)
    if (rule_is(&book->rules[i], name))
      return &book->rules[i];
  return NULL;
}

int book_region(const RuleBook *book, int region, uint16_t *cells) {
  int count = 0;
  for (int cell = 0; region != NO_REGION && cell < book->side * book->side; cell++)
    if (book->regions[cell] == region)
      cells[count++] = (uint16_t)cell;
  return count;
}
