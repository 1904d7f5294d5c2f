/* What the origin has is copied byte for byte, which no generator of JSON would do. All that is
 * written afresh is our own keys, numbers and names of cells, so nothing needs escaping. */
#include "format/link/fpuzzles.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "text/json_document.h"

typedef struct {
  const RuleBook *book;
  const uint8_t *givens;
  const Tree *tree; /* of the origin */
  char *text;
  size_t length, capacity;
  bool out_of_memory;
} Writer;

static void put_text(Writer *writer, Text text) {
  writer->out_of_memory |=
      !ARRAY_RESERVE(writer->text, writer->capacity, writer->length + text.length + 1);
  if (writer->out_of_memory)
    return;
  memcpy(writer->text + writer->length, text.bytes, text.length);
  writer->length += text.length;
}

__attribute__((format(printf, 2, 3))) static void put(Writer *writer, const char *format, ...) {
  char piece[64];
  va_list values;
  va_start(values, format);
  put_text(writer, (Text){piece, (size_t)vsnprintf(piece, sizeof piece, format, values)});
  va_end(values);
}

/* Puts a comma, unless a list or an object has just begun. */
static Writer *next(Writer *writer) {
  if (writer->length && !strchr("[{", writer->text[writer->length - 1]))
    put(writer, ",");
  return writer;
}

/* With its name, if it has one. */
static void copy(Writer *writer, const Node *node) {
  put_text(next(writer), source_text(writer->tree->source,
                                     (Span){node->span.start - node->lead, node->span.end}));
}

/* ---- Rules ---- */

static void put_cells(Writer *writer, const uint16_t *cells, int count) {
  const int side = writer->book->side;
  for (int i = 0; i < count; i++)
    put(next(writer), "\"R%dC%d\"", cells[i] / side + 1, cells[i] % side + 1);
}

static void put_list(Writer *writer, const char *name, const uint16_t *cells, int count) {
  put(next(writer), "\"%s\":[", name);
  put_cells(writer, cells, count);
  put(writer, "]");
}

static void put_digits(Writer *writer, const char *name, const Rule *rule) {
  put(next(writer), "\"%s\":[", name);
  for (int i = 0; i < rule->value_count; i++)
    put(next(writer), "%d", rule->values[i]);
  put(writer, "]");
}

static void put_path(Writer *writer, const Rule *rule) {
  const int head = rule->kind->form == FORM_ARROW ? rule_value(rule, 1) : 0;
  put(writer, "\"lines\":[[");
  if (head)
    put_cells(writer, &rule->cells[rule_arrow_root(rule, writer->book->side)], 1);
  put_cells(writer, rule->cells + head, rule->count - head);
  put(writer, "]]");
  if (head)
    put_list(writer, "cells", rule->cells, head);
}

static void put_clue(Writer *writer, const Rule *rule) {
  const int side = writer->book->side;
  const Step step = rule_direction(rule, side);
  put(writer, "\"cell\":\"R%dC%d\"", rule->cells[0] / side - step.down + 1,
      rule->cells[0] % side - step.across + 1);
  if (rule->kind->form != FORM_DIAGONAL)
    return;
  put_list(writer, "cells", rule->cells, rule->count);
  put(writer, ",\"direction\":\"%s\"",
      FPUZZLES_DIRECTIONS[2 * (step.down > 0) + (step.across > 0)]);
}

static void put_object(Writer *writer, const Rule *rule) {
  const RuleForm form = rule->kind->form;
  const int half = rule->count / 2;
  put(next(writer), "{");
  if (form == FORM_CELL)
    put(writer, "\"cell\":\"R%dC%d\"", rule->cells[0] / writer->book->side + 1,
        rule->cells[0] % writer->book->side + 1);
  else if (form == FORM_PATH || form == FORM_ARROW)
    put_path(writer, rule);
  else if (form == FORM_OUTSIDE || form == FORM_DIAGONAL)
    put_clue(writer, rule);
  else
    put_list(writer, "cells", rule->cells, form == FORM_CLONE ? half : rule->count);
  if (form == FORM_CLONE)
    put_list(writer, "cloneCells", rule->cells + half, half);
  else if (form == FORM_CORNER)
    put_digits(writer, "values", rule);
  else if (rule->kind->value == VALUE_NUMERAL)
    put(writer, ",\"value\":\"%s\"", rule->values[0] == 5 ? "V" : "X");
  else if (rule->value_count && form != FORM_ARROW)
    put(writer, ",\"value\":\"%d\"", rule->values[0]);
  put(writer, "}");
}

static const char *key_of(const Rule *rule) {
  return rule->kind->form == FORM_NEGATIVE ? "negative" : rule->kind->name;
}

/* The first rule from this one on that the origin lacks, and that goes under the key; or NULL. */
static const Rule *find_added(const Writer *writer, size_t index, Text key) {
  const RuleBook *book = writer->book;
  for (index = index < book->origin.rule_count ? book->origin.rule_count : index;
       index < book->count; index++)
    if (book->rules[index].kind->form != FORM_MARKS && text_is(key, key_of(&book->rules[index])))
      return &book->rules[index];
  return NULL;
}

