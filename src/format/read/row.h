/* Splitting a line into cells. Cells are the fields between delimiters, or else the tokens between
 * spaces and bars, or else the characters: the first of these that leaves them short. */
#ifndef MINCLUE_FORMAT_READ_ROW_H
#define MINCLUE_FORMAT_READ_ROW_H

#include "format/read/draft.h"

enum { MAX_ROW_CELLS = 2 * MAX_CELLS, MAX_ROW_WIDTH = 256 };

typedef enum {
  MARKED_DASH = 1,
  MARKED_SCORE = 2,
  MARKED_STAR = 4,
  MARKED_OTHERWISE = 8
} BlankMarks;

typedef struct {
  int count;          /* cells, with empty fields */
  int written;        /* cells that are not empty */
  int strays;         /* characters that have no place in a row of this length */
  int highs;          /* symbols that a 4x4 board lacks */
  int bars, stacks;   /* '|', and the runs of cells between them */
  int group;          /* the cells that stand together, or 0 if the groups are uneven */
  uint32_t partition; /* bit i: a bar stands before cell i */
  unsigned marks;     /* the BlankMarks in use */
  bool fields;        /* delimiters part the cells */
  bool repeats;       /* a digit stands twice */
  bool lettered;
  bool counts_up; /* 1 2 3 or A B C, as over columns */
} RowFeatures;

typedef struct {
  RowFeatures features;
  Cell cells[MAX_ROW_CELLS];
} Row;

/* Blanks out what surrounds the cells: quotes, a list's brackets and a closing comment. */
Glyphs row_tidy(const Dialect *dialect, Glyph *items, int count);
void row_split(const Dialect *dialect, Glyphs text, uint64_t line, Row *row);
bool row_is_plausible(const RowFeatures *features);
/* As 2 does 1, or B does A. */
bool row_label_follows(Glyph label, Glyph previous);
/* Drops the empty fields. */
void row_close_up(Row *row);
/* Fails the draft at the row's first stray character, or else for its length. */
bool row_fail(const Row *row, const Dialect *dialect, int count, int side, Draft *draft);

#endif
