/* The comments before a formula's header, from which `decode` learns what the variables mean. */
#ifndef MINCLUE_ORACLE_SAT_PREAMBLE_H
#define MINCLUE_ORACLE_SAT_PREAMBLE_H

#include "rules/stored.h"

typedef struct {
  int version;       /* 0 until its line is seen */
  StoredRules rules; /* to be released */
  char variant[41];  /* as it was written */
  size_t blocked_count;
  char board[MAX_CELLS + 1];
} Preamble;

/* Version 2 is written only for listed rules. */
enum { PREAMBLE_VERSION = 2 };

void preamble_write(FILE *stream, const Rules *rules, const uint8_t *givens, size_t blocked_count);
/* A CommentVisitor for a Preamble that starts as zeroes. */
void preamble_visit(void *context, const char *comment);
/* The board that the comments describe. If it has rules afterwards, the caller releases them. */
minclue_status preamble_board(const Preamble *preamble, minclue_board *board, minclue_error *error);

#endif
