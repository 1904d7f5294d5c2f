/* Nested values as a parser found them, whatever their notation: JSON, Python, XML or a CSV row.
 *
 * The nodes lie in one array, each followed by all that is inside it:
 *
 *   {"a": [1, 2], "b": 3}     OBJECT  LIST a  WORD 1  WORD 2  WORD b 3
 *                    size     5       3       1       1       1
 *
 * Adding to the tree, or forgetting part of it, moves the nodes. */
#ifndef MINCLUE_TEXT_TREE_H
#define MINCLUE_TEXT_TREE_H

#include "text/source.h"

/* A word has no quotes: a number, or null. */
typedef enum { NODE_WORD, NODE_STRING, NODE_LIST, NODE_OBJECT } NodeKind;

typedef struct {
  Span span; /* in the source */
  uint64_t line;
  size_t stored; /* where its name, and then its text, stand in the tree's bytes */
  uint32_t column, name_length, length;
  uint32_t lead;        /* the distance back to its name in the source */
  uint32_t size, count; /* while it is open, of the children that are closed */
  NodeKind kind;
  bool cut; /* part of it has been forgotten */
} Node;

typedef struct {
  Source *source; /* takes the failures: a lack of memory, and what is past a limit */
  Node *nodes;
  char *bytes;
  size_t node_count, node_capacity, byte_count, byte_capacity;
  /* The first node is a list of the parsed values, so nesting may be one deeper here. */
  size_t open[MAX_NESTING + 1];
  int depth;
  bool named; /* the next value has a name, which is the last of the bytes */
  uint32_t name_length;
  uint64_t name_offset;
} Tree;

/* How far a parser has come in one step. */
typedef enum { PARSE_MORE, PARSE_STARVED, PARSE_DONE, PARSE_DAMAGED } Parse;

/* All that return false have ended the source. */
bool tree_begin(Tree *tree, Source *source, Place place);
void tree_release(Tree *tree);
bool tree_name(Tree *tree, Text name, uint64_t offset);
bool tree_add(Tree *tree, NodeKind kind, Place place, uint64_t end, Text text);
bool tree_open(Tree *tree, NodeKind kind, Place place);
void tree_close(Tree *tree, uint64_t end);
/* Removes the first children of the open node at this level. */
void tree_forget(Tree *tree, int level, uint32_t count);
/* For a parser that has found no end to the value that starts here, and has read up to `end`. */
bool tree_check_length(Tree *tree, Place place, uint64_t end);
/* What it takes to hold the tree and the source's window. */
size_t tree_memory(const Tree *tree);

static inline Node *tree_open_node(const Tree *tree, int level) {
  return &tree->nodes[tree->open[level]];
}
static inline Text node_name(const Tree *tree, const Node *node) {
  return (Text){tree->bytes + node->stored, node->name_length};
}
static inline Text node_text(const Tree *tree, const Node *node) {
  return (Text){tree->bytes + node->stored + node->name_length, node->length};
}
static inline bool node_is_nested(const Node *node) { return node->kind >= NODE_LIST; }

static inline bool node_is_null(const Tree *tree, const Node *node) {
  return node->kind == NODE_WORD && text_is(node_text(tree, node), "null");
}
/* The object's first field with just this name, or NULL. */
const Node *node_find(const Tree *tree, const Node *object, const char *name);

#define EACH_CHILD(child, node)                                                                    \
  for (const Node *(child) = (node) + 1; (child) < (node) + (node)->size; (child) += (child)->size)

#endif
