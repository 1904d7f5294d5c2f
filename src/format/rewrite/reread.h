/* Reading a piece of a record again: to find its cells, or to see what others will make of it. */
#ifndef MINCLUE_FORMAT_REWRITE_REREAD_H
#define MINCLUE_FORMAT_REWRITE_REREAD_H

#include "format/read/reader.h"
#include "format/rewrite/buffer.h"

/* All that comes before a text and bears on how it is read. */
typedef struct {
  Dialect dialect;
  Formats formats;
  bool padded;    /* lines with a field for each cell end in a delimiter */
  bool from_zero; /* the last large board counted from 0 */
  Text header;    /* of CSV, with its line end; or empty */
  bool *failed;   /* is set when memory runs out */
} Context;

/* The same for a board that stands alone, whatever its size. */
Context context_for_board(const Context *context, const minclue_board *board);

/* Reads the text's first record, with no header. NULL unless it has cells. The document is freed by
 * reread_close, and the draft's text lies within `text`. */
Document *reread_open(const Context *context, Text text, Draft **draft);
void reread_close(const Context *context, Document *document);

/* Where a board stands in a text. */
typedef struct {
  Span span;
  RecordLayout layout;
} Whereabouts;

typedef struct {
  int side;
  const uint8_t *cells;    /* or NULL for any board */
  const uint8_t *solution; /* or NULL for none */
  bool any_solution;
} Wanted;

/* Whether the text is one record, and that one. `where` may be NULL. */
bool reads_as(const Context *context, Text text, Wanted wanted, Whereabouts *where);

#endif
