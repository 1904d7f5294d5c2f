/* Boards that bring their own rules, as links or as f-puzzles' JSON. A lack of memory goes to the
 * source. */
#ifndef MINCLUE_FORMAT_READ_RULED_H
#define MINCLUE_FORMAT_READ_RULED_H

#include "format/link/link.h"
#include "format/read/draft.h"

/* The link was found in the text, which starts at `place`. */
void ruled_read_link(Source *source, Text text, Link *link, Cell place, Draft *draft);
/* False if it is not f-puzzles' JSON. */
bool ruled_read_object(const Tree *tree, const Node *object, Draft *draft);

/* Makes the draft unreadable unless the status is MINCLUE_OK, and says whether it is. */
bool ruled_check(Source *source, minclue_status status, Cell place, Draft *draft);

#endif
