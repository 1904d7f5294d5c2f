/* What the writer promises of any input. Unchanged, it comes out byte for byte. With givens added
 * or removed it reads back as the new puzzles, with one more field as the old ones, and less some
 * records as the rest, each with the rules and the solution that it had. */
#ifndef MINCLUE_TESTS_REWRITING_H
#define MINCLUE_TESTS_REWRITING_H

#include "minclue.h"
#include "support/random.h"

typedef struct {
  const char *text;
  size_t length;
  const minclue_options *options;
  Random random;
  /* Only a new puzzle in an input of one record must read back. In noise, any other change may
   * sway how the reader guesses at the rest. */
  bool lenient;
  bool drops;           /* no record needs the others in order to be read, so any may be left out */
  int boards, refusals; /* that were changed; that could not hold a change */
  char complaint[2000];
} Rewriting;

bool rewriting_holds(Rewriting *rewriting);

#endif
