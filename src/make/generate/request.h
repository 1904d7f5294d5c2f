/* What the generator is asked for, and the reasons why some requests cannot be met. */
#ifndef MINCLUE_MAKE_GENERATE_REQUEST_H
#define MINCLUE_MAKE_GENERATE_REQUEST_H

#include "rules/problem.h"

typedef struct {
  const minclue_options *options;
  /* An empty board. Under a pattern it allows just those cells, each in a group of its own. */
  Problem problem;
  bool patterned;
  int most_clues; /* a number that whole groups add up to */
  int grade;      /* or MINCLUE_GRADE_NONE for any */
} PuzzleRequest;

/* MINCLUE_BAD_ARGUMENT, with the reason, if no puzzle can meet it. Release it either way. */
minclue_status request_init(PuzzleRequest *request, const minclue_board *model,
                            const minclue_options *options, minclue_error *error);
void request_release(PuzzleRequest *request);

#endif
