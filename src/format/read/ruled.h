/* Boards that bring their own rules: links, f-puzzles' JSON, and ours. Each function returns false
 * if the input is none of those. A lack of memory goes to the source. */
#ifndef MINCLUE_FORMAT_READ_RULED_H
#define MINCLUE_FORMAT_READ_RULED_H

#include "format/link/link.h"
#include "format/read/draft.h"

/* The text starts at `place`, and may have other words. A link of a kind below `least` is none. */
bool ruled_read_link(Source *source, Text text, Cell place, LinkKind least, Draft *draft);
bool ruled_read_object(const Dialect *dialect, const Tree *tree, const Node *object, Draft *draft);

/* Makes the draft unreadable unless the status is MINCLUE_OK, and says whether it is. */
bool ruled_check(Source *source, minclue_status status, Cell place, Draft *draft);

#endif
