/* CSV: rows of fields, perhaps under a header. A table begins with a header that names its puzzles,
 * or with a row in which a whole field is a board. Titles, comments and other layouts may stand
 * around it, so each line is offered here first. */
#ifndef MINCLUE_FORMAT_READ_TABLE_H
#define MINCLUE_FORMAT_READ_TABLE_H

#include "format/read/harvest.h"
#include "format/read/header.h"
#include "format/read/lines.h"
#include "format/read/plain.h"

typedef enum {
  TABLE_NONE,
  TABLE_TITLED,  /* the line above may prove to be a header */
  TABLE_UNNAMED, /* it has no header */
  TABLE_NAMED
} TableState;

typedef struct {
  Harvest *harvest;
  Lines *lines;
  TableState state;
  char delimiter;
  Header header;   /* without one, only its count of columns */
  Tree names, row; /* the header as it stands, and the last row */
} Table;

typedef enum { TABLE_OTHER, TABLE_HEADER, TABLE_RECORD } TableFinding;

void table_release(Table *table);
/* Takes a header or a record from the lines, or leaves them alone, as it does when they are
 * starved. `layout` says how further rows can be read quickly, if they can. */
TableFinding table_read(Table *table, Line line, bool after_gap, Draft *draft, PlainLayout *layout);

#endif
