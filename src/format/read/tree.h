/* Finding the boards among nested lists and objects, as they stream past.
 *
 * A board is a list of rows, a flat list of cells or a string. Each open list or object holds back
 * what it has found until it knows better: an object until its best-named key has come, and a list
 * until it is clear whether a second grid is the first one's solution. One that closes with a
 * single board hands it up, with its own text as the record's. */
#ifndef MINCLUE_FORMAT_READ_TREE_H
#define MINCLUE_FORMAT_READ_TREE_H

#include "format/read/draft.h"

typedef struct {
  Cell place;
  Span text;
} Extent;

typedef enum { NODE_LINE, NODE_LIST, NODE_OBJECT } NodeKind;

typedef struct {
  NodeKind kind;
  Extent extent;
  Role key;     /* of the value being read */
  bool ignored; /* it lies beside a named board, or under solutions that cannot be paired */
  bool spent;   /* records have left it already */
  bool has_objects;
  int key_count, own_keys; /* so far; and those that are the ones our own JSON starts with */
  int held;                /* boards in `drafts` */
  int rank;                /* of the first */
  bool stated;             /* drafts[1] came under a solution's key */
  int cell_count, row_count, row_length; /* of `grid`; rows of other lengths are its fault */
  bool ragged, row_strings;
  Draft drafts[2], grid;
} TreeNode;

typedef struct {
  const Dialect *dialect;
  TreeNode nodes[MAX_NESTING + 1]; /* the first stands for the line that the value starts on */
  int depth;                       /* the index of the innermost */
  Draft scratch;
  Draft *queue; /* finished records */
  size_t queue_count, queue_capacity;
  bool out_of_memory;
} Tree;

void tree_begin_line(Tree *tree, Extent extent);
void tree_end_line(Tree *tree, uint64_t end);
/* False past the limit of nesting. */
bool old_open(Tree *tree, Extent extent);
void old_close(Tree *tree, uint64_t end);
/* Makes the innermost list an object. */
void tree_key(Tree *tree, Glyphs name);
void tree_value(Tree *tree, Glyphs value, bool quoted, Extent extent);
/* Gives up everything deeper than `depth` as one unreadable record. */
void tree_fail(Tree *tree, int depth, Cell place, uint64_t end, const char *cause);
/* The first offset whose text may still be needed, at most `now`. */
uint64_t tree_keep(Tree *tree, uint64_t now);

#endif
