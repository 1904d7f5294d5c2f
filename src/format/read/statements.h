/* A record's `rules` in our own notation, as JSON output has them. Its other fields are read as
 * those of any record are. */
#ifndef MINCLUE_FORMAT_READ_STATEMENTS_H
#define MINCLUE_FORMAT_READ_STATEMENTS_H

#include "format/read/draft.h"
#include "text/tree.h"

/* The object's list of them, or NULL. */
const Node *statements_find(const Tree *tree, const Node *object);
/* Whether a value of any shape has a rule with cells, which is more than a description. */
bool statements_within(const Tree *tree, const Node *value);
/* Boxes or regions allow a board of any side. Returns that side if it is no usual one, or else 0.
 */
int statements_side(const Dialect *dialect, const Tree *tree, const Node *object, const Node *list);
/* Adds them to a readable draft, or makes it unreadable. */
void statements_read(const Dialect *dialect, const Tree *tree, const Node *list, Draft *draft);

#endif
