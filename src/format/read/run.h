/* A run: the lines ahead that could belong to grids, and which of them make the first one. */
#ifndef MINCLUE_FORMAT_READ_RUN_H
#define MINCLUE_FORMAT_READ_RUN_H

#include "format/read/lines.h"

enum { MAX_RUN = 256 };

/* How most of the first rows are written. */
typedef struct {
  int bars, count, written;
  bool fields;
  bool spelled;     /* the rows agree on how many cells are written, blanks among them */
  unsigned marks;   /* the BlankMarks in use */
  unsigned fillers; /* a filler of these marks is a row and no divider */
} Style;

typedef struct {
  Lines *lines;
  size_t count;
  bool capped; /* it may go on */
  Style style;
} Run;

typedef struct {
  int side, found;       /* a whole grid has as many rows as its side */
  size_t rows[MAX_SIDE]; /* indexes into the run */
  size_t end;            /* past the last line that it takes up */
  bool ambiguous;        /* empty rows could be its first or its last */
} Selection;

static inline const Line *run_line(const Run *run, size_t index) {
  return lines_at(run->lines, index);
}

/* Votes among the first rows, from `first`, which is one. */
void run_find_style(Run *run, size_t first);
bool run_is_row(const Run *run, size_t index, int side);
/* Whether the line is written unlike the rows. */
bool run_misfit(const Run *run, size_t index, int side);
/* The rows up to the first gap. */
int run_block_size(const Run *run, size_t first, int side);
/* False unless the rows from there make one whole grid. */
bool run_select(const Run *run, size_t from, int side, Selection *selection);
/* Where `side` places in a row must start to cover those from `low` to `high`, out of `count`.
 * Negative unless there is just one way. */
int only_cover(int low, int high, int count, int side);

/* ---- cells.c: the cells of the selected rows, by their style. ---- */

bool cells_read(const Run *run, const Selection *selection, Draft *draft);

/* ---- frame.c: rows with bars, in which a space may be a blank. ---- */

/* `band` is the number of rows between dividers, or 0. */
bool frame_read(const Run *run, const Selection *selection, int band, Draft *draft);

#endif
