/* One value as a board: a string, a list of rows, or a flat list of cells. */
#ifndef MINCLUE_FORMAT_READ_VALUE_H
#define MINCLUE_FORMAT_READ_VALUE_H

#include "format/read/fields.h"
#include "text/tree.h"

/* Reads free text that should hold one board. False if it holds none. */
typedef bool TextReader(void *context, Text text, Draft *draft);

typedef struct {
  const Dialect *dialect;
  Tree *tree;
  bool bare_text;        /* no quote stands before a string in the source */
  TextReader *read_text; /* or NULL */
  void *context;
  Glyph *glyphs;
  size_t capacity;
} Values;

/* False unless the value is meant for a board, which may be a damaged one. If its name says that it
 * is, that takes less. */
bool value_read(Values *values, const Node *node, bool named, Draft *draft);
Field value_judge(Values *values, const Node *node, bool named, Draft *scratch);
/* Whether it is long enough, and has digits enough, to hide a board in a notation that we lack. */
bool value_may_hide_board(const Tree *tree, const Node *node, int cells);

#endif
