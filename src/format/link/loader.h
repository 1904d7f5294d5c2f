/* The state of reading one f-puzzles document, and the values that all its parts are made of. */
#ifndef MINCLUE_FORMAT_LINK_LOADER_H
#define MINCLUE_FORMAT_LINK_LOADER_H

#include "format/link/fpuzzles.h"
#include "support/error.h"

typedef struct {
  const Tree *tree;
  RuleBook *book;
  int side;
  Text key; /* the one that is being read */
  minclue_status status;
  minclue_error *error;
} Loader;

/* From 0, and so -1 or the side just outside the grid. */
typedef struct {
  int x, y;
} GridSpot;

enum { NUMBER_ABSENT = -1, NUMBER_UNREADABLE = -2 };

/* Blames the current key. Only the first fault is kept. Yields false. */
bool loader_fail(Loader *loader, const char *cause);
/* Only the first warning is kept. */
void loader_warn(Loader *loader, const char *format, ...) __attribute__((format(printf, 2, 3)));
void loader_add(Loader *loader, const Rule *rule);

/* Whether the key is one of the words, each of which ends in a space. Letter case counts, as it
 * does when a field is looked up. */
bool key_is_among(Text key, const char *words);

/* Fails if an earlier field of the object has the same name: programs differ on which counts. */
bool loader_is_repeat(Loader *loader, const Node *object, const Node *field);

/* These take NULL for a field that is absent. A number may be a string. */
int loader_number(const Loader *loader, const Node *node);
bool loader_is_true(Loader *loader, const Node *node);
/* Whether it is a list with something in it. What is neither a list nor null is a fault. */
static inline bool loader_has_items(Loader *loader, const Node *node) {
  if (!node || node_is_null(loader->tree, node))
    return false;
  return node->kind == NODE_LIST ? node->count > 0
                                 : loader_fail(loader, "has something else where a list is due");
}
/* False, and no fault, unless it is a name such as R1C1 of a spot in or beside the grid. */
bool loader_spot(const Loader *loader, const Node *node, GridSpot *spot);

/* ---- rule_keys.c ---- */

/* Reads the value of a rule's key, or of "negative". */
void load_rules(Loader *loader, const RuleKind *kind, const Node *value);
void load_negatives(Loader *loader, const Node *value);

/* ---- drawings.c ---- */

/* Warns of a drawing that belongs to no rule, once all the rules are read. */
void load_drawings(Loader *loader, const Node *list);

#endif
