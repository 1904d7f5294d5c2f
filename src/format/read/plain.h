/* The short cut for a corpus of 9x9 lines that are all laid out alike. It takes only lines that the
 * general rules read the same way, and leaves any other to them. */
#ifndef MINCLUE_FORMAT_READ_PLAIN_H
#define MINCLUE_FORMAT_READ_PLAIN_H

#include "minclue.h"

/* Short fields around a board and perhaps its solution. */
typedef struct {
  bool known;
  bool quoted; /* the grids stand in double quotes */
  bool table;  /* the line is a row of CSV */
  bool named;  /* and its header names the puzzle */
  char separator;
  int fields, puzzle, solution; /* the last is negative if there is none */
  int rule; /* the field that may state one, or negative; and a value that states none */
  char harmless[16];
} PlainLayout;

enum { PLAIN_REACH = 128 }; /* it needs this many bytes from the start of each field */

/* Returns the length of the line with its end, or 0 and spoiled grids if it is not plain. Sets the
 * record's ranges. */
size_t plain_read(const PlainLayout *layout, const char *text, size_t available, uint8_t *cells,
                  uint8_t *solution, minclue_record *record);

#endif
