/* The rules as a setter states them: boxes or regions, and a list. rules.h compiles a book. */
#ifndef MINCLUE_RULES_BOOK_H
#define MINCLUE_RULES_BOOK_H

#include "rules/rule.h"

enum { MAX_RULES = 4096, NO_REGION = -1, WARNING_BYTES = 160 };

/* The f-puzzles document that a book came from, kept so that it can be given back. */
typedef struct {
  char *text; /* or NULL */
  size_t length;
  size_t rule_count; /* it holds the first so many of the book's rules */
  bool has_regions;  /* and its regions are still the book's */
} Origin;

/* All zeroes may be released. */
struct RuleBook {
  int side;
  Box box;                   /* one row if the regions are irregular */
  bool irregular;            /* they are no boxes */
  int8_t regions[MAX_CELLS]; /* by cell: from 0 in order of appearance, or NO_REGION */
  Rule *rules;
  size_t count, capacity;
  Origin origin;
  char warning[WARNING_BYTES]; /* what the input shows beside these rules, or "" */
};

/* Starts over with rows, columns and these boxes. The book must be valid or all zeroes. */
void book_begin(RuleBook *book, Box box);
void book_release(RuleBook *book);
/* False when memory runs out; release the copy either way. */
bool book_copy(RuleBook *copy, const RuleBook *book);

void book_set_box(RuleBook *book, Box box);
/* Cells with equal labels make a region, and those with a negative one lie in none. */
minclue_status book_set_regions(RuleBook *book, const int *labels, minclue_error *error);
/* Adds a copy. A rule about the whole grid that is there already is not added again. */
minclue_status book_add(RuleBook *book, const Rule *rule, minclue_error *error);

bool book_has(const RuleBook *book, const Rule *rule);
/* The first rule of this kind, or NULL. */
const Rule *book_find(const RuleBook *book, const char *name);
/* Lists a region's cells in reading order. Returns their number: the side, or 0. */
int book_region(const RuleBook *book, int region, uint16_t *cells);

#endif
