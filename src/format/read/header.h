/* Telling a table's header from a title or a row, and what it says about the columns. */
#ifndef MINCLUE_FORMAT_READ_HEADER_H
#define MINCLUE_FORMAT_READ_HEADER_H

#include "format/read/names.h"

typedef struct {
  uint32_t columns;     /* up to the last that has a name */
  int puzzles, outputs; /* how many are named so */
  int solution;         /* the one that is named so, or negative */
  int rules, rule;      /* how many may state one, and the last of them */
  bool cells;           /* some are the cells of a board */
  bool sure;            /* its names leave no doubt that it is a header */
  bool likely;          /* it is one if a row with as many fields follows */
  bool gaps;            /* it has numbers or empty fields, as a row would */
} Header;

Header header_judge(const Tree *row, char delimiter, Meanings *meanings, const Dialect *dialect);
/* How many columns from this one are numbered in turn, if they are a board's cells; or 0. */
uint32_t header_count_cells(const Tree *row, uint32_t first, const Dialect *dialect);

#endif