/* A key, with what the origin has under it and all that has been added. */
static void put_key(Writer *writer, const Rule *first, const Node *old) {
  const Text key = {key_of(first), strlen(key_of(first))};
  put(next(writer), "\"%s\":%s", key.bytes, first->kind->form == FORM_SWITCH ? "true" : "[");
  if (first->kind->form == FORM_SWITCH)
    return;
  if (old)
    EACH_CHILD (item, old) {
      copy(writer, item);
    }
  for (const Rule *rule = first; rule;
       rule = find_added(writer, (size_t)(rule - writer->book->rules) + 1, key))
    if (rule->kind->form == FORM_NEGATIVE)
      put(next(writer), "\"%s\"", rule->kind->name + strlen(FPUZZLES_NEGATIVE));
    else
      put_object(writer, rule);
  put(writer, "]");
}

/* ---- The grid ---- */

/* The cell's pencil marks, among the rules from the `first` on; or NULL. */
static const Rule *find_marks(const RuleBook *book, size_t first, int cell) {
  for (size_t i = first; i < book->count; i++)
    if (book->rules[i].kind->form == FORM_MARKS && book->rules[i].cells[0] == cell)
      return &book->rules[i];
  return NULL;
}

static bool is_given(const Tree *tree, const Node *old, int digit) {
  char wanted[4];
  snprintf(wanted, sizeof wanted, "%d", digit & 31);
  const Node *given = node_find(tree, old, "given"), *value = node_find(tree, old, "value");
  const bool has_given = given && value && text_is(node_text(tree, given), "true");
  return digit ? has_given && text_is(node_text(tree, value), wanted) : !has_given;
}

/* Whether a field of the origin's cell still holds. Pencil marks under a given were no rule, and
 * must not become one when it goes. */
static bool keeps_field(const Writer *writer, int cell, const Node *old, Text name) {
  const int digit = writer->givens[cell];
  if (text_is(name, "value") || text_is(name, "given"))
    return is_given(writer->tree, old, digit);
  if (text_is(name, "givenPencilMarks"))
    return !find_marks(writer->book, writer->book->origin.rule_count, cell) &&
           (digit || find_marks(writer->book, 0, cell) || is_given(writer->tree, old, 0));
  return !text_is(name, "region") || writer->book->origin.has_regions;
}

static void put_cell(Writer *writer, int cell, const Node *old) {
  const RuleBook *book = writer->book;
  const int digit = writer->givens[cell], region = (int)book->regions[cell];
  const Rule *marks = find_marks(book, book->origin.rule_count, cell);
  put(next(writer), "{");
  if (digit && !(old && is_given(writer->tree, old, digit)))
    put(writer, "\"value\":%d,\"given\":true", digit);
  if (old)
    EACH_CHILD (field, old) {
      if (keeps_field(writer, cell, old, node_name(writer->tree, field)))
        copy(writer, field);
    }
  if (marks)
    put_digits(writer, "givenPencilMarks", marks);
  if (!book->origin.has_regions && region == NO_REGION)
    put(next(writer), "\"region\":null");
  else if (!book->origin.has_regions && region != box_of_cell(box_squarest(book->side), cell))
    put(next(writer), "\"region\":%d", region);
  put(writer, "}");
}

static void put_grid(Writer *writer, const Node *old) {
  const int side = writer->book->side;
  put(next(writer), "\"grid\":[");
  for (int y = 0; y < side; y++) {
    put(next(writer), "[");
    old = old ? old + 1 + !y : NULL; /* into the row */
    for (int x = 0; x < side; x++) {
      put_cell(writer, y * side + x, old);
      old = old ? old + old->size : NULL;
    }
    put(writer, "]");
  }
  put(writer, "]");
}

/* ---- The document ---- */

static void put_document(Writer *writer, const Node *root) {
  const RuleBook *book = writer->book;
  put(writer, "{");
  if (root) {
    EACH_CHILD (old, root) {
      const Text key = node_name(writer->tree, old);
      if (text_is(key, "grid"))
        put_grid(writer, old);
      else if (find_added(writer, 0, key))
        put_key(writer, find_added(writer, 0, key), old);
      else
        copy(writer, old);
    }
  } else {
    put(writer, "\"size\":%d", book->side);
    put_grid(writer, NULL);
  }
  for (size_t i = book->origin.rule_count; i < book->count; i++) {
    const Rule *rule = &book->rules[i];
    if (rule == find_added(writer, 0, (Text){key_of(rule), strlen(key_of(rule))}) &&
        !(root && node_find(writer->tree, root, key_of(rule))))
      put_key(writer, rule, NULL);
  }
  put(writer, "}");
}

static char *finish(Writer *writer, size_t *length) {
  *length = writer->length;
  if (!writer->out_of_memory)
    return writer->text;
  free(writer->text);
  return NULL;
}

char *fpuzzles_write(const RuleBook *book, const uint8_t *givens, size_t *length) {
  JsonDocument document;
  Writer writer = {book, givens, .tree = &document.tree};
  if (book->origin.text) {
    const Node *root = json_document_read(
        &document, (Bytes){.text = book->origin.text, .length = book->origin.length});
    if (root)
      put_document(&writer, root);
    writer.out_of_memory |= json_document_close(&document, NULL) != MINCLUE_OK;
  } else {
    put_document(&writer, NULL);
  }
  return finish(&writer, length);
}

char *fpuzzles_write_cell(const RuleBook *book, const uint8_t *givens, int cell, const Tree *tree,
                          const Node *old, size_t *length) {
  Writer writer = {book, givens, .tree = tree};
  put_cell(&writer, cell, old);
  return finish(&writer, length);
}
