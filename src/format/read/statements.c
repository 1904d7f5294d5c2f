#include "format/read/statements.h"

#include "format/read/names.h"
#include "format/read/ruled.h"
#include "rules/notation.h"
#include "text/vocabulary.h"

/* Whether it is a word and then a cell, as in "odd (2,1)", whatever the word. */
static bool places_rule(Text text) {
  char start[48], closing;
  snprintf(start, sizeof start, "%.*s", (int)text.length, text.bytes);
  return sscanf(start, " %*[^ (] ( %*[0-9] , %*[0-9] %c", &closing) == 1 && closing == ')';
}

bool statements_within(const Tree *tree, const Node *value) {
  for (const Node *node = value; node < value + value->size; node++)
    if (places_rule(node_text(tree, node)))
      return true;
  return false;
}

/* A misspelt one counts, or beside a link it would pass for a description. */
static bool is_statement(const Tree *tree, const Node *item) {
  const Text text = node_text(tree, item);
  return notation_resembles(text.bytes, text.length) || places_rule(text);
}

const Node *statements_find(const Tree *tree, const Node *object) {
  const Node *list = object->cut ? NULL : node_find(tree, object, "rules");
  if (!list || list->kind != NODE_LIST || list->size != list->count + 1)
    return NULL;
  EACH_CHILD (item, list) {
    if (is_statement(tree, item))
      return list;
  }
  return NULL;
}

int statements_side(const Dialect *dialect, const Tree *tree, const Node *object,
                    const Node *list) {
  if (dialect->side || !vocabulary_prefix("box region noregions ", node_text(tree, list + 1)))
    return 0;
  EACH_CHILD (field, object) {
    const int side = side_for_cells(field->length);
    if (side && name_role(dialect, node_name(tree, field)) > ROLE_INPUT)
      return dialect_allows(dialect, side) ? 0 : side;
  }
  return 0;
}

/* Alone, "box 3x2" is a description. Among statements it is a faulty one, and must not be lost. */
static bool sizes_box(Text text) {
  char start[16], digit[2];
  snprintf(start, sizeof start, "%.*s", (int)text.length, text.bytes);
  return sscanf(start, " %*1[Bb]%*1[Oo]%*1[Xx] %1[0-9]", digit) == 1;
}

/* Beside a link, words that are no statements describe what it holds. */
void statements_read(const Dialect *dialect, const Tree *tree, const Node *list, Draft *draft) {
  const bool described = draft->ruled;
  if (!draft->ruled)
    book_begin(&draft->book, draft->box.rows ? draft->box : dialect_box(dialect, draft->side));
  draft->ruled = true;
  EACH_CHILD (item, list) {
    const Text text = node_text(tree, item);
    const bool stated = described ? is_statement(tree, item)
                                  : notation_resembles(text.bytes, text.length) ||
                                        name_find_rule(dialect, draft->book.box, tree,
                                                       node_name(tree, list), item, false);
    if (!stated && !sizes_box(text))
      continue;
    const minclue_status status =
        notation_read(&draft->book, text.bytes, text.length, &draft->fault);
    if (!ruled_check(tree->source, status, (Cell){item->line, item->column, 0}, draft))
      return;
  }
}
