/* The JSON of f-puzzles. A rule's key is its kind's name, and its form says how it is written. */
#ifndef MINCLUE_FORMAT_LINK_FPUZZLES_H
#define MINCLUE_FORMAT_LINK_FPUZZLES_H

#include "rules/book.h"
#include "text/tree.h"

/* What a document holds. */
typedef struct {
  RuleBook *book; /* the caller's; it gets the document as its origin */
  uint8_t givens[MAX_CELLS], solution[MAX_CELLS];
  bool stated; /* there is a solution, though it may have blanks */
  bool parsed; /* the text was JSON, whatever else was wrong */
} Sheet;

/* The directions of a little killer, as 2 if downward, plus 1 if to the right. */
static const char FPUZZLES_DIRECTIONS[][3] = {"UL", "UR", "DL", "DR"};
/* The kinds of FORM_NEGATIVE are this, and then their entry in the list "negative". */
#define FPUZZLES_NEGATIVE "negative-"

/* Whether the object has a size, and a grid of objects. */
bool fpuzzles_resembles(const Tree *tree, const Node *object);
minclue_status fpuzzles_read(Text json, Sheet *sheet, minclue_error *error);
/* The book's origin, if it has one, with these givens and any rules that have been added since. The
 * caller frees it. NULL when memory runs out. */
char *fpuzzles_write(const RuleBook *book, const uint8_t *givens, size_t *length);
/* The same for one cell, whose object in the origin's tree is `old`. */
char *fpuzzles_write_cell(const RuleBook *book, const uint8_t *givens, int cell, const Tree *tree,
                          const Node *old, size_t *length);

#endif
