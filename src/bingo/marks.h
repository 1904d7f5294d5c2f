/* The letters and numbers in a text of calls, before it is settled which belong together. */
#ifndef MINCLUE_BINGO_MARKS_H
#define MINCLUE_BINGO_MARKS_H

#include "bingo/calls.h"
#include "text/tokens.h"

/* So many cannot all be legal, so the rest need not be read. */
enum { MOST_MARKS = 2 * (HIGHEST_NUMBER + 1) };

typedef struct {
  Token token;
  char letter;                 /* a capital, or 0 for a number */
  int number;                  /* -1 if it is negative or far too large */
  bool starts_row;             /* a line end or a bracket stands before it */
  bool tied;                   /* a letter that can only start a call, as in B9 or B-9 */
  Token next;                  /* after a letter and its separator */
  char text[TOKEN_NAME_BYTES]; /* a number as it is written, or the name of `next` */
} CallMark;

typedef struct {
  CallMark items[MOST_MARKS];
  size_t count;
  CallMark title_end; /* the last token of the last title line */
} CallMarks;

/* `marks` starts as all zeroes. After a failure, the marks are those before it. */
minclue_status marks_read(Tokens *tokens, CallMarks *marks, minclue_error *error);

#endif
