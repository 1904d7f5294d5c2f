/* Seeded rules and regions, of any shape that the library accepts and not only the usual ones. */
#ifndef MINCLUE_TESTS_RANDOM_RULES_H
#define MINCLUE_TESTS_RANDOM_RULES_H

#include "rules/book.h"
#include "support/random.h"

/* Adds a rule of this kind. Unless `grid` is NULL, it tries to find one that the grid obeys. */
void add_random_rule(RuleBook *book, const RuleKind *kind, const uint8_t *grid, Random *random);
/* Scatters the regions so that the grid still solves them, and perhaps leaves one out. */
void scatter_regions(RuleBook *book, const uint8_t *grid, Random *random);

#endif
