/* The short cut for a corpus of 9x9 lines that are all laid out alike. It takes only lines that the
 * general rules read the same way, and leaves any other to them. */
#ifndef MINCLUE_FORMAT_READ_PLAIN_H
#define MINCLUE_FORMAT_READ_PLAIN_H

#include "minclue.h"

/* [id separator]... board [separator solution] [a few more characters] */
typedef struct {
  bool known;
  bool stated;
  bool quoted; /* the grids stand in double quotes, and the ids may */
  bool table;  /* the line is a row of CSV */
  char separator;
  int fields_before, fields_after;
} PlainLayout;

enum { PLAIN_REACH = 256 }; /* it needs this many bytes, however short the line */

/* Returns the length of the line with its end, or 0 and spoiled grids if it is not plain. `start`
 * gets the place of the puzzle's field. */
size_t plain_read(PlainLayout layout, const char *text, size_t available, uint8_t *cells,
                  uint8_t *solution, size_t *start);

#endif
