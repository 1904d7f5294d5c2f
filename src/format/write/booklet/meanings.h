/* The rules in words, for someone who has only the paper. */
#ifndef MINCLUE_FORMAT_WRITE_BOOKLET_MEANINGS_H
#define MINCLUE_FORMAT_WRITE_BOOKLET_MEANINGS_H

#include "rules/rule.h"

enum { MEANING_BYTES = 256 };

typedef struct {
  const char *name;
  char text[MEANING_BYTES];
} RuleMeaning;

/* For a board of this side. A kind without words here has only its name. */
RuleMeaning meaning_of(const RuleKind *kind, int side);

#endif
