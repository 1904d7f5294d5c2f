/* The names that `--variant` takes. Each stands for some rules, on a board of any size. */
#ifndef MINCLUE_RULES_VARIANTS_H
#define MINCLUE_RULES_VARIANTS_H

#include "rules/book.h"

/* A set of variants has a bit for each. */
enum { VARIANT_X = 1 };

/* Its bit; 0 for "classic"; or negative. Letter case and hyphens count for nothing. */
int variant_named(const char *name, size_t length);
/* Adds those of their rules that the book lacks. */
minclue_status variants_add(RuleBook *book, unsigned variants, minclue_error *error);
/* Whether a data set might use this word in the name of one of them. */
bool variants_have_word(unsigned variants, const char *word, size_t length);

#endif
