#include "prove/by_hints/node.h"

#include <stdlib.h>

#include "support/array.h"

Node *node_new(int rank_count) {
  Node *node = array_aligned(sizeof *node);
  if (node)
    twin_table_init(&node->twins, rank_count);
  return node;
}

void node_free(Node *node) {
  twin_table_free(&node->twins);
  free(node->nogoods);
  free(node->least);
  free(node->symmetries);
  free(node);
}
