#include "prove/by_hints/node.h"

#include <stdlib.h>

#include "support/array.h"

GrowerNode *node_new(int rank_count) {
  GrowerNode *node = array_aligned(sizeof *node);
  if (node)
    twin_table_init(&node->twins, rank_count);
  return node;
}

void node_free(GrowerNode *node) {
  twin_table_free(&node->twins);
  free(node->nogoods);
  free(node->least);
  free(node->symmetries);
  free(node);
}
