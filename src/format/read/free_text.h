/* Free text: boards on one line, grids, Solo IDs, and the titles and comments around them. Here
 * alone the reader guesses, from the lines before and after. */
#ifndef MINCLUE_FORMAT_READ_FREE_TEXT_H
#define MINCLUE_FORMAT_READ_FREE_TEXT_H

#include "format/read/grid.h"
#include "format/read/plain.h"

#define NOT_THAT_FORMAT "this line is not in the format that --format names"

typedef enum {
  FORMAT_LINE = 1,
  FORMAT_GRID = 2,
  FORMAT_LISTS = 4,
  FORMAT_MARKUP = 8,
  FORMAT_SOLO = 16,
  FORMAT_LINKS = 32,
  FORMAT_ANY = 63
} Formats;

typedef struct {
  Lines *lines;
  Draft *draft;
  Formats formats;
  PlainLayout layout; /* of the last record */
  bool started;       /* there has been a record */
  bool had_plain;     /* and one of the lines was a board without rules of its own */
  char opener;        /* of the values, while the file has been nothing but JSON or XML; or NUL */
  bool heading;       /* the first line ahead names a column of puzzles */
  int line_side;      /* the line above held a record: the last side seen in such lines, or -1 */
  bool title_above, titled; /* the line above is a title; the last record had one */
  bool in_puzzle_file, skipping, fenced;
  bool gapped;      /* the last record is a grid with an empty line in it */
  bool padded;      /* lines with a field for each cell end in a delimiter */
  int title_fields; /* of the line above, if it could be a sheet's damaged row */
  Cell title_stray;
  GridContext grid;
} FreeText;

/* Takes the first line ahead, and perhaps more, unless it is starved. Returns the draft or NULL. */
Draft *free_text_read(FreeText *free_text, const Line *line);
/* Takes that line as an unreadable record. */
Draft *free_text_refuse(FreeText *free_text, const char *cause);
/* Notes that the draft has been filled from a line, or from a table's row. */
Draft *free_text_end_row(FreeText *free_text);

#endif
