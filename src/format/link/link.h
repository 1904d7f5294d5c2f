/* Links of f-puzzles and SudokuPad, and their bare payloads. */
#ifndef MINCLUE_FORMAT_LINK_LINK_H
#define MINCLUE_FORMAT_LINK_LINK_H

#include "format/link/fpuzzles.h"

/* A link is no shorter. That is as much as the short cut for plain lines passes over unread. */
enum { SHORTEST_LINK = 40 };

typedef enum {
  LINK_NONE,
  LINK_SHORT,  /* only a server knows its puzzle */
  LINK_OTHER,  /* one of SudokuPad's own formats */
  LINK_PAYLOAD /* it holds the puzzle */
} LinkKind;

typedef struct {
  LinkKind kind;
  size_t start, payload, end; /* offsets in the text */
  bool ran_out;               /* reading it met the end of the text */
} Link;

/* The first link in the text that has a payload or, if none has, the first of any kind. */
Link link_find(Text text);
/* Whether the text could be a later line of a link that was wrapped. */
bool link_may_continue(Text text);
/* As fpuzzles_read. The payload may be wrapped over lines, and its end becomes the link's. */
minclue_status link_read(Text text, Link *link, Sheet *sheet, minclue_error *error);
/* Writes a line with the link for these rules and givens. MINCLUE_BAD_INPUT, with nothing
 * written, if no link can hold them. */
minclue_status link_write(FILE *stream, const RuleBook *book, const uint8_t *givens);

#endif
