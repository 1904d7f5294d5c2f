/* The lists that are no JSON: Python's, NumPy's and C's, with their dictionaries, tuples, comments
 * and calls such as array(...). They begin like JSON, so this takes over where JSON ends. */
#ifndef MINCLUE_TEXT_LISTS_H
#define MINCLUE_TEXT_LISTS_H

#include "text/tokens.h"
#include "text/tree.h"

typedef enum { AFTER_OPEN, AFTER_COMMA, AFTER_NAME, AFTER_COLON, AFTER_CALLEE, AFTER_VALUE } After;

typedef struct {
  Tree *tree;
  Tokens tokens;
  struct {
    bool commas, spaces; /* what has parted its entries */
    bool call;           /* its entries belong to the list around it */
    bool muted;          /* they are an option's, as in shape=(9, 9) */
  } levels[MAX_NESTING + 1];
  After after;
  bool needs_comma; /* no notation lets a space alone follow this value */
  bool option;      /* the last word has an equals sign */
  bool like_json;   /* the last name has double quotes */
  bool progressed;  /* it has made something of a token that JSON could not */
  minclue_error fault;
} Lists;

/* Goes on from `place`, inside the nodes that are open in the tree. */
void lists_begin(Lists *lists, Tree *tree, Place place);
/* Parses at most a chunk of what the source holds. It must keep its text from the tokens' place. */
Parse lists_step(Lists *lists);

#endif
