/* Where in a text each cell of a board is written. Each function says whether it found them all. */
#ifndef MINCLUE_FORMAT_REWRITE_SPOTS_H
#define MINCLUE_FORMAT_REWRITE_SPOTS_H

#include "format/read/draft.h"
#include "format/rewrite/buffer.h"
#include "text/tree.h"

typedef struct {
  uint32_t start, end;
  uint32_t beyond; /* the spaces from there through this cell, if its line has lost them */
} Spot;

typedef enum {
  STYLE_CHARACTERS, /* a character each */
  STYLE_GRID,       /* of free text */
  STYLE_FIELDS,     /* between delimiters */
  STYLE_NUMBERS,    /* in a list, as are strings */
  STYLE_STRINGS,
  STYLE_COUNT
} CellStyle;

typedef struct {
  int side, count;
  CellStyle style;
  Spot items[MAX_CELLS];
} Spots;

/* One word, perhaps broken up by spaces or delimiters. */
bool spots_of_word(Spots *spots, Text text, const Dialect *dialect, const minclue_board *board);
/* Lines that have been read into the draft. */
bool spots_of_lines(Spots *spots, Text text, const Dialect *dialect, const Draft *draft);
/* A list of cells or of rows, or the fields of a row of CSV. */
bool spots_of_list(Spots *spots, Text text, const Dialect *dialect, const Node *list);

#endif
